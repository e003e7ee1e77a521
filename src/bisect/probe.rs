//! Runs a program through one release.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::jvm::{Entry, Options};
use crate::outcome::{Outcome, Verdict};
use crate::remote::RemoteCompiler;
use crate::source::SourceFile;
use crate::toolchain::{self, CompilerSpec, Toolchain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Behaviour {
    /// Shows the bug.
    Bad,
    Good,
    /// Neither the bug nor the right behaviour, such as a syntax that the release lacks.
    Other,
    /// Cannot be fetched, or does not start on any JDK here.
    CannotRun,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    pub release: CompilerSpec,
    pub behaviour: Behaviour,
    /// None if the release cannot run.
    pub verdict: Option<Verdict>,
    /// The exception, the first error's code, or why the release cannot run.
    pub detail: Option<String>,
}

/// Asks the stock compiler of `release`, in a fresh process.
pub fn probe(
    release: &CompilerSpec,
    files: &[SourceFile],
    class_path: &[PathBuf],
    shows_bug: impl Fn(&Outcome) -> Option<bool>,
    time_limit: Duration,
) -> Probe {
    let (behaviour, verdict, detail) = match compile(release, files, class_path, time_limit) {
        Ok(outcome) => {
            let behaviour = match shows_bug(&outcome) {
                Some(true) => Behaviour::Bad,
                Some(false) => Behaviour::Good,
                None => Behaviour::Other,
            };
            (behaviour, Some(outcome.verdict), detail_of(&outcome))
        }
        Err(error) => (Behaviour::CannotRun, None, Some(format!("{error:#}"))),
    };
    Probe {
        release: release.clone(),
        behaviour,
        verdict,
        detail,
    }
}

fn compile(
    release: &CompilerSpec,
    files: &[SourceFile],
    class_path: &[PathBuf],
    time_limit: Duration,
) -> Result<Outcome> {
    let options = Options {
        coverage: false,
        time_limit,
    };
    let toolchain = Toolchain {
        class_path: class_path.to_vec(),
        ..toolchain::resolve(release)?
    };
    RemoteCompiler::start(&toolchain, &options, Entry::Stock)?.compile(files)
}

fn detail_of(outcome: &Outcome) -> Option<String> {
    match outcome.verdict {
        Verdict::Crashed => outcome.trace.as_ref().map(|trace| trace.exception.clone()),
        Verdict::Rejected => outcome.errors().next().map(|error| error.code.clone()),
        Verdict::Accepted | Verdict::TimedOut => None,
    }
}
