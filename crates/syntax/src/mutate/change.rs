//! What a mutator does to a program: edits, and what one of its files must gain for them.

use crate::edit::{Edit, apply};
use crate::indent::{indent_at, reindent, starts_line};
use crate::lexer::Span;
use crate::program::Program;
use crate::tree::{Id, Role, Tree};

#[derive(Default)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub file: usize,
    /// Whole lines.
    pub imports: Vec<String>,
    pub declarations: Vec<String>,
}

impl Change {
    pub fn of(edits: Vec<Edit>) -> Self {
        Self {
            edits,
            ..Self::default()
        }
    }

    pub fn replacing(span: Span, text: &str) -> Self {
        Self::of(vec![Edit::replace(span, text)])
    }

    /// Puts `text` in front of the token at `at`.
    pub fn inserting(tree: &Tree, at: usize, text: &str) -> Option<Self> {
        let first = tree.tokens.get(tree.token_from(at))?.span.clone();
        Some(Self::replacing(
            first.clone(),
            &format!("{text}{}", &tree.text[first]),
        ))
    }

    /// `code` is not indented.
    pub fn before_item(tree: &Tree, item: Id, code: &str) -> Option<Self> {
        let (at, indent) = (
            tree[item].span.start,
            indent_at(&tree.text, tree[item].span.start),
        );
        Self::inserting(tree, at, &reindent(&format!("{code}\n"), "", indent))
    }

    /// `None` if a file would be left blank.
    pub fn apply(self, tree: &Tree) -> Option<Program> {
        let mut program = tree.program.with_texts(&apply(&tree.text, &self.edits));
        if program.files.len() != tree.program.files.len() {
            return None;
        }
        let text = &mut program.files[self.file].text;
        for import in self.imports.iter().rev() {
            if !text.lines().any(|line| line.trim() == import.trim()) {
                text.insert_str(end_of_package(text), &format!("{import}\n"));
            }
        }
        for declaration in self.declarations {
            if !text.contains(&declaration) {
                *text = format!("{}\n{declaration}\n", text.trim_end());
            }
        }
        Some(program)
    }
}

fn end_of_package(text: &str) -> usize {
    let (mut at, mut end) = (0, 0);
    for line in text.split_inclusive('\n') {
        at += line.len();
        let opens_body = line.trim_end().ends_with(['{', ':']) || line.contains(" object ");
        if line.starts_with("package ") && !opens_body || line.starts_with("@file:") {
            end = at;
        }
    }
    end
}

/// A declaration or a statement on lines of its own, which others can stand beside.
pub fn is_movable(tree: &Tree, id: Id) -> bool {
    tree.is_item(id)
        && !matches!(tree[id].role, Role::Import | Role::Package | Role::Modifier)
        && starts_line(&tree.text, tree[id].span.start)
}

/// A node's text, as if it stood at the margin.
pub fn unindented(tree: &Tree, id: Id) -> String {
    reindent(
        tree.source(id),
        indent_at(&tree.text, tree[id].span.start),
        "",
    )
}
