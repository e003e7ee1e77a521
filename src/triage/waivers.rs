//! Regressions that a team has chosen to live with, in a file that it commits.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::finding::{FORMAT_VERSION, Finding, Record};
use crate::files::{json_text, parse_json, write_atomically};
use compilers::user_source::{MAX_BYTES, MAX_MEBIBYTES, read_text};
use subject::source::SourceFile;

pub const DEFAULT_FILE: &str = "misjudge-waivers.json";

#[derive(Serialize, Deserialize)]
pub struct Waivers {
    /// That of the findings in it.
    version: u32,
    pub waivers: Vec<Waiver>,
}

/// It holds its program, so any run can tell whether it is still needed.
#[derive(Serialize, Deserialize)]
pub struct Waiver {
    pub reason: String,
    sources: Vec<SourceFile>,
    pub finding: Finding,
}

impl Default for Waivers {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            waivers: Vec::new(),
        }
    }
}

impl Waivers {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path)?).with_context(|| format!("cannot open {}", path.display()))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let Self { waivers, .. } = parse_json(text, FORMAT_VERSION)?;
        let checked = |it: Waiver| {
            ensure!(
                !it.reason.trim().is_empty(),
                "the waiver of {} has no reason",
                it.finding.id
            );
            ensure!(
                !it.sources.is_empty(),
                "the waiver of {} has no program",
                it.finding.id
            );
            Ok(Waiver {
                finding: it.finding.migrated(),
                ..it
            })
        };
        Ok(Self {
            waivers: waivers.into_iter().map(checked).collect::<Result<_>>()?,
            ..Self::default()
        })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let text = json_text(self)?;
        // A larger one could not be opened again, even to remove a waiver.
        ensure!(
            text.len() as u64 <= MAX_BYTES,
            "{} would be over the limit of {MAX_MEBIBYTES} MiB, and is unchanged; remove a waiver first",
            path.display()
        );
        write_atomically(path, text.as_bytes())
    }

    /// It takes the place of an earlier waiver of the finding.
    pub fn add(&mut self, record: Record, reason: &str) {
        self.waivers.retain(|it| it.finding.id != record.finding.id);
        self.waivers.push(Waiver {
            reason: reason.to_owned(),
            sources: record.sources(),
            finding: record.finding,
        });
    }
}

impl Waiver {
    pub fn record(&self) -> Record {
        Record {
            finding: self.finding.clone(),
            source: self.sources[0].clone(),
            with: self.sources[1..].to_vec(),
            input: Vec::new(),
        }
    }

    /// As strictly as a known bug matches.
    pub fn covers(&self, finding: &Finding) -> bool {
        self.finding
            .shapes()
            .any(|shape| finding.shape.forms().any(|it| shape.explains(it)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::triage::known::built_in;

    #[test]
    fn a_waiver_that_would_make_the_file_unreadable_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut file) = (folder.path().join(DEFAULT_FILE), Waivers::default());
        file.add(built_in()[0].clone(), "meant");
        file.save(&path).unwrap();
        file.add(built_in()[1].clone(), &"x".repeat(MAX_BYTES as usize));
        let error = file.save(&path).unwrap_err().to_string();
        assert!(error.contains("over the limit of 4 MiB"), "{error}");
        assert_eq!(Waivers::read(&path).unwrap().waivers.len(), 1);
    }
}
