//! Picks the rule that builds an expression or a statement.

use super::goal::{Goal, Slot, Typed};
use super::pick::Place;
use super::scope::{ExprRule, Scope};
use crate::choice::{Choice, Knob, Site};
use crate::ir::{Annotation, Expr, Name, Stmt};
/// Lambdas, objects and matches nest no deeper.
pub const DEEPEST_NESTING: u8 = 3;

/// What stands in when no rule applies.
pub const STUB: &str = "stub";

pub fn expr(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Typed {
    let choice = choice.at_site(Site::Expression);
    let weight = |rule: &ExprRule| rule.weights[goal.depth.clamp(0, 2) as usize];
    let rules = if scope.types().is_nameable(goal.ty) {
        scope.rules.expressions
    } else {
        scope.rules.for_unnameable_types
    };
    let rules = rules
        .iter()
        .filter(|rule| weight(rule) > 0 && rule.feature.is_none_or(|it| scope.picker.has(it)));
    let mut ranked = choice.at("rule").ranked(rules, |rule| {
        (
            rule.name,
            scope
                .picker
                .weights
                .relative(Knob::Rule(rule.name), weight(rule)),
        )
    });
    let built = ranked.find_map(|rule| Some((rule.name, (rule.build)(scope, choice, goal)?)));
    let (name, typed) = built.unwrap_or_else(|| (STUB, stub(scope, choice, goal)));
    scope.shared.borrow_mut().count(name);

    typed
}

fn stub(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Typed {
    let narrower = choice
        .at("narrower")
        .percent(40)
        .then(|| scope.picker.subtype(choice.at(STUB), goal.ty, Place::CODE));
    let ty = narrower.flatten().unwrap_or_else(|| goal.ty.clone());
    Typed {
        expr: Expr::Stub(ty.clone()),
        ty,
    }
}

pub fn statement(scope: &mut Scope<'_>, choice: Choice<'_>, name: &Name, depth: u8) -> Stmt {
    let (features, weights) = (scope.picker.features, scope.picker.weights);
    let rules = scope
        .rules
        .statements
        .iter()
        .filter(|rule| rule.feature.is_none_or(|it| features.has(it)));
    let mut ranked = choice.at("statement").ranked(rules, |rule| {
        (
            rule.name,
            weights.relative(Knob::Rule(rule.name), rule.weight),
        )
    });
    let built = ranked.find_map(|rule| {
        Some((
            rule.name,
            (rule.build)(scope, choice, Slot { name, depth })?,
        ))
    });
    let (name, statement) = built.expect("a local can always be declared");
    scope.shared.borrow_mut().count(name);
    statement
}

/// An annotation that the input may ask to omit.
pub fn annotation<T>(choice: Choice<'_>, intended: T) -> Annotation<T> {
    Annotation {
        intended,
        omitted: choice.at("omitted").percent(96),
    }
}
