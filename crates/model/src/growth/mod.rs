//! Slow compiles: families of valid programs that grow in one dimension, and a test for CPU time
//! that grows far faster. See `docs/growth.md`.

mod climb;
mod curve;
mod decode;
mod helpers;
mod plan;
mod print;
mod row;
mod shapes;
mod simpler;
mod study;
#[cfg(test)]
mod tests;

use core::time::Duration;
use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use self::climb::{Climb, FIRST_SIZE};
pub use self::curve::Curve;
use self::plan::Plan;
use crate::choice::Input;
use crate::dialect::Dialect;
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;

/// A valid program for each size, whose text and types are linear in that size.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Family {
    /// They take turns, from the innermost level outwards.
    steps: Vec<String>,
    /// How the program uses what has grown; `None` is the plainest way.
    setting: Option<String>,
    writes_types: bool,
    /// The number of levels.
    pub size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Measured {
    Fine,
    /// The family has the size at which it is slow.
    Steep {
        family: Family,
        curve: Curve,
    },
    /// The family has the size at which it is rejected, crashes or times out.
    Failed {
        family: Family,
        outcome: Outcome,
    },
}

/// Gives the outcome and the CPU time of the compiling thread.
type Compile<'a, E> = dyn FnMut(&[SourceFile]) -> Result<(Outcome, Duration), E> + 'a;

impl Family {
    pub fn decode(input: &Input, dialect: &Dialect) -> Family {
        decode::plan(input, dialect).family(FIRST_SIZE)
    }

    /// Whether a stored family, which may be damaged, has steps and a size that we could have made.
    pub fn is_intact(&self, dialect: &Dialect) -> bool {
        let plan = Plan::of(self, dialect);
        !plan.steps.is_empty() && (1..=plan.largest_size()).contains(&self.size)
    }

    pub fn with_size(&self, size: usize) -> Family {
        Family {
            size,
            ..self.clone()
        }
    }

    pub fn sources(&self, dialect: &Dialect, package: Option<&str>) -> Vec<SourceFile> {
        let printed = print::print(&Plan::of(self, dialect), self.size);
        let text = printed.file(dialect.language, package);
        vec![SourceFile::main(dialect.language, text)]
    }

    /// Climbs from a small size, whatever this family's is. It stops at the first failure.
    pub fn measure<E>(
        &self,
        dialect: &Dialect,
        compile: &mut Compile<'_, E>,
    ) -> Result<Measured, E> {
        let mut climb = Climb::new(|size| {
            let family = self.with_size(size);
            match compile(&family.sources(dialect, None)) {
                Ok((outcome, time)) if outcome.verdict == Verdict::Accepted => {
                    Ok(time.as_millis() as u64)
                }
                Ok((outcome, _)) => Err(Ok(Box::new(Measured::Failed { family, outcome }))),
                Err(error) => Err(Err(error)),
            }
        });
        match climb.run(self.size, Plan::of(self, dialect).largest_size()) {
            Ok(None) => Ok(Measured::Fine),
            Ok(Some(size)) => Ok(Measured::Steep {
                family: self.with_size(size),
                curve: climb.curve,
            }),
            Err(stop) => stop.map(|failed| *failed),
        }
    }

    /// Families of the same size with fewer steps, plainer steps or fewer options, boldest first.
    pub fn simpler(&self, dialect: &Dialect) -> Vec<Family> {
        let plans = simpler::simpler(&Plan::of(self, dialect));
        let families = plans.iter().map(|plan| plan.family(self.size));
        let mut seen = HashSet::from([self.clone()]);
        families.filter(|it| seen.insert(it.clone())).collect()
    }

    /// The names of the steps and options. Two reduced families show one bug if one's traits are
    /// a subset of the other's.
    pub fn traits(&self) -> BTreeSet<String> {
        let written = self.writes_types.then(|| "written-types".to_owned());
        let names = self.steps.iter().chain(&self.setting).cloned();
        names.chain(written).collect()
    }

    pub fn study_features(&self, dialect: &Dialect) -> Vec<&'static str> {
        let rows = print::print(&Plan::of(self, dialect), self.size).rows;
        let features: BTreeSet<_> = rows
            .iter()
            .flat_map(|row| row.features)
            .filter_map(|feature| study::as_printed(feature, dialect, self.writes_types))
            .collect();
        features.into_iter().collect()
    }
}
