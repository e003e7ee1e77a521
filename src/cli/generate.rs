//! `misjudge generate`.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::case::{Case, Expected, Mode};
use crate::choice::{Input, seeded_bytes};
use crate::dialect::Dialect;
use crate::features::study_features;
use crate::print::print_in_package;
use crate::source::{Language, SourceFile};
use crate::toolchain::CompilerSpec;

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
}

#[derive(Serialize)]
struct IndexLine {
    file: String,
    language: Language,
    expected: Expected,
    features: BTreeSet<&'static str>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments {
        seed, count, out, ..
    } = arguments;
    let language = arguments.compiler.compiler.language();
    let mode = match arguments.mode {
        ModeArgument::Annotated => Mode::Annotated,
        ModeArgument::Inferred => Mode::Inferred,
    };
    let cannot_write = || format!("cannot write to {}", out.display());
    let index = fs::create_dir_all(out).and_then(|()| File::create(out.join("index.jsonl")));
    let mut index = BufWriter::new(index.with_context(cannot_write)?);
    for number in 0..*count {
        let bytes = seeded_bytes(*seed, number);
        let Case {
            program, expected, ..
        } = Case::decode(&Input::from_bytes(&bytes), language, mode);
        let package = format!("s{seed}p{number}");
        let source = SourceFile::main(
            language,
            print_in_package(&program, language, Some(&package)),
        );
        write(&out.join(&package), &source.name, source.text.as_bytes())?;
        if let Some(inputs) = &arguments.inputs {
            write(inputs, &package, &bytes)?;
        }
        let features = study_features(&program, Dialect::of(language));
        let line = serde_json::to_string(&IndexLine {
            file: format!("{package}/{}", source.name),
            language,
            expected,
            features,
        })?;
        writeln!(index, "{line}").with_context(cannot_write)?;
        if arguments.json {
            writeln!(io::stdout(), "{line}")?;
        }
    }
    index.flush().with_context(cannot_write)?;
    eprintln!("Wrote {count} programs to {}", out.display());
    Ok(ExitCode::SUCCESS)
}

fn write(folder: &Path, name: &str, content: &[u8]) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(folder)
        .and_then(|()| fs::write(&path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}
