//! What must stay the same in a compiler's outcome.

use compilers::jvm::Goal;
use model::case::Expectation;
use model::oracle::{Symptom, judge_reported, judge_valid};
use subject::outcome::{Diagnostic, Outcome, Verdict};
use subject::source::{Language, SourceFile};

#[derive(Clone)]
pub enum Sign {
    /// The exception and its top frames.
    Crash(String),
    Hang,
    /// A code, or a part of a message.
    Diagnostic(String),
    /// The error with which the JVM refuses a class.
    Unlinked(String),
    Acceptance,
    /// An acceptance without this diagnostic.
    Silence(String),
    /// A run that ends with this exception, or with none. Only a witness tells that it is wrong.
    Run(Option<String>),
}

#[derive(Clone)]
pub struct Bug {
    pub sign: Sign,
    errors: Errors,
}

/// The codes of the input's errors. Any further error would make the result a worse report.
#[derive(Clone, Default)]
pub struct Errors(Vec<String>);

impl Errors {
    pub fn of(outcome: &Outcome) -> Self {
        Self(outcome.errors().map(|error| error.code.clone()).collect())
    }

    pub fn cover(&self, outcome: &Outcome) -> bool {
        let mut unmatched = self.0.clone();
        outcome.errors().all(|error| {
            let index = unmatched.iter().position(|code| error.has_code(code));
            index.map(|index| unmatched.swap_remove(index)).is_some()
        })
    }
}

impl Sign {
    /// How the outcome falls short of the expectation, if it does.
    pub fn of(expectation: &Expectation, files: &[SourceFile], outcome: &Outcome) -> Option<Self> {
        let failure = judge_reported(expectation, files, outcome)?;
        let execution = outcome.execution.as_ref();
        Some(match (failure.symptom, expectation) {
            (Symptom::Crash, _) => Self::Crash(failure.code),
            (Symptom::Slow, _) => Self::Hang,
            (Symptom::WronglyRejected | Symptom::MisleadingReport, _) => {
                Self::Diagnostic(failure.code)
            }
            (Symptom::WronglyAccepted, Expectation::Warning(text)) => Self::Silence(text.clone()),
            (Symptom::WronglyAccepted, _) => Self::Acceptance,
            (Symptom::Miscompiled, _) if execution?.is_unlinked => Self::Unlinked(failure.code),
            (Symptom::Miscompiled, _) => {
                Self::Run(execution?.ending.as_ref().map(|it| it.exception.clone()))
            }
        })
    }

    pub fn goal(&self) -> Goal {
        match self {
            Self::Unlinked(_) => Goal::Verification,
            Self::Run(_) => Goal::Run,
            _ => Goal::Verdict,
        }
    }

    /// Whether a right compiler shows this sign too, on most programs.
    pub fn needs_witness(&self) -> bool {
        matches!(self, Self::Acceptance | Self::Silence(_) | Self::Run(_))
    }

    fn is_in(&self, outcome: &Outcome) -> bool {
        let execution = outcome.execution.as_ref();
        let ending = execution.and_then(|it| Some(&it.ending.as_ref()?.exception));
        match (self, outcome.verdict) {
            (Self::Crash(place), Verdict::Crashed) => {
                judge_valid(outcome).is_some_and(|it| it.code == *place)
            }
            (Self::Hang, Verdict::TimedOut) | (Self::Acceptance, Verdict::Accepted) => true,
            (Self::Diagnostic(_), Verdict::Accepted | Verdict::Rejected) => {
                self.diagnostic(outcome).is_some()
            }
            (Self::Silence(text), Verdict::Accepted) => {
                !outcome.diagnostics.iter().any(|it| it.matches(text))
            }
            (Self::Unlinked(error), _) => {
                execution.is_some_and(|it| it.is_unlinked)
                    && ending.is_some_and(|it| it.ends_with(error))
            }
            (Self::Run(exception), _) => execution.is_some() && ending == exception.as_ref(),
            _ => false,
        }
    }

    pub fn diagnostic<'a>(&self, outcome: &'a Outcome) -> Option<&'a Diagnostic> {
        match self {
            Self::Diagnostic(text) => outcome.diagnostics.iter().find(|it| it.matches(text)),
            _ => outcome.errors().next(),
        }
    }
}

impl Bug {
    pub fn shown_by(sign: Sign, outcome: &Outcome) -> Option<Self> {
        let errors = Errors::of(outcome);
        sign.is_in(outcome).then_some(Self { sign, errors })
    }

    pub fn is_in(&self, outcome: &Outcome) -> bool {
        self.sign.is_in(outcome) && self.errors.cover(outcome)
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
