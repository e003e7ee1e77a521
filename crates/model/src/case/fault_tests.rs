use crate::case::Fault;
use crate::dialect::Dialect;
use crate::ir::parse::parse;
use crate::ir::{Modifiers, Name, Tree, Ty};
use subject::source::Language::{self, *};

const DECLARATIONS: &str = "
    open class A { fun m(): Top = 1 }; class B : A { fun n(): Top = 1 }; class C : A
    class Box<T>(var item: T); class Bounded<T : A>
    functional interface Maker<T> { fun make(): T }
    fun <X> id(x: X): X = x
    fun <X> both(x: Box<X>, y: Box<X>) {}
    fun <X : A> bounded(x: X) {}";

/// No fault is certain.
const NONE: &str = "";

/// Each row is a program, which may use `DECLARATIONS`, and the kind of its one fault.
#[track_caller]
fn proves(languages: &[Language], rows: &[(&str, &str)]) {
    for dialect in languages.iter().map(|language| Dialect::of(*language)) {
        for (text, expected) in rows {
            let fault = Fault::of(&parse(&format!("{DECLARATIONS} {text}")), dialect, None);
            assert_eq!(
                fault.map_or(NONE, |it| it.kind.name()),
                *expected,
                "{dialect:?}: {text}"
            );
        }
    }
}

#[test]
fn a_mismatch_is_named_by_its_place() {
    proves(
        &Language::ALL,
        &[
            ("fun f(a: A) { val v: B = a }", "assignment"),
            ("fun f(a: Box<B>): Box<A> = a", "result"),
            ("fun f(a: Box<out A>): Box<A> = a", "result"),
            ("fun f(a: Box<in A>): Box<out A> = a", "result"),
            ("fun f(a: A) { new Box<B>(a) }", "argument"),
            ("fun f(a: A, b: B): B = if (true) b else a", "result"),
            (
                "fun f(a: A) { val v: Maker<B> = lambda Maker<B> () = a }",
                "lambda-result",
            ),
            ("fun f(a: A) { a.n() }", "missing-member"),
            (
                "fun f(box: Box<out A>, a: A) { box.item = a }",
                "captured-write",
            ),
            (
                "open class Taker<U> { fun take(x: U) {} } class Own<T> : Taker<Own<T>> fun f(x: Own<in Top>, y: Own<Top>) { x.take(y) }",
                NONE,
            ),
            ("fun f(a: Bounded<String>) {}", "bound"),
            ("fun f(a: A, b: B) { val v: B = a; val w: C = b }", NONE),
            ("fun f(b: B): A = b", NONE),
            ("fun f(): A = stub<Bounded<String>>", NONE),
        ],
    );
}

#[test]
fn a_fault_that_inference_could_absorb_is_none() {
    proves(
        &Language::ALL,
        &[
            ("fun f(a: A): B = id~<A>(a)", "inference"),
            ("fun f(a: A): Box<B> = new Box~<A>(id~<A>(a))", "inference"),
            (
                "fun f(a: Box<A>, b: Box<B>) { both~<A>(a, b) }",
                "inference",
            ),
            ("fun f(a: Box<A>) { bounded~<A>(a) }", "inference"),
            // Each compiles, with another type argument than we intend.
            ("fun f(b: B): Box<A> = new Box~<B>(b)", NONE),
            ("fun f(a: A) { new Box~<B>(a) }", NONE),
            (
                "fun <X> g(x: Box<Box<in X>>) {} fun f(a: Box<Box<Top>>) { g~<A>(a) }",
                NONE,
            ),
        ],
    );
}

#[test]
fn a_fault_that_a_conversion_could_absorb_is_none() {
    let to_string = "fun f(a: A): String = a";
    proves(&[Kotlin, Java, Scala], &[(to_string, "result")]);
    proves(
        &[Groovy],
        &[
            (to_string, NONE),
            ("fun f(a: A) { new Box<String>(a) }", "argument"),
            (
                "class P { var p: String = \"a\" } fun f(a: A) { new P(named p a) }",
                NONE,
            ),
            (
                "class P { var p: B = stub<B> } fun f(a: A) { new P(named p a) }",
                "argument",
            ),
        ],
    );
    proves(
        &Language::ALL,
        &[
            ("fun f(): Long = 1", NONE),
            ("fun f(): Comparable<Long> = 1", NONE),
            ("fun f(a: Box<in Top>): Box<Top> = a", NONE),
            (
                "fun g as h(b: B) {}; fun h(a: A, b: A) {}; fun f(a: A) { g(a) }",
                NONE,
            ),
        ],
    );
    proves(&[Scala], &[("fun f(a: String): Number = a", NONE)]);
    let later = "fun f(a: A, b: B) { new Box~<B>(b).item = a }";
    proves(&[Scala], &[(later, NONE)]);
    proves(&[Kotlin, Java], &[(later, "assignment")]);
    proves(
        &[Kotlin],
        &[
            ("fun f(a: A?): A = a", "nullability"),
            ("fun <Y : A> f(y: Y): Y? = id~<Y>(y)", NONE),
            ("java class J; fun f(j: J, a: A?): A = a", NONE),
            ("fun f(a: A) { val b: B = cast<B>(a); val c: B = a }", NONE),
        ],
    );
}

#[test]
fn declarations_have_faults_of_their_own() {
    proves(
        &Language::ALL,
        &[
            (
                "class D : Maker<B> { fun make(): A = stub<A> }",
                "override-result",
            ),
            (
                "class D : A { private fun m(): Top = 1 }",
                "override-visibility",
            ),
            (
                "open class D : Maker<B>; class E : D",
                "missing-implementation",
            ),
            (
                "interface I<T>; interface J : I<A>; class K : J, I<B>",
                "conflicting-supertypes",
            ),
            (
                "interface I<T> { fun n(x: T) }; interface J<T> : I<T> { fun n(x: Top) }",
                NONE,
            ),
            ("class D : C", "final-supertype"),
            ("interface I : J; interface J : I", "inheritance-cycle"),
            ("class D<T : T>", "bound-cycle"),
            (
                "class D { private val p: A = stub<A> }; fun f(d: D): A = d.p",
                "access",
            ),
            (
                "class D(val p: A); fun f(d: D, a: A) { d.p = a }",
                "final-assignment",
            ),
        ],
    );
    proves(
        &[Kotlin, Scala],
        &[
            ("class D<out T> { fun take(x: T) {} }", "variance-position"),
            ("class D<out T> { private fun take(x: T) {} }", NONE),
        ],
    );
}

#[test]
fn a_fault_knows_its_line_and_what_may_depend_on_it() {
    let program = parse(
        "class A; fun f(a: Top) { val u: Top = a; if (true) { val v: A = a }; val w: Top = a }
         fun g() {}",
    );
    let fault = Fault::of(&program, Dialect::of(Kotlin), Some("p")).unwrap();
    assert_eq!((fault.line, &fault.lines[..]), (8, &[7..=11][..]));
    assert_eq!(
        fault.reason,
        "A value of type `Any?` is assigned where `A` is expected."
    );
}

#[test]
fn a_collection_from_java_may_be_read_only() {
    let fault = |have: &str, expected: &str| {
        let text =
            format!("{DECLARATIONS} interface L<T> class J fun f(x: {have}): {expected} = x");
        let mut program = parse(&text);
        let list = Name::new_static("kotlin.collections.MutableList");
        let [.., class, java] = &mut program.classes[..] else {
            unreachable!()
        };
        (class.name, java.modifiers) = (list.clone(), Modifiers::JAVA);
        program.walk_nested_types(&mut |ty| match ty {
            Ty::Class(name, _) if name == "L" => *name = list.clone(),
            _ => {}
        });
        Fault::of(&program, Dialect::of(Kotlin), None).map_or(NONE, |it| it.kind.name())
    };
    assert_eq!(fault("L<A>", "L<B>"), "result");
    assert_eq!(fault("L<B>", "L<A>"), NONE);
    assert_eq!(fault("L<B>", "L<in A>"), NONE);
    assert_eq!(fault("Box<L<A>>", "Box<L<out A>>"), NONE);
}

#[test]
fn a_conversion_may_reach_a_variable_through_its_lower_bound() {
    let has_fault = |lower: Ty| {
        let mut program = parse("class A fun <X> f(x: Long): X = x");
        program.functions[0].type_params[0].lower = Some(lower);
        Fault::of(&program, Dialect::of(Scala), None).is_some()
    };
    assert!(!has_fault(Ty::DOUBLE));
    assert!(has_fault(Ty::built_in("A")));
}
