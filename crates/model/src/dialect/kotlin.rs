//! Kotlin.

use super::{Dialect, Features, built_ins, scala};
use crate::ir::Operator;
use subject::source::Language;

/// What no other language does.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A conditional that is an argument has the least upper bound of its branches as its type,
    /// whatever is expected. That bound may forget how the branches conform by variance.
    pub joins_argument_branches: bool,
    /// A reference can name a property.
    pub property_references: bool,
    /// A class is final unless it says otherwise.
    pub final_by_default: bool,
    /// Bounds are an error if no class could meet them all.
    pub rejects_empty_bounds: bool,
    /// A lambda converts to an interface only as an argument.
    pub converts_arguments_only: bool,
}

pub fn dialect() -> Dialect {
    Dialect {
        name: "kotlin",
        language: Language::Kotlin,
        features: Features::of('K'),
        built_ins: built_ins::kotlin(),
        iterable: "kotlin.collections.Iterable".into(),
        operators: &[
            Operator::Plus,
            Operator::Times,
            Operator::Index,
            Operator::Invoke,
        ],
        narrows_locals: true,
        converts_branches: false,
        fields_are_properties: true,
        definite_assignment: true,
        scala: Default::default(),
        kotlin: Rules {
            joins_argument_branches: true,
            property_references: true,
            final_by_default: true,
            rejects_empty_bounds: true,
            converts_arguments_only: true,
        },
        ..scala::dialect()
    }
}
