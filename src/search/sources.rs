//! Shares a search's time between the generator and the seeds.

use std::collections::HashSet;
use std::time::Instant;

use fastrand::Rng;

use super::seeded::{Descent, SeededSearch};
use super::shares::Shares;
use model::case::Case;
use model::oracle::Failure;

/// A failure of a new kind is worth as much as this many inputs with a few new edges.
const GAIN_OF_FAILURE: f64 = 10.0;
const GENERATOR: usize = 0;
const SEEDS: usize = 1;

pub struct Sources {
    pub seeded: SeededSearch,
    shares: Shares,
    /// The input at hand: when the work on it began, and how it came about if it is a seed's mutant.
    current: Option<(Instant, Option<Descent>)>,
    /// Those that the search has met.
    failures: HashSet<Failure>,
}

impl Sources {
    /// The weights are the generator's and the seeds'.
    pub fn new(seeded: SeededSearch, weights: [f64; 2]) -> Self {
        Self {
            seeded,
            shares: Shares::new(weights),
            current: None,
            failures: HashSet::new(),
        }
    }

    /// `None` if it is the generator's turn. That lasts until it has made an input.
    pub fn next(&mut self, rng: &mut Rng) -> Option<(Case, Descent)> {
        if matches!(self.current, Some((_, None))) || self.seeded.pool.is_empty() {
            return None;
        }
        let started = Instant::now();
        let (case, descent) = (self.shares.pick(rng) == SEEDS)
            .then(|| self.seeded.next(rng))
            .flatten()
            .unzip();
        self.current = Some((started, descent));
        case.zip(descent)
    }

    /// Ends the work on an input.
    pub fn credit(&mut self, new_edges: u32, failure: Option<&Failure>) {
        let is_new_failure = failure.is_some_and(|it| self.failures.insert(it.clone()));
        let gain = f64::from(new_edges).ln_1p() + GAIN_OF_FAILURE * f64::from(is_new_failure);
        let Some((started, descent)) = self.current.take() else {
            return;
        };
        let seconds = started.elapsed().as_secs_f64();
        self.shares.credit(
            if descent.is_some() { SEEDS } else { GENERATOR },
            seconds,
            gain,
        );
        if let Some(descent) = descent {
            self.seeded.credit(descent, seconds, gain);
        }
    }
}
