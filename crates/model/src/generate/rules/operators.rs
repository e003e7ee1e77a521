//! Logical, comparison and arithmetic operators.

use crate::choice::Choice;
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Goal, Typed};
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{BinaryOp, Expr, Ty};

pub const NOT: ExprRule = ExprRule {
    name: "not",
    feature: None,
    weights: [0, 3, 1],
    build: |scope, choice, goal| {
        boolean(scope, goal, || {
            Expr::Not(Box::new(
                expr(scope, choice.at("operand"), goal.receiver(&Ty::BOOLEAN)).expr,
            ))
        })
    },
};

pub const LOGICAL: ExprRule = ExprRule {
    name: "logical",
    feature: None,
    weights: [0, 3, 1],
    build: |scope, choice, goal| binary(scope, choice, goal, &BinaryOp::LOGICAL),
};

pub const COMPARISON: ExprRule = ExprRule {
    name: "comparison",
    feature: None,
    weights: [0, 8, 3],
    build: |scope, choice, goal| binary(scope, choice, goal, &BinaryOp::COMPARISONS),
};

pub const ARITHMETIC: ExprRule = ExprRule {
    name: "arithmetic",
    feature: Some(Feature::Arithmetic),
    weights: [0, 20, 8],
    build: |scope, choice, goal| {
        let op = choice.at("operator").among(&BinaryOp::ARITHMETIC);
        let fitting = op
            .operand_types()
            .into_iter()
            .filter(|ty| scope.types().is_subtype(ty, goal.ty));
        let ty = choice
            .at("operand type")
            .ranked(fitting, |ty| (ty.clone(), 1))
            .next()?;
        Some(Typed {
            expr: operation(scope, choice, goal, op, &ty),
            ty,
        })
    },
};

fn binary(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
    operators: &[BinaryOp],
) -> Option<Typed> {
    boolean(scope, goal, || {
        let op = choice.at("operator").among(operators);
        operation(
            scope,
            choice,
            goal,
            op,
            &choice.at("operand type").among(&op.operand_types()),
        )
    })
}

fn operation(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>, op: BinaryOp, ty: &Ty) -> Expr {
    let operand = |side: &str| Box::new(expr(scope, choice.at(side), goal.receiver(ty)).expr);
    Expr::Binary {
        op,
        left: operand("left"),
        right: operand("right"),
    }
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
