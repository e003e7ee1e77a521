//! Rejections that are right, but would send a programmer astray.

use super::{Failure, Symptom};
use crate::case::Fault;
use subject::outcome::Outcome;

const MISPLACED: &str = "reported elsewhere";
const INTERNALS: &str = "shows";

/// No message about one of our programs has a reason to hold one of these.
const INTERNAL_NAMES: [&str; 8] = [
    "org.codehaus.groovy.ast.",
    "org.codehaus.groovy.transform.",
    "org.jetbrains.kotlin.",
    "dotty.tools.",
    "scala.tools.nsc.",
    "com.sun.tools.javac.",
    "org.eclipse.jdt.",
    "ERROR CLASS",
];

pub fn judge(fault: &Fault, outcome: &Outcome) -> Option<Failure> {
    let leak = outcome.errors().find_map(|error| {
        let mut names = INTERNAL_NAMES.iter();
        names
            .find(|name| error.message.contains(*name))
            .map(|name| (&error.code, name))
    });
    let code = match leak {
        Some((code, name)) => format!("{INTERNALS} `{name}` in {code}"),
        None if outcome.errors().any(|error| fault.covers(error.line)) => return None,
        None => format!("{} {MISPLACED}", fault.kind.name()),
    };
    Some(Failure {
        symptom: Symptom::MisleadingReport,
        code,
    })
}

impl Failure {
    /// Such errors may be about something else, which only the program's mended twin can tell.
    pub fn is_misplaced(&self) -> bool {
        self.symptom == Symptom::MisleadingReport && self.code.ends_with(MISPLACED)
    }

    pub fn shows_internals(&self) -> bool {
        self.symptom == Symptom::MisleadingReport && self.code.starts_with(INTERNALS)
    }
}
