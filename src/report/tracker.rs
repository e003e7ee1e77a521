//! What each compiler's bug tracker wants of a report.

use compilers::toolchain::{Compiler, CompilerSpec};
use serde::Serialize;

/// The headings of its template. Without one for the version, that goes under the title.
#[derive(Serialize)]
pub struct Tracker {
    version: Option<&'static str>,
    program: &'static str,
    expected: &'static str,
    actual: &'static str,
    is_actual_first: bool,
}

/// Jira's limit on a description, which is half of GitHub's.
pub const MOST_CHARACTERS: usize = 32_767;

impl Tracker {
    pub fn of(spec: &CompilerSpec) -> Self {
        let plain = Self {
            version: None,
            program: "Program",
            expected: "Expected",
            actual: "Actual",
            is_actual_first: false,
        };
        match spec.compiler {
            Compiler::Scala => Self {
                version: Some("Compiler version"),
                program: "Minimized code",
                expected: "Expectation",
                actual: "Output",
                is_actual_first: true,
            },
            Compiler::Java => Self {
                program: "Steps to follow to reproduce the problem",
                ..plain
            },
            Compiler::Kotlin | Compiler::Groovy | Compiler::Ecj => plain,
        }
    }
}
