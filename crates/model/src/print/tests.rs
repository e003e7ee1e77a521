use expect_test::{Expect, expect};

use super::sources;
use crate::dialect::Dialect;
use crate::ir::parse::parse;
use crate::ir::{Alias, Expr, Modifiers, Tree, Ty, Variance};
use subject::source::Language;

const PROGRAM: &str = r#"
    interface I<T : Comparable<T>> { fun <X : T> m(x: X): Top }
    abstract class A(val a: Int) { fun n(): Double = 1D; fun k() }
    class B<T>(var b: T) : A(1), I<String> {
        val c: Long = 2L
        fun <X : String> m(x: X): T = _.b
        fun n(): Double = this.n()
        fun k() { _.m<String>("a") }
    }
    fun both(x: Boolean, y: Boolean): Boolean = x && !y
    fun f(i: I<String>): Top {
        var v: ~B<Int> = new B~<Int>(1)
        if (both(1 < v.a, true)) { v.b = 2 } else { v = new B<Int>(3) }
        return if (v.b == 0) stub<I<String>>.m~<String>("b") else i
    }"#;

fn check(language: Language, expected: Expect) {
    expected.assert_eq(&sources(&parse(PROGRAM), Dialect::of(language), Some("p1"))[0].text);
}

#[test]
fn kotlin() {
    check(
        Language::Kotlin,
        expect![[r#"
        package p1

        interface I<T : Comparable<T>> {
            fun <X : T> m(x: X): Any?
        }

        abstract class A(val a: Int) {
            open fun n(): Double = 1.5
            abstract fun k()
        }

        class B<T>(var b: T) : A(1), I<String> {
            val c: Long = 2L
            override fun <X : String> m(x: X): T = b
            override fun n(): Double = this.n()
            override fun k() {
                m<String>("a")
            }
        }

        fun both(x: Boolean, y: Boolean): Boolean = x && (!y)

        fun f(i: I<String>): Any? {
            var v = B(1)
            if (both((1 < v.a), true)) {
                v.b = 2
            } else {
                v = B<Int>(3)
            }
            return if (v.b == 0) (null as I<String>).m("b") else i
        }
    "#]],
    );
}

#[test]
fn groovy() {
    check(
        Language::Groovy,
        expect![[r#"
        package p1

        interface I<T extends Comparable<T>> {
            public <X extends T> Object m(X x)
        }

        @groovy.transform.CompileStatic
        abstract class A {
            final Integer a
            A(Integer a) { this.a = a }
            Double n() { return 1.5d }
            abstract void k()
        }

        @groovy.transform.CompileStatic
        final class B<T> extends A implements I<String> {
            T b
            final Long c = 2L
            B(T b) {
                super(1)
                this.b = b
            }
            @Override <X extends String> T m(X x) { return b }
            @Override Double n() { return this.n() }
            @Override void k() {
                this.<String>m("a")
            }
        }

        @groovy.transform.CompileStatic
        class Main {
            static Boolean both(Boolean x, Boolean y) { return x && (!y) }
            static Object f(I<String> i) {
                def v = new B<>(1)
                if (Main.both((1 < v.a), true)) {
                    v.b = 2
                } else {
                    v = new B<Integer>(3)
                }
                return (v.b == 0) ? ((I<String>) null).m("b") : i
            }
        }
    "#]],
    );
}

#[test]
fn java() {
    check(
        Language::Java,
        expect![[r#"
        package p1;

        interface I<T extends Comparable<T>> {
            <X extends T> Object m(X x);
        }

        abstract class A {
            final Integer a;
            A(Integer a) { this.a = a; }
            public Double n() { return 1.5; }
            public abstract void k();
        }

        final class B<T> extends A implements I<String> {
            T b;
            final Long c = 2L;
            B(T b) {
                super(1);
                this.b = b;
            }
            @Override public <X extends String> T m(X x) { return b; }
            @Override public Double n() { return this.n(); }
            @Override public void k() {
                this.<String>m("a");
            }
        }

        class Main {
            static Boolean both(Boolean x, Boolean y) { return x && (!y); }
            static Object f(I<String> i) {
                var v = new B<>(1);
                if (Main.both((1 < v.a), true)) {
                    v.b = 2;
                } else {
                    v = new B<Integer>(3);
                }
                return (v.b == 0) ? ((I<String>) null).m("b") : i;
            }
        }
    "#]],
    );
}

#[test]
fn scala() {
    check(
        Language::Scala,
        expect![[r#"
        package p1

        trait I[T <: Comparable[T]] {
            def m[X <: T](x: X): Any
        }

        abstract class A(val a: Int) {
            def n(): Double = 1.5
            def k(): Unit
        }

        final class B[T](var b: T) extends A(1) with I[String] {
            val c: Long = 2L
            override def m[X <: String](x: X): T = b
            override def n(): Double = this.n()
            override def k(): Unit = {
                m[String]("a")
            }
        }

        def both(x: Boolean, y: Boolean): Boolean = x && (!y)

        def f(i: I[String]): Any = {
            var v = new B(1)
            if (both((1 < v.a), true)) {
                v.b = 2
            } else {
                v = new B[Int](3)
            }
            if (v.b == 0) (null.asInstanceOf[I[String]]).m("b") else i
        }
    "#]],
    );
}

const NEWER_FEATURES: &str = r#"
    functional interface F<T> { fun m(x: T): T }
    sealed interface S; data class R(val r: Int) : S
    fun one(x: String): String = x
    fun other as one(x: F<out S>, y: S): Int = when (y) w { R = w.r; else = 0 }
    fun f(g: F<String>): F<String> {
        f(lambda ~F<String> (~t: String) = t)
        f(reference ~F<String> (~t: String) = one(t))
        val v: ~F<Int> = lambda F<Int> (t: Int) = t
        return object new F<String>() { fun m(x: String): String = cast<String>(x) }
    }"#;

#[test]
fn lambdas_objects_and_matches_in_every_dialect() {
    let program = parse(NEWER_FEATURES);
    let texts: Vec<String> = Dialect::all()
        .iter()
        .map(|dialect| format!("// {}\n{}", dialect.name, super::print(&program, dialect)))
        .collect();
    expect_test::expect_file!["every_dialect.txt"].assert_eq(&texts.join("\n"));
}

#[test]
fn a_java_class_gets_a_file_of_its_own() {
    let program = parse(
        "java open class J<T>(var j: T) { fun m(x: primitive Int): T = stub<T> } class K : J<String>(\"a\")",
    );
    let files = sources(&program, Dialect::of(Language::Kotlin), Some("p1"));
    let listing: String = files
        .iter()
        .map(|file| format!("// {}\n{}", file.name, file.text))
        .collect();
    expect![[r#"
        // Main.kt
        package p1

        class K : J<String>("a")
        // J.java
        package p1;

        public class J<T> {
            public T j;
            public J(T j) { this.j = j; }
            public T m(int x) { return (T) null; }
        }
    "#]]
    .assert_eq(&listing);
}

#[test]
fn groovy_creates_no_raw_inner_class() {
    let mut program = parse(
        "class A<T>; class B<T, P>(val outer: A<T>) fun f(a: A<Int>): Top = new B~<Int, Long>(a)",
    );
    (program.classes[1].modifiers, program.classes[1].outer) = (Modifiers::INNER, Some("A".into()));
    let text = super::print(&program, Dialect::of(Language::Groovy));
    assert!(text.contains("new A<Integer>.B<>(a)"), "{text}");
}

#[test]
fn an_alias_does_not_spell_a_star_as_a_bound() {
    let mut program = parse("class Box<T> fun f(x: Box<out Top>, y: Box<out String>) {}");
    let type_params = program.classes[0].type_params.clone();
    let element = Ty::Wildcard(Variance::Out, Box::new(type_params[0].ty()));
    program.aliases.push(Alias {
        name: "Source".into(),
        type_params,
        body: Ty::Class("Box".into(), vec![element]),
    });
    let text = &sources(&program, Dialect::of(Language::Kotlin), None)[0].text;
    assert!(text.contains("f(x: Box<*>, y: Source<String>)"), "{text}");
}

#[test]
fn local_classes_in_one_function_have_names_of_their_own() {
    let local = "val v: Top = object new A() {}";
    let mut program = parse(&format!(
        "open class A fun f() {{ if (true) {{ {local} }} else {{ {local} }} }}"
    ));
    program.walk_exprs(&mut |expr| {
        if let Expr::Object(object) = expr {
            object.is_local = true;
        }
    });
    let text = super::print(&program, Dialect::of(Language::Kotlin));
    for name in ["Local_v", "Local1_v"] {
        assert!(
            text.contains(&format!("class {name} : A()")) && text.contains(&format!("= {name}()")),
            "{text}"
        );
    }
}
