//! Whether a right verdict is right for the right reason.
//!
//! A release may accept a valid program and make classes that no JVM loads, or reject a faulty one
//! as it rejects all that look like it. Neither shows that it is free of a bug.

use super::{Answer, Compile, Failure, ask, judge_classes, judge_valid, lacks_syntax};
use crate::case::Claim;
use crate::dialect::Dialect;
use subject::outcome::Verdict;
use subject::source::SourceFile;
use subject::task::Task;

/// As [`ask`], but with no failure only if the classes verify, a match is rejected as a match, and
/// the valid `twin` compiles to classes that verify too.
pub fn ask_in_full<E>(
    claim: &Claim,
    dialect: &Dialect,
    sources: &[SourceFile],
    twin: impl FnOnce() -> Option<Vec<SourceFile>>,
    compile: &mut Compile<'_, E>,
) -> Result<Option<Answer>, E> {
    // A family's times must be those of its compiles alone.
    let is_timed = matches!(claim, Claim::Growth { .. });
    let answer = ask(claim, dialect, sources, &mut |sources, task| match task {
        Task::Check(_) if !is_timed => compile(sources, &Task::Verify),
        other => compile(sources, other),
    })?;
    let Some(mut answer) = answer else {
        return Ok(None);
    };
    let outcome = &answer.outcome;
    let is_rejected_beside_the_point = outcome.verdict == Verdict::Rejected
        && match claim {
            Claim::Match(problem) => !problem.is_blamed(dialect, outcome),
            // An error about a flag has no line.
            Claim::Seeded(it)
                if !it.flags.is_empty() && outcome.errors().all(|it| it.line == 0) =>
            {
                true
            }
            _ => lacks_syntax(outcome),
        };
    answer.failure = (answer.failure)
        .or_else(|| judge_classes(sources, outcome))
        .or_else(|| judge_valid(outcome).filter(|_| is_rejected_beside_the_point));
    if answer.failure.is_none()
        && let Some(twin) = twin()
    {
        let Some(outcome) = compile(&twin, &Task::Verify)? else {
            return Ok(None);
        };
        let failure = judge_valid(&outcome).or_else(|| judge_classes(&twin, &outcome));
        answer.failure = failure.map(|Failure { symptom, code }| Failure {
            symptom,
            code: format!("{code}{OF_TWIN}"),
        });
    }
    Ok(Some(answer))
}

const OF_TWIN: &str = ", on the valid twin";

impl Failure {
    pub fn is_of_twin(&self) -> bool {
        self.code.ends_with(OF_TWIN)
    }
}
