use super::check;
use crate::dialect::Dialect;
use crate::ir::parse::parse;
use crate::source::Language::{self, *};

const DECLARATIONS: &str = "
    open class A; class B : A; class C : A
    class Box<T>(var item: T); class Source<out T>(val item: T); class Sink<in T>
    class Empty<T>; class Bounded<T : A>
    fun <X> id(x: X): X = x
    fun <X> both(x: X, y: X): Box<X> = new Box<X>(x)
    fun <X> sink(x: X): Sink<X> = new Sink<X>()";

/// Each row is a program, which may use `DECLARATIONS`, and its judgement.
#[track_caller]
fn judge(language: Language, rows: &[(&str, &str)]) {
    let dialect = Dialect::of(language);
    let declarations = match dialect.declaration_site_variance {
        true => DECLARATIONS.to_owned(),
        false => DECLARATIONS.replace("<out ", "<").replace("<in ", "<"),
    };
    for (text, expected) in rows {
        let judgement = check(&parse(&format!("{declarations} {text}")), dialect).judgement();
        assert_eq!(judgement.to_string(), *expected, "{text}");
    }
}

const WELL: &str = "well typed";
const UNCERTAIN: &str = "unsure: inference might not find an omitted type";

#[test]
fn subtyping_follows_variance_and_bounds() {
    judge(
        Kotlin,
        &[
            ("fun f(b: B): A = b", WELL),
            ("fun f(a: A): B = a", "ill typed: f: expected B, found A"),
            (
                "fun f(b: Box<B>): Box<A> = b",
                "ill typed: f: expected Box<A>, found Box<B>",
            ),
            ("fun f(s: Source<Sink<A>>): Source<Sink<B>> = s", WELL),
            (
                "fun f(s: Sink<B>): Sink<A> = s",
                "ill typed: f: expected Sink<A>, found Sink<B>",
            ),
            ("fun <X : B, Y : X> f(y: Y): A = y", WELL),
            (
                "fun <X : B> f(b: B): X = b",
                "ill typed: f: expected X, found B",
            ),
            (
                "fun f(b: Bounded<Int>) {}",
                "ill typed: f: Int is not within the bound A",
            ),
            (
                "fun f(b: Box) {}",
                "ill typed: f: expected 1 type arguments, found 0",
            ),
            (
                "interface N<in T>; class D : N<N<D>>; fun f(d: D): N<D> = d",
                "unsure: f: a subtype test does not end",
            ),
        ],
    );
}

#[test]
fn built_in_types_differ_by_language() {
    let sorts = "fun <X : Comparable<X>> f(x: X) { f<Int>(1) }";
    judge(
        Java,
        &[
            (sorts, WELL),
            (
                "class D<out T>",
                "ill typed: D: this language has no declaration-site variance",
            ),
        ],
    );
    judge(
        Scala,
        &[(
            sorts,
            "ill typed: f: Int is not within the bound Comparable<Int>",
        )],
    );
}

#[test]
fn bad_code_is_ill_typed() {
    judge(
        Kotlin,
        &[
            ("fun f(): Int = x", "ill typed: f: unknown variable x"),
            ("fun f(): Int {}", "ill typed: f: returns nothing"),
            (
                "fun f(a: A): Int = a.item",
                "ill typed: f: A has no field item",
            ),
            ("fun f(a: A) { a.m() }", "ill typed: f: A has no method m"),
            (
                "fun f() { id<Int>(1, 2) }",
                "ill typed: f: expected 1 arguments, found 2",
            ),
            (
                "fun f() { id<Int>(true) }",
                "ill typed: f: expected Int, found Boolean",
            ),
            (
                "fun f() { val x: Int = 1; x = 2 }",
                "ill typed: f: x cannot be reassigned",
            ),
            (
                "fun f(s: Source<Int>) { s.item = 2 }",
                "ill typed: f: item cannot be reassigned",
            ),
            (
                "fun f(b: Box<Int>) { b.item = 2L }",
                "ill typed: f: expected Int, found Long",
            ),
            (
                "fun f(): Int { if (true) { val x: Int = 1 } return x }",
                "ill typed: f: unknown variable x",
            ),
            (
                "fun f(): Int = if (1) 2 else 3",
                "ill typed: f: expected Boolean, found Int",
            ),
            (
                "fun f(): Int = if (true) 2 else false",
                "ill typed: f: expected Int, found Boolean",
            ),
            (
                "fun f(): Boolean = 1 == true",
                "ill typed: f: expected Int, found Boolean",
            ),
            ("fun f(): A = this", "ill typed: f: there is no this here"),
            (
                "interface I; fun f(): I = new I()",
                "ill typed: f: cannot construct I",
            ),
        ],
    );
}

#[test]
fn bad_declarations_are_ill_typed() {
    judge(
        Kotlin,
        &[
            ("class D : B", "ill typed: D: cannot inherit from B here"),
            (
                "interface I : A",
                "ill typed: I: cannot inherit from A here",
            ),
            (
                "interface I : J; interface J : I",
                "ill typed: I: cyclic inheritance",
            ),
            ("class D<T : T>", "ill typed: D: T is its own bound"),
            (
                "interface I<T>; interface J : I<A>; class D : J, I<B>",
                "ill typed: D: inherits both I<A> and I<B>",
            ),
            (
                "open class D(val d: Int); class E : D()",
                "ill typed: E: expected 1 arguments, found 0",
            ),
            (
                "class D<out T>(var d: T)",
                "ill typed: d: T is Out, but its position is Invariant",
            ),
            (
                "interface I<out T> { fun m(x: T) }",
                "ill typed: m: T is Out, but its position is In",
            ),
            ("interface I<out T> { fun m(x: Sink<T>) }", WELL),
            (
                "interface I<out T> { fun <X : T> m() }",
                "ill typed: m: T is Out, but its position is In",
            ),
            (
                "class D { fun m() }",
                "ill typed: m: abstract method in a concrete class",
            ),
            (
                "interface I<T>; class D<T> : I<D<D<T>>>",
                "unsure: D: the class's header may expand without end",
            ),
        ],
    );
}

#[test]
fn overrides_keep_their_promises() {
    judge(
        Kotlin,
        &[
            (
                "interface I { fun m(): A } class D : I",
                "ill typed: D: does not implement m",
            ),
            (
                "interface I<T> { fun <X : T> m(x: X): T } class D : I<A> { fun <Y : A> m(x: Y): Y = x }",
                WELL,
            ),
            (
                "interface I { fun m(): B } class D : I { fun m(): A = new A() }",
                "ill typed: D: m returns A, but I promises B",
            ),
            (
                "interface I { fun m(): A } open class D { fun m(): B = new B() } class E : D, I",
                WELL,
            ),
            (
                "interface I { fun m(): B } open class D { fun m(): A = new B() } class E : D, I",
                "ill typed: E: m returns A, but I promises B",
            ),
            (
                "interface I { fun m(x: A) } class D : I { fun m(x: B) {} }",
                "unsure: D: m overloads an inherited method",
            ),
        ],
    );
}

#[test]
fn omitted_types_must_be_forced() {
    judge(
        Kotlin,
        &[
            ("fun f(b: B) { val x: ~Box<B> = new Box~<B>(b) }", WELL),
            ("fun f(b: B) { val x: ~Box<A> = new Box~<A>(b) }", UNCERTAIN),
            ("fun f(b: B) { val x: Box<A> = new Box~<A>(b) }", WELL),
            ("fun f(b: B) { val x: ~A = b }", UNCERTAIN),
            ("fun f() { new Empty~<A>() }", UNCERTAIN),
            ("fun f(): Empty<A> = new Empty~<A>()", WELL),
            ("fun f(a: A, b: B) { both~<A>(a, b) }", WELL),
            ("fun f(c: C, b: B) { both~<A>(c, b) }", UNCERTAIN),
            ("fun f(a: A, b: B) { val x: ~A = if (true) a else b }", WELL),
            (
                "fun f(c: C, b: B) { val x: ~A = if (true) c else b }",
                UNCERTAIN,
            ),
            ("fun f(b: B) { val x: ~Sink<B> = sink~<B>(b) }", UNCERTAIN),
            (
                "fun f() { id~<Int>(true) }",
                "unsure: f: expected Int, found Boolean",
            ),
        ],
    );
}

#[test]
fn flow_typing_makes_a_local_inexact() {
    let boxes_a_narrowed_local = "fun f(b: B) { var a: A = b; new Box~<A>(a) }";
    let infers_a_mutable_local = "fun f(a: A) { var x: ~A = a }";
    judge(
        Java,
        &[
            (boxes_a_narrowed_local, WELL),
            (infers_a_mutable_local, WELL),
        ],
    );
    judge(
        Kotlin,
        &[
            (boxes_a_narrowed_local, UNCERTAIN),
            (infers_a_mutable_local, WELL),
        ],
    );
    judge(
        Groovy,
        &[
            (boxes_a_narrowed_local, UNCERTAIN),
            (infers_a_mutable_local, UNCERTAIN),
        ],
    );
}

#[test]
fn a_java_conditional_unboxes() {
    let text = "fun <X : Int, Y : X> f(x: X, y: Y): X = if (true) x else y";
    judge(
        Java,
        &[(text, "unsure: f: the conditional unboxes its branches")],
    );
    judge(Kotlin, &[(text, WELL)]);
}

#[test]
fn java_cannot_tie_an_f_bounded_variable_to_a_nested_call() {
    let sorted = "class Sorted<T : Comparable<T>>(val items: Empty<T>)";
    let outside =
        format!("{sorted} fun f(): Sorted<String> = new Sorted~<String>(new Empty~<String>())");
    let inside = format!(
        "{sorted} fun f(e: Empty<String>): Box<Sorted<String>> = new Box~<Sorted<String>>(new Sorted~<String>(e))"
    );
    judge(Java, &[(&outside, UNCERTAIN), (&inside, WELL)]);
    judge(Kotlin, &[(&outside, WELL), (&inside, WELL)]);
}

#[test]
fn kotlin_joins_the_branches_of_an_argument() {
    let classes = "open class In<in T>; class D<T> : In<T>; class E(val e: In<B>)";
    let result = format!("{classes} fun f(a: D<A>, b: D<B>): In<B> = if (true) a else b");
    let argument = format!("{classes} fun f(a: D<A>, b: D<B>): E = new E(if (true) a else b)");
    let unsure = "unsure: f: the branches' least upper bound may not conform";
    judge(Kotlin, &[(&result, WELL), (&argument, unsure)]);
    judge(Scala, &[(&result, WELL), (&argument, WELL)]);
}
