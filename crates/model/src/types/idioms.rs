//! Which type arguments an idiom takes.

use super::{Substitution, Types};
use crate::dialect::BuiltIn;
use crate::ir::idiom::{Demand, Hole, HoleTyping};
use crate::ir::{Idiom, Modifiers, Ty, Variance};

impl<'a> Types<'a> {
    /// The idiom that writes this type's class.
    pub fn class_idiom(&self, ty: &Ty) -> Option<&'a Idiom> {
        let (name, mut classes) = (ty.class_name()?, self.program.library.classes.iter());
        classes.find(|class| class.name == *name)?.idiom.as_deref()
    }

    /// Bounds aside.
    pub fn suits_idiom(&self, idiom: &Idiom, args: &[Ty]) -> bool {
        let signature = &idiom.signature;
        let bound = Substitution::of(&signature.type_params, args);
        let is_unwritable = |ty: &Ty| {
            *ty == Ty::NOTHING
                || !self.is_nameable(ty)
                || matches!(ty, Ty::Intersection(_))
                    && !self.dialect.has(crate::dialect::Feature::Intersections)
        };
        // Scala widens a union, so no value has one as its exact type.
        let is_inexact = |hole: &Hole| {
            hole.typing == HoleTyping::Exact && matches!(bound.apply(&hole.ty), Ty::Union(_))
        };
        // A local class's parameters and supertypes are checked for the variance of the class around.
        let is_variant = |ty: &Ty| matches!(ty, Ty::Var(name) if self.param(name).is_some_and(|it| it.variance != Variance::Invariant));
        idiom.dialect == self.dialect.name
            && !(args.iter().any(|it| it.any(&is_variant)) && idiom.declares_local_class())
            && !signature.holes.iter().any(is_inexact)
            && args.len() == signature.type_params.len()
            && args.iter().all(|arg| {
                !arg.any(&is_unwritable)
                    && !matches!(
                        arg,
                        Ty::Unit | Ty::Primitive(_) | Ty::Wildcard(..) | Ty::Constructor(_)
                    )
            })
            && signature
                .demands
                .iter()
                .all(|(name, demand)| bound.get(name).is_some_and(|arg| self.meets(arg, *demand)))
    }

    pub fn meets(&self, ty: &Ty, demand: Demand) -> bool {
        match demand {
            Demand::Class => match self.own_class(ty) {
                Some(class) => {
                    class.outer.is_none()
                        && !class.is(Modifiers::SINGLETON | Modifiers::TYPE_MEMBERS)
                }
                None => self.built_in(ty) == Some(BuiltIn::Value),
            },
            Demand::Reifiable => ty.args().is_empty() && self.meets(ty, Demand::Class),
            Demand::Reference => self.admits_null(ty),
            Demand::Closed => !ty.any(&|it| matches!(it, Ty::Var(_) | Ty::Applied(..))),
        }
    }
}
