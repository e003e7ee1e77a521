//! Shortens the names that the program declares.

use std::collections::HashSet;

use super::signature::type_parameter_words;
use crate::edit::{Change, Edit};
use crate::tree::{Role, Tree};

const KEYWORDS: [&str; 8] = ["this", "super", "null", "true", "false", "it", "val", "var"];

pub fn changes(tree: &Tree) -> Vec<Change> {
    let unused = |first: char, last: char| {
        let letters = (first..=last).map(String::from);
        letters.filter(|letter| tree.places(letter).is_empty())
    };
    let (mut capitals, mut small) = (unused('A', 'Z'), unused('a', 'z'));
    let mut seen = HashSet::new();
    let mut changes = Vec::new();
    for name in declared(tree) {
        let letters = if name.starts_with(char::is_uppercase) {
            &mut capitals
        } else {
            &mut small
        };
        if (name.len() > 1 && !KEYWORDS.contains(&name) && seen.insert(name))
            && let Some(letter) = letters.next()
        {
            let places = tree.places(name).iter();
            changes.push(
                places
                    .map(|place| Edit::replace(place.clone(), &letter))
                    .collect(),
            );
        }
    }
    changes
}

fn declared(tree: &Tree) -> Vec<&str> {
    let mut names: Vec<&str> = tree.all(Role::Name).map(|id| tree.source(id)).collect();
    for entry in tree
        .all(Role::TypeParameters)
        .flat_map(|list| tree.entries(list))
    {
        names.extend(type_parameter_words(tree, &entry).first());
    }
    // The variables of lambdas, loops, patterns and handlers have no declaration in the tree.
    let leaves = tree.ids().filter(|&id| tree[id].children.is_empty());
    let variables = leaves.filter(|&id| matches!(tree[id].role, Role::Expression | Role::Other));
    names.extend(
        variables
            .map(|id| tree.source(id))
            .filter(|word| word.starts_with(char::is_lowercase) && !tree.places(word).is_empty()),
    );
    names
}
