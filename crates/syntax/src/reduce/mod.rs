//! Reduces source text that we did not generate. `docs/reducing.md` describes the method.
//!
//! Passes propose edits to a tree, `search` decides, and a judge asks a compiler or a script.

mod draft;
mod judge;
mod passes;
mod search;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};

pub use self::judge::{Judge, Observation};
pub use self::passes::{DEFAULT_ORDER, Pass};

pub use self::search::Watcher;
use crate::program::Program;

/// The judges must have learnt the bug from `input`.
pub fn reduce(
    input: &Program,
    order: &[Pass],
    judges: &mut [Box<dyn Judge>],
    watcher: &mut dyn Watcher,
) -> Result<Program> {
    let (mut start, mut blamed_line) = (input.clone(), judges[0].blamed_line_of_input());
    loop {
        watcher.improved(&start)?;
        let panel = &mut &mut *judges;
        let mut search = search::start(start.clone(), blamed_line, panel, watcher);
        passes::run_to_fixed_point(&mut search, order)?;
        let (result, judge) = search.finish();
        let milestones = judge.milestones;
        let Some(instead) = judges[0].confirm(&result)? else {
            return Ok(result);
        };
        let had_shortcuts = judges.iter_mut().map(|judge| judge.drop_shortcuts());
        if had_shortcuts.filter(|&had| had).count() == 0 {
            bail!(
                "the result is saved, but it shows the bug only sometimes: on its last run {instead}"
            );
        }
        // A shortcut mostly misleads near the end, so little of the work is lost.
        for (_, program) in milestones.into_iter().rev() {
            let observation = judges[0].observe(&program)?;
            if observation.shows_bug {
                (start, blamed_line) = (program, observation.blamed_line);
                break;
            }
        }
    }
}

/// Reduces a program for a caller that has seen the bug, and confirms the result by itself.
pub fn reduce_with(
    input: Program,
    mut shows_bug: impl FnMut(&Program) -> Result<bool>,
    has_time: impl Fn() -> bool,
) -> Result<Program> {
    let observe = |program: &Program| {
        Ok(Observation {
            shows_bug: shows_bug(program)?,
            blamed_line: None,
        })
    };
    let (panel, watcher) = (&mut judge::Alone(observe), &mut search::Until(has_time));
    let mut search = search::start(input, None, panel, watcher);
    passes::run_to_fixed_point(&mut search, DEFAULT_ORDER)?;
    Ok(search.finish().0)
}
