//! What the types of a call's arguments say of its type parameters.

use crate::ir::idiom::IdiomKind;
use crate::ir::{Modifiers, Name, Ty, TypeParam, Variance};
use crate::types::{Types, projection};

/// A constraint on a type parameter: it is `ty` (`Invariant`), above it (`Out`) or below it (`In`).
pub(super) struct Bound {
    pub name: Name,
    pub kind: Variance,
    pub ty: Ty,
    /// The compiler sees some subtype of `ty`.
    pub is_captured: bool,
}

pub(super) struct Evidence<'e> {
    pub types: &'e Types<'e>,
    pub open: &'e [&'e TypeParam],
    pub bounds: &'e mut Vec<Bound>,
}

impl Evidence<'_> {
    /// Gathers what follows from `actual` being below (`Out`), above or the same as `declared`.
    /// False where the languages may draw other conclusions.
    pub fn gather(&mut self, declared: &Ty, actual: &Ty, kind: Variance) -> bool {
        if !self.open.iter().any(|param| declared.mentions(&param.name)) {
            return true;
        }
        let is_advanced = |ty: &Ty| {
            matches!(ty, Ty::Wildcard(..) | Ty::Applied(..) | Ty::Constructor(_))
                || self.types.has_modifier(ty, Modifiers::TYPE_MEMBERS)
        };
        match (declared, actual) {
            _ if self.types.dialect.scala.weak_inference
                && (declared.any(&is_advanced) || actual.any(&is_advanced)) =>
            {
                false
            }
            (Ty::Wildcard(one, declared), Ty::Wildcard(other, actual)) => {
                one == other && self.gather(declared, actual, kind)
            }
            (_, Ty::Wildcard(..) | Ty::Union(_) | Ty::Intersection(_)) => false,
            // Inference does not settle on `Nothing` while anything else may come.
            _ if *actual.without_null() == Ty::NOTHING => false,
            (Ty::Var(name), _) => {
                let is_captured = kind == Variance::Out
                    && self.types.dialect.captures_arguments
                    && actual.has_wildcard_argument();
                self.note(name, kind, actual.clone(), is_captured)
            }
            (Ty::Constructor(body), _) => {
                matches!(&**body, Ty::Applied(name, _) if self.note(name, kind, actual.clone(), false))
            }
            // An upper bound alone lets Scala pick `Nothing` for the constructor.
            (Ty::Applied(name, arg), _) => kind != Variance::In && self.applied(name, arg, actual),
            (Ty::Nullable(inner), _) => {
                let actual = actual.without_null();
                kind == Variance::Out
                    && actual.class_name().is_some()
                    && self.gather(inner, actual, kind)
            }
            (Ty::Class(..), Ty::Top) => kind == Variance::In,
            (Ty::Class(..), _) => self.class(declared, actual, kind).unwrap_or(false),
            _ => false,
        }
    }

    fn note(&mut self, name: &Name, kind: Variance, ty: Ty, is_captured: bool) -> bool {
        self.bounds.push(Bound {
            name: name.clone(),
            kind,
            ty,
            is_captured,
        });
        true
    }

    /// `F<X>` is matched only against a class that has nothing but one invariant parameter.
    fn applied(&mut self, name: &Name, arg: &Ty, actual: &Ty) -> bool {
        let [actual_arg] = actual.parts() else {
            return false;
        };
        let mut constructor = actual.clone();
        constructor.parts_mut()[0] = Ty::HOLE;
        matches!(actual, Ty::Class(..) | Ty::Applied(..))
            && !self.types.is_variant(actual)
            && !self.may_be_aliased(actual)
            && self.open.iter().any(|param| param.name == *name)
            && self.note(
                name,
                Variance::Invariant,
                Ty::Constructor(Box::new(constructor)),
                false,
            )
            && self.gather(arg, actual_arg, Variance::Invariant)
    }

    /// Scala takes a constructor from a type as it is written, before it expands an alias.
    fn may_be_aliased(&self, ty: &Ty) -> bool {
        let program = self.types.program;
        let idioms = program.idioms.iter().map(|it| &it.idiom);
        let of_types = idioms.filter(|it| it.kind == IdiomKind::Type);
        (of_types.map(|it| &it.signature.result))
            .chain(program.aliases.iter().map(|it| &it.body))
            .any(|it| matches!(it, Ty::Var(_)) || it.class_name() == ty.class_name())
    }

    fn class(&mut self, declared: &Ty, actual: &Ty, kind: Variance) -> Option<bool> {
        let types = self.types;
        let (declared, actual) = match kind {
            Variance::Out => (
                declared.clone(),
                types
                    .view_as(types.upper_class(actual), declared.class_name()?)?
                    .into_owned(),
            ),
            Variance::In => (
                types
                    .view_as(declared, actual.without_null().class_name()?)?
                    .into_owned(),
                actual.without_null().clone(),
            ),
            Variance::Invariant => (declared.clone(), actual.clone()),
        };
        let is_covariant_array = declared.is_array() && types.dialect.covariant_arrays;
        let params = &types.class_of(&declared)?.type_params;
        let mut args = params.iter().zip(declared.args().iter().zip(actual.args()));
        Some(args.all(|(param, (declared, actual))| match kind {
            _ if is_covariant_array => self.gather(declared, actual, kind),
            Variance::Invariant => self.gather(declared, actual, kind),
            Variance::In if actual.is_star() => true,
            Variance::In => {
                let (variance, bound) = projection(param, actual);
                !declared.is_wildcard() && self.gather(declared, bound, kind.through(variance))
            }
            Variance::Out => match (projection(param, declared), actual) {
                ((Variance::Out, Ty::Var(name)), Ty::Wildcard(Variance::Out, bound))
                    if self.open.iter().any(|it| it.name == *name) =>
                {
                    self.note(name, kind, (**bound).clone(), true)
                }
                ((variance, bound), _) => self.gather(bound, actual, variance),
            },
        }))
    }
}
