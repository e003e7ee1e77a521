//! Statements that hold others.

use smol_str::format_smolstr;

use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::{annotation, expr, statement};
use crate::generate::goal::{Goal, Slot};
use crate::generate::pick::Place;
use crate::generate::scope::StmtRule;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{Expr, Stmt, Ty};

pub const IF: StmtRule = StmtRule {
    name: "if",
    feature: None,
    weight: 3,
    build: |scope, choice, slot| {
        Some(Stmt::If {
            then: block(
                scope.clone(),
                choice,
                slot,
                &["a", "b"][..choice.at("then").among(&[1, 1, 2])],
            )?,
            otherwise: block(
                scope.clone(),
                choice,
                slot,
                &["c"][..choice.at("else").among(&[0, 1])],
            )?,
            condition: condition(scope, choice),
        })
    },
};

pub const WHILE: StmtRule = StmtRule {
    name: "while",
    feature: Some(Feature::Loops),
    weight: 3,
    build: |scope, choice, slot| {
        let body = block(scope.clone(), choice, slot, &["a"])?;
        let condition = match condition(scope, choice) {
            dynamic @ (Expr::Var(_) | Expr::Call { .. }) => dynamic,
            _ => Expr::Stub(Ty::BOOLEAN),
        };
        Some(Stmt::While { condition, body })
    },
};

pub const FOR: StmtRule = StmtRule {
    name: "for",
    feature: Some(Feature::Loops),
    weight: 7,
    build: |scope, choice, slot| {
        slot.depth.checked_sub(1)?;
        let iterable = scope
            .locals
            .iter()
            .filter(|local| scope.types().element(&local.ty).is_some());
        let ty = match choice
            .at("source")
            .ranked(iterable, |local| (local.name.key(), 1))
            .next()
        {
            Some(local) => local.ty.clone(),
            None => Ty::array(scope.picker.any(
                choice.at("element"),
                Place {
                    depth: 1,
                    ..Place::CODE
                },
            )),
        };
        let source = expr(
            scope,
            choice.at("source"),
            Goal::outermost(&ty).receiver(&ty),
        );
        let element = scope.types().element(&source.ty)?;
        let mut inner = scope.clone();
        inner.declare(slot.name, &element, Origin::Value);
        inner.locals.last_mut()?.weight *= 8;
        let body = block(inner, choice, slot, &["a"])?;
        Some(Stmt::For {
            name: slot.name.clone(),
            ty: annotation(choice, element),
            source: source.expr,
            body,
        })
    },
};

pub const TRY: StmtRule = StmtRule {
    name: "try",
    feature: Some(Feature::Exceptions),
    weight: 6,
    build: |scope, choice, slot| {
        Some(Stmt::Try {
            body: block(scope.clone(), choice, slot, &["a"])?,
            handler: block(
                scope.clone(),
                choice,
                slot,
                &["c"][..choice.at("handler").among(&[0, 1])],
            )?,
        })
    },
};

fn condition(scope: &Scope<'_>, choice: Choice<'_>) -> Expr {
    expr(
        scope,
        choice.at("condition"),
        Goal::outermost(&Ty::BOOLEAN).receiver(&Ty::BOOLEAN),
    )
    .expr
}

/// A statement for each suffix; none if the slot has no room for nested ones.
fn block(
    mut scope: Scope<'_>,
    choice: Choice<'_>,
    slot: Slot<'_>,
    suffixes: &[&str],
) -> Option<Vec<Stmt>> {
    let depth = slot.depth.checked_sub(1)?;
    let build = |suffix: &&str| {
        statement(
            &mut scope,
            choice.at(*suffix),
            &format_smolstr!("{}{suffix}", slot.name),
            depth,
        )
    };
    Some(suffixes.iter().map(build).collect())
}
