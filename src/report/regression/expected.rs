//! What a test must check, so that it fails until its bug is fixed.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::dialect::ReadsDialect;
use crate::triage::finding::Finding;
use model::case::Claim;
use model::ir::ENTRY;
use model::oracle::{Failure, Symptom, judge};
use subject::outcome::{Diagnostic, Outcome, Verdict};
use subject::task::Expected;

pub const MISSED_GAP: &str = "missing-case-unreported";
pub const FALSE_GAP: &str = "exhaustive-match-warned";

/// Ample for a cold compiler on a busy machine.
const SECONDS_TO_COMPILE: u32 = 20;

#[derive(Serialize)]
pub struct Due {
    pub error: bool,
    /// The faulty compiler fails too, so only the error's text or place shows the fix.
    exact_error: bool,
    error_lines: Vec<RangeInclusive<u32>>,
    /// The error must not name the compiler's own classes.
    no_internals: bool,
    pub warning: bool,
    /// There must be no warning of the kind that the compiler gave.
    pub no_warning: bool,
    seconds: Option<u32>,
    run: Option<Run>,
}

#[derive(Serialize)]
struct Run {
    /// The JVM verifies only the classes that get used, unless the test loads them all.
    links: bool,
    /// As a string literal, if there is a main class.
    output: Option<String>,
}

impl Due {
    pub fn of(finding: &Finding) -> Self {
        let (symptom, error) = (finding.symptom, finding.expected == Expected::Rejected);
        let is_valid_match = matches!(finding.claim, Claim::Match(_)) && !error;
        let has_main = finding.tree.functions.iter().any(|it| it.name == ENTRY);
        let execution = finding.outcome.execution.as_ref();
        Self {
            error,
            exact_error: error && matches!(symptom, Symptom::Crash | Symptom::MisleadingReport),
            error_lines: match &finding.claim {
                Claim::Fault(fault) => fault.lines.clone(),
                _ => Vec::new(),
            },
            no_internals: finding.shape.failure.shows_internals(),
            warning: is_valid_match && symptom == Symptom::WronglyAccepted,
            no_warning: is_valid_match && symptom == Symptom::MisleadingReport,
            seconds: (symptom == Symptom::Slow).then_some(SECONDS_TO_COMPILE),
            run: finding.claim.run().map(|run| Run {
                links: !has_main || execution.is_some_and(|it| it.is_unlinked),
                output: has_main.then(|| literal(&run.output)),
            }),
        }
    }
}

/// All four languages read it, and none finds a template in it.
fn literal(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    json.replace('$', "\" + '$' + \"")
}

/// How we would judge an acceptance with these warnings.
fn judge_acceptance(finding: &Finding, warnings: &[Diagnostic]) -> Option<Failure> {
    let outcome = Outcome {
        verdict: Verdict::Accepted,
        diagnostics: warnings.to_vec(),
        ..finding.outcome.clone()
    };
    judge(&finding.claim, finding.compiler.dialect(), &outcome)
}

/// Some matches that we cannot prove valid are not certainly invalid.
pub fn may_be_accepted(finding: &Finding) -> bool {
    finding.expected == Expected::Rejected
        && matches!(finding.claim, Claim::Match(_))
        && judge_acceptance(finding, &[]).is_none()
}

/// The codes of the compiler's warnings that are each a misreport.
pub fn false_warnings(finding: &Finding) -> impl Iterator<Item = &str> {
    let is_false = |warning: &&Diagnostic| {
        judge_acceptance(finding, std::slice::from_ref(warning))
            .is_some_and(|it| it.symptom == Symptom::MisleadingReport)
    };
    let warnings = finding.outcome.diagnostics.iter().filter(is_false);
    warnings.map(|it| it.code.as_str())
}
