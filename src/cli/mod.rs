//! The `misjudge` command.

use std::process::ExitCode;

/// Runs the command that this process's arguments name.
pub fn run_command_line() -> ExitCode {
    ExitCode::SUCCESS
}
