//! What the two ends of a pipe need from the operating system.

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::jvm::OPTIONS_VARIABLE;

/// This executable again, with pipes for stdin and stdout.
///
/// The child has a process group of its own, so that a terminal's Ctrl-C reaches only the parent
/// and is not mistaken for a compiler's crash.
pub fn child_command(subcommand: &str) -> Result<Command> {
    let executable = if cfg!(target_os = "linux") {
        // This outlasts an upgrade, so a long campaign keeps getting workers of its own release.
        "/proc/self/exe".into()
    } else {
        env::current_exe().context("cannot find misjudge's own executable")?
    };
    let mut command = Command::new(executable);
    command
        .arg(subcommand)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        // In an ASCII locale a JVM cannot open a path with other letters.
        .env("LC_ALL", "C.UTF-8")
        .process_group(0)
        .arg0("misjudge");
    Ok(command)
}

/// Gives the child's JVM these options, which the user's own override.
pub fn add_jvm_options(command: &mut Command, options: &[impl AsRef<str>]) {
    let users = env::var(OPTIONS_VARIABLE).unwrap_or_default();
    let all = Vec::from_iter(options.iter().map(AsRef::as_ref).chain([users.as_str()]));
    command.env(OPTIONS_VARIABLE, all.join(" "));
}

/// Takes the child's pipes away from stdin and stdout, where a JVM or a compiler could use them.
/// Afterwards stdin is empty and stdout goes to stderr.
pub fn take_parent_pipes() -> io::Result<(impl Read + Send + 'static, impl Write + Send + 'static)>
{
    let from_parent = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let to_parent = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok((from_parent, to_parent))
}
