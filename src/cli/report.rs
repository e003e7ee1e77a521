//! `misjudge report`: completes the evidence, and writes the reports.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use super::consent::Consent;
use super::setting::parse_seconds;
use crate::mine;
use crate::report::{self, Collection};
use crate::triage::{evidence, store};

#[derive(clap::Args)]
pub struct Arguments {
    /// A campaign, a folder of findings, or one finding
    dir: PathBuf,
    /// Install the default release of each compiler that is missing, to hear its opinion
    #[arg(long, conflicts_with = "no_evidence")]
    fetch: bool,
    /// Run no compiler, and report the evidence that is stored
    #[arg(long)]
    no_evidence: bool,
    /// A folder that `misjudge mine` wrote; each report then lists the fixed bugs that it resembles
    #[arg(long, value_name = "DIR")]
    bugs: Option<PathBuf>,
    /// The CPU time that one program may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.consent.apply();
    let mut collection = Collection::open(&arguments.dir)?;
    complete_evidence(&mut collection, arguments)?;
    report::write_collection(&collection)?;
    let page = arguments.dir.join(report::PAGE_FILE);
    writeln!(io::stdout(), "{}", page.display())?;
    Ok(ExitCode::SUCCESS)
}

fn complete_evidence(collection: &mut Collection, arguments: &Arguments) -> Result<()> {
    let mut records = collection.records.clone();
    if let Some(fixes) = arguments.bugs.as_deref().map(mine::load).transpose()? {
        for record in &mut records {
            record.finding.resembles = mine::similar(&fixes, &record.sources(), &[]);
        }
    }
    if !arguments.no_evidence {
        evidence::gather(&mut records, arguments.fetch, arguments.time_limit)?;
    }
    for (index, record) in records.into_iter().enumerate() {
        let folder = collection.folder_of(&record);
        if let Some(current) = store::update_evidence(&folder, record.finding)? {
            collection.records[index] = current;
        }
    }
    Ok(())
}
