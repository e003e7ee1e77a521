//! Copies a declaration or a statement to another place, where it overloads, overrides or shadows.

use super::change::{Change, is_movable, unindented};
use super::draw::Draw;

pub fn repeat(draw: &mut Draw<'_>) -> Option<Change> {
    let tree = draw.tree;
    let piece = draw.node(|id| is_movable(tree, id))?;
    let place = |id: usize| tree[tree[id].parent].role;
    let site = draw.node(|id| {
        is_movable(tree, id)
            && tree[id].language == tree[piece].language
            && (place(id) == place(piece) || tree[piece].role.declares())
    })?;
    Change::before_item(tree, site, &unindented(tree, piece))
}
