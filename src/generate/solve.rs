//! Finds type arguments that make a declared type fit a wanted one.

use super::pick::{Picker, Place};
use crate::choice::Choice;
use crate::ir::{Ty, TypeParam, Variance};
use crate::types::Substitution;

impl Picker<'_> {
    /// Extends `known` with arguments for `params`, so that `declared` is a subtype of `wanted`.
    pub fn solve(
        &self,
        choice: Choice<'_>,
        params: &[TypeParam],
        mut known: Substitution,
        declared: &Ty,
        wanted: &Ty,
        place: Place,
    ) -> Option<Substitution> {
        match (declared, wanted) {
            (_, Ty::Top) => {}
            (Ty::Var(name), _) if known.get(name).is_none() => known.bind(name, wanted.clone()),
            (Ty::Var(_), _) => {}
            (_, _) => {
                let view = self.types.view_as(declared, wanted.class_name()?)?;
                let varies = !params.is_empty() && choice.at("vary").percent(50);
                if varies {
                    unify(
                        &view,
                        &self.vary(choice.at("variance"), wanted, Variance::Out, place),
                        &mut known,
                    );
                } else {
                    unify(&view, wanted, &mut known);
                }
            }
        }
        let solution = self.fill(choice, params, known, place)?;
        let fits = *wanted == Ty::Top || self.types.is_subtype(&solution.apply(declared), wanted);
        (fits && self.within_bounds(params, &solution)).then_some(solution)
    }

    /// Picks an argument within bounds for each parameter that has none yet. Fails where an
    /// F-bound has no instance.
    pub fn fill(
        &self,
        choice: Choice<'_>,
        params: &[TypeParam],
        mut known: Substitution,
        place: Place,
    ) -> Option<Substitution> {
        for param in params {
            if known.get(&param.name).is_some() {
                continue;
            }
            let (choice, place) = (choice.at(&param.name), place.argument(param.variance));
            let arg = if param.is_f_bounded() {
                self.such_that(choice, &Ty::Top, place, &|candidate| {
                    let with_candidate = known
                        .clone()
                        .and(std::slice::from_ref(param), std::slice::from_ref(candidate));
                    self.types
                        .is_subtype(candidate, &with_candidate.apply(&param.bound))
                })
            } else {
                self.subtype(choice, &known.apply(&param.bound), place)
            };
            known.bind(&param.name, arg?);
        }
        Some(known)
    }

    pub fn within_bounds(&self, params: &[TypeParam], args: &Substitution) -> bool {
        let mut bounded = params.iter().filter(|param| param.bound != Ty::Top);
        bounded.all(|param| {
            self.types
                .is_subtype(&args.apply(&param.ty()), &args.apply(&param.bound))
        })
    }
}

/// Binds the free variables of `declared` to their counterparts. The caller tests the result.
fn unify(declared: &Ty, wanted: &Ty, known: &mut Substitution) {
    match declared {
        Ty::Var(name) if known.get(name).is_none() => known.bind(name, wanted.clone()),
        Ty::Class(name, args) if wanted.class_name() == Some(name) => {
            args.iter()
                .zip(wanted.args())
                .for_each(|(declared, wanted)| unify(declared, wanted, known));
        }
        _ => {}
    }
}
