//! What one call asks of a compiler.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use subject::outcome::{Outcome, Verdict};
use subject::task::{Expected, Task};

/// The way into a compiler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Entry {
    /// Every front-end check, on in-memory sources, with library state reused between programs.
    Fast,
    /// The public entry point and the whole pipeline, with nothing reused.
    Stock,
    /// The public entry point, stopped where `Fast` stops.
    StockFrontEnd,
}

/// How far a program is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Verdict,
    /// Its classes are made, and the JVM verifies them.
    Verification,
    /// After that, the main class is run if there is one.
    Run,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub entry: Entry,
    pub goal: Goal,
    /// For the compiler, after the toolchain's own.
    pub options: Vec<String>,
}

impl From<Entry> for Job {
    fn from(entry: Entry) -> Self {
        Self {
            entry,
            goal: Goal::Verdict,
            options: Vec::new(),
        }
    }
}

impl Job {
    pub fn of(task: &Task, entry: Entry) -> Self {
        let (goal, options) = match task {
            Task::Check(_) => (Goal::Verdict, Vec::new()),
            Task::Verify => (Goal::Verification, Vec::new()),
            Task::Run(options) => (Goal::Run, options.clone()),
        };
        Self {
            entry,
            goal,
            options,
        }
    }
}

/// A phase that the fast entry skips must not turn a late error into a finding.
pub fn through_needed_phases(
    task: &Task,
    entry: Entry,
    mut compile: impl FnMut(Job) -> Result<Outcome>,
) -> Result<Outcome> {
    let outcome = compile(Job::of(task, entry))?;
    let may_fail_later = *task == Task::Check(Expected::Rejected)
        && outcome.verdict == Verdict::Accepted
        && entry != Entry::Stock;
    if may_fail_later {
        return compile(Entry::Stock.into());
    }
    Ok(outcome)
}
