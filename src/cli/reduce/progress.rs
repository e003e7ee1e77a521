//! Shows a reduction's progress on stderr, saves each improvement, and says when to stop.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use crate::reduce::{INTERRUPTED, Output};
use subject::note;
use syntax::program::Program;
use syntax::reduce::Watcher;

const LOG_EVERY: Duration = Duration::from_secs(5);

pub struct Progress {
    pub output: Output,
    pub tries: usize,
    started: Instant,
    budget: Duration,
    line: ProgressBar,
    logged_at: Instant,
    pass: &'static str,
    size: String,
}

impl Progress {
    pub fn new(output: Output, started: Instant, budget: Duration) -> Self {
        Self {
            output,
            tries: 0,
            started,
            budget,
            line: ProgressBar::new_spinner(),
            logged_at: Instant::now(),
            pass: "",
            size: String::new(),
        }
    }

    pub fn clear(&self) {
        self.line.finish_and_clear();
    }

    fn show(&mut self) {
        let Self {
            size, tries, pass, ..
        } = self;
        let status = format!(
            "{} s: {size}; {tries} tries; {pass}",
            self.started.elapsed().as_secs()
        );
        if self.line.is_hidden() && self.logged_at.elapsed() > LOG_EVERY {
            self.logged_at = Instant::now();
            note!("{status}");
        }
        self.line.set_message(status);
    }
}

impl Watcher for Progress {
    fn begins(&mut self, pass: &'static str) {
        self.pass = pass;
    }

    fn tried(&mut self, candidates: usize) {
        self.tries += candidates;
        self.show();
    }

    fn improved(&mut self, best: &Program) -> Result<()> {
        self.size = describe_size(best);
        self.output.save(best)
    }

    fn wants_to_stop(&self) -> bool {
        INTERRUPTED.load(Ordering::Relaxed) || self.started.elapsed() >= self.budget
    }
}

pub fn describe_size(program: &Program) -> String {
    let count = |number: usize, unit: &str| {
        format!("{number} {unit}{}", if number == 1 { "" } else { "s" })
    };
    let size = program.size();
    let text = format!(
        "{} ({})",
        count(program.lines(), "line"),
        count(size.tokens, "token")
    );
    match size.files {
        1 => text,
        files => format!("{text} in {files} files"),
    }
}
