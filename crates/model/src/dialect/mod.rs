//! What each language can express, and its built-in types, as data.

mod built_ins;
mod feature;
mod groovy;
mod java;
mod kotlin;
mod scala;

use std::sync::LazyLock;

pub use built_ins::{ARRAY_OF, BuiltIn};
pub use feature::{Feature, Features};

use crate::ir::{Library, Name, Operator};
use subject::source::Language;

pub struct Dialect {
    pub name: &'static str,
    /// For printers. Rules ask about the fields below.
    pub language: Language,
    pub features: Features,
    /// Programs use these classes, but neither extend nor construct them.
    pub built_ins: Library,
    /// What a `for` loop takes, beside arrays.
    pub iterable: Name,
    /// Those that a class may declare.
    pub operators: &'static [Operator],

    pub declaration_site_variance: bool,
    /// `S[]` is a subtype of `T[]`, and an array's type takes no wildcard.
    pub covariant_arrays: bool,
    /// Numbers and booleans may be primitives, which have no members.
    pub unboxed_values: bool,

    /// A local's type follows assignments and tests, by smart casts or flow typing.
    pub narrows_locals: bool,
    /// A call's type arguments must have a solution before its expected type is looked at.
    pub solves_without_target: bool,
    /// An argument's wildcards are captured before its type is used to infer anything.
    pub captures_arguments: bool,
    /// An anonymous class may leave its supertype's arguments to inference.
    pub anonymous_diamond: bool,

    /// A conditional unboxes numbers and booleans, and so forgets that they were type variables.
    pub unboxes_branches: bool,
    /// `try` has a value.
    pub try_expressions: bool,
    /// A match over all the subclasses of a sealed class needs no default.
    pub exhaustive_matches: bool,

    /// Function types are classes of their own, so a lambda has a type without a target.
    pub function_types: bool,
    /// A lambda converts to an interface in a branch of a conditional too.
    pub converts_branches: bool,

    /// Fields are properties, with accessors behind them.
    pub fields_are_properties: bool,
    /// Without these, functions are static methods of one class.
    pub top_level_functions: bool,

    /// Parameters, and locals that are not declared mutable, cannot be assigned.
    pub immutable_locals: bool,
    /// A local may be declared without a value, and must get one on every path to a use.
    pub definite_assignment: bool,
    /// What is protected is open to the whole package.
    pub protects_packages: bool,
    /// Those of another language are all off.
    pub java: java::Rules,
    pub groovy: groovy::Rules,
    pub kotlin: kotlin::Rules,
    pub scala: scala::Rules,
}

static DIALECTS: LazyLock<[Dialect; 5]> = LazyLock::new(|| {
    [
        kotlin::dialect(),
        groovy::dialect(),
        java::dialect(),
        scala::dialect(),
        scala::dialect_2(),
    ]
});

impl Dialect {
    pub fn all() -> &'static [Dialect] {
        &*DIALECTS
    }

    /// The language's current dialect.
    pub fn of(language: Language) -> &'static Dialect {
        let mut all = Self::all().iter();
        all.find(|dialect| dialect.language == language)
            .expect("each language has one")
    }

    /// The dialect that a compiler of this version reads.
    pub fn of_release(language: Language, version: &str) -> &'static Dialect {
        match language {
            Language::Scala if version.starts_with("2.") => &DIALECTS[4],
            _ => Self::of(language),
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }
}

impl std::fmt::Debug for Dialect {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
