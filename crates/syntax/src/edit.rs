//! Replacements of text. A pass states them all against one tree, so they may overlap.

use std::cmp::Reverse;

use crate::lexer::{Span, is_word_character};
use crate::program::FILE_BREAK;
use crate::tree::{Id, Tree};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// Edits that are tried together.
pub type Change = Vec<Edit>;

/// Tokens that belong to what follows them.
const LEADERS: [&str; 14] = [
    ",",
    ":",
    "=",
    ".",
    "?.",
    "&",
    "|",
    "extends",
    "implements",
    "with",
    "else",
    "by",
    "throws",
    "as",
];

impl Edit {
    pub fn delete(span: Span) -> Self {
        Self::replace(span, "")
    }

    pub fn replace(span: Span, text: &str) -> Self {
        let text = text.to_owned();
        Self { span, text }
    }

    /// Deletes a node with the sign or the word that ties it to its neighbours.
    pub fn remove(tree: &Tree, id: Id) -> Self {
        let is_listed = [
            tree.before(tree[id].span.start),
            tree.after(tree[id].span.end),
        ]
        .contains(&",");
        if tree[id].parent == Tree::ROOT || tree.is_item(id) && !is_listed {
            return Self::delete(tree.span(id));
        }
        Self::remove_entry(tree, tree.span(id))
    }

    pub fn remove_entry(tree: &Tree, mut span: Span) -> Self {
        let tokens = tree.tokens_in(&span);
        let is_near = |gap: Span| {
            tree.text
                .get(gap)
                .is_some_and(|gap| !gap.contains(FILE_BREAK))
        };
        if [",", "."].contains(&tree.token(tokens.end)) && tree.before(span.start) != "." {
            let end = tree.tokens[tokens.end].span.end;
            span.end = if is_near(span.end..end) {
                end
            } else {
                span.end
            };
        } else if LEADERS.contains(&tree.before(span.start)) {
            let start = tree.tokens[tokens.start - 1].span.start;
            span.start = if is_near(start..span.start) {
                start
            } else {
                span.start
            };
        }
        Self::delete(span)
    }

    pub fn covers(&self, other: &Edit) -> bool {
        self.span.start <= other.span.start && other.span.end <= self.span.end
    }
}

/// An edit inside another has no effect. A line that an edit leaves blank goes too.
pub fn apply<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    let mut edits: Vec<&Edit> = edits.into_iter().collect();
    edits.sort_by_key(|edit| (edit.span.start, Reverse(edit.span.end)));
    let (mut edited, mut cuts, mut done) = (String::new(), Vec::new(), 0);
    for Edit { span, text: new } in edits {
        if span.end > done {
            append(&mut edited, &text[done..span.start.max(done)]);
            cuts.push(edited.len());
            append(&mut edited, new);
            // No edit joins two files.
            edited.extend(text[span.start.max(done)..span.end].matches(FILE_BREAK));
            done = span.end;
        }
    }
    append(&mut edited, &text[done..]);
    without_emptied_lines(&edited, &cuts)
}

fn append(text: &mut String, more: &str) {
    if text.ends_with(is_word_character) && more.starts_with(is_word_character) {
        text.push(' ');
    }
    text.push_str(more);
}

fn without_emptied_lines(text: &str, cuts: &[usize]) -> String {
    let mut start = 0;
    let is_kept = |line: &&str| {
        let first_cut = cuts.get(cuts.partition_point(|&cut| cut < start));
        start += line.len();
        !line.trim().is_empty() || first_cut.is_none_or(|&cut| cut >= start)
    };
    text.split_inclusive(['\n', FILE_BREAK])
        .filter(is_kept)
        .collect()
}
