//! A warm compiler in a JVM inside this process.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::outcome::Outcome;
use crate::source::SourceFile;
use crate::toolchain::{Compiler, Toolchain};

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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub coverage: bool,
    /// CPU time of the compiling thread, so that a busy machine causes no timeout.
    pub time_limit: Duration,
}

pub struct WarmCompiler;

impl WarmCompiler {
    pub fn start(_toolchain: &Toolchain, _options: &Options) -> Result<Self> {
        bail!("the harness is not built yet")
    }

    pub fn self_check(&mut self, _entry: Entry) -> Result<()> {
        bail!("the harness is not built yet")
    }

    pub fn compile(&mut self, _files: &[SourceFile], _entry: Entry) -> Result<Outcome> {
        bail!("the harness is not built yet")
    }

    pub fn is_spent(&self) -> bool {
        false
    }

    pub fn probe_count(&self) -> usize {
        0
    }

    pub fn take_coverage(&mut self, _counters: &mut [u8]) -> Result<()> {
        bail!("the harness is not built yet")
    }
}

pub fn stock_command(toolchain: &Toolchain, files: &[PathBuf], out: &Path) -> Command {
    let _ = Compiler::Java;
    let mut command = Command::new(toolchain.host.home.join("bin/javac"));
    command.arg("-d").arg(out).args(files);
    command
}
