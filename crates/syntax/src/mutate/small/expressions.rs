//! Operators on expressions.

use crate::filler::Filler;
use crate::lexer::Kind;
use crate::mutate::draw::{Draw, Mutation};
use crate::tree::{Id, Role};
use subject::source::Language;

const OPERATORS: [&[&str]; 7] = [
    &["+", "-", "*", "/", "%"],
    &["==", "!="],
    &["&&", "||"],
    &["++", "--"],
    &["+=", "-="],
    &["?.", "."],
    &["is", "as", "instanceof"],
];
const LITERALS: [&str; 7] = ["1", "1L", "1.5", "\"s\"", "'c'", "true", "null"];

pub fn operator(draw: &mut Draw<'_>) -> Option<Mutation> {
    draw.swap_within(&OPERATORS)
}

pub fn literal(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let index = draw.token(|index| {
        matches!(tree.tokens[index].kind, Kind::Number | Kind::Text)
            || ["true", "false", "null"].contains(&tree.token(index))
    })?;
    let other = draw.pick(LITERALS)?;
    Some(draw.replacement(draw.span_of(index), other))
}

pub fn stub(draw: &mut Draw<'_>) -> Option<Mutation> {
    let id = draw.expression()?;
    Some(draw.replacement(draw.tree.span(id), Filler::of(draw.language).values[0]))
}

/// Puts one of its parts in the place of an expression or a statement.
pub fn unwrap(draw: &mut Draw<'_>) -> Option<Mutation> {
    let tree = draw.tree;
    let is_code = |id: Id| matches!(tree[id].role, Role::Expression | Role::Statement);
    let id = draw.node(|id| is_code(id) && !tree.nearest(id, is_code).is_empty())?;
    let part = draw.pick(tree.nearest(id, is_code))?;
    Some(draw.replacement(tree.span(id), tree.source(part)))
}

/// With a variable, a literal or another expression of the program.
pub fn replace(draw: &mut Draw<'_>) -> Option<Mutation> {
    let (tree, id) = (draw.tree, draw.expression()?);
    let other = match draw.rng.u8(..4) {
        0 => draw.pick(LITERALS)?,
        1 => tree.source(draw.expression()?),
        _ => {
            tree.name(draw.node(|id| matches!(tree[id].role, Role::Variable | Role::Parameter))?)?
        }
    };
    Some(draw.replacement(tree.span(id), other))
}

pub fn cast(draw: &mut Draw<'_>) -> Option<Mutation> {
    let (tree, id) = (draw.tree, draw.expression()?);
    let ty = match draw.rng.bool() {
        true => tree.source(draw.node(|id| tree[id].role == Role::Type)?),
        false => draw.some_type(false)?,
    };
    let code = tree.source(id);
    let cast = match draw.language {
        Language::Kotlin => format!("({code} as {ty})"),
        Language::Scala => format!("({code}).asInstanceOf[{ty}]"),
        Language::Java | Language::Groovy => format!("(({ty}) {code})"),
    };
    Some(draw.replacement(tree.span(id), &cast))
}
