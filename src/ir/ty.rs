//! Types and type parameters.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::choice::Key;

pub type Name = smol_str::SmolStr;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ty {
    /// The supertype of every value, and the bound of an unbounded type parameter.
    Top,
    /// The result of a function that returns nothing; never a value's type.
    Unit,
    Var(Name),
    Class(Name, Vec<Ty>),
}

impl Ty {
    pub const BOOLEAN: Ty = Ty::built_in("Boolean");
    pub const INT: Ty = Ty::built_in("Int");
    pub const LONG: Ty = Ty::built_in("Long");
    pub const DOUBLE: Ty = Ty::built_in("Double");
    pub const STRING: Ty = Ty::built_in("String");

    pub const fn built_in(name: &'static str) -> Ty {
        Ty::Class(Name::new_inline(name), Vec::new())
    }

    pub fn class_name(&self) -> Option<&Name> {
        match self {
            Ty::Class(name, _) => Some(name),
            _ => None,
        }
    }

    pub fn args(&self) -> &[Ty] {
        match self {
            Ty::Class(_, args) => args,
            _ => &[],
        }
    }

    pub fn is_var(&self, name: &Name) -> bool {
        matches!(self, Ty::Var(own) if own == name)
    }

    pub fn mentions(&self, var: &Name) -> bool {
        self.is_var(var) || self.args().iter().any(|arg| arg.mentions(var))
    }

    /// How deeply type arguments nest: 0 for `Int`, 1 for `A<Int>`.
    pub fn depth(&self) -> usize {
        self.args()
            .iter()
            .map(|arg| arg.depth() + 1)
            .max()
            .unwrap_or(0)
    }
}

impl Key for Ty {
    fn key(&self) -> u64 {
        match self {
            Ty::Top => 0,
            Ty::Unit => 1,
            Ty::Var(name) => name.key(),
            Ty::Class(name, args) => args.iter().fold(name.key(), |key, arg| (key, arg).key()),
        }
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ty::Top => f.write_str("Top"),
            Ty::Unit => f.write_str("Unit"),
            Ty::Var(name) => f.write_str(name),
            Ty::Class(name, args) if args.is_empty() => f.write_str(name),
            Ty::Class(name, args) => {
                let args: Vec<String> = args.iter().map(Ty::to_string).collect();
                write!(f, "{name}<{}>", args.join(", "))
            }
        }
    }
}

/// The variance of a type parameter, or of the position where a type stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variance {
    Invariant,
    Out,
    In,
}

impl Variance {
    /// The position of an argument for a parameter of variance `inner`, in a type that is here.
    pub fn through(self, inner: Variance) -> Variance {
        match (self, inner) {
            (Self::Invariant, _) | (_, Self::Invariant) => Self::Invariant,
            _ if self == inner => Self::Out,
            _ => Self::In,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TypeParam {
    pub name: Name,
    pub variance: Variance,
    pub bound: Ty,
}

impl TypeParam {
    pub fn ty(&self) -> Ty {
        Ty::Var(self.name.clone())
    }

    pub fn is_f_bounded(&self) -> bool {
        self.bound.mentions(&self.name)
    }
}
