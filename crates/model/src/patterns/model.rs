//! A hierarchy and one match. Findings store this as JSON, so its names must not change.

use serde::{Deserialize, Serialize};

/// A class's place in the problem, which also gives its name.
pub type ClassId = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Problem {
    /// Each comes after its parents.
    pub(super) classes: Vec<Class>,
    pub(super) subject: Ty,
    /// The bound of [`Ty::Variable`].
    pub(super) variable_bound: Ty,
    pub(super) arms: Vec<Arm>,
    /// The match has no value.
    pub(super) statement: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Class {
    pub kind: Kind,
    pub parameter: Option<Parameter>,
    pub parents: Vec<Parent>,
    /// Only records have any.
    pub fields: Vec<Ty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    SealedInterface,
    SealedAbstract,
    /// A sealed class that has instances of its own.
    SealedConcrete,
    /// A concrete class that anyone may extend.
    Open,
    Final,
    Record,
    Object,
    /// With this many constants.
    Enum(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Parameter {
    pub covariant: bool,
    /// [`Ty::Top`], or a class without a parameter.
    pub bound: Ty,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Parent {
    pub class: ClassId,
    pub argument: Option<Ty>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ty {
    Top,
    Nothing,
    Boolean,
    Text,
    /// The type parameter of the enclosing class.
    Parameter,
    /// The type parameter of the function that holds the match.
    Variable,
    Class(ClassId, Option<Box<Ty>>),
    /// A wildcard with this upper bound.
    Below(Box<Ty>),
    Nullable(Box<Ty>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Arm {
    pub alternatives: Vec<Pattern>,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Plain,
    /// Each guard can hold while all the others fail.
    Guarded,
    /// Written as an `if` that returns before the match.
    EarlyReturn,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    /// A wildcard; as a whole alternative, the default.
    Any,
    Null,
    Boolean(bool),
    /// An enum's constant, or an object as its own constant 0.
    Constant(ClassId, usize),
    Test(Ty),
    NegatedTest(Ty),
    Record(ClassId, Vec<Pattern>),
}

impl Kind {
    pub fn is_abstract(self) -> bool {
        matches!(self, Self::SealedInterface | Self::SealedAbstract)
    }

    pub fn is_sealed(self) -> bool {
        self.is_abstract() || self == Self::SealedConcrete
    }

    pub fn is_extensible(self) -> bool {
        self.is_sealed() || self == Self::Open
    }

    /// How many values it has, if they have names.
    pub fn constants(self) -> Option<usize> {
        match self {
            Self::Object => Some(1),
            Self::Enum(count) => Some(count),
            _ => None,
        }
    }
}

impl Class {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            parameter: None,
            parents: Vec::new(),
            fields: Vec::new(),
        }
    }

    pub fn is_covariant(&self) -> bool {
        self.parameter.as_ref().is_some_and(|it| it.covariant)
    }

    pub fn bound(&self) -> &Ty {
        self.parameter.as_ref().map_or(&Ty::Top, |it| &it.bound)
    }
}

impl Ty {
    pub fn class(class: ClassId, argument: Option<Ty>) -> Self {
        Self::Class(class, argument.map(Box::new))
    }

    pub fn star() -> Self {
        Self::Top.below()
    }

    pub fn below(self) -> Self {
        Self::Below(Box::new(self))
    }

    pub fn nullable(self) -> Self {
        Self::Nullable(Box::new(self))
    }

    pub fn without_wildcard(&self) -> &Ty {
        match self {
            Self::Below(bound) => bound,
            other => other,
        }
    }

    pub fn without_null(&self) -> &Ty {
        match self {
            Self::Nullable(inner) => inner,
            other => other,
        }
    }

    pub fn class_id(&self) -> Option<ClassId> {
        match self {
            Self::Class(class, _) => Some(*class),
            _ => None,
        }
    }

    pub fn inner(&self) -> Option<&Ty> {
        match self {
            Self::Class(_, argument) => argument.as_deref(),
            Self::Below(inner) | Self::Nullable(inner) => Some(inner),
            _ => None,
        }
    }

    /// This type and those inside it, outermost first.
    pub fn parts(&self) -> impl Iterator<Item = &Ty> {
        std::iter::successors(Some(self), |ty| ty.inner())
    }

    pub fn mentions(&self, part: &Ty) -> bool {
        self.parts().any(|it| it == part)
    }

    /// Whether it has a part that stands for many types.
    pub fn is_vague(&self) -> bool {
        self.parts()
            .any(|part| matches!(part, Ty::Below(_) | Ty::Variable))
    }

    /// Changes each part, innermost first.
    pub fn map(&self, change: &impl Fn(Ty) -> Ty) -> Ty {
        change(match self {
            Self::Class(class, Some(argument)) => Self::class(*class, Some(argument.map(change))),
            Self::Below(bound) => bound.map(change).below(),
            Self::Nullable(inner) => inner.map(change).nullable(),
            other => other.clone(),
        })
    }

    pub fn replace(&self, old: &Ty, new: &Ty) -> Ty {
        self.map(&|part| if part == *old { new.clone() } else { part })
    }

    /// A type from inside a class, as seen through that class's argument.
    pub fn given(&self, argument: Option<&Ty>) -> Ty {
        argument.map_or_else(|| self.clone(), |it| self.replace(&Ty::Parameter, it))
    }
}

impl Arm {
    pub fn plain(pattern: Pattern) -> Self {
        Self {
            alternatives: vec![pattern],
            role: Role::Plain,
        }
    }
}

impl Pattern {
    pub fn components(&self) -> &[Pattern] {
        match self {
            Self::Record(_, components) => components,
            _ => &[],
        }
    }

    /// The test within a negated or nullable one.
    pub fn plain_test(&self) -> Option<Pattern> {
        match self {
            Self::NegatedTest(ty) | Self::Test(ty @ Ty::Nullable(_)) => {
                Some(Self::Test(ty.without_null().clone()))
            }
            _ => None,
        }
    }

    /// The class that it names.
    pub fn class_id(&self) -> Option<ClassId> {
        match self {
            Self::Constant(class, _) | Self::Record(class, _) => Some(*class),
            Self::Test(ty) | Self::NegatedTest(ty) => ty.without_null().class_id(),
            _ => None,
        }
    }

    /// Changes each part, innermost first.
    pub fn map(&self, change: &impl Fn(Pattern) -> Pattern) -> Pattern {
        change(match self {
            Self::Record(class, components) => {
                Self::Record(*class, components.iter().map(|it| it.map(change)).collect())
            }
            other => other.clone(),
        })
    }

    /// `path` lists the components to enter. Without such a place, nothing changes.
    pub fn with_part(&self, path: &[usize], part: Pattern) -> Pattern {
        match (self, path) {
            (Self::Record(class, components), [first, rest @ ..]) if *first < components.len() => {
                let mut components = components.clone();
                components[*first] = components[*first].with_part(rest, part);
                Self::Record(*class, components)
            }
            (_, []) => part,
            _ => self.clone(),
        }
    }
}

impl Problem {
    pub(super) fn class_ids(&self) -> std::ops::Range<ClassId> {
        0..self.classes.len()
    }

    pub(super) fn is_generic(&self) -> bool {
        self.subject.mentions(&Ty::Variable)
    }

    pub(super) fn has_guards(&self) -> bool {
        self.arms.iter().any(|arm| arm.role == Role::Guarded)
    }

    /// Every arm's alternatives, in order.
    pub(super) fn cases(&self) -> impl Iterator<Item = (&Pattern, Role)> {
        let arms = self.arms.iter();
        arms.flat_map(|arm| arm.alternatives.iter().map(|pattern| (pattern, arm.role)))
    }

    /// The types that are written outside patterns.
    pub(super) fn declared_types(&self) -> Vec<&Ty> {
        let mut types = vec![&self.subject, &self.variable_bound];
        for class in &self.classes {
            types.extend(class.parameter.iter().map(|it| &it.bound));
            types.extend(class.parents.iter().flat_map(|it| &it.argument));
            types.extend(&class.fields);
        }
        types
    }

    /// The same types as [`Self::declared_types`], in the same order.
    pub(super) fn declared_types_mut(&mut self) -> Vec<&mut Ty> {
        let mut types = vec![&mut self.subject, &mut self.variable_bound];
        for class in &mut self.classes {
            types.extend(class.parameter.iter_mut().map(|it| &mut it.bound));
            types.extend(class.parents.iter_mut().flat_map(|it| &mut it.argument));
            types.extend(&mut class.fields);
        }
        types
    }

    pub(super) fn edited(&self, edit: impl FnOnce(&mut Problem)) -> Problem {
        let mut problem = self.clone();
        edit(&mut problem);
        problem
    }
}
