//! Drops a parameter with its arguments, or a type parameter with its uses.

use crate::edit::{Change, Edit};
use crate::filler::Filler;
use crate::lexer::Span;
use crate::tree::{Id, Role, Tree};

pub fn parameters(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for list in tree.all(Role::Parameters) {
        let owner = tree[list].parent;
        let places = tree.name(owner).map_or(&[][..], |name| tree.places(name));
        // Overriding functions lose the parameter too.
        let lists: Vec<Id> = places
            .iter()
            .filter_map(|place| {
                tree.arguments_after(place)
                    .or_else(|| tree.list_from(place.end, Role::Parameters))
            })
            .filter(|&other| other != list)
            .collect();
        for (index, entry) in tree.entries(list).into_iter().enumerate() {
            let name = parameter_name(tree, list, &entry);
            let mut change = vec![Edit::remove_entry(tree, entry.clone())];
            let arguments = lists
                .iter()
                .filter_map(|&other| argument(tree, other, index, name));
            change.extend(arguments.map(|span| Edit::remove_entry(tree, span)));
            let values = Filler::of(tree[list].language).values;
            changes.extend(with_uses_replaced(tree, change, name, owner, values));
        }
    }
    changes
}

pub fn type_parameters(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for list in tree.all(Role::TypeParameters) {
        let owner = tree[list].parent;
        let places = tree.name(owner).map_or(&[][..], |name| tree.places(name));
        let lists: Vec<Id> = places
            .iter()
            .filter_map(|place| type_arguments_at(tree, place))
            .collect();
        let entries = tree.entries(list);
        for (index, entry) in entries.iter().enumerate() {
            let without_entry = |&list: &Id| match entries.len() {
                1 => Some(Edit::delete(tree.span(list))),
                _ => Some(Edit::remove_entry(
                    tree,
                    tree.entries(list).get(index)?.clone(),
                )),
            };
            let change = [list]
                .iter()
                .chain(&lists)
                .filter_map(without_entry)
                .collect();
            let words = type_parameter_words(tree, entry);
            // A bound is the last word, unless it has arguments of its own.
            let bound = words.last().filter(|_| words.len() > 1);
            let top = Filler::of(tree[list].language).types.first();
            let stand_ins: Vec<&str> = bound.into_iter().chain(top).copied().collect();
            let name = words.first().copied().unwrap_or_default();
            changes.extend(with_uses_replaced(tree, change, name, owner, &stand_ins));
        }
    }
    changes
}

/// The name, and then the words of any bound.
pub fn type_parameter_words<'a>(tree: &'a Tree, entry: &Span) -> Vec<&'a str> {
    let words = tree
        .words(entry.clone())
        .into_iter()
        .map(|word| &tree.text[word]);
    words
        .filter(|word| !["in", "out", "reified"].contains(word))
        .collect()
}

pub fn parameter_name<'a>(tree: &'a Tree, list: Id, entry: &Span) -> &'a str {
    let parameter = tree[list]
        .children
        .iter()
        .find(|&&id| tree[id].span.start >= entry.start);
    let last_word = || tree.words(entry.clone()).pop().map(|word| &tree.text[word]);
    parameter
        .and_then(|&id| tree.name(id))
        .or_else(last_word)
        .unwrap_or_default()
}

/// One change for each stand-in, if the owner uses the name beyond what `change` deletes.
fn with_uses_replaced(
    tree: &Tree,
    change: Change,
    name: &str,
    owner: Id,
    stand_ins: &[&str],
) -> Vec<Change> {
    let is_use = |place: &&Span| {
        tree[owner].span.contains(&place.start)
            && !change.iter().any(|edit| edit.span.contains(&place.start))
    };
    let uses: Vec<&Span> = tree.places(name).iter().filter(is_use).collect();
    if uses.is_empty() {
        return vec![change];
    }
    let replaced = |stand_in: &&str| {
        let edits = uses
            .iter()
            .map(|&place| Edit::replace(place.clone(), stand_in));
        change.iter().cloned().chain(edits).collect()
    };
    stand_ins.iter().map(replaced).collect()
}

/// The argument that is passed by this name, or else by this position.
fn argument(tree: &Tree, list: Id, index: usize, name: &str) -> Option<Span> {
    let entries = tree.entries(list);
    let label = |entry: &Span| {
        let first = tree.token_from(entry.start);
        (tree.token(first + 1) == "=").then(|| tree.token(first))
    };
    let named = entries.iter().find(|entry| label(entry) == Some(name));
    named
        .or(entries.get(index).filter(|entry| label(entry).is_none()))
        .cloned()
}

/// Java and Groovy write a method's type arguments before its name.
fn type_arguments_at(tree: &Tree, name: &Span) -> Option<Id> {
    tree.list_from(name.end, Role::TypeArguments).or_else(|| {
        (tree.before(name.start) == ">").then_some(())?;
        let mut lists = tree.all(Role::TypeArguments);
        lists.find(|&list| {
            tree[list].span.end == name.start && tree.before(tree[list].span.start) == "."
        })
    })
}
