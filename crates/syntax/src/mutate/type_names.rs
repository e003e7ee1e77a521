//! Finds types by their tokens, as Groovy's grammar often fails on generic code.

use std::collections::BTreeSet;

use super::draw::{Draw, token_before};
use crate::tree::Tree;
use subject::source::Language;

const PRIMITIVES: [&str; 8] = [
    "int", "long", "short", "byte", "char", "boolean", "float", "double",
];
/// What stands before a name that is no use of a type.
const NOT_USES: [&str; 9] = [
    "@",
    ".",
    "class",
    "interface",
    "trait",
    "object",
    "enum",
    "record",
    "typealias",
];

fn common_types(language: Language) -> &'static [&'static str] {
    match language {
        Language::Kotlin => &["Any", "String", "CharSequence", "Int", "Number", "Nothing"],
        Language::Scala => &["Any", "AnyRef", "String", "CharSequence", "Int", "Nothing"],
        Language::Java | Language::Groovy => &[
            "Object",
            "String",
            "CharSequence",
            "Integer",
            "Number",
            "int",
        ],
    }
}

pub fn is_type_name(tree: &Tree, index: usize) -> bool {
    let word = tree.token(index);
    (word.starts_with(char::is_uppercase) || PRIMITIVES.contains(&word))
        && !NOT_USES.contains(&token_before(tree, index))
}

pub fn takes_arguments(tree: &Tree, index: usize) -> bool {
    ["<", "["].contains(&tree.token(index + 1)) && tree.token(index + 2) != "]"
}

/// The index of the token after the type that starts at `index`.
pub fn end_of_type(tree: &Tree, index: usize) -> usize {
    if !takes_arguments(tree, index) {
        return index + 1;
    }
    let mut depth = 0;
    let closes = |&at: &usize| {
        match tree.token(at) {
            "<" | "[" => depth += 1,
            ">" | "]" => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    (index + 1..tree.tokens.len()).find(closes).unwrap_or(index) + 1
}

impl<'a> Draw<'a> {
    /// One of the program's or a common one; with `is_generic`, one that takes arguments.
    pub fn some_type(&mut self, is_generic: bool) -> Option<&'a str> {
        let tree = self.tree;
        let is_declared =
            |index| ["class", "interface", "trait"].contains(&token_before(tree, index));
        let own = self.tokens(|index| {
            (is_type_name(tree, index) || is_declared(index))
                && takes_arguments(tree, index) == is_generic
        });
        let mut names: BTreeSet<&str> = own.into_iter().map(|index| tree.token(index)).collect();
        if !is_generic && (names.is_empty() || self.rng.bool()) {
            names = common_types(self.language).iter().copied().collect();
        }
        self.pick(names)
    }

    pub fn type_name(&mut self) -> Option<usize> {
        let tree = self.tree;
        self.token(|index| is_type_name(tree, index))
    }
}
