//! Turns a valid program into one that runs to its end and prints a trace.

mod exercise;
mod repair;
mod tracing;

pub use repair::repair;

use super::erase::keep_certain_code;
use crate::check::Judgement;
use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::eval::Profile;
use crate::ir::Program;

/// The program must have its entry function. `None` if the dialect refuses a declaration.
pub fn make_runnable(
    program: &mut Program,
    dialect: &Dialect,
    choice: Choice<'_>,
) -> Option<Profile> {
    exercise::call_overrides(program, dialect, choice.at("overrides"));
    exercise::use_locals(program, dialect, choice.at("locals"));
    tracing::bound_loops(program);
    tracing::add_prints(program, dialect, choice.at("prints"));
    if keep_certain_code(program, dialect, |_| {}) != Judgement::WellTyped {
        return None;
    }
    repair::fill_stubs(program, dialect);
    repair(program, dialect)
}
