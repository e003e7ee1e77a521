//! Declarations, overrides and access.

use super::*;
use crate::ir::Passing;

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
fn casts_objects_and_access() {
    judge_loosely(
        Java,
        "interface I<T> { fun m(): T } class P { private val p: Int = 1; fun own(): Int = this.p } fun many(vararg xs: A) {}",
        &[
            ("fun f(a: A): B = cast<B>(a)", WELL),
            (
                "fun f(c: C): B = cast<B>(c)",
                "the cast's types may be distinct",
            ),
            (
                "fun f(b: B): I<A> = object new I~<A>() { fun m(): B = b }",
                WELL,
            ),
            (
                "fun f(): I<A> = object new I<A>() {}",
                "does not implement m",
            ),
            ("fun f(p: P): Int = p.p", "may not be accessible"),
            ("fun f(b: B, c: C) { many([b, c]) }", WELL),
            ("fun f(i: primitive Int): primitive Long = i", WELL),
            ("fun f(i: Int): Long = i", "expected Long, found Int"),
        ],
    );
}

#[test]
fn a_language_has_only_its_own_types() {
    let (union, java) = ("fun f(b: B): B | C = b", "java class J(val j: Int)");
    judge_loosely(
        Scala,
        "",
        &[
            (union, WELL),
            (java, "cannot have this shape"),
            ("java class J(val j: primitive Int)", WELL),
            ("enum java class J", WELL),
            ("data java class J(val j: String)", "may not combine"),
        ],
    );
    judge_loosely(Kotlin, "", &[(union, "this language has no union types")]);
}

#[test]
fn a_static_function_hides_a_top_level_namesake() {
    let text = "fun g(a: A) {} fun h as g(b: Box<A>) {}";
    let hosted = |program: &mut Program| program.functions[0].host = Some("A".into());
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert!(in_scala(text, hosted).ends_with("a class's function hides its namesake"));
}

#[test]
fn groovy_may_inherit_a_trait_with_two_lists_of_arguments() {
    let mut program = parse("interface I<T>; open class D : I<Int>; class E : D, I<String>");
    let is_fault = |program: &Program| {
        let report = check_allowing(program, Dialect::of(Groovy), Faults::One);
        report.fault.is_some()
    };
    assert!(is_fault(&program));
    program.classes[0].modifiers = Modifiers::TRAIT;
    assert!(!is_fault(&program));
}

#[test]
fn the_last_trait_that_a_groovy_class_names_wins() {
    let judged = |class: &str| {
        let mut program = parse(&format!(
            "interface I {{ fun m(): Int = 1 }} interface J : I {{ fun m(): Int = 2 }} {class}"
        ));
        for class in &mut program.classes[..2] {
            class.modifiers = Modifiers::TRAIT;
        }
        judgement(Groovy, &program)
    };
    assert_eq!(judged("class D : I, J"), WELL);
    assert_eq!(judged("class D : J, I { fun m(): Int = 3 }"), WELL);
    assert!(judged("class D : J, I").ends_with("a trait brings back an overridden method"));
}

#[test]
fn groovy_passes_its_own_outer_instance_in_a_constructor_too() {
    let text = "class D(val p: Top); class E(val outer: D) fun f(d: D): D = new D(new E(d))
        fun g(d: D, e: D): D = new D(new E(d))";
    let mut program = parse(text);
    (program.classes[1].modifiers, program.classes[1].outer) = (Modifiers::INNER, Some("D".into()));
    let judged = |program: &Program| judgement(Groovy, program);
    assert_eq!(judged(&program), WELL);
    let constructor = &mut program.functions[1];
    (constructor.modifiers, constructor.host) = (Modifiers::CONSTRUCTOR, Some("D".into()));
    assert!(judged(&program).ends_with("another outer instance is passed"));
}

#[test]
fn kotlin_lets_no_final_class_share_a_bound() {
    let text = "interface I fun <X : C & I> f() {}";
    judge_loosely(
        Kotlin,
        "",
        &[(text, "may clash"), (&text.replace("C &", "A &"), WELL)],
    );
    judge_loosely(Java, "", &[(text, WELL)]);
}

#[test]
fn a_value_class_makes_no_varargs() {
    let judged = |name: &str| {
        let mut program = parse("class R fun f(x: R) {}");
        program.classes[0].name = name.into();
        let param = &mut program.functions[0].params[0];
        (param.ty, param.passing) = (Ty::Class(name.into(), Vec::new()), Passing::Varargs);
        judgement(Kotlin, &program)
    };
    assert_eq!(judged("java.util.Date"), WELL);
    assert_eq!(
        judged("kotlin.Result"),
        "unsure: f: a parameter cannot be passed so here"
    );
}
