//! What we know of a program, and so what a compiler must do with it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use subject::task::{Expected, Task};

use super::seeded::{Basis, Seeded};
use crate::check::{FaultKind, Faults, Judgement, check_allowing};
use crate::dialect::Dialect;
use crate::growth::{Curve, Family};
use crate::ir::{Program, Ty};
use crate::patterns::Problem;
use crate::print::{Layout, print_type};
use crate::types::Types;
use subject::level::Level;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    #[default]
    WellTyped,
    Fault(Fault),
    Match(Problem),
    Growth {
        family: Family,
        /// The times that showed it to be steep, once they have.
        curve: Option<Curve>,
    },
    Run(Run),
    /// Of a user's program, which has no tree.
    Reported(Expectation),
    Seeded(Seeded),
}

/// What a correct compiler does with a user's program. None allows a crash, a hang, or classes
/// that do not verify.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Expectation {
    AnyVerdict,
    Accepted,
    Rejected,
    /// It is accepted, with no diagnostic that has this code or text.
    NoWarning(String),
    Warning(String),
    /// It runs without an exception, and prints this if that is known.
    Runs(Option<String>),
}

impl Expectation {
    pub fn task(&self) -> Task {
        match self {
            Self::Runs(_) => Task::Run(Vec::new()),
            _ => Task::Verify,
        }
    }
}

impl From<Expected> for Expectation {
    fn from(expected: Expected) -> Self {
        match expected {
            Expected::Accepted => Self::Accepted,
            Expected::Rejected => Self::Rejected,
        }
    }
}

/// A program's one fault, in terms of its source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// A sentence, with code between backticks.
    pub reason: String,
    pub line: u32,
    /// Where an error counts as one about this fault.
    pub lines: Vec<RangeInclusive<u32>>,
}

impl Claim {
    pub fn expected(&self, dialect: &Dialect) -> Expected {
        match self {
            Self::Fault(_) | Self::Reported(Expectation::Rejected) => Expected::Rejected,
            Self::Match(problem) if !problem.is_valid(dialect) => Expected::Rejected,
            Self::Seeded(seeded) => seeded.expected().unwrap_or(Expected::Accepted),
            _ => Expected::Accepted,
        }
    }

    /// With an idiom that leaves the verdict open, a program is judged as a seed's mutant is.
    pub fn left_open_by(&self, program: &Program) -> Option<Self> {
        program.used_idioms().any(|it| it.is_crash_only).then(|| {
            Self::Seeded(Seeded {
                seed: "generated".into(),
                flags: program.flags().to_vec(),
                basis: if self.run().is_some() {
                    Basis::Classes
                } else {
                    Basis::FrontEnd
                },
            })
        })
    }

    pub fn seeded(&self) -> Option<&Seeded> {
        match self {
            Self::Seeded(seeded) => Some(seeded),
            _ => None,
        }
    }

    /// Whether it is about a user's program, whose flags are not in its source.
    pub fn is_reported(&self) -> bool {
        matches!(self, Self::Reported(_))
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Run(run) => Some(run),
            _ => None,
        }
    }

    /// Of a program that has no tree of ours.
    pub fn expectation(&self) -> Option<&Expectation> {
        match self {
            Self::Reported(expectation) => Some(expectation),
            Self::Seeded(seeded) => Some(match seeded.expected() {
                None => &Expectation::AnyVerdict,
                Some(Expected::Accepted) => &Expectation::Accepted,
                Some(Expected::Rejected) => &Expectation::Rejected,
            }),
            _ => None,
        }
    }

    /// Without a run's options, which mean nothing to another compiler.
    pub fn at_default_level(&self) -> Self {
        match self {
            Self::Run(run) => Self::Run(Run {
                level: Level::default(),
                ..run.clone()
            }),
            other => other.clone(),
        }
    }

    pub fn task(&self, dialect: &Dialect) -> Task {
        match self {
            Self::Run(run) => Task::Run(run.level.options.clone()),
            Self::Reported(expectation) => expectation.task(),
            Self::Seeded(Seeded {
                basis: Basis::Classes,
                ..
            }) => Task::Verify,
            _ => Task::Check(self.expected(dialect)),
        }
    }

    /// What a failure needs, beside the constructs of a tree.
    pub fn traits(&self) -> BTreeSet<String> {
        match self {
            Self::WellTyped | Self::Fault(_) => BTreeSet::new(),
            // No generated program has this, so a report is not taken for all with its error.
            Self::Reported(_) => BTreeSet::from(["reported".to_owned()]),
            Self::Run(Run { level, .. }) => (*level != Level::default())
                .then(|| level.to_string())
                .into_iter()
                .collect(),
            Self::Match(problem) => {
                let traits = problem.traits().into_iter().map(|it| it.name());
                traits.chain(["match".to_owned()]).collect()
            }
            Self::Growth { family, .. } => family.traits(),
            Self::Seeded(seeded) => seeded.traits(),
        }
    }

    /// For a claim about a tree, how many faults that has.
    pub fn faults(&self) -> Option<Faults> {
        match self {
            Self::WellTyped | Self::Run(_) => Some(Faults::None),
            Self::Fault(_) => Some(Faults::One),
            Self::Match(_) | Self::Growth { .. } | Self::Reported(_) | Self::Seeded(_) => None,
        }
    }
}

impl Fault {
    /// `None` unless the checker proves one fault, and finds the rest well typed.
    pub fn of(program: &Program, dialect: &Dialect, package: Option<&str>) -> Option<Self> {
        let report = check_allowing(program, dialect, Faults::One);
        let is_rest_valid = report.judgement() == Judgement::WellTyped;
        let fault = report.fault.filter(|_| is_rest_valid)?;
        let (layout, types) = (
            Layout::of(program, dialect, package),
            Types::new(dialect, program),
        );
        let mut inward = fault.trail.iter().chain(fault.places.first());
        let id = *inward.rfind(|id| layout.line(**id).is_some())?;
        let places = std::iter::once(id).chain(fault.places);
        let mut lines: Vec<_> = places.filter_map(|id| layout.surroundings(id)).collect();
        // Any code may use a faulty declaration.
        if fault.kind.cascades() && fault.kind != FaultKind::Bound {
            lines.extend(layout.code());
        }
        lines.sort_by_key(|lines| (*lines.start(), std::cmp::Reverse(*lines.end())));
        lines.dedup_by(|next, kept| next.end() <= kept.end());
        let subject = |ty: &Ty| {
            let mut ty = ty.clone();
            ty.walk(&mut Ty::forget_unknown);
            print_type(&ty, &types)
        };
        let subjects: Vec<String> = fault.subjects.iter().map(subject).collect();
        Some(Self {
            kind: fault.kind,
            reason: fault.kind.sentence(&subjects),
            line: layout.line(id)?,
            lines,
        })
    }

    pub fn covers(&self, line: u32) -> bool {
        self.lines.iter().any(|lines| lines.contains(&line))
    }
}

/// Every class passes the JVM's verifier. If there is a main class, it prints this and ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub output: String,
    pub level: Level,
    /// A sentence about the comparison that showed the failure, if the interpreter did not.
    pub disagreement: Option<String>,
}
