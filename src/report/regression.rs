//! A finding as a test for its compiler's own suite.

use anyhow::Result;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::templates;
use super::title::headline;
use crate::case::{Claim, Expected};
use crate::ir::ENTRY;
use crate::source::SourceFile;
use crate::toolchain::Compiler;
use crate::triage::finding::{Finding, Record};

#[derive(Serialize)]
pub struct Placement {
    name: String,
    pub file: String,
    /// In the compiler's repository.
    folder: &'static str,
}

impl Placement {
    pub fn of(finding: &Finding) -> Self {
        let compiler = finding.compiler.compiler;
        // Not from the id, which changes when a user renames the folder.
        let digest = hex::encode(&Sha256::digest(&finding.signature)[..4]);
        let runs = matches!(finding.claim, Claim::Run(_));
        let (name, folder) = match compiler {
            Compiler::Kotlin if runs => {
                (format!("misjudge{digest}"), "compiler/testData/codegen/box")
            }
            Compiler::Kotlin => (
                format!("misjudge{digest}"),
                "compiler/testData/diagnostics/tests",
            ),
            Compiler::Scala => {
                let is_scala_2 = finding
                    .compiler
                    .version()
                    .is_some_and(|version| compiler.is_scala_2(&version));
                (
                    format!("misjudge-{digest}"),
                    match (is_scala_2, finding.expected) {
                        (true, _) if runs => "test/files/run",
                        (false, _) if runs => "tests/run",
                        (true, Expected::Accepted) => "test/files/pos",
                        (true, Expected::Rejected) => "test/files/neg",
                        (false, Expected::Accepted) => "tests/pos",
                        (false, Expected::Rejected) => "tests/neg",
                    },
                )
            }
            Compiler::Java => (format!("Misjudge{digest}"), "test/langtools/tools/javac"),
            Compiler::Groovy => (
                format!("Misjudge{digest}STCTest"),
                "src/test/groovy/groovy/transform/stc",
            ),
            Compiler::Ecj => (
                format!("Misjudge{digest}Test"),
                "org.eclipse.jdt.core.tests.compiler/src/org/eclipse/jdt/core/tests/compiler/regression",
            ),
        };
        Self {
            file: format!("{name}.{}", compiler.language().extension()),
            name,
            folder,
        }
    }
}

#[derive(Serialize)]
struct Test<'a> {
    placement: Placement,
    headline: String,
    /// The program must not compile; its faulty line says so.
    must_fail: bool,
    source: String,
    java_files: &'a [SourceFile],
    /// A class that the source declares; ecj's suite loads the one that the file is named after.
    class: &'a str,
    run: Option<RunCheck>,
}

/// What a test of a program that is run needs besides.
#[derive(Serialize)]
struct RunCheck {
    /// Without it, there are only classes to verify.
    has_main: bool,
    /// As a string literal.
    output: String,
    options: String,
}

impl RunCheck {
    fn of(finding: &Finding) -> Option<Self> {
        let Claim::Run(run) = &finding.claim else {
            return None;
        };
        Some(Self {
            has_main: finding.tree.functions.iter().any(|it| it.name == ENTRY),
            output: serde_json::Value::from(&*run.output).to_string(),
            options: run.level.options.join(" "),
        })
    }
}

pub fn render(record: &Record) -> Result<String> {
    let finding = &record.finding;
    let test = Test {
        placement: Placement::of(finding),
        headline: headline(finding),
        must_fail: finding.expected == Expected::Rejected,
        source: marked(record),
        java_files: &record.with,
        class: finding.tree.classes.first().map_or("Main", |it| &it.name),
        run: RunCheck::of(finding),
    };
    let template = format!("regression/{}.jinja", finding.compiler.compiler);
    templates::render(&template, &test)
}

/// The source, with `// error` on its faulty line, as Scala's suite wants it.
fn marked(
    Record {
        finding, source, ..
    }: &Record,
) -> String {
    let faulty = match (&finding.claim, finding.expected) {
        (Claim::Fault(fault), _) => fault.line,
        (Claim::Match(problem), Expected::Rejected) => {
            problem.match_line(finding.compiler.dialect(), None)
        }
        _ => 0,
    };
    let lines = source.text.trim_end().lines().zip(1..);
    let mark =
        |(line, number)| format!("{line}{}", if number == faulty { " // error" } else { "" });
    lines.map(mark).collect::<Vec<_>>().join("\n")
}
