//! Nominal subtyping with declaration-site variance.

use std::borrow::Cow;

use super::{Substitution, Types};
use crate::ir::{Class, Name, Ty, Variance};

/// Contravariance can make a subtype test recur for ever, and compilers differ on those.
const DEEPEST_TEST: usize = 16;

/// Ordered so that the least of several answers is their conjunction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    No,
    Unknown,
    Yes,
}

impl Types<'_> {
    pub fn is_subtype(&self, sub: &Ty, sup: &Ty) -> bool {
        self.subtype(sub, sup) == Answer::Yes
    }

    pub fn subtype(&self, sub: &Ty, sup: &Ty) -> Answer {
        self.subtype_within(sub, sup, DEEPEST_TEST)
    }

    fn subtype_within(&self, sub: &Ty, sup: &Ty, depth: usize) -> Answer {
        let Some(depth) = depth.checked_sub(1) else {
            return Answer::Unknown;
        };
        match (sub, sup) {
            _ if sub == sup => Answer::Yes,
            (Ty::Unit, _) => Answer::No,
            (_, Ty::Top) => Answer::Yes,
            (Ty::Var(name), _) => match self.param(name) {
                Some(param) => self.subtype_within(&param.bound, sup, depth),
                None => Answer::No,
            },
            (Ty::Class(..), Ty::Class(name, wanted)) => {
                let (Some(view), Some(class)) = (self.view_as(sub, name), self.class(name)) else {
                    return Answer::No;
                };
                let args = class.type_params.iter().zip(view.args().iter().zip(wanted));
                let answers = args.map(|(param, (have, want))| match param.variance {
                    _ if have == want => Answer::Yes,
                    Variance::Invariant => Answer::No,
                    Variance::Out => self.subtype_within(have, want, depth),
                    Variance::In => self.subtype_within(want, have, depth),
                });
                answers.min().unwrap_or(Answer::Yes)
            }
            _ => Answer::No,
        }
    }

    /// Whether `class` is `ancestor` or descends from it.
    pub fn inherits(&self, class: &Class, ancestor: &Name) -> bool {
        let mut parents = class
            .supertypes
            .iter()
            .filter_map(|parent| self.class_of(parent));
        class.name == *ancestor || parents.any(|parent| self.inherits(parent, ancestor))
    }

    /// The supertype of the class type `ty` that is an instance of `ancestor`.
    pub fn view_as<'t>(&self, ty: &'t Ty, ancestor: &Name) -> Option<Cow<'t, Ty>> {
        if ty.class_name()? == ancestor {
            return Some(Cow::Borrowed(ty));
        }
        let class = self.class_of(ty)?;
        let view = class
            .supertypes
            .iter()
            .find_map(|parent| self.view_as(parent, ancestor))?;
        Some(Cow::Owned(
            Substitution::of(&class.type_params, ty.args()).apply(&view),
        ))
    }

    /// The class types that `ty` is or inherits, superclasses before interfaces, each once.
    pub fn ancestry(&self, ty: &Ty) -> Vec<Ty> {
        let mut found = Vec::new();
        self.collect_ancestry(self.upper_class(ty).clone(), &mut found);
        found
    }

    fn collect_ancestry(&self, ty: Ty, found: &mut Vec<Ty>) {
        let Some(class) = self.class_of(&ty).filter(|_| !found.contains(&ty)) else {
            return;
        };
        if class.supertypes.is_empty() {
            return found.push(ty);
        }
        let substitution = Substitution::of(&class.type_params, ty.args());
        found.push(ty);
        for parent in &class.supertypes {
            self.collect_ancestry(substitution.apply(parent), found);
        }
    }
}
