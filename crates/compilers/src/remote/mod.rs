//! A warm compiler in a child process.
//!
//! A process gets one JVM, and a compiler can take that JVM down. A child lets the caller use many
//! compilers and outlive each of them.

mod child;
pub mod framing;
pub mod process;
pub mod protocol;
mod server;

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Result, bail};

use crate::jvm::{
    Entry, Hits, Job, NeedsCode, Options, PLAIN_JIT, QUICK_JIT, Trust, through_needed_phases,
};
use crate::toolchain::Toolchain;
use child::{Child, Response};
use protocol::{Reply, Request, Setup};
pub use server::serve;
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;
use subject::task::Task;

/// The hidden subcommand that calls `serve`.
pub const SUBCOMMAND: &str = "serve-compiler";

/// Stands in for the exception's class when a compile ends the whole process.
pub const PROCESS_DIED: &str = "ProcessDied";

/// As much stack as a compiler has on its command line.
const COMMAND_LINE_STACK: &str = "-Dmisjudge.stackMebibytes=1";

/// For many programs in one short run, where the optimising JIT costs more than it saves. Its
/// frames are smaller too, so it would hide an overflow that the command line has.
pub const QUICK_JVM: [&str; 2] = [QUICK_JIT, COMMAND_LINE_STACK];

/// Generous, as the first start builds the harness.
const TIME_TO_START: Duration = Duration::from_secs(600);

pub struct RemoteCompiler {
    setup: Setup,
    child: Option<Child>,
    hits: Hits,
    edges: BTreeSet<usize>,
}

impl RemoteCompiler {
    /// Fails unless the compiler accepts a good program and rejects a bad one.
    pub fn start(toolchain: &Toolchain, options: &Options, entry: Entry) -> Result<Self> {
        Self::start_with(toolchain, options, entry, &[])
    }

    /// The fuzzer's entry, with no probes.
    pub fn start_fast(toolchain: &Toolchain, time_limit: Duration) -> Result<Self> {
        let options = Options::unprobed(time_limit);
        Self::start(toolchain, &options, Entry::Fast)
    }

    /// The compiler as users run it, with no probes.
    pub fn start_stock(toolchain: &Toolchain, time_limit: Duration) -> Result<Self> {
        let options = Options::unprobed(time_limit);
        let jvm_options = [COMMAND_LINE_STACK, PLAIN_JIT];
        Self::start_with(toolchain, &options, Entry::Stock, &jvm_options)
    }

    pub fn start_with(
        toolchain: &Toolchain,
        options: &Options,
        entry: Entry,
        jvm_options: &[&str],
    ) -> Result<Self> {
        Self::launch(toolchain, options, entry, jvm_options, false)
    }

    /// With probes all over the compiler, which `take_hits` reads.
    pub fn start_traced(
        toolchain: &Toolchain,
        options: &Options,
        jvm_options: &[&str],
    ) -> Result<Self> {
        Self::launch(toolchain, options, Entry::Fast, jvm_options, true)
    }

    fn launch(
        toolchain: &Toolchain,
        options: &Options,
        entry: Entry,
        jvm_options: &[&str],
        is_traced: bool,
    ) -> Result<Self> {
        let setup = Setup {
            toolchain: toolchain.clone(),
            options: options.clone(),
            entry,
            jvm_options: jvm_options
                .iter()
                .map(|&option| option.to_owned())
                .collect(),
            is_traced,
            trust: Trust::granted(),
        };
        let child = Some(start_child(&setup)?);
        Ok(Self {
            setup,
            child,
            hits: Hits::default(),
            edges: BTreeSet::new(),
        })
    }

    pub fn toolchain(&self) -> &Toolchain {
        &self.setup.toolchain
    }

    pub fn time_limit(&self) -> Duration {
        self.setup.options.time_limit
    }

    /// Those of the last compile. They must be taken after each, as they describe a method once.
    pub fn take_hits(&mut self) -> Hits {
        std::mem::take(&mut self.hits)
    }

    /// The probes that any compile has hit since the last call, under `Options::coverage`.
    pub fn take_edges(&mut self) -> BTreeSet<usize> {
        std::mem::take(&mut self.edges)
    }

    pub fn compile(&mut self, files: &[SourceFile]) -> Result<Outcome> {
        self.compile_through(files, self.setup.entry)
    }

    pub fn compile_through(
        &mut self,
        files: &[SourceFile],
        job: impl Into<Job>,
    ) -> Result<Outcome> {
        self.request(&Request::Compile(files.to_vec(), job.into()))
    }

    pub fn perform(&mut self, files: &[SourceFile], task: &Task) -> Result<Outcome> {
        self.perform_with(files, task, &[])
    }

    /// The compiler gets `flags` before any options of the task's own.
    pub fn perform_with(
        &mut self,
        files: &[SourceFile],
        task: &Task,
        flags: &[String],
    ) -> Result<Outcome> {
        through_needed_phases(task, self.setup.entry, |job| {
            let options = [flags, &job.options].concat();
            self.compile_through(files, Job { options, ..job })
        })
    }

    fn request(&mut self, request: &Request) -> Result<Outcome> {
        // A child that died while idle says nothing about this program.
        self.child.take_if(|child| !child.is_running());
        let mut child = match self.child.take() {
            Some(child) => child,
            None => start_child(&self.setup)?,
        };
        match child.ask(request, self.patience())? {
            Response::Reply(Reply::Compiled {
                outcome,
                is_spent,
                hits,
                edges,
            }) => {
                self.edges.extend(edges);
                self.hits = hits;
                self.child = (!is_spent).then_some(child);
                Ok(*outcome)
            }
            Response::Reply(Reply::NeedsCode(what)) => bail!(NeedsCode(what)),
            Response::Reply(Reply::Failed(reason)) => bail!(reason),
            Response::Reply(Reply::Ready) => bail!("the compiler's process replied out of turn"),
            Response::Died(how) => Ok(Outcome::without_frames(
                Verdict::Crashed,
                PROCESS_DIED,
                &how,
            )),
            Response::Silence => Ok(Outcome::without_frames(
                Verdict::TimedOut,
                "",
                "the JVM stopped answering",
            )),
        }
    }

    /// The child enforces the time limit. This far longer wait catches a JVM that is frozen.
    fn patience(&self) -> Duration {
        let scaled = self.setup.options.time_limit.saturating_mul(20);
        scaled.saturating_add(Duration::from_secs(120))
    }
}

fn start_child(setup: &Setup) -> Result<Child> {
    let start = || -> Result<Child> {
        let mut child = Child::spawn(&setup.jvm_options)?;
        match child.ask(&Request::Start(Box::new(setup.clone())), TIME_TO_START)? {
            Response::Reply(Reply::Ready) => Ok(child),
            Response::Reply(Reply::NeedsCode(what)) => bail!(NeedsCode(what)),
            Response::Reply(Reply::Failed(reason)) => bail!(reason),
            Response::Reply(Reply::Compiled { .. }) => bail!("its process replied out of turn"),
            Response::Died(how) => bail!("its process ended with {how}"),
            Response::Silence => bail!("it did not start in {} s", TIME_TO_START.as_secs()),
        }
    };
    let toolchain = &setup.toolchain;
    let (label, jdk) = (toolchain.label(), &toolchain.host.version);
    start().map_err(|error| match error.is::<NeedsCode>() {
        true => error.context(format!(
            "cannot start {label} with these libraries and flags"
        )),
        false => error.context(format!("{label} cannot run on JDK {jdk}")),
    })
}
