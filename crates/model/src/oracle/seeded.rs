//! The oracles that need no model of the language.

use super::answer::{Answer, Compile};
use super::behaviour::judge_classes;
use super::likeness::lacks_syntax;
use super::{Failure, Symptom, judge_valid};
use crate::case::{Basis, Claim, Pair, Seeded};
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;
use subject::task::{Expected, Task};

/// Parts of the errors that may come and go with a rewrite. No language says from which end a cycle
/// is entered, and Kotlin has no smart casts on another module's properties. ecj misses the library
/// of its null annotations only where it happens to need one.
const UNSTABLE_ERRORS: [&str; 6] = [
    "cyclic",
    "cycle",
    "recursi",
    "smartcast_impossible",
    "smart cast",
    "missingnullannotation",
];

/// `None` if the compiler can compile no more.
pub fn ask_seeded<E>(
    claim: &Seeded,
    sources: &[SourceFile],
    compile: &mut Compile<'_, E>,
) -> Result<Option<Answer>, E> {
    let task = Task::Check(claim.expected().unwrap_or(Expected::Accepted));
    let Some(mut outcome) = compile(sources, &task)? else {
        return Ok(None);
    };
    match &claim.basis {
        Basis::Pair(pair) if has_verdict(&outcome) => {
            return compare((claim, pair), (sources, outcome), compile);
        }
        Basis::Classes if outcome.verdict == Verdict::Accepted => {
            outcome = compile(sources, &Task::Verify)?.unwrap_or(outcome);
        }
        _ => {}
    }
    let failure = judge_seeded(claim, sources, &outcome);
    Ok(Some(Answer {
        outcome,
        failure,
        measured: None,
    }))
}

/// Judges one compile. A pair's claim takes two.
pub fn judge_seeded(claim: &Seeded, sources: &[SourceFile], outcome: &Outcome) -> Option<Failure> {
    match (outcome.verdict, &claim.basis) {
        _ if reports_own_overflow(outcome) => None,
        (Verdict::Rejected, Basis::Witness { code: None, .. })
        | (Verdict::Crashed | Verdict::TimedOut, _) => judge_valid(outcome),
        (
            Verdict::Accepted,
            Basis::Witness {
                code: Some(code), ..
            },
        ) => Some(Failure {
            symptom: Symptom::WronglyAccepted,
            code: format!("no {code}"),
        }),
        _ => judge_classes(sources, outcome),
    }
}

/// That is how Scala 3 rejects a type that has no end, which a mutant may well have.
pub fn reports_own_overflow(outcome: &Outcome) -> bool {
    outcome
        .errors()
        .any(|it| it.message.contains("Recursion limit exceeded"))
}

pub fn has_verdict(outcome: &Outcome) -> bool {
    matches!(outcome.verdict, Verdict::Accepted | Verdict::Rejected)
}

/// If the other program is the one that fails, the answer's claim is about that.
fn compare<E>(
    (claim, pair): (&Seeded, &Pair),
    (sources, own): (&[SourceFile], Outcome),
    compile: &mut Compile<'_, E>,
) -> Result<Option<Answer>, E> {
    let passed = |outcome| {
        Ok(Some(Answer {
            outcome,
            failure: None,
            measured: None,
        }))
    };
    let is_accepted = own.verdict == Verdict::Accepted;
    if !is_accepted && !pair.keeps_rejection && !pair.is_rewritten {
        return passed(own);
    }
    let Some(other) = compile(&pair.other, &Task::Check(Expected::Accepted))? else {
        return passed(own);
    };
    let turned = Claim::Seeded(claim.with(Basis::Pair(Pair {
        other: sources.to_vec(),
        is_rewritten: !pair.is_rewritten,
        ..pair.clone()
    })));
    if !has_verdict(&other) {
        return match judge_seeded(claim, &pair.other, &other) {
            None => passed(own),
            failure => Ok(Some(Answer {
                outcome: other,
                failure,
                measured: Some(turned),
            })),
        };
    }
    let (accepted, rejected) = if is_accepted {
        (sources, &other)
    } else {
        (&pair.other[..], &own)
    };
    let is_unstable = rejected.errors().any(|error| {
        let text = format!("{} {}", error.code, error.message).to_lowercase();
        UNSTABLE_ERRORS.iter().any(|it| text.contains(it))
    });
    // A syntax error says only that our grammar is not the compiler's.
    let counts = own.verdict != other.verdict
        && (pair.keeps_rejection || is_accepted != pair.is_rewritten)
        && !is_unstable
        && !lacks_syntax(rejected);
    // The accepted one may have been through fewer phases.
    if !counts
        || compile(accepted, &Task::Check(Expected::Rejected))?
            .is_none_or(|it| it.verdict != Verdict::Accepted)
    {
        return passed(own);
    }
    Ok(Some(Answer {
        failure: judge_valid(rejected),
        measured: is_accepted.then_some(turned),
        outcome: if is_accepted { other } else { own },
    }))
}
