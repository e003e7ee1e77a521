//! A condition on `o`, which is any object, and `c`, which is a boolean.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("flag", &[]).everywhere("c"),
    steps: STEPS,
    settings: &[row("condition", &[CONDITIONAL])
        .java_and_groovy(
            "static void test(Object o, boolean c) {\n    if ($inner) o.toString();\n}",
        )
        .kotlin("fun test(o: Any, c: Boolean) {\n    if ($inner) o.toString()\n}")
        .scala("def test(o: Any, c: Boolean): Unit =\n    if ($inner) o.toString()")],
};

const STEPS: &[Row] = &[
    row("negation", &[]).everywhere("!($inner)"),
    row("and-type-test", &[])
        .java_and_groovy("($inner && o instanceof Base)")
        .kotlin("($inner && o is Base)")
        .scala("($inner && o.isInstanceOf[Base])"),
    row("or-type-test", &[])
        .java_and_groovy("(o instanceof Other || $inner)")
        .kotlin("(o is Other || $inner)")
        .scala("(o.isInstanceOf[Other] || $inner)"),
    row("comparison", &[]).everywhere("($inner == c)"),
    row("conditional-condition", &[])
        .java_and_groovy("($inner ? o instanceof A : c)")
        .kotlin("(if ($inner) o is A else c)")
        .scala("(if ($inner) o.isInstanceOf[A] else c)"),
];
