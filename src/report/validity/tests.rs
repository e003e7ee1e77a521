use expect_test::{Expect, expect};

use super::facts::on_line;
use model::dialect::Dialect;
use model::ir::parse::parse;
use model::print::print;
use subject::source::Language::{self, *};

/// The facts of the first line that holds `needle`.
fn check(language: Language, text: &str, needle: &str, expected: Expect) {
    let program = parse(text);
    let source = print(&program, Dialect::of(language));
    let line = source.lines().position(|line| line.contains(needle));
    let facts = on_line(&program, Dialect::of(language), line.expect(&source) + 1);
    expected.assert_eq(&(facts.join("\n") + "\n"));
}

#[test]
fn follows_bounds_inheritance_and_variance() {
    check(
        Kotlin,
        "open class A; class B : A; open class Source<out T>; class Sink<in T>
         class Pipe<T> : Source<Sink<T>>
         fun other(b: B): A = b
         fun <X : Pipe<A>> f(x: X): Source<Sink<B>> = x",
        " f(",
        expect![[r#"
            `x` has type `X` where `Source<Sink<B>>` is expected: `X` has the bound `Pipe<A>`; `Pipe<A>` inherits `Source<Sink<A>>`; `Source` is covariant in `T`; `Sink` is contravariant in `T`; `B` inherits `A`.
        "#]],
    );
}

#[test]
fn names_what_inference_must_find_in_the_languages_own_words() {
    let program = "open class A<T>; class B : A<Int>; class Box<T : A<Int>>(val item: T)
         fun f(b: B): Box<B> = new Box~<B>(b)";
    check(
        Groovy,
        program,
        " f(",
        expect![[r#"
        In `new Box<>(b)`, inference must find `B` for `T`.
        The type argument `B` is within `A<Integer>`, the bound of `T`: `B` inherits `A<Integer>`.
        `new Box<>(b)` has type `Box<B>`, which is the type expected.
        `b` has type `B`, which is the type expected.
    "#]],
    );
    check(
        Scala,
        program,
        " f(",
        expect![[r#"
        In `new Box(b)`, inference must find `B` for `T`.
        The type argument `B` is within `A[Int]`, the bound of `T`: `B` inherits `A[Int]`.
        `new Box(b)` has type `Box[B]`, which is the type expected.
        `b` has type `B`, which is the type expected.
    "#]],
    );
}

#[test]
fn a_methods_bound_is_seen_through_its_receiver() {
    check(
        Java,
        "class A<T> { fun <X : T> m(x: X) {} }
         fun <R : A<Top>> f(r: R, s: String) { r.m<String>(s) }",
        "r.<String>m",
        expect![[r#"
            The type argument `String` is within `Object`, the bound of `X`: every type conforms to `Object`.
            `r` has type `R`: `R` has the bound `A<Object>`.
            `s` has type `String`, which is the type expected.
        "#]],
    );
}

#[test]
fn explains_declarations() {
    let program = "open class A; class B : A
         interface I<T : A> { fun m(x: T): A }
         class C : I<B> { fun m(x: B): B = x }";
    check(
        Java,
        program,
        "class C",
        expect![[r#"
        The type argument `B` is within `A`, the bound of `T`: `B` inherits `A`.
    "#]],
    );
    check(
        Java,
        program,
        "@Override",
        expect![[r#"
        `m` overrides the method of `I<B>`, which there takes (`B`) and returns `A`: `B` inherits `A`.
        `x` has type `B`, which is the type expected.
    "#]],
    );
}
