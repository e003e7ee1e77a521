//! The compilers of one isolation, each in a process with probes all over it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::spectrum::{Atlas, Spectrum};
use compilers::jvm::{Entry, Job, Options, QUICK_JIT};
use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use subject::outcome::Outcome;
use subject::source::SourceFile;
use subject::task::{Expected, Task};

const JVM_OPTIONS: [&str; 3] = [
    // In under a minute, the optimising JIT costs more than it saves.
    QUICK_JIT,
    // Probes make frames larger, so this holds about as many as a command line's stack.
    "-Dmisjudge.stackMebibytes=2",
    // Rebuilding the reused state after each crash would count for the next program.
    "-Dmisjudge.keepsState=true",
];

pub struct Lab {
    pub suspect: Traced,
    /// A compiler that does with the failing program as it should.
    pub reference: Option<Traced>,
    /// The cheapest way into the compilers that shows the bug.
    pub entry: Entry,
}

pub struct Traced {
    pub toolchain: Toolchain,
    pub atlas: Atlas,
    /// What the first compile ran, with the start-up and all that happens once in a process.
    pub first_run: Option<Arc<Spectrum>>,
    compiler: RemoteCompiler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It shows the bug.
    Failing,
    /// It is like the failing program, and the compiler gets it right.
    Witness,
    /// The compiler rightly rejects it for some other error. That makes it no witness, but it
    /// clears the code that reports any error.
    Control,
    /// It prints the right output, but less surely from right code than some witness does.
    Masked,
}

/// How sure it is that a program whose run is right has no wrong code. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// The bug is no wrong code, or the reference makes the same classes.
    None,
    /// It runs and prints as much as the failing program.
    Observed,
    Unobserved,
}

/// What came of one program.
#[derive(Clone)]
pub struct Run {
    pub role: Role,
    pub doubt: Doubt,
    pub suspect: Arc<Spectrum>,
    pub reference: Option<Arc<Spectrum>>,
}

impl Run {
    pub fn new(role: Role, suspect: Arc<Spectrum>, reference: Option<Arc<Spectrum>>) -> Self {
        Self {
            role,
            doubt: Doubt::None,
            suspect,
            reference,
        }
    }
}

impl Traced {
    pub fn start(toolchain: &Toolchain, time_limit: Duration) -> Result<Self> {
        let options = Options::unprobed(time_limit);
        Ok(Self {
            compiler: RemoteCompiler::start_traced(toolchain, &options, &JVM_OPTIONS)?,
            toolchain: toolchain.clone(),
            atlas: Atlas::default(),
            first_run: None,
        })
    }

    pub fn compile(
        &mut self,
        files: &[SourceFile],
        entry: Entry,
    ) -> Result<(Outcome, Arc<Spectrum>)> {
        self.perform(files, &Task::Check(Expected::Accepted), entry)
    }

    /// Through this one entry, whatever verdict the task expects.
    pub fn perform(
        &mut self,
        files: &[SourceFile],
        task: &Task,
        entry: Entry,
    ) -> Result<(Outcome, Arc<Spectrum>)> {
        let outcome = self.compiler.compile_through(files, Job::of(task, entry))?;
        let spectrum = Arc::new(self.atlas.read(self.compiler.take_hits(), &outcome)?);
        self.first_run.get_or_insert_with(|| spectrum.clone());
        Ok((outcome, spectrum))
    }
}
