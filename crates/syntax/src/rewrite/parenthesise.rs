//! Puts brackets around arguments, initialisers and returned values.

use crate::edit::{Edit, apply};
use crate::indent::starts_line;
use crate::program::Program;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// Brackets end the scope of a placeholder, and have no room for a named or spread argument, a map's
/// entry, an array's initialiser or a labelled lambda. They hide a Scala lambda's shape from overloads.
const BOUND_TO_THEIR_PLACE: [&str; 13] = [
    "_", "*", "=", ":", "{", "@", "using", "super", "return", "...", "case", "=>", "?=>",
];

pub fn parenthesise(tree: &Tree) -> Option<Program> {
    let is_free = |id: Id| {
        let (node, parent) = (&tree[id], tree[id].parent);
        let (before, after) = (tree.before(node.span.start), tree.after(node.span.end));
        let ends_line = tree.text[node.span.end..].starts_with(['\n', ';']);
        let is_argument = tree
            .ancestors(id)
            .skip(1)
            .take(2)
            .any(|it| is_call(tree, it))
            && ["(", ","].contains(&before)
            && [")", ","].contains(&after);
        let is_result =
            ends_line && (before == "return" || before == "=" && tree[parent].role.declares());
        // Groovy takes a name in brackets for a cast, if an operand follows.
        let may_be_cast = node.language == Language::Groovy
            && is_result
            && !tree.source(id).ends_with([')', '\'', '"']);
        // Scala takes a literal tuple apart by its syntax, for a pattern or a list of arguments.
        let may_be_tuple = node.language == Language::Scala && tree.source(id).starts_with('(');
        node.role == Role::Expression
            && !may_be_tuple
            && (is_argument || is_result && !may_be_cast)
            && !tree.source(id).contains('\n')
            && !tree
                .tokens_in(&node.span)
                .any(|it| BOUND_TO_THEIR_PLACE.contains(&tree.token(it)))
            && !tree.ancestors(id).any(|it| is_annotation_or_type(tree, it))
            && !is_quoted(tree, id)
    };
    let edits: Vec<Edit> = tree
        .ids()
        .filter(|&id| is_free(id))
        .map(|id| Edit::replace(tree.span(id), &format!("({})", tree.source(id))))
        .collect();
    Some(tree.program.with_texts(&apply(&tree.text, &edits)))
}

/// Kotlin's grammar takes some annotations for expressions.
fn is_annotation_or_type(tree: &Tree, id: Id) -> bool {
    match tree[id].role {
        Role::Expression => tree.source(id).starts_with('@'),
        role => matches!(role, Role::Modifier | Role::Type),
    }
}

/// Scala's quotes may be patterns, whose holes take bare names.
fn is_quoted(tree: &Tree, id: Id) -> bool {
    let mut starts = tree.ancestors(id).map(|it| tree[it].span.start);
    tree[id].language == Language::Scala && starts.any(|at| tree.text[at..].starts_with("'{"))
}

/// Groovy's grammar takes the targets of `(a, b) = c` for the arguments of the line before.
fn is_call(tree: &Tree, list: Id) -> bool {
    let span = tree.span(list);
    tree[list].role == Role::Arguments
        && !starts_line(&tree.text, span.start)
        && tree.after(span.end) != "="
}
