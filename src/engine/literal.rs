//! Inputs that hold their programs and claims as text, and so mean the same in every release.
//! `docs/formats.md` describes them.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::dialect::ReadsDialect;
use crate::files::parse_json;
use crate::seed::Seed;
use crate::triage::confirm::can_read;
use crate::triage::provenance;
use crate::triage::raw::RawFailure;
use crate::triage::signature::Signature;
use compilers::toolchain::{CompilerSpec, Toolchain, Version};
use model::case::{Basis, Case, Claim, Oracle};
use model::choice::Input;
use model::dialect::Dialect;
use model::ir::{Library, Program};
use model::library::used_part;
use subject::source::Language;
use subject::source::SourceFile;

const MARKER: &str = "#!misjudge ";
const BYTE_ORDER_MARK: &str = "\u{feff}";
pub const FORMAT_VERSION: u32 = 2;
/// Far above what a generated program needs, with its tree and its variants.
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub struct Literal {
    version: u32,
    /// The release that it was made for.
    pub compiler: CompilerSpec,
    /// As `--library` takes them.
    pub libraries: Vec<String>,
    /// The bytes that its programs came from, in hex. Mutators start from those.
    origin: String,
    /// Of a reduced program, which spares a run its reduction.
    pub signature: Option<Signature>,
    programs: Vec<Pinned>,
}

#[derive(Serialize, Deserialize)]
struct Pinned {
    sources: Vec<SourceFile>,
    oracle: String,
    claim: Claim,
    tree: Program,
    counterparts: Vec<Pinned>,
}

impl Pinned {
    fn of(case: &Case) -> Self {
        let mut tree = case.program.clone();
        tree.library = used_part(&tree, &case.dialect.iterable).into();
        Self {
            sources: case.sources(),
            oracle: case.oracle.name().to_owned(),
            claim: case.claim.clone(),
            tree,
            counterparts: case.counterparts.iter().map(Self::of).collect(),
        }
    }

    fn case(&self, dialect: &'static Dialect) -> Case {
        let Self {
            sources,
            claim,
            tree,
            ..
        } = self;
        Case {
            oracle: Oracle::named(&self.oracle).unwrap_or(Oracle::Inferred),
            counterparts: self
                .counterparts
                .iter()
                .map(|it| it.case(dialect))
                .collect(),
            ..Case::pinned(dialect, tree.clone(), claim.clone(), sources.clone())
        }
    }
}

impl Literal {
    /// `input` is what the cases came from, which may be a literal input too.
    pub fn of(cases: &[Case], input: &[u8], toolchain: &Toolchain) -> Self {
        let programs: Vec<Pinned> = cases.iter().map(Pinned::of).collect();
        let origin = origin(input);
        let uses_given = programs.iter().any(|it| it.tree.library.has_given());
        Self {
            version: FORMAT_VERSION,
            compiler: CompilerSpec::release(toolchain.compiler, &toolchain.version),
            libraries: if uses_given {
                toolchain.libraries.clone()
            } else {
                Vec::new()
            },
            origin: hex::encode(&origin[..origin.len().min(Input::MAX_BYTES)]),
            signature: None,
            programs,
        }
    }

    pub fn is_marked(bytes: &[u8]) -> bool {
        let bytes = bytes
            .strip_prefix(BYTE_ORDER_MARK.as_bytes())
            .unwrap_or(bytes);
        bytes.starts_with(MARKER.as_bytes())
    }

    /// `None` for any other input.
    pub fn read(bytes: &[u8]) -> Option<Result<Self>> {
        Self::is_marked(bytes).then(|| {
            let text = String::from_utf8_lossy(bytes);
            let (first, json) = text.split_once('\n').context("it is cut short")?;
            // A claim holds for its exact text alone. JSON escapes the line ends that matter.
            ensure!(
                first.trim_end().ends_with(&digest(json.trim_end())),
                "it was changed after it was pinned, so its claim no longer holds"
            );
            parse_json(json, FORMAT_VERSION)
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_string(self).expect("it has no map with other keys than strings");
        format!("{MARKER}{}\n{json}\n", digest(&json)).into_bytes()
    }

    /// Whether its programs use a library or options that another release may lack.
    pub fn may_outdate(&self, toolchain: &Toolchain) -> bool {
        let is_as_new = self.compiler.compiler == toolchain.compiler
            && self.compiler.version() <= Some(Version::new(&toolchain.version));
        let is_bound = |it: &Pinned| {
            *it.tree.library != Library::default()
                || it.tree.used_idioms().next().is_some()
                || it
                    .claim
                    .run()
                    .is_some_and(|run| !run.level.options.is_empty())
        };
        !is_as_new
            && self
                .programs
                .iter()
                .flat_map(|it| it.counterparts.iter().chain([it]))
                .any(is_bound)
    }

    /// Fails if this compiler cannot be asked about them.
    pub fn cases(&self, toolchain: &Toolchain) -> Result<Vec<Case>> {
        let (made_for, label) = (&self.compiler, toolchain.label());
        ensure!(
            made_for.dialect().name == toolchain.dialect().name,
            "it is for {made_for}, not {label}"
        );
        for library in &self.libraries {
            ensure!(
                toolchain.libraries.contains(library),
                "it needs the library {library}"
            );
        }
        let cases = self.cases_in(toolchain.dialect())?;
        ensure!(
            with_counterparts(&cases).all(|it| can_read(toolchain, &it.claim)),
            "{label} cannot read its match"
        );
        Ok(cases)
    }

    /// Fails if one has no source, or would run code that misjudge did not write.
    pub fn cases_in(&self, dialect: &'static Dialect) -> Result<Vec<Case>> {
        let cases: Vec<Case> = self.programs.iter().map(|it| it.case(dialect)).collect();
        for case in with_counterparts(&cases) {
            let files = case.sources();
            ensure!(
                !files.is_empty()
                    && files
                        .iter()
                        .all(|it| Language::of_file(&it.name).is_some() && !it.text.contains('\0')),
                "it holds no source"
            );
            provenance::allow_run(&case.program, &case.claim, &files, case.dialect)?;
        }
        Ok(cases)
    }
}

fn with_counterparts(cases: &[Case]) -> impl Iterator<Item = &Case> {
    cases
        .iter()
        .flat_map(|it| it.counterparts.iter().chain([it]))
}

/// Makes the failure's input a literal one, which holds the failing program.
pub fn pinned(raw: RawFailure, toolchain: &Toolchain) -> RawFailure {
    let literal = Literal::of(std::slice::from_ref(&raw.case), &raw.input, toolchain);
    RawFailure {
        input: literal.to_bytes(),
        ..raw
    }
}

/// A seed as it stands, as an input.
pub fn of_seed(seed: &Seed, toolchain: &Toolchain) -> Vec<u8> {
    let case = seed.case(Basis::FrontEnd, toolchain.dialect());
    Literal::of(&[case], &[], toolchain).to_bytes()
}

fn digest(json: &str) -> String {
    hex::encode(Sha256::digest(json))
}

/// The bytes that stand for an input in a search: a literal one's origin, and any other itself.
pub fn origin(input: &[u8]) -> Vec<u8> {
    match Literal::read(input) {
        None => input.to_vec(),
        Some(literal) => literal
            .ok()
            .and_then(|it| hex::decode(it.origin).ok())
            .unwrap_or_default(),
    }
}
