//! Holds what happened against what we expected.

mod all_phases;
mod answer;
mod behaviour;
mod crash;
mod expectation;
mod likeness;
mod misleading;
mod seeded;
mod trial;
mod vote;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use all_phases::ask_in_full;
pub use answer::{Answer, Compile};
pub use behaviour::{Behaviour, judge_classes, needs_no_comparison};
pub use expectation::judge_reported;
pub use likeness::{Failed, lacks_syntax};
pub use seeded::{has_verdict, reports_own_overflow};
pub use trial::{Trial, ask, try_case};
pub use vote::Tally;

use crate::case::Claim;
use crate::dialect::Dialect;
use crate::patterns::Misjudgement;
use subject::outcome::{INTERNAL_ERROR, Outcome, Verdict};

/// The code of a family whose time grows far faster than its size.
const STEEP: &str = "steep growth";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    Crash,
    WronglyRejected,
    Slow,
    WronglyAccepted,
    MisleadingReport,
    Miscompiled,
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "crash",
            Self::WronglyRejected => "wrongly-rejected",
            Self::Slow => "slow",
            Self::WronglyAccepted => "wrongly-accepted",
            Self::MisleadingReport => "misleading-report",
            Self::Miscompiled => "miscompiled",
        })
    }
}

/// How a compiler went wrong, in terms that do not depend on the program's names or size.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Failure {
    pub symptom: Symptom,
    /// The first error's code, the kind of fault, or the exception and where it came from.
    pub code: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.symptom, self.code)
    }
}

/// Judges one compile.
pub fn judge(claim: &Claim, dialect: &Dialect, outcome: &Outcome) -> Option<Failure> {
    let (symptom, code) = match (outcome.verdict, claim) {
        (_, Claim::Reported(expectation)) => return judge_reported(expectation, &[], outcome),
        (_, Claim::Seeded(claim)) => return seeded::judge_seeded(claim, &[], outcome),
        (Verdict::Accepted, Claim::Fault(fault)) => {
            (Symptom::WronglyAccepted, fault.kind.name().to_owned())
        }
        // Scala 3 finds some cycles by running out of stack, and reports that as an error.
        (Verdict::Crashed, Claim::Fault(fault))
            if fault.kind.is_cycle() && outcome.errors().any(|error| fault.covers(error.line)) =>
        {
            return None;
        }
        (Verdict::Rejected, Claim::Fault(fault)) => return misleading::judge(fault, outcome),
        (Verdict::Accepted | Verdict::Rejected, Claim::Match(problem)) => {
            match problem.judge(dialect, outcome)? {
                Misjudgement::Accepted(code) => (Symptom::WronglyAccepted, code),
                Misjudgement::Rejected(code) => (Symptom::WronglyRejected, code),
                Misjudgement::Misreported(code) => (Symptom::MisleadingReport, code),
            }
        }
        (Verdict::Accepted, Claim::Run(run)) => {
            return behaviour::judge(run, outcome.execution.as_ref()?);
        }
        _ => return judge_valid(outcome),
    };
    Some(Failure { symptom, code })
}

/// Judges the compile of a valid program.
pub fn judge_valid(outcome: &Outcome) -> Option<Failure> {
    let place = || outcome.trace.as_ref().map(crash::identity);
    let (symptom, code) = match outcome.verdict {
        Verdict::Accepted => return None,
        Verdict::Rejected => {
            let is_cause = |code: &str| SYNTACTIC_CODES.contains(&code) || code == LOST_VARIABLE;
            // ecj reports the call that such an error spoils first.
            let cause = outcome.errors().find(|it| is_cause(&it.code));
            (
                Symptom::WronglyRejected,
                cause.or(outcome.errors().next()).map(|it| it.code.clone()),
            )
        }
        Verdict::Crashed => (Symptom::Crash, place()),
        Verdict::TimedOut => (Symptom::Slow, place()),
    };
    Some(Failure {
        symptom,
        code: code.unwrap_or_default(),
    })
}

/// Each comes from one small check that looks at no type, so a program's constructs play no part.
const SYNTACTIC_CODES: [&str; 4] = [
    "compiler.err.invalid.yield",
    "NonStaticTypeFromStaticInvocation",
    "ILLEGAL_DECLARATION_IN_WHEN_SUBJECT",
    "AllocationInEarlyConstructionContext",
];

const LOST_VARIABLE: &str = "UnresolvedVariable";

impl Failure {
    /// Whether a compile that failed as `found` shows this failure, perhaps among other errors.
    pub fn is_shown_by(&self, found: Option<&Failure>, outcome: &Outcome) -> bool {
        found.is_some_and(|found| {
            found.symptom == self.symptom
                && match self.symptom {
                    _ if found.code == self.code => true,
                    Symptom::WronglyRejected => {
                        outcome.errors().any(|error| error.code == self.code)
                    }
                    Symptom::Miscompiled => {
                        [found, self].iter().all(|it| behaviour::is_runaway(it))
                    }
                    // Where a slow compile is interrupted is a matter of chance.
                    symptom => symptom == Symptom::Slow,
                }
        })
    }

    /// Whether the code alone tells the bug, whatever the program is made of.
    pub fn identifies_bug(&self) -> bool {
        match self.symptom {
            Symptom::Crash => !self.code.starts_with(INTERNAL_ERROR),
            Symptom::Slow => self.code != STEEP,
            Symptom::WronglyRejected if SYNTACTIC_CODES.contains(&self.code.as_str()) => true,
            _ => self.shows_internals(),
        }
    }
}
