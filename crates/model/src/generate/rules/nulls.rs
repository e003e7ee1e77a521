//! Null, and the operators that get past it.

use super::branches::joined_type;
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Goal, Role, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{Expr, Ty};

pub const NULL: ExprRule = ExprRule {
    name: "null",
    feature: None,
    weights: [15, 8, 3],
    build: |scope, _, goal| {
        let is_wanted =
            matches!(goal.ty, Ty::Nullable(_)) || scope.picker.has(Feature::NullLiterals);
        (is_wanted && goal.role != Role::Receiver && scope.types().admits_null(goal.ty)).then(
            || Typed {
                expr: Expr::Null,
                ty: goal.ty.clone(),
            },
        )
    },
};

pub const NOT_NULL: ExprRule = ExprRule {
    name: "not-null",
    feature: Some(Feature::NullableTypes),
    weights: [0, 6, 6],
    build: |scope, choice, goal| {
        let ty = scope
            .picker
            .such_that(choice.at("type"), goal.ty, Place::CODE, &|ty| {
                matches!(ty, Ty::Class(..))
            })?;
        let value = maybe_null(scope, choice, goal, &ty)?;
        Some(Typed {
            expr: Expr::NotNull(Box::new(value)),
            ty,
        })
    },
};

pub const ELVIS: ExprRule = ExprRule {
    name: "elvis",
    feature: Some(Feature::SafeCalls),
    weights: [0, 15, 40],
    build: |scope, choice, goal| {
        let ty = joined_type(scope, choice.at("elvis"), goal)?;
        let value = Box::new(maybe_null(scope, choice, goal, &ty)?);
        let fallback = Box::new(expr(scope, choice.at("fallback"), goal.branch(&ty)).expr);
        Some(Typed {
            expr: Expr::Elvis { value, fallback },
            ty,
        })
    },
};

/// The receiver of a safe call, if the goal asks for one.
pub fn safe_receiver(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
    ty: &Ty,
) -> Option<Expr> {
    let value = goal
        .may_be_safe
        .then(|| maybe_null(scope, choice, goal, ty))?;
    Some(Expr::Safe(Box::new(value.unwrap_or_else(|| {
        Expr::Stub(scope.types().or_null(ty.clone()))
    }))))
}

/// A value of this type or null, whose own type does allow null.
fn maybe_null(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>, ty: &Ty) -> Option<Expr> {
    let types = scope.types();
    let nullable = types.or_null(ty.clone());
    let allows_null = |ty: &Ty| types.or_null(ty.clone()) == *ty;
    let variables = scope
        .locals
        .iter()
        .filter(|local| allows_null(&local.ty) && types.is_subtype(&local.ty, &nullable));
    if let Some(local) = choice
        .at("nullable")
        .ranked(variables, |local| (local.name.key(), local.weight))
        .next()
    {
        return Some(scope.tested(Typed {
            expr: Expr::Var(local.name.clone()),
            ty: local.ty.clone(),
        }));
    }
    let value = expr(scope, choice.at("nullable"), goal.receiver(&nullable));
    allows_null(&value.ty).then(|| scope.tested(value))
}
