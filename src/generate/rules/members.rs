//! Field reads and method calls.

use super::calls::{call, gives_a_value, instantiate};
use super::{ExprRule, Goal, Typed, expr};
use crate::choice::{Choice, Key};
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::ir::{Class, Expr, Field, Function, Ty};
use crate::types::Substitution;

pub const FIELD_OF_VARIABLE: ExprRule = ExprRule {
    name: "field-of-variable",
    weights: [60, 30, 8],
    build: |scope, choice, goal| {
        at_hand(scope, choice).find_map(|(receiver, ty)| {
            let fields = scope.types().fields(ty).into_iter();
            let fitting = fields.filter(|field| scope.types().is_subtype(&field.ty(), goal.ty));
            let field = choice
                .at("field")
                .ranked(fitting, |field| (field.declared.name.key(), 1))
                .next()?;
            Some(Typed {
                expr: access(receiver, field.declared),
                ty: field.ty(),
            })
        })
    },
};

pub const METHOD_OF_VARIABLE: ExprRule = ExprRule {
    name: "method-of-variable",
    weights: [0, 25, 30],
    build: |scope, choice, goal| {
        at_hand(scope, choice).find_map(|(receiver, ty)| {
            let methods = scope.types().method_declarations(ty).into_iter();
            let methods = methods.filter(|method| gives_a_value(scope, method.declared));
            let mut ranked = choice.at("method").ranked(methods, |method| {
                ((&method.owner.name, &method.declared.name).key(), 1)
            });
            let (method, solution) = ranked.find_map(|method| {
                Some((
                    method.declared,
                    instantiate(scope, choice, method.declared, method.substitution, goal)?,
                ))
            })?;
            Some(call(scope, choice, Some(receiver), method, &solution, goal))
        })
    },
};

pub const FIELD_OF_EXPRESSION: ExprRule = ExprRule {
    name: "field-of-expression",
    weights: [0, 3, 8],
    build: |scope, choice, goal| {
        let fields = scope
            .types()
            .classes
            .iter()
            .flat_map(|class| class.fields.iter().map(move |field| (class, field)));
        let mut ranked = choice
            .at("field")
            .ranked(fields, |(_, field)| (field.name.key(), 1));
        ranked.find_map(|(class, field)| read_field(scope, choice, class, field, goal))
    },
};

pub const METHOD_OF_EXPRESSION: ExprRule = ExprRule {
    name: "method-of-expression",
    weights: [0, 4, 16],
    build: |scope, choice, goal| {
        let methods = scope
            .types()
            .classes
            .iter()
            .flat_map(|class| class.methods.iter().map(move |method| (class, method)));
        let methods = methods.filter(|(_, method)| gives_a_value(scope, method));
        let mut ranked = choice.at("method").ranked(methods, |(class, method)| {
            ((&class.name, &method.name).key(), 1)
        });
        ranked.find_map(|(class, method)| call_method(scope, choice, class, method, goal))
    },
};

/// The variables and `this`, as receivers, in the order to try them.
pub(super) fn at_hand<'s>(
    scope: &'s Scope<'_>,
    choice: Choice<'_>,
) -> impl Iterator<Item = (Expr, &'s Ty)> {
    let locals = scope
        .locals
        .iter()
        .map(|local| (Some(&local.name), &local.ty));
    let receivers = locals.chain(scope.this.iter().map(|ty| (None, ty)));
    let implicit = choice.at("implicit").percent(50);
    let ranked = choice.at("receiver").ranked(receivers, |(name, _)| {
        (name.map_or(0, |name| name.key()), 1)
    });
    ranked.map(move |(name, ty)| (name.cloned().map_or(Expr::This { implicit }, Expr::Var), ty))
}

pub(super) fn access(receiver: Expr, field: &Field) -> Expr {
    Expr::Field {
        receiver: Box::new(receiver),
        name: field.name.clone(),
    }
}

pub fn read_field(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    field: &Field,
    goal: Goal<'_>,
) -> Option<Typed> {
    let known = Substitution::default();
    let solution = scope.picker.solve(
        choice.at("type arguments"),
        &class.type_params,
        known,
        &field.ty,
        goal.ty,
        Place::CODE,
    )?;
    Some(Typed {
        expr: access(receiver(scope, choice, class, &solution, goal), field),
        ty: solution.apply(&field.ty),
    })
}

pub fn call_method(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    method: &Function,
    goal: Goal<'_>,
) -> Option<Typed> {
    let (params, known) = (
        [&class.type_params[..], &method.type_params].concat(),
        Substitution::default(),
    );
    let solution = scope.picker.solve(
        choice.at("type arguments"),
        &params,
        known,
        &method.result,
        goal.ty,
        Place::CODE,
    )?;
    Some(call(
        scope,
        choice,
        Some(receiver(scope, choice, class, &solution, goal)),
        method,
        &solution,
        goal,
    ))
}

fn receiver(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    solution: &Substitution,
    goal: Goal<'_>,
) -> Expr {
    expr(
        scope,
        choice.at("receiver"),
        goal.receiver(&solution.apply(&class.own_type())),
    )
    .expr
}
