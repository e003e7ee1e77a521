//! Conditionals, and logical and comparison operators.

use super::{ExprRule, Goal, Role, Typed, expr};
use crate::choice::Choice;
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::ir::{BinaryOp, Expr, Ty};

pub const CONDITIONAL: ExprRule = ExprRule {
    name: "conditional",
    weights: [0, 8, 30],
    build: |scope, choice, goal| {
        // It fits any type, so it would always win where nothing else does, with stubs for branches.
        if goal.role == Role::Receiver || choice.at("stands aside").percent(70) {
            return None;
        }
        let ty = match goal.ty {
            Ty::Top => scope.picker.any(choice.at("type"), Place::CODE),
            ty => ty.clone(),
        };
        let loses_variable = matches!(ty, Ty::Var(_))
            && scope.types().dialect.unboxes_branches
            && scope.types().is_unboxable(&ty);
        let loses_variance = goal.role == Role::Part
            && scope.types().dialect.joins_argument_branches
            && scope.types().is_variant(goal.ty);
        if loses_variable || loses_variance {
            return None;
        }
        let part = |name: &str, ty| Box::new(expr(scope, choice.at(name), goal.part(ty)).expr);
        let expr = Expr::If {
            condition: part("condition", &Ty::BOOLEAN),
            then: part("then", &ty),
            otherwise: part("else", &ty),
        };
        Some(Typed { expr, ty })
    },
};

pub const NOT: ExprRule = ExprRule {
    name: "not",
    weights: [0, 3, 1],
    build: |scope, choice, goal| {
        boolean(scope, goal, || {
            Expr::Not(Box::new(
                expr(scope, choice.at("operand"), goal.part(&Ty::BOOLEAN)).expr,
            ))
        })
    },
};

pub const LOGICAL: ExprRule = ExprRule {
    name: "logical",
    weights: [0, 3, 1],
    build: |scope, choice, goal| binary(scope, choice, goal, &BinaryOp::LOGICAL),
};

pub const COMPARISON: ExprRule = ExprRule {
    name: "comparison",
    weights: [0, 8, 3],
    build: |scope, choice, goal| binary(scope, choice, goal, &BinaryOp::COMPARISONS),
};

fn binary(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
    operators: &[BinaryOp],
) -> Option<Typed> {
    boolean(scope, goal, || {
        let op = choice.at("operator").among(operators);
        let ty = choice.at("operand type").among(&op.operand_types());
        let operand = |side: &str| Box::new(expr(scope, choice.at(side), goal.part(&ty)).expr);
        Expr::Binary {
            op,
            left: operand("left"),
            right: operand("right"),
        }
    })
}

fn boolean(scope: &Scope<'_>, goal: Goal<'_>, build: impl FnOnce() -> Expr) -> Option<Typed> {
    scope
        .types()
        .is_subtype(&Ty::BOOLEAN, goal.ty)
        .then(|| Typed {
            expr: build(),
            ty: Ty::BOOLEAN,
        })
}
