//! A tuned profile: a set of configurations, one of which goes into each new input.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use model::choice::{Knob, Weights};
use model::dialect::Dialect;

/// A factor for the odds of each rule and feature. One that is missing is 1.
pub type Configuration = BTreeMap<String, f64>;

const MOST_FACTORS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub version: u32,
    pub language: String,
    pub configurations: Vec<Configuration>,
}

pub fn weights(configuration: &Configuration) -> Weights {
    let factors = configuration.iter();
    Weights::of_factors(factors.filter_map(|(name, &factor)| Some((Knob::named(name)?, factor))))
}

impl Profile {
    pub const FORMAT_VERSION: u32 = 1;

    /// The configurations take turns.
    pub(super) fn weights(&self, turn: usize) -> Weights {
        weights(&self.configurations[turn % self.configurations.len()])
    }

    /// A rule or feature that this release lacks is no error, so old profiles keep opening.
    pub fn check(&self, dialect: &Dialect) -> Result<()> {
        ensure!(
            self.language == dialect.name,
            "it is for {}, not {}",
            self.language,
            dialect.name
        );
        ensure!(!self.configurations.is_empty(), "it has no configuration");
        ensure!(
            self.configurations
                .iter()
                .all(|it| it.len() <= MOST_FACTORS),
            "a configuration has more than {MOST_FACTORS} factors"
        );
        for (name, factor) in self.configurations.iter().flatten() {
            ensure!(
                Knob::named(name).is_some(),
                "`{name}` starts with neither `rule/` nor `feature/`"
            );
            ensure!(
                (0.0..=Weights::LARGEST_FACTOR).contains(factor),
                "the factor of `{name}` is {factor}, not between 0 and {}",
                Weights::LARGEST_FACTOR
            );
        }
        Ok(())
    }
}
