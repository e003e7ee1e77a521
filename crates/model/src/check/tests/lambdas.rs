//! Lambdas, references and overloads.

use super::*;

#[test]
fn a_lambda_needs_its_parameters_settled_first() {
    let prelude = "fun <X, Y> after(x: X, g: Function1<X, Y>): Y = g.invoke(x) fun <X, Y> before(g: Function1<X, Y>, x: X): Y = g.invoke(x) fun <X> alone(g: Function1<X, A>) {}";
    let lambda = "lambda ~Function1<B, B> (~t: B) = t";
    let (after, before) = (
        format!("fun f(b: B) {{ after~<B, B>(b, {lambda}) }}"),
        format!("fun f(b: B) {{ before~<B, B>({lambda}, b) }}"),
    );
    let alone = "fun f() { alone~<B>(lambda ~Function1<B, A> (~t: B) = t) }";
    judge_loosely(
        Kotlin,
        prelude,
        &[(&after, WELL), (&before, WELL), (alone, UNCERTAIN)],
    );
    judge_loosely(Scala, prelude, &[(&after, WELL), (&before, UNCERTAIN)]);
}

#[test]
fn a_map_constructor_tells_a_lambda_nothing() {
    let prelude = "functional interface I { fun m(x: A): A } class D { var p: I = stub<I> }";
    judge_loosely(
        Groovy,
        prelude,
        &[
            ("fun f() { new D(named p lambda I (~t: A) = t) }", WELL),
            (
                "fun f() { new D(named p lambda ~I (~t: A) = t) }",
                UNCERTAIN,
            ),
        ],
    );
}

#[test]
fn lambdas_convert_where_the_language_says() {
    let prelude =
        "functional interface I<T> { fun m(x: T): T } fun take(i: I<A>) {} fun <X> any(x: X) {}";
    let lambda = "lambda ~I<A> (~t: A) = t";
    let (assigned, passed) = (
        format!("fun f(): I<A> = {lambda}"),
        format!("fun f() {{ take({lambda}) }}"),
    );
    let substituted = format!("fun f() {{ any<I<A>>({lambda}) }}");
    let captures = "fun f(a: A) { var v: A = a; take(lambda ~I<A> (~t: A) = v) }";
    judge_loosely(
        Java,
        prelude,
        &[
            (&assigned, WELL),
            (&passed, WELL),
            (&substituted, WELL),
            (captures, "cannot be captured"),
        ],
    );
    judge_loosely(
        Kotlin,
        prelude,
        &[
            (&assigned, UNCERTAIN),
            (&passed, WELL),
            (&substituted, UNCERTAIN),
            (captures, WELL),
        ],
    );
    judge_loosely(
        Java,
        "",
        &[(
            "functional interface I { fun m(); fun n() }",
            "lambdas may not convert to this type",
        )],
    );
}

#[test]
fn a_call_can_mean_only_one_overload() {
    judge_loosely(
        Java,
        "fun g(a: A) {} fun h as g(b: B) {} fun <X> make(): X = stub<X>",
        &[
            ("fun f(b: B) { h(b) }", WELL),
            ("fun f(c: C) { g(c) }", WELL),
            ("fun f(b: B) { g(b) }", "another overload may be chosen"),
            ("fun f() { g(null) }", "another overload may be chosen"),
            (
                "fun f() { g(make~<A>()) }",
                "another overload may be chosen",
            ),
            (
                "fun k(a: Box<A>) {} fun l as k(b: Box<B>) {}",
                "two overloads may clash",
            ),
        ],
    );
}

#[test]
fn scala_is_not_trusted_with_wildcards_against_a_lambda() {
    let text = "functional interface I<T> { fun m(x: T): T } fun f(a: A): I<in A> = lambda ~I<A> (t: A) = a";
    judge_loosely(Java, "", &[(text, WELL)]);
    judge_loosely(Scala, "", &[(text, UNCERTAIN)]);
}

#[test]
fn a_lambdas_parameters_wait_for_no_later_evidence() {
    let tied = "functional interface Make<T, R> { fun make(x: T): R }
        fun <T, U : T> g(make: Make<U, T>, u: U) {}
        fun f(top: Top) { g~<Top, String>(lambda ~Make<String, Top> (~s: String) = top, stub<String>) }";
    judge(Java, &[(tied, UNCERTAIN)]);
    let consumed = "fun <X> g(x: X, use: Function1<Sink<X>, Top>) {}
        fun f(a: A) { g~<A>(a, lambda ~Function1<Sink<A>, Top> (~s: Sink<A>) = s) }";
    judge(Scala, &[(consumed, UNCERTAIN)]);
    judge(Kotlin, &[(consumed, WELL)]);
    let converted = "functional interface Make<T> { fun make(): T }
        fun <X> g(make: Make<X>, x: X) {}
        fun f(a: A, b: B) { g~<A>(lambda ~Make<A> () = b, a) }";
    judge(Scala, &[(converted, UNCERTAIN)]);
    judge(Java, &[(converted, WELL)]);
}

#[test]
fn a_captured_field_is_no_target_for_a_lambda() {
    let text = "functional interface Make { fun make(): A }
        fun f(box: Box<in Make>, a: A) { box.item = lambda ~Make () = a }";
    let is_valid = |text: &str| {
        let program = parse(&format!("open class A; class Box<T>(var item: T) {text}"));
        judgement(Java, &program) == WELL
    };
    assert!(!is_valid(text) && is_valid(&text.replace("<in ", "<")));
}

#[test]
fn scala_converts_no_lambda_whose_wildcard_stands_in_an_invariant_place() {
    let text = "functional interface Use<T> { fun use(x: Box<T>): Top }
        fun f() { val v: Use<in A> = lambda ~Use<A> (b: Box<A>) = b }";
    let is_valid = |language| {
        let program = parse(&format!("open class A; class Box<T> {text}"));
        judgement(language, &program) == WELL
    };
    assert!(!is_valid(Scala) && is_valid(Java));
}

#[test]
fn a_lower_bound_does_not_type_a_lambda_under_a_target() {
    let text = "fun <X> g(x: X, y: Function1<X, A>): X = x
        fun f(a: A): Top = g~<A>(a, lambda ~Function1<A, A> (v: A) = v)";
    let bounded =
        |program: &mut Program| program.functions[0].type_params[0].lower = Some(Ty::built_in("A"));
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert_eq!(in_scala(text, bounded), UNCERTAIN);
    assert_eq!(in_scala(&text.replace(": Top", ": A"), bounded), WELL);
    let in_union = |program: &mut Program| {
        bounded(program);
        let with_string = |ty| Ty::Union(vec![ty, Ty::STRING]);
        program.functions[0].result = with_string(Ty::Var("X".into()));
        program.functions[1].result = with_string(Ty::built_in("A"));
    };
    assert_eq!(in_scala(text, in_union), UNCERTAIN);
}

#[test]
fn a_bound_may_decide_before_a_lambda_is_looked_at() {
    let anonymous = "fun <X : Function1<B, Top>> g(x: X): X = x
        fun f() { val v: ~Function1<A, A> = g~<Function1<A, A>>(lambda Function1<A, A> (w: A) = w) }";
    let nullable = anonymous.replace("x: X): X = x", "x: X?): X = stub<X>");
    for text in [anonymous, &nullable] {
        let unbounded = text.replace("X : Function1<B, Top>", "X");
        judge(Kotlin, &[(text, UNCERTAIN), (&unbounded, WELL)]);
    }
    let nested = "functional interface Get<T> { fun get(): T } fun <X> make(x: Get<X>): Box<X> = stub<Box<X>>
        fun <X : Comparable<X>> g(x: Box<X>) {}
        fun f(s: String) { g~<String>(make~<String>(lambda ~Get<String> () = s)) }";
    let unbounded = nested.replace("X : Comparable<X>", "X");
    judge(Java, &[(nested, UNCERTAIN), (&unbounded, WELL)]);
}

#[test]
fn a_reference_to_an_overload_may_suit_a_librarys_other_overloads() {
    let text = "class A; functional interface Use { fun use(x: A) } fun take(x: Use) {}
        fun g(x: A) {} fun h as g(x: A, y: A) {} fun f() { take(reference ~Use (v: A) { g(v) }) }";
    let mut program = parse(text);
    let judged = |program: &Program| judgement(Java, program);
    assert_eq!(judged(&program), WELL);
    program.functions[0].origin = Some("java.take(Use)".into());
    assert!(judged(&program).ends_with("another overload may take this reference too"));
}
