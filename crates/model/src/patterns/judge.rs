//! Compares what a compiler said with what is expected.

use super::dominance::Truth;
use super::model::{Kind, Pattern, Problem, Role};
use super::print::Printer;
use super::rules::Rules;
use super::witness::Witness;
use crate::dialect::Dialect;
use subject::outcome::{Diagnostic, Outcome, Severity, Verdict};

/// Each holds a stable code that is free of the program's names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misjudgement {
    /// A expected error or warning is missing.
    Accepted(String),
    /// An unexpected error, in a program that must be accepted.
    Rejected(String),
    /// An unexpected warning.
    Misreported(String),
}

fn is_among(diagnostic: &Diagnostic, codes: &[&str]) -> bool {
    codes.iter().any(|code| diagnostic.code.contains(code))
}

impl Problem {
    /// Whether the compiler must accept it. If not, it may still be free to.
    pub fn is_valid(&self, dialect: &Dialect) -> bool {
        let rules = Rules::of(dialect);
        let gaps_are_fine = rules.gap == Severity::Warning || self.is_lenient_statement(rules);
        let order_is_fine =
            rules.dominated != Some(Severity::Error) || self.dominated_case(rules).0 == Truth::No;
        // A negated test casts the subject, and a dead case may not fit its new type.
        let negates = self
            .cases()
            .any(|(it, _)| matches!(it, Pattern::NegatedTest(_)));
        order_is_fine
            && (!negates || self.all_cases_are_live())
            && (gaps_are_fine || self.is_proven_exhaustive(rules))
    }

    pub fn judge(&self, dialect: &Dialect, outcome: &Outcome) -> Option<Misjudgement> {
        let rules = Rules::of(dialect);
        match outcome.verdict {
            Verdict::Accepted => self.judge_acceptance(rules, outcome),
            Verdict::Rejected if self.is_valid(dialect) => {
                let error = outcome.errors().next()?;
                Some(Misjudgement::Rejected(
                    if is_among(error, rules.gap_codes) {
                        "exhaustive-match-rejected".into()
                    } else if is_among(error, rules.dead_codes) {
                        "undominated-case-rejected".into()
                    } else {
                        error.code.clone()
                    },
                ))
            }
            _ => None,
        }
    }

    /// Whether some error is about a missing case or a dead one.
    pub fn is_blamed(&self, dialect: &Dialect, outcome: &Outcome) -> bool {
        let rules = Rules::of(dialect);
        let mut errors = outcome.errors();
        errors.any(|it| is_among(it, rules.gap_codes) || is_among(it, rules.dead_codes))
    }

    fn judge_acceptance(&self, rules: &Rules, outcome: &Outcome) -> Option<Misjudgement> {
        let warns = |codes| outcome.diagnostics.iter().any(|it| is_among(it, codes));
        if warns(rules.gave_up_codes) {
            return None;
        }
        let warns_of_gap = rules.gap == Severity::Warning && warns(rules.gap_codes);
        let warns_of_dead = rules.dominated != Some(Severity::Error) && warns(rules.dead_codes);
        if !warns_of_dead && self.expected_dominated_case(rules).is_some() {
            Some(Misjudgement::Accepted("dominated-case-unreported".into()))
        } else if !warns_of_gap && self.expected_gap(rules).is_some() {
            Some(Misjudgement::Accepted("missing-case-unreported".into()))
        } else if warns_of_gap && self.is_proven_exhaustive(rules) {
            Some(Misjudgement::Misreported("exhaustive-match-warned".into()))
        } else if warns_of_dead && self.all_cases_are_live() {
            Some(Misjudgement::Misreported("live-case-warned".into()))
        } else {
            None
        }
    }

    /// A missed value that the compiler must notice.
    pub(super) fn expected_gap(&self, rules: &Rules) -> Option<Witness> {
        let is_checked = match rules.gap {
            Severity::Warning => self.tests_only_closed_types(),
            Severity::Error if self.statement && !rules.checks_any_subject => {
                // A negated test before the statement casts the subject, which may then be open.
                let casts = |(pattern, role): (&Pattern, Role)| {
                    role == Role::EarlyReturn && matches!(pattern, Pattern::NegatedTest(_))
                };
                self.is_closed(&self.subject) && !self.cases().any(casts)
            }
            Severity::Error => !self.is_lenient_statement(rules),
        };
        is_checked.then(|| self.missed())?
    }

    fn expected_dominated_case(&self, rules: &Rules) -> Option<&Pattern> {
        rules.dominated?;
        let (truth, case) = self.dominated_case(rules);
        case.filter(|_| truth == Truth::Yes)
    }

    fn is_lenient_statement(&self, rules: &Rules) -> bool {
        let is_enum = |class| matches!(self.kind(class), Kind::Enum(_));
        let is_label = |pattern: &Pattern| matches!(pattern, Pattern::Constant(..) | Pattern::Any);
        rules.lenient_enum_statements
            && self.statement
            && self.subject.class_id().is_some_and(is_enum)
            && self.cases().all(|(pattern, _)| is_label(pattern))
    }

    /// A warning is promised only where the cases can be listed.
    fn tests_only_closed_types(&self) -> bool {
        let is_record = |class| self.kind(class) == Kind::Record;
        self.is_closed(&self.subject)
            && self.sites().iter().all(|site| {
                self.is_unconditional(site.pattern, &site.ty)
                    || self.is_closed(&site.ty)
                    || site.ty.class_id().is_some_and(is_record)
            })
    }

    /// What we know about the match, for a report.
    pub fn reason(&self, dialect: &Dialect) -> String {
        let rules = Rules::of(dialect);
        let printer = Printer::new(self, dialect);
        let gap = match self.missed() {
            _ if self.is_lenient_statement(rules) => {
                "A statement with only an enum's constants need not be exhaustive.".into()
            }
            Some(missed) => format!("No case matches `{}`.", printer.value(&missed.value)),
            None if self.is_proven_exhaustive(rules) => "The match is exhaustive.".into(),
            None => "We know of no value that the match misses.".into(),
        };
        let order = match self.expected_dominated_case(rules) {
            Some(case) => format!(" An earlier case rules out `{}`.", printer.case(case)),
            None if self.all_cases_are_live() => " Some value reaches each case.".into(),
            None if self.dominated_case(rules).0 == Truth::No => {
                " No case dominates a later one.".into()
            }
            None => String::new(),
        };
        gap + &order
    }
}
