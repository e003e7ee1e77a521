//! Overrides: those that a class needs, and some that it does not.

use super::bodies::Plan;
use super::pick::{Picker, Place};
use super::setting::Setting;
use super::signatures::Declarer;
use crate::choice::{Choice, ChunkKind, Input};
use crate::dialect::Feature;
use crate::ir::{Class, ClassKind, Function, Name, Program, Storage, Ty, Variance, Visibility};
use crate::types::Types;
use crate::types::as_inherited;

/// For each method, the class that last narrowed its result, or else the one that declared it.
///
/// Only a descendant of that class may narrow it again. The results then form a chain, and a
/// class that inherits several can always implement them all.
type Narrowest = Vec<(Name, Name)>;

pub fn declare<'a>(
    input: &'a Input,
    setting: Setting<'_>,
    program: &mut Program,
    plan: &mut Plan<'a>,
) {
    let mut declarer = Declarer {
        setting,
        program,
        plan,
    };
    let mut narrowest = Narrowest::new();
    for (index, chunk) in input.of_kind(ChunkKind::Class).enumerate() {
        for method in &mut narrowest {
            let choice = chunk.choice().at(("override", &method.0));
            if let Some((function, has_body)) = overriding(
                choice,
                declarer.picker(Some(index)),
                &declarer.program.classes[index],
                method,
            ) {
                declarer.add_method(index, function, has_body.then(|| choice.at("result value")));
            }
        }
        let class = &declarer.program.classes[index];
        for method in class
            .methods
            .iter()
            .filter(|method| method.visibility != Visibility::Private)
        {
            if narrowest.iter().all(|(name, _)| *name != method.name) {
                narrowest.push((method.name.clone(), class.name.clone()));
            }
        }
        if setting.features.has(Feature::SamConversion) {
            let functional = Types::new(setting.dialect, declarer.program)
                .single_abstract_method(class)
                .cloned();
            declarer.program.classes[index].functional = functional;
        }
    }
}

/// Also says whether it has a body.
fn overriding(
    choice: Choice<'_>,
    mut picker: Picker<'_>,
    class: &Class,
    (name, narrowest): &mut (Name, Name),
) -> Option<(Function, bool)> {
    let visible = picker.types.visible_methods(&class.own_type(), name);
    let inherited: Vec<Function> = visible
        .iter()
        .map(|member| as_inherited(member.declared, &member.substitution))
        .collect();
    picker
        .types
        .params
        .extend_from_slice(&inherited.first()?.type_params);
    let types = &picker.types;
    let serves_all = |method: &&Function| {
        inherited
            .iter()
            .all(|other| types.is_subtype(&method.result, &other.result))
    };
    let implementation = inherited.iter().find(|method| method.body.is_some());
    let has_default = visible
        .iter()
        .any(|member| member.owner.kind == ClassKind::Interface && member.declared.body.is_some());
    let delegates = class
        .fields
        .iter()
        .any(|field| field.storage == Storage::Delegate);
    let needed = match implementation {
        Some(method) => {
            !serves_all(&method)
                || types.brings_back(class, name)
                || (inherited.len() > 1 && (has_default || inherited[0].body.is_none()))
        }
        None => {
            (class.kind.is_concrete() && !delegates)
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
        let narrower = picker.subtype(
            choice.at("result"),
            &method.result,
            Place::at(Variance::Out),
        );
        if let Some(narrower) = narrower.filter(|narrower| *narrower != method.result) {
            method.result = narrower;
            *narrowest = class.name.clone();
        }
    }
    let has_body = match class.kind {
        _ if implementation.is_some() => true,
        ClassKind::Interface => picker.uses(choice, Feature::DefaultMethods, 50),
        ClassKind::Abstract => choice.at("concrete").percent(60),
        ClassKind::Final | ClassKind::Open => true,
    };
    Some((method, has_body))
}
