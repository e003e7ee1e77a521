//! Rewrites that keep a program's verdict. `docs/seeds.md` gives their exceptions.
//!
//! Each rewrites every place that it can, with no chance in it. So a pair is reduced by reducing
//! its first program, and rewriting each candidate anew.

mod pad;
mod parenthesise;
mod parts;
mod rename;
mod reorder;
mod split;
mod stage;
#[cfg(test)]
mod tests;

use crate::program::{Program, language_of};
use crate::tree::{Tree, parses};

pub struct Rewrite {
    pub name: &'static str,
    /// For a report.
    pub difference: &'static str,
    /// Its share of the time, until its yield says otherwise.
    pub weight: f64,
    /// Otherwise it may mend a fault, such as two classes of one name.
    pub keeps_rejection: bool,
    rewrite: fn(&Tree) -> Option<Program>,
}

const fn row(
    (name, difference): (&'static str, &'static str),
    weight: f64,
    keeps_rejection: bool,
    rewrite: fn(&Tree) -> Option<Program>,
) -> Rewrite {
    Rewrite {
        name,
        difference,
        weight,
        keeps_rejection,
        rewrite,
    }
}

#[rustfmt::skip]
pub static REWRITES: [Rewrite; 6] = [
    row(("reorder", "the order of its declarations"), 3.0, true, reorder::reorder),
    row(("rename", "its names"), 0.5, true, rename::rename),
    row(("parenthesise", "its brackets"), 1.5, true, parenthesise::parenthesise),
    row(("pad", "an unused class"), 0.25, true, pad::pad),
    row(("split", "its division into files"), 1.0, false, split::split),
    row(("stage", "whether its parts are compiled together"), 3.0, false, stage::stage),
];

impl Rewrite {
    pub fn named(name: &str) -> Option<&'static Self> {
        REWRITES.iter().find(|it| it.name == name)
    }

    /// `None` if it changes nothing, or if we cannot be sure of the program's syntax.
    pub fn apply(&self, program: &Program) -> Option<Program> {
        let is_parsed = |it: &Program| it.files.iter().all(|it| parses(&it.text, language_of(it)));
        let rewritten = is_parsed(program).then(|| (self.rewrite)(&Tree::parse(program)))??;
        (rewritten != *program && is_parsed(&rewritten)).then_some(rewritten)
    }
}
