//! `misjudge pin`: turns inputs into literal ones, which keep their programs when the generator changes.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;

use super::features::{Ingredients, OracleChoice};
use crate::engine::Decoder;
use crate::engine::literal::{Literal, MAX_BYTES};
use crate::files::write_atomically;
use compilers::toolchain::CompilerSpec;
use compilers::user_source::create_folder;

#[derive(clap::Args)]
pub struct Arguments {
    /// The compiler that the inputs were run on
    compiler: CompilerSpec,
    /// Artifacts of `cargo fuzz`, or folders of inputs such as a corpus
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder for the pinned copies, which keep their names
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    ingredients: Ingredients,
    #[command(flatten)]
    oracles: OracleChoice,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let out = &arguments.out;
    let files = arguments.paths.iter().map(|it| inputs_at(it));
    let files = files.collect::<Result<Vec<_>>>()?.concat();
    let (toolchain, focus) = arguments.ingredients.resolve(&arguments.compiler)?;
    let decoder = Decoder::new(&toolchain, focus, arguments.oracles.resolve(&toolchain)?)?;
    create_folder(out)?;
    for file in files.iter().progress() {
        let bytes = read_input(file)?;
        let cases = decoder
            .exact_cases(&bytes)
            .with_context(|| format!("cannot pin {}", file.display()))?;
        let pinned = match Literal::is_marked(&bytes) {
            true => bytes,
            false => Literal::of(&cases, &bytes, &toolchain).to_bytes(),
        };
        let copy = out.join(file.file_name().unwrap_or_default());
        ensure!(
            fs::read(&copy).ok().is_none_or(|earlier| earlier == pinned),
            "{} already exists; give another --out",
            copy.display()
        );
        write_atomically(&copy, &pinned)?;
    }
    writeln!(
        io::stdout(),
        "Pinned {} inputs in {}",
        files.len(),
        out.display()
    )?;
    Ok(ExitCode::SUCCESS)
}

pub fn inputs_at(path: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = || format!("cannot read {}", path.display());
    if !fs::metadata(path).with_context(unreadable)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut files: Vec<PathBuf> = entries
        .with_context(unreadable)?
        .iter()
        .map(fs::DirEntry::path)
        .collect();
    // Anything else is a campaign or a finding, whose files are no inputs.
    ensure!(
        files
            .iter()
            .all(|it| it.is_file() && it.extension().is_none_or(|it| it != "json")),
        "{} is not a flat folder of inputs; a campaign has its own in corpus/",
        path.display()
    );
    files.sort();
    Ok(files)
}

pub fn read_input(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= MAX_BYTES,
        "{} is over the limit of {} MiB",
        path.display(),
        MAX_BYTES >> 20
    );
    Ok(bytes)
}
