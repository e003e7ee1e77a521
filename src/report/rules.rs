//! The rule of the language that a finding rests on, and where its specification states it.

use model::case::Claim;
use model::check::FaultKind as F;
use model::features::Construct as C;
use model::oracle::Symptom;
use subject::source::Language;

use crate::triage::finding::Finding;

const MOST_SHOWN: usize = 3;

struct Rule {
    /// The faults that break it.
    faults: &'static [F],
    /// The constructs of a valid program that bring it into play.
    constructs: &'static [C],
    sentence: &'static str,
    /// Its section of the Java, the Kotlin and the Scala specification. Empty where there is none.
    sections: [&'static str; 3],
}

const fn rule(
    faults: &'static [F],
    constructs: &'static [C],
    sentence: &'static str,
    sections: [&'static str; 3],
) -> Rule {
    Rule {
        faults,
        constructs,
        sentence,
        sections,
    }
}

/// The most telling come first.
#[rustfmt::skip]
const RULES: &[Rule] = &[
    rule(&[], &[C::SeparateCompilation], "A declaration means the same from a class file as from source.", ["13.1", "", ""]),
    rule(&[F::Reference], &[C::Reference], "A reference fits a function type if what it names takes those parameters and gives that result.", ["15.13.2", "Resolving callable references", "Eta Expansion"]),
    rule(&[F::LambdaResult, F::LambdaParameter], &[C::Lambda, C::Closure], "A lambda fits a function type if it takes those parameters and its body conforms to that result.", ["15.27.3", "Statements with lambda literals", "Anonymous Functions"]),
    rule(&[F::Inference], &[C::InferredCall, C::InferredConstructor], "Omitted type arguments are solved from the arguments, the bounds and the expected type together.", ["18.5", "Local type inference", "Local Type Inference"]),
    rule(&[F::OverrideResult, F::OverrideParameter, F::OverrideVisibility], &[C::Override], "An override has the inherited parameter types, a result that conforms to the inherited one, and no less visibility.", ["8.4.8", "Overriding", "Overriding"]),
    rule(&[], &[C::Overload], "Of the overloads that apply, the most specific is called.", ["15.12.2", "Choosing the most specific candidate from the overload candidate set", "Overloading Resolution"]),
    rule(&[], &[C::Conditional], "A conditional conforms to an expected type if each branch does.", ["15.25", "Conditional expressions", "Conditional Expressions"]),
    rule(&[F::CapturedWrite], &[C::Capture, C::Star, C::UpperWildcard, C::LowerWildcard], "A wildcard contains each argument within its bound, and in a value's type stands for an unknown one of them.", ["4.5.1 and 5.1.10", "Type capturing", "Conformance"]),
    rule(&[F::StaleSmartCast], &[C::Reassignment], "A variable has a narrower type only while every path to its use leaves it one.", ["", "Smart casts", ""]),
    rule(&[], &[C::InnerClass], "An inner class sees the type arguments of its outer instance, beside its own.", ["8.1.3", "Inner and nested type contexts", "Member Type"]),
    rule(&[F::Bound], &[C::Bound], "A type argument conforms to its parameter's bounds, with all arguments put in.", ["4.5", "Classifier types", "Parameterized Types"]),
    rule(&[F::Nullability], &[C::NullableType], "A nullable type conforms only to a nullable type.", ["", "Subtyping for nullable types", ""]),
    rule(&[], &[C::InferredLocal], "A variable without a written type has that of its initializer.", ["14.4.1", "Local type inference", "Value Definitions"]),
    rule(&[F::Argument, F::Receiver, F::Arity], &[], "A call applies only if it has an argument for each parameter that needs one, of a type that conforms.", ["15.12.2", "Determining function applicability for a specific call", "Method Applications"]),
    rule(&[F::Result], &[], "A returned value conforms to the result type.", ["14.17", "Function declaration", "Method Definitions"]),
    rule(&[F::Assignment], &[], "An assigned value conforms to the variable's type.", ["5.2", "Simple assignments", "Assignments"]),
    rule(&[F::MissingMember], &[], "A member is looked up in the receiver's static type.", ["15.12.1 and 15.11.1", "Call with an explicit receiver", "Designators"]),
    rule(&[F::Condition], &[], "A condition is a boolean.", ["14.9", "Conditional expressions", "Conditional Expressions"]),
    rule(&[F::AbstractInstance, F::MissingImplementation], &[], "Only a class with no abstract member is concrete, and only a concrete one has instances.", ["8.1.1.1", "Abstract classes", "Modifiers"]),
    rule(&[F::Access], &[], "A private or protected member is used only where it is accessible.", ["6.6", "Declaration visibility", "Modifiers"]),
    rule(&[F::FinalAssignment], &[], "A final variable is assigned once.", ["4.12.4", "Read-only property declaration", "Assignments"]),
    rule(&[F::Unassigned], &[], "A local is assigned on every path to where it is read.", ["16", "Variable initialization analysis", ""]),
    rule(&[F::OverrideFinal], &[], "A final method is not overridden.", ["8.4.3.3", "Overriding", "Modifiers"]),
    rule(&[F::FinalSupertype], &[], "A final class has no subclass.", ["8.1.1.2", "Classifier type inheritance", "Modifiers"]),
    rule(&[F::VariancePosition], &[], "A variant type parameter stands only in positions of its variance.", ["", "Type parameter variance", "Variance Annotations"]),
    rule(&[F::ConflictingSupertypes], &[], "A class inherits a generic type with one list of arguments.", ["8.1.5", "", ""]),
    rule(&[F::InheritanceCycle], &[], "No class inherits from itself.", ["8.1.4", "", ""]),
    rule(&[F::BoundCycle], &[], "No type parameter is its own bound.", ["8.1.2", "", "Type Parameters"]),
    rule(&[F::AliasCycle], &[], "No type alias expands to itself.", ["", "Type alias", "Type Member Definitions"]),
];

const SUBTYPING: Rule = rule(
    &[],
    &[],
    "A value may stand wherever a supertype of its type is expected.",
    ["4.10", "Subtyping", "Conformance"],
);

/// None for a symptom that is wrong whatever the rules say.
pub fn rules_of(finding: &Finding) -> Vec<String> {
    let rules: Vec<&Rule> = match (&finding.claim, finding.symptom) {
        (Claim::Fault(fault), Symptom::WronglyAccepted) => RULES
            .iter()
            .filter(|it| it.faults.contains(&fault.kind))
            .collect(),
        (Claim::WellTyped | Claim::Run(_), Symptom::WronglyRejected) => {
            let is_in_play = |it: &&Rule| {
                it.constructs
                    .iter()
                    .any(|it| finding.shape.constructs.contains(it))
            };
            RULES
                .iter()
                .filter(is_in_play)
                .chain([&SUBTYPING])
                .take(MOST_SHOWN)
                .collect()
        }
        _ => Vec::new(),
    };
    let cite = |rule: &Rule| {
        let [java, kotlin, scala] = rule.sections;
        let (section, citation) = match finding.compiler.compiler.language() {
            Language::Java => (java, format!("JLS {java}")),
            // Groovy has no specification of its static types.
            Language::Groovy => (java, format!("as in Java, JLS {java}")),
            Language::Kotlin => (kotlin, format!("Kotlin specification, \"{kotlin}\"")),
            Language::Scala => (scala, format!("Scala 3 specification, \"{scala}\"")),
        };
        match section.is_empty() || finding.compiler.is_scala_2() {
            true => rule.sentence.to_owned(),
            false => format!("{} ({citation}).", rule.sentence.trim_end_matches('.')),
        }
    };
    rules.into_iter().map(cite).collect()
}

#[test]
fn each_kind_of_fault_has_one_rule() {
    for kind in F::all().filter(|it| *it != F::Idiom) {
        assert_eq!(
            RULES.iter().filter(|it| it.faults.contains(&kind)).count(),
            1,
            "{kind:?}"
        );
    }
}
