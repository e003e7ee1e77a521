//! Overrides: those that a class needs, and some that it does not.

use super::bodies::{Home, Plan};
use super::pick::{Picker, Place};
use crate::choice::{Choice, ChunkKind, Input};
use crate::dialect::Dialect;
use crate::ir::{Block, Class, ClassKind, Function, Name, Param, Ty, TypeParam, Variance};
use crate::types::{Member, Types};

/// For each method, the class that last narrowed its result, or else the one that declared it.
///
/// Only a descendant of that class may narrow it again. The results then form a chain, and a
/// class that inherits several can always implement them all.
type Narrowest = Vec<(Name, Name)>;

pub fn declare<'a>(
    input: &'a Input,
    dialect: &Dialect,
    classes: &mut [Class],
    plan: &mut Plan<'a>,
) {
    let mut narrowest = Narrowest::new();
    for (index, chunk) in input.of_kind(ChunkKind::Class).enumerate() {
        for method in &mut narrowest {
            let choice = chunk.choice().at(("override", &method.0));
            let types = Types::new(dialect, classes).with(&classes[index].type_params);
            if let Some(function) = overriding(choice, &types, &classes[index], method) {
                if function.body.is_some() {
                    plan.add_body(
                        Home::Method(index, classes[index].methods.len()),
                        Some(choice.at("result value")),
                    );
                }
                classes[index].methods.push(function);
            }
        }
        let class = &classes[index];
        for method in &class.methods {
            if narrowest.iter().all(|(name, _)| *name != method.name) {
                narrowest.push((method.name.clone(), class.name.clone()));
            }
        }
    }
}

fn overriding(
    choice: Choice<'_>,
    types: &Types<'_>,
    class: &Class,
    (name, narrowest): &mut (Name, Name),
) -> Option<Function> {
    let inherited: Vec<Function> = types
        .visible_methods(&class.own_type(), name)
        .iter()
        .map(as_inherited)
        .collect();
    let types = types.with(&inherited.first()?.type_params);
    let serves_all = |method: &&Function| {
        inherited
            .iter()
            .all(|other| types.is_subtype(&method.result, &other.result))
    };
    let implementation = inherited.iter().find(|method| method.body.is_some());
    let needed = match implementation {
        Some(method) => !serves_all(&method),
        None => {
            class.kind.is_concrete()
                || inherited
                    .iter()
                    .any(|method| method.result != inherited[0].result)
        }
    };
    if !needed && !choice.at("overrides").percent(30) {
        return None;
    }
    let mut method = inherited
        .iter()
        .find(serves_all)
        .expect("the results form a chain")
        .clone();
    if method.result != Ty::Unit
        && types.inherits(class, narrowest)
        && choice.at("narrows").percent(50)
    {
        let narrower = Picker::new(types).subtype(
            choice.at("result"),
            &method.result,
            Place::at(Variance::Out),
        );
        if let Some(narrower) = narrower.filter(|narrower| *narrower != method.result) {
            method.result = narrower;
            *narrowest = class.name.clone();
        }
    }
    let concrete = match class.kind {
        ClassKind::Interface => false,
        ClassKind::Abstract => implementation.is_some() || choice.at("concrete").percent(60),
        ClassKind::Final | ClassKind::Open => true,
    };
    method.body = concrete.then(Block::default);
    Some(method)
}

fn as_inherited(member: &Member<'_, Function>) -> Function {
    let (method, apply) = (member.declared, |ty| member.substitution.apply(ty));
    Function {
        name: method.name.clone(),
        type_params: method
            .type_params
            .iter()
            .map(|param| TypeParam {
                bound: apply(&param.bound),
                ..param.clone()
            })
            .collect(),
        params: method
            .params
            .iter()
            .map(|param| Param {
                name: param.name.clone(),
                ty: apply(&param.ty),
            })
            .collect(),
        result: apply(&method.result),
        body: method.body.clone(),
    }
}
