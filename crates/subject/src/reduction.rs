//! The one loop of every reduction, of a typed tree or of text. Passes propose, and this decides.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};
use std::mem;

/// Knows one kind of program, and the bug that is to stay in it.
pub trait Judge {
    type Program: Hash + PartialEq;
    /// Every step lowers it, so a reduction ends.
    type Size: Ord + Copy;
    type Error;

    fn size(&self, program: &Self::Program) -> Self::Size;

    /// The candidate as it is to be tried, unless it is plainly not worth a compile.
    fn admit(&mut self, candidate: Self::Program, best: &Self::Program) -> Option<Self::Program>;

    /// How many candidates it can try at once.
    fn width(&self) -> usize {
        1
    }

    /// For each candidate, whether it shows the bug.
    fn try_all(&mut self, batch: &[Self::Program]) -> Result<Vec<bool>, Self::Error>;

    /// `best` was at this index in the last batch.
    fn adopted(
        &mut self,
        _index: usize,
        _best: &Self::Program,
        _before: Self::Program,
    ) -> Result<(), Self::Error> {
        Ok(())
    }

    fn is_over(&self) -> bool;
}

pub struct Reduction<J: Judge> {
    pub judge: J,
    best: J::Program,
    size: J::Size,
    /// Hashes of the candidates that failed. One that succeeded cannot recur.
    refused: HashSet<u64>,
    hasher: RandomState,
}

impl<J: Judge> Reduction<J> {
    pub fn new(program: J::Program, judge: J) -> Self {
        Self {
            size: judge.size(&program),
            best: program,
            judge,
            refused: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn best(&self) -> &J::Program {
        &self.best
    }

    pub fn size(&self) -> J::Size {
        self.size
    }

    pub fn is_over(&self) -> bool {
        self.judge.is_over()
    }

    pub fn finish(self) -> (J::Program, J) {
        (self.best, self.judge)
    }

    /// Adopts the first candidate that is smaller and shows the bug, and gives its label. The
    /// judge's width does not change the answer.
    pub fn first_kept<T>(
        &mut self,
        candidates: impl IntoIterator<Item = (T, J::Program)>,
    ) -> Result<Option<T>, J::Error> {
        let mut candidates = candidates.into_iter();
        loop {
            let (mut labels, mut batch) = (Vec::new(), Vec::new());
            while batch.len() < self.judge.width()
                && !self.judge.is_over()
                && let Some((label, candidate)) = candidates.next()
            {
                if let Some(candidate) = self
                    .worth_trying(candidate)
                    .filter(|it| !batch.contains(it))
                {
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

    /// Adopts a candidate that shows the bug, though it is no smaller or the time is up.
    pub fn insist(&mut self, candidate: J::Program) -> Result<bool, J::Error> {
        Ok(candidate == self.best || self.try_batch(vec![candidate])?.is_some())
    }

    fn worth_trying(&mut self, candidate: J::Program) -> Option<J::Program> {
        let candidate = self.judge.admit(candidate, &self.best)?;
        let is_new = || !self.refused.contains(&self.hasher.hash_one(&candidate));
        (self.judge.size(&candidate) < self.size && is_new()).then_some(candidate)
    }

    fn try_batch(&mut self, mut batch: Vec<J::Program>) -> Result<Option<usize>, J::Error> {
        let show_bug = self.judge.try_all(&batch)?;
        let failed = batch.iter().zip(&show_bug).filter(|(_, shows)| !**shows);
        self.refused
            .extend(failed.map(|(it, _)| self.hasher.hash_one(it)));
        let found = show_bug.iter().position(|shows| *shows);
        if let Some(index) = found {
            let before = mem::replace(&mut self.best, batch.swap_remove(index));
            self.size = self.judge.size(&self.best);
            self.judge.adopted(index, &self.best, before)?;
        }
        Ok(found)
    }
}
