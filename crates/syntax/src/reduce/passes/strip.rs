//! Removes what seldom matters: comments, imports, annotations, modifiers and supertypes.

use crate::edit::{Change, Edit};
use crate::tree::{Id, MODIFIERS, Role, Tree};

pub fn comments(tree: &Tree) -> Vec<Change> {
    let comments = tree.comments.iter().cloned();
    comments.map(|span| vec![Edit::delete(span)]).collect()
}

pub fn imports(tree: &Tree) -> Vec<Change> {
    let unused = tree
        .all(Role::Import)
        .filter(|&id| tree.uses(id).is_empty());
    let clauses = unused.chain(tree.all(Role::Package));
    clauses.map(|id| vec![Edit::remove(tree, id)]).collect()
}

pub fn modifiers(tree: &Tree) -> Vec<Change> {
    let declarations = tree.ids().filter(|&id| tree[id].role.declares());
    let words = declarations
        .flat_map(|id| tree.head(id))
        .filter(|&index| MODIFIERS.contains(&tree.token(index)))
        .map(|index| tree.tokens[index].span.clone());
    let spans = words.chain(tree.all(Role::Modifier).map(|id| tree.span(id)));
    spans.map(|span| vec![Edit::delete(span)]).collect()
}

/// Members can no longer claim to override once the supertype is gone.
pub fn supertypes(tree: &Tree) -> Vec<Change> {
    let removal = |id: Id| {
        let bodies = tree.children(tree[id].parent, Role::Members);
        let members = bodies.flat_map(|body| &tree[body].children);
        let claims = members
            .flat_map(|&member| tree.head(member))
            .filter_map(|index| {
                let first = match tree.token(index) {
                    "override" => index,
                    "Override" => index.checked_sub(1)?,
                    _ => return None,
                };
                Some(Edit::delete(
                    tree.tokens[first].span.start..tree.tokens[index].span.end,
                ))
            });
        [Edit::remove(tree, id)].into_iter().chain(claims).collect()
    };
    tree.all(Role::Supertypes).map(removal).collect()
}
