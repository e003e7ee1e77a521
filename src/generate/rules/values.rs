//! Expressions without parts.

use super::{ExprRule, Role, Typed};
use crate::choice::Key;
use crate::ir::{Constant, Expr};

pub const VARIABLE: ExprRule = ExprRule {
    name: "variable",
    weights: [100, 50, 8],
    build: |scope, choice, goal| {
        let fitting = scope
            .locals
            .iter()
            .filter(|local| scope.types().is_subtype(&local.ty, goal.ty));
        let local = choice
            .at("variable")
            .ranked(fitting, |local| (local.name.key(), 1))
            .next()?;
        Some(Typed {
            expr: Expr::Var(local.name.clone()),
            ty: local.ty.clone(),
        })
    },
};

pub const THIS: ExprRule = ExprRule {
    name: "this",
    weights: [40, 20, 4],
    build: |scope, choice, goal| {
        let ty = scope
            .this
            .as_ref()
            .filter(|this| scope.types().is_subtype(this, goal.ty))?;
        let implicit = goal.role == Role::Receiver && choice.at("implicit").percent(50);
        Some(Typed {
            expr: Expr::This { implicit },
            ty: ty.clone(),
        })
    },
};

pub const CONSTANT: ExprRule = ExprRule {
    name: "constant",
    weights: [30, 15, 3],
    build: |scope, choice, goal| {
        let constants = Constant::of_each_type(choice.at("value").among(&[0, 1, 2, 3, 7, 42]));
        let fitting = constants
            .into_iter()
            .filter(|constant| scope.types().is_subtype(&constant.ty(), goal.ty));
        let constant = choice
            .at("constant")
            .ranked(fitting, |constant| (constant.ty(), 1))
            .next()?;
        Some(Typed {
            ty: constant.ty(),
            expr: Expr::Constant(constant),
        })
    },
};
