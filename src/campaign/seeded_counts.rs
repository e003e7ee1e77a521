//! What became of the mutants of real programs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::Compiled;
use subject::outcome::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeededCounts {
    pub mutants: u64,
    /// Those in which the compiler found no syntax error.
    pub parsed: u64,
    /// Those whose parent is an accepted seed, and those of them that are accepted too.
    pub of_accepted: u64,
    pub compiled: u64,
    /// Failures that their seed turned out to show by itself.
    pub shown_by_seed: u64,
    /// Those that were compared with a rewrite, by its name.
    pub pairs: BTreeMap<String, u64>,
}

impl SeededCounts {
    pub fn count(&mut self, it: &Compiled, is_from_accepted_seed: bool) {
        let Some(claim) = it.case.claim.seeded() else {
            return;
        };
        let is_accepted = it.verdict == Verdict::Accepted;
        self.mutants += 1;
        self.parsed += u64::from(it.is_parsed);
        self.of_accepted += u64::from(is_from_accepted_seed);
        self.compiled += u64::from(is_from_accepted_seed && is_accepted);
        if let Some(pair) = claim.pair().filter(|it| is_accepted || it.keeps_rejection) {
            *self.pairs.entry(pair.rewrite.clone()).or_default() += 1;
        }
    }

    pub fn add(&mut self, more: Self) {
        self.mutants += more.mutants;
        self.parsed += more.parsed;
        self.of_accepted += more.of_accepted;
        self.compiled += more.compiled;
        self.shown_by_seed += more.shown_by_seed;
        for (rewrite, more) in more.pairs {
            *self.pairs.entry(rewrite).or_default() += more;
        }
    }

    pub fn describe(&self) -> Option<String> {
        let percent = |part: u64, whole: u64| 100 * part / whole.max(1);
        (self.mutants > 0).then(|| {
            format!(
                "Mutants of seeds: {}, of which {}% parse; {}% of those of accepted seeds compile; {} rewritten pairs",
                self.mutants,
                percent(self.parsed, self.mutants),
                percent(self.compiled, self.of_accepted),
                self.pairs.values().sum::<u64>()
            )
        })
    }
}
