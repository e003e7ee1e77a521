//! Removes a declaration, and puts what it stands for in place of its uses.

use super::signature::{parameter_name, type_parameter_words};
use super::slice::path_of;
use crate::edit::{Change, Edit, apply};
use crate::filler::Filler;
use crate::lexer::Span;
use crate::tree::{Id, Role, Tree};

pub fn changes(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for id in tree.ids().rev().filter(|&id| tree.is_item(id)) {
        let uses = tree.uses(id);
        let variants = match tree[id].role {
            _ if uses.is_empty() => continue,
            Role::Variable => variable(tree, id, &uses),
            Role::Function => function(tree, id, &uses).into_iter().collect(),
            Role::Alias => alias(tree, id, &uses).into_iter().collect(),
            Role::Class => class(tree, id, &uses),
            Role::Import => {
                let path = path_of(tree.source(id));
                vec![
                    uses.iter()
                        .map(|place| Edit::replace(place.clone(), path))
                        .collect(),
                ]
            }
            _ => continue,
        };
        for edits in variants {
            changes.push([vec![Edit::remove(tree, id)], edits].concat());
        }
    }
    changes
}

fn variable(tree: &Tree, id: Id, uses: &[Span]) -> Vec<Change> {
    let value = tree.value(id).map(|value| tree.source(value));
    let values = value
        .into_iter()
        .flat_map(|value| [value.to_owned(), format!("({value})")]);
    let stubs = Filler::of(tree[id].language)
        .values
        .iter()
        .map(|&stub| stub.to_owned());
    let everywhere = |text: String| {
        let edit = |place: &Span| Edit::replace(qualified(tree, place), &text);
        uses.iter().map(edit).collect()
    };
    values.chain(stubs).map(everywhere).collect()
}

fn function(tree: &Tree, id: Id, uses: &[Span]) -> Option<Change> {
    let value = tree.value(id)?;
    let mut body = match tree[value].role {
        Role::Block => tree.contents(value)?,
        _ => tree.span(value),
    };
    if tree.after(body.start) == "return" {
        body.start += "return".len();
    }
    let lists = tree.children(id, Role::Parameters);
    let entries = lists.flat_map(|list| {
        tree.entries(list)
            .into_iter()
            .map(move |entry| (list, entry))
    });
    let names: Vec<&str> = entries
        .map(|(list, entry)| parameter_name(tree, list, &entry))
        .collect();
    let inlined = |place: &Span| {
        let arguments = tree.arguments_after(place);
        let end = arguments.map_or(place.end, |list| tree[list].span.end);
        let text = substituted(tree, &body, &names, arguments);
        Edit::replace(
            qualified(tree, place).start..end,
            text.trim().trim_end_matches(';'),
        )
    };
    Some(uses.iter().map(inlined).collect())
}

fn alias(tree: &Tree, id: Id, uses: &[Span]) -> Option<Change> {
    let body = tree.span(tree.value(id)?);
    let entries = tree
        .children(id, Role::TypeParameters)
        .flat_map(|list| tree.entries(list));
    let names: Vec<&str> = entries
        .filter_map(|entry| type_parameter_words(tree, &entry).first().copied())
        .collect();
    let expanded = |place: &Span| {
        let arguments = tree.list_from(place.end, Role::TypeArguments);
        let end = arguments.map_or(place.end, |list| tree[list].span.end);
        Edit::replace(
            place.start..end,
            &substituted(tree, &body, &names, arguments),
        )
    };
    Some(uses.iter().map(expanded).collect())
}

/// A class gives way to its supertype, to the class around it, or to the top type.
fn class(tree: &Tree, id: Id, uses: &[Span]) -> Vec<Change> {
    let clauses = tree.children(id, Role::Supertypes);
    let supertypes =
        clauses.flat_map(|clause| tree.nearest(clause, |id| tree[id].role == Role::Type));
    let outer = tree.name(tree[tree[id].parent].parent);
    let top = Filler::of(tree[id].language).types[0];
    let everywhere = |stand_in: &str| {
        let edit = |place: &Span| {
            let arguments = tree.list_from(place.end, Role::TypeArguments);
            let end = arguments.map_or(place.end, |list| tree[list].span.end);
            Edit::replace(qualified(tree, place).start..end, stand_in)
        };
        uses.iter().map(edit).collect()
    };
    supertypes
        .map(|ty| tree.source(ty))
        .chain(outer)
        .chain([top])
        .map(everywhere)
        .collect()
}

/// With a qualifier such as `this.` or `Main.` before it.
fn qualified(tree: &Tree, place: &Span) -> Span {
    let index = tree.token_from(place.start);
    match index.checked_sub(2) {
        Some(qualifier) if tree.token(index - 1) == "." && tree.partners[qualifier].is_none() => {
            tree.tokens[qualifier].span.start..place.end
        }
        _ => place.clone(),
    }
}

/// The text of `body`, with the entries of `arguments` in place of `names`.
fn substituted(tree: &Tree, body: &Span, names: &[&str], arguments: Option<Id>) -> String {
    let arguments = arguments.map_or(Vec::new(), |list| tree.entries(list));
    let mut edits = Vec::new();
    for (name, argument) in names.iter().zip(arguments) {
        let inside = |place: &&Span| body.start <= place.start && place.end <= body.end;
        for place in tree.places(name).iter().filter(inside) {
            let local = place.start - body.start..place.end - body.start;
            edits.push(Edit::replace(local, &tree.text[argument.clone()]));
        }
    }
    apply(&tree.text[body.clone()], &edits)
}
