//! Exchanges two parts of a program, or puts one in the place of another of its kind.

use super::change::{Change, is_movable};
use super::draw::Draw;
use super::places::{is_value, is_whole_type};
use crate::edit::Edit;
use crate::indent::{indent_at, reindent};
use crate::tree::{Id, Role, Tree};

type Fits = fn(&Tree, Id) -> bool;

pub fn swap(draw: &mut Draw<'_>) -> Option<Change> {
    let tree = draw.tree;
    let is_entry = |tree: &Tree, id: Id| {
        matches!(
            tree[tree[id].parent].role,
            Role::TypeArguments | Role::Arguments | Role::Parameters
        )
    };
    // With whether the two must be in one list.
    let kinds: [(Fits, bool); 5] = [
        (is_whole_type, false),
        (is_value, false),
        (is_entry, true),
        (is_movable, true),
        (|tree, id| tree[id].role == Role::Name, false),
    ];
    let (fits, are_siblings) = draw.pick(kinds)?;
    let one = draw.node(|id| fits(tree, id))?;
    let other = draw.node(|id| {
        fits(tree, id)
            && tree[id].language == tree[one].language
            && tree.source(id) != tree.source(one)
            && (!are_siblings || tree[id].parent == tree[one].parent)
    })?;
    let moved = |from: Id, to: Id| {
        let [old, new] = [from, to].map(|it| indent_at(&tree.text, tree[it].span.start));
        Edit::replace(tree.span(to), &reindent(tree.source(from), old, new))
    };
    let mut edits = vec![moved(one, other)];
    if are_siblings || draw.rng.u8(..3) == 0 {
        edits.push(moved(other, one));
    }
    Some(Change::of(edits))
}
