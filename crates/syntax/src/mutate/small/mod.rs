//! Edits of one place, each of which can be told in words.

pub(super) mod declarations;
pub(super) mod expressions;
#[cfg(test)]
mod tests;
pub(super) mod types;

use fastrand::Rng;

use super::change::Change;
use super::draw::{Draw, Mutation};
use crate::program::Program;
use crate::tree::Tree;
use subject::source::Language;

/// Gives `None` if its draw found no place.
pub(super) type Operator = fn(&mut Draw<'_>) -> Option<Mutation>;

pub const OPERATOR_COUNT: usize = OPERATORS.len();

const OPERATORS: &[Operator] = &[
    types::replace_name,
    types::replace_everywhere,
    types::simplify,
    types::omit,
    types::bound,
    types::variance,
    types::nullability,
    declarations::remove,
    declarations::remove_entry,
    declarations::remove_modifier,
    declarations::change_modifier,
    declarations::remove_annotation,
    declarations::rename,
    expressions::operator,
    expressions::literal,
    expressions::stub,
    expressions::unwrap,
    expressions::replace,
    expressions::cast,
];

/// The mutant, and what was done to get it.
pub fn mutate(
    program: &Program,
    language: Language,
    operator: usize,
    rng: &mut Rng,
) -> Option<(Program, String)> {
    let tree = &Tree::parse(program);
    let Mutation { edits, what } = OPERATORS[operator](&mut Draw {
        tree,
        language,
        rng,
    })?;
    Some((Change::of(edits).apply(tree)?, what))
}
