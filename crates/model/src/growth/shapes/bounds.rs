//! A list of type parameters, each bounded by way of the one before.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("parameter", &[]).everywhere("T0"),
    steps: STEPS,
    settings: SETTINGS,
};

const SETTINGS: &[Row] = &[
    row("declared-bounds", &[GENERIC_CLASS])
        .java_and_groovy("interface Many<$inner> {}")
        .kotlin("interface Many<$inner>")
        .scala("trait Many[$inner]"),
    row("star-arguments", &[GENERIC_CLASS, GENERIC_TYPE, WILDCARD])
        .java_and_groovy(
            "interface Many<$inner> { T$n last(); }
static Object test(Many<?⟦, ?⟧> x) { return x.last(); }",
        )
        .kotlin(
            "interface Many<$inner> { fun last(): T$n }
fun test(x: Many<*⟦, *⟧>): Any? = x.last()",
        ),
    row("inferred-bounds", &[GENERIC_FUNCTION, INFERRED_ARGUMENTS])
        .java(
            "static <$inner> void take(T0 x0⟦, T$n x$n⟧) {}
static <$inner> void test(T0 x0⟦, T$n x$n⟧) { take(x0⟦, x$n⟧); }",
        )
        .kotlin(
            "fun <$inner> take(x0: T0⟦, x$n: T$n⟧) {}
fun <$inner> test(x0: T0⟦, x$n: T$n⟧) { take(x0⟦, x$n⟧) }",
        )
        .scala(
            "def take[$inner](x0: T0⟦, x$n: T$n⟧): Unit = {}
def test[$inner](x0: T0⟦, x$n: T$n⟧): Unit = take(x0⟦, x$n⟧)",
        ),
];

const STEPS: &[Row] = &[
    row("variable-bound", &[BOUND])
        .java_and_groovy("$inner, T$n extends T$p")
        .kotlin("$inner, T$n : T$p")
        .scala("$inner, T$n <: T$p"),
    row("class-bound", &[BOUND, GENERIC_TYPE])
        .java_and_groovy("$inner, T$n extends Cell<T$p>")
        .kotlin("$inner, T$n : Cell<T$p>")
        .scala("$inner, T$n <: Cell[T$p]"),
    row("wildcard-bound", &[BOUND, GENERIC_TYPE, USE_SITE_VARIANCE])
        .varies(&["class-bound"])
        .java_and_groovy("$inner, T$n extends Cell<? extends T$p>")
        .kotlin("$inner, T$n : Cell<out T$p>")
        .scala("$inner, T$n <: Cell[_ <: T$p]")
        .scala_3("$inner, T$n <: Cell[? <: T$p]"),
    row("f-bound", &[BOUND, F_BOUND])
        .varies(&["class-bound"])
        .java_and_groovy("$inner, T$n extends Node<T$n, T$p>")
        .kotlin("$inner, T$n : Node<T$n, T$p>")
        .scala("$inner, T$n <: Node[T$n, T$p]"),
];
