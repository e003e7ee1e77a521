//! Types that differ from a given one in a single place.

use crate::choice::Choice;
use crate::dialect::Feature;
use crate::ir::{Program, Tree, Ty, Variance};
use crate::types::Types;

/// Every type that the program mentions, and a few that any program can.
pub fn pool(program: &Program) -> Vec<Ty> {
    let mut pool = vec![
        Ty::Top,
        Ty::STRING,
        Ty::INT,
        Ty::built_in("Number"),
        Ty::built_in("CharSequence"),
    ];
    pool.extend(
        program
            .classes
            .iter()
            .map(|class| class.own_type())
            .filter(|ty| ty.depth() == 0),
    );
    program.nested_types().for_each(|ty| {
        if matches!(ty, Ty::Class(..) | Ty::Var(_)) && ty.depth() < 3 && !pool.contains(ty) {
            pool.push(ty.clone());
        }
    });
    pool
}

/// The near misses of `ty`, with the nearest and deepest likely to come first. Some are ill formed.
pub fn near_misses(
    ty: &Ty,
    types: &Types<'_>,
    pool: &[Ty],
    choice: Choice<'_>,
) -> impl Iterator<Item = Ty> + use<> {
    let mut misses = weighted_misses(ty, false, types, pool);
    misses.retain(|(miss, _)| miss != ty);
    let ranked: Vec<_> = choice
        .ranked(misses, |(miss, weight)| {
            (crate::choice::Key::key(miss), *weight)
        })
        .take(MOST_MISSES)
        .collect();
    ranked.into_iter().map(|(miss, _)| miss)
}

const MOST_MISSES: usize = 24;
const RELATED: u32 = 12;
const UNRELATED: u32 = 1;

fn weighted_misses(ty: &Ty, is_argument: bool, types: &Types<'_>, pool: &[Ty]) -> Vec<(Ty, u32)> {
    let wildcard = |variance, bound: &Ty| Ty::Wildcard(variance, Box::new(bound.clone()));
    let mut related: Vec<Ty> = match ty {
        Ty::Unit | Ty::Constructor(_) => return Vec::new(),
        Ty::Wildcard(variance, bound) => vec![
            (**bound).clone(),
            wildcard(variance.through(Variance::In), bound),
            Ty::star(),
        ],
        Ty::Nullable(inner) => vec![(**inner).clone()],
        Ty::Union(parts) | Ty::Intersection(parts) => parts.clone(),
        Ty::Var(name) => types
            .param(name)
            .map(|param| param.bound.clone())
            .into_iter()
            .collect(),
        _ => types.ancestry(ty),
    };
    let mut misses = Vec::new();
    if !matches!(ty, Ty::Wildcard(..) | Ty::Primitive(_)) {
        if is_argument {
            related.extend([wildcard(Variance::Out, ty), wildcard(Variance::In, ty)]);
        }
        if types.dialect.has(Feature::NullableTypes) {
            related.push(ty.clone().or_null());
        }
        let weight = |other: &Ty| match other {
            Ty::Var(_) => RELATED / 2,
            _ if *ty != Ty::Top && types.is_subtype(other, ty) => RELATED,
            _ if *other == Ty::Top => RELATED / 3,
            _ => UNRELATED,
        };
        misses.extend(pool.iter().map(|other| (other.clone(), weight(other))));
    }
    if ty.args().len() > 1 {
        let mut swapped = ty.clone();
        swapped.parts_mut().swap(0, 1);
        related.push(swapped);
    }
    misses.extend(related.into_iter().map(|miss| (miss, RELATED)));
    for (index, part) in ty
        .parts()
        .iter()
        .enumerate()
        .filter(|_| !matches!(ty, Ty::Primitive(_)))
    {
        for (miss, weight) in weighted_misses(part, matches!(ty, Ty::Class(..)), types, pool) {
            let mut changed = ty.clone();
            changed.parts_mut()[index] = miss;
            misses.push((changed, weight + weight / 2));
        }
    }
    misses
}
