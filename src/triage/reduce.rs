//! Reduces a failing program with a compiler as the judge.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::baseline::{Baseline, Contrast};
use super::raw::{RawFailure, ReducedFailure};
use super::reduce_text;
use super::witness::Witness;
use model::case::{Case, Claim};
use model::features::{Construct, constructs};
use model::ir::Program;
use model::oracle::{self, Symptom, try_case};
use model::reduce::reduce;
use subject::outcome::Outcome;
use subject::source::SourceFile;
use subject::task::Task;

const MOST_REMEMBERED: usize = 50_000;

pub type Compile<'a, 'f> = &'a mut oracle::Compile<'f, anyhow::Error>;

/// Says whether a reduction that has taken so long may go on.
pub type TimeBudget = Arc<dyn Fn(Duration) -> bool + Send + Sync>;

/// Remembers outcomes, because the reductions of one bug pass through the same programs.
pub struct Reducer {
    /// Once it ends, the best program so far must do.
    pub patience: TimeBudget,
    outcomes: HashMap<(Vec<SourceFile>, Task), Outcome>,
    /// Judges each step too, or a regression could turn into an old bug.
    pub baseline: Baseline,
    pub witness: Witness,
}

pub struct Reduction {
    pub shrunk: ReducedFailure,
    /// The baseline has this bug too, which another of its bugs hid in the unreduced program.
    pub is_inherited: bool,
    /// The program that the signature's root is of.
    pub root: Option<Vec<SourceFile>>,
    /// The ever smaller programs that led to it.
    pub steps: Vec<RawFailure>,
}

impl Reducer {
    pub fn new(patience: TimeBudget) -> Self {
        Self {
            patience,
            outcomes: HashMap::new(),
            baseline: Baseline::default(),
            witness: Witness::default(),
        }
    }

    fn shrink_text(&mut self, mut raw: RawFailure, compile: Compile<'_, '_>) -> Result<Reduction> {
        let (started, contrast) = (Instant::now(), self.baseline.contrast(&mut raw)?);
        let Self {
            patience,
            baseline,
            witness,
            ..
        } = self;
        let steps = reduce_text::steps(&raw, &|| patience(started.elapsed()), &mut |case| {
            let sources = case.sources();
            let trial = witness.try_case(case, &sources, compile)?;
            let Some(mut step) = trial.and_then(|it| RawFailure::of(it, &raw.input)) else {
                return Ok(None);
            };
            Ok((baseline.contrast(&mut step)? >= contrast).then_some(step))
        })?;
        let best = steps.last().unwrap_or(&raw).clone();
        Ok(Reduction {
            is_inherited: baseline.shares(&best)?,
            shrunk: best.into_reduced(raw.lines(), started.elapsed()),
            root: None,
            steps,
        })
    }

    pub fn shrink(&mut self, mut raw: RawFailure, compile: Compile<'_, '_>) -> Result<Reduction> {
        let started = Instant::now();
        if let Some(case) = raw.case.trusting_its_idioms() {
            let mut reduction = self.shrink(RawFailure { case, ..raw }, compile)?;
            let steps = reduction
                .steps
                .iter_mut()
                .map(|it| (&mut it.case.claim, &it.case.program));
            for (claim, program) in
                steps.chain([(&mut reduction.shrunk.claim, &reduction.shrunk.program)])
            {
                *claim = claim.left_open_by(program).unwrap_or(claim.clone());
            }
            return Ok(reduction);
        }
        if raw.case.claim.seeded().is_some() {
            return self.shrink_text(raw, compile);
        }
        let mut descent = RunningReduction {
            contrast: self.baseline.contrast(&mut raw)?,
            reducer: self,
            compile,
            started,
            best: raw.clone(),
            steps: Vec::new(),
        };
        let is_same = |other: &RawFailure| {
            raw.failure
                .is_shown_by(Some(&other.failure), &other.outcome)
        };
        descent.run(raw.slice(), &is_same)?;
        let mut is_inherited = false;
        if descent.contrast < Contrast::Behaves {
            // What is left for the baseline's sake alone may hide that it has this bug too.
            descent.contrast = Contrast::FailsAlike;
            descent.run(None, &is_same)?;
            is_inherited = descent.reducer.baseline.shares(&descent.best)?;
        }
        let (mut best, steps) = (descent.best.clone(), std::mem::take(&mut descent.steps));
        if best.failure.symptom == Symptom::WronglyRejected {
            best.failure = raw.failure.clone();
        }

        // One bug has other codes in other places. Going on under any of them leads its forms to
        // one root, which serves to recognise them and is not reported.
        let mut root = None;
        if raw.may_share_cause(&raw) && !is_inherited {
            descent.run(None, &|other| raw.may_share_cause(other))?;
            root = Some(descent.best.signature());
        }
        let mut shrunk = best.into_reduced(raw.lines(), started.elapsed());
        shrunk.signature.root = root.filter(|root| *root != shrunk.signature).map(Box::new);
        Ok(Reduction {
            root: (shrunk.signature.root.is_some()).then(|| descent.best.case.sources()),
            shrunk,
            is_inherited,
            steps,
        })
    }
}

/// One reduction under way.
struct RunningReduction<'a, 'f> {
    reducer: &'a mut Reducer,
    compile: Compile<'a, 'f>,
    started: Instant,
    best: RawFailure,
    /// No step may tell the build from the baseline less clearly than this.
    contrast: Contrast,
    steps: Vec<RawFailure>,
}

impl RunningReduction<'_, '_> {
    /// Reduces the best case, or `shortcut` if that fails too, while the failure is one to `keep`.
    fn run(&mut self, shortcut: Option<Case>, keep: &dyn Fn(&RawFailure) -> bool) -> Result<()> {
        let Some(faults) = self.best.case.claim.faults() else {
            while self.adopt_first(self.best.case.simpler(), keep)? {}
            return Ok(());
        };
        let mut start = self.best.case.program.clone();
        let dialect = self.best.case.dialect;
        let (started, patience) = (self.started, self.reducer.patience.clone());
        let has_time = || patience(started.elapsed());
        let mut allowed = constructs(&start, dialect);
        let mut still_fails = |candidate: &Program| -> Result<bool> {
            // To stay on one bug, a step may bring no new construct.
            let present = constructs(candidate, dialect);
            if present
                .iter()
                .any(|it| !allowed.contains(it) && !is_scaffolding(*it))
            {
                return Ok(false);
            }
            let case = self.best.case.reduced_to(candidate.clone());
            let is_adopted = self.adopt_first(case, keep)?;
            if is_adopted {
                allowed = present;
            }
            Ok(is_adopted)
        };
        if let Some(shortcut) = shortcut.filter(|_| has_time())
            && still_fails(&shortcut.program)?
        {
            start = shortcut.program;
        }
        reduce(start, dialect, faults, &has_time, &mut still_fails).map(drop)
    }

    fn adopt_first(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        keep: &dyn Fn(&RawFailure) -> bool,
    ) -> Result<bool> {
        for case in cases {
            if !(self.reducer.patience)(self.started.elapsed()) {
                break;
            }
            let (faults, sources) = (case.claim.faults(), case.sources());
            // A family's times must be measured anew.
            let remembers = !matches!(case.claim, Claim::Growth { .. });
            let trial = try_case(case, &sources, &mut |sources, task| {
                self.outcome(sources, task, remembers)
            })?;
            let raw = trial
                .and_then(|trial| RawFailure::of(trial, &self.best.input))
                .filter(|raw| {
                    // A further error could be a further bug.
                    let has_no_more =
                        raw.outcome.errors().count() <= self.best.outcome.errors().count();
                    raw.case.claim.faults() == faults && has_no_more && keep(raw)
                });
            let Some(mut raw) = raw else { continue };
            let contrast = self.reducer.baseline.contrast(&mut raw)?;
            if contrast >= self.contrast {
                self.contrast = contrast;
                self.steps.push(raw.clone());
                self.best = raw;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn outcome(
        &mut self,
        sources: &[SourceFile],
        task: &Task,
        remembers: bool,
    ) -> Result<Option<Outcome>> {
        let outcomes = &mut self.reducer.outcomes;
        let key = (sources.to_vec(), task.clone());
        if let Some(outcome) = outcomes.get(&key) {
            return Ok(Some(outcome.clone()));
        }
        if outcomes.len() == MOST_REMEMBERED {
            outcomes.clear();
        }
        let outcome = (self.compile)(sources, task)?;
        // A trace is too large to keep thousands of.
        if let Some(outcome) = outcome
            .as_ref()
            .filter(|outcome| remembers && outcome.trace.is_none())
        {
            outcomes.insert(key, outcome.clone());
        }
        Ok(outcome)
    }
}

/// What the reducer itself adds as it takes other things away.
fn is_scaffolding(construct: Construct) -> bool {
    use Construct::*;
    matches!(
        construct,
        Stub | This
            | GenericFunction
            | ParameterizedType
            | NestedTypeArgument
            | WrittenCallArguments
            | WrittenConstructorArguments
            | Lambda
            | TypedLambda
            | Star
    )
}
