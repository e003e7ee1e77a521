//! Nested and successive statements. `x` is an `A`, `o` is any object and `c` is a boolean.

use super::Shape;
use crate::growth::row::{Row, row};
use crate::growth::study::*;

pub const SHAPE: Shape = Shape {
    seed: row("statement", &[])
        .everywhere("x.hashCode()")
        .java("x.hashCode();"),
    steps: STEPS,
    settings: &[row("body", &[])
        .java_and_groovy("static void test(A x, Object o, boolean c) {\n$inner\n}")
        .kotlin("fun test(x: A, o: Any, c: Boolean) {\n$inner\n}")
        .scala("def test(x: A, o: Any, c: Boolean): Unit = {\n$inner\n}")],
};

const STEPS: &[Row] = &[
    row("if-statement", &[CONDITIONAL]).everywhere("if (c) {\n$inner\n}"),
    row("type-test", &[PATTERNS])
        .varies(&["if-statement"])
        .java("if (o instanceof A v$n) {\n$inner\n}")
        .groovy("if (o instanceof A) {\n$inner\n}")
        .kotlin("if (o is A) {\n$inner\n}")
        .scala("o match { case v$n: A =>\n$inner\ncase _ => }"),
    row("while-loop", &[LOOP]).everywhere("while (c) {\n$inner\n}"),
    row("for-loop", &[LOOP, COLLECTIONS])
        .varies(&["while-loop"])
        .java("for (var v$n : java.util.List.of(x)) {\n$inner\n}")
        .groovy("for (v$n in [x]) {\n$inner\n}")
        .kotlin("for (v$n in listOf(x)) {\n$inner\n}")
        .scala("for (v$n <- List(x)) {\n$inner\n}"),
    row("loop-that-reassigns", &[LOOP, FLOW_TYPING])
        .varies(&["while-loop"])
        .java("Object v$n = x;\nwhile (c) {\n$inner\nv$n = \"a\";\n}")
        .groovy("def v$n = x\nwhile (c) {\n$inner\nv$n = 'a'\n}")
        .kotlin("var v$n: Any = o\nv$n = x\nwhile (c) {\n$inner\nv$n = \"a\"\n}"),
    row("branch-that-reassigns", &[CONDITIONAL, FLOW_TYPING])
        .varies(&["if-statement"])
        .groovy("def v$n = x\nif (c) { v$n = new B() } else { v$n = 'a' }\n$inner")
        .kotlin("var v$n: Any = o\nif (c) { v$n = B() } else { v$n = x }\n$inner"),
    row("try-catch", &[TRY])
        .java_and_groovy("try {\n$inner\n} catch (RuntimeException e$n) {}")
        .kotlin("try {\n$inner\n} catch (e$n: RuntimeException) {}")
        .scala("try {\n$inner\n} catch { case e$n: RuntimeException => }"),
    // Nothing nests in `finally`: the class file holds that block once for each way out.
    row("try-finally", &[TRY])
        .varies(&["try-catch"])
        .everywhere("try {\n$inner\n} finally { x.hashCode(); }"),
    row("statement-lambda", &[LAMBDA])
        .varies(&["lambda"])
        .java("perform(() -> {\n$inner\n});")
        .groovy("perform {\n$inner\n}")
        .kotlin("perform {\n$inner\n}")
        .scala("perform(() => {\n$inner\n})"),
    row(
        "generic-statement-lambda",
        &[LAMBDA, INFERRED_ARGUMENTS, INFERRED_PARAMETERS],
    )
    .varies(&["statement-lambda", "generic-lambda"])
    .java("pass(x, («A »v$n) -> {\n$inner\nreturn v$n;\n});")
    .groovy("pass(x) { «A »v$n ->\n$inner\nv$n\n}")
    .kotlin("pass(x) { v$n«: A» ->\n$inner\nv$n\n}")
    .scala("pass(x)((v$n«: A») => {\n$inner\nv$n\n})"),
    row("local-function", &[])
        .kotlin("fun g$n() {\n$inner\n}")
        .scala("def g$n()«: Unit» = {\n$inner\n}"),
    row("local-class", &[])
        .java("class C$n { void m() {\n$inner\n} }")
        .kotlin("class C$n { init {\n$inner\n} }")
        .scala("class C$n {\n$inner\n}"),
];
