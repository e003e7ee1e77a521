//! Another compiler or release, whose verdict on a real program must be that of the one under test.

use std::time::Duration;

use anyhow::Result;

use compilers::jvm::unless_needs_code;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use model::case::{Basis, Case};
use model::oracle::{Compile, Trial, has_verdict, lacks_syntax, try_case};
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;
use subject::task::{Expected, Task};

#[derive(Default)]
pub struct Witness(Option<RemoteCompiler>);

impl Witness {
    pub fn start(toolchain: Option<&Toolchain>, time_limit: Duration) -> Result<Self> {
        let start = |toolchain| RemoteCompiler::start_fast(toolchain, time_limit);
        toolchain.map(start).transpose().map(Self)
    }

    /// As [`try_case`], but a mutant also fails if the witness gives it the other verdict.
    pub fn try_case(
        &mut self,
        case: Case,
        sources: &[SourceFile],
        compile: &mut Compile<'_, anyhow::Error>,
    ) -> Result<Option<Trial>> {
        let trial = try_case(case, sources, compile)?;
        trial.map(|it| self.consult(it, compile)).transpose()
    }

    fn consult(&mut self, trial: Trial, compile: &mut Compile<'_, anyhow::Error>) -> Result<Trial> {
        let claim = trial
            .case
            .claim
            .seeded()
            .filter(|it| it.expected().is_none() && trial.failure.is_none());
        let (Some(witness), Some(claim)) = (
            &mut self.0,
            claim.filter(|_| is_about_types(&trial.outcome)),
        ) else {
            return Ok(trial);
        };
        let own = if trial.outcome.verdict == Verdict::Accepted {
            Expected::Accepted
        } else {
            Expected::Rejected
        };
        let sources = trial.case.sources();
        // Flags mean something else to another compiler, if it takes them at all.
        let theirs = witness.perform(&sources, &Task::Check(own));
        let theirs = if claim.flags.is_empty() {
            unless_needs_code(theirs)?
        } else {
            theirs.ok()
        };
        let Some(theirs) =
            theirs.filter(|it| is_about_types(it) && it.verdict != trial.outcome.verdict)
        else {
            return Ok(trial);
        };
        let basis = Basis::Witness {
            compiler: witness.toolchain().label(),
            expected: if own == Expected::Accepted {
                Expected::Rejected
            } else {
                Expected::Accepted
            },
            code: theirs.errors().next().map(|it| it.code.clone()),
        };
        let case = Case::seeded(trial.case.dialect, claim.with(basis), sources.clone());
        Ok(try_case(case, &sources, compile)?
            .filter(|it| it.failure.is_some())
            .unwrap_or(trial))
    }
}

/// Neither a syntax error nor a flag that the compiler lacks.
fn is_about_types(outcome: &Outcome) -> bool {
    has_verdict(outcome)
        && !lacks_syntax(outcome)
        && outcome.errors().next().is_none_or(|it| it.line > 0)
}
