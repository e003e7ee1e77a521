//! `misjudge merge` and `misjudge split`, for where a person knows better which findings are one bug.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::dialect::shares_bugs;
use crate::engine::DEFAULT_TIME_LIMIT_SECONDS;
use crate::report;
use crate::triage::finding::Record;
use crate::triage::raw::ReducedFailure;
use crate::triage::store::{self, Store};
use compilers::remote::RemoteCompiler;

/// In a finding's folder: the whole folders of those that were merged into it.
const MERGED: &str = "merged";

#[derive(clap::Args)]
pub struct Merge {
    /// The folder of the finding to keep
    finding: PathBuf,
    /// Those of the findings that become its variants
    #[arg(required = true)]
    others: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Split {
    /// A finding's folder
    finding: PathBuf,
    /// The variant that becomes a finding beside it, counted from 1 as in its report
    variant: usize,
}

pub fn merge(
    Merge {
        finding: folder,
        others,
    }: &Merge,
) -> Result<ExitCode> {
    let mut record = store::read(folder)?;
    let (home, mut moves) = (fs::canonicalize(folder)?, Vec::new());
    for path in others {
        let (other, from) = (store::read(path)?, fs::canonicalize(path)?);
        let (to, shown) = (home.join(MERGED).join(&other.finding.id), path.display());
        ensure!(
            !home.starts_with(&from),
            "{shown} cannot be merged into itself"
        );
        ensure!(
            !to.exists() && moves.iter().all(|(_, it)| *it != to),
            "{} is already merged",
            other.finding.id
        );
        let (mine, theirs) = (&record.finding, &other.finding);
        ensure!(
            shares_bugs(&mine.compiler, &theirs.compiler),
            "{shown} is a bug of {}",
            theirs.compiler
        );
        ensure!(
            mine.libraries == theirs.libraries
                && (mine.flags == theirs.flags
                    || !mine.claim.is_reported() && !theirs.claim.is_reported()),
            "{shown} needs other libraries or flags"
        );
        record.add_forms_of(&other);
        moves.push((from, to));
    }
    store::update(folder, &record.finding)?;
    report::write_finding(folder, &record)?;
    for (from, to) in moves {
        let done = fs::create_dir_all(home.join(MERGED)).and_then(|()| fs::rename(&from, &to));
        done.with_context(|| format!("cannot move {} to {}", from.display(), to.display()))?;
    }
    writeln!(
        io::stdout(),
        "{} has {} variants",
        folder.display(),
        record.finding.variants.len()
    )?;
    Ok(ExitCode::SUCCESS)
}

pub fn split(
    Split {
        finding: folder,
        variant,
    }: &Split,
) -> Result<ExitCode> {
    let mut record = store::read(folder)?;
    let (finding, count) = (&record.finding, record.finding.variants.len());
    let form = record.forms().nth(*variant).filter(|_| *variant > 0);
    let form = form.with_context(|| {
        format!(
            "{} has {count} variants, and none is number {variant}",
            finding.id
        )
    })?;
    // A variant does not store what the compiler said.
    let toolchain = finding.toolchain(finding.found_on())?;
    let mut stock =
        RemoteCompiler::start_stock(&toolchain, Duration::from_secs(DEFAULT_TIME_LIMIT_SECONDS))?;
    let answer = form.ask(&mut stock)?;
    ensure!(
        answer.failure.is_some(),
        "{} gets that variant right",
        toolchain.label()
    );
    let failure = ReducedFailure {
        signature: form.shape.clone(),
        claim: form.claim.clone(),
        program: form.tree.clone(),
        sources: form.sources.clone(),
        outcome: answer.outcome,
        input: Vec::new(),
        unreduced_lines: 0,
        seconds: 0.0,
        is_reduced: true,
        kin: None,
    };
    drop(form);
    let mut new = Record::new(&toolchain, failure, 0.0);
    let place = Store::at(fs::canonicalize(folder)?.with_file_name("")).add(&mut new)?;
    report::write_finding(&place, &new)?;
    record.finding.variants.remove(variant - 1);
    store::update(folder, &record.finding)?;
    report::write_finding(folder, &record)?;
    writeln!(io::stdout(), "{}", place.display())?;
    Ok(ExitCode::SUCCESS)
}
