//! Takes a program for a skeleton whose holes are its uses of variables, and enumerates the ways to
//! fill them (Zhang, Sun and Su, PLDI 2017).

use super::change::Change;
use super::draw::Draw;
use crate::edit::Edit;
use crate::tree::{Id, Role};

/// A prime, by which the turns go through the single changes without staying in one place.
const STRIDE: usize = 7_919;

/// Fillings that differ in one hole come first, and then all the others. `None` after the last.
pub fn fill(draw: &mut Draw<'_>, turn: usize) -> Option<Change> {
    let tree = draw.tree;
    let is_use = |&id: &Id| {
        tree[id].role == Role::Expression
            && tree[id].children.is_empty()
            && !tree.follows_selector(tree[id].span.start)
    };
    // Each with the names that it could have instead.
    let hole = |id: Id| {
        let mut names: Vec<&str> = tree
            .visible_variables(id)
            .into_iter()
            .filter_map(|it| tree.name(it))
            .collect();
        names.sort_unstable();
        names.dedup();
        names.remove(names.binary_search(&tree.source(id)).ok()?);
        (!names.is_empty()).then_some((id, names))
    };
    let holes: Vec<(Id, Vec<&str>)> = tree.ids().filter(is_use).filter_map(hole).collect();
    let singles: Vec<(Id, &str)> = holes
        .iter()
        .flat_map(|(id, names)| names.iter().map(|it| (*id, *it)))
        .collect();
    if turn < singles.len() {
        let (id, name) = singles[turn * STRIDE % singles.len()];
        return Some(Change::replacing(tree.span(id), name));
    }
    // A number with a digit for each hole, where 0 leaves it alone.
    let filling = |mut number: usize| {
        let mut edits = Vec::new();
        for (id, names) in &holes {
            let digit = number % (names.len() + 1);
            number /= names.len() + 1;
            edits.extend(
                digit
                    .checked_sub(1)
                    .map(|it| Edit::replace(tree.span(*id), names[it])),
            );
        }
        (number == 0).then_some(edits)
    };
    (1..)
        .map_while(filling)
        .filter(|it| it.len() > 1)
        .nth(turn - singles.len())
        .map(Change::of)
}
