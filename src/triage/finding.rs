//! What `finding.json` holds. `docs/formats.md` describes it for users.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use super::raw::ReducedFailure;
use super::signature::Signature;
use crate::bisect::Bisection;
use crate::dialect::ReadsDialect;
use compilers::jvm::allow_stored_flags;
use compilers::toolchain::{self, Compiler, CompilerSpec, Toolchain, Version};
use model::case::Claim;
use model::check::{Faults, InferenceRule, check_allowing};
use model::dialect::Dialect;
use model::ir::Program;
use model::mutate::erase::{keep_certain, restore_all};
use model::oracle::{Symptom, judge_valid};
use model::print::sources;
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;
use subject::task::Expected;

/// Raise this if an earlier release could not read what we write. If a field changes its
/// meaning, also change `Finding::migrated`.
pub const FORMAT_VERSION: u32 = 6;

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
    /// What we know of the program.
    #[serde(default, serialize_with = "on_one_line")]
    pub claim: Claim,
    /// The rules that show what the compiler must infer where the program omits a type.
    #[serde(default)]
    pub inference: BTreeSet<InferenceRule>,
    /// The name of the source file beside `finding.json`.
    pub program: String,
    /// The other files that are compiled with it.
    #[serde(default)]
    pub with: Vec<String>,
    /// As `--library` takes them.
    #[serde(default)]
    pub libraries: Vec<String>,
    /// The compiler's options that it was found under, such as ecj's language level.
    #[serde(default)]
    pub flags: Vec<String>,
    /// What the stock compiler said of that source.
    pub outcome: Outcome,
    /// Its verdict on the program with every omitted type written out, if it omits any.
    #[serde(default)]
    pub annotated_verdict: Option<Verdict>,
    /// A run that shows the harm in a wrong acceptance.
    #[serde(default)]
    pub exploit: Option<Exploit>,
    pub shape: Signature,
    /// Other reduced programs that were taken for this bug.
    #[serde(default)]
    pub variants: Vec<Variant>,
    #[serde(default)]
    pub known: Option<Known>,
    /// The id of the known bug that it is taken for a further form of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form_of: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub neighbour: Option<Neighbour>,
    /// Fixed bugs that it resembles, from `report --bugs`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub resembles: Vec<Resemblance>,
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
    #[serde(default, serialize_with = "on_one_line")]
    pub claim: Claim,
    /// Of its main file. Without one, that is the finding's `program`.
    #[serde(default)]
    pub name: Option<String>,
    pub source: String,
    #[serde(default)]
    pub with: Vec<SourceFile>,
    #[serde(default, serialize_with = "on_one_line")]
    pub tree: Program,
}

/// Indented, a tree would bury the fields that people read.
fn on_one_line<S: Serializer>(tree: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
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
    /// How it fails; none if it does as it should.
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Discovery {
    /// The folder of a build that is not a release.
    pub build: Option<CompilerSpec>,
    pub jdk: String,
    /// The Java that javac or ecj read.
    #[serde(default)]
    pub level: Option<u32>,
    pub campaign_seconds: f64,
    pub unreduced_lines: usize,
    pub reduction_seconds: f64,
}

/// A finding with the files that go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub finding: Finding,
    pub source: SourceFile,
    pub with: Vec<SourceFile>,
    /// The fuzzer's bytes; empty if they were not kept.
    pub input: Vec<u8>,
}

impl Variant {
    /// `sources` start with the main file.
    pub fn new(
        shape: Signature,
        claim: Claim,
        tree: Program,
        mut sources: Vec<SourceFile>,
    ) -> Self {
        let SourceFile { name, text } = sources.remove(0);
        Self {
            shape,
            claim,
            tree,
            name: Some(name),
            source: text,
            with: sources,
        }
    }
}

impl Record {
    pub fn new(toolchain: &Toolchain, shrunk: ReducedFailure, campaign_seconds: f64) -> Self {
        let ReducedFailure {
            signature,
            claim,
            program,
            mut sources,
            outcome,
            input,
            unreduced_lines,
            seconds,
            ..
        } = shrunk;
        let source = sources.remove(0);
        let compiler = CompilerSpec::release(toolchain.compiler, &toolchain.version);
        let digest = hex::encode(&Sha256::digest(signature.to_string())[..4]);
        let discovery = Discovery {
            build: Some(toolchain.spec())
                .filter(|spec| *spec != compiler && !toolchain.jars.is_empty()),
            jdk: toolchain.host.version.clone(),
            level: toolchain.language_level(),
            campaign_seconds,
            unreduced_lines,
            reduction_seconds: seconds,
        };
        let toolchain_flags = match toolchain.compiler {
            Compiler::Ecj if !claim.is_reported() => toolchain.ecj_flags(),
            _ => toolchain.flags.clone(),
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
            expected: claim.expected(toolchain.dialect()),
            program: source.name.clone(),
            with: sources.iter().map(|file| file.name.clone()).collect(),
            libraries: if program.library.has_given() || claim.expectation().is_some() {
                toolchain.libraries.clone()
            } else {
                Vec::new()
            },
            flags: [&toolchain_flags[..], flags_in_source(&claim, &program)].concat(),
            inference: inference_rules(&program, toolchain.dialect()),
            claim,
            outcome,
            annotated_verdict: None,
            exploit: None,
            shape: signature,
            variants: Vec::new(),
            known: None,
            form_of: None,
            neighbour: None,
            resembles: Vec::new(),
            evidence: Vec::new(),
            bisection: None,
            discovery,
            tree: program,
        };
        Self {
            finding,
            source,
            with: sources,
            input,
        }
    }

    /// The main file comes first.
    pub fn sources(&self) -> Vec<SourceFile> {
        [std::slice::from_ref(&self.source), &self.with].concat()
    }

    /// A valid program with every omitted type written out, if it omits any.
    pub fn annotated_twin(&self) -> Option<Vec<SourceFile>> {
        let (dialect, mut twin) = (self.finding.compiler.dialect(), self.finding.tree.clone());
        restore_all(&mut twin);
        let is_valid = self.finding.claim == Claim::WellTyped
            && keep_certain(&mut twin, dialect, Faults::None);
        Some(sources(&twin, dialect, None))
            .filter(|twin| is_valid && twin[0].text != self.source.text)
    }
}

impl Finding {
    /// The build in a folder, or else the release.
    pub fn found_on(&self) -> &CompilerSpec {
        self.discovery.build.as_ref().unwrap_or(&self.compiler)
    }

    /// Its own signature, then its variants'.
    pub fn shapes(&self) -> impl Iterator<Item = &Signature> {
        std::iter::once(&self.shape).chain(self.variants.iter().map(|variant| &variant.shape))
    }

    /// Its `flags`, unless they mean nothing to this compiler or ask for more Java than it reads.
    pub fn flags_for(&self, toolchain: &Toolchain) -> &[String] {
        let asked = toolchain.clone().with_options(&self.flags).language_level();
        let is_plain =
            !self.claim.is_reported() && asked.is_some() && asked >= toolchain.language_level();
        match toolchain.compiler == self.compiler.compiler && !is_plain {
            // Each form of a generated program names its own.
            true => self
                .flags
                .strip_suffix(flags_in_source(&self.claim, &self.tree))
                .unwrap_or(&self.flags),
            false => &[],
        }
    }

    /// What its idioms need on a command line.
    pub fn own_flags(&self) -> Vec<String> {
        let own = flags_in_source(&self.claim, &self.tree);
        let is_preview = self.compiler.compiler == Compiler::Java
            && own.iter().any(|it| it == "--enable-preview");
        let level = self
            .discovery
            .level
            .filter(|_| is_preview)
            .map(|it| format!("--source={it}"));
        own.iter().cloned().chain(level).collect()
    }

    /// The compiler, with the libraries and the flags that the program needs.
    pub fn toolchain(&self, spec: &CompilerSpec) -> Result<Toolchain> {
        let toolchain = toolchain::resolve(spec)?.with_libraries(&self.libraries)?;
        let flags = self.flags_for(&toolchain);
        allow_stored_flags(toolchain.compiler, flags)?;
        Ok(toolchain.with_options(flags))
    }

    /// Brings what an earlier release stored up to today's meaning.
    pub fn migrated(mut self) -> Self {
        if self.version < 6 {
            self.inference = inference_rules(&self.tree, self.compiler.dialect());
        }
        self.version = FORMAT_VERSION;
        // Scala 2's frames were all taken for its library's, so its crashes and hangs had no place.
        // Others keep their names, for only the top of a trace is stored.
        let code = &self.shape.failure.code;
        if self.compiler.is_scala_2()
            && matches!(self.symptom, Symptom::Crash | Symptom::Slow)
            && !code.contains(' ')
            && let Some(failure) = judge_valid(&self.outcome)
        {
            self.shape.failure = failure;
            self.signature = self.shape.to_string();
        }
        self.shape.read_details(&self.outcome);
        // ecj was given the level of its JDK.
        if self.compiler.compiler == Compiler::Ecj
            && self.flags.is_empty()
            && !self.claim.is_reported()
        {
            let level = Version::new(&self.discovery.jdk).major();
            self.flags.extend((level > 0).then(|| format!("-{level}")));
        }
        self
    }
}

fn flags_in_source<'p>(claim: &'p Claim, program: &'p Program) -> &'p [String] {
    claim.seeded().map_or(program.flags(), |it| &it.flags)
}

fn inference_rules(program: &Program, dialect: &Dialect) -> BTreeSet<InferenceRule> {
    check_allowing(program, dialect, Faults::One).inference_rules()
}

/// Each library that one of the findings needs.
pub fn libraries_of<'r>(records: impl IntoIterator<Item = &'r Record>) -> Vec<String> {
    let all: BTreeSet<&String> = records
        .into_iter()
        .flat_map(|record| &record.finding.libraries)
        .collect();
    all.into_iter().cloned().collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exploit {
    /// The main file comes first.
    pub sources: Vec<SourceFile>,
    pub main: String,
    /// The JVM's output, up to the line that names the exception.
    pub ending: String,
}

/// A nearly identical program that the stock compiler gets right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Neighbour {
    /// Its main file.
    pub source: String,
    /// What it differs in, if that is only a rewrite that keeps a verdict.
    pub rewrite: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resemblance {
    pub ticket: String,
    pub commit: String,
    pub title: String,
    pub score: f64,
}
