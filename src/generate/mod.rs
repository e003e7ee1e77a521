//! Decodes an input into a program that is well typed by construction.
//!
//! Class headers come first, then signatures, then bodies, so that a change in a body disturbs
//! nothing else. Annotations are marked as omitted at will; `mutate::erase` has the last word.

mod bodies;
mod headers;
mod overrides;
mod pick;
mod rules;
mod scope;
mod signatures;
mod solve;

use std::cell::RefCell;

pub use rules::{RuleUses, rule_names};

use crate::choice::Input;
use crate::dialect::Dialect;
use crate::ir::Program;

pub fn generate(input: &Input, dialect: &Dialect) -> (Program, RuleUses) {
    let mut program = Program {
        classes: headers::classes(input, dialect),
        functions: Vec::new(),
    };
    let mut plan = bodies::Plan::default();
    signatures::declare(input, dialect, &mut program, &mut plan);
    overrides::declare(input, dialect, &mut program.classes, &mut plan);
    let uses = RefCell::default();
    plan.build(input, dialect, &mut program, &uses);
    (program, uses.into_inner())
}
