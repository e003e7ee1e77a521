//! Operators on declarations and statements.

use crate::edit::Edit;
use crate::mutate::draw::{Draw, Mutation, is_word, quote};
use crate::tree::{MODIFIERS, Role};
use subject::source::Language;

const ALTERNATIVES: [&[&str]; 5] = [
    &["public", "protected", "private"],
    &["final", "abstract", "open", "sealed"],
    &["val", "var"],
    &["class", "interface", "trait"],
    &["extends", "implements"],
];

pub fn remove(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let id = draw.node(|id| tree.is_item(id) && tree[id].role != Role::Package)?;
    let noun = if tree[id].role.declares() {
        "declaration"
    } else {
        "statement"
    };
    Some(draw.removal(noun, Edit::remove(tree, id)))
}

pub fn remove_entry(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let noun = |id| match (tree[id].role, tree[tree[id].parent].role) {
        (Role::Supertypes, _) => Some("supertype"),
        (_, Role::Supertypes) if tree[tree[id].parent].children.len() > 1 => Some("supertype"),
        (Role::TypeParameters, _) => Some("list of type parameters"),
        (_, Role::Parameters) => Some("parameter"),
        (_, Role::Arguments) => Some("argument"),
        _ => None,
    };
    let id = draw.node(|id: usize| noun(id).is_some())?;
    Some(draw.removal(noun(id)?, Edit::remove(tree, id)))
}

pub fn remove_modifier(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let index = draw.token(|index| {
        let word = tree.token(index);
        MODIFIERS.contains(&word) || ["vararg", "reified", "tailrec", "crossinline"].contains(&word)
    })?;
    Some(draw.removal("modifier", Edit::delete(draw.span_of(index))))
}

pub fn change_modifier(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    if draw.rng.bool() {
        return draw.swap_within(&ALTERNATIVES);
    }
    let modifier = draw.pick(match draw.language {
        Language::Kotlin => ["private", "protected", "open", "abstract", "override"],
        Language::Scala => ["private", "protected", "final", "abstract", "override"],
        Language::Java | Language::Groovy => ["private", "public", "final", "abstract", "static"],
    })?;
    let id = draw.node(|id| tree[id].role.declares() && !tree.is_marked(id, &[modifier]))?;
    let is_annotation =
        |&child: &usize| tree[child].role == Role::Modifier && tree.source(child).starts_with('@');
    let annotations = tree[id].children.iter().copied().take_while(is_annotation);
    let start = annotations
        .last()
        .map_or(tree[id].span.start, |last| tree[last].span.end);
    let first = tree.tokens.get(tree.token_from(start))?.span.clone();
    Some(Mutation {
        what: format!("{} is `{modifier}`", quote(tree.name(id)?)),
        edits: vec![Edit::replace(
            first.clone(),
            &format!("{modifier} {}", &tree.text[first]),
        )],
    })
}

pub fn remove_annotation(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let first = draw.token(|index| tree.token(index) == "@" && is_word(tree, index + 1))?;
    let mut last = first + 1;
    while tree.token(last + 1) == "." && is_word(tree, last + 2) {
        last += 2;
    }
    if tree.token(last + 1) == "(" {
        last = tree.partners[last + 1]?;
    }
    let span = draw.span_of(first).start..draw.span_of(last).end;
    Some(draw.removal("annotation", Edit::delete(span)))
}

/// At the declaration alone, which ends an override, an overload or a shadowing.
pub fn rename(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let id = draw.node(|id| {
        tree[id].role == Role::Name
            && tree[tree[id].parent].role != Role::Class
            && tree
                .all(Role::Name)
                .any(|other| other != id && tree.source(other) == tree.source(id))
    })?;
    Some(draw.replacement(tree.span(id), &format!("{}2", tree.source(id))))
}
