//! The kinds of fault that the checker can prove, as a table.

use serde::{Deserialize, Serialize};

use crate::dialect::{Dialect, Feature};

/// Declares the enum together with its table: name, phrase, the dialects that have it, and the sentence
/// that explains one, with `{0}` and `{1}` for its subjects.
macro_rules! fault_kinds {
    ($($variant:ident: $name:literal, $phrase:literal, $applies:expr, $sentence:literal;)*) => {
        /// Findings store these names, so none may change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum FaultKind {
            $(#[serde(rename = $name)] $variant,)*
        }

        const TABLE: &[(FaultKind, &str, fn(&Dialect) -> bool, &str, &str)] =
            &[$((FaultKind::$variant, $name, $applies, $sentence, $phrase),)*];
    };
}

fault_kinds! {
    Argument: "argument", "an argument of the wrong type", |_| true,
        "An argument of type `{0}` is passed where `{1}` is expected.";
    Result: "result", "a result of the wrong type", |_| true,
        "A value of type `{0}` is returned where `{1}` is expected.";
    Assignment: "assignment", "an assignment of the wrong type", |_| true,
        "A value of type `{0}` is assigned where `{1}` is expected.";
    Receiver: "receiver", "an extension on the wrong receiver", |it| it.has(Feature::Extensions),
        "An extension of `{1}` is called on a value of type `{0}`.";
    MissingMember: "missing-member", "a member that does not exist", |_| true,
        "`{0}` has no member `{1}`.";
    Condition: "condition", "a condition that is no boolean", |it| !it.groovy.coerces_assignments,
        "A condition has type `{0}`, where `{1}` is expected.";
    LambdaResult: "lambda-result", "a lambda result of the wrong type", |_| true,
        "A lambda gives a value of type `{0}` where `{1}` is expected.";
    LambdaParameter: "lambda-parameter", "a lambda parameter that is too narrow", |_| true,
        "A lambda that must take any `{0}` declares its parameter as `{1}`.";
    Reference: "reference", "a reference that does not fit its target", |_| true,
        "To stand for the function that is expected, a reference would have to take `{0}` for `{1}`.";
    Inference: "inference", "a call that no type arguments fit", |_| true,
        "Whatever type arguments are inferred, `{0}` would have to be a subtype of `{1}`.";
    Nullability: "nullability", "a nullable value as non-null", |it| it.has(Feature::NullableTypes),
        "A value that may be null, of type `{0}`, is used as a `{1}`.";
    CapturedWrite: "captured-write", "a write through a captured wildcard", |_| true,
        "A value of type `{0}` is passed for the capture of `{1}`, which has no lower bound.";
    StaleSmartCast: "stale-smart-cast", "a narrowed type after reassignment", |it| it.has(Feature::FlowTyping),
        "After an assignment a variable has its declared type `{0}` again, but is used for `{1}`.";
    Bound: "bound", "a type argument outside its bound", |_| true,
        "The type argument `{0}` is not within the bound `{1}`.";
    Arity: "arity", "the wrong number of arguments", |_| true,
        "`{0}` is given the wrong number of arguments.";
    AbstractInstance: "abstract-instance", "an instance of an abstract class", |_| true,
        "`{0}` is abstract, but is constructed.";
    Access: "access", "an inaccessible member", |_| true,
        "`{0}` is not accessible from outside `{1}`.";
    FinalAssignment: "final-assignment", "an assignment to a final variable", |_| true,
        "`{0}` cannot be reassigned here.";
    Unassigned: "unassigned", "a read of an unassigned variable", |it| it.definite_assignment,
        "`{0}` is read where it may not have been assigned.";
    Idiom: "idiom", "invalid code", |_| true, "{0}";
    OverrideResult: "override-result", "an override with a wider result", |_| true,
        "An override returns `{0}`, but the method that it overrides promises `{1}`.";
    OverrideParameter: "override-parameter", "an override that overrides nothing", |_| true,
        "`{0}` is marked as an override, but no inherited method has its parameter types.";
    OverrideVisibility: "override-visibility", "an override with weaker access", |_| true,
        "`{0}` is less visible than the method that it overrides.";
    OverrideFinal: "override-final", "an override of a final method", |_| true,
        "`{0}` overrides a final method.";
    MissingImplementation: "missing-implementation", "an unimplemented abstract method", |_| true,
        "A concrete class does not implement `{0}`.";
    VariancePosition: "variance-position", "a type parameter against its variance", |it| it.declaration_site_variance,
        "`{0}` stands in a position that its variance forbids.";
    ConflictingSupertypes: "conflicting-supertypes", "conflicting supertypes", |_| true,
        "A class inherits both `{0}` and `{1}`.";
    FinalSupertype: "final-supertype", "a subclass of a final class", |_| true,
        "`{0}` is final, but is extended.";
    InheritanceCycle: "inheritance-cycle", "cyclic inheritance", |_| true,
        "A class inherits from itself.";
    BoundCycle: "bound-cycle", "a cyclic bound", |_| true,
        "A type parameter is its own bound.";
    AliasCycle: "alias-cycle", "a cyclic type alias", |it| it.has(Feature::Aliases),
        "A type alias expands to itself.";
}

impl FaultKind {
    pub fn all() -> impl Iterator<Item = FaultKind> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// For a title.
    pub fn phrase(self) -> &'static str {
        TABLE[self as usize].4
    }

    pub fn applies_to(self, dialect: &Dialect) -> bool {
        TABLE[self as usize].2(dialect)
    }

    pub fn sentence(self, subjects: &[String]) -> String {
        let fill = |text: String, (index, subject): (usize, &String)| {
            text.replace(&format!("{{{index}}}"), subject)
        };
        let template = TABLE[self as usize].3.to_owned();
        subjects.iter().enumerate().fold(template, fill)
    }

    /// Whether it is a value of one type where another is expected, in whatever place.
    pub fn is_mismatch(self) -> bool {
        self <= Self::Nullability && self != Self::MissingMember
    }

    /// Whether an expression with this fault has no type that could be wrong as well.
    pub fn gives_error_type(self) -> bool {
        self <= Self::StaleSmartCast || self == Self::Arity
    }

    pub fn is_cycle(self) -> bool {
        self >= Self::InheritanceCycle
    }

    /// One such fault shows wherever its declaration is inherited, or its type is repeated.
    pub fn cascades(self) -> bool {
        self == Self::Bound || self >= Self::OverrideResult
    }
}
