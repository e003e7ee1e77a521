//! Programs, classes and their members.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::IdiomUse;
use super::code::{Function, Visibility};
use super::idiom::Idiom;
use super::modifiers::Modifiers;
use super::{Expr, Name, Ty, TypeParam};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Program {
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
    #[serde(default)]
    pub aliases: Vec<Alias>,
    /// Those that hold for the whole program: ways to write a type, and flags.
    #[serde(default)]
    pub idioms: Vec<IdiomUse>,
    /// The part of a real library that the program may use, so that the tree stands alone.
    #[serde(default)]
    pub library: Arc<Library>,
    /// Its clients are compiled apart, against the classes of the rest.
    #[serde(default)]
    pub is_staged: bool,
}

impl Program {
    /// The methods of named classes, then top-level functions.
    pub fn all_functions(&self) -> impl Iterator<Item = &Function> {
        self.classes
            .iter()
            .flat_map(|class| &class.methods)
            .chain(&self.functions)
    }

    pub fn all_functions_mut(&mut self) -> impl Iterator<Item = &mut Function> {
        self.classes
            .iter_mut()
            .flat_map(|class| &mut class.methods)
            .chain(&mut self.functions)
    }
}

/// Declarations that are trusted, and never printed. A class lists all its ancestors.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Library {
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
}

/// The tree holds types expanded. The source says the alias wherever a type matches its body.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Alias {
    pub name: Name,
    pub type_params: Vec<TypeParam>,
    pub body: Ty,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ClassKind {
    #[default]
    Final,
    Open,
    Abstract,
    Interface,
}

impl ClassKind {
    pub fn is_concrete(self) -> bool {
        matches!(self, Self::Final | Self::Open)
    }
}

/// The function that a runnable program starts with.
pub const ENTRY: Name = Name::new_inline("start");

pub const ENUM_CONSTANTS: [&str; 2] = ["ONE", "TWO"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Class {
    /// A library's class has its qualified name.
    pub name: Name,
    pub kind: ClassKind,
    pub type_params: Vec<TypeParam>,
    /// The superclass, if there is one, comes first.
    pub supertypes: Vec<Ty>,
    /// Arguments for the superclass's constructor. They see this constructor's parameters.
    pub super_args: Vec<Expr>,
    pub fields: Vec<Field>,
    pub methods: Vec<Function>,
    pub modifiers: Modifiers,
    /// The class that it is nested in.
    pub outer: Option<Name>,
    /// The method that a lambda implements, if lambdas convert to this interface.
    pub functional: Option<Name>,
    /// How it is written, if it comes from a file of idioms.
    pub idiom: Option<Arc<Idiom>>,
    /// It comes from a library that the user named.
    pub given: bool,
}

impl Class {
    pub fn new(name: Name, kind: ClassKind) -> Self {
        Self {
            name,
            kind,
            ..Self::default()
        }
    }

    pub fn is(&self, modifier: Modifiers) -> bool {
        self.modifiers.intersects(modifier)
    }

    pub fn is_plain(&self) -> bool {
        self.modifiers.is_empty()
    }

    /// Whether it has no modifier but some of these.
    pub fn is_at_most(&self, allowed: Modifiers) -> bool {
        allowed.contains(self.modifiers)
    }

    /// The type of `this`.
    pub fn own_type(&self) -> Ty {
        Ty::Class(
            self.name.clone(),
            self.type_params.iter().map(TypeParam::ty).collect(),
        )
    }

    pub fn is_library(&self) -> bool {
        self.name.contains('.')
    }

    /// Whether classes and static functions can be declared in it.
    pub fn can_host(&self) -> bool {
        self.outer.is_none() && self.is_at_most(Modifiers::SEALED)
    }

    pub fn can_nest(&self) -> bool {
        !self.is(Modifiers::TRAIT | Modifiers::JAVA)
    }

    pub fn constructor_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields
            .iter()
            .filter(|field| field.initializer.is_none())
    }

    /// The code outside methods.
    pub fn initializers(&self) -> impl Iterator<Item = &Expr> {
        let of_fields = self.fields.iter().flat_map(|field| &field.initializer);
        self.super_args.iter().chain(of_fields)
    }

    pub fn initializers_mut(&mut self) -> impl Iterator<Item = &mut Expr> {
        let of_fields = self
            .fields
            .iter_mut()
            .flat_map(|field| &mut field.initializer);
        self.super_args.iter_mut().chain(of_fields)
    }

    /// An inner class's first field.
    pub fn outer_instance(&self) -> Option<&Field> {
        self.fields.first().filter(|_| self.is(Modifiers::INNER))
    }

    /// How many of its type parameters are those of its outer instance.
    pub fn outer_params(&self) -> usize {
        self.outer_instance()
            .map_or(0, |outer| outer.ty.args().len())
    }

    /// The outer class's type arguments, and this class's own.
    pub fn split_type_args<'t>(&self, args: &'t [Ty]) -> (&'t [Ty], &'t [Ty]) {
        args.split_at(self.outer_params().min(args.len()))
    }

    /// The constructor's parameters that the source declares.
    pub fn declared_parameters(&self) -> impl Iterator<Item = &Field> {
        self.constructor_fields()
            .skip(usize::from(self.outer_instance().is_some()))
    }

    /// The fields that the source declares.
    pub fn declared_fields(&self) -> &[Field] {
        &self.fields[usize::from(self.outer_instance().is_some())..]
    }
}

/// What stands behind a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Storage {
    #[default]
    Plain,
    /// A getter returns the initializer.
    Getter,
    Lazy,
    /// The class implements its interface by forwarding to this field.
    Delegate,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Field {
    pub name: Name,
    pub ty: Ty,
    pub mutable: bool,
    /// A field without one is a parameter of the constructor.
    pub initializer: Option<Expr>,
    pub visibility: Visibility,
    pub storage: Storage,
}

impl Library {
    /// Whether some of it is from a library that the user named.
    pub fn has_given(&self) -> bool {
        self.classes.iter().any(|it| it.given) || self.functions.iter().any(|it| it.given)
    }
}
