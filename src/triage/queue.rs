//! Decides which failures are worth reducing, so that one shallow bug cannot take over a run.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use super::raw::RawFailure;
use super::signature::Signature;
use model::oracle::Failure;

/// The share of a run that triage may take, with room for one reduction that overshoots.
const SHARE: f64 = 0.18;
/// Slicing stops before reduction has to.
const SLICING_SHARE: f64 = 0.06;
/// A mutant's failure that looks new nearly always is, so it may take more.
const SHARE_FOR_SEEDED: f64 = 0.5;
const MOST_NOVEL: usize = 64;

pub struct Queue {
    started: Instant,
    slicing: Duration,
    reducing: Duration,
    /// How the known bugs fail.
    familiar: HashSet<Failure>,
    /// Of the programs reduced so far.
    seen: Vec<Signature>,
    /// Failures that nothing in `seen` could explain, each with the signature of its slice.
    novel: Vec<(Signature, RawFailure)>,
    /// The latest likely repeat of each misjudgement, and how many have been reduced. A slice holds
    /// more than its bug needs, so a likely repeat may still turn out to be new.
    repeats: HashMap<Failure, (Option<RawFailure>, u32)>,
}

impl Queue {
    pub fn new(familiar: HashSet<Failure>) -> Self {
        Self {
            familiar,
            started: Instant::now(),
            slicing: Duration::ZERO,
            reducing: Duration::ZERO,
            seen: Vec::new(),
            novel: Vec::new(),
            repeats: HashMap::new(),
        }
    }

    /// Says whether the failure is unlike any reduced or waiting.
    pub fn offer(&mut self, raw: RawFailure) -> bool {
        let began = Instant::now();
        let slice = self
            .is_within(self.slicing, SLICING_SHARE)
            .then(|| raw.slice())
            .flatten();
        let signature = slice.map_or_else(
            || raw.signature(),
            |it| Signature::of(raw.failure.clone(), &it),
        );
        let mut earlier = self
            .seen
            .iter()
            .chain(self.novel.iter().map(|(waiting, _)| waiting));
        let is_novel = !earlier.any(|earlier| earlier.may_explain(&signature))
            && (self.novel.len() < MOST_NOVEL
                || self
                    .novel
                    .iter()
                    .all(|(waiting, _)| waiting.failure != raw.failure));
        if is_novel {
            self.novel.push((signature, raw));
        } else if !raw.failure.identifies_bug() {
            self.repeats
                .entry(signature.failure)
                .or_default()
                .0
                .replace(raw);
        }
        self.slicing += began.elapsed();
        is_novel
    }

    /// For a caller that can only blame its current input: gives the failure back if it should be
    /// reduced now.
    pub fn now_or_never(&mut self, raw: RawFailure) -> Option<RawFailure> {
        self.repeats.clear();
        if self.offer(raw) {
            self.next_novel()
        } else {
            self.next_within_budget()
        }
    }

    /// The next failure to reduce, if triage has not had its share.
    pub fn next_within_budget(&mut self) -> Option<RawFailure> {
        let is_sure = |(signature, raw): &(Signature, RawFailure)| {
            raw.case.claim.seeded().is_some() && !self.familiar.contains(&signature.failure)
        };
        if let Some(index) = self
            .novel
            .iter()
            .position(is_sure)
            .filter(|_| self.is_within(self.spent(), SHARE_FOR_SEEDED))
        {
            return Some(self.novel.remove(index).1);
        }
        if !self.is_within(self.spent(), SHARE) {
            return None;
        }
        self.next_novel().or_else(|| {
            let (raw, reduced) = self
                .repeats
                .values_mut()
                .filter(|(raw, _)| raw.is_some())
                .min_by_key(|(_, reduced)| *reduced)?;
            *reduced += 1;
            raw.take()
        })
    }

    /// The waiting failure whose kind has been reduced least. That of a known bug counts as reduced
    /// once, so that a new kind does not wait behind them all.
    fn next_novel(&mut self) -> Option<RawFailure> {
        let times_seen = |signature: &Signature| {
            self.seen
                .iter()
                .filter(|seen| seen.failure == signature.failure)
                .count()
                + usize::from(self.familiar.contains(&signature.failure))
        };
        let index = (0..self.novel.len()).min_by_key(|&index| times_seen(&self.novel[index].0))?;
        Some(self.novel.remove(index).1)
    }

    /// A waiting failure of a kind that has not been reduced at all, whatever the budget.
    pub fn next_unseen(&mut self) -> Option<RawFailure> {
        let is_unseen = |failure: &Failure| self.seen.iter().all(|seen| seen.failure != *failure);
        let index = self
            .novel
            .iter()
            .position(|(waiting, _)| is_unseen(&waiting.failure))?;
        Some(self.novel.remove(index).1)
    }

    /// Takes note of a reduction, and stops counting as novel what its result explains.
    pub fn reduced(&mut self, signature: &Signature, took: Duration) {
        self.reducing += took;
        self.novel
            .retain(|(waiting, _)| !signature.may_explain(waiting));
        if !self.seen.contains(signature) {
            self.seen.push(signature.clone());
        }
    }

    pub fn waiting(&self) -> impl Iterator<Item = &RawFailure> {
        self.novel.iter().map(|(_, raw)| raw)
    }

    pub fn spent(&self) -> Duration {
        self.slicing + self.reducing
    }

    fn is_within(&self, spent: Duration, share: f64) -> bool {
        spent <= self.started.elapsed().mul_f64(share)
    }
}
