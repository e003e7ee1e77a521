//! Class headers.
//!
//! A header names only earlier classes, or its own class with its own parameters. That rules out
//! cyclic and expansive inheritance.

use super::pick::{Picker, Place};
use super::setting::Setting;
use super::type_params;
use crate::choice::{Choice, Chunk, ChunkKind, Input, Key};
use crate::dialect::Feature;
use crate::ir::{Class, ClassKind, Field, Modifiers, Name, Program, Ty, TypeParam, Variance};
use crate::types::{Substitution, Types};

/// Each modifier with its feature, its weight, and the kinds that it can have.
const MODIFIERS: [(Modifiers, Feature, u32, &[ClassKind]); 7] = {
    use ClassKind::*;
    [
        (Modifiers::RECORD, Feature::Records, 4, &[Final]),
        (Modifiers::SINGLETON, Feature::Singletons, 3, &[Final]),
        (Modifiers::ENUM, Feature::Enums, 3, &[Final]),
        (Modifiers::INNER, Feature::InnerClasses, 5, &[Final]),
        (
            Modifiers::SEALED,
            Feature::Sealed,
            5,
            &[Interface, Interface, Interface, Abstract],
        ),
        (Modifiers::TRAIT, Feature::Traits, 4, &[Interface]),
        (
            Modifiers::TYPE_MEMBERS,
            Feature::TypeMembers,
            4,
            &[Interface],
        ),
    ]
};

pub fn declare(input: &Input, setting: Setting<'_>, program: &mut Program) {
    for chunk in input.of_kind(ChunkKind::Class) {
        let choice = chunk.choice();
        program.classes.push(outline(chunk, setting, program));
        class_type_params(choice.at("type parameters"), setting, program);
        for (index, chance) in [70, 40, 25].into_iter().enumerate() {
            if choice.at(("inherits", index)).percent(chance) {
                inherit(choice.at(("supertype", index)), setting, program);
            }
        }
    }
    for index in 0..program.classes.len() {
        let class = &program.classes[index];
        if class.is(Modifiers::SEALED)
            && Types::new(setting.dialect, program)
                .direct_subclasses(class)
                .next()
                .is_none()
        {
            program.classes[index].modifiers -= Modifiers::SEALED;
        }
    }
}

/// A class's name, kind, modifier and place.
fn outline(chunk: &Chunk, setting: Setting<'_>, program: &Program) -> Class {
    use ClassKind::*;
    let (choice, picker, earlier) = (
        chunk.choice(),
        Picker::new(setting, program),
        &program.classes,
    );
    let mut kinds: &[ClassKind] = &[
        Final, Open, Open, Open, Open, Abstract, Interface, Interface,
    ];
    if picker.uses(choice, Feature::SamConversion, 25) {
        kinds = &[Interface];
    }
    let mut class = Class::new(class_name(chunk), choice.at("kind").among(kinds));
    // Java's classes come first, since they can name no others.
    if earlier.iter().all(|it| it.is(Modifiers::JAVA))
        && picker.uses(
            choice,
            Feature::JavaFiles,
            if earlier.is_empty() { 100 } else { 50 },
        )
    {
        let (modifiers, kind) = match picker.uses(choice, Feature::JavaEnums, 50) {
            true => (Modifiers::JAVA | Modifiers::ENUM, Final),
            false => (Modifiers::JAVA, class.kind),
        };
        return Class {
            modifiers,
            kind,
            ..class
        };
    }
    let host = |needs_instances: bool| {
        let hosts = earlier
            .iter()
            .filter(|it| it.can_host() && !(needs_instances && it.kind == Interface));
        choice
            .at("outer")
            .ranked(hosts, |it| (it.name.key(), 1))
            .next()
    };
    let possible = MODIFIERS.iter().filter(|(modifier, feature, ..)| {
        picker.has(*feature) && (*modifier != Modifiers::INNER || host(true).is_some())
    });
    // Sealed types want to come early, and their cases after them.
    let weight = |modifier, weight: u32| {
        if modifier == Modifiers::SEALED && earlier.is_empty() {
            3 * weight
        } else {
            weight
        }
    };
    let options = possible
        .map(|row| (Some(row), weight(row.0, row.2)))
        .chain([(None, 9)]);
    let chosen = choice
        .at("flavor")
        .ranked(options, |(row, weight)| {
            (row.map_or("plain", |row| row.1.name()), *weight)
        })
        .next();
    if let Some((Some((modifier, _, _, kinds)), _)) = chosen {
        (class.modifiers, class.kind) = (*modifier, choice.at("kind").among(kinds));
    }
    if let Some(outer) = host(true).filter(|_| class.is(Modifiers::INNER)) {
        class.outer = Some(outer.name.clone());
        class.type_params.clone_from(&outer.type_params);
        class.fields.push(Field {
            name: smol_str::format_smolstr!("outer{}", class.name),
            ty: outer.own_type(),
            ..Field::default()
        });
    } else if class.can_nest() && picker.uses(choice, Feature::NestedClasses, 50) {
        class.outer = host(false).map(|outer| outer.name.clone());
    }
    class
}

/// Skips the letters that name type parameters, and those whose lower case names members.
fn class_name(chunk: &Chunk) -> Name {
    Name::new_inline(&"ABCDEGHIJKLNOQRS"[usize::from(chunk.label)..][..1])
}

/// The last class is the one being declared.
fn header_picker<'a>(setting: Setting<'a>, program: &'a Program) -> (Picker<'a>, &'a Class) {
    let (class, earlier) = program
        .classes
        .split_last()
        .expect("a class is being declared");
    (
        Picker {
            nameable: earlier,
            ..Picker::inside(setting, program, class)
        },
        class,
    )
}

fn class_type_params(choice: Choice<'_>, setting: Setting<'_>, program: &mut Program) {
    use Variance::*;
    let (mut picker, class) = header_picker(setting, program);
    let is_variant = setting.dialect.declaration_site_variance && !picker.is_in_java;
    let variances: &[Variance] = if is_variant {
        &[Invariant, Invariant, Out, Out, In]
    } else {
        &[Invariant]
    };
    let count = choice.among(&[0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3]);
    let names = match () {
        () if class.is(Modifiers::SINGLETON | Modifiers::ENUM) => return,
        () if class.is(Modifiers::INNER) => &["P"][..count.min(1)],
        () => &["T", "U", "V"][..count],
    };
    if class.is(Modifiers::TYPE_MEMBERS) {
        picker.types.params = ["T", "U"][..count.clamp(1, 2)]
            .iter()
            .map(|name| TypeParam::named(*name))
            .collect();
    } else {
        for name in names {
            let variance = choice.at((*name, "variance")).among(variances);
            type_params::add(choice.at(*name), &mut picker, name, variance, Out);
        }
        if names.len() > 1 && picker.uses(choice, Feature::MutualBounds, 60) {
            type_params::entangle(choice.at("mutual"), &mut picker, Out);
        }
    }
    let mut params = picker.types.params;
    let own = Ty::Class(
        class.name.clone(),
        params.iter().map(TypeParam::ty).collect(),
    );
    let may_bound = !names.is_empty()
        && class.is_at_most(Modifiers::SEALED | Modifiers::JAVA | Modifiers::TRAIT);
    // `A<T : A<T>>` puts every parameter in a position of its own variance.
    if let Some((last, others)) = params.split_last_mut()
        && may_bound
        && !last.higher
        && others.iter().all(|other| !other.bound.mentions(&last.name))
        && choice.at("bounded by its class").percent(6)
    {
        last.bound = own;
    }
    program
        .classes
        .last_mut()
        .expect("a class is being declared")
        .type_params = params;
}

fn may_inherit(class: &Class, parent: &Class) -> bool {
    let is_leaf = class.is(Modifiers::RECORD | Modifiers::ENUM | Modifiers::SINGLETON);
    let is_listed = class
        .supertypes
        .iter()
        .any(|ty| ty.class_name() == Some(&parent.name));
    let suits = match parent.kind {
        ClassKind::Final => false,
        ClassKind::Interface => {
            !parent.is(Modifiers::TRAIT)
                || class.kind != ClassKind::Interface
                || class.is(Modifiers::TRAIT)
        }
        _ => class.kind != ClassKind::Interface && class.supertypes.is_empty() && !is_leaf,
    };
    suits && !is_listed && !class.is(Modifiers::TYPE_MEMBERS)
}

/// Gives the last class one more supertype, if any fits.
fn inherit(choice: Choice<'_>, setting: Setting<'_>, program: &mut Program) {
    let (classes, last) = (&program.classes, program.classes.len() - 1);
    let parents = (0..last).filter(|&index| may_inherit(&classes[last], &classes[index]));
    let describe = |&index: &usize| {
        (
            classes[index].name.key(),
            if classes[index].is(Modifiers::SEALED) {
                4
            } else {
                1
            },
        )
    };
    let parents: Vec<usize> = choice.ranked(parents, describe).collect();
    for parent in parents {
        let Some(supertype) = supertype(
            choice.at(&program.classes[parent].name),
            setting,
            program,
            parent,
        ) else {
            continue;
        };
        program.classes[last].supertypes.push(supertype.clone());
        let (picker, class) = header_picker(setting, program);
        let params = &program.classes[parent].type_params;
        let ancestry = picker.types.ancestry(&class.own_type());
        let is_consistent = |one: &Ty| {
            ancestry
                .iter()
                .all(|other| other == one || other.class_name() != one.class_name())
        };
        let own = class.own_type();
        if picker
            .types
            .all_fit(params, &Substitution::of(params, supertype.args()))
            && picker.suits(&supertype, Place::at(Variance::Out))
            && !supertype.any(&|ty| ty.class_name() == Some(&class.name) && *ty != own)
            && ancestry.iter().all(is_consistent)
            && !picker.types.inherits_type_members_twice(class)
        {
            return;
        }
        program.classes[last].supertypes.pop();
    }
}

fn supertype(
    choice: Choice<'_>,
    setting: Setting<'_>,
    program: &Program,
    parent: usize,
) -> Option<Ty> {
    let (mut picker, class) = header_picker(setting, program);
    let (parent, own, place) = (
        &program.classes[parent],
        class.own_type(),
        Place::at(Variance::Out),
    );
    if let Some(inherited) = picker.types.view_as(&own, &parent.name) {
        return Some(inherited.into_owned());
    }
    let f_bounded =
        !class.is(Modifiers::SINGLETON) && parent.type_params.iter().any(TypeParam::is_f_bounded);
    let args = if f_bounded && choice.at("ties the knot").percent(70) {
        type_params::arguments_with(choice, &picker, parent, &own, place)?
    } else {
        picker
            .favoured
            .extend((!class.is(Modifiers::SINGLETON)).then_some(own));
        picker.fill(choice, &parent.type_params, Substitution::default(), place)?
    };
    Some(Ty::Class(
        parent.name.clone(),
        args.args(&parent.type_params),
    ))
}
