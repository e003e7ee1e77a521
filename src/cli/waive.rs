//! `misjudge waive`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::triage::store;
use crate::triage::waivers::{DEFAULT_FILE, Waivers};

#[derive(clap::Args)]
pub struct Arguments {
    /// A finding's folder; with --remove, its id
    finding: PathBuf,
    /// Why this regression may stay
    #[arg(long, value_name = "TEXT", required_unless_present = "remove")]
    reason: Option<String>,
    /// Take the waiver out again
    #[arg(long, conflicts_with = "reason")]
    remove: bool,
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    waivers: PathBuf,
}

pub fn run(
    Arguments {
        finding,
        reason,
        waivers: path,
        ..
    }: &Arguments,
) -> Result<ExitCode> {
    let mut file = if path.exists() {
        Waivers::read(path)?
    } else {
        Waivers::default()
    };
    if let Some(reason) = reason {
        ensure!(!reason.trim().is_empty(), "a waiver needs a reason");
        file.add(store::read(finding)?, reason);
    } else {
        let removed = file
            .waivers
            .extract_if(.., |it| finding.ends_with(&it.finding.id))
            .count();
        ensure!(
            removed > 0,
            "{} has no waiver of {}",
            path.display(),
            finding.display()
        );
    }
    file.save(path)?;
    writeln!(
        io::stdout(),
        "Waivers in {}: {}",
        path.display(),
        file.waivers.len()
    )?;
    Ok(ExitCode::SUCCESS)
}
