//! A finding as a test for its compiler's own suite.

mod expected;
mod placement;
mod settings;

use anyhow::Result;
use serde::Serialize;

use super::templates;
use crate::dialect::ReadsDialect;
use crate::triage::finding::{Finding, Record};
use crate::triage::title::headline;
use compilers::toolchain::Compiler;
use expected::Due;
use model::case::Claim;
use model::oracle::Symptom;
pub use placement::Placement;
use subject::outcome::Verdict;
use subject::source::{Language, SourceFile};
use subject::task::Expected;

#[derive(Serialize)]
struct Test<'a> {
    placement: Placement,
    /// The headline, then what a maintainer must know or do.
    notes: Vec<String>,
    expected: Due,
    /// In the suite's own terms.
    settings: Vec<String>,
    source: String,
    java_files: Vec<SourceFile>,
    /// A class that the source declares; ecj's suite loads the one that the file is named after.
    class: &'a str,
    /// The oldest that can read the program.
    java_level: u32,
}

pub fn render(record: &Record) -> Result<String> {
    let finding = &record.finding;
    let java_files = record.with.iter().map(|file| SourceFile {
        name: plain(&file.name),
        text: file.text.trim_end().to_owned(),
    });
    let test = Test {
        placement: Placement::of(finding),
        notes: notes(finding),
        expected: Due::of(finding),
        settings: settings::of(finding).iter().map(|it| plain(it)).collect(),
        source: marked(finding, &enlarged(record)),
        java_files: java_files.collect(),
        class: finding.tree.classes.first().map_or("Main", |it| &it.name),
        java_level: settings::java_level(finding),
    };
    let template = format!("regression/{}.jinja", finding.compiler.compiler);
    templates::render(&template, &test)
}

fn notes(finding: &Finding) -> Vec<String> {
    let mut notes = vec![headline(finding)];
    let libraries = finding.libraries.iter();
    notes.extend(libraries.map(|it| format!("Needs {} on the class path.", plain(it))));
    // Some bugs show at one level alone, and the suite runs only a few unless it is told.
    if finding.compiler.compiler == Compiler::Ecj {
        let level = plain(settings::ecj_level_found(finding));
        notes.push(format!(
            "It was found at the level of -Dcompliance={level}."
        ));
    }
    if expected::may_be_accepted(finding) {
        notes.push("A compiler may also accept this match. Expect what the fixed one does.".into());
    }
    notes
}

/// Stored text, made unable to end or escape a comment, a directive or a string.
fn plain(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " .,:_-+=<>/".contains(c);
    text.replace(|c| !is_plain(c), "_")
}

/// A family is reported where it takes under a second, which no suite would notice.
fn enlarged(
    Record {
        finding, source, ..
    }: &Record,
) -> String {
    let dialect = finding.compiler.dialect();
    if let Claim::Growth { family, .. } = &finding.claim
        && (finding.symptom, finding.outcome.verdict) == (Symptom::Slow, Verdict::Accepted)
        && family.is_intact(dialect)
        && family.sources(dialect, None)[0].text == source.text
    {
        let larger = (family.size..=2 * family.size).map(|size| family.with_size(size));
        if let Some(largest) = larger.rev().find(|it| it.is_intact(dialect)) {
            return largest.sources(dialect, None).remove(0).text;
        }
    }
    source.text.clone()
}

/// The source, with `// error` on its faulty line, as Scala's suite wants it. Kotlin's wants the
/// error's name and extent, which we know only of a match.
fn marked(finding: &Finding, source: &str) -> String {
    let dialect = finding.compiler.dialect();
    let faulty = match (&finding.claim, finding.expected) {
        (Claim::Fault(fault), _) => fault.line,
        (Claim::Match(problem), Expected::Rejected) => problem.match_line(dialect, None),
        _ => 0,
    };
    let is_kotlin_gap =
        dialect.language == Language::Kotlin && finding.shape.failure.code == expected::MISSED_GAP;
    let mark = |(line, number): (&str, u32)| match number == faulty {
        true if is_kotlin_gap => line.replacen("when", "<!NO_ELSE_IN_WHEN!>when<!>", 1),
        true => format!("{line} // error"),
        false => line.to_owned(),
    };
    let lines = source.trim_end().lines().zip(1..);
    lines.map(mark).collect::<Vec<_>>().join("\n")
}
