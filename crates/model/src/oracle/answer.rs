//! How a compiler is asked, and what comes of it.

use super::Failure;
use super::likeness::Failed;
use crate::case::Claim;
use subject::outcome::Outcome;
use subject::source::SourceFile;
use subject::task::Task;

/// Gives a compiler's outcome, or `None` if it can compile no more.
pub type Compile<'a, E> = dyn FnMut(&[SourceFile], &Task) -> Result<Option<Outcome>, E> + 'a;

pub struct Answer {
    pub outcome: Outcome,
    pub failure: Option<Failure>,
    /// The claim about the program that the answer is about, if that is another: a family's member
    /// with its times, or the other of a pair.
    pub measured: Option<Claim>,
}

impl Answer {
    pub fn failed(&self) -> Option<Failed<'_>> {
        Some(Failed(self.failure.as_ref()?, &self.outcome))
    }
}
