//! The `misjudge` command.

mod bench;
mod bisect;
mod check;
mod consent;
mod coverage;
mod diff;
mod doctor;
mod examples;
mod features;
mod fuzz;
mod generate;
mod idioms;
mod index_reach;
mod investigate;
mod isolate;
mod known;
mod mine;
mod pin;
mod probed;
mod reduce;
mod regroup;
mod replay;
mod report;
mod seeds;
mod setting;
mod toolchain;
mod tune;
mod waive;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use nix::sys::signal::{SigSet, Signal};

use crate::campaign;
use compilers::remote;
use subject::note;

const COULD_NOT_RUN: u8 = 2;

#[derive(Parser)]
#[command(
    name = "misjudge",
    version,
    about,
    after_help = "\
The exit status is 0 for nothing new, 1 for new findings, and 2 if the command could not run.
`misjudge COMMAND --help` has examples."
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Fuzz a compiler, and store one reduced, confirmed finding per bug
    Fuzz(fuzz::Arguments),
    /// Learn from campaigns which rules lead to bugs, and write a profile for `fuzz --profile`
    Tune(tune::Arguments),
    /// Show what a campaign or a corpus reaches of the type checker
    Coverage(coverage::Arguments),
    /// Write programs whose verdict is known to a folder
    Generate(generate::Arguments),
    /// Copy artifacts or a corpus into a form that keeps their programs when the generator changes
    Pin(pin::Arguments),
    /// Sort real programs by their verdict, list those set aside, and add the others to a corpus
    Seeds(seeds::Arguments),
    /// List the optional features, by language
    Features(features::Arguments),
    /// Find a bug report's symptom, releases, smallest program and likely place, and write a finding
    Investigate(investigate::Arguments),
    /// List the fixed typing bugs in a clone of a compiler
    Mine(mine::Arguments),
    /// Reduce a source file, a project, a finding or an artifact of `cargo fuzz`
    Reduce(reduce::Arguments),
    /// Find the releases where a bug starts and ends
    Bisect(bisect::Arguments),
    /// Rank the compiler's methods by how likely they are to hold a bug
    Isolate(isolate::Arguments),
    /// Write a page for a campaign, and a report and a regression test for each finding
    Report(report::Arguments),
    /// Run stored findings against a compiler, and say which are fixed
    Replay(replay::Arguments),
    /// Keep a list of known bugs, which campaigns do not report again
    Known(known::Arguments),
    /// Make findings the variants of another, which has the same cause
    Merge(regroup::Merge),
    /// Make a finding's variant a finding of its own
    Split(regroup::Split),
    /// Let a regression pass under `fuzz --baseline`, with a reason
    Waive(waive::Arguments),
    /// Compile each file, folder or report alone, and print the compiler's verdict
    Check(check::Arguments),
    /// Build and run a file with several compilers, and report the minority
    Diff(diff::Arguments),
    /// List, fetch and locate compilers
    #[command(subcommand)]
    Toolchain(toolchain::Action),
    /// Show what this machine has and lacks
    Doctor(doctor::Arguments),
    /// Measure the fuzzer's speed against the bare and the stock compiler
    Bench(bench::Arguments),
    /// Print a script that makes a shell complete misjudge's commands and flags
    Completions { shell: Shell },
    #[command(name = crate::bench::SUBCOMMAND, hide = true)]
    BenchSide,
    #[command(name = remote::SUBCOMMAND, hide = true)]
    ServeCompiler,
    #[command(name = campaign::WORKER_SUBCOMMAND, hide = true)]
    FuzzWorker,
    #[command(hide = true)]
    IndexReach(index_reach::Arguments),
}

fn command_line() -> clap::Command {
    examples::attach(CommandLine::command(), &[])
}

/// Runs the command that this process's arguments name.
pub fn run_command_line() -> ExitCode {
    // A write past `ulimit -f` then fails with an error that names its file, and kills nobody.
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
    let parsed = CommandLine::from_arg_matches(&command_line().get_matches());
    match dispatch(parsed.unwrap_or_else(|error| error.exit()).command) {
        Ok(status) => status,
        Err(error) if is_closed_stdout(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            let lines: Vec<&str> = message.lines().map(str::trim).collect();
            note!("misjudge: {}", lines.join(" "));
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}

fn dispatch(command: Command) -> Result<ExitCode> {
    match command {
        Command::Fuzz(arguments) => fuzz::run(&arguments),
        Command::Tune(arguments) => tune::run(&arguments),
        Command::Coverage(arguments) => coverage::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Pin(arguments) => pin::run(&arguments),
        Command::Seeds(arguments) => seeds::run(&arguments),
        Command::Features(arguments) => features::run(&arguments),
        Command::Investigate(arguments) => investigate::run(&arguments),
        Command::Mine(arguments) => mine::run(&arguments),
        Command::Reduce(arguments) => reduce::run(&arguments),
        Command::Bisect(arguments) => bisect::run(&arguments),
        Command::Isolate(arguments) => isolate::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Known(arguments) => known::run(&arguments),
        Command::Merge(arguments) => regroup::merge(&arguments),
        Command::Split(arguments) => regroup::split(&arguments),
        Command::Waive(arguments) => waive::run(&arguments),
        Command::FuzzWorker => campaign::work().map(|()| ExitCode::SUCCESS),
        Command::IndexReach(arguments) => index_reach::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Toolchain(action) => toolchain::run(&action),
        Command::Doctor(arguments) => doctor::run(&arguments),
        Command::Bench(arguments) => bench::run(&arguments),
        Command::Completions { shell } => print_completions(shell),
        Command::BenchSide => crate::bench::serve().map(|()| ExitCode::SUCCESS),
        Command::ServeCompiler => remote::serve().map(|()| ExitCode::SUCCESS),
    }
}

fn print_completions(shell: Shell) -> Result<ExitCode> {
    // The generator would offer hidden commands too, and panic at a closed pipe.
    let all = command_line();
    let visible = all.get_subcommands().filter(|it| !it.is_hide_set());
    let mut command = clap::Command::new("misjudge")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(visible.cloned());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "misjudge", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

/// Commands pass on a failed write to stdout as it is; errors of any other pipe carry a context.
fn is_closed_stdout(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref());
    outermost.is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
