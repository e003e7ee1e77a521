//! The type system's relations: substitution, subtyping and member lookup.

mod members;
mod substitution;
mod subtyping;

pub use members::Member;
pub use substitution::Substitution;
pub use subtyping::Answer;

use crate::dialect::Dialect;
use crate::ir::{Class, ClassKind, Name, Ty, TypeParam, Variance};

/// The classes and type parameters in scope. Inheritance and bounds must have no cycles.
#[derive(Clone)]
pub struct Types<'a> {
    pub dialect: &'a Dialect,
    pub classes: &'a [Class],
    pub params: Vec<TypeParam>,
}

impl<'a> Types<'a> {
    pub fn new(dialect: &'a Dialect, classes: &'a [Class]) -> Self {
        Self {
            dialect,
            classes,
            params: Vec::new(),
        }
    }

    /// This scope with more type parameters.
    pub fn with(&self, params: &[TypeParam]) -> Self {
        Self {
            params: [&self.params, params].concat(),
            ..*self
        }
    }

    pub fn class(&self, name: &Name) -> Option<&'a Class> {
        self.classes
            .iter()
            .chain(&self.dialect.built_ins)
            .find(|class| class.name == *name)
    }

    pub fn class_of(&self, ty: &Ty) -> Option<&'a Class> {
        self.class(ty.class_name()?)
    }

    pub fn param(&self, name: &Name) -> Option<&TypeParam> {
        self.params.iter().rev().find(|param| param.name == *name)
    }

    /// The type itself, or for a type variable its nearest bound that is not one.
    pub fn upper_class<'t>(&'t self, ty: &'t Ty) -> &'t Ty {
        match ty {
            Ty::Var(name) => self
                .param(name)
                .map_or(&Ty::Top, |param| self.upper_class(&param.bound)),
            _ => ty,
        }
    }

    /// Whether values of this type are numbers or booleans.
    pub fn is_unboxable(&self, ty: &Ty) -> bool {
        [Ty::BOOLEAN, Ty::INT, Ty::LONG, Ty::DOUBLE].contains(self.upper_class(ty))
    }

    /// Whether the type's class has a covariant or contravariant parameter.
    pub fn is_variant(&self, ty: &Ty) -> bool {
        let mut params = self
            .class_of(ty)
            .into_iter()
            .flat_map(|class| &class.type_params);
        params.any(|param| param.variance != Variance::Invariant)
    }

    /// The supertype whose constructor this class's constructor calls.
    pub fn superclass<'c>(&self, class: &'c Class) -> Option<&'c Ty> {
        let first = class.supertypes.first()?;
        (self.class_of(first)?.kind != ClassKind::Interface).then_some(first)
    }

    /// The parameter types of a class type's constructor.
    pub fn constructor_params(&self, ty: &Ty) -> Vec<Ty> {
        let Some(class) = self.class_of(ty) else {
            return Vec::new();
        };
        let substitution = Substitution::of(&class.type_params, ty.args());
        class
            .constructor_fields()
            .map(|field| substitution.apply(&field.ty))
            .collect()
    }

    /// Visits each type variable in `ty` with its position, given the position of `ty`.
    pub fn for_each_occurrence(
        &self,
        ty: &Ty,
        position: Variance,
        visit: &mut dyn FnMut(&Name, Variance),
    ) {
        match ty {
            Ty::Var(name) => visit(name, position),
            Ty::Class(name, args) if !args.is_empty() => {
                let params = self
                    .class(name)
                    .into_iter()
                    .flat_map(|class| &class.type_params);
                for (param, arg) in params.zip(args) {
                    self.for_each_occurrence(arg, position.through(param.variance), visit);
                }
            }
            _ => {}
        }
    }
}
