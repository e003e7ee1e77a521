mod declarations;
mod inference;
mod lambdas;
mod subtyping;

use super::{Faults, check, check_allowing};
use crate::dialect::Dialect;
use crate::ir::parse::parse;
use crate::ir::{
    Annotation, Expr, Function, Modifiers, Passing, Pattern, Program, Stmt, Tree, Ty, TypeParam,
};
use subject::source::Language::{self, *};

const DECLARATIONS: &str = "
    open class A; class B : A; class C : A
    class Box<T>(var item: T); class Source<out T>(val item: T); class Sink<in T>
    class Empty<T>; class Bounded<T : A>
    fun <X> id(x: X): X = x
    fun <X> both(x: X, y: X): Box<X> = new Box<X>(x)
    fun <X> sink(x: X): Sink<X> = new Sink<X>()";

fn judgement(language: Language, program: &Program) -> String {
    check(program, Dialect::of(language))
        .judgement()
        .to_string()
}

/// Each row is a program, which may use `DECLARATIONS`, and its judgement.
#[track_caller]
fn judge(language: Language, rows: &[(&str, &str)]) {
    let dialect = Dialect::of(language);
    let declarations = match dialect.declaration_site_variance {
        true => DECLARATIONS.to_owned(),
        false => DECLARATIONS.replace("<out ", "<").replace("<in ", "<"),
    };
    for (text, expected) in rows {
        let program = parse(&format!("{declarations} {text}"));
        assert_eq!(judgement(language, &program), *expected, "{text}");
    }
}

const WELL: &str = "well typed";
const UNCERTAIN: &str = "unsure: inference might not find an omitted type";

/// For rows that are not well typed, only the kind of judgement and the end of its reason count.
#[track_caller]
fn judge_loosely(language: Language, prelude: &str, rows: &[(&str, &str)]) {
    for (text, expected) in rows {
        let program = parse(&format!(
            "open class A; class B : A; class C : A; class Box<T>(var item: T) {prelude} {text}"
        ));
        let judgement = judgement(language, &program);
        assert!(judgement.ends_with(expected), "{text}: {judgement}");
    }
}

/// Scala's judgement of a program, after an edit that the text form cannot express.
fn in_scala(text: &str, edit: impl Fn(&mut Program)) -> String {
    let mut program = parse(&format!("open class A; class Box<T>(var item: T) {text}"));
    edit(&mut program);
    judgement(Scala, &program)
}
