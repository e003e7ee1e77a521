//! Holds what happened against what we expected.

mod crash;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::case::Expected;
use crate::outcome::{Outcome, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symptom {
    Crash,
    WronglyRejected,
    Slow,
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "crash",
            Self::WronglyRejected => "wrongly-rejected",
            Self::Slow => "slow",
        })
    }
}

/// How a compiler went wrong, in terms that do not depend on the program's names or size.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Failure {
    pub symptom: Symptom,
    /// The first error's code, or the exception and where it came from.
    pub code: String,
}

pub fn judge(expected: Expected, outcome: &Outcome) -> Option<Failure> {
    let place = || {
        outcome
            .trace
            .as_ref()
            .map(crash::identity)
            .unwrap_or_default()
    };
    let (symptom, code) = match (outcome.verdict, expected) {
        (Verdict::Accepted, Expected::Accepted) => return None,
        (Verdict::Rejected, Expected::Accepted) => (
            Symptom::WronglyRejected,
            outcome
                .errors()
                .next()
                .map(|error| error.code.clone())
                .unwrap_or_default(),
        ),
        (Verdict::Crashed, _) => (Symptom::Crash, place()),
        (Verdict::TimedOut, _) => (Symptom::Slow, place()),
    };
    Some(Failure { symptom, code })
}

impl Failure {
    /// Whether `outcome` shows this failure, perhaps among other errors.
    pub fn is_shown_by(&self, expected: Expected, outcome: &Outcome) -> bool {
        judge(expected, outcome).is_some_and(|failure| {
            failure.symptom == self.symptom
                && match self.symptom {
                    Symptom::WronglyRejected => {
                        outcome.errors().any(|error| error.code == self.code)
                    }
                    Symptom::Crash => failure.code == self.code,
                    // Where a slow compile is interrupted is a matter of chance.
                    Symptom::Slow => true,
                }
        })
    }
}
