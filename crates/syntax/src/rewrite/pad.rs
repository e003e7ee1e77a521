//! Adds a class that nothing uses.

use crate::program::Program;
use crate::tree::{Role, Tree};

const NAME: &str = "UnusedByAnyone";

pub fn pad(tree: &Tree) -> Option<Program> {
    let mut program = tree.program.clone();
    // Java allows no class beside a module, and Groovy reads a file without one as a script.
    let has_class = tree
        .children(*tree[Tree::ROOT].children.first()?, Role::Class)
        .next()
        .is_some();
    program.files[0].text += &format!("\n// A comment.\nclass {NAME} {{}}\n");
    (has_class && tree.places(NAME).is_empty()).then_some(program)
}
