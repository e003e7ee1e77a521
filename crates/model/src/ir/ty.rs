//! Types and type parameters.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::NodeId;
use crate::choice::Key;

pub type Name = smol_str::SmolStr;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ty {
    /// The supertype of every value, and the bound of an unbounded type parameter.
    #[default]
    Top,
    /// The result of a function that returns nothing; never a value's type.
    Unit,
    Var(Name),
    Class(Name, Vec<Ty>),
    /// Build it with [`Ty::or_null`], which keeps one spelling for each type.
    Nullable(Box<Ty>),
    /// A type argument that is some subtype (`Out`) or supertype (`In`) of the bound.
    Wildcard(Variance, Box<Ty>),
    /// The whole type of a declaration that holds an unboxed number or boolean.
    Primitive(Box<Ty>),
    Intersection(Vec<Ty>),
    Union(Vec<Ty>),
    /// A higher-kinded parameter with its argument: `F[A]`.
    Applied(Name, Box<Ty>),
    /// The argument for a higher-kinded parameter: a type with a [`Ty::HOLE`] in it.
    Constructor(Box<Ty>),
}

impl Ty {
    pub const BOOLEAN: Ty = Ty::built_in("Boolean");
    pub const INT: Ty = Ty::built_in("Int");
    pub const LONG: Ty = Ty::built_in("Long");
    pub const DOUBLE: Ty = Ty::built_in("Double");
    pub const STRING: Ty = Ty::built_in("String");
    /// Kotlin's `Any` and Scala's `AnyRef`.
    pub const ANY: Ty = Ty::built_in("Any");
    pub const NOTHING: Ty = Ty::built_in("Nothing");
    pub const HOLE: Ty = Ty::Var(Name::new_inline("_"));
    pub const UNBOXABLE: [Ty; 4] = [Ty::BOOLEAN, Ty::INT, Ty::LONG, Ty::DOUBLE];

    pub const fn built_in(name: &'static str) -> Ty {
        Ty::Class(Name::new_inline(name), Vec::new())
    }

    /// `?`, or `*`.
    pub fn star() -> Ty {
        Ty::Wildcard(Variance::Out, Box::new(Ty::Top))
    }

    /// What inference picks for a type parameter of this call.
    pub fn unknown(param: &Name, call: NodeId) -> Ty {
        Ty::Var(smol_str::format_smolstr!("{param}?{call}"))
    }

    /// Gives an unknown the name of its type parameter again.
    pub fn forget_unknown(&mut self) {
        if let Ty::Var(name) = self
            && let Some((param, _)) = name.split_once('?')
        {
            *name = param.into();
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Ty::Var(name) if name.contains('?'))
    }

    pub fn array(element: Ty) -> Ty {
        Ty::Class(Name::new_inline("Array"), vec![element])
    }

    pub fn or_null(self) -> Ty {
        match self {
            Ty::Top | Ty::Unit | Ty::Nullable(_) => self,
            _ if self == Ty::ANY => Ty::Top,
            _ => Ty::Nullable(Box::new(self)),
        }
    }

    pub fn without_null(&self) -> &Ty {
        match self {
            Ty::Nullable(inner) => inner,
            _ => self,
        }
    }

    /// The type of an expression that reads a declaration of this type.
    pub fn boxed(&self) -> &Ty {
        match self {
            Ty::Primitive(inner) => inner,
            _ => self,
        }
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

    /// The types directly inside this one.
    pub fn parts(&self) -> &[Ty] {
        match self {
            Ty::Top | Ty::Unit | Ty::Var(_) => &[],
            Ty::Class(_, parts) | Ty::Intersection(parts) | Ty::Union(parts) => parts,
            Ty::Nullable(part)
            | Ty::Wildcard(_, part)
            | Ty::Primitive(part)
            | Ty::Applied(_, part)
            | Ty::Constructor(part) => std::slice::from_ref(part),
        }
    }

    pub fn is_library(&self) -> bool {
        self.class_name().is_some_and(|name| name.contains('.'))
    }

    /// At any depth.
    pub fn replace(&mut self, old: &Ty, new: &Ty) {
        if self == old {
            *self = new.clone();
        } else {
            self.parts_mut()
                .iter_mut()
                .for_each(|part| part.replace(old, new));
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Ty] {
        match self {
            Ty::Top | Ty::Unit | Ty::Var(_) => &mut [],
            Ty::Class(_, parts) | Ty::Intersection(parts) | Ty::Union(parts) => parts,
            Ty::Nullable(part)
            | Ty::Wildcard(_, part)
            | Ty::Primitive(part)
            | Ty::Applied(_, part)
            | Ty::Constructor(part) => std::slice::from_mut(part),
        }
    }

    /// This type, and all those inside it.
    pub fn with_parts(&self) -> Vec<&Ty> {
        std::iter::once(self)
            .chain(self.parts().iter().flat_map(Ty::with_parts))
            .collect()
    }

    /// In the order of `with_parts`.
    pub fn walk(&mut self, visit: &mut dyn FnMut(&mut Ty)) {
        visit(self);
        self.parts_mut()
            .iter_mut()
            .for_each(|part| part.walk(visit));
    }

    /// Whether this type, or one anywhere inside it, passes the test.
    pub fn any(&self, test: &impl Fn(&Ty) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    pub fn is_var(&self, name: &Name) -> bool {
        matches!(self, Ty::Var(own) if own == name)
    }

    pub fn is_array(&self) -> bool {
        self.class_name().is_some_and(|name| name == "Array")
    }

    pub fn is_wildcard(&self) -> bool {
        matches!(self, Ty::Wildcard(..))
    }

    pub fn is_star(&self) -> bool {
        matches!(self, Ty::Wildcard(Variance::Out, bound) if **bound == Ty::Top)
    }

    pub fn has_wildcard_argument(&self) -> bool {
        self.args().iter().any(Ty::is_wildcard)
    }

    pub fn mentions(&self, var: &Name) -> bool {
        self.any(&|ty| matches!(ty, Ty::Var(name) | Ty::Applied(name, _) if name == var))
    }

    pub fn mentions_any(&self, params: &[TypeParam]) -> bool {
        params.iter().any(|param| self.mentions(&param.name))
    }

    /// How many types it is written with: 1 for `Int`, 3 for `A<Int, Int>`.
    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Ty::size).sum::<usize>()
    }

    /// How deeply type arguments nest: 0 for `Int`, 1 for `A<Int>`.
    pub fn depth(&self) -> usize {
        let step = usize::from(matches!(self, Ty::Class(..) | Ty::Applied(..)));
        let parts = self.parts().iter();
        parts.map(|part| part.depth() + step).max().unwrap_or(0)
    }
}

impl Key for Ty {
    fn key(&self) -> u64 {
        let head = match self {
            Ty::Top => 0,
            Ty::Unit => 1,
            Ty::Var(name) | Ty::Class(name, _) | Ty::Applied(name, _) => name.key(),
            Ty::Nullable(_) => 2,
            Ty::Wildcard(variance, _) => 3 + *variance as u64,
            Ty::Primitive(_) => 6,
            Ty::Intersection(_) => 7,
            Ty::Union(_) => 8,
            Ty::Constructor(_) => 9,
        };
        self.parts()
            .iter()
            .fold(head, |key, part| (key, part).key())
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = |separator| {
            let parts: Vec<String> = self.parts().iter().map(Ty::to_string).collect();
            parts.join(separator)
        };
        match self {
            Ty::Top => f.write_str("Top"),
            Ty::Unit => f.write_str("Unit"),
            Ty::Var(name) => f.write_str(name),
            Ty::Class(name, args) if args.is_empty() => f.write_str(name),
            Ty::Class(name, _) | Ty::Applied(name, _) => write!(f, "{name}<{}>", parts(", ")),
            Ty::Nullable(inner) => write!(f, "{inner}?"),
            Ty::Wildcard(Variance::In, bound) => write!(f, "in {bound}"),
            Ty::Wildcard(_, bound) => write!(f, "out {bound}"),
            Ty::Primitive(inner) => write!(f, "primitive {inner}"),
            Ty::Intersection(_) => f.write_str(&parts(" & ")),
            Ty::Union(_) => f.write_str(&parts(" | ")),
            Ty::Constructor(body) => write!(f, "\\{body}"),
        }
    }
}

/// The variance of a type parameter, or of the position where a type stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Variance {
    #[default]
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct TypeParam {
    pub name: Name,
    pub variance: Variance,
    pub bound: Ty,
    pub lower: Option<Ty>,
    /// It takes one type argument itself: `F[_]`.
    pub higher: bool,
}

impl TypeParam {
    pub fn named(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// The parameter as a type argument.
    pub fn ty(&self) -> Ty {
        let name = self.name.clone();
        if self.higher {
            Ty::Constructor(Box::new(Ty::Applied(name, Box::new(Ty::HOLE))))
        } else {
            Ty::Var(name)
        }
    }

    /// The same parameter, for a function.
    pub fn invariant(&self) -> Self {
        Self {
            variance: Variance::Invariant,
            ..self.clone()
        }
    }

    pub fn is_f_bounded(&self) -> bool {
        self.bound.mentions(&self.name)
    }

    /// Whether its bound leads back to it, by itself or through one of `siblings`.
    pub fn is_recursive(&self, siblings: &[TypeParam]) -> bool {
        let mut siblings = siblings.iter();
        siblings.any(|other| self.bound.mentions(&other.name) && other.bound.mentions(&self.name))
    }
}
