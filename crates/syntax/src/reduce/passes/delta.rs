//! Deletes subtrees.

use anyhow::Result;

use crate::edit::{Change, Edit};
use crate::reduce::draft::Draft;
use crate::reduce::search::Search;
use crate::tree::{Id, Role, Tree};

/// Hierarchical delta debugging (Misherghi and Su): groups of nodes, one level after another.
pub fn by_levels(search: &mut Search) -> Result<()> {
    let tree = &Tree::parse(search.best());
    let mut draft = Draft::new(search, tree);
    let mut level = tree[Tree::ROOT].children.clone();
    while !level.is_empty() {
        // One node that the grammar requires would spoil its whole group.
        let (items, parts): (Vec<Id>, Vec<Id>) = level
            .iter()
            .partition(|&&id| tree.is_item(id) || tree[id].role == Role::File);
        draft.in_groups(removals(tree, items.into_iter().rev()))?;
        draft.each(&removals(tree, parts))?;
        level.retain(|&id| !draft.is_gone(tree.span(id)));
        level = level
            .iter()
            .flat_map(|&id| tree[id].children.clone())
            .collect();
    }
    Ok(())
}

/// Pardis (Gharachorlu and Sumner): one node at a time, the largest first whatever its level.
pub fn by_size(search: &mut Search) -> Result<()> {
    let (before, tree) = (search.size(), &Tree::parse(search.best()));
    let mut nodes = tree.largest_first();
    nodes.retain(|&id| tree[id].role != Role::Name);
    let changes = removals(tree, nodes.iter().copied());
    // What is still named elsewhere can seldom go, so it waits until nothing else can.
    let uses: Vec<_> = nodes.iter().map(|&id| tree.uses(id)).collect();
    Draft::new(search, tree).each_ready(&changes, &uses)?;
    if search.size() == before {
        Draft::new(search, tree).each(&changes)?;
    }
    Ok(())
}

fn removals(tree: &Tree, nodes: impl IntoIterator<Item = Id>) -> Vec<Change> {
    let nodes = nodes.into_iter().filter(|&id| tree[id].role != Role::Name);
    nodes.map(|id| vec![Edit::remove(tree, id)]).collect()
}
