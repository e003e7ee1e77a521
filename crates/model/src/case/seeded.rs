//! What we claim of a real program or its mutant, whose verdict we do not know.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use subject::source::SourceFile;
use subject::task::Expected;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seeded {
    /// The name of the seed that it descends from.
    pub seed: String,
    /// Those in its first line.
    pub flags: Vec<String>,
    pub basis: Basis,
}

/// No basis allows a crash or a hang.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    FrontEnd,
    /// If it is accepted, its classes verify.
    Classes,
    /// It has the verdict of another program.
    Pair(Pair),
    /// It has the verdict that another compiler or release gives it.
    Witness {
        compiler: String,
        expected: Expected,
        /// The code of that compiler's first error.
        code: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    pub rewrite: String,
    /// Otherwise only the rewritten program's rejection counts.
    pub keeps_rejection: bool,
    pub other: Vec<SourceFile>,
    /// Whether the rewrite made this program from the other, and not the other from this.
    pub is_rewritten: bool,
}

impl Seeded {
    pub fn expected(&self) -> Option<Expected> {
        match self.basis {
            Basis::FrontEnd | Basis::Classes => None,
            Basis::Pair(_) => Some(Expected::Accepted),
            Basis::Witness { expected, .. } => Some(expected),
        }
    }

    pub fn pair(&self) -> Option<&Pair> {
        match &self.basis {
            Basis::Pair(pair) => Some(pair),
            _ => None,
        }
    }

    pub fn with(&self, basis: Basis) -> Self {
        Self {
            basis,
            ..self.clone()
        }
    }

    pub fn traits(&self) -> BTreeSet<String> {
        let own = match &self.basis {
            Basis::FrontEnd | Basis::Classes => None,
            Basis::Pair(pair) => Some(pair.rewrite.clone()),
            Basis::Witness { .. } => Some("witnessed".to_owned()),
        };
        own.into_iter().chain(["seeded".to_owned()]).collect()
    }
}
