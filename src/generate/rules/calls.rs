//! Calls of constructors and top-level functions.

use super::{ExprRule, Goal, Typed, annotation, expr};
use crate::choice::{Choice, Key};
use crate::generate::pick::Place;
use crate::generate::scope::Scope;
use crate::ir::{Annotation, Class, Expr, Function, Ty};
use crate::types::Substitution;

pub const NEW: ExprRule = ExprRule {
    name: "new",
    weights: [10, 20, 20],
    build: |scope, choice, goal| {
        // One level past the depth limit reads better than a stub.
        let affordable =
            |class: &Class| goal.depth >= 0 || class.constructor_fields().next().is_none();
        let classes = scope
            .types()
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
    weights: [0, 10, 20],
    build: |scope, choice, goal| {
        let functions = scope
            .functions
            .iter()
            .filter(|function| gives_a_value(scope, function));
        let mut ranked = choice
            .at("function")
            .ranked(functions, |function| (function.name.key(), 1));
        ranked.find_map(|function| call_function(scope, choice, function, goal))
    },
};

pub(super) fn gives_a_value(scope: &Scope<'_>, function: &Function) -> bool {
    function.result != Ty::Unit && scope.function != Some(&function.name)
}

pub fn construct(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    goal: Goal<'_>,
) -> Option<Typed> {
    let ty = scope
        .picker
        .instance(choice.at("type arguments"), class, goal.ty, Place::CODE)?;
    let args = arguments(
        scope,
        choice,
        scope.types().constructor_params(&ty).into_iter(),
        goal,
    );
    let type_args = type_arguments(choice, ty.args().to_vec());
    Some(Typed {
        expr: Expr::New {
            class: class.name.clone(),
            type_args,
            args,
        },
        ty,
    })
}

pub fn call_function(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
    goal: Goal<'_>,
) -> Option<Typed> {
    let solution = instantiate(scope, choice, function, Substitution::default(), goal)?;
    Some(call(scope, choice, None, function, &solution, goal))
}

pub(super) fn instantiate(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    function: &Function,
    receiver: Substitution,
    goal: Goal<'_>,
) -> Option<Substitution> {
    scope.picker.solve(
        choice.at("type arguments"),
        &function.type_params,
        receiver,
        &function.result,
        goal.ty,
        Place::CODE,
    )
}

pub(super) fn call(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    receiver: Option<Expr>,
    function: &Function,
    solution: &Substitution,
    goal: Goal<'_>,
) -> Typed {
    let expr = Expr::Call {
        receiver: receiver.map(Box::new),
        name: function.name.clone(),
        type_args: type_arguments(choice, solution.args(&function.type_params)),
        args: arguments(
            scope,
            choice,
            function
                .params
                .iter()
                .map(|param| solution.apply(&param.ty)),
            goal,
        ),
    };
    Typed {
        expr,
        ty: solution.apply(&function.result),
    }
}

/// Arguments for a call that meets `goal`.
pub fn arguments(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    params: impl Iterator<Item = Ty>,
    goal: Goal<'_>,
) -> Vec<Expr> {
    params
        .enumerate()
        .map(|(index, param)| expr(scope, choice.at(("argument", index)), goal.part(&param)).expr)
        .collect()
}

fn type_arguments(choice: Choice<'_>, args: Vec<Ty>) -> Annotation<Vec<Ty>> {
    if args.is_empty() {
        Annotation::written(args)
    } else {
        annotation(choice, args)
    }
}
