//! Faults of its own that a compiler catches, and reports as if they were the program's.

use super::template::template;
use subject::outcome::{Diagnostic, INTERNAL_ERROR, Trace};
use subject::source::SourceFile;

/// The starts of their messages, in scalac and in ecj. Some are mere warnings.
const OPENINGS: [&str; 7] = [
    "Error while emitting",
    "unable to write",
    "compiler bug:",
    "Internal error",
    "[Internal error]",
    "Internal inconsistency",
    "Problem detected during type inference",
];

/// The back end says so too of a program that no class file can hold, and of a disk's fault.
const OTHER_CAUSES: [&str; 4] = ["too large", "too long", "java.io.", "java.nio."];

/// It has no frames, so its message takes the place of the exception.
pub fn behind(diagnostic: &Diagnostic, files: &[SourceFile]) -> Option<Trace> {
    let message = &diagnostic.message;
    let is_internal = OPENINGS.iter().any(|it| message.starts_with(it))
        && !OTHER_CAUSES.iter().any(|it| message.contains(it));
    is_internal.then(|| {
        // scalac gives the exception's own message on the second line.
        let gist: Vec<String> = message
            .lines()
            .take(2)
            .map(|it| template(it, files))
            .collect();
        Trace {
            exception: format!("{INTERNAL_ERROR} ({})", gist.join(": ")),
            message: message.clone(),
            frames: Vec::new(),
        }
    })
}
