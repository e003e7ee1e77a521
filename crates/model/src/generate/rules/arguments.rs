//! Arguments, in all the ways of passing them.

use super::calls::call_function;
use super::{Goal, expr};
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{Annotation, Arg, Expr, Function, Modifiers, Name, Passing, Ty};

/// Positional arguments for the primary constructor of `ty`.
pub fn constructor_arguments(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    ty: &Ty,
    goal: Goal<'_>,
) -> Vec<Expr> {
    let params = scope.types().constructor_params(ty).into_iter().enumerate();
    params
        .map(|(index, param)| expr(scope, choice.at(("argument", index)), goal.part(&param)).expr)
        .collect()
}

/// Arguments of the given types, after those that the caller has already.
pub fn arguments(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
    types: &[Ty],
    first: Vec<Expr>,
    goal: Goal<'_>,
) -> Vec<Arg> {
    let mut args = Arg::all_positional(first);
    let is_overloaded = scope
        .types()
        .overloads(function)
        .any(|other| other.params.len() == types.len());
    // Null would suit a library's other overloads too.
    let value = |choice, ty: &Ty| match expr(scope, choice, goal.part(ty)).expr {
        Expr::Null if function.origin.is_some() => Expr::stub(ty),
        other => other,
    };
    for (index, (param, ty)) in function
        .params
        .iter()
        .zip(types)
        .enumerate()
        .skip(args.len())
    {
        let choice = choice.at(("argument", index));
        args.push(match param.passing {
            _ if index == 0 && function.is(Modifiers::EXTENSION) => {
                Arg::Positional(expr(scope, choice, goal.receiver(ty)).expr)
            }
            _ if param.default.is_some() && choice.at("defaults").percent(60) => Arg::Default,
            Passing::Varargs => {
                let count = choice
                    .at("count")
                    .among(&[0, 1, 2, 2, 2])
                    .max(function.least_args.saturating_sub(index));
                Arg::Varargs((0..count).map(|item| value(choice.at(item), ty)).collect())
            }
            Passing::Given => given(scope, choice, goal.part(ty)),
            // Overloads of one arity leave an argument without an expected type.
            Passing::Plain if is_overloaded && !scope.types().is_functional(ty) => {
                Arg::Positional(expr(scope, choice, goal.receiver(ty)).expr)
            }
            Passing::Plain | Passing::ByName => Arg::Positional(value(choice, ty)),
        });
    }
    args
}

/// Names the arguments from some point on.
pub fn name_some<'n>(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    names: impl Iterator<Item = &'n Name>,
    args: &mut [Arg],
    first: usize,
) {
    if scope.types().dialect.groovy.map_constructors
        || !scope.picker.uses(choice, Feature::NamedArguments, 50)
    {
        return;
    }
    let first = first + choice.at("first named").among(&[0, 0, 1]);
    for (name, arg) in names.zip(args).skip(first) {
        if let Arg::Positional(value) = arg {
            *arg = Arg::Named(name.clone(), value.clone());
        }
    }
}

fn given(scope: &Scope<'_>, choice: Choice<'_>, goal: Goal<'_>) -> Arg {
    let types = scope.types();
    let local = scope
        .locals
        .iter()
        .find(|local| local.origin == Origin::Given && types.is_subtype(&local.ty, goal.ty));
    // A given's own parameters are for earlier givens, so the search ends.
    let givens = types
        .program
        .functions
        .iter()
        .filter(|function| function.is(Modifiers::GIVEN) && goal.depth > -3);
    let found = local
        .map(|local| Expr::Var(local.name.clone()))
        .or_else(|| {
            let mut ranked = choice
                .at("given")
                .ranked(givens, |function| (function.name.key(), 1));
            ranked
                .find_map(|function| call_function(scope, choice, function, goal))
                .map(|call| call.expr)
        });
    let omitted = found.is_some() && choice.at("searches").percent(90);
    let value = found.unwrap_or_else(|| expr(scope, choice, goal).expr);
    Arg::Given(Annotation {
        intended: value,
        omitted,
    })
}
