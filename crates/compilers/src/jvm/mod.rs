//! A warm compiler in a JVM inside this process. `docs/harness.md` describes the Java side.

mod agent;
mod api;
mod bridge;
mod build;
mod cache;
mod fast_flags;
mod guard;
mod internal_error;
#[cfg(test)]
mod interop_tests;
mod javac;
mod job;
mod launch;
mod levels;
mod probes;
mod profile;
mod report;
mod self_check;
mod sources;
mod template;
#[cfg(test)]
mod tests;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub use self::agent::Hits;
pub use self::api::library_model;
use self::bridge::{Bridge, HeapIsFull, OUT_OF_MEMORY};
pub use self::cache::toolchain_key;
pub use self::guard::{NeedsCode, Trust, allow_stored_flags, unless_needs_code};
pub use self::job::{Entry, Goal, Job, through_needed_phases};
pub use self::launch::{OPTIONS_VARIABLE, PLAIN_JIT, QUICK_JIT, favours_quick_jit};
pub use self::levels::levels;
pub use self::probes::{ProbedMethod, probed_methods};
use self::profile::Profile;
pub use self::profile::{class_path, stock_command};
use crate::toolchain::Toolchain;
use subject::outcome::{Outcome, Verdict};
use subject::source::{SourceFile, is_inner_path};
use subject::task::Task;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Options {
    pub coverage: bool,
    /// CPU time of the compiling thread, so that a busy machine causes no timeout.
    pub time_limit: Duration,
}

impl Options {
    pub fn unprobed(time_limit: Duration) -> Self {
        Self {
            coverage: false,
            time_limit,
        }
    }
}

/// A process can start only one of these, because it gets only one JVM.
pub struct WarmCompiler {
    bridge: Bridge,
    toolchain: Toolchain,
    probe_count: usize,
    flags_suit_fast: bool,
    spent: bool,
    is_heap_full: bool,
}

impl WarmCompiler {
    /// Builds the harness if the cache lacks it, and starts the JVM. Compiles nothing yet.
    pub fn start(toolchain: &Toolchain, options: &Options) -> Result<Self> {
        let harness = match options.coverage {
            true => build::build_with_probes(toolchain, None)?,
            false => build::build(toolchain)?,
        };
        Self::launch(toolchain, options, harness)
    }

    /// With coverage, and a probe too on the entry of each method that differs from the baseline's.
    pub fn start_against(
        toolchain: &Toolchain,
        baseline: Option<&Toolchain>,
        time_limit: Duration,
    ) -> Result<Self> {
        let options = Options {
            coverage: true,
            time_limit,
        };
        Self::launch(
            toolchain,
            &options,
            build::build_with_probes(toolchain, baseline)?,
        )
    }

    /// As `start`, with probes all over the compiler, which `take_spectrum` reads.
    pub fn start_traced(toolchain: &Toolchain, options: &Options) -> Result<Self> {
        let mut harness = build::build(toolchain)?;
        harness.agent = Some(agent::build(toolchain)?);
        Self::launch(toolchain, options, harness)
    }

    fn launch(toolchain: &Toolchain, options: &Options, harness: build::Harness) -> Result<Self> {
        let profile = Profile::of(toolchain);
        let mut compiler_options = profile::compiler_options(toolchain);
        if guard::seeks_processors(toolchain)
            && let Some(ours) = compiler_options.iter().position(|it| it == "-proc:none")
        {
            compiler_options.remove(ours);
        }
        let bridge = Bridge::new(
            launch::launch(toolchain, &harness)?,
            profile.drivers,
            &compiler_options,
            options.time_limit,
        )?;
        Ok(Self {
            bridge,
            toolchain: toolchain.clone(),
            probe_count: harness.probes.map_or(0, |probes| probes.count),
            flags_suit_fast: fast_flags::are_honoured(toolchain),
            spent: false,
            is_heap_full: false,
        })
    }

    /// Fails unless the compiler accepts a trivial good program and rejects a bad one.
    pub fn self_check(&mut self, entry: Entry) -> Result<()> {
        let good = self.compile(
            &[self_check::well_typed(self.toolchain.compiler.language())],
            entry,
        )?;
        // Flags such as `-Werror` may find fault with it. An unknown flag's error has no line.
        let is_strict = !self.toolchain.flags.is_empty()
            && good.verdict == Verdict::Rejected
            && good.diagnostics.iter().any(|it| it.line > 0);
        if good.verdict != Verdict::Accepted && !is_strict {
            bail!("the compiler fails on a trivial program: {}", reason(&good));
        }
        let bad = self.compile(
            &[self_check::ill_typed(self.toolchain.compiler.language())],
            entry,
        )?;
        if bad.verdict != Verdict::Rejected {
            let reason = reason(&bad);
            bail!("the compiler does not reject a trivial type error: {reason}");
        }
        Ok(())
    }

    /// An error is our own failure; the compiler's failures are outcomes.
    ///
    /// Java files may go beside the main file, which is the first that is not Java, or else the
    /// first. A diagnostic in one of those has line 0, and its place starts its message.
    pub fn compile(&mut self, files: &[SourceFile], job: impl Into<Job>) -> Result<Outcome> {
        self.ensure_usable()?;
        for SourceFile { name, .. } in files {
            ensure!(
                is_inner_path(name),
                "`{name}` is not a path within the program"
            );
        }
        let mut job = job.into();
        let own = self.toolchain.flags_to_add(files);
        let suits_fast = self.flags_suit_fast && fast_flags::honours(self.toolchain.compiler, &own);
        job.options.extend(own);
        allow_stored_flags(self.toolchain.compiler, &job.options)?;
        if job.entry == Entry::Fast && !suits_fast {
            job.entry = Entry::StockFrontEnd;
        }
        let json = self.unless_heap_is_full(|it| it.compile(files, &job));
        if let Some(what) = self.unless_heap_is_full(Bridge::refused)?.flatten() {
            self.spent = true;
            bail!(NeedsCode(what));
        }
        let Some(json) = json? else {
            return Ok(Outcome::without_frames(
                Verdict::Crashed,
                OUT_OF_MEMORY,
                "Java heap space",
            ));
        };
        let outcome = report::read(&json, files)?;
        if outcome.trace.is_some() || job.goal != Goal::Verdict {
            self.spent |= self.unless_heap_is_full(Bridge::is_spent)? == Some(true);
        }
        Ok(outcome)
    }

    /// A full heap is the compiler's doing, so it spends the JVM and is no error of ours.
    fn unless_heap_is_full<T>(
        &mut self,
        ask: impl FnOnce(&Bridge) -> Result<T>,
    ) -> Result<Option<T>> {
        // Each further call would wait for a full collection.
        if self.is_heap_full {
            return Ok(None);
        }
        match ask(&self.bridge) {
            Err(error) if error.is::<HeapIsFull>() => {
                (self.spent, self.is_heap_full) = (true, true);
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    pub fn perform(&mut self, files: &[SourceFile], task: &Task, entry: Entry) -> Result<Outcome> {
        through_needed_phases(task, entry, |job| self.compile(files, job))
    }

    /// False when `Entry::Fast` falls back to `Entry::StockFrontEnd` for this release or these flags.
    pub fn has_fast_entry(&mut self) -> Result<bool> {
        self.ensure_usable()?;
        Ok(self.flags_suit_fast && self.bridge.has_fast_entry()?)
    }

    /// True after a timeout, an exhausted heap or a failed class initialiser. The caller must
    /// then replace the process.
    pub fn is_spent(&self) -> bool {
        self.spent
    }

    /// Zero without coverage.
    pub fn probe_count(&self) -> usize {
        self.probe_count
    }

    /// Sets the first `probe_count` counters: 1 for a probe hit since the last call, else 0.
    pub fn take_coverage(&mut self, counters: &mut [u8]) -> Result<()> {
        let counters = counters
            .get_mut(..self.probe_count)
            .context("there are fewer counters than probes")?;
        self.unless_heap_is_full(|it| it.take_hits(counters))
            .map(drop)
    }

    /// What ran for the compile that had this outcome. Only after `start_traced`.
    pub fn take_spectrum(&mut self, outcome: &Outcome) -> Result<Hits> {
        let crash = outcome.trace.as_ref().map_or("", |trace| &trace.exception);
        let hits = self.unless_heap_is_full(|it| it.take_spectrum(crash))?;
        Ok(hits.unwrap_or_default())
    }

    fn ensure_usable(&self) -> Result<()> {
        ensure!(!self.spent, "the JVM is spent and must be replaced");
        Ok(())
    }
}

fn reason(outcome: &Outcome) -> String {
    let reason = match (&outcome.trace, outcome.errors().next()) {
        _ if outcome.verdict == Verdict::TimedOut => "it timed out".to_owned(),
        (Some(trace), _) => format!("{}: {}", trace.exception, trace.message),
        (None, Some(error)) => error.message.clone(),
        (None, None) => "it was accepted".to_owned(),
    };
    reason.lines().next().unwrap_or_default().to_owned()
}
