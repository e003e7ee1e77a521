//! Gives a class a further supertype, or a subclass.

use super::change::{Change, is_movable};
use super::draw::Draw;
use crate::tree::{Id, Role};
use subject::source::Language;

pub fn inherit(draw: &mut Draw<'_>) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    let is_class = |id: Id| {
        tree[id].role == Role::Class && tree[id].language == language && is_movable(tree, id)
    };
    let (class, parent) = (draw.node(is_class)?, draw.node(is_class)?);
    let is_interface = |id| tree.is_marked(id, &["interface", "trait"]);
    let mut supertype = applied(draw, parent)?;
    if language == Language::Kotlin && !is_interface(parent) {
        supertype += "()";
    }
    let word = |is_first, is_implemented| match language {
        Language::Kotlin if is_first => ":",
        Language::Java | Language::Groovy if is_first && is_implemented => "implements",
        _ if is_first => "extends",
        Language::Scala => "with",
        _ => ",",
    };
    if draw.rng.bool() {
        let (name, word) = (
            format!("C{}", tree.text.len()),
            word(true, is_interface(parent)),
        );
        let kind = draw.pick(["class", "abstract class"])?;
        return Change::before_item(
            tree,
            parent,
            &format!("{kind} {name} {word} {supertype} {{}}"),
        );
    }
    let last = tree.children(class, Role::Supertypes).last();
    let header = tree[class]
        .children
        .iter()
        .take_while(|&&it| tree[it].role != Role::Members);
    let end = last.or(header.copied().last())?;
    let word = word(last.is_none(), is_interface(parent) && !is_interface(class));
    Some(Change::replacing(
        tree.span(end),
        &format!("{} {word} {supertype}", tree.source(end)),
    ))
}

/// The class's name, with an argument for each of its type parameters.
fn applied(draw: &mut Draw<'_>, class: Id) -> Option<String> {
    let (tree, name) = (draw.tree, draw.tree.name(class)?);
    let Some(list) = tree.child(class, Role::TypeParameters) else {
        return Some(name.to_owned());
    };
    let arguments: Vec<&str> = tree
        .entries(list)
        .iter()
        .map(|_| draw.some_type(false))
        .collect::<Option<_>>()?;
    Some(match draw.language {
        Language::Scala => format!("{name}[{}]", arguments.join(", ")),
        _ => format!("{name}<{}>", arguments.join(", ")),
    })
}
