//! Tells whether two reduced programs show one bug.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::features::Constructs;
use crate::oracle::{Failure, Symptom};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub failure: Failure,
    /// Of the reduced program, and so needed by the bug.
    pub constructs: Constructs,
}

impl Signature {
    /// Whether `other` fails in this very way and has all that this bug needs.
    pub fn explains(&self, other: &Signature) -> bool {
        self.failure == other.failure
            && (self.failure.symptom != Symptom::WronglyRejected
                || self.constructs.is_subset(&other.constructs))
    }

    pub fn is_same_bug(&self, other: &Signature) -> bool {
        self.explains(other) || other.explains(self)
    }

    /// From 0 for equal signatures to 2 for ones with nothing in common.
    pub fn distance(&self, other: &Signature) -> f64 {
        let differing = self
            .constructs
            .symmetric_difference(&other.constructs)
            .count();
        let all = self.constructs.union(&other.constructs).count().max(1);
        f64::from(self.failure != other.failure) + differing as f64 / all as f64
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.failure.code)?;
        if self.failure.symptom == Symptom::WronglyRejected {
            let names: Vec<String> = self
                .constructs
                .iter()
                .map(|construct| construct.name())
                .collect();
            write!(f, " [{}]", names.join(", "))?;
        }
        Ok(())
    }
}
