//! A compiler with probes, for the commands that replay inputs to see what they reach.

use std::time::Duration;

use anyhow::Result;

use crate::engine::DEFAULT_TIME_LIMIT_SECONDS;
use compilers::jvm::{Entry, Options};
use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use model::case::Case;
use model::oracle::try_case;

pub fn start(toolchain: &Toolchain) -> Result<RemoteCompiler> {
    let options = Options {
        coverage: true,
        time_limit: Duration::from_secs(DEFAULT_TIME_LIMIT_SECONDS),
    };
    RemoteCompiler::start(toolchain, &options, Entry::Fast)
}

/// Compiles each case, and says whether the compiler got them all right.
pub fn replay(compiler: &mut RemoteCompiler, cases: Vec<Case>) -> Result<bool> {
    let mut is_right = true;
    for case in cases {
        let sources = case.sources();
        let trial = try_case(case, &sources, &mut |files, task| {
            compiler.perform(files, task).map(Some)
        })?;
        is_right &= trial.is_some_and(|it| it.failure.is_none());
    }
    Ok(is_right)
}
