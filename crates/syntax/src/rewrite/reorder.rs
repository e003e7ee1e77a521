//! Reverses each run of classes and functions, outside of blocks.

use crate::indent::{indent_at, starts_line};
use crate::program::Program;
use crate::tree::{Id, Role, Tree};

pub fn reorder(tree: &Tree) -> Option<Program> {
    Some(tree.program.with_texts(&reordered(tree, Tree::ROOT)?))
}

fn reordered(tree: &Tree, id: Id) -> Option<String> {
    let children = &tree[id].children;
    let mut order = children.clone();
    if matches!(tree[id].role, Role::File | Role::Members) {
        order
            .chunk_by_mut(|&one, &next| may_swap(tree, one, next))
            .for_each(<[Id]>::reverse);
    }
    let (mut text, mut done) = (String::new(), tree[id].span.start);
    for (&place, &child) in children.iter().zip(&order) {
        text += tree.text.get(done..tree[place].span.start)?;
        text += &reordered(tree, child)?;
        done = tree[place].span.end;
    }
    Some(text + tree.text.get(done..tree[id].span.end)?)
}

fn may_swap(tree: &Tree, one: Id, next: Id) -> bool {
    let indent = |id: Id| indent_at(&tree.text, tree[id].span.start);
    let is_free = |id: Id| {
        let siblings = &tree[tree[id].parent].children;
        let earlier = siblings.iter().rfind(|&&it| it < id);
        let rest_of_line = tree.text[tree[id].span.end..]
            .split(['\n', '\0'])
            .next()
            .unwrap_or_default();
        matches!(tree[id].role, Role::Class | Role::Function)
            && starts_line(&tree.text, tree[id].span.start)
            && rest_of_line.trim().is_empty()
            // Scala's implicits and auxiliary constructors see only those before them.
            && !tree.is_marked(id, &["implicit"])
            && tree.name(id).is_some_and(|it| it != "this")
            && tree.after(tree[id].span.end) != "end"
            // A grammar may part a declaration from its annotations and modifiers.
            && earlier.is_none_or(|&it| !matches!(tree[it].role, Role::Expression | Role::Modifier))
    };
    let gap = tree[one].span.end..tree[next].span.start;
    is_free(one) && is_free(next) && indent(one) == indent(next) && tree.tokens_in(&gap).is_empty()
}
