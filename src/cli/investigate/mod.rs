//! `misjudge investigate`: from a bug report to a finding, with each step's result saved as it comes.

mod symptom;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::bisect::{ask, describe, following};
use super::isolate::isolate_record;
use super::reduce::{Progress, describe_size};
use super::setting::parse_seconds;
use super::setting::{Expectations, Libraries, Setting};
use crate::bisect::{self, Probe};
use crate::isolate::{Isolation, Settings};
use crate::mine;
use crate::reduce::{CompilerJudge, Keep, Output};
use crate::reduce::{ensure_fresh, remove_source};
use crate::report::{self, Investigation, Step};
use crate::triage::finding::Record;
use crate::triage::store;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{CompilerSpec, Toolchain};
use compilers::user_source::write_files;
use model::case::Expectation;
use subject::note;
use subject::source::SourceFile;
use syntax::program::Program;
use syntax::reduce::{DEFAULT_ORDER, Judge};

/// In the finding's folder: the program before it was reduced, and the best so far while it is.
const AS_REPORTED: &str = "as-reported";
const BEING_REDUCED: &str = "being-reduced";
const ISOLATION_TIME: Duration = Duration::from_secs(50);
const MUTANTS: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// A source file, a folder, or a report in Markdown
    path: PathBuf,
    /// The finding's folder. An interrupted investigation there is resumed.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    expectations: Expectations,
    /// A folder that `misjudge mine` wrote, in which to look for duplicates
    #[arg(long, value_name = "DIR")]
    bugs: Option<PathBuf>,
    /// Seconds after which the smallest program so far is kept
    #[arg(long, value_name = "SECONDS", default_value = "120", value_parser = parse_seconds)]
    reduce_time: Duration,
    /// CPU seconds after which one compile counts as a hang
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = parse_seconds)]
    time_limit: Duration,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    libraries: Libraries,
    #[command(flatten)]
    setting: Setting,
}

struct Inquiry<'a> {
    arguments: &'a Arguments,
    toolchain: Toolchain,
    record: Record,
    progress: Investigation,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.setting.consent.apply();
    let fixes = arguments.bugs.as_deref().map(mine::load).transpose()?;
    let mut inquiry = Inquiry::open(arguments)?;
    inquiry.take(Step::Bisection, Inquiry::bisect)?;
    inquiry.take(Step::Reduction, Inquiry::reduce)?;
    inquiry.take(Step::Isolation, Inquiry::isolate)?;
    let (out, isolation) = (&arguments.out, Isolation::load(&arguments.out));
    let (suspects, files) = isolation
        .map(|it| (it.suspects, it.files))
        .unwrap_or_default();
    if let Some(fixes) = fixes {
        inquiry.progress.similar = mine::similar(&fixes, &inquiry.record.sources(), &suspects);
    }
    inquiry.save()?;

    let Inquiry {
        record, progress, ..
    } = &inquiry;
    let (finding, report) = (&record.finding, out.join(report::MARKDOWN_FILE));
    let text = if arguments.json {
        json!({
            "report": report.to_string_lossy(),
            "title": crate::triage::title::title(finding),
            "symptom": finding.symptom,
            "compiler": finding.compiler,
            "bisection": finding.bisection,
            "suspects": suspects,
            "files": files,
            "failed_steps": progress.failed,
            "similar": progress.similar,
        })
        .to_string()
    } else {
        let mut lines = vec![crate::triage::title::title(finding)];
        lines.extend(
            finding
                .bisection
                .iter()
                .flat_map(report::describe_bisection),
        );
        lines.extend(
            suspects
                .first()
                .map(|it| format!("Likeliest place: {} at {}", it.short_name(), it.place())),
        );
        lines.extend(
            progress
                .similar
                .iter()
                .map(|it| format!("Perhaps a duplicate: {} {}", it.ticket, it.title)),
        );
        lines.push(format!("The report is {}", report.display()));
        lines.join("\n")
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

impl<'a> Inquiry<'a> {
    fn open(arguments: &'a Arguments) -> Result<Self> {
        let Arguments {
            compiler,
            path,
            out,
            ..
        } = arguments;
        let (mut subject, toolchain) =
            arguments
                .setting
                .open(compiler, path, &arguments.libraries.names)?;
        for SourceFile { text, .. } in &mut subject.files {
            *text = text.trim_start_matches('\n').to_owned();
        }
        let stated = arguments.expectations.of(&subject)?;
        let key = serde_json::to_vec(&(
            &subject.files,
            &toolchain.flags,
            &toolchain.libraries,
            compiler,
            &stated,
        ))?;
        let digest = hex::encode(&Sha256::digest(key)[..16]);
        if let Some(progress) = Investigation::load(out).filter(|it| it.subject == digest) {
            let record = store::read(out)?;
            note!("Going on with the investigation in {}", out.display());
            return Ok(Self {
                toolchain: Toolchain {
                    flags: record.finding.flags.clone(),
                    ..toolchain.counterpart(record.finding.found_on())?
                },
                arguments,
                record,
                progress,
            });
        }
        let other = || format!("{} is no investigation of this", out.display());
        ensure_fresh(out, path).with_context(other)?;

        let (toolchain, record) = symptom::find(arguments, toolchain, &subject, stated)?;
        store::create(out, &record)?;
        let inquiry = Self {
            arguments,
            toolchain,
            record: store::read(out)?,
            progress: Investigation::of(digest),
        };
        write_files(&subject.files, &out.join(AS_REPORTED))?;
        inquiry.save()?;
        Ok(inquiry)
    }

    /// A step that fails is named in the report, and the others go on without its result.
    fn take(&mut self, step: Step, work: fn(&mut Self) -> Result<()>) -> Result<()> {
        if self.progress.done.contains(&step) {
            return Ok(());
        }
        note!("\n{step:?}");
        self.progress.failed.remove(&step);
        match work(self) {
            Ok(()) => self.progress.done.push(step),
            Err(error) => {
                note!("misjudge: going on without it: {error:#}");
                self.progress.failed.insert(step, format!("{error:#}"));
            }
        }
        self.save()
    }

    fn save(&self) -> Result<()> {
        let out = &self.arguments.out;
        store::update(out, &self.record.finding)?;
        self.progress.save(out)?;
        report::write_finding(out, &self.record)
    }

    fn nearest_good(&self) -> Option<&CompilerSpec> {
        self.record.finding.bisection.as_ref()?.nearest_good()
    }

    fn expectation(&self) -> Result<&Expectation> {
        self.record
            .finding
            .claim
            .expectation()
            .context("the finding is not of a report")
    }

    fn bisect(&mut self) -> Result<()> {
        let options = bisect::Options {
            exhaustive: false,
            time_limit: self.arguments.time_limit,
        };
        let progress = |probes: &[Probe]| probes.iter().for_each(|it| note!("{}", describe(it)));
        let mut found = None;
        let subjects = [following(&self.record, self.toolchain.clone())];
        bisect::bisect(&subjects, &options, progress, |_, result| {
            result.map(|it| found = Some(it))
        })?;
        drop(subjects);
        self.record.finding.bisection = found;
        Ok(())
    }

    fn reduce(&mut self) -> Result<()> {
        let (
            started,
            Arguments {
                out,
                path,
                time_limit,
                ..
            },
        ) = (Instant::now(), self.arguments);
        let work = out.join(BEING_REDUCED);
        let reader = crate::reader::Reader::new(self.toolchain.compiler, &mut Vec::new())?;
        let files = reader
            .read(&work)
            .map_or_else(|_| self.record.sources(), |it| it.files);
        let input = Program::within_limits(files)?;
        let good = self.nearest_good();
        let witness = good
            .map(|spec| self.toolchain.counterpart(spec))
            .transpose()?;
        let keep = Keep::Unmet(self.expectation()?.clone());
        let mut judge = CompilerJudge::new(self.toolchain.clone(), keep, witness, *time_limit);
        let learnt = judge.learn(&input);
        remove_folder(&work)?;
        learnt?;
        note!(
            "Reducing {}, and keeping {}",
            describe_size(&input),
            judge.bug()
        );
        let output = Output::new(&work, path, &input)?;
        let mut progress = Progress::new(output, Instant::now(), self.arguments.reduce_time);
        let result =
            syntax::reduce::reduce(&input, DEFAULT_ORDER, &mut [Box::new(judge)], &mut progress);
        progress.clear();
        let result = result?;
        note!("Reduced it to {}", describe_size(&result));
        self.adopt(result.files, started.elapsed())?;
        remove_folder(&work)
    }

    /// Makes the reduced program the finding's own, once a fresh stock compiler fails on it.
    fn adopt(&mut self, files: Vec<SourceFile>, took: Duration) -> Result<()> {
        let expectation = match self.expectation()? {
            Expectation::Runs(Some(_)) => Expectation::Runs(self.right_output(&files)?),
            other => other.clone(),
        };
        let mut stock = RemoteCompiler::start_stock(&self.toolchain, self.arguments.time_limit)?;
        let answer = ask(&mut stock, &files, &expectation)?;
        let mut reduced = symptom::record(&self.toolchain, files, expectation, answer)
            .context("the reduced program does not show the bug in a fresh process")?;
        let (old, new) = (&self.record.finding, &mut reduced.finding);
        (new.id, new.bisection) = (old.id.clone(), old.bisection.clone());
        new.discovery.unreduced_lines = old.discovery.unreduced_lines;
        new.discovery.reduction_seconds = took.as_secs_f64();

        let out = &self.arguments.out;
        store::write_sources(out, &reduced)?;
        store::update(out, &reduced.finding)?;
        let former = std::mem::replace(&mut self.record, reduced).sources();
        let kept = self.record.sources();
        for file in former
            .iter()
            .filter(|old| kept.iter().all(|new| new.name != old.name))
        {
            remove_source(out, file)?;
        }
        remove_folder(&out.join(report::REGRESSION_FOLDER))
    }

    /// What a reduced program prints when a good compiler builds it.
    fn right_output(&self, files: &[SourceFile]) -> Result<Option<String>> {
        let good = self.nearest_good();
        let witness = self
            .toolchain
            .counterpart(good.context("no release gives the right output")?)?;
        let mut stock = RemoteCompiler::start_stock(&witness, self.arguments.time_limit)?;
        let outcome = ask(&mut stock, files, &Expectation::Runs(None))?.outcome;
        Ok(outcome.execution.map(|it| it.output))
    }

    fn isolate(&mut self) -> Result<()> {
        let settings = Settings {
            started: Instant::now(),
            time: ISOLATION_TIME,
            mutants: MUTANTS,
            seed: 0,
            time_limit: self.arguments.time_limit,
            has_reference: true,
            reference: None,
            has_baselines: false,
        };
        let out = &self.arguments.out;
        isolate_record(&self.record, &self.toolchain, out, &settings)?
            .isolation
            .save(out)
    }
}

fn remove_folder(folder: &Path) -> Result<()> {
    match folder.exists() {
        true => fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display())),
        false => Ok(()),
    }
}
