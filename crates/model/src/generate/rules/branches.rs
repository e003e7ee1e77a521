//! Conditionals, and `try` as an expression.

use crate::choice::Choice;
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Goal, Role, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{Expr, Ty};

pub const CONDITIONAL: ExprRule = ExprRule {
    name: "conditional",
    feature: None,
    weights: [0, 8, 30],
    build: |scope, choice, goal| {
        let ty = joined_type(scope, choice, goal)?;
        let part = |name: &str, goal| Box::new(expr(scope, choice.at(name), goal).expr);
        let expr = Expr::If {
            condition: part("condition", goal.receiver(&Ty::BOOLEAN)),
            then: part("then", goal.part(&ty)),
            otherwise: part("else", goal.branch(&ty)),
        };
        Some(Typed { expr, ty })
    },
};

pub const TRY: ExprRule = ExprRule {
    name: "try-expression",
    feature: Some(Feature::Exceptions),
    weights: [0, 6, 20],
    build: |scope, choice, goal| {
        let ty = joined_type(scope, choice.at("try"), goal)
            .filter(|_| scope.types().dialect.try_expressions)?;
        let part = |name: &str, goal| Box::new(expr(scope, choice.at(name), goal).expr);
        let expr = Expr::Try {
            body: part("body", goal.part(&ty)),
            handler: part("handler", goal.branch(&ty)),
        };
        Some(Typed { expr, ty })
    },
};

pub const THROW: ExprRule = ExprRule {
    name: "throw",
    feature: Some(Feature::Nothing),
    weights: [40, 30, 20],
    build: |_, _, goal| {
        (goal.role == Role::Branch).then(|| Typed {
            expr: Expr::Throw,
            ty: goal.ty.clone(),
        })
    },
};

/// The type for the branches of an expression that has several, if one should stand here.
pub fn joined_type(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Option<Ty> {
    // It fits any type, so it would always win where nothing else does, with stubs for branches.
    if choice.at("stands aside").percent(70) {
        return None;
    }
    let ty = match goal.ty {
        Ty::Top => scope.picker.any(choice.at("type"), Place::CODE),
        ty => ty.clone(),
    };
    can_join(scope, goal, &ty).then_some(ty)
}

pub fn can_join(scope: &Scope<'_>, goal: Goal<'_>, ty: &Ty) -> bool {
    let types = scope.types();
    let loses_variable =
        matches!(ty, Ty::Var(_)) && types.dialect.unboxes_branches && types.is_unboxable(ty);
    let loses_variance = goal.role != Role::Outermost
        && types.dialect.kotlin.joins_argument_branches
        && types.is_variant(goal.ty);
    goal.role != Role::Receiver && !loses_variable && !loses_variance
}
