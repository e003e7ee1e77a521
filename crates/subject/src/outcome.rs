//! What a compiler did with a program: facts, with no judgement.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    Rejected,
    Crashed,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The kind of diagnostic, free of the program's own names and types.
    pub code: String,
    /// The name of its file, unless that is the program's main file.
    #[serde(default)]
    pub file: String,
    /// Counted from 1; 0 when the compiler gives no position.
    pub line: u32,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Frame {
    pub class: String,
    pub method: String,
    pub file: String,
    pub line: u32,
}

impl std::fmt::Display for Frame {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            out,
            "{}.{}({}:{})",
            self.class, self.method, self.file, self.line
        )
    }
}

impl Diagnostic {
    /// Whether it has this code, or holds this text.
    pub fn matches(&self, text: &str) -> bool {
        self.has_code(text) || self.message.contains(text)
    }

    /// A code that is a template has `_` for each of the program's own words, so it changes as the
    /// program shrinks. Its other parts stay in the message.
    pub fn has_code(&self, code: &str) -> bool {
        let in_order = || {
            let mut parts = code.split('_').map(str::trim);
            parts.try_fold(&*self.message, |rest, part| Some(rest.split_once(part)?.1))
        };
        self.code == code || code.contains(' ') && in_order().is_some()
    }
}

/// Starts the `exception` of a fault of its own that the compiler reported as a diagnostic.
pub const INTERNAL_ERROR: &str = "ReportedInternalError";

/// The root cause of a crash, or where a compile that timed out was working.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trace {
    /// The exception's class; empty for a timeout.
    pub exception: String,
    pub message: String,
    /// Innermost first, without the harness's own frames.
    pub frames: Vec<Frame>,
}

impl Trace {
    /// Scala 3 catches an overflow, and throws its own error with the same frames.
    pub fn is_overflow(&self) -> bool {
        let mut names = ["StackOverflowError", "RecursionOverflow"].into_iter();
        names.any(|name| self.exception.ends_with(name))
    }

    /// What the JVM says was done with a null. The rest of its message names a variable, which
    /// depends on how the compiler was built.
    pub fn null_use(&self) -> Option<&str> {
        let (done, _) = self.message.split_once(" because ")?;
        self.exception
            .ends_with("NullPointerException")
            .then_some(done)
    }

    /// As the JVM starts to print it.
    pub fn headline(&self) -> String {
        let mut parts = vec![self.exception.as_str(), self.message.as_str()];
        parts.retain(|part| !part.is_empty());
        parts.join(": ")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub diagnostics: Vec<Diagnostic>,
    /// Present when the verdict is `Crashed` or `TimedOut`.
    pub trace: Option<Trace>,
    /// Of the compiling thread alone, so that a busy machine does not add to it.
    #[serde(default)]
    pub cpu_micros: u64,
    /// Present if the program was to be run, and compiled.
    #[serde(default)]
    pub execution: Option<Execution>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Execution {
    pub output: String,
    /// What it threw, or where it was at the time limit.
    pub ending: Option<Trace>,
    /// The JVM refused a class, or could not resolve a reference in one.
    pub is_unlinked: bool,
    /// It was to be run, but has nothing to call.
    #[serde(default)]
    pub lacks_main: bool,
}

impl Outcome {
    /// A crash or a hang that left no JVM to say where it was.
    pub fn without_frames(verdict: Verdict, exception: &str, message: &str) -> Self {
        Self {
            verdict,
            diagnostics: Vec::new(),
            trace: Some(Trace {
                exception: exception.to_owned(),
                message: message.to_owned(),
                frames: Vec::new(),
            }),
            cpu_micros: 0,
            execution: None,
        }
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity == Severity::Error)
    }
}
