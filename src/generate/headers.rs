//! Class headers and type parameter lists.
//!
//! A header names only earlier classes, or its own class with its own parameters. That rules out
//! cyclic and expansive inheritance.

use super::pick::{Picker, Place};
use crate::choice::{Choice, Chunk, ChunkKind, Input, Key};
use crate::dialect::Dialect;
use crate::ir::{Class, ClassKind, Name, Ty, TypeParam, Variance};
use crate::types::{Substitution, Types};

pub fn classes(input: &Input, dialect: &Dialect) -> Vec<Class> {
    let mut classes = Vec::new();
    for chunk in input.of_kind(ChunkKind::Class) {
        use ClassKind::*;
        let choice = chunk.choice();
        let kind = choice.at("kind").among(&[
            Final, Open, Open, Open, Open, Abstract, Interface, Interface,
        ]);
        classes.push(Class::new(class_name(chunk), kind));
        class_type_params(choice.at("type parameters"), dialect, &mut classes);
        for (index, chance) in [70, 40, 25].into_iter().enumerate() {
            if choice.at(("inherits", index)).percent(chance) {
                inherit(choice.at(("supertype", index)), dialect, &mut classes);
            }
        }
    }
    classes
}

/// Skips the letters that name type parameters, and those whose lower case names members.
fn class_name(chunk: &Chunk) -> Name {
    Name::new_inline(&"ABCDEGHIJKLNOQRS"[usize::from(chunk.label)..][..1])
}

/// The last class is the one being declared.
fn header_picker<'a>(dialect: &'a Dialect, classes: &'a [Class]) -> (Picker<'a>, &'a Class) {
    let (class, earlier) = classes.split_last().expect("a class is being declared");
    let types = Types::new(dialect, classes).with(&class.type_params);
    (
        Picker {
            nameable: earlier,
            ..Picker::new(types)
        },
        class,
    )
}

fn class_type_params(choice: Choice<'_>, dialect: &Dialect, classes: &mut [Class]) {
    use Variance::*;
    let variances: &[Variance] = if dialect.declaration_site_variance {
        &[Invariant, Invariant, Out, Out, In]
    } else {
        &[Invariant]
    };
    let names = &["T", "U", "V"][..choice.among(&[0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3])];
    let (mut picker, class) = header_picker(dialect, classes);
    let own_name = class.name.clone();
    for name in names {
        let variance = choice.at((*name, "variance")).among(variances);
        add_type_param(choice.at(*name), &mut picker, name, variance, Out);
    }
    let mut params = picker.types.params;
    let own = Ty::Class(own_name, params.iter().map(TypeParam::ty).collect());
    // `A<T : A<T>>` puts every parameter in a position of its own variance.
    if let Some(last) = params
        .last_mut()
        .filter(|_| choice.at("bounded by its class").percent(6))
    {
        last.bound = own;
    }
    classes
        .last_mut()
        .expect("a class is being declared")
        .type_params = params;
}

/// Brings a new type parameter into the picker's scope. Its bound stands in `position`.
pub fn add_type_param(
    choice: Choice<'_>,
    picker: &mut Picker<'_>,
    name: &str,
    variance: Variance,
    position: Variance,
) {
    let place = Place {
        position: Some(position),
        depth: 1,
    };
    let bound = if choice.at("bounded").percent(30) {
        // A final bound leaves nothing to vary.
        let is_open = |ty: &Ty| {
            picker
                .types
                .class_of(ty)
                .is_none_or(|class| class.kind != ClassKind::Final)
        };
        picker
            .such_that(choice.at("bound"), &Ty::Top, place, &is_open)
            .unwrap_or(Ty::Top)
    } else {
        Ty::Top
    };
    let param = TypeParam {
        name: name.into(),
        variance,
        bound,
    };
    picker.types.params.push(param.clone());
    if param.bound == Ty::Top && choice.at("f-bounded").percent(14) {
        f_bound(choice.at("f-bound"), picker, &param.ty(), place);
    }
}

/// Bounds the picker's newest parameter, `variable`, by a type that mentions it.
fn f_bound(choice: Choice<'_>, picker: &mut Picker<'_>, variable: &Ty, place: Place) {
    let unbounded = picker.clone();
    let classes = unbounded
        .nameable
        .iter()
        .chain(&unbounded.types.dialect.built_ins);
    let generic =
        classes.filter(|class| !class.type_params.is_empty() && class.kind != ClassKind::Final);
    for class in choice.ranked(generic, |class| (class.name.key(), 1)) {
        let Some(args) = arguments_with(choice.at(&class.name), &unbounded, class, variable, place)
        else {
            continue;
        };
        let bound = Ty::Class(class.name.clone(), args.args(&class.type_params));
        let newest = picker.types.params.len() - 1;
        picker.types.params[newest].bound = bound.clone();
        if picker.suits(&bound, place) && picker.within_bounds(&class.type_params, &args) {
            return;
        }
    }
    *picker = unbounded;
}

/// Arguments for `class` of which one is `knot`. Its bound is not tested, because it may hold
/// only once the result has been declared.
fn arguments_with(
    choice: Choice<'_>,
    picker: &Picker<'_>,
    class: &Class,
    knot: &Ty,
    place: Place,
) -> Option<Substitution> {
    let describe =
        |param: &&TypeParam| (param.name.key(), if param.is_f_bounded() { 20 } else { 1 });
    let mut known = Substitution::default();
    known.bind(
        &choice
            .at("knot")
            .ranked(&class.type_params, describe)
            .next()?
            .name,
        knot.clone(),
    );
    picker.fill(choice, &class.type_params, known, place)
}

/// Gives the last class one more supertype, if any fits.
fn inherit(choice: Choice<'_>, dialect: &Dialect, classes: &mut [Class]) {
    let last = classes.len() - 1;
    let may_extend =
        classes[last].kind != ClassKind::Interface && classes[last].supertypes.is_empty();
    let parents = (0..last).filter(|&index| {
        let Class { kind, name, .. } = &classes[index];
        let listed = classes[last]
            .supertypes
            .iter()
            .any(|parent| parent.class_name() == Some(name));
        !listed && (*kind == ClassKind::Interface || (may_extend && *kind != ClassKind::Final))
    });
    let parents: Vec<usize> = choice
        .ranked(parents, |&index| (classes[index].name.key(), 1))
        .collect();
    for parent in parents {
        let Some(supertype) = supertype(choice.at(&classes[parent].name), dialect, classes, parent)
        else {
            continue;
        };
        classes[last].supertypes.push(supertype.clone());
        let (picker, class) = header_picker(dialect, classes);
        let params = &classes[parent].type_params;
        let ancestry = picker.types.ancestry(&class.own_type());
        let is_consistent = |one: &Ty| {
            ancestry
                .iter()
                .all(|other| other == one || other.class_name() != one.class_name())
        };
        if picker.within_bounds(params, &Substitution::of(params, supertype.args()))
            && picker.suits(&supertype, Place::at(Variance::Out))
            && ancestry.iter().all(is_consistent)
        {
            return;
        }
        classes[last].supertypes.pop();
    }
}

fn supertype(
    choice: Choice<'_>,
    dialect: &Dialect,
    classes: &[Class],
    parent: usize,
) -> Option<Ty> {
    let (mut picker, class) = header_picker(dialect, classes);
    let (parent, own, place) = (&classes[parent], class.own_type(), Place::at(Variance::Out));
    if let Some(inherited) = picker.types.view_as(&own, &parent.name) {
        return Some(inherited.into_owned());
    }
    let f_bounded = parent.type_params.iter().any(TypeParam::is_f_bounded);
    let args = if f_bounded && choice.at("ties the knot").percent(70) {
        arguments_with(choice, &picker, parent, &own, place)?
    } else {
        picker.favoured.push(own);
        picker.fill(choice, &parent.type_params, Substitution::default(), place)?
    };
    Some(Ty::Class(
        parent.name.clone(),
        args.args(&parent.type_params),
    ))
}
