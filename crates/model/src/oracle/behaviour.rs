//! What a compiled program did, held against its claim or against another build of it.

use super::{Failure, Symptom};
use crate::case::Run;
use subject::outcome::{Execution, Outcome};
use subject::source::SourceFile;

const WRONG_OUTPUT: &str = "wrong output";
const ENDLESS: &str = "does not end";

pub fn judge(run: &Run, execution: &Execution) -> Option<Failure> {
    let code = match &execution.ending {
        Some(ending) if ending.exception.is_empty() => ENDLESS,
        Some(ending) => ending
            .exception
            .rsplit(['.', '$'])
            .next()
            .unwrap_or_default(),
        None if execution.output == run.output => return None,
        None => WRONG_OUTPUT,
    };
    Some(Failure {
        symptom: Symptom::Miscompiled,
        code: code.to_owned(),
    })
}

/// Which limit stops an endless recursion first depends on the size of the stack.
pub fn is_runaway(failure: &Failure) -> bool {
    [ENDLESS, "EndlessOutput", "StackOverflowError"].contains(&failure.code.as_str())
}

/// Whether the classes fail to load for a reason that is no fault of the compiler's.
pub fn is_beyond_the_jvm(failure: &Failure, sources: &[SourceFile]) -> bool {
    let has = |end: &str| sources.iter().any(|file| file.name.ends_with(end));
    failure.symptom == Symptom::Miscompiled
        && match failure.code.as_str() {
            // These two make no classes of the Java that they read.
            "ClassNotFoundException" | "NoClassDefFoundError" => {
                has(".java") && (has(".kt") || has(".scala"))
            }
            other => other == "UnsupportedClassVersionError",
        }
}

/// All that two builds of one program must agree on. Messages name generated classes.
#[derive(Clone, Debug, PartialEq)]
pub struct Behaviour<'o> {
    output: &'o str,
    exception: Option<&'o str>,
}

impl<'o> Behaviour<'o> {
    /// `None` if the program did not compile.
    pub fn of(outcome: &'o Outcome) -> Option<Self> {
        let Execution { output, ending, .. } = outcome.execution.as_ref()?;
        Some(Self {
            output,
            exception: ending.as_ref().map(|it| it.exception.as_str()),
        })
    }
}

/// Whether the compiler or the JVM gave up, which is wrong whatever another build does.
pub fn needs_no_comparison(outcome: &Outcome) -> bool {
    outcome.execution.as_ref().is_none_or(|it| it.is_unlinked)
}

/// Judges the classes of a compile that was to verify them.
pub fn judge_classes(sources: &[SourceFile], outcome: &Outcome) -> Option<Failure> {
    let execution = outcome.execution.as_ref().filter(|it| it.is_unlinked)?;
    judge(&Run::default(), execution).filter(|it| !is_beyond_the_jvm(it, sources))
}
