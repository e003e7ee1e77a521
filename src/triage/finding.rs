//! What `finding.json` holds. `docs/formats.md` describes it for users.

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use super::shrink::Shrunk;
use super::signature::Signature;
use crate::bisect::Bisection;
use crate::case::Expected;
use crate::ir::Program;
use crate::oracle::Symptom;
use crate::outcome::{Outcome, Verdict};
use crate::source::SourceFile;
use crate::toolchain::{CompilerSpec, Toolchain};

/// Raise this, and migrate in `store::read`, if a field changes its meaning.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub version: u32,
    pub id: String,
    pub symptom: Symptom,
    /// By version, even for a build in a folder.
    pub compiler: CompilerSpec,
    /// `shape`, as one line.
    pub signature: String,
    pub expected: Expected,
    /// The name of the source file beside `finding.json`.
    pub program: String,
    /// What the stock compiler said of that source.
    pub outcome: Outcome,
    pub shape: Signature,
    /// Other reduced programs that were taken for this bug.
    #[serde(default)]
    pub variants: Vec<Variant>,
    #[serde(default)]
    pub known: Option<Known>,
    /// What other compilers and other releases say.
    #[serde(default)]
    pub evidence: Vec<Opinion>,
    #[serde(default)]
    pub bisection: Option<Bisection>,
    pub discovery: Discovery,
    /// The source as a tree, for reducing it further and for printing it in other languages.
    #[serde(serialize_with = "on_one_line")]
    pub tree: Program,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub shape: Signature,
    pub source: String,
    #[serde(default, serialize_with = "on_one_line")]
    pub tree: Program,
}

/// Indented, a tree would bury the fields that people read.
fn on_one_line<S: Serializer>(tree: &Program, serializer: S) -> Result<S::Ok, S::Error> {
    serde_json::value::to_raw_value(tree)
        .map_err(serde::ser::Error::custom)?
        .serialize(serializer)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Known {
    /// To the upstream tracker.
    pub link: Option<String>,
    /// Why the compiler is wrong.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub compiler: CompilerSpec,
    pub verdict: Verdict,
    /// The first error's code, or the crash's identity.
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Discovery {
    /// The folder of a build that is not a release.
    pub build: Option<CompilerSpec>,
    pub jdk: String,
    pub campaign_seconds: f64,
    pub unreduced_lines: usize,
    pub reduction_seconds: f64,
}

/// A finding with the files that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub finding: Finding,
    pub source: SourceFile,
    /// The fuzzer's bytes; empty if they were not kept.
    pub input: Vec<u8>,
}

impl Record {
    pub fn new(toolchain: &Toolchain, shrunk: Shrunk, campaign_seconds: f64) -> Self {
        let Shrunk {
            signature,
            expected,
            program,
            source,
            outcome,
            input,
            unreduced_lines,
            seconds,
        } = shrunk;
        let compiler = CompilerSpec::release(toolchain.compiler, &toolchain.version);
        let digest = hex::encode(&Sha256::digest(signature.to_string())[..4]);
        let discovery = Discovery {
            build: Some(toolchain.spec())
                .filter(|spec| *spec != compiler && !toolchain.jars.is_empty()),
            jdk: toolchain.host.version.clone(),
            campaign_seconds,
            unreduced_lines,
            reduction_seconds: seconds,
        };
        let finding = Finding {
            version: FORMAT_VERSION,
            id: format!(
                "{}-{}-{digest}",
                toolchain.compiler, signature.failure.symptom
            ),
            symptom: signature.failure.symptom,
            compiler,
            signature: signature.to_string(),
            expected,
            program: source.name.clone(),
            outcome,
            shape: signature,
            variants: Vec::new(),
            known: None,
            evidence: Vec::new(),
            bisection: None,
            discovery,
            tree: program,
        };
        Self {
            finding,
            source,
            input,
        }
    }
}

impl Finding {
    /// Its own signature, then its variants'.
    pub fn shapes(&self) -> impl Iterator<Item = &Signature> {
        std::iter::once(&self.shape).chain(self.variants.iter().map(|variant| &variant.shape))
    }

    /// `Some(true)` if `outcome` shows this bug, `Some(false)` if it is right, else `None`.
    pub fn is_shown_by(&self, outcome: &Outcome) -> Option<bool> {
        match crate::oracle::judge(self.expected, outcome) {
            None => Some(false),
            // Releases rename their diagnostics and methods, so the symptom alone must do.
            Some(failure) => (failure.symptom == self.symptom).then_some(true),
        }
    }
}
