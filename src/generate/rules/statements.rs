//! Locals, assignments and `if`.

use smol_str::format_smolstr;

use super::members::{access, at_hand};
use super::{Goal, StmtRule, Typed, annotation, expr, statement};
use crate::choice::{Choice, Key};
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::ir::{Expr, Name, Stmt, Ty};

/// Builds any value, and lets the variable take its type.
pub const LOCAL_OF_VALUE: StmtRule = StmtRule {
    name: "local-of-value",
    weight: 8,
    build: |scope, choice, slot| {
        let value = expr(
            scope,
            choice.at("value"),
            Goal {
                depth: 3,
                ..Goal::outermost(&Ty::Top)
            },
        );
        Some(bind(scope, choice, slot.name, value))
    },
};

/// Picks a type, and builds a value for it.
pub const LOCAL_OF_TYPE: StmtRule = StmtRule {
    name: "local-of-type",
    weight: 8,
    build: |scope, choice, slot| {
        let ty = scope.picker.any(choice.at("type"), Place::CODE);
        let value = value_for(scope, choice, &ty);
        Some(local(scope, choice, slot.name, ty, value))
    },
};

pub const ASSIGN_LOCAL: StmtRule = StmtRule {
    name: "assign-local",
    weight: 6,
    build: |scope, choice, _| {
        let mutable = scope.locals.iter().filter(|local| local.mutable);
        let local = choice
            .at("variable")
            .ranked(mutable, |local| (local.name.key(), 1))
            .next()?;
        Some(Stmt::Assign {
            target: Expr::Var(local.name.clone()),
            value: value_for(scope, choice, &local.ty),
        })
    },
};

pub const ASSIGN_FIELD: StmtRule = StmtRule {
    name: "assign-field",
    weight: 6,
    build: |scope, choice, _| {
        at_hand(scope, choice).find_map(|(receiver, ty)| {
            let mutable = scope
                .types()
                .fields(ty)
                .into_iter()
                .filter(|field| field.declared.mutable);
            let field = choice
                .at("field")
                .ranked(mutable, |field| (field.declared.name.key(), 1))
                .next()?;
            Some(Stmt::Assign {
                target: access(receiver, field.declared),
                value: value_for(scope, choice, &field.ty()),
            })
        })
    },
};

pub const IF: StmtRule = StmtRule {
    name: "if",
    weight: 3,
    build: |scope, choice, slot| {
        let depth = slot.depth.checked_sub(1)?;
        let branch = |suffixes: &[&str]| {
            let mut scope = scope.clone();
            let build = |suffix: &&str| {
                statement(
                    &mut scope,
                    choice.at(*suffix),
                    &format_smolstr!("{}{suffix}", slot.name),
                    depth,
                )
            };
            suffixes.iter().map(build).collect()
        };
        Some(Stmt::If {
            condition: expr(scope, choice.at("condition"), Goal::outermost(&Ty::BOOLEAN)).expr,
            then: branch(&["a", "b"][..choice.at("then").among(&[1, 1, 2])]),
            otherwise: branch(&["c"][..choice.at("else").among(&[0, 1])]),
        })
    },
};

fn value_for(scope: &Scope<'_>, choice: Choice<'_>, ty: &Ty) -> Expr {
    expr(scope, choice.at("value"), Goal::outermost(ty)).expr
}

/// Stores a value in a new variable, sometimes of a wider type. A call may stand alone instead.
pub fn bind(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, value: Typed) -> Stmt {
    if value.ty == Ty::Unit
        || (matches!(value.expr, Expr::Call { .. }) && choice.at("discards").percent(10))
    {
        return Stmt::Eval(value.expr);
    }
    let ty = if choice.at("widens").percent(30) {
        scope
            .picker
            .supertype(choice.at("wider"), &value.ty, Place::CODE)
    } else {
        value.ty
    };
    local(scope, choice, name, ty, value.expr)
}

fn local(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, ty: Ty, value: Expr) -> Stmt {
    let mutable = choice.at("mutable").percent(25);
    scope.declare(name, &ty, mutable);
    Stmt::Let {
        name: name.clone(),
        mutable,
        ty: annotation(choice, ty),
        value,
    }
}
