//! Locals, assignments and calls for their effect.

use super::members::{access, at_hand, method_at_hand, reachable_fields};
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::{annotation, expr};
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::StmtRule;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{BinaryOp, Expr, Modifiers, Name, Stmt, Ty};

/// Builds any value, and lets the variable take its type.
pub const LOCAL_OF_VALUE: StmtRule = StmtRule {
    name: "local-of-value",
    feature: None,
    weight: 8,
    build: |scope, choice, slot| {
        let depth = if scope.nesting == 0 { 2 } else { 1 };
        let value = expr(
            scope,
            choice.at("value"),
            Goal {
                depth,
                ..Goal::outermost(&Ty::Top)
            },
        );
        Some(bind(scope, choice, slot.name, value))
    },
};

/// Picks a type, and builds a value for it.
pub const LOCAL_OF_TYPE: StmtRule = StmtRule {
    name: "local-of-type",
    feature: None,
    weight: 8,
    build: |scope, choice, slot| {
        let ty = scope.picker.declared(choice.at("type"), Place::CODE);
        let value = value_for(scope, choice, &ty);
        Some(local(scope, choice, slot.name, ty, value))
    },
};

pub const ASSIGN_LOCAL: StmtRule = StmtRule {
    name: "assign-local",
    feature: None,
    weight: 6,
    build: |scope, choice, _| {
        let (target, ty) = variable_to_assign(scope, choice, &|_| true)?;
        Some(Stmt::Assign {
            target,
            value: value_for(scope, choice, &ty),
        })
    },
};

pub const ASSIGN_FIELD: StmtRule = StmtRule {
    name: "assign-field",
    feature: None,
    weight: 6,
    build: |scope, choice, _| {
        let (target, ty) = field_to_assign(scope, choice, &|_| true)?;
        Some(Stmt::Assign {
            target,
            value: value_for(scope, choice, &ty),
        })
    },
};

pub const UPDATE: StmtRule = StmtRule {
    name: "update",
    feature: Some(Feature::Arithmetic),
    weight: 40,
    build: |scope, choice, _| {
        let op = choice.at("operator").among(&BinaryOp::ARITHMETIC);
        let is_number = |ty: &Ty| op.operand_types().contains(ty.boxed());
        let (target, ty) = variable_to_assign(scope, choice, &is_number)
            .or_else(|| field_to_assign(scope, choice, &is_number))?;
        let value = expr(
            scope,
            choice.at("value"),
            Goal::outermost(&ty).receiver(&ty),
        )
        .expr;
        Some(Stmt::Update { target, op, value })
    },
};

pub const REASSIGN: StmtRule = StmtRule {
    name: "reassign",
    feature: Some(Feature::FlowTyping),
    weight: 8,
    build: |scope, choice, slot| {
        let value = expr(
            scope,
            choice.at("value"),
            Goal::outermost(&Ty::Top).receiver(&Ty::Top),
        );
        let ty = value.ty.clone();
        let value = scope.exactly(value, &ty);
        let wide = Some(scope.picker.supertype(choice.at("wide"), &ty, Place::CODE))
            .filter(|wide| wide.depth() == 0 && *wide != ty);
        let wide = wide.unwrap_or(Ty::Top);
        let first = expr(scope, choice.at("first"), Goal::shallow(&wide)).expr;
        ty.class_name()?;
        scope.declare(slot.name, &ty, Origin::Reassigned);
        scope.locals.last_mut()?.weight *= 8;
        Some(Stmt::Reassigned {
            name: slot.name.clone(),
            wide,
            first,
            ty,
            value,
        })
    },
};

/// Calls a method that returns nothing, such as an array's store.
pub const EFFECT: StmtRule = StmtRule {
    name: "effect",
    feature: None,
    weight: 4,
    build: |scope, choice, _| {
        let call = method_at_hand(scope, choice, Goal::outermost(&Ty::Top), &|method| {
            method.result == Ty::Unit
        })?;
        Some(Stmt::Eval(call.expr))
    },
};

fn variable_to_assign(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    accept: &dyn Fn(&Ty) -> bool,
) -> Option<(Expr, Ty)> {
    let mutable = scope
        .locals
        .iter()
        .filter(|local| local.origin == Origin::Mutable && accept(&local.ty));
    let local = choice
        .at("variable")
        .ranked(mutable, |local| (local.name.key(), 1))
        .next()?;
    Some((Expr::Var(local.name.clone()), local.ty.clone()))
}

fn field_to_assign(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    accept: &dyn Fn(&Ty) -> bool,
) -> Option<(Expr, Ty)> {
    at_hand(scope, choice).find_map(|(receiver, ty)| {
        let mutable = reachable_fields(scope, &receiver, ty)
            .into_iter()
            .filter(|field| field.declared.mutable);
        let typed = mutable.filter_map(|field| {
            Some((
                field.declared,
                scope
                    .types()
                    .write(&field.declared.ty, &field.substitution)?,
            ))
        });
        let (field, ty) = choice
            .at("field")
            .ranked(typed.filter(|(_, ty)| accept(ty)), |(field, _)| {
                (field.name.key(), 1)
            })
            .next()?;
        Some((access(receiver, field), ty))
    })
}

/// A primitive also takes a narrower number.
fn value_for(scope: &Scope<'_>, choice: Choice<'_>, ty: &Ty) -> Expr {
    let widens = matches!(ty, Ty::Primitive(inner) if **inner != Ty::BOOLEAN)
        && scope.types().dialect.unboxed_values
        && choice.at("widens").percent(40);
    let depth = if scope.nesting == 0 { 2 } else { 1 };
    let (goal, narrower) = (
        Goal {
            depth,
            ..Goal::outermost(ty)
        },
        Ty::INT,
    );
    expr(
        scope,
        choice.at("value"),
        if widens {
            goal.receiver(&narrower)
        } else {
            goal
        },
    )
    .expr
}

/// Stores a value in a new variable, sometimes of a wider type. A call may stand alone instead.
pub fn bind(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, value: Typed) -> Stmt {
    let has_effect = |name| {
        scope
            .types()
            .callee(name)
            .is_some_and(|callee| !callee.is(Modifiers::LITERAL) && callee.operator.is_none())
    };
    if value.ty == Ty::Unit
        || (matches!(&value.expr, Expr::Call { name, .. } if has_effect(name))
            && choice.at("discards").percent(10))
    {
        return Stmt::Eval(value.expr);
    }
    // Java's intersections are types of expressions alone.
    let has_name = !matches!(value.ty, Ty::Intersection(_))
        || scope.types().dialect.has(Feature::Intersections);
    let ty = if !has_name || choice.at("widens").percent(25) {
        scope
            .picker
            .supertype(choice.at("wider"), &value.ty, Place::CODE)
    } else {
        value.ty
    };
    local(scope, choice, name, ty, value.expr)
}

fn local(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, ty: Ty, value: Expr) -> Stmt {
    let is_counter = scope.picker.has(Feature::Arithmetic) && Ty::UNBOXABLE.contains(ty.boxed());
    let mutable = is_counter || choice.at("mutable").percent(20);
    scope.declare(
        name,
        &ty,
        if mutable {
            Origin::Mutable
        } else {
            Origin::Value
        },
    );
    Stmt::Let {
        name: name.clone(),
        mutable,
        ty: annotation(choice, ty),
        value,
    }
}
