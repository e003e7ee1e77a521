//! Says whether a program shows the bug.

use std::thread;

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

/// Observes several candidates at once.
pub trait Panel {
    fn width(&self) -> usize;
    fn observe_all(&mut self, batch: &[Program]) -> Result<Vec<Observation>>;
}

impl Panel for &mut [Box<dyn Judge>] {
    fn width(&self) -> usize {
        self.len()
    }

    fn observe_all(&mut self, batch: &[Program]) -> Result<Vec<Observation>> {
        thread::scope(|scope| {
            let work = self.iter_mut().zip(batch);
            let running: Vec<_> = work
                .map(|(judge, candidate)| scope.spawn(move || judge.observe(candidate)))
                .collect();
            let ended = running.into_iter().map(|thread| thread.join());
            ended
                .map(|result| result.expect("a judge does not panic"))
                .collect()
        })
    }
}

/// A function, for a compiler that lives in the caller's thread.
pub struct Alone<F>(pub F);

impl<F: FnMut(&Program) -> Result<Observation>> Panel for Alone<F> {
    fn width(&self) -> usize {
        1
    }

    fn observe_all(&mut self, batch: &[Program]) -> Result<Vec<Observation>> {
        batch.iter().map(&mut self.0).collect()
    }
}
