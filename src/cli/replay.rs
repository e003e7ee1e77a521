//! `misjudge replay`: stored findings as a regression suite for another build of a compiler.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::consent::Consent;
use super::setting::parse_seconds;
use crate::dialect::ReadsDialect;
use crate::report::Collection;
use crate::triage::confirm::can_read;
use crate::triage::finding::{Record, libraries_of};
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{self, CompilerSpec};
use model::oracle::Failure;
use subject::note;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// A campaign, a folder of findings, or one finding
    dir: PathBuf,
    /// Print a line of JSON for each finding
    #[arg(long)]
    json: bool,
    /// The CPU time that one program may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    consent: Consent,
}

/// A finding has the first status, in this order, that any of its forms has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    StillFails,
    FailsDifferently,
    Fixed,
    Skipped,
}

#[derive(Serialize)]
struct Replayed<'a> {
    id: &'a str,
    status: Status,
    /// How it fails now.
    failure: Option<Failure>,
    /// The programs that were run: its own and its variants.
    forms: usize,
    failing_forms: usize,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.consent.apply();
    let records = Collection::open(&arguments.dir)?.records;
    let toolchain = toolchain::resolve(&arguments.compiler)?;
    let dialect = toolchain.dialect();
    let applies = |Record { finding, .. }: &Record| {
        finding.compiler.dialect().name == dialect.name && can_read(&toolchain, &finding.claim)
    };
    ensure!(
        records.iter().any(applies),
        "{} holds no finding in {}",
        arguments.dir.display(),
        dialect.name
    );
    let libraries = libraries_of(records.iter().filter(|it| applies(it)));
    let with_libraries = toolchain.clone().with_libraries(&libraries)?;
    let mut compiler = RemoteCompiler::start_stock(&with_libraries, arguments.time_limit)?;
    let mut statuses = Vec::new();
    for record in &records {
        let id = &record.finding.id;
        let replayed = if applies(record) {
            replay(record, &mut compiler).with_context(|| format!("cannot replay {id}"))?
        } else {
            Replayed::skipped(id)
        };
        let line = if arguments.json {
            serde_json::to_string(&replayed)?
        } else {
            replayed.describe()
        };
        // With a context, a closed pipe is not taken for success, which would mean "all fixed".
        writeln!(io::stdout(), "{line}").context("cannot print the results")?;
        statuses.push(replayed.status);
    }
    let count = |status| statuses.iter().filter(|&&it| it == status).count();
    let (same, different) = (count(Status::StillFails), count(Status::FailsDifferently));
    note!(
        "{}: {} fixed, {same} still failing, {different} failing differently, {} skipped",
        toolchain.label(),
        count(Status::Fixed),
        count(Status::Skipped)
    );
    Ok(ExitCode::from(u8::from(same + different > 0)))
}

fn replay<'a>(record: &'a Record, compiler: &mut RemoteCompiler) -> Result<Replayed<'a>> {
    let (finding, mut failures) = (&record.finding, Vec::new());
    for form in record.forms() {
        let (shape, answer) = (form.shape, form.ask(compiler)?);
        if shape
            .failure
            .is_shown_by(answer.failure.as_ref(), &answer.outcome)
        {
            failures.push((Status::StillFails, shape.failure.clone()));
        } else if let Some(failure) = answer.failure {
            failures.push((Status::FailsDifferently, failure));
        }
    }
    let failing_forms = failures.len();
    let (status, failure) = failures.into_iter().min().unzip();
    Ok(Replayed {
        id: &finding.id,
        status: status.unwrap_or(Status::Fixed),
        failure,
        forms: finding.shapes().count(),
        failing_forms,
    })
}

impl<'a> Replayed<'a> {
    fn skipped(id: &'a str) -> Self {
        Self {
            id,
            status: Status::Skipped,
            failure: None,
            forms: 0,
            failing_forms: 0,
        }
    }

    fn describe(&self) -> String {
        let status = match self.status {
            Status::StillFails => "still fails",
            Status::FailsDifferently => "fails differently",
            Status::Fixed => "fixed",
            Status::Skipped => "skipped, in another language or a later version of it",
        };
        let mut line = format!("{}: {status}", self.id);
        if (1..self.forms).contains(&self.failing_forms) {
            line += &format!(" in {} of {} forms", self.failing_forms, self.forms);
        }
        if let (Status::FailsDifferently, Some(failure)) = (self.status, &self.failure) {
            line += &format!(" ({failure})");
        }
        line
    }
}
