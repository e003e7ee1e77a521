//! Leaves types to inference, where the checker is certain of what inference finds.

use crate::check::{Culprit, Faults, Judgement, Report, check_allowing};
use crate::dialect::Dialect;
use crate::ir::{Expr, NodeMut, Program, Tree};

/// Writes out each omitted annotation that is not certain. Says whether the result has exactly
/// these many faults, and is otherwise well typed.
pub fn keep_certain(program: &mut Program, dialect: &Dialect, faults: Faults) -> bool {
    let report = settled(program, dialect, faults);
    report.if_restored == Judgement::WellTyped && report.fault.is_some() == (faults == Faults::One)
}

/// As `keep_certain_code`, but the first certain fault stays. Says whether there is one, and the
/// rest is then well typed.
pub fn keep_one_fault(program: &mut Program, dialect: &Dialect) -> bool {
    let report = without_culprits(program, dialect, Faults::One, |_| {});
    report.fault.is_some() && report.if_restored == Judgement::WellTyped
}

/// As `keep_certain`, but code that the checker does not accept gives way: an expression to a stub
/// of the type expected, a statement to nothing. Each judgement that led to that goes to `observe`.
///
/// The generator cannot foresee every type that its code ends up with, and the languages part ways
/// on some of them. Only a fault in a declaration is left for the caller.
pub fn keep_certain_code(
    program: &mut Program,
    dialect: &Dialect,
    observe: impl FnMut(&Judgement),
) -> Judgement {
    without_culprits(program, dialect, Faults::None, observe).if_restored
}

fn without_culprits(
    program: &mut Program,
    dialect: &Dialect,
    faults: Faults,
    mut observe: impl FnMut(&Judgement),
) -> Report {
    loop {
        let mut report = settled(program, dialect, faults);
        let Some(culprit) = report.culprit.take() else {
            return report;
        };
        observe(&report.if_restored);
        match culprit {
            Culprit::Expr(id, ty) => program.replace_exprs([(id, Expr::Stub(ty))]),
            Culprit::Stmt(id) => _ = program.splice_statement(id, |_| Vec::new()),
        }
    }
}

/// One written type can make another uncertain, so this goes on until none is.
fn settled(program: &mut Program, dialect: &Dialect, faults: Faults) -> Report {
    loop {
        let mut report = check_allowing(program, dialect, faults);
        if report.uncertain.is_empty() || report.if_restored != Judgement::WellTyped {
            return report;
        }
        let mut has_restored = false;
        program.edit_each(&report.uncertain, |node| {
            if let NodeMut::Omission(omitted) | NodeMut::Implied(omitted) = node {
                has_restored |= std::mem::take(omitted);
            }
        });
        // Some types cannot be written, such as a captured wildcard.
        if !has_restored {
            report.if_restored = report.judgement();
            return report;
        }
    }
}

pub fn restore_all(program: &mut Program) {
    program.walk_omissions(&mut |omitted| *omitted = false);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::parse::parse;
    use subject::source::Language;

    fn keeps(before: &str, after: &str) {
        let classes = "open class In<in T>; class D<T> : In<T>; class E<T>(val e: T)";
        let mut program = parse(&format!("{classes} {before}"));
        assert_eq!(
            keep_certain_code(&mut program, Dialect::of(Language::Kotlin), |_| {}),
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
    fn a_mismatch_through_a_capture_is_dropped() {
        let text = "class E<T>; fun <X> get(e: E<X>): X = stub<X>; fun f(e: E<out Int>): String = get~<out Int>(e)";
        assert!(!keep_certain(
            &mut parse(text),
            Dialect::of(Language::Java),
            Faults::One
        ));
    }

    #[test]
    fn a_doubtful_conditional_gives_way() {
        keeps(
            "fun f(a: D<Top>, b: D<Int>) { new E<In<Int>>(if (true) a else b) }",
            "fun f(a: D<Top>, b: D<Int>) { new E<In<Int>>(stub<In<Int>>) }",
        );
    }
}
