//! Scala 3 and Scala 2.

use super::{Dialect, Features, built_ins};
use crate::ir::Operator;
use subject::source::Language;

/// What no other language does.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A result type can be inferred from a body that has statements.
    pub infers_from_blocks: bool,
    /// An inferred type keeps the aliases that it was written with.
    pub keeps_aliases: bool,
    /// Inference is local and has no specification: it is trusted only with plain type variables
    /// in plain classes.
    pub weak_inference: bool,
    /// Arguments for an overloaded function are typed with no expected type, whatever the shapes.
    pub overloads_hide_targets: bool,
    /// A pattern can take a record apart, and can bind type variables.
    pub record_patterns: bool,
    /// A reference is a method's bare name, or a call with `_` for its arguments.
    pub eta_expansion: bool,
    /// Implicit conversions lead from one library class to another.
    pub implicit_views: bool,
    /// A given without parameters is worked out once.
    pub caches_givens: bool,
    /// Numbers and booleans lack the supertypes of their `java.lang` boxes.
    pub has_value_types: bool,
    /// A subtype test does not follow a wildcard deep into a class's supertypes.
    pub widens_inherited_wildcards: bool,
    /// A lambda's parameters are inferred only from the arguments before it.
    pub types_lambdas_in_order: bool,
    /// A library's method may return `this.type`.
    pub this_types: bool,
}

pub fn dialect() -> Dialect {
    Dialect {
        name: "scala",
        language: Language::Scala,
        features: Features::of('S'),
        built_ins: built_ins::scala(),
        iterable: "scala.collection.Iterable".into(),
        operators: &[Operator::Plus, Operator::Times, Operator::Invoke],
        declaration_site_variance: true,
        covariant_arrays: false,
        unboxed_values: false,
        narrows_locals: false,
        solves_without_target: false,
        captures_arguments: false,
        anonymous_diamond: false,
        unboxes_branches: false,
        try_expressions: true,
        exhaustive_matches: true,
        function_types: true,
        converts_branches: true,
        fields_are_properties: false,
        top_level_functions: true,
        immutable_locals: true,
        definite_assignment: false,
        protects_packages: false,
        scala: Rules {
            infers_from_blocks: true,
            keeps_aliases: true,
            overloads_hide_targets: true,
            record_patterns: true,
            eta_expansion: true,
            implicit_views: true,
            caches_givens: true,
            has_value_types: true,
            widens_inherited_wildcards: true,
            types_lambdas_in_order: true,
            this_types: true,
            weak_inference: false,
        },
        java: Default::default(),
        groovy: Default::default(),
        kotlin: Default::default(),
    }
}

pub fn dialect_2() -> Dialect {
    let scala_3 = dialect();
    Dialect {
        name: "scala2",
        features: Features::of('2'),
        top_level_functions: false,
        scala: Rules {
            weak_inference: true,
            caches_givens: false,
            ..scala_3.scala
        },
        ..scala_3
    }
}
