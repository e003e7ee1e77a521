use expect_test::{Expect, expect};

use super::facts::on_line;
use crate::ir::parse::parse;
use crate::print::print;
use crate::source::Language::{self, *};

/// The facts of the first line that holds `needle`.
fn check(language: Language, text: &str, needle: &str, expected: Expect) {
    let program = parse(text);
    let source = print(&program, language);
    let line = source.lines().position(|line| line.contains(needle));
    let facts = on_line(&program, language, line.expect(&source) + 1);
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
        expect![],
    );
}

#[test]
fn names_what_inference_must_find_in_the_languages_own_words() {
    let program = "open class A<T>; class B : A<Int>; class Box<T : A<Int>>(val item: T)
         fun f(b: B): Box<B> = new Box~<B>(b)";
    check(Groovy, program, " f(", expect![]);
    check(Scala, program, " f(", expect![]);
}

#[test]
fn a_methods_bound_is_seen_through_its_receiver() {
    check(
        Java,
        "class A<T> { fun <X : T> m(x: X) {} }
         fun <R : A<Top>> f(r: R, s: String) { r.m<String>(s) }",
        "r.<String>m",
        expect![],
    );
}

#[test]
fn explains_declarations() {
    let program = "open class A; class B : A
         interface I<T : A> { fun m(x: T): A }
         class C : I<B> { fun m(x: B): B = x }";
    check(Java, program, "class C", expect![]);
    check(Java, program, "@Override", expect![]);
}
