//! Two nested types, of which `$inner` conforms to `$type`.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SUBTYPES: Shape = Shape {
    seed: row("subclass", &[SUBTYPING]).everywhere("B ⇒ A"),
    steps: SUBTYPE_STEPS,
    settings: SETTINGS,
};

/// Where a language can, it spells the two differently, so that no test for identity ends the work.
pub const EQUAL_TYPES: Shape = Shape {
    seed: row("same-class", &[])
        .java_and_groovy("A ⇒ A")
        .kotlin("Alias ⇒ A")
        .scala("Alias ⇒ A"),
    steps: EQUAL_STEPS,
    settings: SETTINGS,
};

const SETTINGS: &[Row] = &[
    row("returned", &[])
        .java_and_groovy("static $type test($inner x) { return x; }")
        .kotlin("fun test(x: $inner): $type = x")
        .scala("def test(x: $inner): $type = x"),
    row("joined-types", &[CONDITIONAL, INFERRED_VARIABLE])
        .java_and_groovy(
            "static void test($inner x, $type y, boolean c) { var result = c ? x : y; }",
        )
        .kotlin("fun test(x: $inner, y: $type, c: Boolean) { val result = if (c) x else y }")
        .scala(
            "def test(x: $inner, y: $type, c: Boolean): Unit = { val result = if (c) x else y }",
        ),
    row("inferred-from-both", &[INFERRED_ARGUMENTS])
        .java("static void test($inner x, $type y) { pick(x, y); }")
        .kotlin("fun test(x: $inner, y: $type) { pick(x, y) }")
        .scala("def test(x: $inner, y: $type): Unit = pick(x, y)"),
    row("downcast", &[CAST])
        .java_and_groovy("static Object test($type y) { return ($inner) y; }")
        .kotlin("fun test(y: $type): Any? = y as $inner"),
];

const SUBTYPE_STEPS: &[Row] = &[
    row("upper-wildcard", &[GENERIC_TYPE, USE_SITE_VARIANCE])
        .varies(&["invariant-argument"])
        .java_and_groovy("Cell<? extends $inner> ⇒ Cell<? extends $type>")
        .kotlin("Cell<out $inner> ⇒ Cell<out $type>")
        .scala("Cell[_ <: $inner] ⇒ Cell[_ <: $type]")
        .scala_3("Cell[? <: $inner] ⇒ Cell[? <: $type]"),
    row("lower-wildcard", &[GENERIC_TYPE, USE_SITE_VARIANCE])
        .varies(&["upper-wildcard"])
        .java("Cell<? super $type> ⇒ Cell<? super $inner>")
        .kotlin("Cell<in $type> ⇒ Cell<in $inner>")
        .scala("Cell[_ >: $type] ⇒ Cell[_ >: $inner]")
        .scala_3("Cell[? >: $type] ⇒ Cell[? >: $inner]"),
    row(
        "subclass-under-wildcard",
        &[GENERIC_TYPE, USE_SITE_VARIANCE],
    )
    .varies(&["upper-wildcard"])
    .java_and_groovy("SubCell<$inner> ⇒ Cell<? extends $type>")
    .kotlin("SubCell<$inner> ⇒ Cell<out $type>")
    .scala("SubCell[$inner] ⇒ Cell[_ <: $type]")
    .scala_3("SubCell[$inner] ⇒ Cell[? <: $type]"),
    row("covariant-argument", &[GENERIC_TYPE])
        .varies(&["invariant-argument"])
        .kotlin("Out<$inner> ⇒ Out<$type>")
        .scala("Out[$inner] ⇒ Out[$type]"),
    row("contravariant-argument", &[GENERIC_TYPE])
        .varies(&["covariant-argument"])
        .kotlin("In<$type> ⇒ In<$inner>")
        .scala("In[$type] ⇒ In[$inner]"),
    row("function-parameter", &[FUNCTION_TYPE])
        .varies(&["contravariant-argument"])
        .kotlin("($type) -> B ⇒ ($inner) -> A")
        .scala("(($type) => B) ⇒ (($inner) => A)"),
    row("nullable-argument", &[GENERIC_TYPE, NULLABLE])
        .varies(&["covariant-argument"])
        .kotlin("Out<$inner> ⇒ Out<$type>?"),
    row("intersection", &[GENERIC_TYPE, INTERSECTION])
        .varies(&["covariant-argument"])
        .scala("Out[$inner] with Other ⇒ Other with Out[$type]")
        .scala_3("(Out[$inner] & Other) ⇒ (Other & Out[$type])"),
    row("union", &[GENERIC_TYPE, UNION])
        .varies(&["covariant-argument"])
        .scala_3("(Out[$inner] | Other) ⇒ (Other | Out[$type])"),
    row("bounded-member", &[])
        .scala("Holder { type Held <: $inner } ⇒ Holder { type Held <: $type }"),
];

const EQUAL_STEPS: &[Row] = &[
    row("invariant-argument", &[GENERIC_TYPE])
        .java_and_groovy("Cell<$inner> ⇒ Cell<$type>")
        .kotlin("Cell<$inner> ⇒ Cell<$type>")
        .scala("Cell[$inner] ⇒ Cell[$type]"),
    row("invariant-wildcard", &[GENERIC_TYPE, USE_SITE_VARIANCE])
        .varies(&["invariant-argument"])
        .java_and_groovy("Cell<Cell<? extends $inner>> ⇒ Cell<Cell<? extends $type>>")
        .kotlin("Cell<Cell<out $inner>> ⇒ Cell<Cell<out $type>>")
        .scala("Cell[Cell[_ <: $inner]] ⇒ Cell[Cell[_ <: $type]]")
        .scala_3("Cell[Cell[? <: $inner]] ⇒ Cell[Cell[? <: $type]]"),
    row("aliased-argument", &[GENERIC_TYPE])
        .varies(&["invariant-argument"])
        .kotlin("Boxed<$inner> ⇒ Box<$type>")
        .scala("Boxed[$inner] ⇒ Box[$type]"),
    row("equal-member", &[]).scala("Holder { type Held = $inner } ⇒ Holder { type Held = $type }"),
];
