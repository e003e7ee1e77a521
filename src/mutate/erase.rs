//! Leaves types to inference, where the checker is certain of what inference finds.

use crate::check::{Judgement, check};
use crate::dialect::Dialect;
use crate::ir::{Expr, Program, Site};

/// Writes out each omitted annotation that is not certain, and judges the result.
///
/// The generator cannot see every type that a conditional ends up under. One whose type the
/// languages may disagree on gives way to its first branch.
pub fn keep_certain(program: &mut Program, dialect: &Dialect) -> Judgement {
    let mut report = check(program, dialect);
    while let Some(site) = report.doubtful_conditional {
        program.walk_exprs(&mut |expr| {
            if Site::of(expr) == site
                && let Expr::If { then, .. } = expr
            {
                *expr = (**then).clone();
            }
        });
        report = check(program, dialect);
    }
    program
        .walk_omissions(&mut |omitted| *omitted &= !report.uncertain.contains(&Site::of(omitted)));
    report.if_restored
}

pub fn restore_all(program: &mut Program) {
    program.walk_omissions(&mut |omitted| *omitted = false);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;
    use crate::source::Language;

    fn keeps(before: &str, after: &str) {
        let classes = "open class In<in T>; class D<T> : In<T>; class E<T>(val e: T)";
        let mut program = parse(&format!("{classes} {before}"));
        assert_eq!(
            keep_certain(&mut program, Dialect::of(Language::Kotlin)),
            Judgement::WellTyped
        );
        assert_eq!(program, parse(&format!("{classes} {after}")));
    }

    #[test]
    fn only_what_inference_could_miss_is_written_out() {
        keeps(
            "fun f() { val a: ~E<Int> = new E~<Int>(1); val b: ~E<Top> = new E~<Top>(1) }",
            "fun f() { val a: ~E<Int> = new E~<Int>(1); val b: ~E<Top> = new E<Top>(1) }",
        );
    }

    #[test]
    fn a_doubtful_conditional_gives_way() {
        keeps(
            "fun f(a: D<Top>, b: D<Int>) { new E<In<Int>>(if (true) a else b) }",
            "fun f(a: D<Top>, b: D<Int>) { new E<In<Int>>(a) }",
        );
    }
}
