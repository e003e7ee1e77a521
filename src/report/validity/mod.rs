//! Why a finding's program is valid or not, worked out from its tree.

mod conformance;
mod facts;

use serde::Serialize;

use crate::dialect::ReadsDialect;
use crate::triage::finding::Record;
use model::case::Basis;
use model::case::{Case, Claim, Expectation};
use model::check::{Judgement, check};
use model::print::print;
use subject::outcome::Verdict;
use subject::task::Expected;
use syntax::rewrite::Rewrite;

const MOST_FACTS: usize = 8;

#[derive(Default, Serialize)]
pub struct Validity {
    is_invalid: bool,
    /// Stands in for the facts of a program that our checker does not call well typed.
    reason: Option<String>,
    /// Why nothing is claimed, if so.
    doubt: Option<String>,
    line: Option<usize>,
    /// Sentences about the blamed line, with code between backticks.
    facts: Vec<String>,
    /// The program with its omitted types written out; none if it omits none.
    pub twin: Option<String>,
    pub is_twin_accepted: bool,
}

impl Validity {
    pub fn of(record: &Record, blamed_line: Option<usize>) -> Self {
        let tree = &record.finding.tree;
        let dialect = record.finding.compiler.dialect();
        let reason = match &record.finding.claim {
            Claim::WellTyped | Claim::Run(_) => None,
            Claim::Fault(_) => match Case::restore(tree, &record.finding.claim, dialect)
                .map(|case| case.claim)
            {
                Some(Claim::Fault(fault)) => Some(format!("Line {}: {}", fault.line, fault.reason)),
                _ => {
                    return Self::doubting(
                        "misjudge's type checker no longer proves a fault".into(),
                    );
                }
            },
            Claim::Reported(Expectation::AnyVerdict) => Some("It need not be: this is wrong for any program.".into()),
            Claim::Reported(_) => Some("That is the reporter's claim. misjudge has not checked it against the language's rules.".into()),
            Claim::Seeded(seeded) => Some(match &seeded.basis {
  Basis::FrontEnd | Basis::Classes => "It need not be: this is wrong for any program.".into(),
  Basis::Pair(pair) => format!("The compiler accepts the program below, which differs only in {}. One of the two verdicts is wrong.", Rewrite::named(&pair.rewrite).map_or("its form", |it| it.difference)),
  Basis::Witness { compiler, code: None, .. } => format!("{compiler} accepts it."),
  Basis::Witness { compiler, code: Some(code), .. } => format!("{compiler} rejects it, with `{code}`."),
}),
Claim::Match(problem) => Some(problem.reason(dialect)),
            Claim::Growth { .. } => Some(
                "It repeats a few valid steps, and its types grow no faster than its text.".into(),
            ),
        };
        if reason.is_some() {
            return Self {
                is_invalid: record.finding.expected == Expected::Rejected,
                reason,
                ..Self::default()
            };
        }
        let is_dynamic = matches!(&record.finding.claim, Claim::Run(run) if run.level.is_dynamic);
        if !is_dynamic && print(tree, dialect) != record.source.text {
            return Self::doubting("the stored tree no longer prints as this source".into());
        }
        let judgement = check(tree, dialect).judgement();
        if judgement != Judgement::WellTyped {
            return Self::doubting(format!("misjudge's type checker now says {judgement}"));
        }
        let mut facts = blamed_line.map_or_else(Vec::new, |it| facts::on_line(tree, dialect, it));
        facts.truncate(MOST_FACTS);
        Self {
            line: blamed_line,
            facts,
            twin: record
                .annotated_twin()
                .map(|mut sources| sources.remove(0).text),
            is_twin_accepted: record.finding.annotated_verdict == Some(Verdict::Accepted),
            ..Self::default()
        }
    }

    fn doubting(doubt: String) -> Self {
        Self {
            doubt: Some(doubt),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests;
