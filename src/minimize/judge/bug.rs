//! What must stay the same in a compiler's outcome.

use crate::oracle::judge_valid;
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
    /// The codes of the input's errors. Any further error would make the result a worse report.
    errors: Vec<String>,
}

impl Sign {
    /// However the compiler failed, unless it accepted the program.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let code = judge_valid(outcome)?.code;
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
            return outcome.errors().next();
        };
        let fits = |found: &&Diagnostic| has_code(found, text) || found.message.contains(text);
        outcome.diagnostics.iter().find(fits)
    }
}

impl Bug {
    pub fn shown_by(sign: Sign, outcome: &Outcome) -> Option<Self> {
        let errors = outcome.errors().map(|error| error.code.clone()).collect();
        sign.is_in(outcome).then_some(Self { sign, errors })
    }

    pub fn is_in(&self, outcome: &Outcome) -> bool {
        let mut unmatched = self.errors.clone();
        let is_old = |error: &Diagnostic| {
            let index = unmatched.iter().position(|code| has_code(error, code));
            index.map(|index| unmatched.swap_remove(index)).is_some()
        };
        self.sign.is_in(outcome) && outcome.errors().all(is_old)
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

/// A code that is a template has `_` for each of the program's own words, so it changes as the
/// program shrinks. Its other parts stay in the message.
fn has_code(diagnostic: &Diagnostic, code: &str) -> bool {
    let in_order = || {
        let mut parts = code.split('_').map(str::trim);
        parts.try_fold(&*diagnostic.message, |rest, part| {
            Some(rest.split_once(part)?.1)
        })
    };
    diagnostic.code == code || code.contains(' ') && in_order().is_some()
}
