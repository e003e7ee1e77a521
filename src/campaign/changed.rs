//! Which of the methods that differ from the baseline's a run has reached.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use compilers::jvm::ProbedMethod;

/// Two releases differ in tens of thousands, and the summary is saved every second.
const MOST_NAMED: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    pub methods: usize,
    pub reached: usize,
    pub reached_methods: Vec<String>,
    pub unreached_methods: Vec<String>,
}

impl Changed {
    pub fn of(changed: &[ProbedMethod], edges: &HashSet<u32>) -> Self {
        let is_reached = |method: &&ProbedMethod| {
            let entry = method.probes.clone().next();
            entry.is_some_and(|it| edges.contains(&(it as u32)))
        };
        let (reached, unreached): (Vec<_>, Vec<_>) = changed.iter().partition(is_reached);
        let names = |methods: &[&ProbedMethod]| {
            methods
                .iter()
                .take(MOST_NAMED)
                .map(|it| it.name())
                .collect()
        };
        Self {
            methods: changed.len(),
            reached: reached.len(),
            reached_methods: names(&reached),
            unreached_methods: names(&unreached),
        }
    }
}
