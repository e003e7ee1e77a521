//! What fits where: variance, bounds, wildcards, null and type tests.

use super::*;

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
                "unsure: f: a subtype test has no certain answer",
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
fn wildcards_are_read_above_and_written_below() {
    judge_loosely(
        Java,
        "class Pair<T>(val boxed: Box<T>) fun <X> open(b: Box<X>): X = b.item",
        &[
            ("fun f(b: Box<B>): Box<out A> = b", WELL),
            ("fun f(b: Box<A>): Box<in B> = b", WELL),
            ("fun f(b: Box<out A>): A = b.item", WELL),
            ("fun f(b: Box<in A>, c: C) { b.item = c }", WELL),
            ("fun f(p: Pair<out B>): Box<out A> = p.boxed", WELL),
            ("fun f(b: Box<out B>): A = open~<out B>(b)", WELL),
            ("fun f(b: Box<in A>): A = b.item", "expected A, found Top"),
            (
                "fun f(b: Box<out A>): Box<A> = b",
                "expected Box<A>, found Box<out A>",
            ),
            (
                "fun f(b: Box<out A>, a: A) { b.item = a }",
                "no value has the captured type",
            ),
            (
                "fun f(b: Box<out B>): A = open<out B>(b)",
                "a captured wildcard may not be inferred",
            ),
            (
                "fun f() { new Box<*>(1) }",
                "a wildcard cannot be constructed",
            ),
        ],
    );
}

#[test]
fn null_fits_by_language() {
    let rows = |null_is_an_a| {
        [
            ("fun f(): A = null", null_is_an_a),
            ("fun f(): Int = null", "null may not fit here"),
        ]
    };
    judge_loosely(Java, "", &rows(WELL));
    judge_loosely(Kotlin, "", &rows("null may not fit here"));
    judge_loosely(
        Kotlin,
        "",
        &[
            ("fun f(b: B?): A? = b", WELL),
            ("fun f(b: B?): A = b", "expected A, found B?"),
            ("fun f(b: Box<A>?): A = b.item", "Box<A>? has no field item"),
        ],
    );
}

#[test]
fn type_tests_are_possible_and_exhaustive() {
    let prelude = "sealed interface S<T>; class One<T>(val one: T) : S<T>; class Two<T> : S<T>";
    let complete = "fun f(s: S<A>, a: A): A = when (s) w { One<A> = w.one; Two<A> = a }";
    judge_loosely(
        Kotlin,
        prelude,
        &[
            (complete, WELL),
            (
                "fun f(s: S<A>): A = when (s) w { One<A> = w.one }",
                "may not be exhaustive",
            ),
            (
                "fun f(s: Top, a: A): A = when (s) w { One<A> = w.one; else = a }",
                "cannot be tested for",
            ),
            (
                "fun f(b: B): Top = when (b) w { C = w; else = b }",
                "cannot be tested for",
            ),
        ],
    );
    judge_loosely(Java, prelude, &[(complete, "may not be exhaustive")]);
}

#[test]
fn what_only_looks_like_a_subtype_is_doubted() {
    judge_loosely(
        Java,
        "interface I; functional interface G<T> { fun get(): T } class H<T> { fun take(g: G<in Box<T>>) {} }",
        &[
            (
                "fun f(a: A): Top = cast<A & I>(a)",
                "the cast's types may be distinct",
            ),
            (
                "fun f(d: Double) { var v: ~primitive Double = d; v = 0 }",
                UNCERTAIN,
            ),
            (
                "fun f(h: H<*>, b: Box<A>) { h.take(lambda ~G<Box<*>> () = b) }",
                UNCERTAIN,
            ),
        ],
    );
}

#[test]
fn a_join_may_lose_wildcards() {
    let text =
        "fun <X> both(x: X, y: X): X = x fun f(a: Box<A>, b: Box<in A>) { both~<Box<in A>>(a, b) }";
    judge_loosely(Kotlin, "", &[(text, UNCERTAIN)]);
}

#[test]
fn scala_does_not_follow_a_wildcard_into_a_supertypes_arguments() {
    let text = "open class Base<T>; class Deep<T> : Base<Box<out T>>
        fun f(x: Deep<*>): Base<out Box<*>> = x";
    judge(Kotlin, &[(text, WELL)]);
    judge(
        Scala,
        &[(text, "unsure: f: a subtype test has no certain answer")],
    );
}

#[test]
fn scala_captures_no_type_member() {
    let text = "interface I<T> fun <X> g(x: I<X>) {} fun f(i: I<*>) { g~<*>(i) }";
    let as_member = |program: &mut Program| program.classes[2].modifiers = Modifiers::TYPE_MEMBERS;
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert!(in_scala(text, as_member).ends_with("a captured wildcard may not be inferred"));
}

#[test]
fn scala_loops_over_no_wildcard_array_behind_a_capture() {
    let as_loop = |program: &mut Program| {
        let body = program.functions[0].body.as_mut().unwrap();
        let Stmt::Eval(source) = body.statements.remove(0) else {
            panic!("not an expression")
        };
        body.statements.push(Stmt::For {
            name: "v".into(),
            ty: Annotation::written(Ty::Top),
            source,
            body: Default::default(),
        });
    };
    let text = "fun f(b: Box<out Array<*>>) { b.item }";
    assert!(in_scala(text, as_loop).ends_with("this array may not convert"));
    assert_eq!(
        in_scala(&text.replace("Array<*>", "Array<A>"), as_loop),
        WELL
    );
}

#[test]
fn a_type_member_does_not_type_the_fields_of_a_record_pattern() {
    let text = "interface I<T> data class R<T>(val p: T) : I<T>
        fun f(i: I<A>, a: A): A = when (i) w { R<A> = w; else = a }";
    let judged = |modifier| {
        in_scala(text, |program| {
            program.classes[2].modifiers = modifier;
            let body = program.functions[0].body.as_mut().unwrap();
            let Some(Expr::Match(choice)) = &mut body.result else {
                panic!("not a match")
            };
            let ty = choice.arms[0].pattern.ty().unwrap().clone();
            choice.arms[0].pattern = Pattern::Record(ty, vec!["w".into()]);
        })
    };
    assert_eq!(judged(Modifiers::empty()), WELL);
    assert!(judged(Modifiers::TYPE_MEMBERS).ends_with("this record pattern is not modelled"));
}

#[test]
fn java_tests_no_type_arguments_through_a_variables_bound() {
    let text = "interface I<T> class J<T> : I<T>
        fun <X : I<A>> f(x: X): Int = when (x) w { J<A> = 1; else = 2 }";
    let untestable = "unsure: f: this type cannot be tested for";
    judge(
        Java,
        &[(text, untestable), (&text.replace("x: X", "x: I<A>"), WELL)],
    );
}

#[test]
fn a_downcast_to_an_intersection_needs_parts_that_can_meet() {
    let judged = |modifier| {
        let mut program = parse("interface I; open class B; class C : I fun <X> f(x: B): Top = x");
        program.classes[0].modifiers = modifier;
        let function = &mut program.functions[0];
        function.type_params[0].bound =
            Ty::Intersection(vec![Ty::built_in("B"), Ty::built_in("I")]);
        function.body.as_mut().unwrap().result = Some(Expr::Cast {
            value: Box::new(Expr::Var("x".into())),
            ty: Ty::Var("X".into()),
        });
        judgement(Java, &program)
    };
    assert_eq!(judged(Modifiers::empty()), WELL);
    assert!(judged(Modifiers::SEALED).ends_with("may be distinct"));
}

#[test]
fn a_value_from_java_is_null_in_its_own_fallback() {
    let judged = |prelude: &str, fallback: &str| {
        let mut program = parse(&format!(
            "{prelude} class J fun f(j: J, x: String): String = if (true) x else {fallback}"
        ));
        program.walk_exprs(&mut |expr| {
            if let Expr::If {
                then, otherwise, ..
            } = expr
            {
                let (value, fallback) = (then.clone(), otherwise.clone());
                *expr = Expr::Elvis { value, fallback };
            }
        });
        judgement(Kotlin, &program)
    };
    assert_eq!(judged("", "x"), WELL);
    assert_eq!(judged("java", "stub<String>"), WELL);
    assert!(judged("java", "x").ends_with("it may be smart cast to null"));
}

#[test]
fn a_wildcard_inside_an_inherited_argument_is_no_capture() {
    let is_refuted = |receiver: &str, code: &str| {
        let program = parse(&format!(
            "class A; class Box<T>; open class Cell<T> {{ var item: T = stub<T> fun put(x: T) {{}} }}
            open class Bare<T> : Cell<T>; open class Nested<T> : Cell<Box<in T>>
            class Below<T> : Nested<T>; class Pinned<T> : Cell<Box<T>>
            fun f(x: {receiver}<out A>, y: Box<Top>) {{ {code} }}"
        ));
        let report = check_allowing(&program, Dialect::of(Java), Faults::One);
        report.fault.is_some()
    };
    for code in ["x.item = y", "x.put(y)"] {
        assert!(
            is_refuted("Cell", code) && is_refuted("Bare", code),
            "{code}"
        );
        assert!(is_refuted("Pinned", code), "{code}");
        assert!(!is_refuted("Nested", code), "{code}");
        assert!(!is_refuted("Below", code), "{code}");
    }
}

#[test]
fn groovy_tests_for_a_raw_type_which_erases_results() {
    let calling = |argument: &str| {
        format!(
            "class Maker<T> {{ fun <X> make(): X = stub<X> }}
            fun <Y> f(x: Top, y: {argument}): {argument} =
                when (x) w {{ Maker<out Top> = w.make<{argument}>(); else = y }}"
        )
    };
    let (variable, class) = (calling("Y"), calling("A"));
    let erased = "a raw receiver may erase the result";
    judge_loosely(Groovy, "", &[(&variable, erased), (&class, WELL)]);
    judge_loosely(Java, "", &[(&variable, WELL)]);
}
