//! A worker: feeds one warm compiler, and reduces what it gets wrong.

use std::ffi::CString;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io, mem, thread};

use anyhow::{Context, Result, anyhow};
use cpu_time::ProcessTime;

use super::Triage;
use super::protocol::{Assignment, Message};
use super::summary::{Counts, MutatorCounts};
use crate::coverage::{exit_now, run_libfuzzer};
use crate::engine::literal::{of_seed, pinned};
use crate::engine::mutation::Lineage;
use crate::engine::{
    Compiled, Decoder, Engine, Examined, LIBFUZZER_FLAGS, Panel, may_join_corpus, mutation,
};
use crate::files::write_atomically;
use crate::search::{History, ReachIndex, Search, numbered_input};
use crate::search::{SeededSearch, Sources};
use crate::triage::ancestor::Ancestor;
use crate::triage::baseline::{Baseline, Contrast};
use crate::triage::raw::RawFailure;
use crate::triage::witness::Witness;
use compilers::jvm::probed_methods;
use compilers::remote::framing::{receive, send};
use compilers::remote::process::take_parent_pipes;
use model::choice::Input;
use subject::outcome::Verdict;

const REPORT_EVERY: Duration = Duration::from_millis(250);
const TIME_TO_FINISH: Duration = Duration::from_secs(10);
/// A worker that grows past this makes way for a new one.
const MOST_MEGABYTES: u64 = 2000;

/// The supervisor handles signals, hangs and memory, and the JVM needs its own fault handlers.
const WORKER_FLAGS: [&str; 12] = [
    "-timeout=0",
    "-rss_limit_mb=0",
    "-report_slow_units=100000",
    "-verbosity=0",
    "-handle_segv=0",
    "-handle_bus=0",
    "-handle_fpe=0",
    "-handle_ill=0",
    "-handle_abrt=0",
    "-handle_int=0",
    "-handle_term=0",
    "-handle_usr2=0",
];

static STOPPING: AtomicBool = AtomicBool::new(false);

pub fn work() -> Result<()> {
    let (mut from_supervisor, mut to_supervisor) = take_parent_pipes()?;
    let assignment: Assignment = receive(&mut from_supervisor)?.context("no assignment came")?;
    assignment.trust.grant();
    thread::spawn(move || {
        let _ = io::copy(&mut from_supervisor, &mut io::sink());
        STOPPING.store(true, Ordering::Relaxed);
    });
    let earlier = (assignment.baseline.as_ref()).or(assignment.ancestor.as_ref());
    let start = || -> Result<_> {
        let Assignment {
            toolchain,
            focus,
            oracles,
            time_limit,
            known,
            peers,
            baseline,
            ancestor,
            search,
            ..
        } = &assignment;
        let decoder = Decoder::new(toolchain, focus.clone(), *oracles)?;
        let mut engine = Engine::start(
            toolchain,
            earlier,
            *time_limit,
            known.clone(),
            &search.signals,
        )?;
        engine.ancestor = ancestor.clone().map(|it| Ancestor::new(it, *time_limit));
        engine.panel = Panel::start(peers, *time_limit)?;
        *engine.baseline() = Baseline::start(baseline.as_ref(), *time_limit)?;
        engine.set_witness(Witness::start(assignment.witness.as_ref(), *time_limit)?);
        engine.filed.clone_from(&assignment.filed);
        Ok((decoder, engine, assignment.folder.load_seeds()?))
    };
    let (decoder, mut engine, (seeds, crashing)) = match start() {
        Ok(started) => started,
        Err(error) => return send(&mut to_supervisor, &Message::Failed(format!("{error:#}"))),
    };
    let mut search = Search::new(decoder.recipe.clone(), &assignment.search);
    let toolchain = &assignment.toolchain;
    search.draw_on(&ReachIndex::of(toolchain.compiler));
    let mut seeded = SeededSearch::new(
        decoder.recipe.clone(),
        toolchain.compiler,
        assignment.oracles,
        seeds,
    );
    if earlier.is_some() {
        let methods = probed_methods(&assignment.toolchain, earlier)?;
        engine.footprints.changed = methods
            .iter()
            .filter(|it| it.is_changed())
            .map(|it| it.probes.clone())
            .collect();
        if assignment.aims && assignment.baseline.is_some() {
            search.aim_at(&methods);
            seeded.pool.aim_at(&methods);
        }
    }
    let weights = [
        assignment.weights[0],
        assignment.weights[1] * f64::from(!seeded.pool.is_empty()),
    ];
    mutation::install(
        search,
        Sources::new(seeded, weights),
        toolchain,
        assignment.blind,
    );
    let mut worker = Worker::new(engine, decoder, Box::new(to_supervisor), assignment.clone())?;
    worker.resume_pending();
    // A seed that crashes only the build is a regression as it stands.
    for seed in crashing
        .iter()
        .filter(|_| assignment.baseline.is_some() && assignment.job == 0)
    {
        worker.try_input(&of_seed(seed, toolchain));
    }
    for number in &assignment.opening {
        worker.try_input(&numbered_input(*number));
    }
    if assignment.blind {
        for index in 0.. {
            worker.try_input(&mutation::blind_input(assignment.seed, index));
        }
    }
    run_libfuzzer(
        libfuzzer_arguments(&assignment)?,
        Box::new(move |bytes| worker.try_input(bytes)),
    )
}

fn libfuzzer_arguments(assignment: &Assignment) -> Result<Vec<CString>> {
    let flags = ["misjudge"]
        .iter()
        .chain(&LIBFUZZER_FLAGS)
        .chain(&WORKER_FLAGS)
        .map(|flag| flag.to_string());
    let own = [
        // Zero would mean a random seed.
        format!("-seed={}", (assignment.seed as u32).max(1)),
        format!("-dict={}", assignment.dictionary.display()),
        std::path::absolute(assignment.folder.corpus())?
            .display()
            .to_string(),
    ];
    Ok(flags
        .chain(own)
        .map(CString::new)
        .collect::<Result<_, _>>()?)
}

struct Worker {
    engine: Engine,
    decoder: Decoder,
    pipe: Box<dyn Write + Send>,
    assignment: Assignment,
    /// What its forerunner left to reduce, and it has not yet tried again.
    unresumed: Vec<Vec<u8>>,
    /// Since the last report.
    counts: Counts,
    history: History,
    reported_at: Instant,
    reported_cpu: ProcessTime,
    reported_triage: Duration,
    /// Per probe: whether the supervisor knows that it was hit.
    reported_edges: Vec<bool>,
}

impl Worker {
    fn new(
        mut engine: Engine,
        decoder: Decoder,
        mut pipe: Box<dyn Write + Send>,
        assignment: Assignment,
    ) -> Result<Self> {
        let probes = engine.covered().len();
        for input in &assignment.fatal_inputs {
            for case in decoder.cases(input) {
                engine.remember(&case.sources());
            }
        }
        send(
            &mut pipe,
            &Message::Ready {
                probes,
                has_fast_entry: engine.has_fast_entry()?,
            },
        )?;
        Ok(Self {
            engine,
            decoder,
            pipe,
            assignment,
            unresumed: Vec::new(),
            counts: Counts::default(),
            history: History::default(),
            reported_at: Instant::now(),
            reported_cpu: ProcessTime::now(),
            reported_triage: Duration::ZERO,
            reported_edges: vec![false; probes],
        })
    }

    /// Says whether the input may join the corpus. Ends the process when it is time to.
    fn try_input(&mut self, bytes: &[u8]) -> bool {
        let result = catch_unwind(AssertUnwindSafe(|| self.step(bytes)));
        let log = self.assignment.folder.work();
        let result = result.unwrap_or_else(|_| {
            Err(anyhow!(
                "misjudge itself failed; see the logs in {}",
                log.display()
            ))
        });
        result.unwrap_or_else(|error| {
            let _ = send(&mut self.pipe, &Message::Failed(format!("{error:#}")));
            exit_now(2)
        })
    }

    fn step(&mut self, bytes: &[u8]) -> Result<bool> {
        if STOPPING.load(Ordering::Relaxed) {
            self.finish()?;
        }
        let announce = || send(&mut self.pipe, &Message::Compiling(bytes.to_vec()));
        let started = Instant::now();
        let cases = self.decoder.cases(bytes);
        let compiled = self.engine.run(cases, bytes, announce)?;
        self.count(bytes, &compiled, started.elapsed());
        let is_kept = may_join_corpus(&compiled);
        // The last failure is the one that may have spent the JVM.
        for mut raw in compiled.into_iter().rev().filter_map(|it| it.raw) {
            if self.engine.baseline().contrast(&mut raw)? == Contrast::FailsAlike {
                self.counts.inherited += 1
            } else if self.assignment.baseline.is_none() && self.engine.blames_seed(&raw)? {
                self.counts.seeded.shown_by_seed += 1
            } else if self.assignment.triage == Triage::None {
                send(
                    &mut self.pipe,
                    &Message::Unreduced(Box::new(pinned(raw, &self.decoder.toolchain).unreduced())),
                )?
            } else if self.engine.is_spent() || self.assignment.triage == Triage::All {
                self.examine(raw)?
            } else {
                self.enqueue(raw)?
            }
        }
        if let Some(raw) = self.engine.queue.next_within_budget() {
            self.examine(raw)?;
        }
        if self.engine.is_spent()
            || self.reported_at.elapsed() > REPORT_EVERY && self.report()? > MOST_MEGABYTES
        {
            self.leave()?;
        }
        Ok(is_kept)
    }

    fn count(&mut self, bytes: &[u8], compiled: &[Compiled], took: Duration) {
        if let Some(Lineage {
            mutator,
            is_from_accepted_seed,
        }) = mutation::take_lineage()
        {
            for it in compiled {
                self.counts.seeded.count(it, is_from_accepted_seed);
            }
            let counts = MutatorCounts {
                mutants: 1,
                skipped: compiled.is_empty().into(),
                accepted: compiled
                    .iter()
                    .any(|it| it.verdict == Verdict::Accepted)
                    .into(),
                failures: compiled.iter().any(|it| it.raw.is_some()).into(),
                new_edges: self.engine.new_edges().into(),
                seconds: took.as_secs_f64(),
            };
            self.counts.credit(mutator.to_owned(), counts);
        }
        for it in compiled {
            self.counts.count(it);
            // Only a whole, valid program still has what its rules made.
            if !it.case.rules.is_empty() {
                let features = self.decoder.recipe.features(&Input::from_bytes(bytes));
                self.history.note(
                    &it.case.rules,
                    features,
                    it.raw.as_ref().map(|raw| &raw.failure),
                );
            }
        }
    }

    fn enqueue(&mut self, raw: RawFailure) -> Result<()> {
        if self.engine.queue.offer(raw) {
            self.save_pending()
        } else {
            Ok(())
        }
    }

    fn examine(&mut self, raw: RawFailure) -> Result<()> {
        send(&mut self.pipe, &Message::Compiling(raw.input.clone()))?;
        let had_pending = self.pending_file().exists();
        let Examined {
            shrunk,
            known,
            is_inherited,
        } = self.engine.examine(pinned(raw, &self.decoder.toolchain))?;
        self.counts.reduced += 1;
        if is_inherited {
            self.counts.inherited += 1;
        } else {
            let shrunk = Box::new(shrunk);
            send(&mut self.pipe, &Message::Examined { shrunk, known })?;
        }
        if had_pending {
            self.save_pending()?;
        }
        if self.engine.is_spent() {
            self.leave()
        } else {
            Ok(())
        }
    }

    /// Returns the process's resident megabytes.
    fn report(&mut self) -> Result<u64> {
        let (cpu, triage) = (ProcessTime::now(), self.engine.queue.spent());
        let mut counts = mem::take(&mut self.counts);
        counts.cpu_seconds = cpu.duration_since(self.reported_cpu).as_secs_f64();
        counts.triage_seconds = (triage - self.reported_triage).as_secs_f64();
        (self.reported_at, self.reported_cpu, self.reported_triage) = (Instant::now(), cpu, triage);
        let covered = self.engine.covered();
        let mut is_news = |&probe: &usize| {
            covered[probe] != 0 && !mem::replace(&mut self.reported_edges[probe], true)
        };
        let new_edges = (0..covered.len())
            .filter(&mut is_news)
            .map(|probe| probe as u32)
            .collect();
        let megabytes = resident_megabytes();
        send(
            &mut self.pipe,
            &Message::Progress {
                counts: Box::new(counts),
                history: mem::take(&mut self.history),
                new_edges,
                megabytes,
            },
        )?;
        Ok(megabytes)
    }

    /// A short run should not end with a new kind of failure unreported.
    fn finish(&mut self) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < TIME_TO_FINISH
            && let Some(raw) = self.engine.queue.next_unseen()
        {
            self.examine(raw)?;
        }
        self.leave()
    }

    fn leave(&mut self) -> Result<()> {
        self.report()?;
        send(
            &mut self.pipe,
            &Message::Leaving {
                spent: self.engine.is_spent(),
            },
        )?;
        exit_now(0)
    }

    fn pending_file(&self) -> PathBuf {
        self.assignment.folder.pending_file(self.assignment.job)
    }

    fn save_pending(&self) -> Result<()> {
        let lines: String = self
            .engine
            .queue
            .waiting()
            .map(|raw| &raw.input)
            .chain(&self.unresumed)
            .map(|input| hex::encode(input) + "\n")
            .collect();
        if lines.is_empty() {
            Ok(fs::remove_file(self.pending_file())?)
        } else {
            write_atomically(&self.pending_file(), lines.as_bytes())
        }
    }

    fn resume_pending(&mut self) {
        let pending = fs::read_to_string(self.pending_file()).unwrap_or_default();
        self.unresumed = pending.lines().rev().flat_map(hex::decode).collect();
        while let Some(input) = self.unresumed.pop() {
            self.try_input(&input);
        }
    }
}

fn resident_megabytes() -> u64 {
    memory_stats::memory_stats().map_or(0, |usage| usage.physical_mem as u64 >> 20)
}
