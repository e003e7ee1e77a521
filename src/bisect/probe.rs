//! Runs programs through one release.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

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
    /// Cannot be fetched, does not start on any JDK here, or is too old for the program.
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
/// behaviour and `None` for anything else. An error means that the release cannot run the program.
pub type Test<'a> =
    Box<dyn Fn(&Toolchain, &mut RemoteCompiler) -> Result<(Outcome, Option<bool>)> + 'a>;

/// Puts each test to the stock compiler of `release`, in one fresh process.
pub fn probe<'t>(
    release: &CompilerSpec,
    class_path: &[PathBuf],
    tests: impl Iterator<Item = &'t Test<'t>>,
    time_limit: Duration,
) -> Vec<Probe> {
    let describe = |error: anyhow::Error| format!("{error:#}");
    let mut process = start(release, class_path, time_limit).map_err(describe);
    let run = |test: &Test<'_>| {
        let answer = match &mut process {
            Ok((toolchain, compiler)) => test(toolchain, compiler).map_err(describe),
            Err(error) => Err(error.clone()),
        };
        let (behaviour, verdict, detail) = match answer {
            Ok((outcome, shows_bug)) => {
                let behaviour = match shows_bug {
                    Some(true) => Behaviour::Bad,
                    Some(false) => Behaviour::Good,
                    None => Behaviour::Other,
                };
                (behaviour, Some(outcome.verdict), detail_of(&outcome))
            }
            Err(error) => (Behaviour::CannotRun, None, Some(error)),
        };
        Probe {
            release: release.clone(),
            behaviour,
            verdict,
            detail,
        }
    };
    tests.map(run).collect()
}

fn start(
    release: &CompilerSpec,
    class_path: &[PathBuf],
    time_limit: Duration,
) -> Result<(Toolchain, RemoteCompiler)> {
    let toolchain = Toolchain {
        class_path: class_path.to_vec(),
        ..toolchain::resolve(release)?
    };
    let compiler = RemoteCompiler::start_stock(&toolchain, time_limit)?;
    Ok((toolchain, compiler))
}

fn detail_of(outcome: &Outcome) -> Option<String> {
    match outcome.verdict {
        Verdict::Crashed => outcome.trace.as_ref().map(|trace| trace.exception.clone()),
        Verdict::Rejected => outcome.errors().next().map(|error| error.code.clone()),
        Verdict::Accepted | Verdict::TimedOut => None,
    }
}
