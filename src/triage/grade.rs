//! How far a finding can be trusted without trusting misjudge.

use std::fmt;

use model::case::Claim;
use model::check::FaultKind;
use model::oracle::Symptom;
use serde::Serialize;
use subject::outcome::Verdict;

use super::finding::Finding;
use crate::dialect::ReadsDialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Proven,
    Certain,
    Review,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Proven, Self::Certain, Self::Review];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// With the reason, as a clause.
pub fn grade(finding: &Finding) -> (Grade, &'static str) {
    match (proof(finding), doubt(finding)) {
        (Some(proof), _) => (Grade::Proven, proof),
        (None, Some(doubt)) => (Grade::Review, doubt),
        (None, None) => (
            Grade::Certain,
            "it rests only on rules that the language fixes",
        ),
    }
}

fn proof(finding: &Finding) -> Option<&'static str> {
    let outcome = &finding.outcome;
    let disagrees = finding
        .claim
        .run()
        .is_some_and(|run| run.disagreement.is_some());
    let proofs = [
        (
            finding.symptom == Symptom::Crash,
            "no program should crash a compiler",
        ),
        (
            outcome.verdict == Verdict::TimedOut,
            "the compiler does not finish",
        ),
        (
            outcome.execution.as_ref().is_some_and(|it| it.is_unlinked),
            "the JVM refuses the classes",
        ),
        (
            finding.exploit.is_some(),
            "a program with this fault and no cast throws a type error",
        ),
        (
            disagrees,
            "two equivalent programs or builds behave differently",
        ),
        (
            finding.claim.seeded().is_some_and(|it| it.pair().is_some())
                || finding
                    .neighbour
                    .as_ref()
                    .is_some_and(|it| it.rewrite.is_some()),
            "two equivalent programs get different verdicts",
        ),
    ];
    proofs
        .into_iter()
        .find_map(|(holds, proof)| holds.then_some(proof))
}

fn doubt(finding: &Finding) -> Option<&'static str> {
    let dialect = finding.compiler.dialect();
    // If it fails with every type written out, inference has no part in that.
    let needs_inference = finding.annotated_verdict != Some(finding.outcome.verdict);
    let is_open = needs_inference && finding.inference.iter().any(|it| !it.is_specified(dialect));
    let names_rule = matches!(&finding.claim, Claim::Fault(it) if it.kind == FaultKind::Idiom);
    let trusts_idiom = finding
        .tree
        .used_idioms()
        .any(|it| !(names_rule && it.fault.is_some()));
    let doubts = [
        (
            finding.claim.seeded().is_some(),
            "the other compiler may be the one that is wrong",
        ),
        (
            matches!(finding.claim, Claim::Reported(_)),
            "it rests on the reporter's claim",
        ),
        (
            finding.symptom == Symptom::Slow,
            "no language says how long a compile may take",
        ),
        (
            finding.symptom == Symptom::MisleadingReport,
            "no language says how to report an error",
        ),
        (
            is_open,
            "the language does not say which type arguments a compiler must infer",
        ),
        (
            trusts_idiom,
            "it uses a construct whose rules misjudge does not check",
        ),
    ];
    doubts
        .into_iter()
        .find_map(|(holds, doubt)| holds.then_some(doubt))
}
