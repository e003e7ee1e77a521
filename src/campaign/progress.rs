//! Shows a campaign's progress on stderr: one live line on a terminal, a log elsewhere.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::summary::Summary;
use subject::note;

const LOG_EVERY: Duration = Duration::from_secs(10);

/// A new finding, for the command to pass on.
pub struct Notice<'a> {
    pub id: &'a str,
    pub folder: &'a Path,
    pub signature: &'a str,
}

pub struct Display {
    line: ProgressBar,
    logged_at: Instant,
    /// Seconds and programs, at the start of the span that the rate is measured over and since.
    marks: [(f64, u64); 2],
}

impl Display {
    pub fn new(summary: &Summary) -> Self {
        Self {
            line: ProgressBar::new_spinner(),
            logged_at: Instant::now(),
            marks: [mark(summary); 2],
        }
    }

    /// Only a terminal shows this, and only until the first line.
    pub fn wait_for(&self, compiler: &str) {
        self.line.set_message(format!("Starting {compiler}"));
    }

    pub fn say(&self, text: &str) {
        self.line.suspend(|| note!("{text}"));
    }

    pub fn suspend(&self, action: impl FnOnce()) {
        self.line.suspend(action);
    }

    pub fn update(&mut self, summary: &Summary) {
        if mark(summary).0 - self.marks[1].0 > 5.0 {
            self.marks = [self.marks[1], mark(summary)];
        }
        self.line.set_message(self.status(summary));
        if self.line.is_hidden() && self.logged_at.elapsed() > LOG_EVERY {
            self.logged_at = Instant::now();
            note!("{}", self.status(summary));
        }
    }

    pub fn finish(&self, summary: &Summary) {
        self.line.finish_and_clear();
        note!("{}", self.status(summary));
    }

    fn status(&self, summary: &Summary) -> String {
        let (
            Summary {
                edges, findings, ..
            },
            (seconds, programs),
        ) = (summary, mark(summary));
        let failures = summary.builds.last().map_or(0, |it| it.failures);
        let rate = (programs - self.marks[0].1) as f64 / (seconds - self.marks[0].0).max(0.1);
        format!(
            "{seconds:.0} s: {programs} programs, {rate:.0}/s, {edges} edges, {failures} failures, {findings} findings"
        )
    }
}

/// The seconds and the programs of the build under test.
fn mark(summary: &Summary) -> (f64, u64) {
    summary
        .builds
        .last()
        .map_or((0.0, 0), |it| (it.seconds, it.programs))
}
