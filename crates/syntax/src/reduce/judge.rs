//! Says whether a program shows the bug.

use anyhow::Result;

use crate::program::Program;

pub struct Observation {
    pub shows_bug: bool,
    pub blamed_line: Option<usize>,
}

pub trait Judge: Send {
    /// Takes the bug from the input. Fails, saying what happened, unless every run shows it.
    fn learn(&mut self, input: &Program) -> Result<()>;

    /// What is kept, for people.
    fn bug(&self) -> String;

    fn observe(&mut self, program: &Program) -> Result<Observation>;

    /// Runs without any shortcut. If the bug does not show, says what happened instead.
    fn confirm(&mut self, program: &Program) -> Result<Option<String>>;

    /// A judge of the same bug, for another thread.
    fn another(&self) -> Box<dyn Judge>;

    fn blamed_line_of_input(&self) -> Option<usize> {
        None
    }

    /// Whether there were any.
    fn drop_shortcuts(&mut self) -> bool {
        false
    }
}
