//! The runs that a ranking rests on.

use std::time::Instant;

use anyhow::Result;

use super::lab::{Lab, Role, Run};
use super::search::{Bug, Sample, with_role};
use crate::dialect::ReadsDialect;
use compilers::jvm::Entry;
use model::case::{Case, Oracle};
use model::choice::{Input, seeded_bytes};
use model::generate::Recipe;
use subject::outcome::Verdict;

/// The mutants that run again with nothing reused, in this order while there is time.
const COLD_MUTANTS: [Role; 11] = {
    use Role::{Control, Failing, Witness};
    [
        Witness, Control, Failing, Witness, Witness, Control, Failing, Witness, Witness, Failing,
        Witness,
    ]
};
const PLAIN_PROGRAMS: u64 = 30;

/// In each list, the first run is the failing program's.
pub struct Evidence {
    pub warm: Vec<Run>,
    /// A few of the same programs with nothing reused, for the code that caches spare a warm run.
    pub cold: Vec<Run>,
    /// The code that words a diagnostic can crash or mislead, but decides no verdict.
    pub may_be_in_printer: bool,
}

/// The indices of the samples with this role, by how much of the failing program's run they
/// lack. What a witness runs in addition is mostly the back end, which an error had cut off.
pub fn nearest_first<P>(samples: &[Sample<P>], role: Role) -> Vec<usize> {
    let mut indices: Vec<usize> = with_role(samples, role).collect();
    indices
        .sort_by_cached_key(|&index| samples[0].run.suspect.lost_in(&samples[index].run.suspect));
    indices
}

impl Evidence {
    /// The deadline may cut the cold runs short, but leaves the failing program and one witness.
    pub fn of_search<B: Bug>(
        lab: &mut Lab,
        bug: &B,
        samples: &[Sample<B::Program>],
        deadline: Instant,
    ) -> Result<Self> {
        let runs = samples.iter().map(|sample| sample.run.clone());
        let warm = runs.filter(|run| run.role != Role::Masked).collect();
        let mut cold = Vec::new();
        if lab.entry == Entry::Fast {
            let mut witnesses = nearest_first(samples, Role::Witness).into_iter();
            let mut controls = nearest_first(samples, Role::Control).into_iter();
            let mut variants = nearest_first(samples, Role::Failing).into_iter().skip(1);
            let mutants = COLD_MUTANTS.iter().filter_map(|role| match role {
                Role::Witness => witnesses.next(),
                Role::Control => controls.next(),
                Role::Failing => variants.next_back(),
                Role::Masked => None,
            });
            for index in [0].into_iter().chain(mutants) {
                if cold.len() >= 2 && Instant::now() >= deadline {
                    break;
                }
                let Sample { program, run, .. } = &samples[index];
                let (sources, task) = (bug.sources(program), bug.task(program));
                let (_, suspect) = lab.suspect.perform(&sources, &task, Entry::StockFrontEnd)?;
                cold.push(Run::new(run.role, suspect, None));
            }
        }
        Ok(Self {
            warm,
            cold,
            may_be_in_printer: bug.may_be_in_printer(),
        })
    }

    /// A baseline: the suspect's spectra alone.
    pub fn without_reference(&self) -> Self {
        let strip = |run: &Run| Run {
            reference: None,
            ..run.clone()
        };
        Self {
            warm: self.warm.iter().map(strip).collect(),
            cold: self.cold.clone(),
            ..*self
        }
    }

    /// A baseline: the failing program, and the mutants with these roles.
    pub fn keeping(&self, roles: &[Role]) -> Self {
        let keep = |runs: &[Run]| {
            let mutants = runs.iter().skip(1).filter(|run| roles.contains(&run.role));
            runs.first().into_iter().chain(mutants).cloned().collect()
        };
        Self {
            warm: keep(&self.warm),
            cold: keep(&self.cold),
            ..*self
        }
    }

    /// A baseline: generated programs, which have nothing to do with the failing one.
    pub fn of_plain_programs(lab: &mut Lab, failing: Run, seed: u64) -> Result<Self> {
        let recipe = Recipe::without_library(lab.suspect.toolchain.dialect());
        let mut warm = vec![failing];
        for index in 0..PLAIN_PROGRAMS {
            let input = Input::from_bytes(&seeded_bytes(seed, index));
            let sources = Case::decode(&input, &recipe, Oracle::Inferred)[0].sources();
            let (outcome, suspect) = lab.suspect.compile(&sources, lab.entry)?;
            if outcome.verdict == Verdict::Accepted {
                let reference = lab
                    .reference
                    .as_mut()
                    .map(|it| it.compile(&sources, lab.entry));
                let reference = reference.transpose()?.map(|(_, spectrum)| spectrum);
                warm.push(Run::new(Role::Witness, suspect, reference));
            }
        }
        Ok(Self {
            warm,
            cold: Vec::new(),
            may_be_in_printer: true,
        })
    }
}
