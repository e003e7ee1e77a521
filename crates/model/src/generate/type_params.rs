//! Type parameters and their bounds.

use super::pick::{Picker, Place};
use crate::choice::{Choice, Key};
use crate::dialect::Feature;
use crate::ir::{Class, ClassKind, Ty, TypeParam, Variance};
use crate::types::Substitution;

/// Brings a new type parameter into the picker's scope. Its bound stands in `position`.
pub fn add(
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
    let mut param = TypeParam {
        variance,
        ..TypeParam::named(name)
    };
    if picker.uses(choice, Feature::HigherKinds, 35) {
        return picker.types.params.push(TypeParam {
            higher: true,
            ..param.invariant()
        });
    }
    // Only a function's bounds are in contravariant positions.
    if position == Variance::In && picker.uses(choice, Feature::LowerBounds, 40) {
        param.lower = picker
            .subtype(
                choice.at("lower"),
                &Ty::Top,
                Place {
                    position: Some(Variance::Out),
                    ..place
                },
            )
            .filter(|ty| *ty != Ty::Top);
        return picker.types.params.push(param);
    }
    let several = picker
        .uses(choice, Feature::MultipleBounds, 50)
        .then(|| picker.intersection(choice.at("bounds"), place));
    let single = || {
        // A final bound leaves nothing to vary.
        let is_open = |ty: &Ty| match ty {
            Ty::Top => true,
            // An override would have a subclass's type argument as its bound.
            Ty::Var(_) => {
                let mut parents = picker
                    .types
                    .program
                    .classes
                    .iter()
                    .flat_map(|class| &class.supertypes);
                parents.all(|parent| {
                    parent
                        .args()
                        .iter()
                        .all(|arg| picker.types.can_be_bound(arg))
                })
            }
            _ => picker
                .types
                .class_of(ty.without_null())
                .is_some_and(|class| class.kind != ClassKind::Final),
        };
        choice
            .at("bounded")
            .percent(30)
            .then(|| picker.such_that(choice.at("bound"), &Ty::Top, place, &is_open))?
    };
    param.bound = several.flatten().or_else(single).unwrap_or(Ty::Top);
    let is_f_bounded = param.bound == Ty::Top && choice.at("f-bounded").percent(14);
    picker.types.params.push(param);
    if is_f_bounded {
        let newest = picker.types.params.len() - 1;
        bound_by_variable(choice.at("f-bound"), picker, &[(newest, newest)], place);
    }
}

/// Makes the last two parameters bound each other, if nothing depends on their bounds yet.
pub fn entangle(choice: Choice<'_>, picker: &mut Picker<'_>, position: Variance) {
    let count = picker.types.params.len();
    if picker.types.params[count - 2..]
        .iter()
        .all(|param| *param == TypeParam::named(param.name.clone()))
    {
        let place = Place {
            position: Some(position),
            depth: 1,
        };
        bound_by_variable(
            choice,
            picker,
            &[(count - 2, count - 1), (count - 1, count - 2)],
            place,
        );
    }
}

/// For each pair of indices, bounds the first parameter by a type that mentions the second.
fn bound_by_variable(
    choice: Choice<'_>,
    picker: &mut Picker<'_>,
    pairs: &[(usize, usize)],
    place: Place,
) {
    let unbounded = picker.clone();
    let classes = unbounded
        .nameable
        .iter()
        .chain(unbounded.types.class(&"Comparable".into()));
    let generic =
        classes.filter(|class| !class.type_params.is_empty() && class.kind != ClassKind::Final);
    for class in choice.ranked(generic, |class| (class.name.key(), 1)) {
        let arguments = pairs.iter().map(|&(_, knot)| {
            arguments_with(
                choice.at(&class.name),
                &unbounded,
                class,
                &unbounded.types.params[knot].ty(),
                place,
            )
        });
        let Some(arguments) = arguments.collect::<Option<Vec<_>>>() else {
            continue;
        };
        for (&(bounded, _), args) in pairs.iter().zip(&arguments) {
            picker.types.params[bounded].bound =
                Ty::Class(class.name.clone(), args.args(&class.type_params));
        }
        let suits = pairs
            .iter()
            .all(|&(bounded, _)| picker.suits(&picker.types.params[bounded].bound, place));
        if suits
            && arguments
                .iter()
                .all(|args| picker.types.all_fit(&class.type_params, args))
        {
            return;
        }
    }
    *picker = unbounded;
}

/// Arguments for `class` of which one is `knot`. Its bound is not tested, because it may hold
/// only once the result has been declared.
pub fn arguments_with(
    choice: Choice<'_>,
    picker: &Picker<'_>,
    class: &Class,
    knot: &Ty,
    place: Place,
) -> Option<Substitution> {
    let describe =
        |param: &&TypeParam| (param.name.key(), if param.is_f_bounded() { 20 } else { 1 });
    let plain = class.type_params.iter().filter(|param| !param.higher);
    let mut known = Substitution::default();
    known.bind(
        &choice.at("knot").ranked(plain, describe).next()?.name,
        knot.clone(),
    );
    picker.fill(choice, &class.type_params, known, place)
}
