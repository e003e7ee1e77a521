//! Names a bug, and the compilers, as their makers would.

use crate::triage::finding::Finding;
use compilers::toolchain::{Compiler, CompilerSpec, Origin};
use model::case::Basis;
use model::case::{Claim, Expectation};
use model::features::Construct::{self, *};
use model::oracle::Symptom;
use std::collections::BTreeSet;
use subject::outcome::{Diagnostic, Verdict};

const MOST_CONSTRUCTS: usize = 2;
const LONGEST_DETAIL: usize = 110;

/// The constructs that say most about a bug come first.
const PHRASES: &[(Construct, &str)] = &[
    (SeparateCompilation, "separate compilation"),
    (JavaClass, "a Java class"),
    (Reference, "a method reference"),
    (Closure, "a closure"),
    (Lambda, "a lambda"),
    (InnerClass, "an inner class"),
    (AnonymousClass, "an anonymous class"),
    (Trait, "a trait"),
    (Overload, "overloads"),
    (Varargs, "varargs"),
    (Inline, "an inline method"),
    (Given, "a given"),
    (HigherKind, "a higher-kinded type"),
    (TypeMember, "a type member"),
    (Union, "a union type"),
    (Intersection, "an intersection type"),
    (UpperWildcard, "a wildcard"),
    (LowerWildcard, "a lower-bounded wildcard"),
    (Star, "an unbounded wildcard"),
    (Array, "an array"),
    (Cast, "a cast"),
    (TypeTest, "a type test"),
    (InferredConstructor, "inferred constructor type arguments"),
    (InferredCall, "inferred method type arguments"),
    (FBound, "an F-bound"),
    (VariableBound, "a type parameter bounded by another"),
    (Contravariance, "contravariance"),
    (Covariance, "covariance"),
    (Conditional, "a conditional"),
    (SuperArguments, "a super constructor call"),
    (Override, "an override"),
    (MultipleInheritance, "several supertypes"),
    (Bound, "a bounded type parameter"),
    (InferredLocal, "an inferred local"),
    (FieldInitializer, "a field initializer"),
    (Assignment, "an assignment"),
    (FieldAccess, "a field access"),
    (WrittenCallArguments, "explicit type arguments"),
    (Inheritance, "inheritance"),
    (NestedTypeArgument, "nested type arguments"),
    (GenericFunction, "a generic method"),
    (GenericClass, "a generic class"),
    (Operator, "an operator"),
];

/// The headline and the compiler's own words; code stands between backticks.
pub fn title(finding: &Finding) -> String {
    let detail = match finding.symptom {
        Symptom::WronglyRejected => blamed_error(finding).map(|error| error.message.as_str()),
        Symptom::Crash | Symptom::Miscompiled => Some(finding.shape.failure.code.as_str()),
        Symptom::MisleadingReport => finding
            .outcome
            .diagnostics
            .first()
            .map(|it| it.message.as_str()),
        Symptom::Slow | Symptom::WronglyAccepted => None,
    };
    // A message that would be cut off gives way to its code.
    let whole = detail.and_then(|it| {
        brief(it).or_else(|| brief(finding.shape.failure.code.split(" < ").next()?))
    });
    match whole.filter(|detail| !detail.is_empty()) {
        Some(detail) => format!("{}: `{detail}`", headline(finding)),
        None => headline(finding),
    }
}

/// Holds only our own words, so it needs no escaping in any language's comments.
pub fn headline(finding: &Finding) -> String {
    let tool = tool_name(finding.compiler.compiler);
    let verb = match (finding.symptom, finding.outcome.verdict) {
        (Symptom::WronglyRejected, _) => "rejects",
        (Symptom::Crash, _) => "crashes on",
        (Symptom::Slow, Verdict::TimedOut) => "does not finish",
        (Symptom::Slow, _) => "takes far more than linear time over",
        (Symptom::WronglyAccepted, _) if matches!(finding.claim, Claim::Match(_)) => {
            "misses the fault in"
        }
        (Symptom::WronglyAccepted, _) => "accepts",
        (Symptom::MisleadingReport, _) => "misreports",
        (Symptom::Miscompiled, _) => "miscompiles",
    };
    let subject = match &finding.claim {
        Claim::Fault(fault) => fault.kind.phrase().to_owned(),
        Claim::Match(_) => "a match".to_owned(),
        Claim::Seeded(seeded) => {
            return match &seeded.basis {
                Basis::Pair(_) => format!("{tool} rejects one of two equivalent programs"),
                Basis::Witness { code: None, .. } => {
                    format!("{tool} rejects a program that another compiler accepts")
                }
                Basis::Witness { .. } => {
                    format!("{tool} accepts a program that another compiler rejects")
                }
                _ if finding.outcome.errors().next().is_some() => {
                    format!("{tool} {verb} invalid code")
                }
                _ => format!("{tool} {verb} a program"),
            };
        }
        Claim::Reported(Expectation::Rejected) => "invalid code".to_owned(),
        Claim::Reported(Expectation::AnyVerdict | Expectation::Warning(_)) => {
            "a program".to_owned()
        }
        _ => "valid code".to_owned(),
    };
    let of_tree = PHRASES
        .iter()
        .filter(|(construct, _)| finding.shape.constructs.contains(construct));
    // Traits are read from a stored file, so only plain words pass.
    let is_word = |name: &&str| {
        !["match", "reported", "broken-code"].contains(name)
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let of_idioms = BTreeSet::from_iter(
        finding
            .shape
            .idioms
            .iter()
            .filter_map(|it| it.split('/').next()),
    );
    let traits = finding
        .shape
        .traits
        .iter()
        .map(String::as_str)
        .filter(is_word);
    let phrases: Vec<&str> = of_idioms
        .into_iter()
        .filter(is_word)
        .chain(of_tree.map(|(_, phrase)| *phrase))
        .chain(traits)
        .take(MOST_CONSTRUCTS)
        .collect();
    let with = match &finding.claim {
        _ if phrases.is_empty() => "",
        Claim::Fault(_) => ", in code with ",
        _ => " with ",
    };
    format!("{tool} {verb} {subject}{with}{}", phrases.join(" and "))
}

pub fn blamed_error(finding: &Finding) -> Option<&Diagnostic> {
    let errors = || finding.outcome.errors();
    let of_signature = errors().find(|error| error.code == finding.shape.failure.code);
    of_signature.or_else(|| errors().next())
}

/// `None` if not even its first sentence fits.
fn brief(message: &str) -> Option<String> {
    let message = message.trim_start_matches("[Static type checking] - ");
    let words: Vec<&str> = message.split_whitespace().collect();
    let line = words.join(" ").replace('`', "'");
    match line.char_indices().nth(LONGEST_DETAIL) {
        Some((end, _)) => line[..end]
            .rsplit_once(". ")
            .map(|(whole_sentences, _)| whole_sentences.to_owned()),
        None => Some(line),
    }
}

pub fn tool_name(compiler: Compiler) -> &'static str {
    match compiler {
        Compiler::Kotlin => "kotlinc",
        Compiler::Groovy => "groovyc",
        Compiler::Java => "javac",
        Compiler::Scala => "scalac",
        Compiler::Ecj => "ecj",
    }
}

pub fn release_name(spec: &CompilerSpec) -> String {
    match &spec.origin {
        Origin::Release(version) => version.clone(),
        Origin::Folder(_) => "a local build".into(),
        Origin::Default => "the default release".into(),
    }
}

pub fn full_name(spec: &CompilerSpec) -> String {
    format!("{} {}", tool_name(spec.compiler), release_name(spec))
}
