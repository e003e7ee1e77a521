//! Holds an outcome against what a user expects of their own program.

use super::{Failure, Symptom, behaviour, judge_classes, judge_valid, lacks_syntax};
use crate::case::{Expectation, Run};
use subject::outcome::{Outcome, Verdict};
use subject::source::SourceFile;

/// `outcome` must be that of the expectation's own task, for its classes to count.
pub fn judge_reported(
    expectation: &Expectation,
    sources: &[SourceFile],
    outcome: &Outcome,
) -> Option<Failure> {
    use Expectation::{AnyVerdict, NoWarning, Rejected, Runs, Warning};
    let says = |text: &str| outcome.diagnostics.iter().any(|it| it.matches(text));
    let failure = |symptom, code: &str| {
        let code = code.to_owned();
        Some(Failure { symptom, code })
    };
    match (outcome.verdict, expectation) {
        (Verdict::Crashed | Verdict::TimedOut, _) => judge_valid(outcome),
        (_, NoWarning(text)) if says(text) => failure(Symptom::MisleadingReport, text),
        // A release that cannot read the program says nothing of its types.
        (Verdict::Rejected, AnyVerdict | Rejected) if !lacks_syntax(outcome) => None,
        (Verdict::Rejected, Warning(text)) if says(text) => None,
        (Verdict::Rejected, _) => judge_valid(outcome),
        (_, Rejected) => failure(Symptom::WronglyAccepted, "no error"),
        (_, Warning(text)) if !says(text) => failure(Symptom::WronglyAccepted, "no warning"),
        (_, Runs(output)) => {
            let execution = outcome.execution.as_ref()?;
            let is_right = |it: &String| it.trim_end() == execution.output.trim_end();
            let output = output.clone().filter(|it| !is_right(it));
            let run = Run {
                output: output.unwrap_or_else(|| execution.output.clone()),
                ..Run::default()
            };
            behaviour::judge(&run, execution)
        }
        _ => judge_classes(sources, outcome),
    }
}
