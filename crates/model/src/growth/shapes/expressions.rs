//! Nested expressions around `x`, which is an `A`. `c` is a boolean.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("value", &[]).everywhere("x ⇒ A"),
    steps: STEPS,
    settings: SETTINGS,
};

const SETTINGS: &[Row] = &[
    row("without-target", &[INFERRED_VARIABLE])
        .java("static void test(A x, boolean c) {\n    var result = $inner;\n}")
        .groovy("static void test(A x, boolean c) {\n    def result = $inner\n}")
        .kotlin("fun test(x: A, c: Boolean) {\n    val result = $inner\n}")
        .scala("def test(x: A, c: Boolean): Unit = {\n    val result = $inner\n}"),
    row("with-target", &[])
        .java_and_groovy("static $type test(A x, boolean c) {\n    return $inner;\n}")
        .kotlin("fun test(x: A, c: Boolean): $type =\n    $inner")
        .scala("def test(x: A, c: Boolean): $type =\n    $inner"),
];

const STEPS: &[Row] = &[
    row("generic-call", &[INFERRED_ARGUMENTS])
        .java_and_groovy("«Main.<A>»id($inner)")
        .kotlin("id«<A>»($inner)")
        .scala("id«[A]»($inner)"),
    // With `x` among the arguments, the result is an `A` however early inference settles it.
    row("joining-call", &[INFERRED_ARGUMENTS])
        .on_plain_type()
        .varies(&["generic-call"])
        .java_and_groovy("«Main.<A>»among($inner, x, new B())")
        .kotlin("among«<A>»($inner, x, B())")
        .scala("among«[A]»($inner, x, new B)"),
    row("bounded-call", &[INFERRED_ARGUMENTS])
        .on_plain_type()
        .varies(&["generic-call"])
        .java_and_groovy("«Main.<A>»bounded($inner)")
        .kotlin("bounded«<A>»($inner)")
        .scala("bounded«[A]»($inner)"),
    row("varargs-call", &[INFERRED_ARGUMENTS])
        .on_plain_type()
        .varies(&["generic-call"])
        .java_and_groovy("«Main.<A>»first(x, $inner)")
        .kotlin("first«<A>»(x, $inner)")
        .scala("first«[A]»(x, $inner)"),
    row("named-argument", &[INFERRED_ARGUMENTS, NAMED_ARGUMENTS])
        .varies(&["generic-call"])
        .kotlin("named«<A>»(value = $inner)")
        .scala("named«[A]»(value = $inner)"),
    row("by-name-argument", &[INFERRED_ARGUMENTS])
        .varies(&["generic-call"])
        .scala("lazily«[A]»($inner)"),
    row("overloaded-call", &[])
        .on_plain_type()
        .everywhere("over($inner)"),
    row("overloaded-generic-call", &[INFERRED_ARGUMENTS])
        .varies(&["generic-call"])
        .java_and_groovy("«Main.<A>»tagged($inner, x)")
        .kotlin("tagged«<A>»($inner, x)")
        .scala("tagged«[A]»($inner, x)"),
    row("constructor-as-receiver", &[INFERRED_ARGUMENTS])
        .java_and_groovy("new Box<«A»>($inner).value")
        .kotlin("Box«<A>»($inner).value")
        .scala("new Box«[A]»($inner).value"),
    row("constructor-as-argument", &[INFERRED_ARGUMENTS])
        .varies(&["generic-call"])
        .java("«Main.<A>»unbox(new Box<«A»>($inner))")
        .kotlin("unbox«<A>»(Box«<A>»($inner))")
        .scala("unbox«[A]»(new Box«[A]»($inner))"),
    row("wildcard-parameter", &[INFERRED_ARGUMENTS])
        .varies(&["generic-call"])
        .java_and_groovy("«Main.<A>»read(«Main.<A>»box($inner))")
        .kotlin("read«<A>»(box«<A>»($inner))")
        .scala("read«[A]»(box«[A]»($inner))"),
    row("extension-receiver", &[INFERRED_ARGUMENTS, EXTENSION])
        .kotlin("$inner.extended()")
        .scala_3("$inner.extended()"),
    row("extension-argument", &[INFERRED_ARGUMENTS])
        .on_plain_type()
        .kotlin("x.joined($inner)")
        .scala("x.joined($inner)"),
    row("wrapping-call", &[INFERRED_ARGUMENTS])
        .varies(&["generic-call", "invariant-argument"])
        .java_and_groovy("box($inner) ⇒ Box<$type>")
        .kotlin("box($inner) ⇒ Box<$type>")
        .scala("box($inner) ⇒ Box[$type]"),
    row("wrapping-constructor", &[INFERRED_ARGUMENTS])
        .varies(&["wrapping-call"])
        .java("new Box<>($inner) ⇒ Box<$type>")
        .kotlin("Box($inner) ⇒ Box<$type>")
        .scala("new Box($inner) ⇒ Box[$type]"),
    row("nested-list", &[COLLECTIONS])
        .varies(&["wrapping-call"])
        .java("java.util.Collections.singletonList($inner) ⇒ java.util.List<$type>")
        .groovy("[$inner] ⇒ ArrayList<$type>")
        .kotlin("listOf($inner) ⇒ List<$type>")
        .scala("List($inner) ⇒ List[$type]"),
    // Not in Java, whose specification has all the levels' variables inferred together.
    row("nested-map", &[COLLECTIONS])
        .varies(&["wrapping-call"])
        .groovy("[key: $inner] ⇒ LinkedHashMap<String, $type>")
        .kotlin("mapOf(x to $inner) ⇒ Map<A, $type>")
        .scala("Map(x -> $inner) ⇒ Map[A, $type]"),
    row("lambda", &[LAMBDA, INFERRED_PARAMETERS])
        .on_plain_type()
        .java_and_groovy("plainly((«A »v$n) -> $inner)")
        .kotlin("plainly { v$n«: A» -> $inner }")
        .scala("plainly((v$n«: A») => $inner)"),
    row("generic-supplier", &[LAMBDA, INFERRED_ARGUMENTS])
        .varies(&["lambda"])
        .java_and_groovy("«Main.<A>»supply(() -> $inner)")
        .kotlin("supply«<A>» { $inner }")
        .scala("supply«[A]»(() => $inner)"),
    row(
        "generic-lambda",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["generic-supplier"])
    .java_and_groovy("pass(x, («A »v$n) -> $inner)")
    .kotlin("pass(x) { v$n«: A» -> $inner }")
    .scala("pass(x)((v$n«: A») => $inner)"),
    row(
        "overloaded-lambda",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["generic-lambda"])
    .java_and_groovy("either(x, («A »v$n) -> $inner)")
    .kotlin("either(x) { v$n«: A» -> $inner }")
    .scala("either(x, (v$n«: A») => $inner)"),
    row(
        "block-lambda",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_VARIABLE],
    )
    .varies(&["generic-supplier"])
    .java("«Main.<A>»supply(() -> { var v$n = $inner; return v$n; })")
    .groovy("«Main.<A>»supply { def v$n = $inner; v$n }")
    .kotlin("supply«<A>» { val v$n = $inner; v$n }")
    .scala("supply«[A]»(() => { val v$n = $inner; v$n })"),
    row("converted-lambda", &[LAMBDA, INFERRED_ARGUMENTS])
        .varies(&["generic-supplier"])
        .kotlin("convert«<A>» { $inner }")
        .scala("convert«[A]»(() => $inner)"),
    row("receiver-lambda", &[LAMBDA, INFERRED_ARGUMENTS])
        .varies(&["generic-lambda"])
        .groovy("x.with { $inner }")
        .kotlin("x.run { $inner }"),
    row("builder-lambda", &[LAMBDA, INFERRED_ARGUMENTS, COLLECTIONS])
        .on_plain_type()
        .kotlin("buildList<A> { add($inner) }[0]"),
    row(
        "lambda-after-argument",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["generic-call"])
    .java("pass($inner, («A »v$n) -> v$n)")
    .kotlin("pass($inner) { v$n«: A» -> v$n }")
    .scala("pass($inner)((v$n«: A») => v$n)"),
    row("reference-after-argument", &[REFERENCE, INFERRED_ARGUMENTS])
        .varies(&["lambda-after-argument"])
        .java("«Main.<A, A>»pass($inner, Main::id)")
        .kotlin("pass«<A, A>»($inner, ::id)"),
    row(
        "anonymous-class",
        &[ANONYMOUS_CLASS, OVERRIDING, GENERIC_TYPE],
    )
    .on_plain_type()
    .java_and_groovy("new Source<A>() { public A get() { return $inner; } }.get()")
    .kotlin("object : Source<A> { override fun get()«: A» = $inner }.get()")
    .scala("new Source[A] { def get()«: A» = $inner }.get()"),
    row("anonymous-diamond", &[ANONYMOUS_CLASS, INFERRED_ARGUMENTS])
        .varies(&["constructor-as-receiver"])
        .java("new Box<«A»>($inner) {}.value"),
    row("conditional", &[CONDITIONAL])
        .on_plain_type()
        .java_and_groovy("(c ? $inner : x)")
        .kotlin("(if (c) $inner else x)")
        .scala("(if (c) $inner else x)"),
    row("joining-conditional", &[CONDITIONAL, SUBTYPING])
        .on_plain_type()
        .varies(&["conditional"])
        .java_and_groovy("(c ? new B() : !c ? x : $inner)")
        .kotlin("(if (c) B() else if (!c) x else $inner)")
        .scala("(if (c) new B else if (!c) x else $inner)"),
    row("switch", &[PATTERNS])
        .on_plain_type()
        .varies(&["conditional"])
        .java("(switch (x.hashCode()) { case 0 -> $inner; default -> x; })")
        .kotlin("(when (x.hashCode()) { 0 -> $inner; else -> x })")
        .scala("(x.hashCode() match { case 0 => $inner; case _ => x })"),
    row("elvis", &[ELVIS])
        .on_plain_type()
        .groovy("($inner ?: x)")
        .kotlin("($inner.takeIf { c } ?: x)"),
    row("cast", &[CAST])
        .on_plain_type()
        .java_and_groovy("((A) $inner)")
        .kotlin("($inner as A)")
        .scala("$inner.asInstanceOf[A]"),
];
