//! Programs, classes and their members.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::Arg;
use super::modifiers::Modifiers;
use super::{Block, Expr, Name, Ty, TypeParam};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Program {
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
    #[serde(default)]
    pub aliases: Vec<Alias>,
    /// The part of a real library that the program may use, so that the tree stands alone.
    #[serde(default)]
    pub library: Arc<Library>,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Visibility {
    #[default]
    Public,
    Protected,
    Private,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    Plus,
    Times,
    Index,
    /// `a[i] = x`, on arrays.
    Store,
    Invoke,
}

impl Operator {
    /// Kotlin's name for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plus => "plus",
            Self::Times => "times",
            Self::Index => "get",
            Self::Store => "set",
            Self::Invoke => "invoke",
        }
    }
}

/// A method or a top-level function. A method overrides every inherited one of its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Function {
    /// What calls refer to it by. Overloads differ in this, and share a `spelling`.
    pub name: Name,
    pub type_params: Vec<TypeParam>,
    pub params: Vec<Param>,
    pub result: Ty,
    /// An abstract method has none, and nor has a library's function.
    pub body: Option<Block>,
    pub spelling: Option<Name>,
    pub modifiers: Modifiers,
    pub operator: Option<Operator>,
    /// The class of a static function or a constructor, or the package of a library's function.
    pub host: Option<Name>,
    pub visibility: Visibility,
    /// The source leaves the result type to inference.
    pub infers_result: bool,
    /// Where a library declares it.
    pub origin: Option<Name>,
    /// It is called like a property.
    pub parenless: bool,
    /// Its host is a package.
    pub top_level: bool,
    /// With fewer arguments, another overload might be chosen.
    pub least_args: usize,
    /// A library has no other function that a call with these many arguments could mean.
    pub is_sole: bool,
    /// A Java library declares it with `...`. Groovy spreads arguments over any last array.
    pub is_variadic: bool,
    /// A method that may not be overridden.
    pub is_final: bool,
    /// It comes from a library that the user named.
    pub given: bool,
}

impl Function {
    pub fn is(&self, modifier: Modifiers) -> bool {
        self.modifiers.intersects(modifier)
    }

    pub fn is_plain(&self) -> bool {
        self.modifiers.is_empty() && self.operator.is_none()
    }

    /// Whether calls of the two are written alike.
    pub fn has_form_of(&self, other: &Function) -> bool {
        (self.modifiers, self.operator) == (other.modifiers, other.operator)
    }

    pub fn source_name(&self) -> &str {
        match self.operator {
            Some(operator) => operator.name(),
            None => self.spelling.as_ref().unwrap_or(&self.name),
        }
    }

    /// What a secondary constructor passes to the primary one.
    pub fn forwarded_args(&self) -> &[Arg] {
        match self.body.as_ref().and_then(|body| body.result.as_ref()) {
            Some(Expr::New { args, .. }) => args,
            _ => &[],
        }
    }

    /// Whether each parameter takes exactly one ordinary argument.
    pub fn has_plain_params(&self) -> bool {
        let mut params = self.params.iter();
        params.all(|param| param.passing == Passing::Plain && param.default.is_none())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Passing {
    #[default]
    Plain,
    /// The parameter's type is that of each argument.
    Varargs,
    ByName,
    Given,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Param {
    pub name: Name,
    pub ty: Ty,
    pub passing: Passing,
    pub default: Option<Expr>,
    /// It is the first of a further parameter list.
    pub starts_list: bool,
}

impl Param {
    pub fn new(name: impl Into<Name>, ty: Ty) -> Self {
        Self {
            name: name.into(),
            ty,
            ..Self::default()
        }
    }
}

impl Library {
    /// Whether some of it is from a library that the user named.
    pub fn has_given(&self) -> bool {
        self.classes.iter().any(|it| it.given) || self.functions.iter().any(|it| it.given)
    }
}
