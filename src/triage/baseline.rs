//! Holds a build against an earlier release, so that only its regressions count.

use std::time::Duration;

use anyhow::{Context, Result};

use super::confirm::ask_stock;
use super::finding::{Record, libraries_of};
use crate::case::Case;
use crate::jvm::{Entry, Options};
use crate::outcome::Outcome;
use crate::remote::RemoteCompiler;
use crate::source::SourceFile;
use crate::toolchain::Toolchain;

/// A warm baseline, if a campaign has one.
#[derive(Default)]
pub struct Baseline(Option<RemoteCompiler>);

impl Baseline {
    pub fn start(toolchain: Option<&Toolchain>, time_limit: Duration) -> Result<Self> {
        let options = Options {
            coverage: false,
            time_limit,
        };
        let start = |toolchain| RemoteCompiler::start(toolchain, &options, Entry::Fast);
        toolchain.map(start).transpose().map(Self)
    }

    /// In any way, since releases rename their diagnostics and methods.
    pub fn fails(&mut self, case: &Case) -> Result<bool> {
        let Some(compiler) = &mut self.0 else {
            return Ok(false);
        };
        let answer = ask_stock(compiler, &case.claim, case.dialect, &case.sources())?;
        Ok(answer.failure.is_some())
    }
}

pub enum Standing {
    /// The build fails on this form of the finding, and the baseline does not.
    Regression {
        sources: Vec<SourceFile>,
        outcome: Box<Outcome>,
    },
    /// The baseline fails wherever the build does.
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
    let (dialect, mut standing) = (record.finding.compiler.dialect(), Standing::Fixed);
    for (_, claim, sources) in record.forms() {
        let now = ask_stock(build, claim, dialect, &sources)?;
        if now.failure.is_none() {
            continue;
        }
        let before = ask_stock(baseline, claim, dialect, &sources)?;
        if before.failure.is_none() {
            return Ok(Standing::Regression {
                sources,
                outcome: Box::new(now.outcome),
            });
        }
        standing = Standing::Inherited;
    }
    Ok(standing)
}
