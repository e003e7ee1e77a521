//! `misjudge bisect`: the releases where a behaviour starts and ends.

mod file;

pub use file::{ask, verb};

use std::cell::OnceCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::setting::parse_seconds;
use super::setting::{Expectations, Libraries, Setting};
use crate::bisect::{Behaviour, Bisection, Options, Probe, Subject, bisect};
use crate::report::{self, Collection};
use crate::triage::confirm::can_read;
use crate::triage::finding::{Finding, Record};
use crate::triage::store::{self, FINDING_FILE};
use compilers::toolchain::{self, CompilerSpec, Origin, Toolchain};
use model::case::{Claim, Expectation};
use model::oracle::Failed;
use model::oracle::{Symptom, judge_valid};
use subject::note;

#[derive(clap::Args)]
pub struct Arguments {
    /// A compiler that shows the behaviour; for a finding, a bare name means the release it was found on
    compiler: CompilerSpec,
    /// A finding's folder, a campaign or a folder of findings, or a source file, folder or report
    path: PathBuf,
    /// Print each result as a line of JSON
    #[arg(long)]
    json: bool,
    /// Try every release, to find behaviour that comes and goes within a minor line
    #[arg(long)]
    exhaustive: bool,
    #[command(flatten)]
    expectations: Expectations,
    /// The CPU time that one compile may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    libraries: Libraries,
    #[command(flatten)]
    setting: Setting,
}

impl Arguments {
    fn options(&self) -> Options {
        Options {
            exhaustive: self.exhaustive,
            time_limit: self.time_limit,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.setting.consent.apply();
    let path = &arguments.path;
    let is_source = !holds_findings(path);
    ensure!(
        is_source || arguments.setting.is_empty() && arguments.libraries.names.is_empty(),
        "libraries and the compiler's options are for source; a finding names its own"
    );
    if is_source {
        file::search(arguments)?;
    } else if path.join(FINDING_FILE).exists() {
        let record = store::read(path)?;
        let subject = of_finding(arguments, &record, path)?;
        let searched = subject.known_bad.clone();
        search_alone(arguments, subject, |it| save(it, &searched, path))?;
    } else {
        return search_collection(arguments, &Collection::open(path)?);
    }
    Ok(ExitCode::SUCCESS)
}

/// Whether it is a finding, a campaign or a list of findings.
fn holds_findings(path: &Path) -> bool {
    let mut entries = walkdir::WalkDir::new(path)
        .max_depth(2)
        .follow_links(true)
        .into_iter()
        .flatten();
    path.is_dir()
        && entries
            .any(|it| it.file_name() == FINDING_FILE || it.path() == path.join("summary.json"))
}

fn search_alone(
    arguments: &Arguments,
    subject: Subject<'_>,
    conclude: impl Fn(&Bisection) -> Result<()>,
) -> Result<()> {
    let progress = |probes: &[Probe]| probes.iter().for_each(|it| note!("{}", describe(it)));
    bisect(&[subject], &arguments.options(), progress, |_, result| {
        let bisection = result?;
        conclude(&bisection)?;
        let text = if arguments.json {
            serde_json::to_string(&bisection)?
        } else {
            report::describe_bisection(&bisection).join("\n")
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    })
}

#[derive(Serialize)]
struct Bisected<'a> {
    id: &'a str,
    #[serde(flatten)]
    bisection: &'a Bisection,
}

/// Takes the compiler's findings that have no bisection yet, so a second run goes on from the first.
fn search_collection(arguments: &Arguments, collection: &Collection) -> Result<ExitCode> {
    let (asked, dir) = (arguments.compiler.compiler, collection.dir.display());
    let mut records: Vec<&Record> = collection.records.iter().collect();
    records.retain(|it| it.finding.compiler.compiler == asked);
    ensure!(!records.is_empty(), "{dir} holds no finding in {asked}");
    let total = records.len();
    records.retain(|it| {
        it.finding
            .bisection
            .as_ref()
            .is_none_or(|it| !it.is_verified)
    });
    note!("{} of {total} findings are not bisected yet", records.len());

    let subject = |record| of_finding(arguments, record, &collection.folder_of(record));
    let subjects = records.iter().copied().map(subject);
    let subjects = subjects.collect::<Result<Vec<_>>>()?;
    let mut status = ExitCode::SUCCESS;
    let progress = |probes: &[Probe]| note!("{}", describe_all(probes));
    bisect(
        &subjects,
        &arguments.options(),
        progress,
        |index, result| {
            let id = &records[index].finding.id;
            let bisection = &match result {
                Ok(bisection) => bisection,
                Err(error) => {
                    note!("misjudge: cannot bisect {id}: {error:#}");
                    status = ExitCode::from(2);
                    return Ok(());
                }
            };
            let folder = collection.folder_of(records[index]);
            save(bisection, &subjects[index].known_bad, &folder)?;
            let text = if arguments.json {
                serde_json::to_string(&Bisected { id, bisection })?
            } else {
                let lines = report::describe_bisection(bisection);
                format!("{id}\n  {}", lines.join("\n  "))
            };
            // With a context, a closed pipe is not taken for the end of the search.
            writeln!(io::stdout(), "{text}").context("cannot print the results")
        },
    )?;
    Ok(status)
}

fn of_finding<'r>(arguments: &Arguments, record: &'r Record, folder: &Path) -> Result<Subject<'r>> {
    let finding = &record.finding;
    let start = start_of(
        &arguments.compiler,
        arguments.expectations.given()?,
        finding,
        folder,
    )?;
    // Findings without flags of their own can share a process.
    let known_bad = match finding.claim {
        Claim::Reported(_) => finding.toolchain(start)?,
        _ => toolchain::resolve(start)?.with_libraries(&finding.libraries)?,
    };
    Ok(following(record, known_bad))
}

pub fn following(record: &Record, known_bad: Toolchain) -> Subject<'_> {
    let (finding, form, first) = (&record.finding, record.form(), OnceCell::new());
    Subject {
        known_bad,
        test: Box::new(move |compiler| {
            let release = compiler.toolchain();
            ensure!(
                can_read(release, &finding.claim),
                "{} cannot read the match",
                release.label()
            );
            let mut answer = form.ask(compiler)?;
            // Bad classes need a release that takes the program, and one without its feature does not.
            if finding.symptom == Symptom::Miscompiled && answer.failure.is_none() {
                answer.failure = judge_valid(&answer.outcome);
            }
            let is_the_bug = answer.failed().is_some_and(|failed| {
                // The first answer is the known bad release's, on the source as it is now.
                let (failure, outcome) = first.get_or_init(|| (failed.0.clone(), failed.1.clone()));
                failure.symptom == finding.symptom
                    && !failed.0.is_of_twin()
                    && failed.is_like(Failed(failure, outcome))
            });
            Ok((answer, is_the_bug))
        }),
    }
}

fn save(bisection: &Bisection, searched: &Toolchain, folder: &Path) -> Result<()> {
    // A running campaign may have changed the finding during the search.
    let mut record = store::read(folder)?;
    let own = &record.finding.compiler;
    if searched.compiler != own.compiler || searched.is_scala_2() != own.is_scala_2() {
        note!("Not saved, because the finding is in {own}");
        return Ok(());
    }
    record.finding.bisection = Some(bisection.clone());
    store::update(folder, &record.finding)?;
    report::write_finding(folder, &record)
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
        expect.is_none_or(|expect| expect == finding.expected.into()
            || finding.claim.expectation() == Some(&expect)),
        "--expect contradicts the finding in {}",
        folder.display()
    );
    let is_bare = asked.compiler == own && asked.origin == Origin::Default;
    Ok(if is_bare { finding.found_on() } else { asked })
}

/// The probes of one release.
fn describe_all(probes: &[Probe]) -> String {
    let count = |wanted| probes.iter().filter(|it| it.behaviour == wanted).count();
    let (bad, good) = (count(Behaviour::Bad), count(Behaviour::Good));
    let (release, skipped) = (probes[0].release.to_string(), probes.len() - bad - good);
    format!("{release:<16} {bad} bad, {good} good, {skipped} skipped")
}

pub fn describe(probe: &Probe) -> String {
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
