//! One input's way through the compiler. The `cargo fuzz` targets and `misjudge fuzz` share it.

mod recipe;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use anyhow::Result;

pub use recipe::recipe;

use crate::case::Case;
use crate::coverage::Counters;
use crate::jvm::{Entry, Options, WarmCompiler};
use crate::oracle::{Symptom, judge};
use crate::outcome::Outcome;
use crate::source::{Language, SourceFile};
use crate::toolchain::Toolchain;
use crate::triage::known::KnownBugs;
use crate::triage::queue::Queue;
use crate::triage::shrink::{Raw, Shrinker, Shrunk};

/// CPU time for one program, hundreds of times what one needs.
pub const DEFAULT_TIME_LIMIT_SECONDS: u64 = 10;

/// What libFuzzer needs to know of our inputs and of a JVM.
pub const LIBFUZZER_FLAGS: [&str; 4] = [
    // Room for as many chunks as can count, from the start.
    "-max_len=768",
    "-len_control=0",
    // The generator's comparisons say nothing about the input's bytes.
    "-use_cmp=0",
    // The JVM's allocations look like leaks, and each suspect input would be run twice.
    "-detect_leaks=0",
];

pub const SLOW_ENTRY_WARNING: &str =
    "The fast path does not fit this release, so fuzzing is several times slower.";

const RECENT_PROGRAMS: usize = 1 << 18;
const REDUCTION_PATIENCE: Duration = Duration::from_secs(60);

/// Names a fuzz target, its seed corpus and its dictionary.
pub fn target_name(language: Language) -> String {
    format!("{}_typer", language.name())
}

pub struct Engine {
    compiler: WarmCompiler,
    counters: Counters,
    /// Hashes of sources, each in the slot that it selects. Most mutations change no answer that
    /// the generator asked for, and cost no compile.
    recent: Vec<u64>,
    shrinker: Shrinker,
    known: KnownBugs,
    pub queue: Queue,
}

pub struct Compiled {
    pub case: Case,
    pub lines: usize,
    /// Present if the compiler went wrong.
    pub raw: Option<Raw>,
}

pub struct Examined {
    pub shrunk: Shrunk,
    /// The id of the known bug that explains it.
    pub known: Option<String>,
}

impl Engine {
    pub fn start(toolchain: &Toolchain, time_limit: Duration, known: KnownBugs) -> Result<Self> {
        let mut compiler = WarmCompiler::start(
            toolchain,
            &Options {
                coverage: true,
                time_limit,
            },
        )?;
        compiler.self_check(Entry::Fast)?;
        let mut engine = Self {
            counters: Counters::register(compiler.probe_count()),
            compiler,
            recent: vec![0; RECENT_PROGRAMS],
            shrinker: Shrinker::new(REDUCTION_PATIENCE),
            known,
            queue: Queue::new(),
        };
        engine.discard_coverage()?;
        Ok(engine)
    }

    /// Compiles the case and leaves its coverage in the counters; `None` if it is a repeat.
    /// `before_compiling` runs at the last moment that the process is sure to be alive.
    pub fn run(
        &mut self,
        case: Case,
        input: &[u8],
        before_compiling: impl FnOnce() -> Result<()>,
    ) -> Result<Option<Compiled>> {
        let sources = case.sources();
        if self.remember(&sources) {
            return Ok(None);
        }
        before_compiling()?;
        let outcome = self.compiler.compile(&sources, Entry::Fast)?;
        self.compiler.take_coverage(self.counters.as_mut_slice())?;
        let raw = judge(case.expected, &outcome).map(|failure| Raw {
            case: case.clone(),
            input: input.to_vec(),
            failure,
            outcome,
        });
        Ok(Some(Compiled {
            case,
            lines: sources.iter().map(|file| file.text.lines().count()).sum(),
            raw,
        }))
    }

    /// Makes `run` skip these sources for a while, and says whether it already would.
    pub fn remember(&mut self, sources: &[SourceFile]) -> bool {
        let mut hasher = DefaultHasher::new();
        sources.hash(&mut hasher);
        let hash = hasher.finish();
        std::mem::replace(&mut self.recent[hash as usize % RECENT_PROGRAMS], hash) == hash
    }

    /// Reduces a failure, and looks it up among the known bugs.
    pub fn examine(&mut self, raw: Raw) -> Result<Examined> {
        let started = Instant::now();
        let compiler = &mut self.compiler;
        let mut compile = |sources: &[SourceFile]| -> Result<Option<Outcome>> {
            (!compiler.is_spent())
                .then(|| compiler.compile(sources, Entry::Fast))
                .transpose()
        };
        // A crash is known by its frames, so a known one need not be reduced.
        let is_known_crash = raw.failure.symptom != Symptom::WronglyRejected
            && self
                .known
                .explain(&raw.signature(), &mut compile)?
                .is_some();
        let shrunk = if is_known_crash {
            raw.unreduced()
        } else {
            self.shrinker.shrink(raw, &mut compile)?
        };
        let known = self
            .known
            .explain(&shrunk.signature, &mut compile)?
            .map(str::to_owned);
        self.discard_coverage()?;
        self.queue.reduced(&shrunk.signature, started.elapsed());
        Ok(Examined { shrunk, known })
    }

    /// One byte per probe: 1 if the last program hit it.
    pub fn coverage(&mut self) -> &[u8] {
        self.counters.as_mut_slice()
    }

    pub fn has_fast_entry(&mut self) -> Result<bool> {
        self.compiler.has_fast_entry()
    }

    pub fn is_spent(&self) -> bool {
        self.compiler.is_spent()
    }

    /// Keeps compiles of our own from being credited to the next input.
    fn discard_coverage(&mut self) -> Result<()> {
        self.compiler
            .take_coverage(&mut vec![0; self.compiler.probe_count()])
    }
}
