//! Looks for witnesses: mutants that run nearly the same code as the failing program, and pass.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;

use super::chooser::Chooser;
use super::lab::{Lab, Role, Run};
use compilers::jvm::unless_needs_code;
use subject::source::SourceFile;
use subject::task::{Expected, Task};

/// How often an operator may draw again for a mutant that is new.
const DRAWS: usize = 6;
/// A small program runs out of mutants.
const MOST_IDLE_STEPS: usize = 200;
/// A few suffice to clear the code that reports errors.
const MOST_CONTROLS: usize = 20;

/// A bug, with the means to mutate its program and to judge a mutant.
pub trait Bug {
    type Program: Clone;

    fn operators(&self) -> usize;

    /// The mutant, and what ends the sentence "It behaves once ...".
    fn mutate(
        &self,
        program: &Self::Program,
        operator: usize,
        rng: &mut Rng,
    ) -> Option<(Self::Program, String)>;

    fn sources(&self, program: &Self::Program) -> Vec<SourceFile>;

    /// Whether the code that words a diagnostic could hold the bug.
    fn may_be_in_printer(&self) -> bool;

    fn task(&self, _: &Self::Program) -> Task {
        Task::Check(Expected::Accepted)
    }

    /// `None` for a program that says nothing of this bug.
    fn run(
        &self,
        lab: &mut Lab,
        program: &Self::Program,
        wants_control: bool,
    ) -> Result<Option<Run>>;
}

#[derive(Clone)]
pub struct Sample<P> {
    pub program: P,
    pub run: Run,
    /// The index of the failing sample that it is a mutant of, and the change.
    pub origin: Option<(usize, String)>,
}

pub struct Budget {
    pub mutants: usize,
    pub deadline: Instant,
}

pub struct Search<'a, B: Bug> {
    bug: &'a B,
    seed: u64,
    /// Spares a second search the compiles of the first.
    judged: HashMap<Vec<SourceFile>, Option<Run>>,
}

impl<'a, B: Bug> Search<'a, B> {
    pub fn new(bug: &'a B, seed: u64) -> Self {
        let judged = HashMap::new();
        Self { bug, seed, judged }
    }

    /// Gives `start` and the mutants worth keeping, and the number of all mutants. Unguided, it
    /// picks operators uniformly and keeps whatever says something of the bug.
    pub fn run(
        &mut self,
        lab: &mut Lab,
        start: Sample<B::Program>,
        budget: &Budget,
        is_guided: bool,
    ) -> Result<(Vec<Sample<B::Program>>, usize)> {
        let mut rng = Rng::with_seed(self.seed);
        let mut chooser = match is_guided {
            true => Chooser::guided(self.bug.operators()),
            false => Chooser::uniform(self.bug.operators()),
        };
        let mut seen = HashSet::from([self.bug.sources(&start.program)]);
        let (mut samples, mut tried, mut idle) = (vec![start], 0, 0);
        while tried < budget.mutants && idle < MOST_IDLE_STEPS && Instant::now() < budget.deadline {
            let (operator, parent) = (chooser.choose(&mut rng), pick_parent(&samples, &mut rng));
            let mutant = (0..DRAWS)
                .filter_map(|_| {
                    self.bug
                        .mutate(&samples[parent].program, operator, &mut rng)
                })
                .find(|(program, _)| seen.insert(self.bug.sources(program)));
            let Some((program, what)) = mutant else {
                chooser.record(operator, 0.0);
                idle += 1;
                continue;
            };
            (tried, idle) = (tried + 1, 0);
            let wants_control = with_role(&samples, Role::Control).count() < MOST_CONTROLS;
            let run = self.judge(lab, &program, wants_control)?;
            let worth = run.as_ref().map_or(0.0, |run| worth(run, &samples, parent));
            let is_success = run.as_ref().is_some_and(|run| run.role != Role::Control);
            chooser.record(operator, if is_success { worth } else { 0.0 });
            if let Some(run) = run.filter(|_| worth > 0.0 || !is_guided) {
                let origin = Some((parent, what));
                samples.push(Sample {
                    program,
                    run,
                    origin,
                });
            }
        }
        mask_doubtful(&mut samples);
        Ok((samples, tried))
    }

    fn judge(
        &mut self,
        lab: &mut Lab,
        program: &B::Program,
        wants_control: bool,
    ) -> Result<Option<Run>> {
        let sources = self.bug.sources(program);
        let run = match self.judged.get(&sources) {
            Some(run) => run.clone(),
            None => unless_needs_code(self.bug.run(lab, program, wants_control))?.flatten(),
        };
        self.judged.insert(sources, run.clone());
        Ok(run.filter(|run| wants_control || run.role != Role::Control))
    }
}

/// The indices of the samples that have this role.
pub fn with_role<P>(samples: &[Sample<P>], role: Role) -> impl Iterator<Item = usize> {
    (0..samples.len()).filter(move |&index| samples[index].run.role == role)
}

/// Keeps the surest kind of witness that there is.
fn mask_doubtful<P>(samples: &mut [Sample<P>]) {
    let doubts = with_role(samples, Role::Witness).map(|index| samples[index].run.doubt);
    let least = doubts.min();
    for Sample { run, .. } in samples {
        if run.role == Role::Witness && Some(run.doubt) > least {
            run.role = Role::Masked;
        }
    }
}

/// Mutating the failing variants too lets them drift apart, until they share little but the bug.
fn pick_parent<P>(samples: &[Sample<P>], rng: &mut Rng) -> usize {
    let failing: Vec<usize> = with_role(samples, Role::Failing).collect();
    match rng.u8(..3) {
        0 => 0,
        _ => failing[rng.usize(..failing.len())],
    }
}

/// From 0 for a run that repeats a kept one, towards 1 for a witness that is near its failing
/// parent and far from every other witness.
fn worth<P>(run: &Run, samples: &[Sample<P>], parent: usize) -> f64 {
    let distance = |index: usize| run.suspect.distance(&samples[index].run.suspect);
    let novelty = with_role(samples, run.role)
        .map(distance)
        .fold(1.0, f64::min);
    if novelty == 0.0 {
        return 0.0;
    }
    novelty / (novelty + distance(parent))
}
