//! What must stay the same in a compiler's outcome.

use std::collections::HashMap;

use crate::case::Expected;
use crate::oracle::judge;
use crate::outcome::{Diagnostic, Outcome, Verdict};
use crate::source::Language;

#[derive(Clone)]
pub enum Sign {
    /// The exception and its top frames.
    Crash(String),
    Hang,
    /// A code, or a part of a message.
    Diagnostic(String),
}

#[derive(Clone)]
pub struct Bug {
    pub sign: Sign,
    /// How many errors of each code the input has. More would make the result a worse report.
    errors: HashMap<String, usize>,
}

impl Sign {
    /// However the compiler failed, unless it accepted the program.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let code = judge(Expected::Accepted, outcome)?.code;
        Some(match outcome.verdict {
            Verdict::Crashed => Self::Crash(code),
            Verdict::TimedOut => Self::Hang,
            _ => Self::Diagnostic(code),
        })
    }

    fn is_in(&self, outcome: &Outcome) -> bool {
        match (self, Self::of(outcome)) {
            (Self::Crash(wanted), Some(Self::Crash(found))) => *wanted == found,
            (Self::Hang, Some(Self::Hang)) => true,
            (Self::Diagnostic(_), Some(Self::Crash(_) | Self::Hang)) => false,
            (Self::Diagnostic(_), _) => self.diagnostic(outcome).is_some(),
            _ => false,
        }
    }

    fn diagnostic<'a>(&self, outcome: &'a Outcome) -> Option<&'a Diagnostic> {
        let Self::Diagnostic(text) = self else {
            return outcome.errors().last();
        };
        let fits = |found: &&Diagnostic| found.code == *text || found.message.contains(text);
        outcome.diagnostics.iter().find(fits)
    }
}

impl Bug {
    pub fn shown_by(sign: Sign, outcome: &Outcome) -> Option<Self> {
        let errors = count_errors(outcome);
        sign.is_in(outcome).then_some(Self { sign, errors })
    }

    pub fn is_in(&self, outcome: &Outcome) -> bool {
        let is_allowed = |(code, count): (&String, &usize)| self.errors.get(code) >= Some(count);
        self.sign.is_in(outcome) && count_errors(outcome).iter().all(is_allowed)
    }

    /// From a diagnostic, or from a place such as `Main.kt:12` in the exception's message.
    pub fn blamed_line(&self, outcome: &Outcome) -> Option<usize> {
        let in_message = outcome.trace.as_ref().and_then(|trace| {
            Language::ALL.iter().find_map(|language| {
                let (_, rest) = trace
                    .message
                    .split_once(&format!(".{}:", language.extension()))?;
                rest.split(|char: char| !char.is_ascii_digit())
                    .next()?
                    .parse()
                    .ok()
            })
        });
        let in_diagnostic = || Some(self.sign.diagnostic(outcome)?.line as usize);
        in_message.or_else(in_diagnostic).filter(|&line| line > 0)
    }
}

fn count_errors(outcome: &Outcome) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    for error in outcome.errors() {
        *counts.entry(error.code.clone()).or_default() += 1;
    }
    counts
}
