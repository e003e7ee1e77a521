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
use model::case::Demands;
use model::case::{Case, Claim, Fault, Oracle};
use model::check::FaultKind;
use model::choice::{Input, seeded_bytes};
use model::features::{
    Annotations, StudyFeatures, annotations, idiom_names, library_calls, study_features,
};
use model::ir::Name;
use model::patterns;
use model::print::RUNNER;
use std::collections::BTreeMap;
use subject::note;
use subject::source::Language;
use subject::source::{SourceFile, stages};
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
    /// Such a program in two stages, for separate compilation
    Staged,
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
    expected: Option<Expected>,
    features: StudyFeatures,
    idioms: BTreeSet<Name>,
    flags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault_line: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    with: Vec<String>,
    /// All its files, in the order in which they are compiled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stages: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    main: Option<String>,
    library_calls: BTreeSet<Name>,
    annotations: Annotations,
}

impl IndexLine {
    fn of(case: &Case, package: &str, sources: &[SourceFile]) -> Self {
        let paths = |files: &[SourceFile]| {
            Vec::from_iter(files.iter().map(|it| format!("{package}/{}", it.name)))
        };
        let (mut files, stages) = (paths(sources), stages(sources));
        let stages = stages
            .iter()
            .filter(|_| stages.len() > 1)
            .map(|it| paths(it))
            .collect();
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
        let output = claim
            .run()
            .filter(|_| case.oracle == Oracle::Run)
            .map(|run| run.output.clone());
        Self {
            file: files.remove(0),
            language: dialect.language,
            expected: claim.seeded().is_none().then(|| case.expected()),
            features,
            idioms: idiom_names(program),
            flags: program.flags().to_vec(),
            fault: fault.as_ref().map(|fault| fault.kind),
            fault_line: fault.map(|fault| fault.line).or(match_line),
            with: files,
            stages,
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
    let (named, dialect) = (focus.idioms.clone(), toolchain.dialect());
    // Unless the user asks otherwise, each program has a verdict.
    let recipe = recipe(&toolchain, focus)?
        .keeping_idioms(|it| !it.is_crash_only || named.iter().any(|name| name == it.feature()));
    let mode = match arguments.mode {
        ModeArgument::Annotated => Oracle::Annotated,
        ModeArgument::Inferred => Oracle::Inferred,
        ModeArgument::Staged => Oracle::Staged,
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
    let demands = Demands::of(&recipe, mode);
    arguments.ingredients.check_demands(&toolchain, &[mode])?;
    let mut lacking: BTreeMap<&str, u64> = BTreeMap::new();
    let cannot_write = || format!("cannot write to {}", out.display());
    create_folder(out)?;
    let index = File::create(out.join("index.jsonl"));
    let mut index = BufWriter::new(index.with_context(cannot_write)?);
    for number in 0..*count {
        let bytes = seeded_bytes(*seed, number);
        let case = Case::decode(&Input::from_bytes(&bytes), &recipe, mode).remove(0);
        let package = format!("s{seed}p{number}");
        let sources = case.sources_in(Some(&package));
        for source in &sources {
            write(
                &out.join(&package).join(&source.name),
                source.text.as_bytes(),
            )?;
        }
        for name in demands.unmet(&case) {
            *lacking.entry(name).or_default() += 1;
        }
        if let Some(inputs) = &arguments.inputs {
            write(&inputs.join(&package), &bytes)?;
        }
        let line = serde_json::to_string(&IndexLine::of(&case, &package, &sources))?;
        writeln!(index, "{line}").with_context(cannot_write)?;
        if arguments.json {
            writeln!(io::stdout(), "{line}")?;
        }
    }
    index.flush().with_context(cannot_write)?;
    note!("Wrote {count} programs to {}", out.display());
    for (name, without) in lacking
        .into_iter()
        .filter(|(_, without)| 5 * without > *count)
    {
        note!(
            "{without} of them lack `{name}`, which found no room beside a fault or the other features that you named"
        );
    }
    Ok(ExitCode::SUCCESS)
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    path.parent().map_or(Ok(()), create_folder)?;
    fs::write(path, content).with_context(|| format!("cannot write {}", path.display()))
}
