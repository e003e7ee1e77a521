//! Holds the best program so far, and decides whether a candidate replaces it.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::{mem, thread};

use anyhow::Result;

use super::judge::{Judge, Observation};
use crate::program::{Program, Size, language_of};
use crate::tree::parses;
use subject::source::SourceFile;

/// Each milestone has at most this share of the last one's characters, which bounds their total.
const MILESTONE_SHARE: f64 = 0.8;

/// Follows a search, and may end it.
pub trait Watcher {
    fn begins(&mut self, pass: &'static str);
    fn tried(&mut self, candidates: usize);
    fn improved(&mut self, best: &Program) -> Result<()>;
    fn wants_to_stop(&self) -> bool;
}

pub struct Search<'a> {
    best: Program,
    size: Size,
    /// Some of the programs that were once the best, with their characters, the largest first.
    milestones: Vec<(usize, Program)>,
    /// Where the compiler last blamed `best`.
    blamed_line: Option<usize>,
    /// The files of `best` that a grammar parses. They must stay so.
    well_formed: HashSet<String>,
    /// Hashes of the candidates that failed. One that succeeded cannot recur.
    refused: HashSet<u64>,
    hasher: RandomState,
    /// A draft passes over a change that removes a smaller share of the text.
    pub least_share: f64,
    judges: &'a mut [Box<dyn Judge>],
    pub watcher: &'a mut dyn Watcher,
}

impl<'a> Search<'a> {
    pub fn new(
        program: Program,
        blamed_line: Option<usize>,
        judges: &'a mut [Box<dyn Judge>],
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        let parsed = program.files.iter().filter(|file| is_well_formed(file));
        Self {
            well_formed: parsed.map(|file| file.name.clone()).collect(),
            size: program.size(),
            milestones: Vec::new(),
            best: program,
            blamed_line,
            refused: HashSet::new(),
            hasher: RandomState::new(),
            least_share: 0.0,
            judges,
            watcher,
        }
    }

    pub fn best(&self) -> &Program {
        &self.best
    }

    /// The best program, and some earlier ones to fall back on, the smallest first.
    pub fn finish(self) -> (Program, Vec<Program>) {
        let earlier = self.milestones.into_iter().rev();
        (self.best, earlier.map(|(_, program)| program).collect())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The bytes that a change must remove to be worth a try for now.
    pub fn least_gain(&self) -> usize {
        let bytes: usize = self.best.files.iter().map(|file| file.text.len()).sum();
        (bytes as f64 * self.least_share) as usize
    }

    pub fn blamed_line(&self) -> Option<usize> {
        self.blamed_line
    }

    pub fn is_over(&self) -> bool {
        self.watcher.wants_to_stop()
    }

    /// Adopts the first candidate that is smaller and shows the bug, and gives its label. Judges
    /// work ahead in parallel, but their number does not change the answer.
    pub fn first_kept<T>(
        &mut self,
        candidates: impl IntoIterator<Item = (T, Program)>,
    ) -> Result<Option<T>> {
        let mut candidates = candidates.into_iter();
        loop {
            let (mut labels, mut batch) = (Vec::new(), Vec::new());
            while batch.len() < self.judges.len()
                && !self.is_over()
                && let Some((label, candidate)) = candidates.next()
            {
                if self.is_worth_trying(&candidate) && !batch.contains(&candidate) {
                    labels.push(label);
                    batch.push(candidate);
                }
            }
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(index) = self.try_batch(batch)? {
                return Ok(Some(labels.swap_remove(index)));
            }
        }
    }

    /// Adopts the same tokens in another layout, even once the search is over.
    pub fn lay_out(&mut self, candidate: Program) -> Result<bool> {
        Ok(candidate == self.best || self.try_batch(vec![candidate])?.is_some())
    }

    fn is_worth_trying(&mut self, candidate: &Program) -> bool {
        let hash = self.hasher.hash_one(candidate);
        if candidate.files.is_empty()
            || self.refused.contains(&hash)
            || candidate.size() >= self.size
        {
            return false;
        }
        let mut changed = candidate
            .files
            .iter()
            .filter(|file| !self.best.files.contains(file));
        changed.all(|file| !self.well_formed.contains(&file.name) || is_well_formed(file))
    }

    fn try_batch(&mut self, mut batch: Vec<Program>) -> Result<Option<usize>> {
        let observations: Vec<Observation> = thread::scope(|scope| {
            let work = self.judges.iter_mut().zip(&batch);
            let running: Vec<_> = work
                .map(|(judge, candidate)| scope.spawn(move || judge.observe(candidate)))
                .collect();
            let ended = running.into_iter().map(|thread| thread.join());
            ended
                .map(|result| result.expect("a judge does not panic"))
                .collect::<Result<_>>()
        })?;
        self.watcher.tried(batch.len());
        for (candidate, observation) in batch.iter().zip(&observations) {
            if !observation.shows_bug {
                self.refused.insert(self.hasher.hash_one(candidate));
            }
        }
        let found = observations
            .iter()
            .position(|observation| observation.shows_bug);
        if let Some(index) = found {
            self.adopt(batch.swap_remove(index), observations[index].blamed_line)?;
        }
        Ok(found)
    }

    fn adopt(&mut self, program: Program, blamed_line: Option<usize>) -> Result<()> {
        for file in &program.files {
            let is_known = self.well_formed.contains(&file.name) || self.best.files.contains(file);
            if !is_known && is_well_formed(file) {
                self.well_formed.insert(file.name.clone());
            }
        }
        let (left, characters) = (mem::replace(&mut self.best, program), self.size.characters);
        let is_far = |&(last, _): &(usize, _)| characters as f64 <= last as f64 * MILESTONE_SHARE;
        if self.milestones.last().is_none_or(is_far) {
            self.milestones.push((characters, left));
        }
        (self.size, self.blamed_line) = (self.best.size(), blamed_line);
        self.watcher.improved(&self.best)
    }
}

fn is_well_formed(file: &SourceFile) -> bool {
    parses(&file.text, language_of(file))
}
