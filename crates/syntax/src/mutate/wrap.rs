//! Puts an expression or a type into an idiom.

use super::change::{Change, unindented};
use super::draw::Draw;
use super::places::{is_value, is_whole_type, operand};
use crate::tree::{Id, Role, Tree};

/// An idiom that gives back the value or the type that it is given.
#[derive(Clone, Debug, Default)]
pub struct Wrapper {
    /// It wraps a type, unless it has a [`Self::VALUE`].
    pub code: String,
    pub declarations: Vec<String>,
    /// Whole lines.
    pub imports: Vec<String>,
    pub flags: Vec<String>,
}

impl Wrapper {
    pub const VALUE: &str = "\u{1}";
    pub const TYPE: &str = "\u{2}";
    /// A number that no other use has.
    pub const UNIQUE: &str = "\u{3}";
}

pub fn wrap(draw: &mut Draw<'_>, wrapper: &Wrapper) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    let wraps_value = wrapper.code.contains(Wrapper::VALUE);
    let needs_known_type = draw.rng.bool();
    let site = draw.node(|id| {
        tree[id].language == language
            && match wraps_value {
                true => is_value(tree, id) && (!needs_known_type || type_of(tree, id).is_some()),
                false => is_whole_type(tree, id),
            }
    })?;
    let known = if wraps_value {
        type_of(tree, site)
    } else {
        Some(tree.source(site))
    };
    let (ty, unique) = (
        known.or_else(|| draw.some_type(false))?,
        format!("_{}", tree.text.len()),
    );
    let fill = |text: &str| {
        text.replace(Wrapper::TYPE, ty)
            .replace(Wrapper::UNIQUE, &unique)
    };
    let mut code = wrapper.code.clone();
    // Where we do not know the type, the compiler may infer it.
    for written in ["[{}]", "<{}>", ": {}"].iter().filter(|_| known.is_none()) {
        code = code.replace(&written.replace("{}", Wrapper::TYPE), "");
    }
    let mut code = fill(&code);
    if wraps_value {
        let value = unindented(tree, site);
        let is_compound =
            value.contains([' ', '\n']) && !value.ends_with([')', '}']) || value.contains('\n');
        let value = if is_compound {
            format!("({})", value.replace('\n', "\n      "))
        } else {
            value
        };
        code = operand(&code.replace(Wrapper::VALUE, &value), language, tree, site);
    }
    Some(Change {
        file: tree.file_of(site),
        imports: wrapper.imports.clone(),
        declarations: wrapper.declarations.iter().map(|it| fill(it)).collect(),
        ..Change::replacing(tree.span(site), &code)
    })
}

/// Where a declaration says it.
fn type_of(tree: &Tree, id: Id) -> Option<&str> {
    let (start, parent) = (tree[id].span.start, tree[id].parent);
    let declaration = match tree.before(start) {
        "=" if tree[parent].role.declares() => parent,
        "return" => tree
            .ancestors(id)
            .find(|&it| tree[it].role == Role::Function)?,
        _ if tree[id].children.is_empty() => {
            let mut variables = tree.visible_variables(id).into_iter();
            variables.find(|&it| tree.name(it) == Some(tree.source(id)))?
        }
        _ => return None,
    };
    tree.declared_type(declaration).map(|it| tree.source(it))
}
