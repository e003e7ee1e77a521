//! The built-in known bugs that a new finding resembles. It may be a further form of one.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::triage::finding::{Finding, Known};
use crate::triage::known::built_in;
use crate::triage::signature::Signature;

const MOST_SHOWN: usize = 3;
/// One bug has other codes in other places, so a code says less than the constructs do.
const OTHER_CODE: f64 = 0.1;
const FARTHEST: f64 = 0.6;

#[derive(Serialize)]
pub struct Similar {
    id: &'static str,
    known: Option<&'static Known>,
}

pub fn similar_to(finding: &Finding) -> Vec<Similar> {
    if finding.known.is_some() {
        return Vec::new();
    }
    if finding.claim.expectation().is_some() {
        return with_same_history(finding);
    }
    nearest(finding, &finding.shape)
}

/// A user's program has no tree to compare, so this goes by its failure and the release that brought it.
fn with_same_history(finding: &Finding) -> Vec<Similar> {
    let failure = &finding.shape.failure;
    let first_bad = |it: &Finding| it.bisection.as_ref().map(|it| it.first_bad.clone());
    let entries = built_in()
        .iter()
        .map(|record| &record.finding)
        .filter(|entry| {
            let is_as_old =
                first_bad(entry) == first_bad(finding) && first_bad(entry).flatten().is_some();
            entry.compiler.compiler == finding.compiler.compiler
                && entry.shapes().any(|shape| shape.failure == *failure)
                && (failure.identifies_bug() || is_as_old)
        });
    let similar = |entry: &'static Finding| Similar {
        id: &entry.id,
        known: entry.known.as_ref(),
    };
    entries.take(MOST_SHOWN).map(similar).collect()
}

fn nearest(finding: &Finding, shape: &Signature) -> Vec<Similar> {
    let candidates = built_in()
        .iter()
        .map(|record| &record.finding)
        .filter(|entry| entry.compiler.compiler == finding.compiler.compiler);
    let mut ranked: Vec<(f64, &Finding)> = candidates
        .filter_map(|entry| {
            let others = entry.shapes().filter(|it| !std::ptr::eq(*it, shape));
            let gaps = others
                .flat_map(Signature::forms)
                .flat_map(|theirs| shape.forms().filter_map(|mine| gap(mine, theirs)));
            Some((gaps.min_by(f64::total_cmp)?, entry))
        })
        .collect();
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    let shown = ranked.into_iter().take(MOST_SHOWN);
    shown
        .map(|(_, entry)| Similar {
            id: &entry.id,
            known: entry.known.as_ref(),
        })
        .collect()
}

/// `None` if the two are not alike.
fn gap(one: &Signature, other: &Signature) -> Option<f64> {
    let differs = one.failure != other.failure;
    if one.failure.symptom != other.failure.symptom || (differs && one.failure.identifies_bug()) {
        return None;
    }
    let apart =
        share_apart(&one.constructs, &other.constructs) + share_apart(&one.traits, &other.traits);
    Some(apart + OTHER_CODE * f64::from(differs)).filter(|gap| *gap <= FARTHEST)
}

fn share_apart<T: Ord>(one: &BTreeSet<T>, other: &BTreeSet<T>) -> f64 {
    one.symmetric_difference(other).count() as f64 / one.union(other).count().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_known_form_points_to_the_other_forms_of_its_bug() {
        let entries = built_in().iter().map(|record| &record.finding);
        let (mut forms, mut found) = (0, 0);
        for entry in entries.filter(|entry| !entry.variants.is_empty()) {
            for shape in entry.shapes() {
                forms += 1;
                found += usize::from(nearest(entry, shape).iter().any(|it| it.id == entry.id));
            }
        }
        println!("{found} of {forms} forms");
        assert!(found * 5 > forms * 4, "{found} of {forms}");
    }

    #[test]
    fn a_crash_resembles_no_crash_elsewhere() {
        let mut entries = built_in().iter().map(|record| &record.finding);
        let crash = entries
            .find(|it| it.id == "java-array-bound-crash")
            .unwrap();
        let mut shape = crash.shape.clone();
        assert_eq!(nearest(crash, &shape)[0].id, crash.id);
        shape.failure.code = "NullPointerException at Attr.visitApply".into();
        assert!(nearest(crash, &shape).is_empty());
    }
}
