//! Whether two releases fail on one program in one way. They rename their diagnostics and
//! methods, so this goes by the kind of symptom and its place.

use super::{Failure, Symptom, crash};
use subject::outcome::{Diagnostic, Outcome};

/// Parts of the codes by which a compiler says that it cannot read a program, or not yet.
const UNREADABLE: [&str; 20] = [
    "Unexpected _",
    "Unexpected character",
    "IllegalStart",
    "IdentifierExpected",
    "compiler.err.illegal.start",
    "compiler.err.premature.eof",
    "compiler.err.not.stmt",
    "end marker",
    "Unexpected input",
    "SYNTAX",
    "Syntax error",
    "Expecting ",
    "UNSUPPORTED_FEATURE",
    "compiler.err.expected",
    "compiler.err.feature.not.supported",
    "compiler.err.preview.feature",
    "ParsingError",
    "FeatureNotSupported",
    "PreviewFeature",
    "ExpectedTokenButFound",
];

fn is_unreadable(error: &Diagnostic) -> bool {
    UNREADABLE.iter().any(|code| error.code.contains(code))
}

/// Whether the compiler lacks the program's syntax, so that its verdict says nothing of types.
pub fn lacks_syntax(outcome: &Outcome) -> bool {
    outcome.errors().any(is_unreadable)
}

/// A failure, with the outcome that it was read from.
#[derive(Clone, Copy)]
pub struct Failed<'a>(pub &'a Failure, pub &'a Outcome);

impl<'a> Failed<'a> {
    pub fn is_like(self, Failed(other, its_outcome): Failed<'_>) -> bool {
        let Self(failure, outcome) = self;
        failure.symptom == other.symptom
            && match failure.symptom {
                Symptom::Crash => match (&outcome.trace, &its_outcome.trace) {
                    (Some(trace), Some(its)) => crash::is_alike(trace, its),
                    _ => failure.code == other.code,
                },
                Symptom::WronglyRejected => {
                    let meets = |error: &Diagnostic| {
                        let mut its = its_outcome.errors();
                        its.any(|it| it.line == error.line || it.code == error.code)
                    };
                    lacks_syntax(outcome) == lacks_syntax(its_outcome)
                        && outcome.errors().any(meets)
                }
                // Where a slow compile is interrupted is a matter of chance.
                Symptom::Slow => true,
                Symptom::MisleadingReport if failure.shows_internals() => other.shows_internals(),
                // These codes are our own.
                _ => failure.code == other.code,
            }
    }

    /// The errors of a wrong rejection that are left once each of the other's has taken one on its line.
    pub fn errors_beyond(self, Failed(_, its_outcome): Failed<'_>) -> Vec<&'a Diagnostic> {
        let mut its_lines: Vec<u32> = its_outcome.errors().map(|it| it.line).collect();
        let is_beyond = |error: &&Diagnostic| {
            let index = its_lines.iter().position(|&line| line == error.line);
            index.map(|index| its_lines.swap_remove(index)).is_none()
        };
        self.1.errors().filter(is_beyond).collect()
    }
}
