//! What the shared reduction loop needs to know of text.

use std::collections::HashSet;

use anyhow::Result;

use super::judge::{Observation, Panel};
use crate::program::{Program, Size, language_of};
use crate::tree::parses;
use subject::reduction::{self, Reduction};
use subject::source::SourceFile;

/// Each milestone has at most this share of the last one's characters, which bounds their total.
const MILESTONE_SHARE: f64 = 0.8;

/// Follows a search, and may end it.
pub trait Watcher {
    fn begins(&mut self, _pass: &'static str) {}
    fn tried(&mut self, _candidates: usize) {}
    fn improved(&mut self, _best: &Program) -> Result<()> {
        Ok(())
    }
    fn wants_to_stop(&self) -> bool;
}

/// Watches only the time.
pub struct Until<F>(pub F);

impl<F: Fn() -> bool> Watcher for Until<F> {
    fn wants_to_stop(&self) -> bool {
        !self.0()
    }
}

pub type Search<'a> = Reduction<TextJudge<'a>>;

pub struct TextJudge<'a> {
    /// Some of the programs that were once the best, with their characters, the largest first.
    pub milestones: Vec<(usize, Program)>,
    /// Where the compiler last blamed the best program.
    pub blamed_line: Option<usize>,
    /// The files of the best program that a grammar parses. They must stay so.
    well_formed: HashSet<String>,
    /// A draft passes over a change that removes a smaller share of the text.
    pub least_share: f64,
    panel: &'a mut dyn Panel,
    last_batch: Vec<Observation>,
    pub watcher: &'a mut dyn Watcher,
}

pub fn start<'a>(
    program: Program,
    blamed_line: Option<usize>,
    panel: &'a mut dyn Panel,
    watcher: &'a mut dyn Watcher,
) -> Search<'a> {
    let parsed = program.files.iter().filter(|file| is_well_formed(file));
    let judge = TextJudge {
        well_formed: parsed.map(|file| file.name.clone()).collect(),
        milestones: Vec::new(),
        blamed_line,
        least_share: 0.0,
        panel,
        last_batch: Vec::new(),
        watcher,
    };
    Reduction::new(program, judge)
}

impl reduction::Judge for TextJudge<'_> {
    type Program = Program;
    type Size = Size;
    type Error = anyhow::Error;

    fn size(&self, program: &Program) -> Size {
        program.size()
    }

    fn admit(&mut self, candidate: Program, best: &Program) -> Option<Program> {
        let mut changed = candidate
            .files
            .iter()
            .filter(|file| !best.files.contains(file));
        let still_parses =
            changed.all(|file| !self.well_formed.contains(&file.name) || is_well_formed(file));
        (!candidate.files.is_empty() && still_parses).then_some(candidate)
    }

    fn width(&self) -> usize {
        self.panel.width()
    }

    fn try_all(&mut self, batch: &[Program]) -> Result<Vec<bool>> {
        self.last_batch = self.panel.observe_all(batch)?;
        self.watcher.tried(batch.len());
        Ok(self.last_batch.iter().map(|it| it.shows_bug).collect())
    }

    fn adopted(&mut self, index: usize, best: &Program, before: Program) -> Result<()> {
        for file in &best.files {
            let is_known = self.well_formed.contains(&file.name) || before.files.contains(file);
            if !is_known && is_well_formed(file) {
                self.well_formed.insert(file.name.clone());
            }
        }
        let characters = before.size().characters;
        let is_far = |&(last, _): &(usize, _)| characters as f64 <= last as f64 * MILESTONE_SHARE;
        if self.milestones.last().is_none_or(is_far) {
            self.milestones.push((characters, before));
        }
        self.blamed_line = self.last_batch[index].blamed_line;
        self.watcher.improved(best)
    }

    fn is_over(&self) -> bool {
        self.watcher.wants_to_stop()
    }
}

fn is_well_formed(file: &SourceFile) -> bool {
    parses(&file.text, language_of(file))
}
