//! A call of a given function: its type arguments, and its arguments in all the ways of passing them.

use crate::choice::{Choice, Key};
use crate::dialect::{ARRAY_OF, Feature};
use crate::generate::choose::{annotation, expr};
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::{Origin, Scope};
use crate::ir::{
    Annotation, Arg, Expr, Function, Modifiers, Name, Param, Passing, Ty, TypeParam, Variance,
};
use crate::types::Substitution;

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
    let pinned = |value, ty: &Ty| {
        if function.origin.is_some() {
            of_one_class(scope, value, ty)
        } else {
            value
        }
    };
    let mut args = Arg::all_positional(
        first
            .into_iter()
            .zip(types)
            .map(|(value, ty)| pinned(value, ty)),
    );
    let is_overloaded = scope
        .types()
        .overloads(function)
        .any(|other| other.params.len() == types.len());
    let value = |choice, ty: &Ty| pinned(expr(scope, choice, goal.part(ty)).expr, ty);
    let operand = |choice, ty: &Ty| pinned(expr(scope, choice, goal.receiver(ty)).expr, ty);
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
                Arg::Positional(operand(choice, ty))
            }
            _ if param.default.is_some() && choice.at("defaults").percent(60) => Arg::Default,
            Passing::Varargs => {
                let count = choice
                    .at("count")
                    .among(&[0, 1, 2, 2, 2])
                    .max(function.least_args.saturating_sub(index));
                // One value alone must show that it is not the whole array.
                let is_ambiguous = count == 1
                    && scope.types().dialect.covariant_arrays
                    && !function.is(Modifiers::LITERAL);
                let count = if is_ambiguous && (ty.is_array() || *ty == Ty::Top) {
                    2
                } else {
                    count
                };
                let item = |item| {
                    if is_ambiguous {
                        operand(choice.at(item), ty)
                    } else {
                        value(choice.at(item), ty)
                    }
                };
                Arg::Varargs((0..count).map(item).collect())
            }
            Passing::Given => given(scope, choice, goal.part(ty)),
            // Overloads of one arity leave an argument without an expected type.
            Passing::Plain if is_overloaded && !scope.types().is_functional(ty) => {
                Arg::Positional(operand(choice, ty))
            }
            Passing::Plain | Passing::ByName => Arg::Positional(value(choice, ty)),
        });
    }
    args
}

/// For a callee with overloads that we do not know, which might take a value of no class too.
pub(super) fn of_one_class(scope: &Scope<'_>, mut value: Expr, ty: &Ty) -> Expr {
    let is_ambiguous = matches!(&value, Expr::Lambda(it) if scope.types().refers_to_overload(it));
    if !is_ambiguous && !scope.types().fits_anywhere(&value) {
        return value;
    }
    match &mut value {
        Expr::Call { type_args, .. } if !type_args.intended.iter().any(Ty::is_wildcard) => {
            type_args.omitted = false;
            value
        }
        _ => Expr::stub(ty),
    }
}

/// Gives an exact type to one argument for each other overload, that this overload cannot take.
fn rule_out_overloads(
    scope: &Scope<'_>,
    function: &Function,
    params: &[Ty],
    args: &mut [Arg],
) -> Option<()> {
    let types = scope.types();
    for rival in types.overloads(function) {
        if rival.params.len() != args.len() || types.is_more_specific(function, rival) {
            continue;
        }

        let declared = function.params.iter().zip(&rival.params);
        let mut places = declared.zip(params).zip(&mut *args);
        places.find_map(|(((own, theirs), ty), arg)| { let Arg::Positional(value) = arg else { return None; };
   if let Expr::Lambda(lambda) = value && types.lambda_type(&own.ty).is_some() && (lambda.ty.omitted || types.is_function_type(&own.ty)) && !types.may_take(&theirs.ty, lambda) { return Some(()); }
   types.cannot_pass(ty.boxed(), &theirs.ty).then_some(())?;
   let is_of_that_type = matches!(value, Expr::Stub(it) | Expr::Cast { ty: it, .. } if it == ty.boxed()) || matches!(value, Expr::Constant(it) if it.ty() == *ty.boxed());
   if !is_of_that_type { *value = match value.is_simple() { true => Expr::Cast { value: Box::new(scope.tested(Typed { expr: value.clone(), ty: ty.boxed().clone() })), ty: ty.boxed().clone() }, false => Expr::stub(ty) }; }
   Some(()) })?;
    }
    Some(())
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

pub fn call_function(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
    goal: Goal<'_>,
) -> Option<Typed> {
    let is_barred = |caller: &Function| {
        (function.is(Modifiers::INLINE) && caller.is(Modifiers::INLINE))
            || (function.is(Modifiers::EXTENSION) && function.name == caller.name)
    };
    if scope.function.is_some_and(is_barred) {
        return None;
    }
    let captured = (*goal.ty == Ty::Top)
        .then(|| capture(scope, choice, function))
        .flatten();
    let (known, args) = captured.unwrap_or_default();
    let solution = instantiate(scope, choice, function, known, goal)?;
    call(scope, choice, None, function, &solution, args, goal)
}

/// A first argument with a wildcard, whose capture one of the function's type parameters takes.
fn capture(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
) -> Option<(Substitution, Vec<Expr>)> {
    let (first, others) = function
        .params
        .split_first()
        .filter(|_| scope.picker.uses(choice, Feature::Wildcards, 60))?;
    let is_alone = |param: &&TypeParam| {
        first.ty.args() == [param.ty()]
            && **param == TypeParam::named(param.name.clone())
            && others.iter().all(|other| !other.ty.mentions(&param.name))
            && function
                .type_params
                .iter()
                .all(|other| !other.bound.mentions(&param.name) && other.lower.is_none())
    };
    let param = function
        .type_params
        .iter()
        .find(is_alone)
        .filter(|_| first.passing == Passing::Plain && !function.is(Modifiers::CONSTRUCTOR))?;
    let class = scope
        .types()
        .class_of(&first.ty)
        .filter(|class| class.type_params[0].variance == Variance::Invariant)?;
    let has_wildcard = |ty: &Ty| ty.class_name() == Some(&class.name) && ty.has_wildcard_argument();
    let local = scope.locals.iter().find(|local| has_wildcard(&local.ty));
    let ty = local.map(|local| local.ty.clone()).or_else(|| {
        (0..4usize).find_map(|attempt| {
            scope
                .picker
                .such_that(choice.at(attempt), &Ty::Top, Place::CODE, &has_wildcard)
        })
    })?;
    let known = Substitution::of(std::slice::from_ref(param), ty.args());
    Some((
        known,
        vec![local.map_or(Expr::Stub(ty), |local| Expr::Var(local.name.clone()))],
    ))
}

pub(super) fn instantiate(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
    known: Substitution,
    goal: Goal<'_>,
) -> Option<Substitution> {
    scope.picker.solve(
        choice.at("type arguments"),
        &function.type_params,
        known,
        &function.result,
        goal.ty,
        Place::CODE,
    )
}

/// `args` are the first arguments, where the caller has some. Fails if no value suits a parameter.
pub(super) fn call(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    receiver: Option<Expr>,
    function: &Function,
    solution: &Substitution,
    args: Vec<Expr>,
    goal: Goal<'_>,
) -> Option<Typed> {
    let types = scope.types();
    let result =
        Some(types.read(function.result.boxed(), solution)).filter(|ty| *ty != Ty::NOTHING)?;
    let param_type = |(index, param): (usize, &Param)| match args.get(index) {
        Some(_) => Some(types.read(&param.ty, solution)),
        None => types.write(&param.ty, solution),
    };
    let param_types: Vec<Ty> = function
        .params
        .iter()
        .enumerate()
        .map(param_type)
        .collect::<Option<_>>()?;
    let mut type_args = type_arguments(choice, solution.args(&function.type_params));
    type_args.omitted |= type_args.intended.iter().any(Ty::is_wildcard);
    if function.name == ARRAY_OF {
        type_args.omitted &= !types.dialect.covariant_arrays;
        type_args
            .intended
            .iter()
            .all(|ty| ty.depth() == 0 && matches!(ty, Ty::Class(..) | Ty::Top))
            .then_some(())?;
    }
    let mut args = arguments(scope, choice, function, &param_types, args, goal);
    rule_out_overloads(scope, function, &param_types, &mut args)?;
    let takes_names = function
        .params
        .iter()
        .all(|param| matches!(param.passing, Passing::Plain | Passing::Given));
    if receiver.is_none()
        && function.origin.is_none()
        && !function.is(Modifiers::LITERAL)
        && takes_names
    {
        name_some(
            scope,
            choice,
            function.params.iter().map(|param| &param.name),
            &mut args,
            usize::from(function.is(Modifiers::EXTENSION)),
        );
    }
    let expr = Expr::Call {
        receiver: receiver.map(Box::new),
        name: function.name.clone(),
        type_args,
        args,
    };
    Some(Typed { expr, ty: result })
}

pub fn type_arguments(choice: Choice<'_>, args: Vec<Ty>) -> Annotation<Vec<Ty>> {
    if args.is_empty() {
        Annotation::written(args)
    } else {
        annotation(choice, args)
    }
}
