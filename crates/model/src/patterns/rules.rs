//! How the languages differ: what each can write, and what its compilers owe.

use super::model::Kind::{self, *};
use crate::dialect::Dialect;
use subject::outcome::Severity;

pub struct Rules {
    /// The kinds that can have subclasses, and those that cannot. Repeats are drawn more often.
    pub branch_kinds: &'static [Kind],
    pub leaf_kinds: &'static [Kind],
    pub records_extend_classes: bool,
    /// Type parameters can be covariant, and there is a bottom type.
    pub covariance: bool,
    pub nullable_types: bool,
    pub null_cases: bool,
    /// Booleans can be matched, and constants can be components.
    pub constants_anywhere: bool,
    /// Constants are labels rather than patterns: only they share an arm, they take no guard,
    /// and they must be assignable to the subject.
    pub constants_are_labels: bool,
    /// Arms are conditions: tests can be negated or moved before the match, the default comes
    /// last, and a guard takes a single type test.
    pub arms_are_conditions: bool,
    pub statements: bool,
    /// A generic record's pattern may fix a type variable. Java's inference fails (JLS 18.5.5).
    pub refines_variables: bool,
    /// A star takes on its parameter's bound, and a component whose type argument is unknown can
    /// be matched. Scala 2 may widen either to `Any`.
    pub infers_existentials: bool,

    /// How a gap is reported.
    pub gap: Severity,
    /// How an arm that a single earlier one subsumes must be reported.
    pub dominated: Option<Severity>,
    /// A subclass whose type argument cannot fit the subject's needs no arm.
    pub excludes_by_arguments: bool,
    /// A proof of exhaustiveness may use one arm for several parts of the space.
    pub reuses_arms: bool,
    /// Exhaustiveness is defined for every subject, not only for sealed types, enums and booleans.
    pub checks_any_subject: bool,
    /// A statement over an enum may have gaps, if it has only constants.
    pub lenient_enum_statements: bool,

    /// Parts of the codes that report a gap, a dead arm, and an analysis that was cut short.
    pub gap_codes: &'static [&'static str],
    pub dead_codes: &'static [&'static str],
    pub gave_up_codes: &'static [&'static str],
}

const JAVA: Rules = Rules {
    branch_kinds: &[
        SealedInterface,
        SealedInterface,
        SealedInterface,
        SealedInterface,
        SealedInterface,
        SealedAbstract,
        SealedConcrete,
        Open,
    ],
    leaf_kinds: &[Record, Record, Record, Record, Final, Final, Enum(2)],
    records_extend_classes: false,
    covariance: false,
    nullable_types: false,
    null_cases: true,
    constants_anywhere: false,
    constants_are_labels: true,
    arms_are_conditions: false,
    statements: true,
    refines_variables: false,
    infers_existentials: true,
    gap: Severity::Error,
    dominated: Some(Severity::Error),
    excludes_by_arguments: true,
    reuses_arms: false,
    checks_any_subject: true,
    lenient_enum_statements: true,
    gap_codes: &["not.exhaustive", "MissingDefault", "MissingEnumConstant"],
    dead_codes: &["pattern.dominated", "PatternDominated"],
    gave_up_codes: &[],
};

const SCALA: Rules = Rules {
    leaf_kinds: &[
        Record,
        Record,
        Record,
        Record,
        Object,
        Object,
        Final,
        Enum(2),
    ],
    records_extend_classes: true,
    covariance: true,
    null_cases: false,
    constants_anywhere: true,
    constants_are_labels: false,
    statements: false,
    refines_variables: true,
    gap: Severity::Warning,
    dominated: Some(Severity::Warning),
    excludes_by_arguments: false,
    reuses_arms: true,
    lenient_enum_statements: false,
    gap_codes: &["PatternMatchExhaustivity"],
    dead_codes: &["MatchCaseUnreachable", "MatchCaseOnlyNull"],
    ..JAVA
};

const SCALA_2: Rules = Rules {
    leaf_kinds: &[Record, Record, Record, Record, Object, Object, Final],
    infers_existentials: false,
    gap_codes: &["may not be exhaustive"],
    dead_codes: &["unreachable code", "patterns after a variable pattern"],
    gave_up_codes: &["Cannot check match", "analysis reached max recursion"],
    ..SCALA
};

const KOTLIN: Rules = Rules {
    branch_kinds: &[
        SealedInterface,
        SealedInterface,
        SealedInterface,
        SealedAbstract,
        Open,
    ],
    leaf_kinds: &[Final, Final, Object, Object, Enum(2)],
    nullable_types: true,
    null_cases: true,
    arms_are_conditions: true,
    statements: true,
    gap: Severity::Error,
    dominated: None,
    checks_any_subject: false,
    gap_codes: &["NO_ELSE_IN_WHEN"],
    dead_codes: &[
        "DUPLICATE_BRANCH_CONDITION",
        "REDUNDANT_ELSE_IN_WHEN",
        "IMPOSSIBLE_IS_CHECK",
        "SENSELESS_NULL_IN_WHEN",
        "INCOMPATIBLE_ENUM_COMPARISON",
    ],
    ..SCALA
};

impl Rules {
    pub fn find(dialect: &Dialect) -> Option<&'static Rules> {
        match dialect.name {
            "java" => Some(&JAVA),
            "kotlin" => Some(&KOTLIN),
            "scala" => Some(&SCALA),
            "scala2" => Some(&SCALA_2),
            _ => None,
        }
    }

    pub fn of(dialect: &Dialect) -> &'static Rules {
        Self::find(dialect).expect("callers ask `supports` first")
    }

    pub fn has(&self, kind: Kind) -> bool {
        let mut kinds = self.branch_kinds.iter().chain(self.leaf_kinds);
        kinds.any(|it| std::mem::discriminant(it) == std::mem::discriminant(&kind))
    }
}
