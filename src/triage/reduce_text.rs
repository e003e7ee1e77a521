//! Reduces a failing mutant of a real program, as text.

use anyhow::Result;

use super::raw::RawFailure;
use super::refusal;
use crate::seed::Seed;
use model::case::Case;
use model::oracle::lacks_syntax;
use subject::outcome::Verdict;
use subject::source::Language;
use syntax::program::Program;
use syntax::reduce::reduce_with;
use syntax::tree::{Role, Tree};

/// The ever smaller cases that fail as `raw` does. `try_case` gives a case's failure, if it has one.
pub fn steps(
    raw: &RawFailure,
    has_time: &dyn Fn() -> bool,
    try_case: &mut dyn FnMut(Case) -> Result<Option<RawFailure>>,
) -> Result<Vec<RawFailure>> {
    let mut steps: Vec<RawFailure> = Vec::new();
    let Some(start) = Seed::of(&raw.case) else {
        return Ok(steps);
    };
    let mut adopts = |seed: &Seed| -> Result<bool> {
        let case = seed.case_like(&raw.case).filter(|_| has_time());
        let best = steps.last().unwrap_or(raw);
        let step = case
            .map(&mut *try_case)
            .transpose()?
            .flatten()
            .filter(|it| keeps(best, it));
        Ok(step.map(|it| steps.push(it)).is_some())
    };
    let start = with_fewest_flags(start, &mut adopts)?;
    let was_compact = is_compact(&start.program());
    let shows_bug = |program: &Program| {
        Ok(is_compact(program) <= was_compact && adopts(&start.with(program.clone()))?)
    };
    let smallest = reduce_with(start.program(), shows_bug, has_time)?;
    // The code that needed a flag may be gone now.
    with_fewest_flags(start.with(smallest), &mut adopts)?;
    Ok(steps)
}

fn with_fewest_flags(
    mut seed: Seed,
    adopts: &mut dyn FnMut(&Seed) -> Result<bool>,
) -> Result<Seed> {
    let flags = seed.flags.clone();
    let mut kept = with_values(&flags);
    for index in (0..kept.len()).rev() {
        let flag = kept.remove(index);
        let fewer = Seed {
            flags: kept.concat(),
            ..seed.clone()
        };
        if adopts(&fewer)? {
            seed = fewer;
        } else {
            kept.insert(index, flag);
        }
    }
    Ok(seed)
}

/// Each flag with the words after it, such as `-source future`.
fn with_values(flags: &[String]) -> Vec<&[String]> {
    flags.chunk_by(|_, next| !next.starts_with('-')).collect()
}

/// A bug is worth more in a program that parses, and more still in one that has no error.
fn keeps(best: &RawFailure, step: &RawFailure) -> bool {
    let errors = |it: &RawFailure| it.outcome.errors().count();
    let may_gain_errors = best.outcome.verdict == Verdict::Crashed && errors(best) > 0;
    best.failure.is_shown_by(Some(&step.failure), &step.outcome)
        && (errors(step) <= errors(best) || may_gain_errors)
        && lacks_syntax(&step.outcome) <= lacks_syntax(&best.outcome)
        && refusal::rule(&best.outcome) == refusal::rule(&step.outcome)
}

/// Whether Java code stands outside of any class, which only the newest releases could be asked about.
fn is_compact(program: &Program) -> bool {
    let tree = Tree::parse(program);
    let files = tree
        .all(Role::File)
        .filter(|&it| tree[it].language == Language::Java);
    let mut items = files.flat_map(|it| &tree[it].children);
    items.any(|&it| matches!(tree[it].role, Role::Function | Role::Variable))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_flag_is_dropped_together_with_its_value() {
        let flags = ["-Ycheck:all", "-source", "future", "-Wall"].map(String::from);
        assert_eq!(
            super::with_values(&flags),
            [&flags[..1], &flags[1..3], &flags[3..]]
        );
    }
}
