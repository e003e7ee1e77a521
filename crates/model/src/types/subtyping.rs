//! Nominal subtyping, with variance at declarations and at uses.

use std::borrow::Cow;

use super::capture::{lower_bound, projection, upper_bound};
use super::{Substitution, Types};
use crate::ir::{Class, Name, Ty, TypeParam, Variance};

/// Contravariance can make a subtype test recur for ever, and compilers differ on those.
const DEEPEST_TEST: usize = 16;

/// Ordered so that the least of several answers is their conjunction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    No,
    Unknown,
    Yes,
}

impl Answer {
    fn all(answers: &mut dyn Iterator<Item = Answer>) -> Answer {
        answers.min().unwrap_or(Answer::Yes)
    }

    fn any(answers: &mut dyn Iterator<Item = Answer>) -> Answer {
        answers.max().unwrap_or(Answer::No)
    }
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
        let test = |sub, sup| self.subtype_within(sub, sup, depth);
        let (any, all) = (Answer::any, Answer::all);
        let by_sub = match (sub, sup) {
            _ if sub == sup => return Answer::Yes,
            (Ty::Unit | Ty::Primitive(_) | Ty::Constructor(_), _) => return Answer::No,
            (_, Ty::Top) => return Answer::Yes,
            (_, Ty::Unit | Ty::Primitive(_)) => return Answer::No,
            (Ty::Class(name, _), _) if name == "Nothing" => return Answer::Yes,
            (Ty::Union(parts), _) => return all(&mut parts.iter().map(|part| test(part, sup))),
            (_, Ty::Intersection(parts)) => {
                return all(&mut parts.iter().map(|part| test(sub, part)));
            }
            (Ty::Nullable(inner), Ty::Nullable(_)) => return test(inner, sup),
            (Ty::Class(..), Ty::Class(name, _)) => {
                return self.class_subtype(sub, sup, name, depth);
            }
            (Ty::Var(name), _) => self
                .param(name)
                .map_or(Answer::No, |param| test(&param.bound, sup)),
            (Ty::Intersection(parts), _) => any(&mut parts.iter().map(|part| test(part, sup))),
            _ => Answer::No,
        };
        by_sub.max(match sup {
            _ if by_sub == Answer::Yes => by_sub,
            Ty::Nullable(inner) => test(sub, inner),
            Ty::Union(parts) => any(&mut parts.iter().map(|part| test(sub, part))),
            Ty::Var(name) => {
                let lower = self.param(name).and_then(|param| param.lower.as_ref());
                lower.map_or(Answer::No, |lower| test(sub, lower))
            }
            _ => Answer::No,
        })
    }

    fn class_subtype(&self, sub: &Ty, sup: &Ty, name: &Name, depth: usize) -> Answer {
        if name == "Any" && self.dialect.scala.has_value_types && self.class_idiom(sub).is_some() {
            return Answer::Unknown;
        }
        if name == "Any" && (!self.dialect.scala.has_value_types || !self.is_unboxable(sub)) {
            return Answer::Yes;
        }
        let Some(view) = self.view_as(sub, name) else {
            return Answer::No;
        };
        let params = self
            .class(name)
            .into_iter()
            .flat_map(|class| &class.type_params);
        let mut answers =
            params
                .zip(view.args().iter().zip(sup.args()))
                .map(|(param, (have, want))| {
                    if name == "Array" && self.dialect.covariant_arrays {
                        return self.subtype_within(have, want, depth);
                    }
                    self.contains(param, want, have, depth)
                });
        let answer = Answer::all(&mut answers);
        if !self.dialect.scala.widens_inherited_wildcards || !self.nests_wildcard(sub, name) {
            return answer;
        }
        answer.min(Answer::Unknown)
    }

    /// Whether a wildcard of `ty` ends up inside one of the ancestor's type arguments.
    fn nests_wildcard(&self, ty: &Ty, ancestor: &Name) -> bool {
        let class = self.class_of(ty).filter(|_| ty.has_wildcard_argument());
        class
            .and_then(|class| Some((class, self.declared_view(class, ancestor)?)))
            .is_some_and(|(class, view)| {
                let arguments = Substitution::of(&class.type_params, ty.args());
                view.args()
                    .iter()
                    .any(|arg| !matches!(arg, Ty::Var(_)) && arguments.captures_in(arg))
            })
    }

    /// Whether the type argument `want` stands for every type that `have` does.
    fn contains(&self, param: &TypeParam, want: &Ty, have: &Ty, depth: usize) -> Answer {
        if have == want || want.is_star() {
            return Answer::Yes;
        }
        let answer = match projection(param, want) {
            (Variance::Invariant, _) => Answer::No,
            (Variance::Out, bound) => self.subtype_within(upper_bound(have), bound, depth),
            (Variance::In, bound) => lower_bound(have)
                .map_or(Answer::No, |lower| self.subtype_within(bound, lower, depth)),
        };
        // A wildcard also has its parameter's bound, which the languages use differently.
        if have.is_wildcard() && param.bound != Ty::Top {
            answer.max(Answer::Unknown)
        } else {
            answer
        }
    }

    /// Whether `class` is `ancestor` or descends from it.
    pub fn inherits(&self, class: &Class, ancestor: &Name) -> bool {
        class.name == *ancestor || self.declared_view(class, ancestor).is_some()
    }

    /// The supertype of the class type `ty` that is an instance of `ancestor`.
    pub fn view_as<'t>(&self, ty: &'t Ty, ancestor: &Name) -> Option<Cow<'t, Ty>> {
        if ty.class_name()? == ancestor {
            return Some(Cow::Borrowed(ty));
        }
        let class = self.class_of(ty)?;
        let view = self.declared_view(class, ancestor)?;
        // With wildcards, there may be no such supertype to name.
        let view = self.read(&view, &Substitution::of(&class.type_params, ty.args()));
        view.class_name().is_some().then_some(Cow::Owned(view))
    }

    /// A proper ancestor, in terms of the class's own parameters.
    fn declared_view<'c>(&self, class: &'c Class, ancestor: &Name) -> Option<Cow<'c, Ty>> {
        if class.is_library() {
            return class
                .supertypes
                .iter()
                .find(|parent| parent.class_name() == Some(ancestor))
                .map(Cow::Borrowed);
        }
        self.parents(class)
            .find_map(|parent| self.view_as(parent, ancestor))
    }

    /// The class types that `ty` is or inherits, superclasses before interfaces, each once.
    pub fn ancestry(&self, ty: &Ty) -> Vec<Ty> {
        let mut found = Vec::new();
        match self.upper_class(ty) {
            Ty::Intersection(parts) => parts
                .iter()
                .for_each(|part| self.collect_ancestry(part.clone(), &mut found)),
            upper => self.collect_ancestry(upper.clone(), &mut found),
        }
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
        let parents = self
            .parents(class)
            .map(|parent| self.read(parent, &substitution));
        if class.is_library() {
            found.extend(parents.filter(|parent| *parent != Ty::Top));
        } else {
            parents.for_each(|parent| self.collect_ancestry(parent, found));
        }
    }
}
