//! The features and traits of each language.

use super::Feature::*;
use super::{Dialect, Feature, Features, built_ins};
use crate::ir::Operator;
use crate::source::Language;

const EVERYWHERE: &[Feature] = &[
    Feature::Library,
    Lambdas,
    SamConversion,
    References,
    Wildcards,
    MultipleBounds,
    MutualBounds,
    NullLiterals,
    Arrays,
    Overloads,
    Varargs,
    StaticMembers,
    Constructors,
    AccessModifiers,
    DefaultMethods,
    NestedClasses,
    AnonymousClasses,
    Records,
    Sealed,
    Casts,
    Matches,
    Loops,
    Exceptions,
    Arithmetic,
];

const IN_SCALA: &[Feature] = &[
    LowerBounds,
    HigherKinds,
    TypeMembers,
    Intersections,
    Aliases,
    Nothing,
    NamedArguments,
    DefaultArguments,
    ByName,
    Givens,
    Operators,
    InferredResults,
    Properties,
    LocalClasses,
    Singletons,
    Templates,
    JavaFiles,
];

fn features(own: &[&[Feature]]) -> Features {
    EVERYWHERE
        .iter()
        .chain(own.iter().copied().flatten())
        .copied()
        .collect()
}

pub fn java() -> Dialect {
    Dialect {
        name: "java",
        language: Language::Java,
        features: features(&[&[Primitives, InnerClasses, LocalClasses, Enums]]),
        built_ins: built_ins::java(),
        iterable: "java.lang.Iterable".into(),
        operators: &[],
        declaration_site_variance: false,
        covariant_arrays: true,
        unboxed_values: true,
        boxes_are_objects: true,
        narrows_locals: false,
        narrows_on_declaration: false,
        infers_mutable_locals: true,
        infers_from_blocks: false,
        solves_without_target: true,
        captures_arguments: true,
        captures_in_supertypes: true,
        weak_inference: false,
        overloads_hide_targets: false,
        anonymous_diamond: true,
        joins_argument_branches: false,
        unboxes_branches: true,
        try_expressions: false,
        exhaustive_matches: false,
        tests_type_arguments: true,
        binding_patterns: true,
        record_patterns: false,
        intersection_casts: true,
        captures_mutable_locals: false,
        function_types: false,
        converts_everywhere: true,
        converts_branches: true,
        postpones_lambdas: true,
        eta_expansion: false,
        property_references: false,
        map_constructors: false,
        passes_outer_instance: false,
        lazy_templates: false,
        fields_are_properties: false,
        final_by_default: false,
        rejects_empty_bounds: false,
        top_level_functions: false,
        coerces_assignments: false,
        implicit_views: false,
        immutable_locals: false,
        definite_assignment: true,
        protects_packages: true,
        truthy_values: false,
        loose_order: false,
        implicit_varargs: false,
        caches_givens: false,
    }
}

pub fn groovy() -> Dialect {
    Dialect {
        name: "groovy",
        language: Language::Groovy,
        features: features(&[&[
            Closures,
            SafeCalls,
            Primitives,
            NamedArguments,
            DefaultArguments,
            Operators,
            Traits,
            Properties,
            Delegation,
            InnerClasses,
            Singletons,
            Enums,
            FlowTyping,
            Templates,
            JavaFiles,
        ]]),
        built_ins: built_ins::groovy(),
        operators: &[Operator::Plus, Operator::Times, Operator::Invoke],
        narrows_locals: true,
        narrows_on_declaration: true,
        infers_mutable_locals: false,
        tests_type_arguments: false,
        binding_patterns: false,
        intersection_casts: false,
        captures_mutable_locals: true,
        converts_branches: false,
        map_constructors: true,
        passes_outer_instance: true,
        lazy_templates: true,
        fields_are_properties: true,
        coerces_assignments: true,
        truthy_values: true,
        loose_order: true,
        implicit_varargs: true,
        definite_assignment: false,
        ..java()
    }
}

pub fn scala() -> Dialect {
    Dialect {
        name: "scala",
        language: Language::Scala,
        features: features(&[IN_SCALA, &[TypeLambdas, Unions, Extensions, Inline, Enums]]),
        built_ins: built_ins::scala(),
        iterable: "scala.collection.Iterable".into(),
        operators: &[Operator::Plus, Operator::Times, Operator::Invoke],
        declaration_site_variance: true,
        covariant_arrays: false,
        unboxed_values: false,
        boxes_are_objects: false,
        infers_from_blocks: true,
        solves_without_target: false,
        captures_arguments: false,
        captures_in_supertypes: false,
        overloads_hide_targets: true,
        postpones_lambdas: false,
        anonymous_diamond: false,
        unboxes_branches: false,
        try_expressions: true,
        exhaustive_matches: true,
        record_patterns: true,
        intersection_casts: false,
        captures_mutable_locals: true,
        function_types: true,
        eta_expansion: true,
        top_level_functions: true,
        implicit_views: true,
        immutable_locals: true,
        definite_assignment: false,
        protects_packages: false,
        caches_givens: true,
        ..java()
    }
}

pub fn scala_2() -> Dialect {
    Dialect {
        name: "scala2",
        features: features(&[IN_SCALA]),
        weak_inference: true,
        caches_givens: false,
        top_level_functions: false,
        ..scala()
    }
}

pub fn kotlin() -> Dialect {
    Dialect {
        name: "kotlin",
        language: Language::Kotlin,
        features: features(&[&[
            Receivers,
            Aliases,
            NullableTypes,
            SafeCalls,
            Nothing,
            NamedArguments,
            DefaultArguments,
            Extensions,
            Operators,
            InferredResults,
            Properties,
            Delegation,
            InnerClasses,
            LocalClasses,
            Singletons,
            Enums,
            FlowTyping,
            Templates,
            JavaFiles,
        ]]),
        built_ins: built_ins::kotlin(),
        iterable: "kotlin.collections.Iterable".into(),
        operators: &[
            Operator::Plus,
            Operator::Times,
            Operator::Index,
            Operator::Invoke,
        ],
        boxes_are_objects: true,
        narrows_locals: true,
        infers_from_blocks: false,
        overloads_hide_targets: false,
        postpones_lambdas: true,
        joins_argument_branches: true,
        record_patterns: false,
        converts_everywhere: false,
        converts_branches: false,
        eta_expansion: false,
        property_references: true,
        fields_are_properties: true,
        final_by_default: true,
        rejects_empty_bounds: true,
        captures_in_supertypes: true,
        implicit_views: false,
        definite_assignment: true,
        ..scala()
    }
}
