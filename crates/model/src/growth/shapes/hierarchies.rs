//! Layers of interfaces. The top one, applied to `A`, is an `I0` of `$type`.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("root", &[GENERIC_CLASS])
        .java_and_groovy("interface I0<T> { T get(); Object copy(); } ⇒ A")
        .kotlin("interface I0<T> { fun get(): T; fun copy(): Any } ⇒ A")
        .scala("trait I0[T] { def get(): T; def copy(): Any } ⇒ A"),
    steps: STEPS,
    settings: SETTINGS,
};

const SETTINGS: &[Row] = &[
    row("declared-interfaces", &[]).everywhere("$inner"),
    row("implemented", &[INHERITANCE, GENERIC_TYPE])
        .java_and_groovy("$inner\nstatic abstract class Impl implements I$n<A> {}")
        .kotlin("$inner\nabstract class Impl : I$n<A>")
        .scala("$inner\nabstract class Impl extends I$n[A]"),
    row("upcast", &[GENERIC_TYPE])
        .java_and_groovy("$inner\nstatic I0<$type> test(I$n<A> x) { return x; }")
        .kotlin("$inner\nfun test(x: I$n<A>): I0<$type> = x")
        .scala("$inner\ndef test(x: I$n[A]): I0[$type] = x"),
    row("inherited-call", &[GENERIC_TYPE])
        .java_and_groovy("$inner\nstatic Object test(I$n<A> x) { x.copy(); return x.get(); }")
        .kotlin("$inner\nfun test(x: I$n<A>): Any { x.copy(); return x.get() }")
        .scala("$inner\ndef test(x: I$n[A]): Any = { x.copy(); x.get() }"),
    row("cast-to-unrelated", &[GENERIC_TYPE, CAST])
        .java_and_groovy("$inner\nstatic Other test(I$n<A> x) { return (Other) x; }")
        .kotlin("$inner\nfun test(x: I$n<A>): Other = x as Other")
        .scala("$inner\ndef test(x: I$n[A]): Other = x.asInstanceOf[Other]"),
    row(
        "joined-subtypes",
        &[INHERITANCE, GENERIC_TYPE, CONDITIONAL, INFERRED_VARIABLE],
    )
    .java_and_groovy(
        "$inner
interface P extends I$n<A> {}
interface Q extends I$n<A> {}
static void test(P p, Q q, boolean c) { var result = c ? p : q; }",
    )
    .kotlin(
        "$inner
interface P : I$n<A>
interface Q : I$n<A>
fun test(p: P, q: Q, c: Boolean) { val result = if (c) p else q }",
    )
    .scala(
        "$inner
trait P extends I$n[A]
trait Q extends I$n[A]
def test(p: P, q: Q, c: Boolean): Unit = { val result = if (c) p else q }",
    ),
];

const STEPS: &[Row] = &[
    row("single-inheritance", &[INHERITANCE, GENERIC_TYPE])
        .java_and_groovy("$inner\ninterface I$n<T> extends I$p<T> {}")
        .kotlin("$inner\ninterface I$n<T> : I$p<T>")
        .scala("$inner\ntrait I$n[T] extends I$p[T]"),
    row("wrapping-inheritance", &[INHERITANCE, GENERIC_TYPE])
        .varies(&["single-inheritance", "invariant-argument"])
        .java_and_groovy("$inner\ninterface I$n<T> extends I$p<Cell<T>> {} ⇒ Cell<$type>")
        .kotlin("$inner\ninterface I$n<T> : I$p<Cell<T>> ⇒ Cell<$type>")
        .scala("$inner\ntrait I$n[T] extends I$p[Cell[T]] ⇒ Cell[$type]"),
    row(
        "covariant-override",
        &[INHERITANCE, GENERIC_TYPE, OVERRIDING],
    )
    .varies(&["single-inheritance"])
    .java_and_groovy("$inner\ninterface I$n<T> extends I$p<T> { I$n<T> copy(); }")
    .kotlin("$inner\ninterface I$n<T> : I$p<T> { override fun copy(): I$n<T> }")
    .scala("$inner\ntrait I$n[T] extends I$p[T] { override def copy(): I$n[T] }"),
    row(
        "diamond-inheritance",
        &[INHERITANCE, GENERIC_TYPE, MULTIPLE_INHERITANCE],
    )
    .varies(&["single-inheritance"])
    .java_and_groovy(
        "$inner
interface L$n<T> extends I$p<T> {}
interface R$n<T> extends I$p<T> {}
interface I$n<T> extends L$n<T>, R$n<T> {}",
    )
    .kotlin(
        "$inner
interface L$n<T> : I$p<T>
interface R$n<T> : I$p<T>
interface I$n<T> : L$n<T>, R$n<T>",
    )
    .scala(
        "$inner
trait L$n[T] extends I$p[T]
trait R$n[T] extends I$p[T]
trait I$n[T] extends L$n[T] with R$n[T]",
    ),
    row(
        "repeated-supertype",
        &[INHERITANCE, GENERIC_TYPE, MULTIPLE_INHERITANCE],
    )
    .varies(&["diamond-inheritance"])
    .java_and_groovy(
        "$inner
interface L$n<T> extends I$p<T> {}
interface I$n<T> extends I$p<T>, L$n<T> {}",
    )
    .kotlin("$inner\ninterface L$n<T> : I$p<T>\ninterface I$n<T> : I$p<T>, L$n<T>")
    .scala("$inner\ntrait L$n[T] extends I$p[T]\ntrait I$n[T] extends I$p[T] with L$n[T]"),
    row(
        "overriding-diamond",
        &[INHERITANCE, GENERIC_TYPE, MULTIPLE_INHERITANCE, OVERRIDING],
    )
    .varies(&["diamond-inheritance"])
    .java_and_groovy(
        "$inner
interface L$n<T> extends I$p<T> { L$n<T> copy(); }
interface R$n<T> extends I$p<T> { R$n<T> copy(); }
interface I$n<T> extends L$n<T>, R$n<T> { I$n<T> copy(); }",
    )
    .kotlin(
        "$inner
interface L$n<T> : I$p<T> { override fun copy(): L$n<T> }
interface R$n<T> : I$p<T> { override fun copy(): R$n<T> }
interface I$n<T> : L$n<T>, R$n<T> { override fun copy(): I$n<T> }",
    )
    .scala(
        "$inner
trait L$n[T] extends I$p[T] { override def copy(): L$n[T] }
trait R$n[T] extends I$p[T] { override def copy(): R$n[T] }
trait I$n[T] extends L$n[T] with R$n[T] { override def copy(): I$n[T] }",
    ),
];
