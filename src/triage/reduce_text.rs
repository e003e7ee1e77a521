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
    let Some(mut start) = Seed::of(&raw.case) else {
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
    for flag in start.flags.clone() {
        let mut fewer = start.clone();
        fewer.flags.retain(|it| *it != flag);
        if adopts(&fewer)? {
            start = fewer;
        }
    }
    let was_compact = is_compact(&start.program());
    let shows_bug = |program: &Program| {
        Ok(is_compact(program) <= was_compact && adopts(&start.with(program.clone()))?)
    };
    reduce_with(start.program(), shows_bug, has_time)?;
    Ok(steps)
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
