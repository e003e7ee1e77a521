//! Calls of constructors and top-level functions.

use super::arguments::{arguments, constructor_arguments, name_some};
use super::{ExprRule, Goal, Typed, annotation, expr, objects};
use crate::choice::{Choice, Key};
use crate::dialect::{ARRAY_OF, Feature};
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::ir::{
    Annotation, Arg, Class, ENUM_CONSTANTS, Expr, Function, Modifiers, Param, Passing, Storage, Ty,
    TypeParam, Variance, Visibility,
};
use crate::types::Substitution;

pub const NEW: ExprRule = ExprRule {
    name: "new",
    feature: None,
    weights: [10, 20, 20],
    build: |scope, choice, goal| {
        // One level past the depth limit reads better than a stub.
        let affordable =
            |class: &Class| goal.depth >= 0 || class.constructor_fields().next().is_none();
        let classes = scope
            .types()
            .program
            .classes
            .iter()
            .filter(|class| class.kind.is_concrete() && affordable(class));
        let mut ranked = choice
            .at("class")
            .ranked(classes, |class| (class.name.key(), 1));
        ranked.find_map(|class| construct(scope, choice, class, goal))
    },
};

pub const FUNCTION_CALL: ExprRule = ExprRule {
    name: "function-call",
    feature: None,
    weights: [0, 10, 20],
    build: |scope, choice, goal| {
        let program = scope.types().program;
        let functions = program.functions.iter().chain(&program.library.functions);
        let functions = functions
            .filter(|function| gives_a_value(scope, function) && !function.is(Modifiers::GIVEN));
        let mut ranked = choice
            .at("function")
            .ranked(functions, |function| (function.name.key(), 1));
        ranked.find_map(|function| call_function(scope, choice, function, goal))
    },
};

pub(super) fn gives_a_value(scope: &Scope<'_>, function: &Function) -> bool {
    function.result != Ty::Unit
        && scope
            .function
            .is_none_or(|caller| caller.name != function.name)
}

/// A value of the class, by an anonymous subclass if need be.
pub fn instantiate_class(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    goal: Goal<'_>,
) -> Option<Typed> {
    if class.kind.is_concrete() {
        return construct(scope, choice, class, goal);
    }
    if class.functional.is_some() {
        let ty = scope.picker.instance(choice, class, goal.ty, Place::CODE)?;
        return Some(Typed {
            expr: expr(scope, choice, Goal::outermost(&ty)).expr,
            ty,
        });
    }
    scope
        .picker
        .uses(choice, Feature::AnonymousClasses, 60)
        .then(|| objects::extend(scope, choice, class, goal))?
}

fn construct(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    goal: Goal<'_>,
) -> Option<Typed> {
    let ty = scope
        .picker
        .instance(choice.at("type arguments"), class, goal.ty, Place::CODE)?;
    if class.is(Modifiers::ENUM) {
        let index = choice.at("constant").below(ENUM_CONSTANTS.len())? as u8;
        return Some(Typed {
            expr: Expr::EnumConstant {
                class: class.name.clone(),
                index,
            },
            ty,
        });
    }
    let mut args = Arg::all_positional(constructor_arguments(scope, choice, &ty, goal));
    let mut type_args = type_arguments(choice, ty.args().to_vec());
    type_args.omitted &= class.type_params.len() > class.outer_params();
    if class.is(Modifiers::INNER) {
        let outer = scope.types().constructor_params(&ty).swap_remove(0);
        let value = expr(scope, choice.at("outer"), goal.receiver(&outer));
        args[0] = Arg::Positional(if scope.types().ancestry(&value.ty).contains(&outer) {
            value.expr
        } else {
            Expr::Stub(outer)
        });
    } else if !class.is(Modifiers::JAVA) {
        name_some(
            scope,
            choice,
            class.constructor_fields().map(|field| &field.name),
            &mut args,
            0,
        );
    }
    if args.is_empty() && goal.depth >= 0 {
        args = properties(scope, choice, class, &ty, goal);
    }
    Some(Typed {
        expr: Expr::New {
            class: class.name.clone(),
            type_args,
            args,
        },
        ty,
    })
}

/// The arguments of a map constructor.
fn properties(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    ty: &Ty,
    goal: Goal<'_>,
) -> Vec<Arg> {
    let types = scope.types();
    let takes_map = types.dialect.groovy.map_constructors
        && class.is_plain()
        && types.secondary_constructors(&class.name).next().is_none();
    let settable = class.fields.iter().filter(|field| {
        takes_map
            && field.mutable
            && (field.visibility, field.storage) == (Visibility::Public, Storage::Plain)
            && scope
                .picker
                .uses(choice.at(&field.name), Feature::NamedArguments, 80)
    });
    let named = settable.map(|field| {
        let ty = Substitution::of(&class.type_params, ty.args()).apply(&field.ty);
        Arg::Named(
            field.name.clone(),
            expr(scope, choice.at(&field.name), goal.part(&ty)).expr,
        )
    });
    named.collect()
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
    let param_type = |(index, param): (usize, &Param)| {
        if index < args.len() {
            Some(Ty::Top)
        } else {
            types.write(&param.ty, solution)
        }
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
    Some(Typed {
        expr,
        ty: types.read(function.result.boxed(), solution),
    })
}

fn type_arguments(choice: Choice<'_>, args: Vec<Ty>) -> Annotation<Vec<Ty>> {
    if args.is_empty() {
        Annotation::written(args)
    } else {
        annotation(choice, args)
    }
}
