//! Anonymous and local classes.

use super::invoke::constructor_arguments;
use super::lambdas;
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::generate::goal::{Goal, Role, Typed};
use crate::generate::pick::Place;
use crate::generate::scope::ExprRule;
use crate::generate::scope::Scope;
use crate::ir::{
    Annotation, Arg, Class, ClassKind, Expr, Function, Modifiers, Name, Object, Ty, TypeParam,
    Variance,
};
use crate::types::as_inherited;

pub const OBJECT: ExprRule = ExprRule {
    name: "object",
    feature: Some(Feature::AnonymousClasses),
    weights: [2, 4, 6],
    build: |scope, choice, goal| {
        // It fits most types, so it would win wherever nothing else does.
        let types = choice.at("is wanted").percent(50).then(|| scope.types())?;
        let functional = types
            .class_of(goal.ty)
            .filter(|class| class.is_library() && class.functional.is_some());
        let classes = types
            .program
            .classes
            .iter()
            .filter(|_| goal.depth >= 0)
            .chain(functional);
        let mut ranked = choice.at("class").ranked(classes, |class| {
            (
                class.name.key(),
                if class.kind.is_concrete() { 1 } else { 5 },
            )
        });
        ranked.find_map(|class| extend(scope, choice, class, goal))
    },
};

pub fn extend(
    scope: &Scope<'_>,
    choice: Choice<'_>,
    class: &Class,
    goal: Goal<'_>,
) -> Option<Typed> {
    let types = scope.types();
    let is_in_trait = scope
        .this
        .as_ref()
        .is_some_and(|this| types.has_modifier(this, Modifiers::TRAIT));
    if class.kind == ClassKind::Final
        || class.is(Modifiers::SEALED)
        || is_in_trait
        || scope.nesting > 0
    {
        return None;
    }
    let ty = scope
        .picker
        .instance(choice.at("type arguments"), class, goal.ty, Place::CODE)?;
    scope
        .picker
        .suits(&ty, Place::at(Variance::Out))
        .then_some(())?;
    if scope
        .locals
        .iter()
        .any(|local| types.field(&ty, &local.name).is_some())
    {
        return None;
    }
    let inner = scope.capturing(true);
    let is_local =
        goal.role == Role::Outermost && scope.picker.uses(choice, Feature::LocalClasses, 60);
    let omitted = !ty.args().is_empty()
        && !is_local
        && types.dialect.anonymous_diamond
        && choice.at("diamond").percent(80);
    let base = Expr::New {
        class: class.name.clone(),
        type_args: Annotation {
            intended: ty.args().to_vec(),
            omitted,
        },
        args: Arg::all_positional(constructor_arguments(&inner, choice, &ty, goal)),
    };
    let methods = types
        .abstract_methods(&ty)
        .into_iter()
        .map(|name| implementation(inner.clone(), choice.at(name), &ty, name, goal.depth - 1));
    let methods = methods.collect::<Option<_>>()?;
    Some(Typed {
        expr: Expr::Object(Box::new(Object {
            base,
            methods,
            is_local,
        })),
        ty,
    })
}

/// Its type parameters and parameters get names that hide nothing around it.
fn implementation(
    mut inner: Scope<'_>,
    choice: Choice<'_>,
    parent: &Ty,
    name: &Name,
    depth: i8,
) -> Option<Function> {
    let member = inner.types().method(parent, name)?;
    let rename = |param: &TypeParam| TypeParam {
        name: inner.fresh(&param.name),
        ..param.clone()
    };
    let renamed: Vec<TypeParam> = member.declared.type_params.iter().map(rename).collect();
    let arguments: Vec<Ty> = renamed.iter().map(TypeParam::ty).collect();
    let mut method = as_inherited(
        member.declared,
        &member
            .substitution
            .and(&member.declared.type_params, &arguments),
    );
    method
        .type_params
        .iter_mut()
        .zip(renamed)
        .for_each(|(param, renamed)| param.name = renamed.name);
    for (index, param) in method.params.iter_mut().enumerate() {
        param.name = smol_str::format_smolstr!("{}n{index}", inner.fresh("x"));
    }
    inner
        .picker
        .types
        .params
        .extend_from_slice(&method.type_params);
    let can_be_bound = |it: &TypeParam| inner.types().can_be_bound(&it.bound);
    method.type_params.iter().all(can_be_bound).then_some(())?;
    inner.declare_params(&method.params);
    method.body = Some(lambdas::body(&mut inner, choice, &method.result, depth));
    Some(method)
}
