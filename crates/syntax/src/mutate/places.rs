//! Where a value or a type can stand for another.

use crate::indent::{indent_at, reindent};
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// An expression whose place any other can take.
pub fn is_value(tree: &Tree, id: Id) -> bool {
    let (node, parent) = (&tree[id], tree[id].parent);
    let (before, after) = (tree.before(node.span.start), tree.after(node.span.end));
    let is_statement =
        tree.is_item(id) && (node.language == Language::Java || tree[parent].role != Role::Block);
    let is_placed =
        ["=", "return", "(", ",", "->", "=>", "else"].contains(&before) || tree.is_item(id);
    // What follows makes it a callee, a target, a label or a pattern.
    let is_taken = ["=", ":", "=>", "->", "<-", "::", "+=", "@"].contains(&after)
        || ["(", "[", "<", "{"].contains(&after) && !tree.text[node.span.end..].starts_with('\n');
    node.role == Role::Expression
        && is_placed
        && !is_statement
        && !is_taken
        && !["this", "super"].contains(&tree.source(id))
        && !tree
            .ancestors(id)
            .any(|it| matches!(tree[it].role, Role::Import | Role::Package | Role::Modifier))
}

/// A type with its arguments, and no mere name or qualifier.
pub fn is_whole_type(tree: &Tree, id: Id) -> bool {
    let (before, after) = (
        tree.before(tree[id].span.start),
        tree.after(tree[id].span.end),
    );
    tree[id].role == Role::Type
        && ![".", "@", "#"].contains(&before)
        && ![".", "<", "["].contains(&after)
        && !["void", "var", "def"].contains(&tree.source(id))
}

/// Unindented `code`, as one operand in the place of `site`.
pub fn operand(code: &str, language: Language, tree: &Tree, site: Id) -> String {
    let indent = indent_at(&tree.text, tree[site].span.start);
    match language {
        Language::Scala if code.contains('\n') => {
            format!(
                "{{{}\n{indent}}}",
                reindent(&format!("\n{code}"), "", &format!("{indent}  "))
            )
        }
        // At the start of a line, a bracket could continue the statement before it.
        _ if tree.is_item(site) || tree.is_operand_alone(site) => reindent(code, "", indent),
        _ => format!("({})", reindent(code, "", indent)),
    }
}

impl Tree {
    fn is_operand_alone(&self, id: Id) -> bool {
        self[self[id].parent].role != Role::Expression
    }
}
