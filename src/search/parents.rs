//! Picks the input to mutate by how rare its edges still are.
//!
//! libFuzzer's own schedule needs thousands of mutants of an input to learn that, and a compiler
//! leaves time for a dozen.

use fastrand::Rng;

/// A mutant that misses its parent's edges costs the parent as much as this many that hit them.
const MISS: f64 = 0.25;

struct Parent<T> {
    input: T,
    /// Those that it was the first to hit.
    edges: Vec<usize>,
    cost: u32,
    mutants: u32,
}

pub struct Parents<T> {
    all: Vec<Parent<T>>,
    /// For each edge, the inputs that have hit it.
    hits: Vec<u32>,
}

impl<T> Default for Parents<T> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            hits: Vec::new(),
        }
    }
}

impl<T> Parents<T> {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// `coverage` has a byte for each edge.
    pub fn note(&mut self, input: impl FnOnce() -> T, coverage: &[u8], cost: u32) {
        self.hits.resize(coverage.len(), 0);
        let mut edges = Vec::new();
        for (edge, _) in coverage.iter().enumerate().filter(|(_, hit)| **hit != 0) {
            if self.hits[edge] == 0 {
                edges.push(edge);
            }
            self.hits[edge] = self.hits[edge].saturating_add(1);
        }
        if !edges.is_empty() {
            self.all.push(Parent {
                input: input(),
                edges,
                cost,
                mutants: 0,
            });
        }
    }

    pub fn pick(&mut self, rng: &mut Rng) -> Option<&T> {
        // Each draws a waiting time at the rate of its promise, and the first to be expected wins.
        let wait = |parent: &Parent<T>| {
            let rarest = parent.edges.iter().map(|&edge| self.hits[edge]).min();
            let tried = f64::from(rarest.unwrap_or(1)) + MISS * f64::from(parent.mutants);
            -(1.0 - rng.f64()).ln() * tried.powi(2) * f64::from(parent.cost)
        };
        let waits = self.all.iter().map(wait).enumerate();
        let (first, _) = waits.min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.all[first].mutants += 1;
        Some(&self.all[first].input)
    }
}
