//! Replaces a construct with one of its parts: `if`, `try` and loops with a body, an elvis or a
//! call with an operand, a type with an argument, a class with its members.

use crate::edit::{Change, Edit};
use crate::lexer::Span;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

pub fn changes(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for id in tree.largest_first() {
        let parts = parts(tree, id).into_iter();
        changes.extend(parts.map(|part| hoist(tree, tree.span(id), part)));
    }
    changes
}

/// Replaces a class with a method's statements. Unwrapping either alone may not parse.
pub fn classes_to_bodies(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for class in tree.all(Role::Class) {
        let blocks = tree.nearest(class, |inner| tree[inner].role == Role::Block);
        let bodies = blocks.into_iter().filter_map(|block| tree.contents(block));
        changes.extend(bodies.map(|body| hoist(tree, tree.span(class), body)));
    }
    changes
}

fn parts(tree: &Tree, id: Id) -> Vec<Span> {
    let nearest = |role: Role| tree.nearest(id, |inner| tree[inner].role == role);
    let spans = |role: Role| nearest(role).into_iter().map(|inner| tree.span(inner));
    let contents = |role: Role| {
        nearest(role)
            .into_iter()
            .filter_map(|inner| tree.contents(inner))
    };
    let mut parts: Vec<Span> = match tree[id].role {
        Role::Class => contents(Role::Members).collect(),
        Role::Function => contents(Role::Block).collect(),
        Role::Block if tree.source(id).starts_with('{') => tree.contents(id).into_iter().collect(),
        Role::Type => spans(Role::Type).collect(),
        Role::Statement | Role::Expression | Role::Variable => {
            let bodies = contents(Role::Block).chain(contents(Role::Members));
            let mut parts: Vec<Span> = bodies.chain(spans(Role::Statement)).collect();
            for operand in nearest(Role::Expression) {
                let is_member_name = tree.follows_selector(tree[operand].span.start);
                parts.extend((!is_member_name).then(|| tree.span(operand)));
            }
            parts
        }
        _ => Vec::new(),
    };
    parts.retain(|part| *part != tree[id].span);
    parts
}

fn hoist(tree: &Tree, whole: Span, part: Span) -> Change {
    let needs_semicolon =
        tree.text[whole.clone()].ends_with(';') && !tree.text[part.clone()].ends_with([';', '}']);
    let mut change = vec![
        Edit::delete(whole.start..part.start),
        Edit::replace(part.end..whole.end, if needs_semicolon { ";" } else { "" }),
    ];
    change.retain(|edit| !edit.span.is_empty());
    let file = tree[Tree::ROOT]
        .children
        .iter()
        .find(|&&file| tree[file].span.contains(&whole.start));
    if file.is_some_and(|&file| tree[file].language == Language::Scala) {
        change.extend(dedent(&tree.text, whole.start, part));
    }
    change
}

/// Moves the later lines of `part` left by as much as its first line moves.
fn dedent(text: &str, target: usize, part: Span) -> impl Iterator<Item = Edit> {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indent_at = |at: usize| indent(&text[text[..at].rfind('\n').map_or(0, |end| end + 1)..]);
    let shift = indent_at(part.start).saturating_sub(indent_at(target));
    text[part.clone()]
        .match_indices('\n')
        .map(move |(offset, _)| {
            let start = part.start + offset + 1;
            Edit::delete(start..start + shift.min(indent(&text[start..])))
        })
}
