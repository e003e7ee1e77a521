//! Reduces a failing program with a compiler as the judge.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::signature::Signature;
use crate::case::{Case, Expected};
use crate::dialect::Dialect;
use crate::features::{Construct, constructs};
use crate::ir::Program;
use crate::library::used_part;
use crate::oracle::{Failure, Symptom, judge};
use crate::outcome::{Outcome, Verdict};
use crate::print::{print, sources};
use crate::reduce::{canonical, reduce, slice};
use crate::source::SourceFile;

const MOST_REMEMBERED: usize = 50_000;

/// A program that a compiler got wrong.
#[derive(Clone, Debug)]
pub struct Raw {
    pub case: Case,
    pub input: Vec<u8>,
    pub failure: Failure,
    pub outcome: Outcome,
}

/// A failing program, as small as we could make it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shrunk {
    pub signature: Signature,
    pub expected: Expected,
    pub program: Program,
    /// The main file comes first.
    pub sources: Vec<SourceFile>,
    pub outcome: Outcome,
    pub input: Vec<u8>,
    pub unreduced_lines: usize,
    pub seconds: f64,
}

/// Gives a compiler's outcome, or `None` if it can compile no more.
pub type Compile<'a> = &'a mut dyn FnMut(&[SourceFile]) -> Result<Option<Outcome>>;

/// Remembers outcomes, because the reductions of one bug pass through the same programs.
pub struct Shrinker {
    /// Past this, the best program so far must do.
    patience: Duration,
    outcomes: HashMap<Vec<SourceFile>, Outcome>,
}

#[derive(Clone)]
struct Step {
    program: Program,
    outcome: Outcome,
}

impl Raw {
    pub fn signature(&self) -> Signature {
        Signature::of(self.failure.clone(), &self.case.program, self.case.dialect)
    }

    /// For a failure that the compiler did not survive.
    pub fn unreduced(self) -> Shrunk {
        let (program, outcome) = (self.case.program.clone(), self.outcome.clone());
        self.into_shrunk(program, outcome, Duration::ZERO)
    }

    fn into_shrunk(self, mut program: Program, outcome: Outcome, took: Duration) -> Shrunk {
        let dialect = self.case.dialect;
        program.library = used_part(&mut program, &dialect.iterable).into();
        Shrunk {
            signature: Signature::of(self.failure, &program, dialect),
            expected: self.case.expected,
            sources: sources(&program, dialect, None),
            program,
            outcome,
            input: self.input,
            unreduced_lines: print(&self.case.program, dialect).lines().count(),
            seconds: took.as_secs_f64(),
        }
    }

    /// The part of the program that the blamed line needs, found without a compiler.
    pub fn slice(&self) -> Option<Program> {
        let Case {
            dialect, program, ..
        } = &self.case;
        let error = self
            .outcome
            .errors()
            .find(|error| error.code == self.failure.code)?;
        let text = print(program, dialect);
        let line = text
            .lines()
            .nth((error.line as usize).checked_sub(1)?)?
            .trim();
        Some(slice(program.clone(), dialect, |candidate| {
            print(candidate, dialect).contains(line)
        }))
    }
}

impl Shrunk {
    /// Holds the program to what the stock compiler said, and says whether that is a failure. If it
    /// is another than the fast path showed, the stock compiler's counts.
    pub fn confirm(&mut self, stock: Outcome) -> bool {
        let Some(failure) = judge(self.expected, &stock) else {
            return false;
        };
        if !self.signature.failure.is_shown_by(self.expected, &stock) {
            self.signature.failure = failure;
            self.signature.root = None;
        }
        self.outcome = stock;
        true
    }
}

impl Shrinker {
    pub fn new(patience: Duration) -> Self {
        Self {
            patience,
            outcomes: HashMap::new(),
        }
    }

    pub fn shrink(&mut self, raw: Raw, compile: Compile<'_>) -> Result<Shrunk> {
        let started = Instant::now();
        let (case, failure) = (&raw.case, &raw.failure);
        let start = Step {
            program: case.program.clone(),
            outcome: raw.outcome.clone(),
        };
        let is_same = |outcome: &Outcome| failure.is_shown_by(case.expected, outcome);
        let best = self.descend(case.dialect, start, raw.slice(), &is_same, started, compile)?;

        // One bug has other diagnostics in other places. Going on under any of them leads its
        // forms to one root, which serves to recognise them and is not reported.
        let mut root = None;
        if failure.symptom == Symptom::WronglyRejected {
            let is_rejection = |outcome: &Outcome| outcome.verdict == Verdict::Rejected;
            let Step { program, outcome } = self.descend(
                case.dialect,
                best.clone(),
                None,
                &is_rejection,
                started,
                compile,
            )?;
            root = judge(case.expected, &outcome)
                .map(|failure| Signature::of(failure, &program, case.dialect));
        }
        let mut shrunk = raw.into_shrunk(best.program, best.outcome, started.elapsed());
        shrunk.signature.root = root.filter(|root| *root != shrunk.signature).map(Box::new);
        Ok(shrunk)
    }

    /// Reduces `best`, or `shortcut` if that fails too, while the outcome is one to `keep`.
    fn descend(
        &mut self,
        dialect: &Dialect,
        mut best: Step,
        shortcut: Option<Program>,
        keep: &dyn Fn(&Outcome) -> bool,
        started: Instant,
        compile: Compile<'_>,
    ) -> Result<Step> {
        let mut start = best.program.clone();
        let mut allowed = constructs(&start, dialect);
        let mut still_fails = |candidate: &Program| -> Result<bool> {
            // To stay on one bug, a step may bring no new construct and no further error.
            let present = constructs(candidate, dialect);
            let is_new = |construct| !allowed.contains(construct) && !is_scaffolding(*construct);
            if present.iter().any(is_new) || started.elapsed() > self.patience {
                return Ok(false);
            }
            let program = canonical(candidate.clone());
            let outcome = self.outcome(sources(&program, dialect, None), compile)?;
            let outcome = outcome.filter(|outcome| {
                keep(outcome) && outcome.errors().count() <= best.outcome.errors().count()
            });
            let Some(outcome) = outcome else {
                return Ok(false);
            };
            (best, allowed) = (Step { program, outcome }, present);
            Ok(true)
        };
        if let Some(shortcut) = shortcut
            && still_fails(&shortcut)?
        {
            start = shortcut;
        }
        reduce(start, dialect, &mut still_fails)?;
        Ok(best)
    }

    fn outcome(
        &mut self,
        sources: Vec<SourceFile>,
        compile: Compile<'_>,
    ) -> Result<Option<Outcome>> {
        if let Some(outcome) = self.outcomes.get(&sources) {
            return Ok(Some(outcome.clone()));
        }
        if self.outcomes.len() == MOST_REMEMBERED {
            self.outcomes.clear();
        }
        let outcome = compile(&sources)?;
        // A trace is too large to keep thousands of.
        if let Some(outcome) = outcome.as_ref().filter(|outcome| outcome.trace.is_none()) {
            self.outcomes.insert(sources, outcome.clone());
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
