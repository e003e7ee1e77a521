//! Runs a program through one release.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::jvm::{Entry, Options};
use crate::outcome::{Outcome, Verdict};
use crate::remote::RemoteCompiler;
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

/// Gives a compiler's outcome, with `Some(true)` for the bug, `Some(false)` for the right
/// behaviour and `None` for anything else.
pub type Test<'a> = &'a dyn Fn(&mut RemoteCompiler) -> Result<(Outcome, Option<bool>)>;

/// Asks the stock compiler of `release`, in a fresh process.
pub fn probe(
    release: &CompilerSpec,
    class_path: &[PathBuf],
    test: Test<'_>,
    time_limit: Duration,
) -> Probe {
    let (behaviour, verdict, detail) =
        match start(release, class_path, time_limit).and_then(|mut compiler| test(&mut compiler)) {
            Ok((outcome, shows_bug)) => {
                let behaviour = match shows_bug {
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

fn start(
    release: &CompilerSpec,
    class_path: &[PathBuf],
    time_limit: Duration,
) -> Result<RemoteCompiler> {
    let options = Options {
        coverage: false,
        time_limit,
    };
    let toolchain = Toolchain {
        class_path: class_path.to_vec(),
        ..toolchain::resolve(release)?
    };
    RemoteCompiler::start(&toolchain, &options, Entry::Stock)
}

fn detail_of(outcome: &Outcome) -> Option<String> {
    match outcome.verdict {
        Verdict::Crashed => outcome.trace.as_ref().map(|trace| trace.exception.clone()),
        Verdict::Rejected => outcome.errors().next().map(|error| error.code.clone()),
        Verdict::Accepted | Verdict::TimedOut => None,
    }
}
