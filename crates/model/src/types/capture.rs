//! Wildcard capture, by approximation.
//!
//! A receiver with wildcards binds its class's parameters to types that have no name. We never
//! hold such a type: what is read is widened, and what is written narrowed, until none is left.

use super::{Substitution, Types};
use crate::ir::{Ty, TypeParam, Variance};

/// How a type argument may vary, by its wildcard or else by its parameter, and its bound.
pub fn projection<'t>(param: &TypeParam, arg: &'t Ty) -> (Variance, &'t Ty) {
    match arg {
        Ty::Wildcard(variance, bound) => (*variance, bound),
        _ => (param.variance, arg),
    }
}

pub fn upper_bound(arg: &Ty) -> &Ty {
    match arg {
        Ty::Wildcard(Variance::In, _) => &Ty::Top,
        Ty::Wildcard(_, bound) => bound,
        _ => arg,
    }
}

pub fn lower_bound(arg: &Ty) -> Option<&Ty> {
    match arg {
        Ty::Wildcard(Variance::In, bound) => Some(bound),
        Ty::Wildcard(..) => None,
        _ => Some(arg),
    }
}

impl Types<'_> {
    /// A type of every value that is read from a declaration of type `declared`.
    pub fn read(&self, declared: &Ty, with: &Substitution) -> Ty {
        self.approximate(declared, with, Variance::Out)
            .unwrap_or(Ty::Top)
    }

    /// A type whose values may all be passed for `declared`, if there is one.
    pub fn write(&self, declared: &Ty, with: &Substitution) -> Option<Ty> {
        self.approximate(declared, with, Variance::In)
    }

    fn approximate(&self, ty: &Ty, with: &Substitution, direction: Variance) -> Option<Ty> {
        if !with.captures_in(ty) {
            return Some(with.apply(ty));
        }
        let widens = direction == Variance::Out;
        match ty {
            Ty::Var(name) if widens => Some(upper_bound(with.get(name)?).clone()),
            Ty::Var(name) => lower_bound(with.get(name)?).cloned(),
            Ty::Nullable(inner) => self.approximate(inner, with, direction).map(Ty::or_null),
            Ty::Class(_, args) if ty.is_array() && self.dialect.covariant_arrays => self
                .approximate(args.first()?, with, direction)
                .map(Ty::array),
            Ty::Class(name, args) => {
                let args = self.class(name)?.type_params.iter().zip(args);
                let args = args.map(|(param, arg)| {
                    let moved = self.approximate_argument(param, arg, with, direction);
                    moved.or_else(|| {
                        Some(Ty::star())
                            .filter(|star| widens && self.takes_wildcard(ty, param, star))
                    })
                });
                args.collect::<Option<_>>()
                    .map(|args| Ty::Class(name.clone(), args))
                    .or_else(|| widens.then_some(Ty::Top))
            }
            _ => widens.then_some(Ty::Top),
        }
    }

    fn approximate_argument(
        &self,
        param: &TypeParam,
        arg: &Ty,
        with: &Substitution,
        direction: Variance,
    ) -> Option<Ty> {
        if !with.captures_in(arg) {
            return Some(with.apply(arg));
        }
        let (variance, bound) = projection(param, arg);
        match (variance, bound) {
            (Variance::Invariant, _) if direction == Variance::In => None,
            (Variance::Invariant, Ty::Var(name)) => with.get(name).cloned(),
            (Variance::Invariant, _) => Some(Ty::Wildcard(
                Variance::Out,
                Box::new(self.read(bound, with)),
            )),
            _ => {
                let moved = self.approximate(bound, with, direction.through(variance))?;
                Some(if arg.is_wildcard() {
                    Ty::Wildcard(variance, Box::new(moved))
                } else {
                    moved
                })
            }
        }
    }
}
