//! Gives each top-level class a file of its own, the last one first.

use super::parts::Parts;
use crate::program::Program;
use crate::tree::Tree;

pub fn split(tree: &Tree) -> Option<Program> {
    let parts = Parts::of(tree)?;
    let (mut files, rest) = parts.file_for_each_class(&parts.items);
    files.extend((!rest.is_empty()).then(|| parts.file(parts.main_name().to_owned(), &rest)));
    files.reverse();
    (files.len() > 1).then_some(Program { files })
}
