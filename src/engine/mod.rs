//! One input's way through the compiler. The `cargo fuzz` targets and `misjudge fuzz` share it.

mod decoder;
mod idiom_text;
mod kinship;
pub mod literal;
pub mod mutation;
mod panel;
mod steering;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

pub use decoder::{Decoder, oracles, recipe};
pub use panel::Panel;

use crate::coverage::Counters;
use crate::search::{Feedback, Signal};
use crate::seed::Seed;
use crate::triage::ancestor::Ancestor;
use crate::triage::baseline::Baseline;
use crate::triage::footprint::Footprints;
use crate::triage::known::KnownBugs;
use crate::triage::queue::Queue;
use crate::triage::raw::{RawFailure, ReducedFailure};
use crate::triage::reduce::{Reducer, TimeBudget};
use crate::triage::signature::Signature;
use crate::triage::witness::Witness;
use compilers::jvm::unless_needs_code;
use compilers::jvm::{Entry, WarmCompiler};
use compilers::toolchain::Toolchain;
use model::case::Basis;
use model::case::{Case, Claim, Oracle};
use model::dialect::Dialect;
use model::oracle::{Failure, ask, lacks_syntax};
use std::collections::VecDeque;
use steering::Steering;
use subject::outcome::Outcome;
use subject::outcome::Verdict;
use subject::source::{Language, SourceFile};
use subject::task::Task;

/// CPU time for one program, hundreds of times what one needs.
pub const DEFAULT_TIME_LIMIT_SECONDS: u64 = 10;

/// What libFuzzer needs to know of our inputs and of a JVM.
pub const LIBFUZZER_FLAGS: [&str; 6] = [
    // libFuzzer would cut a literal input short at any less. Mutants have a limit of their own.
    "-max_len=4194304",
    "-len_control=0",
    // Our mutations are large, so a second one would leave little of the parent.
    "-mutate_depth=1",
    // We pick the parents. With thousands of edges in each input, its counts cost a tenth of a run.
    "-entropic=0",
    // The generator's comparisons say nothing about the input's bytes.
    "-use_cmp=0",
    // The JVM's allocations look like leaks, and each suspect input would be run twice.
    "-detect_leaks=0",
];

/// The first line of a run.
pub fn describe_start(toolchain: &Toolchain, has_fast_entry: bool) -> String {
    let (label, jdk) = (toolchain.label(), &toolchain.host.version);
    let path = match has_fast_entry {
        true => "by the fast path".to_owned(),
        false => format!(
            "by the slow path, which is several times slower; `misjudge doctor {}` says why",
            toolchain.spec()
        ),
    };
    format!("Fuzzing {label} on JDK {jdk}, {path}")
}

/// How often an input is asked about again, without the code that it failed on.
const MOST_RESTS: usize = 2;
const RECENT_PROGRAMS: usize = 1 << 18;
const REDUCTION_PATIENCE: Duration = Duration::from_secs(60);

/// Names a fuzz target, its seed corpus and its dictionary.
pub fn target_name(language: Language) -> String {
    format!("{}_typer", language.name())
}

pub struct Engine {
    compiler: WarmCompiler,
    /// The compiler's edges, and then those of `feedback`.
    counters: Counters,
    /// Per probe: whether any input has hit it.
    covered: Vec<u8>,
    /// Those that the last input was the first to hit.
    new_edges: u32,
    feedback: Feedback,
    /// Hashes of sources, each in the slot that it selects. Most mutations change no answer that
    /// the generator asked for, and cost no compile.
    recent: Vec<u64>,
    reducer: Reducer,
    known: KnownBugs,
    steering: Steering,
    /// What each failure with idioms came to, as text.
    idiom_texts: Vec<(Signature, ReducedFailure)>,
    pub footprints: Footprints,
    pub ancestor: Option<Ancestor>,
    /// Crashes and hangs that the campaign has stored, which need no reduction.
    pub filed: Vec<Failure>,
    pub queue: Queue,
    pub panel: Panel,
}

pub struct Compiled {
    pub case: Case,
    pub lines: usize,
    pub verdict: Verdict,
    /// The compiler found no syntax error.
    pub is_parsed: bool,
    /// The code of the error that a fault got, if it got one.
    pub fault_error: Option<String>,
    /// How a vote on it came out.
    pub votes: Vec<String>,
    /// Present if the compiler went wrong.
    pub raw: Option<RawFailure>,
}

pub struct Examined {
    pub shrunk: ReducedFailure,
    /// The id of the known bug that explains it.
    pub known: Option<String>,
    /// Whether the baseline turned out to have this bug too.
    pub is_inherited: bool,
}

impl Engine {
    pub fn start(
        toolchain: &Toolchain,
        baseline: Option<&Toolchain>,
        time_limit: Duration,
        known: KnownBugs,
        signals: &[Signal],
    ) -> Result<Self> {
        let mut compiler = WarmCompiler::start_against(toolchain, baseline, time_limit)?;
        compiler.self_check(Entry::Fast)?;
        let feedback = Feedback::new(signals);
        let mut engine = Self {
            counters: Counters::register(compiler.probe_count() + feedback.counters()),
            covered: vec![0; compiler.probe_count()],
            new_edges: 0,
            footprints: Footprints::new(compiler.probe_count()),
            ancestor: None,
            feedback,
            compiler,
            recent: vec![0; RECENT_PROGRAMS],
            reducer: Reducer::new(Arc::new(|taken| taken <= REDUCTION_PATIENCE)),
            queue: Queue::new(known.failures()),
            steering: Steering::new(&known),
            idiom_texts: Vec::new(),
            known,
            filed: Vec::new(),
            panel: Panel::default(),
        };
        engine.discard_coverage()?;
        Ok(engine)
    }

    /// Compiles an input's cases but for repeats and those that feedback avoids, and leaves their coverage in the counters.
    /// `before_compiling` runs at the last moment that the process is sure to be alive.
    pub fn run(
        &mut self,
        cases: Vec<Case>,
        input: &[u8],
        mut before_compiling: impl FnMut() -> Result<()>,
    ) -> Result<Vec<Compiled>> {
        let mut compiled = Vec::new();
        let mut cases: VecDeque<Case> = cases
            .into_iter()
            .filter_map(|it| self.steering.steer(it))
            .collect();
        let mut rests = 0;
        while let Some(case) = cases.pop_front() {
            let sources = case.sources();
            if self.remember(&sources) {
                continue;
            }
            let tags = self.feedback.tags(&case);
            if self.feedback.avoids(&tags, hash_of(&sources)) {
                continue;
            }
            before_compiling()?;
            let Some(mut trial) = self.reducer.witness.try_case(
                case.clone(),
                &sources,
                &mut compile_with(&mut self.compiler),
            )?
            else {
                break;
            };
            let is_voted_on = case.oracle == Oracle::Rdt;
            let votes = is_voted_on
                .then(|| self.panel.vote(&case, &mut trial))
                .transpose()?;
            self.feedback.note_verdict(&tags, trial.failure.is_some());
            let counters = &mut self.counters.as_mut_slice()[self.compiler.probe_count()..];
            self.feedback.mark(counters, &tags, &case, &trial.outcome);
            let is_about_fault = |line| matches!(&case.claim, Claim::Fault(fault) if trial.failure.is_none() && fault.covers(line));
            let fault_error = trial
                .outcome
                .errors()
                .find(|error| is_about_fault(error.line))
                .map(|error| error.code.clone());
            let (verdict, is_parsed) = (trial.outcome.verdict, !lacks_syntax(&trial.outcome));
            let raw = RawFailure::of(trial, input);
            self.steering.note(
                &case,
                raw.as_ref(),
                &mut self.known,
                &mut compile_with(&mut self.compiler),
            )?;
            if let Some(rest) = raw
                .as_ref()
                .filter(|_| rests < MOST_RESTS)
                .and_then(|it| self.steering.rest_of(it))
            {
                rests += 1;
                cases.push_back(rest);
            }
            compiled.push(Compiled {
                lines: sources.iter().map(|file| file.text.lines().count()).sum(),
                verdict,
                is_parsed,
                fault_error,
                votes: votes.unwrap_or_default(),
                raw,
                case,
            });
        }
        self.new_edges = 0;
        if compiled.is_empty() {
            mutation::credit(0, None);
            return Ok(compiled);
        }
        let edges = &mut self.counters.as_mut_slice()[..self.compiler.probe_count()];
        self.compiler.take_coverage(edges)?;
        for (covered, hit) in self.covered.iter_mut().zip(&*edges) {
            self.new_edges += u32::from(hit & !*covered);
            *covered |= hit;
        }
        let failure = compiled.iter().find_map(|it| it.raw.as_ref());
        mutation::credit(self.new_edges, failure.map(|it| &it.failure));
        if may_join_corpus(&compiled) {
            self.footprints.note_pass(edges);
            let cost = compiled.iter().map(|it| it.case.oracle.cost()).sum();
            match Seed::of(&compiled[0].case) {
                Some(mutant) => {
                    mutation::note_seeded(mutant, compiled[0].verdict == Verdict::Accepted, edges)
                }
                None => mutation::note(&literal::origin(input), edges, cost),
            }
        }
        Ok(compiled)
    }

    /// Whether the seed of a failing mutant fails so by itself, in a phase that sorting left out.
    /// It is then set aside.
    pub fn blames_seed(&mut self, raw: &RawFailure) -> Result<bool> {
        let claim = raw
            .case
            .claim
            .seeded()
            .filter(|it| it.pair().is_none() && it.basis != Basis::FrontEnd);
        let Some(case) = claim.and_then(|it| mutation::seed_named(&it.seed)?.case_like(&raw.case))
        else {
            return Ok(false);
        };
        let sources = case.sources();
        let trial =
            self.reducer
                .witness
                .try_case(case, &sources, &mut compile_with(&mut self.compiler))?;
        self.discard_coverage()?;
        let is_to_blame = trial.is_some_and(|it| it.failure.as_ref() == Some(&raw.failure));
        if let Some(claim) = claim.filter(|_| is_to_blame) {
            mutation::set_aside(&claim.seed);
        }
        Ok(is_to_blame)
    }

    pub fn set_witness(&mut self, witness: Witness) {
        self.reducer.witness = witness;
    }

    pub fn set_time_budget(&mut self, patience: TimeBudget) {
        self.reducer.patience = patience;
    }

    pub fn baseline(&mut self) -> &mut Baseline {
        &mut self.reducer.baseline
    }

    /// Makes `run` skip these sources for a while, and says whether it already would.
    pub fn remember(&mut self, sources: &[SourceFile]) -> bool {
        let hash = hash_of(sources);
        std::mem::replace(&mut self.recent[hash as usize % RECENT_PROGRAMS], hash) == hash
    }

    /// Reduces a failure, and looks it up among the known bugs.
    pub fn examine(&mut self, raw: RawFailure) -> Result<Examined> {
        let (started, is_spent, dialect) = (Instant::now(), self.is_spent(), raw.case.dialect);
        let mut compile = compile_with(&mut self.compiler);
        // A known bug that its code alone tells need not be reduced.
        let is_known_by_code = raw.failure.identifies_bug()
            && self
                .known
                .explain(&raw.signature(), &mut compile)?
                .is_some();
        let (mut shrunk, root, is_inherited) =
            if is_known_by_code || is_spent || self.filed.contains(&raw.failure) {
                (raw.unreduced(), None, false)
            } else {
                let reduction = self.reducer.shrink(raw, &mut compile)?;
                (reduction.shrunk, reduction.root, reduction.is_inherited)
            };
        let mut known = self
            .known
            .explain(&shrunk.signature, &mut compile)?
            .map(str::to_owned);
        drop(compile);
        let shape = shrunk.signature.clone();
        if known.is_none()
            && !is_inherited
            && let Some(text) = self.without_idioms(&shrunk, dialect)?
        {
            known = self
                .known
                .explain(&text.signature, &mut compile_with(&mut self.compiler))?
                .map(str::to_owned);
            shrunk = text;
        }
        if known.is_none() && !is_inherited {
            shrunk.kin = self.kin_of(&shrunk, root.as_deref())?;
        }
        let is_form = known.is_some() || shrunk.kin.as_ref().is_some_and(|it| it.known.is_some());
        if is_form && shrunk.is_reduced {
            self.steering.add_form(&shape);
        }
        self.discard_coverage()?;
        self.queue.reduced(&shape, started.elapsed());
        Ok(Examined {
            shrunk,
            known,
            is_inherited,
        })
    }

    /// As `examine`, for a program that was reduced before and had this signature.
    pub fn recognise(&mut self, raw: RawFailure, signature: Signature) -> Result<Examined> {
        let known = self
            .known
            .explain(&signature, &mut compile_with(&mut self.compiler))?;
        let known = known.map(str::to_owned);
        self.discard_coverage()?;
        Ok(Examined {
            shrunk: ReducedFailure {
                signature,
                ..raw.unreduced()
            },
            known,
            is_inherited: false,
        })
    }

    /// Asks the compiler's public entry point, in this process.
    pub fn stock_entry_shows(
        &mut self,
        shrunk: &ReducedFailure,
        dialect: &Dialect,
    ) -> Result<bool> {
        let compiler = &mut self.compiler;
        let answer = ask(
            &shrunk.claim,
            dialect,
            &shrunk.sources,
            &mut |sources, task| {
                (!compiler.is_spent())
                    .then(|| compiler.perform(sources, task, Entry::Stock))
                    .transpose()
            },
        )?;
        self.discard_coverage()?;
        Ok(answer.is_none_or(|it| {
            shrunk
                .signature
                .failure
                .is_shown_by(it.failure.as_ref(), &it.outcome)
        }))
    }

    /// One byte per probe: 1 if any input has hit it.
    pub fn covered(&self) -> &[u8] {
        &self.covered
    }

    pub fn new_edges(&self) -> u32 {
        self.new_edges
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

/// Mutating a failing input mostly finds the same bug again, and one with a syntax error tests the parser.
pub fn may_join_corpus(compiled: &[Compiled]) -> bool {
    !compiled.is_empty() && compiled.iter().all(|it| it.raw.is_none() && it.is_parsed)
}

fn hash_of(sources: &[SourceFile]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(sources)
}

fn compile_with(
    compiler: &mut WarmCompiler,
) -> impl FnMut(&[SourceFile], &Task) -> Result<Option<Outcome>> {
    |sources, task| match compiler.is_spent() {
        true => Ok(None),
        false => unless_needs_code(compiler.perform(sources, task, Entry::Fast)),
    }
}
