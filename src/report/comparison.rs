//! What a compiler's own CI reads: a build against its baseline, as JUnit XML and as Markdown.

use anyhow::Result;
use serde::Serialize;

use super::{Collection, templates};
use crate::campaign::changed::Changed;
use crate::triage::baseline::Standing;
use crate::triage::store::write_atomically;
use crate::triage::title::title;
use compilers::toolchain::Toolchain;
use subject::outcome::Outcome;
use subject::source::SourceFile;

/// Each is also the name of its template.
pub const COMPARISON_FILES: [&str; 2] = ["regressions.md", "junit.xml"];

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

/// `standings` are those of the collection's findings. Gives the number of regressions.
pub fn write_comparison(
    collection: &Collection,
    standings: &[Standing],
    build: &Toolchain,
    baseline: &Toolchain,
) -> Result<usize> {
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
            } => comparison.regressions.push(Regression {
                id,
                symptom: finding.symptom.to_string(),
                title: title(finding),
                sources,
                output: output(outcome),
                earlier_failure: earlier_failure.as_ref().map(ToString::to_string),
            }),
        }
    }
    for name in COMPARISON_FILES {
        let mut text = templates::render(name, &comparison)?;
        // XML cannot hold these, even escaped.
        text.retain(|it| !it.is_control() || "\n\t".contains(it));
        write_atomically(&collection.dir.join(name), text.as_bytes())?;
    }
    Ok(comparison.regressions.len())
}

fn output(outcome: &Outcome) -> String {
    let errors = outcome
        .errors()
        .map(|error| format!("line {}: {}", error.line, error.message));
    let traces = outcome.trace.iter();
    let thrown = traces.map(|trace| format!("{}: {}", trace.exception, trace.message));
    errors.chain(thrown).collect::<Vec<_>>().join("\n")
}
