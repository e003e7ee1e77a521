//! A bug that one of our findings shows. The checker knows each mutant's right verdict.

use std::sync::Arc;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::lab::{Doubt, Lab, Role, Run, Traced};
use super::search::Bug;
use super::spectrum::Spectrum;
use compilers::jvm::Entry;
use model::case::Case;
use model::check::Faults;
use model::choice::{Input, seeded_bytes};
use model::eval;
use model::ir::{NodeIds, Program, Tree, Ty};
use model::mutate::erase::keep_certain;
use model::mutate::near::{near_misses, pool};
use model::mutate::runnable::repair;
use model::oracle::{Failure, Symptom, Trial, try_case};
use model::print::print_type;
use model::reduce::mutations::{MUTATIONS, at};
use model::types::Types;
use subject::source::SourceFile;
use subject::task::{Expected, Task};

type Operator = fn(&Case, &mut Rng) -> Option<(Program, String)>;

/// The reducer's mutations only simplify, and a reduced finding survives none of them. These
/// also give failing variants.
const SIDEWAYS: [Operator; 3] = [near_miss, near_miss_everywhere, omit_type];

pub struct TreeBug {
    pub failure: Failure,
    pub expected: Expected,
    /// False for a match, which has a small model of its own.
    pub has_tree: bool,
    /// For wrong code that shows only as it runs, how much of the failing program's run is seen.
    pub exposure: Option<Exposure>,
}

#[derive(Clone, Copy)]
pub struct Exposure {
    printed_lines: usize,
    idle_functions: usize,
}

impl Exposure {
    pub fn of(case: &Case) -> Option<Self> {
        let (profile, ids) = (
            eval::run(&case.program, case.dialect).ok()?,
            NodeIds::new(&case.program),
        );
        let idle_functions = case
            .program
            .functions()
            .filter(|it| !profile.ran.contains(&ids.of(*it)))
            .count();
        Some(Self {
            printed_lines: profile.output.lines().count(),
            idle_functions,
        })
    }

    fn is_within(self, other: Self) -> bool {
        self.printed_lines <= other.printed_lines && self.idle_functions >= other.idle_functions
    }
}

/// Puts a case to a compiler, and gives the spectrum of the case's own compile.
pub fn try_on(compiler: &mut Traced, case: &Case, entry: Entry) -> Result<(Trial, Arc<Spectrum>)> {
    let mut first = None;
    let trial = try_case(case.clone(), &case.sources(), &mut |sources, task| {
        let (outcome, spectrum) = compiler.perform(sources, task, entry)?;
        first.get_or_insert(spectrum);
        anyhow::Ok(Some(outcome))
    })?;
    trial.zip(first).context("the compiler gave no answer")
}

impl Bug for TreeBug {
    type Program = Case;

    fn operators(&self) -> usize {
        if self.has_tree {
            MUTATIONS.len() + SIDEWAYS.len()
        } else {
            1
        }
    }

    fn mutate(&self, case: &Case, operator: usize, rng: &mut Rng) -> Option<(Case, String)> {
        if !self.has_tree {
            return Some((
                rng.choice(case.simpler())?,
                "the match is simplified".into(),
            ));
        }
        let (program, what) = match MUTATIONS.get(operator) {
            Some(mutation) => (
                mutation.apply(&case.program, case.dialect, |count| rng.usize(..count))?,
                mutation.what.into(),
            ),
            None => SIDEWAYS[operator - MUTATIONS.len()](case, rng)?,
        };
        Some((prove(case, program)?, what))
    }

    fn task(&self, case: &Case) -> Task {
        case.claim.task(case.dialect)
    }

    fn may_be_in_printer(&self) -> bool {
        matches!(
            self.failure.symptom,
            Symptom::Crash | Symptom::MisleadingReport
        )
    }

    fn sources(&self, case: &Case) -> Vec<SourceFile> {
        case.sources()
    }

    fn run(&self, lab: &mut Lab, case: &Case, wants_control: bool) -> Result<Option<Run>> {
        let is_merely_broken =
            (self.expected, case.expected()) == (Expected::Accepted, Expected::Rejected);
        if is_merely_broken && !wants_control {
            return Ok(None);
        }
        let (trial, suspect) = try_on(&mut lab.suspect, case, lab.entry)?;
        let role = match &trial.failure {
            None if is_merely_broken => Role::Control,
            None => Role::Witness,
            found if self.failure.is_shown_by(found.as_ref(), &trial.outcome) => Role::Failing,
            Some(_) => return Ok(None),
        };
        let reference = lab.reference.as_mut().map(|it| try_on(it, case, lab.entry));
        let reference = reference.transpose()?.map(|(_, spectrum)| spectrum);
        let is_same_code = reference
            .as_ref()
            .is_some_and(|it| it.classes_hash == suspect.classes_hash);
        let doubt = match self.exposure.filter(|_| !is_same_code) {
            None => Doubt::None,
            Some(own) if Exposure::of(case).is_some_and(|it| own.is_within(it)) => Doubt::Observed,
            Some(_) => Doubt::Unobserved,
        };
        Ok(Some(Run {
            role,
            doubt,
            suspect,
            reference,
        }))
    }
}

/// The case about a mutant of `parent`, if its verdict or its output is certain.
fn prove(parent: &Case, mut mutant: Program) -> Option<Case> {
    let dialect = parent.dialect;
    if parent.claim.run().is_some() {
        keep_certain(&mut mutant, dialect, Faults::None)
            .then(|| repair(&mut mutant, dialect))??;
        return Case::restore(&mutant, &parent.claim, dialect);
    }
    [Faults::None, Faults::One].into_iter().find_map(|faults| {
        let mut mutant = mutant.clone();
        keep_certain(&mut mutant, dialect, faults)
            .then(|| Case::of_tree(mutant, dialect, faults))?
    })
}

/// One of the program's types with its index in their walk, and a type that is nearly the same.
fn type_and_miss(case: &Case, rng: &mut Rng) -> Option<(usize, Ty, Ty, String)> {
    let all: Vec<Ty> = case.program.types().cloned().collect();
    let (index, old) = rng.choice(all.into_iter().enumerate())?;
    let (types, input) = (
        Types::new(case.dialect, &case.program),
        Input::from_bytes(&seeded_bytes(rng.u64(..), 0)),
    );
    let new = near_misses(&old, &types, &pool(&case.program), input.oracle_choice()).next()?;
    let what = format!(
        "`{}` becomes `{}`",
        print_type(&old, &types),
        print_type(&new, &types)
    );
    Some((index, old, new, what))
}

fn near_miss(case: &Case, rng: &mut Rng) -> Option<(Program, String)> {
    let (mut program, (index, _, new, what)) = (case.program.clone(), type_and_miss(case, rng)?);
    at(&mut program, Program::walk_types, index, |ty| {
        *ty = new.clone()
    });
    Some((program, what))
}

fn near_miss_everywhere(case: &Case, rng: &mut Rng) -> Option<(Program, String)> {
    let (mut program, (_, old, new, what)) = (case.program.clone(), type_and_miss(case, rng)?);
    program.walk_types(&mut |ty| ty.replace(&old, &new));
    Some((program, format!("{what} everywhere")))
}

fn omit_type(case: &Case, rng: &mut Rng) -> Option<(Program, String)> {
    let (mut program, count) = (case.program.clone(), case.program.omissions().count());
    at(
        &mut program,
        Program::walk_omissions,
        rng.choice(0..count)?,
        |omitted| *omitted = true,
    );
    Some((program, "this type is left to inference".into()))
}
