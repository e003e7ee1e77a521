//! Asks the stock compiler, with no probes and no reused state, in a fresh process.

use anyhow::{Context, Result};

use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use model::case::Claim;
use model::dialect::Dialect;
use model::oracle::{Answer, ask};
use subject::source::SourceFile;

/// Whether the release has the syntax that the claim is about.
pub fn can_read(toolchain: &Toolchain, claim: &Claim) -> bool {
    toolchain.has_patterns() || !matches!(claim, Claim::Match(_))
}

/// Puts a claim about `sources` to a compiler that `RemoteCompiler::start_stock` gave.
pub fn ask_stock(
    compiler: &mut RemoteCompiler,
    claim: &Claim,
    dialect: &Dialect,
    sources: &[SourceFile],
) -> Result<Answer> {
    let answer = ask(claim, dialect, sources, &mut |sources, task| {
        compiler.perform(sources, task).map(Some)
    })?;
    answer.context("the compiler gave no answer")
}
