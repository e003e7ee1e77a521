//! Reduces a user's source file or project, as text.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::json;

use super::Arguments;
use super::progress::{Progress, describe_size};
use crate::cli::setting::{self, Expectations};
use crate::reader::{Reader, Subject};
use crate::reduce::{CompilerJudge, INTERRUPTED, Keep, Output, ScriptJudge};
use compilers::toolchain::CompilerSpec;
use model::case::Expectation;
use subject::note;
use subject::source::flags_line;
use syntax::program::Program;
use syntax::reduce::{DEFAULT_ORDER, Judge, Pass, Watcher};

const STATUS_AFTER_SIGINT: i32 = 130;
/// Added to the time limit where time is not the bug, so that a large input is no hang.
const TIME_PER_LINE: Duration = Duration::from_millis(5);

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("keep").conflicts_with("Expectations")))]
pub struct Options {
    /// Keep a diagnostic that has this code or holds this text, instead of a crash
    #[arg(long, value_name = "TEXT", group = "keep", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    diagnostic: Option<String>,
    /// Keep a compile that passes --time-limit, instead of a crash
    #[arg(long, group = "keep")]
    hang: bool,
    /// Keep that this compiler accepts the program, while COMPILER fails on it
    #[arg(long, value_name = "COMPILER", group = "keep")]
    accepted_by: Option<CompilerSpec>,
    #[command(flatten)]
    expectations: Expectations,
    /// A compiler that gets the program right, and must get the result right [default: look for one]
    #[arg(long, value_name = "COMPILER", conflicts_with_all = ["accepted_by", "test"])]
    witness: Option<CompilerSpec>,
    /// Keep that this script exits with 0, when run in a folder that holds the files
    #[arg(long, value_name = "SCRIPT", group = "keep", conflicts_with_all = ["classpath", "flags"])]
    test: Option<PathBuf>,
    /// Candidates to try at once, each on a compiler of its own [default: 1]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=64))]
    jobs: Option<u16>,
    /// The passes to repeat, in order [default: files,slice,pardis,transform,merge,tokens]
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    passes: Vec<Pass>,
    /// Lends the warm compiler to another reducer: judges each folder that stdin names.
    #[arg(long, hide = true)]
    answer: bool,
}

impl Options {
    pub fn has_any(&self) -> Result<bool> {
        let is_plain = matches!(self, Self { diagnostic: None, hang: false, accepted_by: None, witness: None, test: None, jobs: None, answer: false, passes, .. } if passes.is_empty());
        Ok(!is_plain || self.expectations.given()?.is_some())
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let started = Instant::now();
    let Arguments {
        path,
        out,
        source: options,
        ..
    } = arguments;
    let reader = Reader {
        takes_all_languages: options.test.is_some(),
        ..arguments.setting.reader(&arguments.compiler)?
    };
    let subject = setting::read(reader, &arguments.compiler, path)?;
    let input = Program::within_limits(subject.files.clone())?;
    let mut output = Output::new(out, path, &input)?;
    output.header = flags_line(&subject.flags);
    let on_signal = || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            process::exit(STATUS_AFTER_SIGINT);
        }
    };
    ctrlc::set_handler(on_signal).context("cannot handle Ctrl-C")?;
    let mut judges = start_judges(arguments, &subject, &input)?;
    if options.answer {
        return answer(&mut *judges[0], reader);
    }
    note!(
        "Reducing {}, and keeping {}",
        describe_size(&input),
        judges[0].bug()
    );

    let mut progress = Progress::new(output, started, Duration::from_secs(arguments.time));
    let passes = if options.passes.is_empty() {
        DEFAULT_ORDER
    } else {
        &options.passes
    };
    let result = syntax::reduce::reduce(&input, passes, &mut judges, &mut progress);
    progress.clear();
    let result = result?;
    let is_finished = !progress.wants_to_stop();
    if let Some(renamed) = progress.output.as_saved(&result)
        && options.test.is_none()
        && !judges[0].observe(&renamed)?.shows_bug
    {
        note!(
            "The result shows the bug only under the name {}",
            result.files[0].name
        );
    }

    let seconds = started.elapsed().as_secs_f64();
    let ending = if is_finished {
        ""
    } else {
        "; it was stopped early, so it may shrink further"
    };
    note!(
        "Reduced it to {} in {seconds:.1} s and {} tries, and stored it in {}{ending}",
        describe_size(&result),
        progress.tries,
        out.display()
    );
    if arguments.json {
        let line = json!({
            "out": out.to_string_lossy(),
            "signature": judges[0].bug(),
            "unreduced_lines": input.lines(),
            "lines": result.lines(),
            "unreduced_size": input.size(),
            "size": result.size(),
            "tries": progress.tries,
            "seconds": seconds,
            "finished": is_finished,
        });
        writeln!(io::stdout(), "{line}")?;
    } else {
        write!(io::stdout(), "{}", progress.output.with_header(&result))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Fails unless the input shows the bug.
fn start_judges(
    arguments: &Arguments,
    subject: &Subject,
    input: &Program,
) -> Result<Vec<Box<dyn Judge>>> {
    let options = &arguments.source;
    let mut first: Box<dyn Judge> = match &options.test {
        Some(script) => Box::new(ScriptJudge::new(script)?),
        None => {
            let libraries = &arguments.ingredients.libraries;
            let suspect = arguments
                .setting
                .toolchain(&arguments.compiler, subject, libraries)?;
            note!("Compiling with {}", suspect.describe());
            let keep = match &options.diagnostic {
                Some(text) => Keep::Diagnostic(text.clone()),
                None if options.hang => Keep::Hang,
                None if options.accepted_by.is_some() => Keep::Unmet(Expectation::Accepted),
                None => options
                    .expectations
                    .of(subject)?
                    .map_or(Keep::Crash, Keep::Unmet),
            };
            let mut time_limit = Duration::from_secs(arguments.time_limit);
            if matches!(keep, Keep::Crash | Keep::Diagnostic(_)) {
                time_limit += TIME_PER_LINE * input.lines().try_into()?;
            }
            let witness = options.accepted_by.as_ref().or(options.witness.as_ref());
            let witness = witness.map(|spec| suspect.counterpart(spec)).transpose()?;
            Box::new(CompilerJudge::new(suspect, keep, witness, time_limit))
        }
    };
    first.learn(input)?;
    let others: Vec<_> = (1..options.jobs.unwrap_or(1))
        .map(|_| first.another())
        .collect();
    Ok([first].into_iter().chain(others).collect())
}

fn answer(judge: &mut dyn Judge, reader: Reader) -> Result<ExitCode> {
    for folder in io::stdin().lines() {
        let folder = folder?;
        let shows_bug = match reader
            .read(Path::new(&folder))
            .and_then(|it| Program::within_limits(it.files))
        {
            Ok(program) => judge.observe(&program)?.shows_bug,
            Err(_) => false,
        };
        writeln!(
            io::stdout(),
            "{} {folder}",
            if shows_bug { "yes" } else { "no" }
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
