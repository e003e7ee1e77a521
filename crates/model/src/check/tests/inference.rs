//! When an omitted type is sure to be found.

use super::*;
use crate::check::FaultKind;
use crate::check::inference_rule::InferenceRule;
use crate::ir::Arg;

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
fn groovy_infers_from_the_written_type_of_a_narrowed_local() {
    let using = |code: &str| format!("fun f(b: B) {{ narrow v: Top = 1 to B = b; {code} }}");
    let inferred = using("val x: Box<B> = new Box~<B>(v)");
    let written = using("val x: Box<B> = new Box<B>(v)");
    judge(Groovy, &[(&inferred, UNCERTAIN), (&written, WELL)]);
    judge(Kotlin, &[(&inferred, WELL)]);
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
fn java_cannot_tie_an_f_bounded_variable_to_a_lambda_in_a_branch() {
    let passing = |made: &str| {
        format!(
            "functional interface Get<T> {{ fun get(x: A): T }} class Lazy<T>(val source: Get<T>)
            fun <X : Comparable<X>> take(x: Lazy<X>) {{}}
            fun f(s: String) {{ take~<String>(if (true) {made} else {made}) }}"
        )
    };
    let inferred = passing("new Lazy~<String>(lambda ~Get<String> (~x: A) = s)");
    let written = passing("new Lazy<String>(lambda ~Get<String> (~x: A) = s)");
    judge(Java, &[(&inferred, UNCERTAIN), (&written, WELL)]);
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

#[test]
fn java_captures_an_argument_before_it_infers() {
    let text = "fun f(b: Box<out A>) { val v: ~Box<Box<out A>> = new Box~<Box<out A>>(b) }";
    judge_loosely(Java, "", &[(text, UNCERTAIN)]);
    judge_loosely(Kotlin, "", &[(text, WELL)]);
}

#[test]
fn results_are_not_inferred_through_a_cycle() {
    judge_loosely(
        Kotlin,
        "",
        &[
            ("fun f(b: B): ~B = g(b) fun g(b: B): ~B = b", WELL),
            ("fun f(b: B): ~B = g(b) fun g(b: B): B = f(b)", WELL),
            ("fun f(b: B): ~B = g(b) fun g(b: B): ~B = f(b)", UNCERTAIN),
            ("fun f(b: B): ~A = b", UNCERTAIN),
        ],
    );
    judge_loosely(Java, "", &[("fun f(b: B): ~B = b", UNCERTAIN)]);
}

#[test]
fn java_does_not_solve_an_f_bound_from_above() {
    let text =
        "class F<T : F<T>>(val p: Box<in T>) fun <X : F<X>> f(b: Box<in X>): F<X> = new F~<X>(b)";
    let through_bound = "interface Ord<T> class F<T : Ord<T>, U : Box<in T>>(val p: U)
        fun <X : Ord<X>> f(b: Box<in X>): F<X, Box<in X>> = new F~<X, Box<in X>>(b)";
    let invariant = through_bound.replace("<in ", "<");
    judge_loosely(
        Java,
        "",
        &[
            (text, UNCERTAIN),
            (through_bound, UNCERTAIN),
            (&invariant, WELL),
        ],
    );
}

#[test]
fn java_may_find_nothing_below_a_capture_and_a_nested_call() {
    let text = "open class P<T> class Q<U>(val p: P<in U>, val q: P<in U>) : P<Q<U>>()
        fun f(x: P<in Q<A>>, y: P<Top>): Q<Q<A>> = new Q~<Q<A>>(x, new Q~<A>(y, y))";
    judge_loosely(Java, "", &[(text, UNCERTAIN)]);
}

#[test]
fn a_primitive_target_fixes_a_variable_that_no_argument_boxes() {
    judge_loosely(
        Java,
        "functional interface I<T, U> { fun m(x: T): U }
        fun <X, Y> map(x: X, f: I<X, Y>): Y = stub<Y>
        fun <X> id(x: X): X = x
        fun <X> first(x: Box<X>): X = stub<X>",
        &[
            (
                "fun f(a: A): primitive Double = map~<A, Int>(a, lambda ~I<A, Int> (~w: A) = 3)",
                UNCERTAIN,
            ),
            (
                "fun f(a: A): primitive Int = map~<A, Int>(a, lambda ~I<A, Int> (~w: A) = 3)",
                WELL,
            ),
            ("fun f(): primitive Double = id~<Int>(3)", WELL),
            (
                "fun <T : Int> f(x: Box<T>): primitive Int = first~<T>(x)",
                UNCERTAIN,
            ),
            ("fun <T : Int> f(x: Box<T>): Int = first~<T>(x)", WELL),
        ],
    );
}

#[test]
fn any_as_the_only_target_tells_inference_nothing() {
    let text = "fun <X> none(): Source<X> = stub<Source<X>>; fun f(): Source<Any> = none~<Any>()";
    judge(
        Kotlin,
        &[(text, UNCERTAIN), (&text.replace("Any", "A"), WELL)],
    );
}

#[test]
fn scala_gets_only_one_bound_through_an_inferred_argument() {
    let text = "fun <X> g(x: Box<Sink<X>>): Empty<X> = stub<Empty<X>>
        fun f(s: Sink<A>) { val v: ~Empty<A> = g~<A>(new Box~<Sink<A>>(s)) }";
    judge(
        Scala,
        &[(text, UNCERTAIN), (&text.replace("Box~", "Box"), WELL)],
    );
}

#[test]
fn scala_keeps_a_receivers_type_arguments_open() {
    let bounded = "class H<T>(val item: T) { fun <Y : Box<T>> m() {} } fun f(a: A) { new H~<A>(a).m<Box<A>>() }";
    let lambda =
        "functional interface Make { fun make(): A } class H<T>(val item: T) { fun put(x: T) {} }
        fun f(m: Make, a: A) { new H~<Make>(m).put(lambda ~Make () = a) }";
    let nested =
        "functional interface Make { fun make(): A } functional interface Get<T> { fun get(): T }
        class H<T>(val item: T) { fun or(x: Get<T>) {} }
        fun f(m: Make, a: A) { new H~<Make>(m).or(lambda ~Get<Make> () = lambda ~Make () = a) }";
    let consumed = "class H<T>(val item: T) { fun drain(): Sink<T> = new Sink<T>() } fun f(a: A) { new H~<A>(a).drain() }";
    let field = "class H<T>(val item: T, val drain: Sink<T>) fun f(a: A, s: Sink<A>): Top = new H~<A>(a, s).drain";
    let tied = "class H<T>(val item: T) { fun pour(s: Sink<T>) {} } fun <X> of(x: X): Sink<X> = new Sink<X>()
        fun f(a: A) { new H~<A>(a).pour(of~<A>(a)) }";
    let targeted = "class H<T>(val item: T) { fun put(x: T) {} } class E<T>(val item: T)
        fun f(e: E<A>, a: A) { new H~<E<A>>(e).put(new E~<A>(a)) }";
    for text in [bounded, lambda, nested, consumed, field, tied, targeted] {
        judge(
            Scala,
            &[(text, UNCERTAIN), (&text.replace("H~", "H"), WELL)],
        );
        judge(Java, &[(text, WELL)]);
    }
}

#[test]
fn a_wildcard_may_be_lost_where_variables_are_solved_together() {
    let alone = "fun f(y: Box<in A>) { val v: ~Box<Box<in A>> = new Box~<Box<in A>>(y) }";
    let tied = "class P<T, U : T>(val first: T, val second: U)
        fun f(y: Box<in A>) { val v: Box<in A> = new P~<Box<in A>, Box<in A>>(y, y).first }";
    let nested = "fun <X> g(x: X, y: Box<X>): X = x
        fun f(x: Box<A>, y: Box<in A>) { val v: Box<in A> = g~<Box<in A>>(x, new Box~<Box<in A>>(y)) }";
    judge(
        Kotlin,
        &[(alone, WELL), (tied, UNCERTAIN), (nested, UNCERTAIN)],
    );
}

#[test]
fn a_union_may_move_a_receivers_type_argument() {
    let text = "class H<T>(val item: T) { fun m(x: Box<T>) {} } fun f(a: A, b: Box<A>) { new H~<A>(a).m(b) }";
    let as_union = |program: &mut Program| {
        let param = &mut program.classes[2].methods[0].params[0];
        param.ty = Ty::Union(vec![param.ty.clone(), Ty::Var("T".into())]);
    };
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert_eq!(in_scala(text, as_union), UNCERTAIN);
}

#[test]
fn a_target_or_an_alias_may_decide_a_higher_kinded_argument() {
    let text =
        "interface I<T> class J<T> : I<T> fun <X> g(x: X): X = x fun f(j: J<A>): I<A> = g~<Top>(j)";
    let higher = |program: &mut Program| {
        let applied = Ty::Applied("X".into(), Box::new(Ty::built_in("A")));
        let g = &mut program.functions[0];
        (g.type_params[0].higher, g.params[0].ty, g.result) = (true, applied.clone(), applied);
        let body = program.functions[1].body.as_mut().unwrap();
        let Some(Expr::Call { type_args, .. }) = &mut body.result else {
            panic!("not a call")
        };
        type_args.intended[0] = Ty::Constructor(Box::new(Ty::Class("J".into(), vec![Ty::HOLE])));
    };
    assert_eq!(in_scala(text, higher), UNCERTAIN);
    let exact = text.replace("): I<A>", "): J<A>");
    assert_eq!(in_scala(&exact, higher), WELL);

    // So may an alias, which Scala matches before it expands it.
    let aliased = |class: &'static str| {
        move |program: &mut Program| {
            higher(program);
            program.aliases.push(crate::ir::Alias {
                name: "Alias".into(),
                type_params: Vec::new(),
                body: Ty::Class(class.into(), vec![Ty::built_in("A")]),
            });
        }
    };
    assert_eq!(in_scala(&exact, aliased("J")), UNCERTAIN);
    assert_eq!(in_scala(&exact, aliased("Box")), WELL);
}

/// Declares `A` as the lower bound of the first function's first type parameter.
fn above_a(program: &mut Program) {
    program.functions[0].type_params[0].lower = Some(Ty::built_in("A"));
}

#[test]
fn an_upper_bound_may_win_over_a_declared_lower_one() {
    let text = "class Sink<in T> fun <X> g(x: Sink<X>, y: Function1<X, Top>): Box<X> = stub<Box<X>>
        fun f(x: Sink<Top>) { val v: ~Box<A> = g~<A>(x, lambda ~Function1<A, Top> (~w: A) = w) }";
    assert_eq!(in_scala(text, above_a), UNCERTAIN);
    assert_eq!(
        in_scala(&text.replace("Sink<Top>", "Sink<A>"), above_a),
        WELL
    );
}

#[test]
fn a_declared_lower_bound_does_not_hold_what_a_lambdas_interface_consumes() {
    let with = |class: &str, param: &str| {
        let text = format!(
            "functional interface {class} fun <X> g(a: X, x: I<X>): Box<X> = stub<Box<X>>
            fun f(a: A) {{ val v: ~Box<A> = g~<A>(a, lambda ~I<A> ({param}) = a) }}"
        );
        (in_scala(&text, |_| {}), in_scala(&text, above_a))
    };
    let (well, uncertain) = (WELL.to_string(), UNCERTAIN.to_string());
    assert_eq!(
        with("I<in T> { fun m(): A }", ""),
        (well.clone(), uncertain)
    );
    for (class, param) in [
        ("I<T> { fun m(): A }", ""),
        ("I<in T> { fun m(x: T): A }", "~x: A"),
    ] {
        assert_eq!(with(class, param), (well.clone(), well.clone()));
    }
}

#[test]
fn a_lambda_may_fix_the_variable_above_its_parameter() {
    let text = "fun <X, Y> g(a: X, x: Function1<X, Y>) {}
        fun f(a: A, t: Top) { g~<A, Top>(a, lambda ~Function1<A, Top> (~w: A) = t) }";
    let above_x = |program: &mut Program| {
        program.functions[0].type_params[1].lower = Some(Ty::Var("X".into()));
    };
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert_eq!(in_scala(text, above_x), UNCERTAIN);
}

#[test]
fn a_target_may_raise_the_variable_below_a_lambdas_parameter() {
    let judged = |target: &str| {
        let text = format!(
            "fun <X, Y> g(x: Y, y: Function1<Y, Top>): X = stub<X>
            fun f(a: A): {target} = g~<A, A>(a, lambda ~Function1<A, Top> (~w: A) = w)"
        );
        in_scala(&text, |program| {
            above_a(program);
            program.functions[0].type_params[1].lower = Some(Ty::Var("X".into()));
        })
    };
    assert_eq!(judged("Top"), UNCERTAIN);
    assert_eq!(judged("A"), WELL);
}

#[test]
fn no_cycle_goes_through_a_lower_bound() {
    let above_box = |program: &mut Program| {
        let boxed = Ty::Class("Box".into(), vec![Ty::Var("X".into())]);
        program.functions[0].type_params[1].lower = Some(boxed);
    };
    assert_eq!(in_scala("fun <X, Y> f() {}", above_box), WELL);
    let judgement = in_scala("fun <X, Y> f() {}", |program| {
        above_box(program);
        program.functions[0].type_params[0].bound = Ty::Var("Y".into());
    });
    assert!(judgement.ends_with("may be cyclic"), "{judgement}");
}

#[test]
fn an_upper_bound_may_win_over_a_function_literal() {
    let text = "fun <X> g(x: X, y: Sink<X>): X = x fun f(y: Sink<Top>) {
        val v: ~Function0<A> = g~<Function0<A>>(lambda Function0<A> () = new A(), y) }";
    let exact = text.replace("Sink<Top>", "Sink<Function0<A>>");
    judge(Kotlin, &[(text, UNCERTAIN), (&exact, WELL)]);
}

/// A qualified name makes it a library's.
fn rename_first_class(program: &mut Program, qualified: &'static str) {
    let new = crate::ir::Name::new_static(qualified);
    let old = std::mem::replace(&mut program.classes[0].name, new.clone());
    program.walk_nested_types(&mut |ty| match ty {
        Ty::Class(name, _) if *name == old => *name = new.clone(),
        _ => {}
    });
}

/// Kotlin's judgement, where `L` is a mutable list and `function` is from a library.
fn with_list(text: &str, function: &str, package: &str) -> String {
    let mut program = parse(&format!(
        "interface L<T> open class A; class B : A; class Sink<in T>
        fun <X> of(x: X): L<X> = stub<L<X>> {text}"
    ));
    rename_first_class(&mut program, "kotlin.collections.MutableList");
    program.classes.extend(parse("java class J").classes);
    let declared = program.functions.iter_mut().find(|it| it.name == function);
    declared.unwrap().origin = Some(format!("{package}.{function}()").into());
    judgement(Kotlin, &program)
}

#[test]
fn a_flexible_collection_does_not_fix_its_type_arguments() {
    let text = "fun g(x: L<A>) {} fun f(b: B) { g(of~<A>(b)) }";
    for function in ["of", "g"] {
        assert_eq!(with_list(text, function, "kotlin.collections"), WELL);
        assert_eq!(with_list(text, function, "java.util"), UNCERTAIN);
    }
    let consumed = "fun <X> g(x: L<Sink<X>>, y: X): L<X> = stub<L<X>>
        fun f(x: L<Sink<A>>, b: B) { val v: ~L<A> = g~<A>(x, b) }";
    assert_eq!(with_list(consumed, "g", "java.util"), UNCERTAIN);
    let invariant = consumed.replace("Sink<", "L<");
    assert_eq!(with_list(&invariant, "g", "java.util"), WELL);
}

#[test]
fn a_librarys_result_of_its_own_class_may_be_the_receivers_type() {
    let judged = |language, receiver: &str| {
        let mut program = parse(&format!(
            "open class Q {{ fun m(): Q = stub<Q> }}
            fun <X : Q> f(x: {receiver}, z: Q) {{ var v: ~Q = x.m(); v = z }}"
        ));
        rename_first_class(&mut program, "scala.collection.mutable.Queue");
        judgement(language, &program)
    };
    assert_eq!(judged(Scala, "X"), UNCERTAIN);
    assert_eq!(judged(Scala, "Q"), WELL);
    assert_eq!(judged(Kotlin, "X"), WELL);
}

#[test]
fn a_nested_call_bounds_what_its_type_argument_consumes_only_from_above() {
    let text = "fun <X> g(x: Box<Sink<X>>, y: X): Box<X> = stub<Box<X>>
        fun f(s: Sink<A>, b: B) { val v: ~Box<A> = g~<A>(new Box~<Sink<A>>(s), b) }";
    let in_branch = text.replace("(new", "(if (true) stub<Box<Sink<A>>> else new");
    for text in [text, &in_branch] {
        judge(
            Kotlin,
            &[(text, UNCERTAIN), (&text.replace("Box~", "Box"), WELL)],
        );
    }
}

#[test]
fn a_nested_call_is_solved_with_the_call_around_it() {
    let consumed = "fun <X> g(x: Box<in Empty<X>>): X = stub<X>
        fun f(e: Empty<A>) { val v: ~A = g~<A>(new Box~<Empty<A>>(e)) }";
    judge(
        Java,
        &[
            (consumed, UNCERTAIN),
            (&consumed.replace("Box~", "Box"), WELL),
        ],
    );
    let late =
        "functional interface Get<T> { fun get(): T } functional interface Use<T> { fun use(x: T) }
        fun <X> make(x: Get<X>): X = stub<X> fun <X> g(x: X, y: Use<X>) {}
        fun f(a: A) { g~<A>(make~<A>(lambda ~Get<A> () = a), lambda ~Use<A> (~v: A) {}) }";
    judge(
        Java,
        &[(late, UNCERTAIN), (&late.replace("make~", "make"), WELL)],
    );
}

#[test]
fn a_wildcard_target_may_clash_with_a_generic_bound() {
    let text = "interface I<T> class J<T> : I<Box<T>> fun <X : I<Box<A>>> g(x: X): X = x
        fun f(j: J<A>) { val v: J<*> = g~<J<A>>(j) }";
    judge(
        Java,
        &[(text, UNCERTAIN), (&text.replace("J<*>", "J<A>"), WELL)],
    );
    let in_bound = "interface I<T> class J<T> : I<Box<T>> fun <X : J<*>> g(x: X): X = x
        fun f(j: J<A>) { val v: I<Box<A>> = g~<J<A>>(j) }";
    let nested = "interface I<T> class J<T> : I<Box<T>> fun <X : J<*>> g(x: Box<X>): Box<X> = x
        fun f(j: Box<J<A>>) { val v: Box<out I<Box<A>>> = g~<J<A>>(j) }";
    judge(Java, &[(in_bound, UNCERTAIN), (nested, UNCERTAIN)]);
    judge(Java, &[(&nested.replace("out I<Box<A>>", "J<A>"), WELL)]);
}

#[test]
fn a_variant_result_is_written_where_a_callee_may_spell_it_invariantly() {
    let file = "summary = 'x'\n[type.same]\nsignature = '<T>: T'\ntext = 'Same[$T]'";
    let file = crate::idioms::IdiomFile::parse("scala/x.toml", file, Dialect::of(Scala)).unwrap();
    let with_idiom = |program: &mut Program| {
        program.idioms.push(crate::ir::IdiomUse {
            idiom: file.idioms[0].clone(),
            type_args: vec![Ty::Var("X".into())],
            fillings: Vec::new(),
        })
    };
    let text = "fun <X> f(): X = stub<X> class S<out U> { fun m(): ~U = f<U>() }";
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert_eq!(in_scala(text, with_idiom), UNCERTAIN);
    assert_eq!(in_scala(&text.replace("out U", "U"), with_idiom), WELL);
}

#[test]
fn a_default_or_a_lambda_may_close_a_cycle_of_results() {
    let text = "fun g(a: A): ~A = f(a) fun f(a: A): A = a fun h(a: A): A = g(stub<A>)";
    let with_default = |program: &mut Program| {
        let call = program.functions[2].body.as_mut().unwrap().result.clone();
        program.functions[1].params[0].default = call;
    };
    assert_eq!(in_scala(text, |_| {}), WELL);
    assert_eq!(in_scala(text, with_default), UNCERTAIN);
    let lambda = "functional interface I { fun n(): A
        fun m(a: A): ~A { val v: I = lambda I () = a return a } }";
    assert_eq!(in_scala(lambda, |_| {}), UNCERTAIN);
    assert_eq!(in_scala(&lambda.replace("~A", "A"), |_| {}), WELL);
}

#[test]
fn a_bound_may_apply_an_inferred_constructor() {
    let text = "class J<T> fun <X, Y> g(x: X, y: Box<Y>): Top = y
        fun f(j: J<A>, y: Box<J<A>>): Top = g~<Top, J<A>>(j, y)";
    let with_bound = |bound: fn(&mut TypeParam, Ty)| {
        in_scala(text, |program| {
            let applied = Ty::Applied("X".into(), Box::new(Ty::built_in("A")));
            let g = &mut program.functions[0];
            (g.type_params[0].higher, g.params[0].ty) = (true, applied.clone());
            bound(&mut g.type_params[1], applied);
            let body = program.functions[1].body.as_mut().unwrap();
            let Some(Expr::Call { type_args, .. }) = &mut body.result else {
                panic!("not a call")
            };
            type_args.intended[0] =
                Ty::Constructor(Box::new(Ty::Class("J".into(), vec![Ty::HOLE])));
        })
    };
    assert_eq!(with_bound(|it, ty| it.lower = Some(ty)), UNCERTAIN);
    assert_eq!(with_bound(|it, ty| it.bound = ty), UNCERTAIN);
    assert_eq!(with_bound(|_, _| {}), WELL);
}

#[test]
fn a_groovy_record_has_a_map_constructor_too() {
    let judged = |args: &str| {
        let mut program = parse(&format!(
            "class A; data class R(val p: A) fun <X> pick(vararg x: X): X = stub<X>
            fun f(a: A): R = new R(pick~<A>({args}))"
        ));
        let Some(Expr::New { args, .. }) = program.functions[1]
            .body
            .as_mut()
            .and_then(|body| body.result.as_mut())
        else {
            panic!()
        };
        let Arg::Positional(Expr::Call { args, .. }) = &mut args[0] else {
            panic!()
        };
        *args = vec![Arg::Varargs(
            args.iter().flat_map(Arg::values).cloned().collect(),
        )];
        judgement(Groovy, &program)
    };
    assert_eq!(judged("a, a"), WELL);
    assert!(judged("").ends_with("another overload may take this argument too"));
}

#[test]
fn a_namesake_does_not_hide_that_a_result_fits_any_overload() {
    let judged = |result: &str| {
        let mut program = parse(&format!(
            "interface A {{ fun <Y> m(): Top }} interface B {{ fun <Y> m(): {result} }}
            fun take(x: String) {{}} fun f(b: B) {{ take(b.m~<String>()) }}"
        ));
        program.functions[0].origin = Some("java.take(String)".into());
        judgement(Java, &program)
    };
    assert!(judged("Y").ends_with("another overload may take this argument too"));
    assert!(!judged("String").contains("another overload"));
}

#[test]
fn java_must_meet_two_upper_bounds_before_it_sees_the_target() {
    let text = "class Two<T, U> class Held<T : Two<A, *>>(val sink: Box<in T>)
        fun f(x: Box<Two<*, A>>): Held<Two<A, A>> = new Held~<Two<A, A>>(x)";
    judge(
        Java,
        &[(text, UNCERTAIN), (&text.replace("Two<A, *>", "Top"), WELL)],
    );
}

/// Leaves the argument of each call of `g` to implicit search.
fn search_for_g(function: &mut Function) {
    function.walk_exprs(&mut |expr| match expr {
        Expr::Call { name, args, .. } if name == "g" => {
            let intended = args[0].values()[0].clone();
            args[0] = Arg::Given(Annotation {
                intended,
                omitted: true,
            });
        }
        _ => {}
    });
}

#[test]
fn a_given_of_any_function_rivals_one_of_a_function_without_a_result() {
    let searched = |rival: &str| {
        let text = format!(
            "fun make(): Box<Action1<A>> = stub<Box<Action1<A>>>
            fun <X> rival(): Box<{rival}> = stub<Box<{rival}>>
            fun g(x: Box<Action1<A>>) {{}} fun f() {{ g(make()) }}"
        );
        in_scala(&text, |program| {
            let [make, rival, g, f] = &mut program.functions[..] else {
                panic!("not four functions")
            };
            (make.modifiers, rival.modifiers) = (Modifiers::GIVEN, Modifiers::GIVEN);
            g.params[0].passing = Passing::Given;
            search_for_g(f);
        })
    };
    assert_eq!(searched("Box<X>"), WELL);
    assert_eq!(searched("Function1<A, X>"), UNCERTAIN);
}

#[test]
fn search_does_not_solve_for_part_of_a_union() {
    let text = "class C fun <X> make(): Box<X> = stub<Box<X>> fun g(x: Box<A>) {}
        fun f() { g(make~<A>()) }";
    let searched = |is_union: bool| {
        in_scala(text, |program| {
            let [make, g, f] = &mut program.functions[..] else {
                panic!("not three functions")
            };
            (make.modifiers, g.params[0].passing) = (Modifiers::GIVEN, Passing::Given);
            make.type_params[0].lower = Some(Ty::built_in("A"));
            search_for_g(f);
            program.walk_types(&mut |ty| match ty {
                Ty::Class(name, args) if name == "Box" && is_union => {
                    args[0] = Ty::Union(vec![args[0].clone(), Ty::built_in("C")]);
                }
                _ => {}
            });
        })
    };
    assert_eq!(searched(false), WELL);
    assert_eq!(searched(true), UNCERTAIN);
}

#[test]
fn only_code_that_meets_java_loses_its_proofs_of_nullability() {
    let is_proven = |body: &str| {
        let program = parse(&format!(
            "java class J(val j: String) fun g(s: String) {{}} fun f(s: String?) {{ {body} }}"
        ));
        let fault = check_allowing(&program, Dialect::of(Kotlin), Faults::One).fault;
        fault.is_some_and(|it| it.kind == FaultKind::Nullability)
    };
    assert!(is_proven("g(s)"));
    assert!(!is_proven("g(stub<J>.j); g(s)"));
}

#[test]
fn each_omitted_type_names_its_rule() {
    let rules = |text: &str| {
        let program = parse(&format!("{DECLARATIONS} fun f(a: A) {{ {text} }}"));
        Vec::from_iter(check(&program, Dialect::of(Kotlin)).inference_rules())
    };
    assert_eq!(rules("val v: A = a"), []);
    assert_eq!(
        rules("val v: ~A = id~<A>(a)"),
        [InferenceRule::Initializer, InferenceRule::Arguments]
    );
    assert_eq!(
        rules("val v: Empty<A> = new Empty~<A>()"),
        [InferenceRule::ExpectedType]
    );
}

#[test]
fn a_fault_does_not_rest_on_a_type_that_no_rule_infers() {
    let program = parse("open class A fun g(a: A) {} fun f(a: A) { val v: ~Top = a; g(v) }");
    let report = check_allowing(&program, Dialect::of(Java), Faults::One);
    assert!(report.fault.is_some());
    assert_eq!(report.judgement().to_string(), UNCERTAIN);
}

#[test]
fn javas_var_may_lose_a_lower_bound() {
    let rules = |bound: &str| {
        let ty = "P<String, in String>";
        let program = parse(&format!(
            "class P<T, V{bound}> fun f() {{ val v: ~{ty} = stub<{ty}> }}"
        ));
        check(&program, Dialect::of(Java)).inference_rules().len()
    };
    assert_eq!((rules(""), rules(": T")), (1, 0));
}

#[test]
fn java_indexes_no_call_that_may_be_inferred_as_a_capture() {
    let judged = |argument: &str| {
        let mut program = parse(&format!(
            "class A; class Box<T> fun <X> f(b: Box<out X>): X = b.item() fun g(b: Box<{argument}>): A = f~<Array<A>>(b).get(3)"
        ));
        program.functions[0].body = Some(crate::ir::Block::stub(&Ty::Var("X".into())));
        let body = program.functions[1].body.as_mut().unwrap();
        let Some(Expr::Call { name, .. }) = &mut body.result else {
            panic!("{body:?}")
        };
        *name = "Array.get".into();
        judgement(Java, &program)
    };
    assert_eq!(judged("Array<A>"), WELL);
    assert_eq!(judged("out Array<A>"), UNCERTAIN);
}

#[test]
fn a_type_constructor_may_consume_what_is_inferred() {
    let has_fault = |mark: &str| {
        let mut program = parse(&format!(
            "open class A; class Sink<in T> class Maker<F> {{ fun <X> m(x: X): Top = x }}
            fun f(x: Maker<Top>, a: A) {{ val v: ~Sink<A> = x.m{mark}<A>(a) val w: Sink<Top> = v }}"
        ));
        let applied = Ty::Applied("F".into(), Box::new(Ty::Var("X".into())));
        let maker = &mut program.classes[2];
        maker.type_params[0].higher = true;
        maker.methods[0].body.as_mut().unwrap().result = Some(Expr::Stub(applied.clone()));
        maker.methods[0].result = applied;
        let sink = Ty::Constructor(Box::new(Ty::Class("Sink".into(), vec![Ty::HOLE])));
        program.functions[0].params[0].ty = Ty::Class("Maker".into(), vec![sink]);
        let report = check_allowing(&program, Dialect::of(Scala), Faults::One);
        report.fault.is_some() && report.judgement().to_string() == WELL
    };
    assert!(has_fault("") && !has_fault("~"));
}
