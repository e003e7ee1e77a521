//! A nested type, whose `Show` Scala derives with one instance for each level.

use super::Shape;
use crate::growth::row::{Row, row};

pub const SHAPE: Shape = Shape {
    seed: row("shown", &[]).scala("A"),
    steps: STEPS,
    settings: &[row("summoned", &[]).scala("def test(): Any = implicitly[Show[$inner]]")],
};

const STEPS: &[Row] = &[
    row("derived-given", &[]).scala("Derived[$inner]"),
    row("by-name-given", &[])
        .varies(&["derived-given"])
        .scala("Delayed[$inner]"),
    row("given-from-two", &[])
        .varies(&["derived-given"])
        .scala("Both[A, $inner]"),
];
