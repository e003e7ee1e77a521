//! The tables. A shape is one thing that can grow, and any of its steps can follow any other.

mod bounds;
mod chains;
mod conditions;
mod expressions;
mod givens;
mod hierarchies;
mod statements;
mod types;

use super::row::Row;

pub struct Shape {
    /// Level 0.
    pub seed: Row,
    /// Each makes a level from the one below, and mentions it once.
    pub steps: &'static [Row],
    /// Each makes a program from the top level. The first is the plainest.
    pub settings: &'static [Row],
}

pub const SHAPES: &[Shape] = &[
    expressions::SHAPE,
    chains::SHAPE,
    statements::SHAPE,
    conditions::SHAPE,
    hierarchies::SHAPE,
    bounds::SHAPE,
    types::SUBTYPES,
    types::EQUAL_TYPES,
    givens::SHAPE,
];

pub fn all_steps() -> impl Iterator<Item = (&'static Shape, &'static Row)> {
    SHAPES
        .iter()
        .flat_map(|shape| shape.steps.iter().map(move |step| (shape, step)))
}
