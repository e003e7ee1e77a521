//! Reads the runs of bad releases off a search's answers.

use serde::{Deserialize, Serialize};

use super::search::{Answer, decided};

/// A run of bad releases with no good one seen inside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BadRange<Release> {
    /// The good release before the run; none if the run is as old as we can see.
    pub last_good: Option<Release>,
    /// Skipped releases just before `oldest_bad`. The bug may have come with any of them.
    pub skipped_before: Vec<Release>,
    pub oldest_bad: Release,
    pub newest_bad: Release,
    /// Skipped releases just after `newest_bad`. The fix may have come with any of them.
    pub skipped_after: Vec<Release>,
    pub first_fixed: Option<Release>,
}

impl<Release> BadRange<Release> {
    pub fn map<Other>(self, convert: impl Fn(Release) -> Other) -> BadRange<Other> {
        BadRange {
            last_good: self.last_good.map(&convert),
            skipped_before: self.skipped_before.into_iter().map(&convert).collect(),
            oldest_bad: convert(self.oldest_bad),
            newest_bad: convert(self.newest_bad),
            skipped_after: self.skipped_after.into_iter().map(&convert).collect(),
            first_fixed: self.first_fixed.map(&convert),
        }
    }
}

/// Oldest first.
pub fn bad_ranges(answers: &[Option<Answer>]) -> Vec<BadRange<usize>> {
    let is_good = |&release: &usize| answers[release] == Some(Answer::Good);
    let to_range = |run: &[(usize, bool)]| {
        let (oldest_bad, newest_bad) = (run[0].0, run[run.len() - 1].0);
        let last_good = (0..oldest_bad).rfind(is_good);
        let first_fixed = (newest_bad..answers.len()).find(is_good);
        BadRange {
            last_good,
            skipped_before: (last_good.map_or(0, |good| good + 1)..oldest_bad).collect(),
            oldest_bad,
            newest_bad,
            skipped_after: (newest_bad + 1..first_fixed.unwrap_or(answers.len())).collect(),
            first_fixed,
        }
    };
    let decided = decided(answers);
    let runs = decided.chunk_by(|a, b| a.1 == b.1);
    runs.filter(|run| run[0].1).map(to_range).collect()
}
