//! Replaces bodies, expressions, types and literals with the least that could stand there.

use crate::edit::{Change, Edit};
use crate::filler::Filler;
use crate::lexer::Kind;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// Empties a declaration, where that leaves its type and its duties as they are.
pub fn harmless(tree: &Tree, id: Id) -> Option<Edit> {
    let value = tree.value(id)?;
    let class = tree.name(tree[tree[id].parent].parent);
    let is_constructor = tree
        .name(id)
        .is_none_or(|name| name == "this" || Some(name) == class);
    let states_type = matches!(tree[id].language, Language::Kotlin | Language::Scala)
        && tree
            .children(id, Role::Type)
            .any(|ty| tree.before(tree[ty].span.start) == ":")
        && !tree.is_marked(id, &["const", "inline", "final"]);
    let body = Filler::of(tree[id].language).body;
    match tree[id].role {
        _ if is_constructor => None,
        Role::Function | Role::Variable if tree.before(tree[value].span.start) == "=" => {
            states_type.then(|| Edit::replace(tree.span(value), body))
        }
        Role::Function => Some(Edit::replace(tree.contents(value)?, body)),
        _ => None,
    }
}

pub fn bodies(tree: &Tree) -> Vec<Change> {
    let stubs = tree.ids().filter_map(|id| harmless(tree, id));
    stubs.map(|edit| vec![edit]).collect()
}

pub fn parts(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for id in tree.largest_first() {
        let idiom = Filler::of(tree[id].language);
        let start = tree[id].span.start;
        let is_member_name = tree.follows_selector(start) || tree.before(start) == "@";
        let (span, stubs) = match (tree[id].role, tree.contents(id)) {
            _ if is_member_name => continue,
            (Role::Block, Some(contents)) => (contents, &[idiom.body][..]),
            (Role::Expression, _) => (tree.span(id), idiom.values),
            (Role::Type, _) => (tree.span(id), idiom.types),
            _ => continue,
        };
        changes.extend(
            stubs
                .iter()
                .map(|stub| vec![Edit::replace(span.clone(), stub)]),
        );
    }
    changes
}

pub fn literals(tree: &Tree) -> Vec<Change> {
    let simplified = tree.tokens.iter().filter_map(|token| {
        let simplest = match token.kind {
            Kind::Number => "0",
            Kind::Text => "\"\"",
            _ => return None,
        };
        let is_longer = token.span.len() > simplest.len();
        is_longer.then(|| vec![Edit::replace(token.span.clone(), simplest)])
    });
    simplified.collect()
}
