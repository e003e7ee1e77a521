//! `misjudge bisect`: the releases where a behaviour starts and ends.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::check::parse_seconds;
use crate::bisect::{Behaviour, Bisection, Options, Probe, Test, bisect};
use crate::case::Expected;
use crate::outcome::Verdict;
use crate::report;
use crate::toolchain::{self, CompilerSpec, Origin, Toolchain};
use crate::triage::confirm::{ask_stock, stock_outcome};
use crate::triage::finding::Finding;
use crate::triage::store;
use crate::user_source::read_source;

#[derive(clap::Args)]
pub struct Arguments {
    /// A compiler that shows the behaviour; for a finding, a bare name means the release it was found on
    compiler: CompilerSpec,
    /// A finding's folder, or a source file
    path: PathBuf,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
    /// Try every release, to find behaviour that comes and goes within a minor line
    #[arg(long)]
    exhaustive: bool,
    /// What a correct compiler does with the file; releases that do neither are skipped
    #[arg(long)]
    expect: Option<Expectation>,
    /// The CPU time that one release may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Expectation {
    Accepted,
    Rejected,
}

impl From<Expectation> for Expected {
    fn from(expectation: Expectation) -> Self {
        match expectation {
            Expectation::Accepted => Self::Accepted,
            Expectation::Rejected => Self::Rejected,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let bisection = if arguments.path.is_dir() {
        of_finding(arguments)?
    } else {
        of_file(arguments)?
    };
    let text = if arguments.json {
        serde_json::to_string(&bisection)?
    } else {
        report::describe_bisection(&bisection).join("\n")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

fn of_finding(arguments: &Arguments) -> Result<Bisection> {
    let folder = &arguments.path;
    let record = store::read(folder)?;
    let finding = &record.finding;
    let (asked, own) = (&arguments.compiler, finding.compiler.compiler);
    let start = start_of(asked, arguments.expect, finding, folder)?;
    let toolchain = toolchain::resolve(start)?.with_libraries(&finding.libraries)?;
    let bisection = search(arguments, &toolchain, &|compiler| {
        let answer = ask_stock(
            compiler,
            &finding.claim,
            finding.compiler.dialect(),
            &record.sources(),
        )?;
        Ok((answer.outcome, finding.is_shown_by(answer.failure.as_ref())))
    })?;
    let found_in_scala_2 = finding
        .compiler
        .version()
        .is_some_and(|it| own.is_scala_2(&it));
    if asked.compiler == own && toolchain.is_scala_2() == found_in_scala_2 {
        // A running campaign may have changed the finding during the search.
        let mut current = store::read(folder)?;
        current.finding.bisection = Some(bisection.clone());
        store::update(folder, &current.finding)?;
        report::write_finding(folder, &current)?;
    } else {
        eprintln!("Not saved, because the finding is in {}", finding.compiler);
    }
    Ok(bisection)
}

/// The compiler to put a finding to. A bare name means the one that it was found on.
pub fn start_of<'a>(
    asked: &'a CompilerSpec,
    expect: Option<Expectation>,
    finding: &'a Finding,
    folder: &Path,
) -> Result<&'a CompilerSpec> {
    let own = finding.compiler.compiler;
    ensure!(
        asked.compiler.language() == own.language(),
        "{} is a finding in {own}, and {} cannot compile it",
        folder.display(),
        asked.compiler
    );
    ensure!(
        expect.is_none_or(|expect| finding.expected == expect.into()),
        "--expect contradicts the finding in {}",
        folder.display()
    );
    let is_bare = asked.compiler == own && asked.origin == Origin::Default;
    let found_on = finding
        .discovery
        .build
        .as_ref()
        .unwrap_or(&finding.compiler);
    Ok(if is_bare { found_on } else { asked })
}

fn of_file(arguments: &Arguments) -> Result<Bisection> {
    let source = [read_source(
        &arguments.path,
        arguments.compiler.compiler.language(),
    )?];
    let toolchain = toolchain::resolve(&arguments.compiler)?;
    let bad = stock_outcome(&toolchain, &source, arguments.time_limit)?.verdict;
    let good: &[Verdict] = match arguments.expect {
        Some(Expectation::Accepted) => &[Verdict::Accepted],
        Some(Expectation::Rejected) => &[Verdict::Rejected],
        None => &[Verdict::Accepted, Verdict::Rejected],
    };
    let (label, file) = (toolchain.label(), arguments.path.display());
    ensure!(
        good != [bad],
        "{label} {} {file}, as expected; name a release that does not",
        verb(bad)
    );
    eprintln!(
        "Following the releases that do as {label}, which {} {file}",
        verb(bad)
    );
    search(arguments, &toolchain, &|compiler| {
        let outcome = compiler.compile(&source)?;
        let is_bad = outcome.verdict == bad;
        let shows_bug = (is_bad || good.contains(&outcome.verdict)).then_some(is_bad);
        Ok((outcome, shows_bug))
    })
}

fn search(arguments: &Arguments, start: &Toolchain, test: Test<'_>) -> Result<Bisection> {
    let options = Options {
        exhaustive: arguments.exhaustive,
        time_limit: arguments.time_limit,
    };
    bisect(start, test, &options, |probe| {
        eprintln!("{}", describe(probe))
    })
}

fn describe(probe: &Probe) -> String {
    let behaviour = match probe.behaviour {
        Behaviour::Bad => "bad",
        Behaviour::Good => "good",
        Behaviour::Other | Behaviour::CannotRun => "skipped",
    };
    let detail = probe.detail.as_deref().and_then(|it| it.lines().next());
    let line = format!(
        "{:<16} {behaviour:<8} {}",
        probe.release.to_string(),
        detail.unwrap_or_default()
    );
    line.trim_end().to_owned()
}

fn verb(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "accepts",
        Verdict::Rejected => "rejects",
        Verdict::Crashed => "crashes on",
        Verdict::TimedOut => "times out on",
    }
}
