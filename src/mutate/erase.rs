//! Leaves types to inference, where the checker is certain of what inference finds.

use crate::check::{Judgement, check};
use crate::dialect::Dialect;
use crate::ir::{Program, Site};

/// Writes out each omitted annotation that is not certain, and judges the result.
pub fn keep_certain(program: &mut Program, dialect: &Dialect) -> Judgement {
    let report = check(program, dialect);
    program
        .walk_omissions(&mut |omitted| *omitted &= !report.uncertain.contains(&Site::of(omitted)));
    report.if_restored
}

pub fn restore_all(program: &mut Program) {
    program.walk_omissions(&mut |omitted| *omitted = false);
}
