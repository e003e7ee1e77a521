//! Shrinks a program while some property of it holds.
//!
//! Passes propose edits, and need not care whether one is sound: the driver lets only strictly
//! lighter programs reach the predicate, which are well typed or keep their one certain fault.

mod declarations;
mod edit;
mod expressions;
mod extract;
mod generics;
mod modifiers;
pub mod mutations;
mod parameters;
mod rename;
mod statements;
#[cfg(test)]
mod tests;
mod weight;

pub use rename::canonical;
pub use weight::weight;

use crate::check::{Faults, Judgement};
use crate::dialect::Dialect;
use crate::ir::Program;
use crate::mutate::erase::{keep_certain, keep_certain_code};
use edit::{Edits, Pass};

/// Passes that take whole things away.
const COARSE: &[Pass] = &[
    statements::clear_bodies,
    statements::remove,
    declarations::remove_members,
    declarations::remove_classes,
];

/// Larger steps come first, which saves compiles.
const ALL: &[Pass] = &[
    statements::clear_bodies,
    statements::remove,
    expressions::replace,
    extract::into_function,
    declarations::remove_members,
    declarations::remove_classes,
    modifiers::remove,
    expressions::simplify,
    expressions::restore_annotations,
    parameters::remove,
    generics::remove_type_params,
    generics::replace_everywhere,
    declarations::remove_supertypes,
    generics::simplify_type_params,
    statements::simplify,
    extract::into_method,
    generics::replace_once,
    declarations::simplify,
    parameters::from_stubs,
];

/// Passes with an edit that undoes some kind of fault.
const MENDING: &[Pass] = &[
    expressions::replace,
    statements::remove,
    declarations::remove_members,
    declarations::remove_supertypes,
    declarations::simplify,
    modifiers::remove,
    generics::simplify_type_params,
    generics::replace_once,
];

/// Reduces until no pass finds a lighter program that `holds` for, or until time is up. The
/// checker can refuse edits for minutes on end, so `holds` alone could not keep the time.
pub fn reduce<E>(
    program: Program,
    dialect: &Dialect,
    faults: Faults,
    has_time: &dyn Fn() -> bool,
    holds: &mut dyn FnMut(&Program) -> Result<bool, E>,
) -> Result<Program, E> {
    let mut reducer = Reducer::new(program, dialect, faults, holds);
    reducer.has_time = has_time;
    // Stops once every pass has failed in turn.
    let mut idle = 0;
    for pass in ALL.iter().cycle() {
        idle = if reducer.run(*pass)? { 0 } else { idle + 1 };
        if idle == ALL.len() || !has_time() {
            break;
        }
    }
    Ok(reducer.best)
}

/// Takes away statements and declarations, in one sweep, while `holds`.
pub fn slice(program: Program, dialect: &Dialect, holds: impl Fn(&Program) -> bool) -> Program {
    let mut holds = |program: &Program| Ok::<_, std::convert::Infallible>(holds(program));
    let mut reducer = Reducer::new(program, dialect, Faults::None, &mut holds);
    for pass in COARSE {
        let Ok(_) = reducer.run(*pass);
    }
    reducer.best
}

/// The well-typed programs that are one edit from a faulty one.
pub fn mend(faulty: &Program, dialect: &Dialect) -> impl Iterator<Item = Program> {
    // Most faults go with the expression that the checker stops at.
    let mut stubbed = faulty.clone();
    let is_mended = keep_certain_code(&mut stubbed, dialect, |_| {}) == Judgement::WellTyped;
    let edited = std::iter::once_with(|| mending_candidates(faulty, dialect, MENDING))
        .flatten()
        .filter_map(|mut it| keep_certain(&mut it, dialect, Faults::None).then_some(it));
    is_mended.then_some(stubbed).into_iter().chain(edited)
}

/// Further such programs, which differ from it in a type alone and cost more to find.
pub fn retype(faulty: &Program, dialect: &Dialect) -> impl Iterator<Item = Program> {
    let passes = [generics::exchange_once, generics::replace_everywhere];
    let candidates = mending_candidates(faulty, dialect, &passes).into_iter();
    candidates.filter_map(|mut it| keep_certain(&mut it, dialect, Faults::None).then_some(it))
}

/// Those that keep the most come first.
fn mending_candidates(faulty: &Program, dialect: &Dialect, passes: &[Pass]) -> Vec<Program> {
    let mut edits = Edits::default();
    passes
        .iter()
        .for_each(|pass| pass(&mut faulty.clone(), dialect, &mut edits));
    let edited = (0..).map_while(|index| edits.get(index)).map(|edit| {
        let mut candidate = faulty.clone();
        edit(&mut candidate, dialect);
        (weight(&mut candidate, dialect), candidate)
    });
    let mut candidates: Vec<_> = edited.collect();
    candidates.sort_by_key(|(weight, _)| std::cmp::Reverse(*weight));
    candidates.into_iter().map(|(_, it)| it).collect()
}

struct Reducer<'a, E> {
    best: Program,
    weight: usize,
    dialect: &'a Dialect,
    faults: Faults,
    has_time: &'a dyn Fn() -> bool,
    holds: &'a mut dyn FnMut(&Program) -> Result<bool, E>,
}

impl<'a, E> Reducer<'a, E> {
    fn new(
        mut best: Program,
        dialect: &'a Dialect,
        faults: Faults,
        holds: &'a mut dyn FnMut(&Program) -> Result<bool, E>,
    ) -> Self {
        Self {
            weight: weight(&mut best, dialect),
            best,
            dialect,
            faults,
            has_time: &|| true,
            holds,
        }
    }

    fn run(&mut self, pass: Pass) -> Result<bool, E> {
        let before = self.weight;
        let mut edits = self.propose(pass);
        let mut next = 0;
        while let Some(edit) = edits.get(next)
            && (self.has_time)()
        {
            let mut candidate = self.best.clone();
            edit(&mut candidate, self.dialect);
            if self.adopt(candidate)? {
                edits = self.propose(pass);
            } else {
                next += 1;
            }
        }
        Ok(self.weight < before)
    }

    fn propose(&mut self, pass: Pass) -> Edits {
        let mut edits = Edits::default();
        pass(&mut self.best, self.dialect, &mut edits);
        edits
    }

    fn adopt(&mut self, mut candidate: Program) -> Result<bool, E> {
        if !keep_certain(&mut candidate, self.dialect, self.faults) {
            return Ok(false);
        }
        let weight = weight(&mut candidate, self.dialect);
        let adopted = weight < self.weight && (self.holds)(&candidate)?;
        if adopted {
            (self.best, self.weight) = (candidate, weight);
        }
        Ok(adopted)
    }
}
