//! Factors on the generator's odds. An input carries its own, so it needs no profile to decode.

use std::collections::BTreeMap;

use super::draw::{Key, mix};

/// The level that leaves a weight as it is.
const NEUTRAL: u8 = 32;
/// Set in each byte, so that none is a marker.
const HIGH_BIT: u8 = 0x80;

/// Something whose odds can be scaled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Knob<'a> {
    Rule(&'a str),
    Feature(&'a str),
}

impl<'a> Knob<'a> {
    /// Histories and profiles store this.
    pub fn name(self) -> String {
        match self {
            Self::Rule(name) => format!("rule/{name}"),
            Self::Feature(name) => format!("feature/{name}"),
        }
    }

    pub fn named(name: &'a str) -> Option<Self> {
        let feature = || name.strip_prefix("feature/").map(Self::Feature);
        name.strip_prefix("rule/").map(Self::Rule).or_else(feature)
    }

    fn code(self) -> [u8; 2] {
        let hash = mix(match self {
            Self::Rule(name) => name.key(),
            Self::Feature(name) => !name.key(),
        });
        [hash as u8 | HIGH_BIT, (hash >> 8) as u8 | HIGH_BIT]
    }
}

/// A level for some knobs, by their codes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weights(BTreeMap<[u8; 2], u8>);

impl Weights {
    pub const LARGEST_FACTOR: f64 = 4.0;

    pub fn of_factors<'a>(factors: impl IntoIterator<Item = (Knob<'a>, f64)>) -> Self {
        let mut weights = Self::default();
        for (knob, factor) in factors {
            weights.set(knob, factor);
        }
        weights
    }

    pub fn set(&mut self, knob: Knob<'_>, factor: f64) {
        match ((factor * f64::from(NEUTRAL)).round() as u8).min(!HIGH_BIT) {
            NEUTRAL => self.0.remove(&knob.code()),
            level => self.0.insert(knob.code(), level),
        };
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let entries = bytes.as_chunks().0.iter();
        Self(
            entries
                .map(|&[first, second, level]| ([first, second], level & !HIGH_BIT))
                .collect(),
        )
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let entries = self.0.iter();
        entries
            .flat_map(|(&[first, second], level)| [first, second, level | HIGH_BIT])
            .collect()
    }

    /// A weight to compare with others that this gives. It is zero only if `weight` is.
    pub fn relative(&self, knob: Knob<'_>, weight: u32) -> u32 {
        if self.0.is_empty() {
            weight
        } else {
            weight * u32::from(self.level(knob).max(1))
        }
    }

    pub fn chance(&self, knob: Knob<'_>, percent: u64) -> u64 {
        percent * u64::from(self.level(knob)) / u64::from(NEUTRAL)
    }

    fn level(&self, knob: Knob<'_>) -> u8 {
        self.0.get(&knob.code()).copied().unwrap_or(NEUTRAL)
    }
}
