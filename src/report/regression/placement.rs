//! A test's name, and its folder in the compiler's repository.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::expected::Due;
use super::settings::kotlin_needs_jdk_17;
use crate::triage::finding::{Finding, Record};
use compilers::toolchain::Compiler;
use model::case::{Claim, Expectation};
use model::oracle::Symptom;
use subject::source::Language;

#[derive(Serialize)]
pub struct Placement {
    name: String,
    pub file: String,
    folder: String,
}

impl Placement {
    /// The forms have one file of their own language, and know where a generated program's error is expected.
    pub fn if_exportable(record: &Record) -> Option<Self> {
        let finding = &record.finding;
        let fits = finding.claim.expectation().is_none_or(|it| {
            let is_java = finding.compiler.compiler.language() == Language::Java;
            // A Java test's file has a name of its own, which a public class would not match.
            let has_public_class = is_java
                && record
                    .source
                    .text
                    .lines()
                    .any(|it| it.starts_with("public "));
            *it == Expectation::Accepted
                && record.with.is_empty()
                && !has_public_class
                && finding.symptom != Symptom::Miscompiled
        });
        (fits && !finding.tree.is_staged).then(|| Self::of(finding))
    }

    pub fn of(finding: &Finding) -> Self {
        let compiler = finding.compiler.compiler;
        // Not from the id, which changes when a user renames the folder.
        let digest = hex::encode(&Sha256::digest(&finding.signature)[..4]);
        let (name, folder) = match compiler {
            Compiler::Kotlin => (format!("misjudge{digest}"), kotlin_folder(finding)),
            Compiler::Scala => (format!("misjudge-{digest}"), scala_folder(finding)),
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
        // Scala's suites compile the files of a folder together.
        let has_own_folder = compiler == Compiler::Scala && !finding.with.is_empty();
        Self {
            file: format!("{name}.{}", compiler.language().extension()),
            folder: match has_own_folder {
                true => format!("{folder}/{name}"),
                false => folder.to_owned(),
            },
            name,
        }
    }
}

/// The suite refuses a test for the JVM in `box`, and one for a certain JDK in `boxJvm`.
fn kotlin_folder(finding: &Finding) -> &'static str {
    match (finding.claim.run(), kotlin_needs_jdk_17(finding)) {
        (None, _) => "compiler/testData/diagnostics/tests",
        (Some(_), false) => "compiler/testData/codegen/boxJvm",
        (Some(_), true) => "compiler/testData/codegen/boxModernJdk",
    }
}

fn scala_folder(finding: &Finding) -> &'static str {
    let expected = Due::of(finding);
    let [scala_2, scala_3] = match finding.claim {
        Claim::Run(_) => ["test/files/run", "tests/run"],
        _ if expected.error || expected.warning => ["test/files/neg", "tests/neg"],
        // `tests/pos` has an assertion against deep subtyping.
        Claim::Growth { .. } => ["test/files/pos", "tests/pos-deep-subtype"],
        _ => ["test/files/pos", "tests/pos"],
    };
    if finding.compiler.is_scala_2() {
        scala_2
    } else {
        scala_3
    }
}
