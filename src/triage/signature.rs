//! Tells whether two reduced programs show one bug.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::refusal;
use model::case::Case;
use model::check::FaultKind;
use model::features::Construct::{self, *};
use model::features::{Constructs, constructs, idiom_names};
use model::ir::Name;
use model::oracle::{Failure, Symptom};
use subject::outcome::{Outcome, Trace};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub failure: Failure,
    /// Of the reduced program, and so needed by the bug.
    pub constructs: Constructs,
    #[serde(default)]
    pub idioms: BTreeSet<Name>,
    /// The same for a match or a family, which has no tree.
    #[serde(default)]
    pub traits: BTreeSet<String>,
    /// Why the JVM's verifier refuses a class.
    #[serde(default)]
    pub verifier_reason: Option<String>,
    /// What a crash did with a null, which tells apart the null pointers of one method.
    #[serde(default)]
    pub null_use: Option<String>,
    /// Of what the program reduces to under any diagnostic, if that differs.
    #[serde(default)]
    pub root: Option<Box<Signature>>,
}

/// Constructs with a part of the compiler to themselves. A bug that needs one of these groups is
/// not a bug that shows without it.
const DECISIVE: [&[Construct]; 23] = [
    &[SeparateCompilation],
    &[InferredCall, InferredConstructor],
    &[InferredLocal, InferredResult],
    &[Conditional, Elvis, Switch],
    &[Operator, Arithmetic, CompoundAssignment],
    &[Override],
    &[Assignment, IfStatement, Reassignment],
    &[Lambda, Closure],
    &[Reference],
    &[Star, UpperWildcard, LowerWildcard],
    &[Overload, SecondaryConstructor],
    &[Varargs, Array, CollectionLiteral],
    &[NamedArgument, DefaultArgument],
    &[AnonymousClass, LocalClass, InnerClass],
    &[TypeTest],
    &[Cast],
    &[Trait, Delegation, LazyField, Getter],
    &[Record, Enum, Singleton, Sealed],
    &[JavaClass],
    &[Given],
    &[HigherKind],
    &[TypeMember],
    &[Union, Intersection],
];

/// Ways to get hold of a value or a type, which reduction leaves by chance.
const INCIDENTAL: [Construct; 4] = [Stub, This, ParameterizedType, LibraryType];

/// Either kind of call can give an argument its expected type.
const WRITTEN: [Construct; 2] = [WrittenCallArguments, WrittenConstructorArguments];

/// Those that are no keywords: that it is a real program, and the JVM's rule.
const TRAITS_OF_ANY_BAD_CLASS: usize = 2;
const FEWEST_TELLING_TRAITS: usize = TRAITS_OF_ANY_BAD_CLASS + 3;

impl Signature {
    pub fn of(failure: Failure, case: &Case) -> Self {
        Self {
            failure,
            constructs: constructs(&case.program, case.dialect),
            idioms: idiom_names(&case.program),
            traits: case.claim.traits(),
            verifier_reason: None,
            null_use: None,
            root: None,
        }
    }

    /// Takes from an outcome what the failure's code leaves out.
    pub fn read_details(&mut self, outcome: &Outcome) {
        self.verifier_reason = refusal::reason(outcome);
        let null_use = outcome.trace.as_ref().and_then(Trace::null_use);
        self.null_use = null_use.map(str::to_owned);
    }

    /// Whether both say what they did with a null, and disagree.
    pub fn is_other_null(&self, other: &Signature) -> bool {
        matches!((&self.null_use, &other.null_use), (Some(mine), Some(theirs)) if mine != theirs)
    }

    /// Whether `other`, which need not be reduced, fails in this way and has all that this bug
    /// needs. A crash or a hang goes by its frames alone.
    pub fn may_explain(&self, other: &Signature) -> bool {
        self.failure == other.failure
            && (self.failure.identifies_bug()
                || (self.is_within(&other.constructs, &other.idioms)
                    && self.traits.is_subset(&other.traits)
                    && self.traits.is_empty() == other.traits.is_empty()))
    }

    /// Whether code with these constructs and idioms has all that the bug needs.
    pub fn is_within(&self, constructs: &Constructs, idioms: &BTreeSet<Name>) -> bool {
        self.needed().all(|it| constructs.contains(it)) && self.idioms.is_subset(idioms)
    }

    /// Its constructs, but for those that reduction leaves by chance.
    pub fn needed(&self) -> impl Iterator<Item = &Construct> {
        self.constructs.iter().filter(|it| !INCIDENTAL.contains(it))
    }

    /// Whether the reduced `other` is this bug, at most with some clutter left.
    pub fn explains(&self, other: &Signature) -> bool {
        // An idiom and an error say enough, whatever the reducer had to leave in its holes.
        let shares_idiom = self.failure == other.failure && !self.idioms.is_disjoint(&other.idioms);
        shares_idiom
            || self.may_explain(other)
                && (!self.is_vague() || self.traits == other.traits)
                && (self.failure.identifies_bug() || self.decisive() == other.decisive())
    }

    /// Whether it is a real program's bad class with so few keywords that most others have them too.
    fn is_vague(&self) -> bool {
        self.failure.symptom == Symptom::Miscompiled
            && (1..FEWEST_TELLING_TRAITS).contains(&self.traits.len())
    }

    /// Looser than `explains`, because a wrong merge still shows the program, as a variant.
    pub fn is_same_bug(&self, other: &Signature) -> bool {
        let covers = |one: &Signature, other: &Signature| {
            one.explains(other) || one.is_inside(other) || one.is_form_of(other)
        };
        self.forms().any(|mine| {
            other
                .forms()
                .any(|theirs| covers(mine, theirs) || covers(theirs, mine))
        })
    }

    /// Signs that need no footprint, and are sure enough to take a failure for a known bug's form.
    pub fn is_form_of(&self, other: &Signature) -> bool {
        self.is_refused_alike(other)
            || self.shares_feature(other)
            || self.is_unchecked_hole() && other.is_unchecked_hole()
    }

    /// Whether a plain mismatch is accepted where an idiom passes a value on. The call that does so
    /// is hidden in its text, and most idioms have one.
    fn is_unchecked_hole(&self) -> bool {
        self.failure.symptom == Symptom::WronglyAccepted
            && self.failure.code == FaultKind::Argument.name()
            && !self.idioms.is_empty()
    }

    /// Whether the verifier refuses two real programs for one reason, and they have most of their
    /// keywords in common. The others stand for the many places where the faulty code can be.
    fn is_refused_alike(&self, other: &Signature) -> bool {
        let fewer = self.traits.len().min(other.traits.len());
        let shared = self.traits.intersection(&other.traits).count();
        self.verifier_reason.is_some()
            && self.verifier_reason == other.verifier_reason
            && shared > TRAITS_OF_ANY_BAD_CLASS
            && 2 * (shared - TRAITS_OF_ANY_BAD_CLASS) > fewer - TRAITS_OF_ANY_BAD_CLASS
    }

    /// Whether both are one error in idioms of one file. Those share their syntax and their rules.
    fn shares_feature(&self, other: &Signature) -> bool {
        self.is_rejection()
            && self.failure == other.failure
            && self
                .features()
                .any(|mine| other.features().any(|it| it == mine))
    }

    fn features(&self) -> impl Iterator<Item = &str> {
        self.idioms.iter().filter_map(|it| it.split('/').next())
    }

    /// Whether `other` is a rejection, under any code, that has the heart of this one.
    fn is_inside(&self, other: &Signature) -> bool {
        let is_essential = |construct: &&Construct| {
            !INCIDENTAL.contains(construct) && !WRITTEN.contains(construct)
        };
        let essential: Constructs = self
            .constructs
            .iter()
            .filter(is_essential)
            .copied()
            .collect();
        self.is_rejection()
            && other.is_rejection()
            && self.decisive() == other.decisive()
            && (!essential.is_empty() || !self.idioms.is_empty())
            && self.idioms.is_subset(&other.idioms)
            && essential.is_subset(&other.constructs)
    }

    fn is_rejection(&self) -> bool {
        self.failure.symptom == Symptom::WronglyRejected
    }

    /// The groups of constructs that it needs, and the features of its idioms.
    fn decisive(&self) -> BTreeSet<String> {
        self.topics().into_iter().collect()
    }

    /// Names the parts of the compiler that the bug needs, as all of its forms would.
    pub fn topics(&self) -> Vec<String> {
        let needed = DECISIVE
            .iter()
            .filter(|group| group.iter().any(|it| self.constructs.contains(it)));
        let mut features: Vec<&str> = self.features().collect();
        features.dedup();
        needed
            .map(|group| group[0].name())
            .chain(features.into_iter().map(str::to_owned))
            .collect()
    }

    /// Itself, and its root.
    pub fn forms(&self) -> impl Iterator<Item = &Signature> {
        std::iter::once(self).chain(self.root.as_deref())
    }

    /// The cosine of what the two need and their codes: 1 for the same, 0 for nothing in common.
    pub fn likeness(&self, other: &Signature) -> f64 {
        let shared = self
            .needed()
            .filter(|it| other.constructs.contains(it))
            .count()
            + self.idioms.intersection(&other.idioms).count()
            + self.traits.intersection(&other.traits).count()
            + usize::from(self.failure == other.failure);
        let size =
            |it: &Signature| (it.needed().count() + it.idioms.len() + it.traits.len() + 1) as f64;
        shared as f64 / (size(self) * size(other)).sqrt()
    }

    /// From 0 for equal signatures to 2 for ones with nothing in common.
    pub fn distance(&self, other: &Signature) -> f64 {
        let differing = self
            .constructs
            .symmetric_difference(&other.constructs)
            .count();
        let all = self.constructs.union(&other.constructs).count().max(1);
        f64::from(self.failure != other.failure) + differing as f64 / all as f64
    }
}

#[cfg(test)]
pub fn rejection(code: &str, constructs: &[Construct]) -> Signature {
    Signature {
        failure: Failure {
            symptom: Symptom::WronglyRejected,
            code: code.into(),
        },
        constructs: constructs.iter().copied().collect(),
        idioms: Default::default(),
        traits: Default::default(),
        verifier_reason: None,
        null_use: None,
        root: None,
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.failure.code)?;
        if !self.failure.identifies_bug() {
            let names: Vec<String> = self
                .constructs
                .iter()
                .map(|construct| construct.name())
                .chain(self.idioms.iter().map(Name::to_string))
                .chain(self.traits.iter().cloned())
                .collect();
            write!(f, " [{}]", names.join(", "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clutter_is_no_new_bug_but_inference_is() {
        let bug = rejection("MISMATCH", &[GenericClass, Bound, Stub]);
        assert!(bug.explains(&rejection("MISMATCH", &[GenericClass, Bound, Inheritance])));
        assert!(!bug.explains(&rejection("MISMATCH", &[GenericClass])));
        assert!(!bug.explains(&rejection("UNRESOLVED", &[GenericClass, Bound])));
        let inferring = rejection("MISMATCH", &[GenericClass, Bound, InferredCall]);
        assert!(bug.may_explain(&inferring) && !bug.is_same_bug(&inferring));
    }

    #[test]
    fn one_shape_under_two_codes_is_one_bug_unless_it_is_empty() {
        let mismatch = rejection("MISMATCH", &[GenericClass]);
        assert!(mismatch.is_same_bug(&rejection("BOUND", &[GenericClass, Bound])));
        assert!(!mismatch.is_same_bug(&rejection("CAST", &[Stub])));
    }

    #[test]
    fn an_idiom_with_one_error_is_one_bug_whatever_fills_it() {
        let with = |code, idioms: &[&str]| Signature {
            idioms: idioms.iter().map(|it| Name::from(*it)).collect(),
            ..rejection(code, &[])
        };
        let bug = with("BOUND", &["tuples/concat", "tuples/zip"]);
        assert!(bug.explains(&with("BOUND", &["tuples/concat", "opaque/inlined"])));
        assert!(
            !bug.explains(&with("BOUND", &["tuples/map"]))
                && !bug.explains(&with("CAST", &["tuples/concat"]))
        );
        assert!(with("BOUND", &["tuples/map"]).is_form_of(&bug));
        assert!(!with("BOUND", &["opaque/inlined"]).is_form_of(&bug));
    }

    #[test]
    fn a_syntactic_code_is_one_bug_in_any_program() {
        let code = "ILLEGAL_DECLARATION_IN_WHEN_SUBJECT";
        assert!(rejection(code, &[Lambda, Switch]).explains(&rejection(code, &[AnonymousClass])));
    }

    #[test]
    fn a_common_root_joins_two_diagnostics() {
        let initializer = rejection("INITIALIZER", &[Covariance]);
        let mut argument = rejection("ARGUMENT", &[Covariance, InferredCall]);
        assert!(!argument.is_same_bug(&initializer));
        argument.root = Some(Box::new(initializer.clone()));
        assert!(argument.is_same_bug(&initializer) && initializer.is_same_bug(&argument));
    }

    fn bad_class(keywords: &str) -> Signature {
        Signature {
            failure: Failure {
                symptom: Symptom::Miscompiled,
                code: "VerifyError".into(),
            },
            traits: format!("seeded bad-type-on {keywords}")
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            ..rejection("", &[])
        }
    }

    #[test]
    fn bad_classes_with_one_reason_and_most_keywords_are_one_bug() {
        let refused = |reason: &str, keywords| Signature {
            verifier_reason: Some(reason.to_owned()),
            ..bad_class(keywords)
        };
        let bug = refused("top", "switch try enum");
        assert!(bug.is_same_bug(&refused("top", "switch try record static")));
        assert!(!bug.is_same_bug(&refused("null", "switch try record static")));
        assert!(!bug.is_same_bug(&refused("top", "switch record static")));
        assert!(!bug.is_same_bug(&refused("top", "")));
    }

    #[test]
    fn a_bad_class_with_few_keywords_explains_no_other() {
        assert!(bad_class("inline").explains(&bad_class("inline")));
        assert!(!bad_class("inline").explains(&bad_class("inline suspend")));
        assert!(bad_class("super switch try").explains(&bad_class("super switch try finally")));
    }

    #[test]
    fn a_mismatch_in_any_idioms_hole_is_one_bug_but_an_idioms_own_fault_is_not() {
        let accepted = |kind: FaultKind, idiom: &str| Signature {
            failure: Failure {
                symptom: Symptom::WronglyAccepted,
                code: kind.name().to_owned(),
            },
            idioms: [idiom.into()].into(),
            ..rejection("", &[])
        };
        let is_one = |kind| accepted(kind, "maps/read").is_same_bug(&accepted(kind, "lists/get"));
        assert!(is_one(FaultKind::Argument) && !is_one(FaultKind::Idiom));
    }

    #[test]
    fn one_error_in_two_idioms_of_a_file_is_one_bug() {
        let with = |code, idiom: &str| Signature {
            idioms: [idiom.into()].into(),
            ..rejection(code, &[])
        };
        assert!(with("lost", "patterns/nested").is_same_bug(&with("lost", "patterns/guard")));
        assert!(!with("lost", "patterns/nested").is_same_bug(&with("lost", "switches/guard")));
        assert!(!with("lost", "patterns/nested").is_same_bug(&with("other", "patterns/guard")));
    }
}
