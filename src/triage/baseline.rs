//! Holds a build against an earlier release, so that only its regressions count.

use std::time::Duration;

use anyhow::{Context, Result};

use super::confirm::ask_stock;
use super::finding::{Record, libraries_of};
use super::raw::RawFailure;
use compilers::jvm::unless_needs_code;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use model::case::{Case, Claim};
use model::oracle::{Answer, Failed, Failure, Symptom};
use subject::outcome::Outcome;
use subject::source::SourceFile;

/// What the baseline does with a program that the build fails on, from the least telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contrast {
    FailsAlike,
    FailsOtherwise,
    /// Or there is no baseline.
    Behaves,
}

/// A warm baseline, if a campaign has one.
#[derive(Default)]
pub struct Baseline(Option<RemoteCompiler>);

impl Baseline {
    pub fn start(toolchain: Option<&Toolchain>, time_limit: Duration) -> Result<Self> {
        let start = |toolchain| RemoteCompiler::start_fast(toolchain, time_limit);
        toolchain.map(start).transpose().map(Self)
    }

    /// Where both reject the program and the build has further errors, the first of those becomes
    /// the failure, so that reduction goes towards it.
    pub fn contrast(&mut self, raw: &mut RawFailure) -> Result<Contrast> {
        let answer = self.ask(&raw.case)?;
        let (now, Some(before)) = (raw.failed(), answer.as_ref().and_then(Answer::failed)) else {
            return Ok(Contrast::Behaves);
        };
        let has_own_lines = matches!(raw.case.claim, Claim::WellTyped | Claim::Run(_));
        if has_own_lines
            && both_reject(now, before)
            && let Some(&error) = now.errors_beyond(before).first()
        {
            let error = error.clone();
            raw.outcome.diagnostics.sort_by_key(|it| *it != error);
            raw.failure.code = error.code;
            return Ok(Contrast::FailsOtherwise);
        }
        Ok(match is_inherited(now, before) {
            true => Contrast::FailsAlike,
            false => Contrast::FailsOtherwise,
        })
    }

    /// Whether the baseline has the bug that this reduced program shows.
    pub fn shares(&mut self, raw: &RawFailure) -> Result<bool> {
        let answer = self.ask(&raw.case)?;
        let before = answer.as_ref().and_then(Answer::failed);
        Ok(before.is_some_and(|before| is_inherited(raw.failed(), before)))
    }

    fn ask(&mut self, case: &Case) -> Result<Option<Answer>> {
        let ask = |compiler| {
            unless_needs_code(ask_stock(
                compiler,
                &case.claim,
                case.dialect,
                &case.sources(),
            ))
        };
        Ok(self.0.as_mut().map(ask).transpose()?.flatten())
    }
}

fn both_reject(now: Failed<'_>, before: Failed<'_>) -> bool {
    [now.0.symptom, before.0.symptom] == [Symptom::WronglyRejected; 2]
}

/// A reduced program has one place, on whichever lines a release puts its errors.
fn is_inherited(now: Failed<'_>, before: Failed<'_>) -> bool {
    !before.0.is_of_twin() && (both_reject(now, before) || now.is_like(before))
}

pub enum Standing {
    /// The build fails on this form of the finding, and the baseline does not fail so.
    Regression {
        sources: Vec<SourceFile>,
        outcome: Box<Outcome>,
        /// The baseline's, if it has another.
        earlier_failure: Option<Failure>,
    },
    /// The baseline fails wherever the build does, and as it does.
    Inherited,
    Fixed,
}

/// Asks both stock compilers anew, since a resumed campaign holds findings of earlier builds.
pub fn compare(
    records: &[Record],
    build: &Toolchain,
    baseline: &Toolchain,
    time_limit: Duration,
) -> Result<Vec<Standing>> {
    if records.is_empty() {
        return Ok(Vec::new());
    }
    let start = |toolchain: &Toolchain| {
        let toolchain = toolchain.clone().with_libraries(&libraries_of(records))?;
        RemoteCompiler::start_stock(&toolchain, time_limit)
    };
    let (mut build, mut baseline) = (start(build)?, start(baseline)?);
    let compare = |record: &Record| {
        standing(record, &mut build, &mut baseline)
            .with_context(|| format!("cannot replay {}", record.finding.id))
    };
    records.iter().map(compare).collect()
}

fn standing(
    record: &Record,
    build: &mut RemoteCompiler,
    baseline: &mut RemoteCompiler,
) -> Result<Standing> {
    let mut standing = Standing::Fixed;
    for form in record.forms() {
        let now = form.ask(build)?;
        let Some(failed) = now.failed().filter(|it| !it.0.is_of_twin()) else {
            continue;
        };
        let before = form.ask(baseline)?;
        if !before.failed().is_some_and(|it| is_inherited(failed, it)) {
            return Ok(Standing::Regression {
                sources: form.sources,
                outcome: Box::new(now.outcome),
                earlier_failure: before.failure,
            });
        }
        standing = Standing::Inherited;
    }
    Ok(standing)
}
