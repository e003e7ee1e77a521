//! The type system's relations: substitution, subtyping, capture and member lookup.

mod bounds;
mod capture;
mod declarations;
mod exclusion;
mod functional;
mod idioms;
mod members;
mod overloading;
mod substitution;
mod subtyping;

pub use capture::projection;
pub use functional::{Reference, Shape};
pub use members::{Member, as_inherited};
pub use substitution::Substitution;
pub use subtyping::Answer;

use crate::dialect::{BuiltIn, Dialect, Feature};
use crate::ir::{Class, ClassKind, Function, Modifiers, Name, Program, Ty, TypeParam, Variance};

/// The declarations and type parameters in scope.
#[derive(Clone)]
pub struct Types<'a> {
    pub dialect: &'a Dialect,
    pub program: &'a Program,
    pub params: Vec<TypeParam>,
    /// No value in the code at hand comes from Java, so none has a platform type.
    pub is_apart_from_java: bool,
}

impl<'a> Types<'a> {
    pub fn new(dialect: &'a Dialect, program: &'a Program) -> Self {
        Self {
            dialect,
            program,
            params: Vec::new(),
            is_apart_from_java: false,
        }
    }

    /// This scope with more type parameters.
    pub fn with(&self, params: &[TypeParam]) -> Self {
        Self {
            params: [&self.params, params].concat(),
            ..*self
        }
    }

    /// A library's class comes before the built-in that outlines it.
    pub fn all_classes(&self) -> impl Iterator<Item = &'a Class> + use<'a> {
        let Program {
            classes, library, ..
        } = self.program;
        classes
            .iter()
            .chain(&library.classes)
            .chain(&self.dialect.built_ins.classes)
    }

    pub fn all_functions(&self) -> impl Iterator<Item = &'a Function> + use<'a> {
        let Program {
            functions, library, ..
        } = self.program;
        functions
            .iter()
            .chain(&library.functions)
            .chain(&self.dialect.built_ins.functions)
    }

    pub fn class(&self, name: &Name) -> Option<&'a Class> {
        self.all_classes().find(|class| class.name == *name)
    }

    pub fn class_of(&self, ty: &Ty) -> Option<&'a Class> {
        self.class(ty.class_name()?)
    }

    /// The type's class, if the program declares it.
    pub fn own_class(&self, ty: &Ty) -> Option<&'a Class> {
        let name = ty.class_name()?;
        self.program
            .classes
            .iter()
            .find(|class| class.name == *name)
    }

    pub fn built_in(&self, ty: &Ty) -> Option<BuiltIn> {
        let (name, classes) = (ty.class_name()?, &self.dialect.built_ins.classes);
        classes
            .iter()
            .find(|class| class.name == *name)
            .map(BuiltIn::of)
    }

    pub fn function(&self, name: &Name) -> Option<&'a Function> {
        self.all_functions().find(|function| function.name == *name)
    }

    /// Some declaration of a function or method. All of one name are spelled and called alike.
    pub fn callee(&self, name: &Name) -> Option<&'a Function> {
        self.callees(name).next()
    }

    /// Every declaration with this name. Their types may differ.
    pub fn callees(&self, name: &Name) -> impl Iterator<Item = &'a Function> {
        let methods = self.all_classes().flat_map(|class| &class.methods);
        self.all_functions()
            .chain(methods)
            .filter(move |function| function.name == *name)
    }

    pub fn param(&self, name: &Name) -> Option<&TypeParam> {
        self.params.iter().rev().find(|param| param.name == *name)
    }

    /// The type itself, or for a type variable its nearest bound that is not one.
    pub fn upper_class<'t>(&'t self, ty: &'t Ty) -> &'t Ty {
        let bound = |ty: &&'t Ty| match ty {
            Ty::Var(name) => Some(self.param(name).map_or(&Ty::Top, |param| &param.bound)),
            _ => None,
        };
        // The limit is for bounds that have not been checked for cycles yet.
        std::iter::successors(Some(ty), bound)
            .take(self.params.len() + 2)
            .last()
            .unwrap_or(ty)
    }

    /// Whether values of this type are numbers or booleans.
    pub fn is_unboxable(&self, ty: &Ty) -> bool {
        Ty::UNBOXABLE.contains(self.upper_class(ty))
    }

    /// Whether `null` is certainly a value of this type, which no compiler will unbox.
    pub fn admits_null(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Top | Ty::Nullable(_) => true,
            _ if self.dialect.has(Feature::NullableTypes) || self.is_unboxable(ty) => false,
            Ty::Class(..) if self.class_idiom(ty).is_some() => !self.dialect.scala.has_value_types,
            Ty::Class(..) => *ty != Ty::NOTHING && !self.has_modifier(ty, Modifiers::SINGLETON),
            Ty::Var(_) => !self.dialect.scala.has_value_types,
            _ => false,
        }
    }

    /// The type with `null` added, in a language that tracks it.
    pub fn or_null(&self, ty: Ty) -> Ty {
        if self.dialect.has(Feature::NullableTypes) {
            ty.or_null()
        } else {
            ty
        }
    }

    pub fn has_modifier(&self, ty: &Ty, modifier: Modifiers) -> bool {
        self.own_class(ty).is_some_and(|class| class.is(modifier))
    }

    /// Kotlin has no varargs of a value class, which any final class of its library may be.
    pub fn allows_varargs_of(&self, ty: &Ty) -> bool {
        self.class_of(ty.without_null()).is_none_or(|class| {
            class.kind != ClassKind::Final
                || !(class.name.starts_with("kotlin.") || class.idiom.is_some())
        })
    }

    /// Whether a type can conform to this one with other arguments than its own.
    pub fn is_variant(&self, ty: &Ty) -> bool {
        let ty = ty.without_null();
        let mut params = self
            .class_of(ty)
            .into_iter()
            .flat_map(|class| &class.type_params);
        ty.has_wildcard_argument() || params.any(|param| param.variance != Variance::Invariant)
    }

    /// Whether a Java file can name the type, and this language reads it back as the same.
    pub fn is_shared_with_java(&self, ty: &Ty) -> bool {
        match ty {
            Ty::Unit | Ty::Var(_) | Ty::Primitive(_) => true,
            Ty::Wildcard(_, bound) => ty.is_star() || self.is_shared_with_java(bound),
            Ty::Class(name, args) => {
                (self.has_modifier(ty, Modifiers::JAVA)
                    || ["String", "CharSequence", "Number"].contains(&name.as_str()))
                    && args.iter().all(|arg| self.is_shared_with_java(arg))
            }
            _ => false,
        }
    }

    /// The supertypes that relations follow. A class inherits from earlier ones; anything else
    /// closes a cycle, which would make every walk endless.
    pub fn parents<'c>(&self, class: &'c Class) -> impl Iterator<Item = &'c Ty> + use<'a, 'c> {
        let classes = &self.program.classes;
        let position = classes.iter().position(|other| other.name == class.name);
        let later = &classes[position.unwrap_or(classes.len())..];
        let is_earlier =
            |parent: &&Ty| later.iter().all(|it| Some(&it.name) != parent.class_name());
        class.supertypes.iter().filter(is_earlier)
    }

    /// The supertype whose constructor this class's constructor calls.
    pub fn superclass<'c>(&self, class: &'c Class) -> Option<&'c Ty> {
        let first = class.supertypes.first()?;
        (self.class_of(first)?.kind != ClassKind::Interface).then_some(first)
    }

    pub fn direct_subclasses(
        &self,
        parent: &'a Class,
    ) -> impl Iterator<Item = &'a Class> + use<'a> {
        self.program.classes.iter().filter(|class| {
            let mut supertypes = class.supertypes.iter();
            supertypes.any(|ty| ty.class_name() == Some(&parent.name))
        })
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

    /// What a `for` loop over this type gives.
    pub fn element(&self, ty: &Ty) -> Option<Ty> {
        let view = match self.upper_class(ty) {
            array if array.is_array() => array.clone(),
            other => self.view_as(other, &self.dialect.iterable)?.into_owned(),
        };
        Some(capture::upper_bound(view.args().first()?).clone())
    }

    /// Visits each type variable in `ty` with its position, given the position of `ty`.
    pub fn for_each_occurrence(
        &self,
        ty: &Ty,
        position: Variance,
        visit: &mut dyn FnMut(&Name, Variance),
    ) {
        let inner = match ty {
            Ty::Var(name) => return visit(name, position),
            Ty::Class(_, args) if args.is_empty() => return,
            Ty::Class(name, args) => {
                let params = self
                    .class(name)
                    .into_iter()
                    .flat_map(|class| &class.type_params);
                for (param, arg) in params.zip(args) {
                    let (variance, arg) = capture::projection(param, arg);
                    self.for_each_occurrence(arg, position.through(variance), visit);
                }
                return;
            }
            Ty::Applied(name, _) => {
                visit(name, position);
                Variance::Invariant
            }
            _ => position,
        };
        for part in ty.parts() {
            self.for_each_occurrence(part, inner, visit);
        }
    }
}
