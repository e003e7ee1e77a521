//! `misjudge generate`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::features::Ingredients;
use crate::dialect::ReadsDialect;
use crate::engine::recipe;
use compilers::toolchain::CompilerSpec;
use compilers::user_source::create_folder;
use model::case::{Case, Claim, Fault, Oracle};
use model::check::FaultKind;
use model::choice::{Input, seeded_bytes};
use model::features::{
    Annotations, StudyFeatures, annotations, idiom_names, library_calls, study_features,
};
use model::ir::Name;
use model::patterns;
use model::print::RUNNER;
use subject::note;
use subject::source::Language;
use subject::task::Expected;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj
    compiler: CompilerSpec,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: u64,
    #[arg(long, value_enum, default_value_t = ModeArgument::Inferred)]
    mode: ModeArgument,
    #[command(flatten)]
    ingredients: Ingredients,
    /// Gets a folder for each program, and index.jsonl
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also write each program's input bytes, as a corpus for the fuzzer
    #[arg(long, value_name = "DIR")]
    inputs: Option<PathBuf>,
    /// Print the index's lines too
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ModeArgument {
    /// Every type is written out
    Annotated,
    /// Types are omitted where inference is certain
    Inferred,
    /// A piece of such a program, with one fault
    IllTyped,
    /// A program that ends, and prints a known trace
    Runnable,
    /// A pattern match, exhaustive or not
    Matches,
    /// A small member of a family that grows
    Growth,
}

#[derive(Serialize)]
struct IndexLine {
    file: String,
    language: Language,
    expected: Expected,
    features: StudyFeatures,
    idioms: BTreeSet<Name>,
    flags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault_line: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    with: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    main: Option<String>,
    library_calls: BTreeSet<Name>,
    annotations: Annotations,
}

impl IndexLine {
    fn of(case: &Case, package: &str, mut files: Vec<String>) -> Self {
        let (
            Case {
                dialect,
                program,
                claim,
                ..
            },
            package,
        ) = (case, Some(package));
        let fault = matches!(claim, Claim::Fault(_))
            .then(|| Fault::of(program, dialect, package))
            .flatten();
        let (features, match_line) = match claim {
            Claim::WellTyped
            | Claim::Fault(_)
            | Claim::Run(_)
            | Claim::Reported(_)
            | Claim::Seeded(_) => (study_features(program, dialect), None),
            Claim::Match(problem) => (
                problem
                    .study_features(dialect)
                    .into_iter()
                    .map(str::to_owned)
                    .collect(),
                (!problem.is_valid(dialect)).then(|| problem.match_line(dialect, package)),
            ),
            Claim::Growth { family, .. } => (
                family
                    .study_features(dialect)
                    .into_iter()
                    .map(str::to_owned)
                    .collect(),
                None,
            ),
        };
        let output = claim.run().map(|run| run.output.clone());
        Self {
            file: files.remove(0),
            language: dialect.language,
            expected: case.expected(),
            features,
            idioms: idiom_names(program),
            flags: program.flags().to_vec(),
            fault: fault.as_ref().map(|fault| fault.kind),
            fault_line: fault.map(|fault| fault.line).or(match_line),
            with: files,
            main: package
                .filter(|_| output.is_some())
                .map(|package| format!("{package}.{RUNNER}")),
            output,
            library_calls: library_calls(program, dialect),
            annotations: annotations(program, dialect),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments {
        seed, count, out, ..
    } = arguments;
    let (toolchain, focus) = arguments.ingredients.resolve(&arguments.compiler)?;
    let (recipe, dialect) = (recipe(&toolchain, focus)?, toolchain.dialect());
    let mode = match arguments.mode {
        ModeArgument::Annotated => Oracle::Annotated,
        ModeArgument::Inferred => Oracle::Inferred,
        ModeArgument::IllTyped => Oracle::IllTyped,
        ModeArgument::Runnable => Oracle::Run,
        ModeArgument::Matches => Oracle::Matches,
        ModeArgument::Growth => Oracle::Growth,
    };
    ensure!(
        mode != Oracle::Matches || patterns::supports(dialect),
        "the mode `{}` does not apply to {}",
        mode.name(),
        dialect.name
    );
    let cannot_write = || format!("cannot write to {}", out.display());
    let index = create_folder(out).and_then(|()| File::create(out.join("index.jsonl")));
    let mut index = BufWriter::new(index.with_context(cannot_write)?);
    for number in 0..*count {
        let bytes = seeded_bytes(*seed, number);
        let case = Case::decode(&Input::from_bytes(&bytes), &recipe, mode).remove(0);
        let package = format!("s{seed}p{number}");
        let mut files = Vec::new();
        for source in case.sources_in(Some(&package)) {
            write(&out.join(&package), &source.name, source.text.as_bytes())?;
            files.push(format!("{package}/{}", source.name));
        }
        if let Some(inputs) = &arguments.inputs {
            write(inputs, &package, &bytes)?;
        }
        let line = serde_json::to_string(&IndexLine::of(&case, &package, files))?;
        writeln!(index, "{line}").with_context(cannot_write)?;
        if arguments.json {
            writeln!(io::stdout(), "{line}")?;
        }
    }
    index.flush().with_context(cannot_write)?;
    note!("Wrote {count} programs to {}", out.display());
    Ok(ExitCode::SUCCESS)
}

fn write(folder: &Path, name: &str, content: &[u8]) -> Result<()> {
    let path = folder.join(name);
    create_folder(folder)
        .and_then(|()| fs::write(&path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}
