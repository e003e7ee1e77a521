//! A finding as a test for its compiler's own suite.

use anyhow::Result;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::templates;
use super::title::headline;
use crate::case::Expected;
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
        let (name, folder) = match (compiler, finding.expected) {
            (Compiler::Kotlin, Expected::Accepted) => (
                format!("misjudge{digest}"),
                "compiler/testData/diagnostics/tests",
            ),
            (Compiler::Scala, Expected::Accepted) => {
                let is_scala_2 = finding
                    .compiler
                    .version()
                    .is_some_and(|version| compiler.is_scala_2(&version));
                (
                    format!("misjudge-{digest}"),
                    if is_scala_2 {
                        "test/files/pos"
                    } else {
                        "tests/pos"
                    },
                )
            }
            (Compiler::Java, Expected::Accepted) => {
                (format!("Misjudge{digest}"), "test/langtools/tools/javac")
            }
            (Compiler::Groovy, Expected::Accepted) => (
                format!("Misjudge{digest}STCTest"),
                "src/test/groovy/groovy/transform/stc",
            ),
            (Compiler::Ecj, Expected::Accepted) => (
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
    source: &'a str,
    java_files: &'a [SourceFile],
    /// A class that the source declares; ecj's suite loads the one that the file is named after.
    class: &'a str,
}

pub fn render(record: &Record) -> Result<String> {
    let finding = &record.finding;
    let test = Test {
        placement: Placement::of(finding),
        headline: headline(finding),
        source: record.source.text.trim_end(),
        java_files: &record.with,
        class: finding.tree.classes.first().map_or("Main", |it| &it.name),
    };
    let template = format!("regression/{}.jinja", finding.compiler.compiler);
    templates::render(&template, &test)
}
