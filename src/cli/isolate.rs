//! `misjudge isolate`: the compiler's methods that are likeliest to hold a bug.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use super::reduce::case_of_finding;
use super::setting::parse_seconds;
use super::setting::{Expectations, Libraries, Setting};
use crate::bisect::Bisection;
use crate::dialect::ReadsDialect;
use crate::isolate::{self, Isolation, Rankings, Settings, Suspect};
use crate::report;
use crate::triage::finding::Record;
use crate::triage::provenance::allow_run;
use crate::triage::store::{self, FINDING_FILE};
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::case::{Claim, Expectation};
use subject::note;
use syntax::program::Program;

const ROWS: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The compiler that has the bug; for a finding, a bare name means the one it was found on
    compiler: CompilerSpec,
    /// A source file, folder or report, or a finding's folder
    path: PathBuf,
    #[command(flatten)]
    expectations: Expectations,
    /// A compiler that gets the program right [default: the first of a few releases that does]
    #[arg(long, value_name = "COMPILER")]
    reference: Option<CompilerSpec>,
    /// Run no second compiler
    #[arg(long, conflicts_with = "reference")]
    no_reference: bool,
    /// What to rank; a class or a file is shown with its best method
    #[arg(long, default_value = "method")]
    by: Level,
    /// How many suspects to print [default: 20, and all with --json]
    #[arg(long, value_name = "N")]
    top: Option<std::num::NonZeroUsize>,
    /// Print a line of JSON for each suspect
    #[arg(long)]
    json: bool,
    /// The search ends after this long, start-up included
    #[arg(long, value_name = "SECONDS", default_value = "50", value_parser = parse_seconds)]
    time: Duration,
    /// The search ends after this many mutants
    #[arg(long, value_name = "N", default_value = "200")]
    mutants: std::num::NonZeroUsize,
    /// The same seed gives the same mutants
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The CPU time that one compile may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    libraries: Libraries,
    /// Adds the rankings of the benchmark's baselines, each line with its `baseline`.
    #[arg(long, hide = true, requires = "json")]
    baselines: bool,
    #[command(flatten)]
    setting: Setting,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Method,
    Class,
    File,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.setting.consent.apply();
    let Arguments {
        compiler,
        path,
        reference,
        ..
    } = arguments;
    if let Some(reference) = reference {
        ensure!(
            reference.compiler.language() == compiler.compiler.language(),
            "{reference} and {compiler} compile different languages"
        );
    }
    let settings = Settings {
        started: Instant::now(),
        time: arguments.time,
        mutants: arguments.mutants.get(),
        seed: arguments.seed,
        time_limit: arguments.time_limit,
        has_reference: !arguments.no_reference,
        reference: reference.clone(),
        has_baselines: arguments.baselines,
    };
    let rankings = if path.join(FINDING_FILE).exists() {
        of_finding(arguments, path, &settings)?
    } else if path.ends_with(FINDING_FILE) {
        of_finding(arguments, &path.with_file_name("."), &settings)?
    } else {
        of_file(arguments, &settings)?
    };
    let Isolation {
        mutants,
        witnesses,
        failing,
        ..
    } = rankings.isolation;
    let seconds = settings.started.elapsed().as_secs_f64();
    note!(
        "{mutants} mutants gave {witnesses} witnesses and {} failing variants, in {seconds:.0} s",
        failing - 1
    );
    match arguments.json {
        true => print_json(arguments, &rankings)?,
        false => print_table(arguments, &rankings.isolation)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn of_file(arguments: &Arguments, settings: &Settings) -> Result<Rankings> {
    let Arguments { compiler, path, .. } = arguments;
    let (subject, toolchain) =
        arguments
            .setting
            .open(compiler, path, &arguments.libraries.names)?;
    let expectation = arguments
        .expectations
        .of(&subject)?
        .unwrap_or(Expectation::AnyVerdict);
    isolate::of_source(
        &toolchain,
        Program::within_limits(subject.files)?,
        &expectation,
        settings,
    )
}

fn of_finding(arguments: &Arguments, folder: &Path, settings: &Settings) -> Result<Rankings> {
    ensure!(
        arguments.setting.is_empty() && arguments.libraries.names.is_empty(),
        "--classpath and the compiler's options are for a source file; a finding names its own libraries"
    );
    let record = store::read(folder)?;
    let finding = &record.finding;
    ensure!(
        !matches!(finding.claim, Claim::Growth { .. }),
        "{} is about a family of programs, which has no witness; give its source file instead",
        folder.display()
    );
    let start = super::bisect::start_of(
        &arguments.compiler,
        arguments.expectations.given()?,
        finding,
        folder,
    )?;
    let toolchain = finding.toolchain(start)?;
    let rankings = isolate_record(&record, &toolchain, folder, settings)?;
    if toolchain.compiler == finding.compiler.compiler {
        rankings.isolation.save(folder)?;
        report::write_finding(folder, &store::read(folder)?)?;
    } else {
        note!("Not saved, because the finding is in {}", finding.compiler);
    }
    Ok(rankings)
}

pub fn isolate_record(
    record: &Record,
    toolchain: &Toolchain,
    folder: &Path,
    settings: &Settings,
) -> Result<Rankings> {
    let (finding, bisection) = (&record.finding, record.finding.bisection.as_ref());
    let Some(expectation) = finding.claim.expectation() else {
        let case = case_of_finding(finding, toolchain, folder)?;
        let fixed = bisection.and_then(|it| it.first_fixed.as_ref());
        return isolate::of_case(toolchain, case, fixed, settings);
    };
    allow_run(
        &finding.tree,
        &finding.claim,
        &record.sources(),
        toolchain.dialect(),
    )?;
    let nearest = bisection.and_then(Bisection::nearest_good).cloned();
    let settings = Settings {
        reference: settings.reference.clone().or(nearest),
        ..*settings
    };
    isolate::of_source(
        toolchain,
        Program::within_limits(record.sources())?,
        expectation,
        &settings,
    )
}

/// The best suspect of each method, class or file.
fn shown<'a>(arguments: &Arguments, suspects: &'a [Suspect]) -> Vec<&'a Suspect> {
    let mut seen = HashSet::new();
    let is_first = |suspect: &&'a Suspect| match arguments.by {
        Level::Method => true,
        Level::Class => seen.insert(&suspect.class),
        Level::File => seen.insert(&suspect.file),
    };
    let most = if arguments.json { usize::MAX } else { ROWS };
    let most = arguments.top.map_or(most, Into::into);
    suspects.iter().filter(is_first).take(most).collect()
}

fn print_json(arguments: &Arguments, rankings: &Rankings) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for suspect in shown(arguments, &rankings.isolation.suspects) {
        writeln!(out, "{}", serde_json::to_string(suspect)?)?;
    }
    for (name, suspects) in &rankings.baselines {
        for suspect in shown(arguments, suspects) {
            let mut line = json!(suspect);
            line["baseline"] = json!(name);
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn print_table(arguments: &Arguments, isolation: &Isolation) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let suspects = shown(arguments, &isolation.suspects);
    let names: Vec<String> = suspects.iter().map(|it| it.short_name()).collect();
    let width = names.iter().map(String::len).max().unwrap_or(0);
    writeln!(out, "Rank  Score  {:width$}  Source", "Method")?;
    for ((suspect, name), rank) in suspects.iter().zip(&names).zip(1..) {
        writeln!(
            out,
            "{rank:4}  {:.3}  {name:width$}  {}",
            suspect.score,
            suspect.place()
        )?;
    }
    let closest = &isolation.closest;
    write!(
        out,
        "\nThe compiler gets it right once {}:\n\n{}",
        closest.change, closest.diff
    )
}
