//! Functions and their parameters. They hold code, and an anonymous class holds them.

use super::{Arg, Block, Expr};
use crate::ir::{Modifiers, Name, Ty, TypeParam};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Visibility {
    #[default]
    Public,
    Protected,
    Private,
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
