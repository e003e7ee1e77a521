//! Calls of constructors and top-level functions.

use super::invoke::{
    call_function, constructor_arguments, name_some, of_one_class, type_arguments,
};
use super::objects;
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::choose::expr;
use crate::generate::goal::{Goal, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{Arg, Class, ENUM_CONSTANTS, Expr, Function, Modifiers, Storage, Ty, Visibility};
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
    if class.is(Modifiers::SINGLETON)
        && scope.function.is_none()
        && scope.class.is_some_and(|it| it.name == class.name)
    {
        return None;
    }
    let mut values = constructor_arguments(scope, choice, &ty, goal);
    // Groovy gives a record a constructor that takes a map, too.
    if scope.types().dialect.groovy.map_constructors && class.is(Modifiers::RECORD) {
        let params = scope.types().constructor_params(&ty);
        let values_and_types = values.into_iter().zip(&params);
        values = values_and_types
            .map(|(value, ty)| of_one_class(scope, value, ty))
            .collect();
    }
    let mut args = Arg::all_positional(values);
    let mut type_args = type_arguments(choice, ty.args().to_vec());
    type_args.omitted &= class.type_params.len() > class.outer_params();
    if class.is(Modifiers::INNER) {
        let outer = scope.types().constructor_params(&ty).swap_remove(0);
        let mut value = expr(scope, choice.at("outer"), goal.receiver(&outer));
        // Inside the outer class, Groovy passes `this` whatever is written.
        if scope.types().dialect.groovy.passes_outer_instance
            && scope.is_inside(class.outer.as_ref()?)
        {
            (scope.this.as_ref() == Some(&outer)).then_some(())?;
            value = Typed {
                expr: Expr::This { implicit: false },
                ty: outer.clone(),
            };
        }
        args[0] = Arg::Positional(if scope.types().is_variant(&outer) {
            scope.exactly(value, &outer)
        } else if scope.types().ancestry(&value.ty).contains(&outer) {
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
