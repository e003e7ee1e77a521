//! What a compiler's own CI reads: a build against its baseline, as JUnit XML and as Markdown.

use anyhow::Result;
use serde::Serialize;

use super::{Collection, templates};
use crate::campaign::changed::Changed;
use crate::files::write_atomically;
use crate::triage::baseline::Standing;
use crate::triage::baseline::compare;
use crate::triage::grade::{Grade, grade};
use crate::triage::title::title;
use crate::triage::waivers::{Waiver, Waivers};
use compilers::toolchain::Toolchain;
use std::path::Path;
use std::time::Duration;
use subject::note;
use subject::outcome::Outcome;
use subject::source::SourceFile;

/// Each is also the name of its template.
const COMPARISON_FILES: [&str; 2] = ["regressions.md", "junit.xml"];

#[derive(Serialize)]
struct Comparison<'a> {
    build: String,
    baseline: String,
    language: &'a str,
    programs: u64,
    seconds: u64,
    inherited_failures: u64,
    changed: Option<&'a Changed>,
    regressions: Vec<Regression<'a>>,
    /// Regressions below the grade that fails a run.
    to_review: Vec<Regression<'a>>,
    /// Each with its reason.
    waived: Vec<(&'a str, &'a str)>,
    needless_waivers: Vec<&'a str>,
    inherited: Vec<&'a str>,
    fixed: Vec<&'a str>,
}

#[derive(Serialize)]
struct Regression<'a> {
    id: &'a str,
    symptom: String,
    title: String,
    sources: &'a [SourceFile],
    output: String,
    earlier_failure: Option<String>,
}

/// Which regressions fail a run.
pub struct Policy {
    pub waivers: Waivers,
    pub weakest: Grade,
}

/// Replays a campaign's findings on a build and its baseline, and writes the result. Gives the number
/// of regressions that count.
pub fn compare_builds(
    campaign: &Path,
    [build, baseline]: [&Toolchain; 2],
    policy: &Policy,
    time_limit: Duration,
) -> Result<usize> {
    let collection = &Collection::open(campaign)?;
    let waivers = policy
        .waivers
        .waivers
        .iter()
        .filter(|it| it.finding.compiler.compiler == build.compiler);
    let records = Vec::from_iter(
        collection
            .records
            .iter()
            .cloned()
            .chain(waivers.clone().map(Waiver::record)),
    );
    let standings = &compare(&records, build, baseline, time_limit)?;
    let (live, needless): (Vec<_>, Vec<_>) = waivers
        .zip(&standings[collection.records.len()..])
        .partition(|it| matches!(it.1, Standing::Regression { .. }));
    let totals = collection.summary.as_ref().and_then(|it| it.builds.last());
    let mut comparison = Comparison {
        build: build.spec().to_string(),
        baseline: baseline.spec().to_string(),
        language: build.compiler.language().name(),
        programs: totals.map_or(0, |it| it.programs),
        seconds: totals.map_or(0, |it| it.seconds as u64),
        inherited_failures: totals.map_or(0, |it| it.inherited),
        changed: collection
            .summary
            .as_ref()
            .and_then(|it| it.changed.as_ref()),
        regressions: Vec::new(),
        to_review: Vec::new(),
        waived: Vec::new(),
        needless_waivers: needless.iter().map(|it| it.0.finding.id.as_str()).collect(),
        inherited: Vec::new(),
        fixed: Vec::new(),
    };
    for (record, standing) in collection.records.iter().zip(standings) {
        let (finding, id) = (&record.finding, record.finding.id.as_str());
        match standing {
            Standing::Inherited => comparison.inherited.push(id),
            Standing::Fixed => comparison.fixed.push(id),
            Standing::Regression {
                sources,
                outcome,
                earlier_failure,
            } => {
                let regression = Regression {
                    id,
                    symptom: finding.symptom.to_string(),
                    title: title(finding),
                    sources,
                    output: output(outcome),
                    earlier_failure: earlier_failure.as_ref().map(ToString::to_string),
                };
                match live.iter().find(|it| it.0.covers(finding)) {
                    Some((waiver, _)) => comparison.waived.push((id, &waiver.reason)),
                    None if grade(finding).0 > policy.weakest => {
                        comparison.to_review.push(regression)
                    }
                    None => comparison.regressions.push(regression),
                }
            }
        }
    }
    for name in COMPARISON_FILES {
        let mut text = templates::render(name, &comparison)?;
        // XML cannot hold these, even escaped.
        text.retain(|it| !it.is_control() || "\n\t".contains(it));
        write_atomically(&collection.dir.join(name), text.as_bytes())?;
    }
    for id in &comparison.needless_waivers {
        note!("The waiver of {id} is no longer needed; run `misjudge waive --remove {id}`");
    }
    let [failing, to_review] = [&comparison.regressions, &comparison.to_review].map(Vec::len);
    note!(
        "Regressions: {failing}, and {} waived, {to_review} to review; see {}",
        comparison.waived.len(),
        campaign.join(COMPARISON_FILES[0]).display()
    );
    Ok(failing)
}

fn output(outcome: &Outcome) -> String {
    let errors = outcome
        .errors()
        .map(|error| format!("line {}: {}", error.line, error.message));
    let traces = outcome.trace.iter();
    let thrown = traces.map(|trace| format!("{}: {}", trace.exception, trace.message));
    errors.chain(thrown).collect::<Vec<_>>().join("\n")
}
