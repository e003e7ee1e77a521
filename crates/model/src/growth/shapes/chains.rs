//! Chains of calls on `x`, in which every link is a `Flow` of `A`.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("flow", &[]).everywhere("x"),
    steps: STEPS,
    settings: &[row("chain", &[])
        .java_and_groovy("static Flow<A> test(Flow<A> x) {\n    return $inner;\n}")
        .kotlin("fun test(x: Flow<A>): Flow<A> =\n    $inner")
        .scala("def test(x: Flow[A]): Flow[A] =\n    $inner")],
};

const STEPS: &[Row] = &[
    row("chained-call", &[INFERRED_ARGUMENTS])
        .java_and_groovy("$inner.«<A>»then(x)")
        .kotlin("$inner.then«<A>»(x)")
        .scala("$inner.andThen«[A]»(x)"),
    row(
        "chained-lambda",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["chained-call"])
    .java_and_groovy("$inner.map((«A »v$n) -> v$n)")
    .kotlin("$inner.map { v$n«: A» -> v$n }")
    .scala("$inner.map((v$n«: A») => v$n)"),
    row("chained-variance", &[INFERRED_ARGUMENTS])
        .varies(&["chained-call"])
        .java("$inner.widen((«A »v$n) -> v$n)")
        .scala("$inner.widen«[A]»(x)"),
    row("chained-reference", &[REFERENCE, INFERRED_ARGUMENTS])
        .varies(&["chained-lambda"])
        .java("$inner.«<A>»map(Main::id)")
        .kotlin("$inner.map«<A>»(::id)")
        .scala("$inner.map«[A]»(id«[A]»)"),
    row("chained-overload", &[OVERLOADING])
        .varies(&["chained-call"])
        .java_and_groovy("$inner.plus(x)")
        .kotlin("$inner.plus(x)")
        .scala("$inner.+(x)"),
    row("left-operand", &[OPERATOR, OVERLOADING])
        .varies(&["chained-overload"])
        .groovy("($inner + x)")
        .kotlin("($inner + x)")
        .scala("($inner + x)"),
    row("right-operand", &[OPERATOR, OVERLOADING])
        .groovy("(x + $inner)")
        .kotlin("(x + $inner)")
        .scala("(x + $inner)"),
    row(
        "nested-flat-map",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["generic-lambda"])
    .java_and_groovy("x.flatMap((«A »v$n) -> $inner)")
    .kotlin("x.flatMap { v$n«: A» -> $inner }")
    .scala("x.flatMap((v$n«: A») => $inner)"),
];
