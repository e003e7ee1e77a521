//! What a campaign's passing and failing programs were made of: `history.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use model::choice::{Knob, Weights};
use model::dialect::Features;
use model::generate::RuleUses;
use model::oracle::Failure;

/// A kind of failure counts as at most this many programs, so a shallow bug cannot drown the rest.
const MOST_PER_KIND: u64 = 5;
/// Failing programs that are assumed to be like the passing ones. A short history then moves little.
const PRIOR_PROGRAMS: f64 = 10.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct History {
    version: u32,
    passed: Tally,
    /// By symptom and code.
    failed: BTreeMap<String, Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    programs: u64,
    /// Those of them that had each rule or feature.
    having: BTreeMap<String, u64>,
}

impl Tally {
    fn add(&mut self, more: Tally) {
        self.programs = self.programs.saturating_add(more.programs);
        for (knob, programs) in more.having {
            let sum = self.having.entry(knob).or_default();
            *sum = sum.saturating_add(programs);
        }
    }

    fn rate(&self, knob: &str) -> f64 {
        self.having
            .get(knob)
            .map_or(0.0, |&having| having as f64 / self.programs.max(1) as f64)
    }
}

/// The names of the rules and features that a program has.
pub fn knobs(rules: &RuleUses, features: Features) -> impl Iterator<Item = String> {
    let rules = rules.keys().map(|rule| Knob::Rule(rule));
    rules
        .chain(features.iter().map(|it| Knob::Feature(it.name())))
        .map(Knob::name)
}

impl Default for History {
    fn default() -> Self {
        Self {
            version: Self::FORMAT_VERSION,
            passed: Tally::default(),
            failed: BTreeMap::new(),
        }
    }
}

impl History {
    pub const FORMAT_VERSION: u32 = 1;

    pub fn note(&mut self, rules: &RuleUses, features: Features, failure: Option<&Failure>) {
        let tally = match failure {
            Some(Failure { symptom, code }) => {
                self.failed.entry(format!("{symptom}: {code}")).or_default()
            }
            None => &mut self.passed,
        };
        tally.add(Tally {
            programs: 1,
            having: knobs(rules, features).map(|knob| (knob, 1)).collect(),
        });
    }

    pub fn add(&mut self, more: History) {
        self.passed.add(more.passed);
        for (kind, tally) in more.failed {
            self.failed.entry(kind).or_default().add(tally);
        }
    }

    pub fn passed(&self) -> u64 {
        self.passed.programs
    }

    pub fn kinds_of_failure(&self) -> usize {
        self.failed.len()
    }

    /// For each knob, how far its factor may go from 1: by the difference between its rates in
    /// failing and in passing programs, as a share of the latter.
    pub fn reaches(&self) -> BTreeMap<String, f64> {
        let weight = |tally: &Tally| tally.programs.min(MOST_PER_KIND) as f64;
        let total = PRIOR_PROGRAMS + self.failed.values().map(weight).sum::<f64>();
        let reach = |knob: &String| {
            let passing = Some(self.passed.rate(knob)).filter(|&rate| rate > 0.0)?;
            let failing = self
                .failed
                .values()
                .map(|kind| weight(kind) * kind.rate(knob));
            let failing = (PRIOR_PROGRAMS * passing + failing.sum::<f64>()) / total;
            let largest = Weights::LARGEST_FACTOR;
            Some((
                knob.clone(),
                (failing / passing).clamp(1.0 / largest, largest),
            ))
        };
        self.passed.having.keys().filter_map(reach).collect()
    }
}
