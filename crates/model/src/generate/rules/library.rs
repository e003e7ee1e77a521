//! Values from a library, and chains of calls on them.

use super::invoke::{call, call_function, instantiate};
use super::members::call_method;
use crate::choice::{Choice, Key};
use crate::generate::goal::{Goal, Typed};
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{Modifiers, Name, Ty};
use crate::library::Chain;
use crate::types::Substitution;

/// Makes a value of a library's class, or an array, where one is expected.
pub const FACTORY: ExprRule = ExprRule {
    name: "factory",
    feature: None,
    weights: [20, 30, 20],
    build: |scope, choice, goal| {
        let types = scope.types();
        let wanted = goal.ty.without_null().class_name()?;
        let functions = types
            .program
            .library
            .functions
            .iter()
            .chain(&types.dialect.built_ins.functions);
        let factories = functions.filter(|function| {
            !function.is(Modifiers::EXTENSION)
                && (goal.depth >= 0 || function.params.is_empty())
                && types
                    .class_of(&function.result)
                    .is_some_and(|class| types.inherits(class, wanted))
        });
        let mut ranked = choice
            .at("factory")
            .ranked(factories, |function| (function.name.key(), 1));
        ranked.find_map(|function| call_function(scope, choice, function, goal))
    },
};

/// Goes as far along the chain as the types allow.
pub fn call_chain(scope: &Scope<'_>, choice: Choice<'_>, chain: &Chain) -> Option<Typed> {
    let (types, goal) = (scope.types(), Goal::outermost(&Ty::Top));
    let ((class, name), rest) = chain.split_first()?;
    let mut value = match class.as_ref().and_then(|class| types.class(class)) {
        Some(class) => call_method(
            scope,
            choice,
            class,
            class.methods.iter().find(|method| method.name == *name)?,
            goal,
        )?,
        None => call_function(scope, choice, types.function(name)?, goal)?,
    };
    for (index, (class, name)) in rest.iter().enumerate() {
        match link(
            scope,
            choice.at(("link", index)),
            &value,
            class.is_some(),
            name,
            goal,
        ) {
            Some(longer) => value = longer,
            None => break,
        }
    }
    Some(value)
}

fn link(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    receiver: &Typed,
    is_method: bool,
    name: &Name,
    goal: Goal<'_>,
) -> Option<Typed> {
    let types = scope.types();
    if is_method {
        let method = types.method(&receiver.ty, name)?;
        let solution = instantiate(scope, choice, method.declared, method.substitution, goal)?;
        return call(
            scope,
            choice,
            Some(receiver.expr.clone()),
            method.declared,
            &solution,
            Vec::new(),
            goal,
        );
    }
    let (extension, mut known) = (types.function(name)?, Substitution::default());
    let declared = &extension.params.first()?.ty;
    scope.picker.receive(declared, &receiver.ty, &mut known);
    let solution = instantiate(scope, choice, extension, known, goal)
        .filter(|it| types.is_subtype(&receiver.ty, &it.apply(declared)))?;
    call(
        scope,
        choice,
        None,
        extension,
        &solution,
        vec![receiver.expr.clone()],
        goal,
    )
}
