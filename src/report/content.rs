//! All that a report says of one finding, for the Markdown and the HTML templates alike.

use std::path::Path;

use serde::Serialize;

use super::command::command;
use super::investigation::Investigation;
use super::location::Location;
use super::regression::Placement;
use super::releases;
use super::rules::rules_of;
use super::similar::{Similar, similar_to};
use super::templates;
use super::tracker::{MOST_CHARACTERS, Tracker};
use super::validity::Validity;
use crate::triage::finding::Exploit;
use crate::triage::finding::{Finding, Known, Record};
use crate::triage::finding::{Neighbour, Resemblance};
use crate::triage::grade::{Grade, grade};
use crate::triage::title::{blamed_error, full_name, title};
use anyhow::Result;
use model::case::{Claim, Expectation};
use model::oracle::Symptom;
use subject::outcome::{Outcome, Severity, Verdict};
use subject::source::SourceFile;
use subject::task::Expected;

const OUTPUT_LINES_SHOWN: usize = 100;
const VARIANTS_SHOWN: usize = 3;
const LONGEST_OUTPUT_LINE: usize = 1_000;
const FRAMES_SHOWN: usize = 12;
const MESSAGE_LINES_SHOWN: usize = 12;

#[derive(Serialize)]
pub struct Content<'a> {
    id: &'a str,
    title: String,
    grade: Grade,
    why_graded: &'static str,
    inference: Vec<&'static str>,
    symptom: Symptom,
    signature: &'a str,
    compiler: String,
    is_local_build: bool,
    jdk: &'a str,
    language: &'static str,
    file: &'a str,
    source: &'a str,
    java_files: &'a [SourceFile],
    libraries: &'a [String],
    error_lines: Vec<u32>,
    command: String,
    expected: String,
    expected_output: Option<&'a str>,
    actual: String,
    exploit: Option<&'a Exploit>,
    output: String,
    validity: Validity,
    other_compilers: Vec<String>,
    releases: Vec<String>,
    is_regression: bool,
    variants: Vec<&'a str>,
    /// The numbers of the shortest, from 1.
    shown_variants: Vec<usize>,
    tracker: Tracker,
    rules: Vec<String>,
    /// A later release that gets the program right.
    fixed_in: Option<String>,
    form_of: Option<&'a str>,
    neighbour: Option<&'a Neighbour>,
    resembles: &'a [Resemblance],
    seed: Option<&'a str>,
    /// The accepted program of a pair.
    equivalent: &'a [SourceFile],
    known: Option<&'a Known>,
    similar: Vec<Similar>,
    test: Option<Placement>,
    investigation: Option<Investigation>,
    level: Option<u32>,
    location: Option<Location>,
}

impl<'a> Content<'a> {
    /// It leaves out what only supports the report, where that would not fit a tracker.
    pub fn markdown(&self) -> Result<String> {
        #[derive(Serialize)]
        struct Context<'c> {
            #[serde(flatten)]
            content: &'c Content<'c>,
            is_brief: bool,
        }
        let render = |is_brief| {
            templates::render(
                "finding.md",
                &Context {
                    content: self,
                    is_brief,
                },
            )
        };
        let whole = render(false)?;
        if whole.chars().count() <= MOST_CHARACTERS {
            Ok(whole)
        } else {
            render(true)
        }
    }

    /// A program of one file that differs little from the finding's, and that the compiler gets right.
    pub fn accepted_twin(&self) -> Option<&str> {
        match self.equivalent {
            [only] if self.java_files.is_empty() => Some(&only.text),
            _ => self.neighbour.map(|it| &*it.source).or(self
                .validity
                .twin
                .as_deref()
                .filter(|_| self.validity.is_twin_accepted)),
        }
    }

    pub fn of(record: &'a Record, folder: &Path) -> Self {
        let Record {
            finding, source, ..
        } = record;
        let (grade, why_graded) = grade(finding);
        let blamed_line = blamed_error(finding).map(|error| error.line as usize);
        Self {
            id: &finding.id,
            title: title(finding),
            grade,
            why_graded,
            inference: finding.inference.iter().map(|it| it.sentence()).collect(),
            symptom: finding.symptom,
            signature: &finding.signature,
            compiler: full_name(&finding.compiler),
            is_local_build: finding.discovery.build.is_some(),
            jdk: &finding.discovery.jdk,
            language: finding.compiler.compiler.language().name(),
            file: &source.name,
            source: &source.text,
            java_files: &record.with,
            libraries: &finding.libraries,
            error_lines: match &finding.claim {
                Claim::Fault(fault) => vec![fault.line],
                _ => finding.outcome.errors().map(|error| error.line).collect(),
            },
            command: command(record),
            expected: expected(finding),
            expected_output: match &finding.claim {
                Claim::Run(run) => Some(&*run.output).filter(|it| !it.is_empty()),
                Claim::Reported(Expectation::Runs(output)) => output.as_deref(),
                _ => None,
            },
            actual: actual(finding),
            exploit: finding.exploit.as_ref(),
            output: output(
                &source.name,
                &finding.outcome,
                matches!(
                    finding.claim,
                    Claim::Match(_) | Claim::Reported(Expectation::NoWarning(_))
                ),
            ),
            validity: Validity::of(record, blamed_line),
            other_compilers: releases::describe_other_compilers(finding),
            releases: releases::describe_releases(finding),
            is_regression: releases::is_regression(finding),
            variants: finding.variants.iter().map(|it| &*it.source).collect(),
            known: finding.known.as_ref(),
            shown_variants: shortest_variants(finding),
            tracker: Tracker::of(&finding.compiler),
            rules: rules_of(finding),
            fixed_in: releases::fixed_in(finding),
            form_of: finding.form_of.as_deref(),
            neighbour: finding.neighbour.as_ref(),
            resembles: &finding.resembles,
            seed: finding.claim.seeded().map(|it| &*it.seed),
            equivalent: finding
                .claim
                .seeded()
                .and_then(|it| it.pair())
                .map_or(&[], |it| &it.other),
            similar: similar_to(finding),
            test: Placement::if_exportable(record),
            investigation: Investigation::load(folder),
            level: finding.discovery.level,
            location: Location::of(folder),
        }
    }
}

fn shortest_variants(finding: &Finding) -> Vec<usize> {
    let mut numbers = Vec::from_iter(1..=finding.variants.len());
    numbers.sort_by_key(|it| finding.variants[it - 1].source.len());
    numbers.truncate(VARIANTS_SHOWN);
    numbers.sort_unstable();
    numbers
}

fn expected_of_text(expectation: &Expectation) -> String {
    match expectation {
        Expectation::AnyVerdict => "An error, or classes that the JVM accepts.".into(),
        Expectation::Rejected => "An error.".into(),
        Expectation::NoWarning(text) => format!("The program compiles, without \"{text}\"."),
        Expectation::Warning(text) => format!("A diagnostic with \"{text}\"."),
        Expectation::Runs(Some(_)) => "The program compiles, and prints:".into(),
        Expectation::Runs(None) => "The program compiles, and throws nothing.".into(),
        Expectation::Accepted => "The program compiles.".into(),
    }
}

fn expected(finding: &Finding) -> String {
    if let Some(expectation) = finding.claim.expectation() {
        return expected_of_text(expectation);
    }
    match (&finding.claim, finding.expected) {
        (Claim::Fault(fault), _) => format!(
            "An error about line {}, in the program's own terms.",
            fault.line
        ),
        (Claim::Match(_), Expected::Accepted) => {
            "The program compiles, with a warning only if a case is missing or can never match."
                .into()
        }
        (Claim::Growth { .. }, _) => {
            "The program compiles, in a time in proportion to its length.".into()
        }
        (Claim::Run(run), _) if run.output.is_empty() => {
            "The program compiles to classes that the JVM accepts, and throws nothing.".into()
        }
        (Claim::Run(_), _) => "The program compiles, and prints:".into(),
        (_, Expected::Accepted) => "The program compiles.".into(),
        (_, Expected::Rejected) => "An error about the match.".into(),
    }
}

fn actual(finding: &Finding) -> String {
    let failure = &finding.shape.failure;
    let (run, execution) = (finding.claim.run(), finding.outcome.execution.as_ref());
    if let Some(execution) =
        execution.filter(|_| run.is_some() || finding.symptom == Symptom::Miscompiled)
    {
        let ending = match &execution.ending {
            _ if execution.is_unlinked => "the JVM cannot link its classes",
            Some(ending) if ending.exception.is_empty() => "does not end",
            Some(_) => "throws an exception",
            None => "prints something else",
        };
        let comparison = run
            .iter()
            .flat_map(|run| &run.disagreement)
            .map(|it| format!(" Before reduction: {it}"));
        return format!(
            "It compiles, but {ending}.{}",
            comparison.collect::<String>()
        );
    }
    match (&finding.claim, finding.outcome.verdict) {
        (
            Claim::Growth {
                curve: Some(curve), ..
            },
            _,
        ) => return curve.to_string(),
        _ if failure.is_misplaced() => {
            "No error is about the fault. Without the fault, the program compiles."
        }
        _ if failure.shows_internals() => "The message shows the compiler's internals.",
        (_, Verdict::Accepted) => "The compiler accepts it.",
        (_, Verdict::Rejected) => "The compiler rejects it.",
        (_, Verdict::Crashed) => "The compiler crashes.",
        (_, Verdict::TimedOut) => "The compiler does not finish within the time limit.",
    }
    .into()
}

/// The errors, then the top of the trace.
fn output(file: &str, outcome: &Outcome, has_warnings: bool) -> String {
    let shown = outcome
        .diagnostics
        .iter()
        .filter(|it| has_warnings || it.severity == Severity::Error);
    let mut lines: Vec<String> = shown
        .map(|it| {
            let severity = if it.severity == Severity::Error {
                "error"
            } else {
                "warning"
            };
            let file = if it.file.is_empty() { file } else { &it.file };
            match it.line {
                0 => format!("{file}: {severity}: {}", it.message.trim_end()),
                line => format!("{file}:{line}: {severity}: {}", it.message.trim_end()),
            }
        })
        .collect();
    let execution = outcome.execution.as_ref();
    lines.extend(
        execution
            .iter()
            .flat_map(|it| it.output.lines().take(OUTPUT_LINES_SHOWN))
            .map(Into::into),
    );
    if let Some(trace) = outcome
        .trace
        .as_ref()
        .or(execution.and_then(|it| it.ending.as_ref()))
    {
        let headline = trace.headline();
        lines.extend(headline.lines().take(MESSAGE_LINES_SHOWN).map(Into::into));
        lines.extend(
            trace
                .frames
                .iter()
                .take(FRAMES_SHOWN)
                .map(|frame| format!("    at {frame}")),
        );
        if trace.frames.len() > FRAMES_SHOWN {
            lines.push("    ...".into());
        }
    }
    let clipped = |line: &str| match line.char_indices().nth(LONGEST_OUTPUT_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    Vec::from_iter(
        lines
            .iter()
            .flat_map(|it| it.split('\n'))
            .take(2 * OUTPUT_LINES_SHOWN)
            .map(clipped),
    )
    .join("\n")
}
