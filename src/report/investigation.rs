//! What `investigation.json` holds: how far `misjudge investigate` has come.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::files::{read_json, write_json};
use crate::triage::finding::Resemblance;
use subject::note;

const FILE: &str = "investigation.json";
const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Bisection,
    Reduction,
    Isolation,
}

#[derive(Serialize, Deserialize)]
pub struct Investigation {
    version: u32,
    /// A digest of the program, the compiler and the expectation.
    pub subject: String,
    pub done: Vec<Step>,
    /// With the reason for each.
    pub failed: BTreeMap<Step, String>,
    pub similar: Vec<Resemblance>,
}

impl Investigation {
    pub fn of(subject: String) -> Self {
        Self {
            version: FORMAT_VERSION,
            subject,
            done: Vec::new(),
            failed: BTreeMap::new(),
            similar: Vec::new(),
        }
    }

    /// A file that does not open gets a line on stderr.
    pub fn load(finding: &Path) -> Option<Self> {
        let path = Some(finding.join(FILE)).filter(|path| path.exists())?;
        read_json(&path, FORMAT_VERSION)
            .map_err(|error| note!("misjudge: skipping an investigation: {error:#}"))
            .ok()
    }

    pub fn save(&self, finding: &Path) -> Result<()> {
        write_json(&finding.join(FILE), self)
    }
}
