//! A failing program, as it was met and once it is reduced.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::footprint::Kin;
use super::refusal;
use super::signature::Signature;
use model::case::{Case, Claim};
use model::dialect::Dialect;
use model::ir::Program;
use model::library::used_part;
use model::oracle::{Answer, Failed, Failure, Symptom, Trial};
use model::print::print;
use model::reduce::slice;
use subject::outcome::Outcome;
use subject::source::SourceFile;

/// A program that a compiler got wrong.
#[derive(Clone, Debug)]
pub struct RawFailure {
    pub case: Case,
    pub input: Vec<u8>,
    pub failure: Failure,
    pub outcome: Outcome,
}

/// A failing program, as small as we could make it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReducedFailure {
    pub signature: Signature,
    pub claim: Claim,
    pub program: Program,
    /// The main file comes first.
    pub sources: Vec<SourceFile>,
    pub outcome: Outcome,
    pub input: Vec<u8>,
    pub unreduced_lines: usize,
    pub seconds: f64,
    /// False if the compiler did not survive it, so that a worker could not reduce it.
    pub is_reduced: bool,
    #[serde(default)]
    pub kin: Option<Kin>,
}

impl RawFailure {
    /// `None` if the compiler got the case right.
    pub fn of(
        Trial {
            case,
            outcome,
            failure,
        }: Trial,
        input: &[u8],
    ) -> Option<Self> {
        Some(Self {
            case,
            input: input.to_vec(),
            failure: failure?,
            outcome,
        })
    }

    pub fn failed(&self) -> Failed<'_> {
        Failed(&self.failure, &self.outcome)
    }

    pub fn signature(&self) -> Signature {
        let mut signature = Signature::of(self.failure.clone(), &self.case);
        // All that the JVM refuses have one code, and a real program has no constructs of ours.
        if let Some(rule) =
            refusal::rule(&self.outcome).filter(|_| self.case.claim.seeded().is_some())
        {
            signature.traits.extend(
                syntax::keywords::of(&self.case.sources())
                    .chain([rule])
                    .filter(|it| !it.is_empty()),
            );
        }
        signature.read_details(&self.outcome);
        signature
    }

    /// For a failure that the compiler did not survive.
    pub fn unreduced(self) -> ReducedFailure {
        let lines = self.lines();
        ReducedFailure {
            is_reduced: false,
            ..self.into_reduced(lines, Duration::ZERO)
        }
    }

    pub(super) fn lines(&self) -> usize {
        self.case.sources()[0].text.lines().count()
    }

    pub(super) fn into_reduced(mut self, unreduced_lines: usize, took: Duration) -> ReducedFailure {
        let Case {
            program, dialect, ..
        } = &mut self.case;
        program.library = used_part(program, &dialect.iterable).into();
        ReducedFailure {
            signature: self.signature(),
            sources: self.case.sources(),
            claim: self.case.claim,
            program: self.case.program,
            outcome: self.outcome,
            input: self.input,
            unreduced_lines,
            seconds: took.as_secs_f64(),
            is_reduced: true,
            kin: None,
        }
    }

    /// The part of a rejected program that the blamed line needs, found without a compiler.
    pub fn slice(&self) -> Option<Case> {
        let Case {
            dialect,
            program,
            claim,
            ..
        } = &self.case;
        let mut errors = self.outcome.errors().filter(|_| *claim == Claim::WellTyped);
        let error = errors.find(|error| error.code == self.failure.code)?;
        let text = print(program, dialect);
        let line = text
            .lines()
            .nth((error.line as usize).checked_sub(1)?)?
            .trim();
        let program = slice(program.clone(), dialect, |candidate| {
            print(candidate, dialect).contains(line)
        });
        Some(Case {
            program,
            text: None,
            ..self.case.clone()
        })
    }

    /// Whether `other` may be this bug in another place, where it goes by another code.
    pub(super) fn may_share_cause(&self, other: &RawFailure) -> bool {
        match (self.failure.symptom, &self.case.claim, &other.case.claim) {
            (symptom, ..) if symptom != other.failure.symptom => false,
            (Symptom::WronglyRejected, Claim::WellTyped, _) => true,
            (Symptom::WronglyAccepted, Claim::Fault(mine), Claim::Fault(theirs)) => {
                mine.kind.is_mismatch() && theirs.kind.is_mismatch()
            }
            (Symptom::Miscompiled, ..) => true,
            _ => false,
        }
    }
}

impl ReducedFailure {
    /// To reduce it further. `None` if the checker is no longer certain of it.
    pub fn reopened(&self, dialect: &'static Dialect) -> Option<RawFailure> {
        Some(RawFailure {
            case: match self.claim.seeded() {
                Some(claim) => Case::seeded(dialect, claim.clone(), self.sources.clone()),
                None => Case::restore(&self.program, &self.claim, dialect)?,
            },
            input: self.input.clone(),
            failure: self.signature.failure.clone(),
            outcome: self.outcome.clone(),
        })
    }

    /// Holds the program to what the stock compiler said, and says whether that is a failure. If it
    /// is another than the fast path showed, the stock compiler's counts.
    pub fn confirm(
        &mut self,
        Answer {
            outcome,
            failure,
            measured,
        }: Answer,
    ) -> bool {
        // The answer is about the other program of a pair.
        if measured.is_some_and(|it| it.seeded().is_some()) {
            return false;
        }
        let is_same = self
            .signature
            .failure
            .is_shown_by(failure.as_ref(), &outcome);
        // Whether the fault causes errors elsewhere is known only of those that were reduced.
        let Some(failure) = failure.filter(|failure| is_same || !failure.is_misplaced()) else {
            return false;
        };
        if !is_same {
            self.signature.failure = failure;
            self.signature.root = None;
        }
        self.signature.read_details(&outcome);
        self.outcome = outcome;
        true
    }
}
