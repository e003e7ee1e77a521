//! Field reads and method calls.

use super::calls::gives_a_value;
use super::invoke::{call, instantiate};
use super::nulls::safe_receiver;
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::generate::scope::{ExprRule, Local, Origin};
use crate::ir::{Class, Expr, Field, Function, Ty, Visibility};
use crate::types::{Member, Substitution};

pub const FIELD_OF_VARIABLE: ExprRule = ExprRule {
    name: "field-of-variable",
    feature: None,
    weights: [60, 30, 8],
    build: |scope, choice, goal| {
        let types = scope.types();
        at_hand(scope, choice).find_map(|(receiver, ty)| {
            let fields = reachable_fields(scope, &receiver, ty).into_iter();
            let typed = fields.map(|field| {
                (
                    field.declared,
                    types.read(field.declared.ty.boxed(), &field.substitution),
                )
            });
            let fitting =
                typed.filter(|(_, ty)| *ty != Ty::NOTHING && types.is_subtype(ty, goal.ty));
            let (field, ty) = choice
                .at("field")
                .ranked(fitting, |(field, _)| (field.name.key(), 1))
                .next()?;
            Some(Typed {
                expr: access(receiver, field),
                ty,
            })
        })
    },
};

pub const METHOD_OF_VARIABLE: ExprRule = ExprRule {
    name: "method-of-variable",
    feature: None,
    weights: [0, 25, 30],
    build: |scope, choice, goal| {
        method_at_hand(scope, choice, goal, &|method| gives_a_value(scope, method))
    },
};

pub const FIELD_OF_EXPRESSION: ExprRule = ExprRule {
    name: "field-of-expression",
    feature: None,
    weights: [0, 3, 8],
    build: |scope, choice, goal| {
        let classes = scope.types().program.classes.iter();
        let fields = classes.flat_map(|class| {
            class
                .declared_fields()
                .iter()
                .map(move |field| (class, field))
        });
        let mut ranked = choice
            .at("field")
            .ranked(fields, |(_, field)| (field.name.key(), 1));
        ranked.find_map(|(class, field)| read_field(scope, choice, class, field, goal))
    },
};

pub const METHOD_OF_EXPRESSION: ExprRule = ExprRule {
    name: "method-of-expression",
    feature: None,
    weights: [0, 4, 16],
    build: |scope, choice, goal| {
        let program = scope.types().program;
        let classes = program.classes.iter().chain(&program.library.classes);
        let methods =
            classes.flat_map(|class| class.methods.iter().map(move |method| (class, method)));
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
) -> impl Iterator<Item = (Expr, &'s Ty)> + use<'s> {
    let dialect = scope.types().dialect;
    // Flow typing may see a capture there, which is no array.
    let may_be_capture = |it: &Local| {
        dialect.covariant_arrays
            && dialect.narrows_locals
            && it.ty.is_array()
            && it.origin != Origin::Parameter
    };
    let locals = scope
        .locals
        .iter()
        .filter(|it| !may_be_capture(it))
        .map(|local| (Some(&local.name), &local.ty, local.weight));
    let receivers = locals.chain(scope.this.iter().map(|ty| (None, ty, 1)));
    let implicit = choice.at("implicit").percent(50);
    let ranked: Vec<_> = choice
        .at("receiver")
        .ranked(receivers, |(name, _, weight)| {
            (name.map_or(0, |name| name.key()), *weight)
        })
        .collect();
    ranked
        .into_iter()
        .map(move |(name, ty, _)| (name.cloned().map_or(Expr::This { implicit }, Expr::Var), ty))
}

fn is_reachable(scope: &Scope<'_>, receiver: &Expr, owner: &Class, visibility: Visibility) -> bool {
    let is_inside = scope.this.as_ref().and_then(Ty::class_name) == Some(&owner.name);
    visibility == Visibility::Public
        || (matches!(receiver, Expr::This { .. })
            && (is_inside || visibility == Visibility::Protected))
}

pub(super) fn reachable_fields<'a>(
    scope: &Scope<'a>,
    receiver: &Expr,
    ty: &Ty,
) -> Vec<Member<'a, Field>> {
    let mut fields = scope.types().fields(ty);
    fields.retain(
        |Member {
             owner, declared, ..
         }| {
            let is_outer_instance = owner
                .outer_instance()
                .is_some_and(|outer| outer.name == declared.name);
            is_reachable(
                scope,
                receiver,
                owner,
                if is_outer_instance {
                    Visibility::Private
                } else {
                    declared.visibility
                },
            )
        },
    );
    fields
}

pub(super) fn method_at_hand(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    goal: Goal<'_>,
    accept: &dyn Fn(&Function) -> bool,
) -> Option<Typed> {
    at_hand(scope, choice).find_map(|(receiver, ty)| {
        let methods = scope.types().method_declarations(ty).into_iter();
        // Groovy's `instanceof` leaves a raw type, whose generic methods give erased results.
        let is_bound =
            |it: &Local| it.origin == Origin::Pattern && receiver == Expr::Var(it.name.clone());
        let may_be_raw = scope.types().dialect.groovy.narrows_to_raw_types
            && ty.args().iter().any(Ty::is_star)
            && scope.locals.iter().any(is_bound);
        let methods = methods.filter(|it| {
            accept(it.declared)
                && !(may_be_raw && it.declared.result.mentions_any(&it.declared.type_params))
                && is_reachable(scope, &receiver, it.owner, it.declared.visibility)
        });
        let mut ranked = choice.at("method").ranked(methods, |method| {
            ((&method.owner.name, &method.declared.name).key(), 1)
        });
        ranked.find_map(|method| {
            let solution = instantiate(scope, choice, method.declared, method.substitution, goal)?;
            call(
                scope,
                choice,
                Some(receiver.clone()),
                method.declared,
                &solution,
                Vec::new(),
                goal,
            )
        })
    })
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
    let known = receiver_arguments(scope, class, field.visibility)?;
    let solution = scope.picker.solve(
        choice.at("type arguments"),
        &class.type_params,
        known,
        &field.ty,
        goal.ty,
        Place::CODE,
    )?;
    let receiver = receiver(scope, choice, class, &solution, field.visibility, goal);
    Some(Typed {
        expr: access(receiver, field),
        ty: solution.apply(field.ty.boxed()),
    })
}

pub fn call_method(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    method: &Function,
    goal: Goal<'_>,
) -> Option<Typed> {
    let params = [&class.type_params[..], &method.type_params].concat();
    let known = receiver_arguments(scope, class, method.visibility)?;
    let solution = scope.picker.solve(
        choice.at("type arguments"),
        &params,
        known,
        &method.result,
        goal.ty,
        Place::CODE,
    )?;
    let receiver = receiver(scope, choice, class, &solution, method.visibility, goal);
    call(
        scope,
        choice,
        Some(receiver),
        method,
        &solution,
        Vec::new(),
        goal,
    )
}

/// A member that is not public is reached through `this`, which decides the class's arguments.
fn receiver_arguments(
    scope: &Scope<'_>,
    class: &Class,
    visibility: Visibility,
) -> Option<Substitution> {
    if visibility == Visibility::Public {
        return Some(Substitution::default());
    }
    let this = scope
        .this
        .as_ref()
        .filter(|this| this.class_name() == Some(&class.name))?;
    Some(Substitution::of(&class.type_params, this.args()))
}

fn receiver(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    solution: &Substitution,
    visibility: Visibility,
    goal: Goal<'_>,
) -> Expr {
    let (ty, choice) = (solution.apply(&class.own_type()), choice.at("receiver"));
    let value = match visibility {
        Visibility::Public => safe_receiver(scope, choice, goal, &ty)
            .unwrap_or_else(|| expr(scope, choice, goal.receiver(&ty)).expr),
        Visibility::Protected | Visibility::Private => Expr::This { implicit: false },
    };
    match value {
        Expr::This { .. } => Expr::This {
            implicit: choice.at("implicit").percent(50),
        },
        other => other,
    }
}

/// Builds a member access, and then makes its receiver one that may be null.
pub const SAFE_CALL: ExprRule = ExprRule {
    name: "safe-call",
    feature: Some(Feature::SafeCalls),
    weights: [0, 10, 20],
    build: |scope, choice, goal| {
        let types = scope.types();
        let rule = if choice.at("reads a field").percent(35) {
            &FIELD_OF_EXPRESSION
        } else {
            &METHOD_OF_EXPRESSION
        };
        let takes_null = types.or_null(goal.ty.clone()) == *goal.ty;
        let mut access = takes_null.then(|| {
            (rule.build)(
                scope,
                choice,
                Goal {
                    may_be_safe: true,
                    ..goal
                },
            )
        })??;
        access.ty = types.or_null(access.ty);
        Some(access)
    },
};
