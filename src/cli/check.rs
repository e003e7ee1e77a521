//! `misjudge check`: a compiler's verdict on each of the user's files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::setting::parse_seconds;
use super::setting::{self, Libraries, Setting};
use crate::reader::Subject;
use compilers::jvm::{Entry, Job, Options};
use compilers::remote::{QUICK_JVM, RemoteCompiler};
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::oracle::judge_classes;
use subject::note;
use subject::outcome::{Outcome, Severity, Trace, Verdict};
use subject::source::{Language, SourceFile};
use subject::task::Task;

const FRAMES_SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// Source files, folders, or reports in Markdown; each is compiled alone
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// A Java file to compile together with each PATH; may be repeated
    #[arg(long, value_name = "FILE.java")]
    with: Vec<PathBuf>,
    #[command(flatten)]
    libraries: Libraries,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Run only the front end, as the fuzzer does, instead of the whole stock compiler
    #[arg(long)]
    fast: bool,
    /// The CPU time that one file may take
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    setting: Setting,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments {
        compiler: spec,
        paths,
        setting,
        ..
    } = arguments;
    setting.consent.apply();
    let subjects = paths.iter().map(|path| read(arguments, path));
    let subjects: Vec<Subject> = subjects.collect::<Result<_>>()?;
    let (mut running, mut out) = (None::<RemoteCompiler>, io::stdout().lock());
    let mut earlier: Option<&Subject> = None;
    for (path, subject) in paths.iter().zip(&subjects) {
        let asks = |it: &Subject| {
            [
                it.flags.clone(),
                it.refused_flags.clone(),
                it.dependencies.clone(),
            ]
        };
        let cannot_check = || format!("cannot check {}", path.display());
        let compiler = match &mut running {
            Some(compiler) if earlier.map(asks) == Some(asks(subject)) => compiler,
            _ => {
                let toolchain = setting.toolchain(spec, subject, &arguments.libraries.names);
                running.insert(start(arguments, &toolchain.with_context(cannot_check)?)?)
            }
        };
        earlier = Some(subject);
        let outcome = compile(arguments, compiler, &subject.files).with_context(cannot_check)?;
        let (verdict, outcome) = conclude(&subject.files, outcome);
        if arguments.json {
            let (toolchain, mut line) = (compiler.toolchain(), json!(outcome));
            line["file"] = json!(path.to_string_lossy());
            line["verdict"] = json!(verdict);
            line["flags"] = json!(toolchain.flags);
            line["level"] = json!(toolchain.language_level());
            writeln!(out, "{line}")?;
        } else {
            writeln!(out, "{}: {}", path.display(), verdict.replace('-', " "))?;
            write_details(&mut out, path, &subject.files[0], &outcome)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn read(arguments: &Arguments, path: &Path) -> Result<Subject> {
    let reader = arguments.setting.reader(&arguments.compiler)?;
    let mut subject = setting::read(reader, &arguments.compiler, path)?;
    for java in &arguments.with {
        let file = reader.read_file(java, Language::Java)?;
        ensure!(
            subject.files.iter().all(|other| other.name != file.name),
            "two files of one program are named {}",
            file.name
        );
        subject.files.push(file);
    }
    Ok(subject)
}

fn start(arguments: &Arguments, toolchain: &Toolchain) -> Result<RemoteCompiler> {
    note!("Compiling with {}", toolchain.describe());
    let options = Options::unprobed(arguments.time_limit);
    let entry = if arguments.fast {
        Entry::Fast
    } else {
        Entry::Stock
    };
    RemoteCompiler::start_with(toolchain, &options, entry, &QUICK_JVM)
}

fn compile(
    arguments: &Arguments,
    compiler: &mut RemoteCompiler,
    files: &[SourceFile],
) -> Result<Outcome> {
    let job = match arguments.fast {
        true => Entry::Fast.into(),
        false => Job::of(&Task::Verify, Entry::Stock),
    };
    let outcome = compiler.compile_through(files, job.clone())?;
    if !outcome.trace.as_ref().is_some_and(Trace::is_overflow) {
        return Ok(outcome);
    }
    // The size of a frame depends on the JIT, so only a cold JVM tells.
    RemoteCompiler::start_stock(compiler.toolchain(), arguments.time_limit)?
        .compile_through(files, job)
}

/// The JVM's refusal of a class becomes the trace.
fn conclude(files: &[SourceFile], mut outcome: Outcome) -> (&'static str, Outcome) {
    let is_miscompiled = judge_classes(files, &outcome).is_some();
    let execution = outcome.execution.take().filter(|_| is_miscompiled);
    outcome.trace = outcome.trace.or(execution.and_then(|it| it.ending));
    let verdict = match outcome.verdict {
        Verdict::Accepted if is_miscompiled => "miscompiled",
        Verdict::Accepted => "accepted",
        Verdict::Rejected => "rejected",
        Verdict::Crashed => "crashed",
        Verdict::TimedOut => "timed-out",
    };
    (verdict, outcome)
}

fn write_details(
    out: &mut impl Write,
    path: &Path,
    main: &SourceFile,
    outcome: &Outcome,
) -> io::Result<()> {
    for diagnostic in &outcome.diagnostics {
        let file = match &*diagnostic.file {
            "" => main.base_name(),
            other => other,
        };
        let place = match diagnostic.line {
            0 => path.display().to_string(),
            line if path.is_dir() => format!("{file}:{line}"),
            line => format!("{}:{line}", path.display()),
        };
        let severity = match diagnostic.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        let (code, message) = (&diagnostic.code, indented(&diagnostic.message));
        writeln!(out, "  {place}: {severity} [{code}]: {message}")?;
    }
    if let Some(trace) = &outcome.trace {
        let headline = trace.headline();
        if !headline.is_empty() {
            writeln!(out, "  {}", indented(&headline))?;
        }
        for frame in trace.frames.iter().take(FRAMES_SHOWN) {
            writeln!(out, "    at {frame}")?;
        }
    }
    Ok(())
}

fn indented(message: &str) -> String {
    message.trim_end().replace('\n', "\n    ")
}
