//! Runs programs through one release.

use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use compilers::jvm::NeedsCode;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::oracle::Answer;
use subject::outcome::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Behaviour {
    /// Shows the bug.
    Bad,
    /// Gets the program and its twin right, and makes classes that verify.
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
    /// How it fails, the code of its rightful error, or why the release cannot run.
    pub detail: Option<String>,
}

/// Gives what a compiler does, and whether that is the bug. An error means that the release
/// cannot run the program.
pub type Test<'a> = Box<dyn Fn(&mut RemoteCompiler) -> Result<(Answer, bool)> + 'a>;

/// Puts each test to the stock compiler of `release`, in one fresh process.
pub fn probe<'t>(
    release: &CompilerSpec,
    known_bad: &Toolchain,
    tests: impl Iterator<Item = &'t Test<'t>>,
    time_limit: Duration,
) -> Result<Vec<Probe>> {
    let mut process = describe_error(start(release, known_bad, time_limit))?;
    let run = |test: &Test<'_>| {
        let answer = match &mut process {
            Ok(compiler) => describe_error(test(compiler))?,
            Err(error) => Err(error.clone()),
        };
        let (behaviour, verdict, detail) = match answer {
            Ok((answer, is_the_bug)) => {
                let behaviour = match answer.failure {
                    None => Behaviour::Good,
                    Some(_) if is_the_bug => Behaviour::Bad,
                    Some(_) => Behaviour::Other,
                };
                (behaviour, Some(answer.outcome.verdict), detail_of(&answer))
            }
            Err(error) => (Behaviour::CannotRun, None, Some(error)),
        };
        Ok(Probe {
            release: release.clone(),
            behaviour,
            verdict,
            detail,
        })
    };
    tests.map(run).collect()
}

/// What keeps a release from answering only skips it, unless the user has to decide.
fn describe_error<T>(result: Result<T>) -> Result<Result<T, String>> {
    match result {
        Err(error) if error.is::<NeedsCode>() => Err(error),
        other => Ok(other.map_err(|error| format!("{error:#}"))),
    }
}

fn start(
    release: &CompilerSpec,
    known_bad: &Toolchain,
    time_limit: Duration,
) -> Result<RemoteCompiler> {
    RemoteCompiler::start_stock(&known_bad.counterpart(release)?, time_limit)
}

fn detail_of(
    Answer {
        outcome, failure, ..
    }: &Answer,
) -> Option<String> {
    let failure = failure.as_ref().map(ToString::to_string);
    failure.or_else(|| outcome.errors().next().map(|error| error.code.clone()))
}
