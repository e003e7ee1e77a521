//! `misjudge fuzz`: a supervisor, its workers, and the filer that files what they find.
//!
//! Each worker is a process with one warm compiler and libFuzzer's loop, and all share a corpus.
//! The supervisor has no JVM, so it outlives whatever a compiler does.

pub mod changed;
mod corpus;
mod event;
mod filing;
mod folder;
mod jobs;
mod pending;
mod progress;
pub mod protocol;
mod seeded_counts;
pub mod summary;
mod supervisor;
mod worker;
mod worker_process;

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::search::Settings;
use crate::suite::Sorting;
use compilers::toolchain::Toolchain;
use model::case::Oracles;
use model::generate::Focus;

pub use folder::CampaignFolder;
pub use jobs::{MOST_JOBS, default_jobs};
pub use progress::Notice;
pub use supervisor::run;
pub use worker::work;

/// The hidden subcommand that calls [`work`].
pub const WORKER_SUBCOMMAND: &str = "fuzz-worker";

const TIME_PER_PROGRAM: Duration = Duration::from_millis(25);

/// Which failures are reduced.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Triage {
    WithinBudget,
    /// However long that takes.
    All,
    /// Each is stored as it is, unconfirmed.
    None,
}

#[derive(Clone)]
pub struct Options {
    pub out: PathBuf,
    /// Of fuzzing, without start-up. With no limit, the campaign runs until interrupted.
    pub time: Option<Duration>,
    /// Of all workers together.
    pub cpu_time: Option<Duration>,
    pub programs: Option<u64>,
    pub jobs: usize,
    pub seed: u64,
    pub focus: Focus,
    pub oracles: Oracles,
    /// The other voters, for the oracle `rdt`.
    pub peers: Vec<Toolchain>,
    /// Failures that this release shares are passed over.
    pub baseline: Option<Toolchain>,
    /// Must give each mutant of a seed the verdict that the compiler does.
    pub witness: Option<Toolchain>,
    pub seeds: Option<Sorting>,
    /// Of the generator and the seeds, in the sharing of time.
    pub weights: [f64; 2],
    /// Whether the search favours the methods that differ from the baseline's.
    pub aims: bool,
    pub blind: bool,
    pub search: Settings,
    pub uses_known_bugs: bool,
    pub triage: Triage,
    pub time_limit: Duration,
}

impl Options {
    /// The most CPU time that a worker with a core to itself will get, roughly.
    fn budget_per_worker(&self) -> Option<Duration> {
        let of_programs = self
            .programs
            .map(|it| TIME_PER_PROGRAM * it.try_into().unwrap_or(u32::MAX));
        let shared = self.cpu_time.into_iter().chain(of_programs);
        let shares = shared.map(|it| it / self.jobs as u32);
        shares.chain(self.time).min()
    }
}
