//! Java.

use super::{Dialect, Features, built_ins};

use subject::source::Language;

/// What no other language does.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    /// A cast can name an intersection, though no variable has one as its type.
    pub intersection_casts: bool,
    /// Lambdas and local classes cannot use variables that are reassigned.
    pub captures_only_finals: bool,
    /// The specification says how type arguments are solved (JLS 18).
    pub specifies_inference: bool,
}

pub fn dialect() -> Dialect {
    Dialect {
        name: "java",
        language: Language::Java,
        features: Features::of('J'),
        built_ins: built_ins::java(),
        iterable: "java.lang.Iterable".into(),
        operators: &[],
        declaration_site_variance: false,
        covariant_arrays: true,
        unboxed_values: true,
        narrows_locals: false,
        solves_without_target: true,
        captures_arguments: true,
        anonymous_diamond: true,
        unboxes_branches: true,
        try_expressions: false,
        exhaustive_matches: false,
        function_types: false,
        converts_branches: true,
        fields_are_properties: false,
        top_level_functions: false,
        immutable_locals: false,
        definite_assignment: true,
        protects_packages: true,
        java: Rules {
            intersection_casts: true,
            captures_only_finals: true,
            specifies_inference: true,
        },
        groovy: Default::default(),
        kotlin: Default::default(),
        scala: Default::default(),
    }
}
