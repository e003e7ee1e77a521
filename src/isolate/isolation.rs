//! The result, as it is printed and as a finding's folder keeps it.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use similar::TextDiff;

use crate::files::{read_json, write_json};
use subject::note;
use subject::source::SourceFile;

const FILE: &str = "isolation.json";
pub const FORMAT_VERSION: u32 = 1;
const SUSPECTS_STORED: usize = 10;
const CONTEXT_LINES: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Isolation {
    pub version: u32,
    pub compiler: String,
    pub reference: Option<String>,
    pub mutants: usize,
    pub witnesses: usize,
    /// The program itself is one.
    pub failing: usize,
    pub closest: Witness,
    /// The likeliest first.
    pub suspects: Vec<Suspect>,
    /// The likeliest ones. The best methods are often all in one.
    #[serde(default)]
    pub files: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suspect {
    pub class: String,
    pub method: String,
    pub score: f64,
    pub file: String,
    /// Those of its probes that have the best score.
    pub lines: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Witness {
    /// Such as "the bound `: A` is removed".
    pub change: String,
    /// Unified, from a failing program to the witness.
    pub diff: String,
}

impl Suspect {
    /// Without the package.
    pub fn short_name(&self) -> String {
        let class = self.class.rsplit('.').next().unwrap_or_default();
        format!("{class}.{}", self.method)
    }

    /// Such as `a/b/C.java:12,40`.
    pub fn place(&self) -> String {
        let lines: Vec<String> = self.lines.iter().map(u32::to_string).collect();
        match &lines[..] {
            [] => self.file.clone(),
            _ => format!("{}:{}", self.file, lines.join(",")),
        }
    }
}

pub fn likeliest_files(suspects: &[Suspect]) -> Vec<String> {
    let mut seen = HashSet::new();
    let files = suspects
        .iter()
        .map(|it| &it.file)
        .filter(|it| seen.insert(*it));
    files.take(SUSPECTS_STORED).cloned().collect()
}

impl Witness {
    pub fn new(change: &str, failing: &[SourceFile], witness: &[SourceFile]) -> Self {
        let diff_of = |old: &SourceFile| {
            let new = witness.iter().find(|new| new.name == old.name);
            TextDiff::from_lines(&*old.text, new.map_or("", |new| &new.text))
                .unified_diff()
                .context_radius(CONTEXT_LINES)
                .missing_newline_hint(false)
                .header(&old.name, &old.name)
                .to_string()
        };
        Self {
            change: change.to_owned(),
            diff: failing.iter().map(diff_of).collect(),
        }
    }
}

impl Isolation {
    pub fn save(&self, finding: &Path) -> Result<()> {
        let mut stored = self.clone();
        stored.suspects.truncate(SUSPECTS_STORED);
        write_json(&finding.join(FILE), &stored)
    }

    /// A file that does not open gets a line on stderr.
    pub fn load(finding: &Path) -> Option<Self> {
        let path = Some(finding.join(FILE)).filter(|path| path.exists())?;
        read_json(&path, FORMAT_VERSION)
            .map_err(|error| note!("misjudge: skipping an isolation: {error:#}"))
            .ok()
    }
}
