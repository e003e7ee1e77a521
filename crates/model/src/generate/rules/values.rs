//! Variables, constants and casts.

use crate::choice::Key;
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Role, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::ir::{Constant, Expr, Ty};

pub const VARIABLE: ExprRule = ExprRule {
    name: "variable",
    feature: None,
    weights: [100, 50, 8],
    build: |scope, choice, goal| {
        let fitting = scope
            .locals
            .iter()
            .filter(|local| scope.types().is_subtype(local.ty.boxed(), goal.ty));
        let local = choice
            .at("variable")
            .ranked(fitting, |local| (local.name.key(), local.weight))
            .next()?;
        Some(Typed {
            expr: Expr::Var(local.name.clone()),
            ty: local.ty.boxed().clone(),
        })
    },
};

pub const THIS: ExprRule = ExprRule {
    name: "this",
    feature: None,
    weights: [40, 20, 4],
    build: |scope, _, goal| {
        let ty = scope
            .this
            .as_ref()
            .filter(|this| scope.types().is_subtype(this, goal.ty))?;
        Some(Typed {
            expr: Expr::This { implicit: false },
            ty: ty.clone(),
        })
    },
};

pub const CONSTANT: ExprRule = ExprRule {
    name: "constant",
    feature: None,
    weights: [30, 15, 3],
    build: |scope, choice, goal| {
        // A literal condition leaves nothing for flow analysis to do.
        if *goal.ty == Ty::BOOLEAN
            && goal.role == Role::Receiver
            && choice.at("is dynamic").percent(90)
        {
            return None;
        }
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

pub const TEMPLATE: ExprRule = ExprRule {
    name: "template",
    feature: Some(Feature::Templates),
    weights: [0, 30, 10],
    build: |scope, choice, goal| {
        let types = scope.types();
        let converts = *goal.ty == Ty::STRING && goal.role == Role::Outermost;
        (converts
            || (!types.dialect.groovy.lazy_templates && types.is_subtype(&Ty::STRING, goal.ty)))
        .then(|| expr(scope, choice.at("part"), goal.receiver(&Ty::Top)).expr)
        .filter(|part| part.is_simple() && !matches!(part, Expr::Template(_)))
        .map(|part| Typed {
            expr: Expr::Template(vec![part]),
            ty: Ty::STRING,
        })
    },
};

pub const CAST: ExprRule = ExprRule {
    name: "cast",
    feature: Some(Feature::Casts),
    weights: [0, 8, 14],
    build: |scope, choice, goal| {
        let picker = &scope.picker;
        let several = picker.types.dialect.java.intersection_casts
            && goal.role == Role::Receiver
            && picker.has(Feature::MultipleBounds);
        let intersection = several
            .then(|| picker.intersection(choice, Place::CODE))
            .flatten();
        let ty = intersection.filter(|ty| picker.types.is_subtype(ty, goal.ty));
        let ty = ty.or_else(|| picker.subtype(choice.at("type"), goal.ty, Place::CODE))?;
        let is_downcast = choice.at("down").percent(50) && !matches!(ty, Ty::Intersection(_));
        let from = if is_downcast {
            picker.supertype(choice.at("from"), &ty, Place::CODE)
        } else {
            ty.clone()
        };
        let mut value = expr(scope, choice.at("value"), goal.receiver(&from));
        // What may be a sibling of the type has to go up before it can come down.
        let is_known = value.ty == from
            && !scope.may_be_smart_cast(&from)
            && matches!(
                value.expr,
                Expr::Var(_) | Expr::Stub(_) | Expr::Field { .. }
            );
        if !is_known && !picker.types.is_subtype(&value.ty, &ty) {
            value = Typed {
                expr: Expr::Cast {
                    value: Box::new(scope.tested(value)),
                    ty: from.clone(),
                },
                ty: from,
            };
        }
        Some(Typed {
            expr: Expr::Cast {
                value: Box::new(scope.tested(value)),
                ty: ty.clone(),
            },
            ty,
        })
    },
};
