//! A compiler that a judge asks.

use std::time::Duration;

use anyhow::Result;

use compilers::jvm::{Entry, Goal, Job, Options};
use compilers::remote::{QUICK_JVM, RemoteCompiler};
use compilers::toolchain::Toolchain;
use model::oracle::{judge_classes, judge_valid};
use subject::outcome::{Diagnostic, Outcome, Verdict};
use subject::source::{Language, SourceFile};

const DIAGNOSTICS_SHOWN: usize = 3;

/// Starts on first use, so that several start at once.
pub struct Host {
    pub toolchain: Toolchain,
    pub time_limit: Duration,
    process: Option<RemoteCompiler>,
}

impl Clone for Host {
    fn clone(&self) -> Self {
        Self::new(self.toolchain.clone(), self.time_limit)
    }
}

impl Host {
    pub fn new(toolchain: Toolchain, time_limit: Duration) -> Self {
        Self {
            toolchain,
            time_limit,
            process: None,
        }
    }

    /// Whether the fast entry's state can be used again after a crash. Building it anew would cost
    /// more than the entry saves. scalac's holds the crashed program's symbols.
    pub fn survives_crashes(&self) -> bool {
        self.toolchain.compiler.language() != Language::Scala
    }

    pub fn compile(&mut self, files: &[SourceFile], entry: Entry, goal: Goal) -> Result<Outcome> {
        let process = match &mut self.process {
            Some(process) => process,
            None => {
                let options = Options::unprobed(self.time_limit);
                let mut jvm_options = QUICK_JVM.to_vec();
                if self.survives_crashes() {
                    jvm_options.push("-Dmisjudge.keepsState=true");
                }
                self.process.insert(RemoteCompiler::start_with(
                    &self.toolchain,
                    &options,
                    Entry::StockFrontEnd,
                    &jvm_options,
                )?)
            }
        };
        process.compile_through(
            files,
            Job {
                goal,
                ..entry.into()
            },
        )
    }

    /// A hang costs the process anyway, and the next one starts with this limit.
    pub fn hurry(&mut self, time_limit: Duration) {
        self.time_limit = self.time_limit.min(time_limit);
        self.process = None;
    }

    pub fn describe(&self, outcome: &Outcome) -> String {
        let line = |it: &Diagnostic| {
            let message = it.message.lines().next().unwrap_or_default();
            format!("line {}: [{}] {message}", it.line, it.code)
        };
        let list = |all: &mut dyn Iterator<Item = &Diagnostic>| {
            Vec::from_iter(all.take(DIAGNOSTICS_SHOWN).map(line)).join("; ")
        };
        let failure = judge_valid(outcome).or_else(|| judge_classes(&[], outcome));
        let what = match (outcome.verdict, failure) {
            (Verdict::Crashed, Some(failure)) => format!("crashes with {}", failure.code),
            (Verdict::TimedOut, _) => format!("takes over {} s", self.time_limit.as_secs()),
            (Verdict::Rejected, _) => format!("rejects it ({})", list(&mut outcome.errors())),
            (_, Some(failure)) => format!("makes classes that fail with {}", failure.code),
            _ if outcome.diagnostics.is_empty() => "accepts it".to_owned(),
            _ => format!(
                "accepts it, and warns ({})",
                list(&mut outcome.diagnostics.iter())
            ),
        };
        format!("{} {what}", self.toolchain.label())
    }
}
