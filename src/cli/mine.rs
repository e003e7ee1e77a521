//! `misjudge mine`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::ProgressBar;

use crate::files::write_atomically;
use crate::mine::{self, Fix};
use compilers::toolchain::CompilerSpec;
use compilers::user_source::create_folder;

/// The newest fix's year, and those before it.
const RECENT_YEARS: u32 = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj
    compiler: CompilerSpec,
    /// A git clone of the compiler, which may be bare
    repo: PathBuf,
    /// The folder for bugs.jsonl
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(
    Arguments {
        compiler,
        repo,
        out,
    }: &Arguments,
) -> Result<ExitCode> {
    create_folder(out)?;
    let progress = ProgressBar::new_spinner();
    let fixes = mine::mine(compiler.compiler, repo, &progress);
    progress.finish_and_clear();
    let fixes = fixes?;
    let lines = fixes
        .iter()
        .map(|fix| Ok(serde_json::to_string(fix)? + "\n"));
    let path = out.join(mine::FILE);
    write_atomically(&path, lines.collect::<Result<String>>()?.as_bytes())?;
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "Wrote {} fixes to {}", fixes.len(), path.display())?;
    print_gaps(&mut stdout, &fixes)?;
    Ok(ExitCode::SUCCESS)
}

fn print_gaps(out: &mut impl Write, fixes: &[Fix]) -> io::Result<()> {
    let year = |fix: &Fix| fix.date.get(..4).and_then(|it| it.parse::<u32>().ok());
    let Some(newest) = fixes.iter().filter_map(year).max() else {
        return Ok(());
    };
    let since = newest.saturating_sub(RECENT_YEARS - 1);
    let recent: Vec<&Fix> = fixes.iter().filter(|it| year(it) >= Some(since)).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for feature in recent
        .iter()
        .flat_map(|it| &it.features)
        .filter(|it| !mine::is_generated(it))
    {
        *counts.entry(feature).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|it| std::cmp::Reverse(it.1));
    writeln!(
        out,
        "\nThe tests of the {} fixes since {since} use these features, which misjudge does not generate:",
        recent.len()
    )?;
    counts
        .iter()
        .try_for_each(|(feature, count)| writeln!(out, "{count:6}  {feature}"))
}
