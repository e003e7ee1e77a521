use super::{Reason, run};
use crate::check::{Judgement, check};
use crate::dialect::Dialect;
use crate::ir::NodeIds;
use crate::ir::parse::parse;
use subject::source::Language::{self, *};

/// The values that the program prints, or why it is stuck.
fn trace(language: Language, text: &str) -> String {
    let (program, dialect) = (parse(text), Dialect::of(language));
    assert_eq!(check(&program, dialect).judgement(), Judgement::WellTyped);
    match run(&program, dialect) {
        Ok(profile) => profile
            .output
            .replace("0: ", "")
            .trim_end()
            .replace('\n', " "),
        Err(stuck) => match stuck.reason {
            Reason::Undefined(why) => format!("stuck: {why}"),
            Reason::Thrown => "thrown".into(),
        },
    }
}

const SAY: &str = "fun say(x: Int): Int { print x; return x }";

#[test]
fn a_call_goes_to_the_override_and_to_the_overload_that_was_meant() {
    let text = "open class A<T> { fun m(x: T) { print 1 } } class B : A<String> { fun m(x: String) { print x } }
        fun g as f(x: Top) { print 2 } fun h as f(x: String) { print 3 }
        fun start() { val a: A<String> = new B(); a.m(\"b\"); val v: Top = \"c\"; g(v); h(\"c\") }";
    assert_eq!(trace(Java, text), "b 2.0 3.0");
}

#[test]
fn a_superclass_is_initialised_between_its_arguments_and_the_fields() {
    let text = format!(
        "{SAY} open class A(val p: Int) {{ val q: Int = say(3) }} class B(val r: Int) : A(say(2)) {{ val s: Int = say(4) }}
        fun start() {{ print new B(say(1)).p }}"
    );
    assert_eq!(trace(Kotlin, &text), "1.0 2.0 3.0 4.0 2.0");
}

#[test]
fn named_arguments_run_in_the_order_of_the_source() {
    let text = format!(
        "{SAY} fun f(x: Int, y: Int) {{ print x }} fun start() {{ f(named x say(1), named y say(2)) }}"
    );
    assert_eq!(trace(Kotlin, &text), "2.0 1.0 1.0");
}

#[test]
fn a_lambda_shares_a_variable_that_a_reference_reads_at_once() {
    let text = "class A(val p: Int) { fun m(): Int = this.p }
        fun start() { var a: A = new A(1); val f: Function0<Int> = lambda ~Function0<Int> () = a.m(); a = new A(2); print f.invoke() }";
    assert_eq!(trace(Kotlin, text), "2.0");
    assert_eq!(trace(Kotlin, &text.replace("lambda", "reference")), "1.0");
}

#[test]
fn what_a_language_leaves_open_has_no_meaning() {
    let assignment =
        format!("{SAY} class A(var p: Int) fun start() {{ new A(say(1)).p = say(2) }}");
    assert_eq!(trace(Java, &assignment), "1.0 2.0");
    assert_eq!(
        trace(Groovy, &assignment),
        "stuck: the order of effects is open"
    );
    let stub = "class A; fun start() { print stub<A> }";
    assert_eq!(trace(Java, stub), "null");
    assert_eq!(trace(Kotlin, stub), "stuck: a stub has no value");
    let array = "fun f(x: Array<Top>) { print x } fun start() { f(stub<Array<Top>>) }";
    assert_eq!(trace(Java, array), "null");
    assert_eq!(
        trace(Groovy, array),
        "stuck: null may be the array or its element"
    );
    let cast = "class A<T>; fun start() { val v: Top = new A<Int>(); print cast<A<String>>(v) }";
    assert_eq!(trace(Java, cast), "stuck: a cast may fail");
    assert_eq!(
        trace(Java, "fun start() { start() }"),
        "stuck: the recursion may not end"
    );
}

#[test]
fn a_null_among_several_numbers_may_be_unboxed() {
    let giving = |value: &str| {
        let text = format!(
            "class A; class B; fun f(x: Top): Top = {value} fun start() {{ print f(\"a\") }}"
        );
        trace(Java, &text)
    };
    assert_eq!(giving("if (false) 1 else null"), "null");
    assert_eq!(giving("if (false) 1 else if (true) 2 else null"), "2.0");
    for value in [
        "if (false) 1 else if (false) 2 else null",
        "when x v { A = 1, B = 2, else = null }",
    ] {
        assert_eq!(giving(value), "stuck: null may be unboxed");
    }
}

#[test]
fn the_profile_has_just_the_code_that_ran() {
    let program = parse("fun idle() {} fun start() { if (true) { print 1 } else { print 2 } }");
    let ran = run(&program, Dialect::of(Java)).unwrap().ran;
    let ids = NodeIds::new(&program);
    let crate::ir::Stmt::If {
        then, otherwise, ..
    } = &program.functions[1].body.as_ref().unwrap().statements[0]
    else {
        panic!("the statement is a conditional");
    };
    assert!(ran.contains(&ids.of(&then[0])) && !ran.contains(&ids.of(&otherwise[0])));
    assert!(!ran.contains(&ids.of(&program.functions[0])));
}

#[test]
fn a_test_for_a_singleton_must_not_be_what_starts_it() {
    let runs = |first: &str| {
        let mut program = parse(&format!(
            "{SAY} class B {{ val p: Int = say(1) }}
            fun start() {{ {first} val v: Top = 2; print when (v) w {{ B = 3; else = 4 }} }}"
        ));
        program.classes[0].modifiers = crate::ir::Modifiers::SINGLETON;
        run(&program, Dialect::of(Scala)).is_ok()
    };
    assert!(runs("print new B();") && !runs(""));
}
