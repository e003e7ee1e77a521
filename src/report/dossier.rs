//! All that a report says of one finding, for the Markdown and the HTML templates alike.

use serde::Serialize;

use super::regression::Placement;
use super::releases;
use super::title::{blamed_error, full_name, release_name, title, tool_name};
use super::validity::Validity;
use crate::case::Expected;
use crate::oracle::Symptom;
use crate::outcome::{Outcome, Verdict};
use crate::source::SourceFile;
use crate::toolchain::Compiler;
use crate::triage::finding::{Finding, Known, Record};

const FRAMES_SHOWN: usize = 12;
const MESSAGE_LINES_SHOWN: usize = 12;

#[derive(Serialize)]
pub struct Dossier<'a> {
    id: &'a str,
    title: String,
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
    expected: &'static str,
    actual: &'static str,
    output: String,
    validity: Validity,
    other_compilers: Vec<String>,
    releases: Vec<String>,
    is_regression: bool,
    variants: Vec<&'a str>,
    known: Option<&'a Known>,
    test: Placement,
}

impl<'a> Dossier<'a> {
    pub fn of(record: &'a Record) -> Self {
        let Record {
            finding, source, ..
        } = record;
        let blamed_line = blamed_error(finding).map(|error| error.line as usize);
        Self {
            id: &finding.id,
            title: title(finding),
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
            error_lines: finding.outcome.errors().map(|error| error.line).collect(),
            command: command(finding),
            expected: match finding.expected {
                Expected::Accepted => "The program compiles.",
            },
            actual: match finding.outcome.verdict {
                Verdict::Accepted => "The compiler accepts it.",
                Verdict::Rejected => "The compiler rejects it.",
                Verdict::Crashed => "The compiler crashes.",
                Verdict::TimedOut => "The compiler does not finish within the time limit.",
            },
            output: output(&source.name, &finding.outcome),
            validity: Validity::of(record, blamed_line),
            other_compilers: releases::describe_other_compilers(finding),
            releases: releases::describe_releases(finding),
            is_regression: releases::is_regression(finding),
            variants: finding.variants.iter().map(|it| &*it.source).collect(),
            known: finding.known.as_ref(),
            test: Placement::of(finding),
        }
    }
}

fn command(finding: &Finding) -> String {
    let joint =
        (finding.compiler.compiler == Compiler::Groovy && !finding.with.is_empty()).then_some("-j");
    let files = std::iter::once(&finding.program)
        .chain(&finding.with)
        .map(String::as_str);
    let file = joint.into_iter().chain(files).collect::<Vec<_>>().join(" ");
    match finding.compiler.compiler {
        Compiler::Ecj => {
            let version = release_name(&finding.compiler);
            let level = finding.discovery.jdk.split('.').next().unwrap_or_default();
            format!("java -jar ecj-{version}.jar -{level} {file}")
        }
        compiler => format!("{} {file}", tool_name(compiler)),
    }
}

/// The errors, then the top of the trace.
fn output(file: &str, outcome: &Outcome) -> String {
    let mut lines: Vec<String> = outcome
        .errors()
        .map(|error| match error.line {
            0 => format!("{file}: error: {}", error.message.trim_end()),
            line => format!("{file}:{line}: error: {}", error.message.trim_end()),
        })
        .collect();
    if let Some(trace) = &outcome.trace {
        let mut headline = vec![trace.exception.as_str(), trace.message.as_str()];
        headline.retain(|part| !part.is_empty());
        let headline = headline.join(": ");
        lines.extend(headline.lines().take(MESSAGE_LINES_SHOWN).map(Into::into));
        lines.extend(trace.frames.iter().take(FRAMES_SHOWN).map(|frame| {
            let (class, method) = (&frame.class, &frame.method);
            format!("    at {class}.{method}({}:{})", frame.file, frame.line)
        }));
        if trace.frames.len() > FRAMES_SHOWN {
            lines.push("    ...".into());
        }
    }
    lines.join("\n")
}
