//! Judges with a user's script, by C-Reduce's convention.

use std::fs;
use std::io::{Read, Seek};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use wait_timeout::ChildExt;

use super::RUNS_OF_INPUT;
use crate::reduce::INTERRUPTED;
use compilers::user_source::write_files;
use syntax::program::Program;
use syntax::reduce::{Judge, Observation};

const TIME_FOR_INPUT: Duration = Duration::from_secs(600);
/// A candidate may take this many times as long as the input, and `SLACK` more.
const SLOWDOWN: u32 = 10;
const SLACK: Duration = Duration::from_secs(10);
const POLL: Duration = Duration::from_millis(100);
const OUTPUT_BYTES_SHOWN: u64 = 600;

#[derive(Clone)]
pub struct ScriptJudge {
    script: PathBuf,
    time_limit: Duration,
}

impl ScriptJudge {
    pub fn new(script: &Path) -> Result<Self> {
        let script = fs::canonicalize(script)
            .with_context(|| format!("cannot find {}", script.display()))?;
        Ok(Self {
            script,
            time_limit: TIME_FOR_INPUT,
        })
    }

    /// `None` if the script exits with 0, and else what it did.
    fn run(&self, program: &Program) -> Result<Option<String>> {
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        write_files(&program.files, folder.path())?;
        let mut output = tempfile::tempfile().context("cannot create a temporary file")?;
        let mut child = Command::new(&self.script)
            .current_dir(&folder)
            .stdin(Stdio::null())
            .stdout(output.try_clone()?)
            .stderr(output.try_clone()?)
            .process_group(0)
            .spawn()
            .with_context(|| {
                format!(
                    "cannot run {}, which must be executable and start with #!",
                    self.script.display()
                )
            })?;
        let ending = match self.wait(&mut child)? {
            Some(status) if status.success() => return Ok(None),
            Some(status) => format!("ends with {status}"),
            None if INTERRUPTED.load(Ordering::Relaxed) => "is interrupted".to_owned(),
            None => "does not end in time".to_owned(),
        };
        let mut printed = Vec::new();
        output.rewind()?;
        output.take(OUTPUT_BYTES_SHOWN).read_to_end(&mut printed)?;
        Ok(Some(match String::from_utf8_lossy(&printed).trim() {
            "" => format!("the script {ending}"),
            printed => format!("the script {ending}, and prints: {printed}"),
        }))
    }

    fn wait(&self, child: &mut Child) -> Result<Option<ExitStatus>> {
        let started = Instant::now();
        while started.elapsed() < self.time_limit && !INTERRUPTED.load(Ordering::Relaxed) {
            if let Some(status) = child.wait_timeout(POLL)? {
                return Ok(Some(status));
            }
        }
        // The whole group, or the compiler that the script started would run on.
        killpg(Pid::from_raw(child.id().try_into()?), Signal::SIGKILL)?;
        child.wait()?;
        Ok(None)
    }
}

impl Judge for ScriptJudge {
    fn learn(&mut self, input: &Program) -> Result<()> {
        let started = Instant::now();
        for run in 1..=RUNS_OF_INPUT {
            match self.run(input)? {
                Some(instead) if run == 1 => bail!("the input does not show the bug: {instead}"),
                Some(instead) => {
                    bail!("the input shows the bug only sometimes: on run {run} {instead}")
                }
                None => {}
            }
        }
        self.time_limit = started.elapsed() / RUNS_OF_INPUT as u32 * SLOWDOWN + SLACK;
        Ok(())
    }

    fn bug(&self) -> String {
        format!("that {} exits with 0", self.script.display())
    }

    fn observe(&mut self, program: &Program) -> Result<Observation> {
        Ok(Observation {
            shows_bug: self.run(program)?.is_none(),
            blamed_line: None,
        })
    }

    fn confirm(&mut self, program: &Program) -> Result<Option<String>> {
        Ok(self
            .run(program)?
            .filter(|_| !INTERRUPTED.load(Ordering::Relaxed)))
    }

    fn another(&self) -> Box<dyn Judge> {
        Box::new(self.clone())
    }
}
