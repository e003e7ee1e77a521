//! The `misjudge` command.

mod check;
mod doctor;
mod toolchain;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::remote;

const COULD_NOT_RUN: u8 = 2;

#[derive(Parser)]
#[command(name = "misjudge", version, about)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Compile each file alone and print the compiler's verdict
    Check(check::Arguments),
    /// List, fetch and locate compilers
    #[command(subcommand)]
    Toolchain(toolchain::Action),
    /// Show what this machine has and lacks
    Doctor(doctor::Arguments),
    #[command(name = remote::SUBCOMMAND, hide = true)]
    ServeCompiler,
}

/// Runs the command that this process's arguments name.
pub fn run_command_line() -> ExitCode {
    match dispatch(CommandLine::parse().command) {
        Ok(status) => status,
        Err(error) if is_closed_stdout(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            let lines: Vec<&str> = message.lines().map(str::trim).collect();
            eprintln!("misjudge: {}", lines.join(" "));
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}

fn dispatch(command: Command) -> Result<ExitCode> {
    match command {
        Command::Check(arguments) => check::run(&arguments),
        Command::Toolchain(action) => toolchain::run(&action),
        Command::Doctor(arguments) => doctor::run(&arguments),
        Command::ServeCompiler => remote::serve().map(|()| ExitCode::SUCCESS),
    }
}

/// Commands pass on a failed write to stdout as it is; errors of any other pipe carry a context.
fn is_closed_stdout(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|error| error.downcast_ref());
    outermost.is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
