//! Renames a program's short names, so that their alphabetical order is reversed.
//!
//! A longer name may also be a library's, which only a compiler could tell.

use std::collections::BTreeSet;

use crate::edit::{Edit, apply};
use crate::lexer::{Kind, Span};
use crate::program::Program;
use crate::tree::{Role, Tree};

const SUFFIX: &str = "zq";

pub fn rename(tree: &Tree) -> Option<Program> {
    let mut names: BTreeSet<&str> = tree.all(Role::Name).map(|it| tree.source(it)).collect();
    names.extend(
        tree.all(Role::TypeParameters)
            .flat_map(|it| tree.visible_type_parameters(it)),
    );
    let edits = |name: &str| {
        let mirrored = match name.as_bytes() {
            [letter @ b'a'..=b'z', ..] => b'a' + (b'z' - letter),
            [letter @ b'A'..=b'Z', ..] => b'A' + (b'Z' - letter),
            _ => return None,
        };
        let is_short = name[1..].bytes().all(|it| it.is_ascii_digit());
        let (new, places) = (
            format!("{}{SUFFIX}{}", char::from(mirrored), &name[1..]),
            tree.places(name),
        );
        (is_short && !has_relatives(tree, name) && places.iter().all(|it| is_plain_use(tree, it)))
            .then(|| Vec::from_iter(places.iter().map(|it| Edit::replace(it.clone(), &new))))
    };
    let edits: Vec<Edit> = names.into_iter().filter_map(edits).flatten().collect();
    (!tree.text.contains(SUFFIX)).then(|| tree.program.with_texts(&apply(&tree.text, &edits)))
}

/// Whether a file, a string or a name that a compiler makes up is spelt after it.
fn has_relatives(tree: &Tree, name: &str) -> bool {
    let is_relative = |word: &str| {
        let accessor = ["get", "set", "is"]
            .iter()
            .find_map(|it| word.strip_prefix(it));
        let mut parts = word.split(|it: char| !it.is_alphanumeric());
        word != name
            && (accessor.is_some_and(|it| it.eq_ignore_ascii_case(name))
                || parts.any(|it| it == name))
    };
    let is_name = |kind| matches!(kind, Kind::Word | Kind::Text);
    let words = tree
        .tokens
        .iter()
        .filter(|it| is_name(it.kind))
        .map(|it| &tree.text[it.span.clone()]);
    words
        .chain(tree.program.files.iter().map(|it| it.name.as_str()))
        .any(is_relative)
}

/// No member, named argument, key or interpolator, any of which may be a library's.
fn is_plain_use(tree: &Tree, place: &Span) -> bool {
    let (before, after) = (tree.before(place.start), tree.after(place.end));
    let is_key = after == "=" || after == ":" && tree.program.files[0].name.ends_with(".groovy");
    !([".", "?.", "::", "&", "@", "#"].contains(&before)
        || ["(", ",", "["].contains(&before) && is_key
        || tree.text[place.end..].starts_with('"'))
}
