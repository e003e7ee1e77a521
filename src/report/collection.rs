//! The findings under a path: a campaign, a plain folder of findings, or one finding.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::campaign::summary::Summary;
use crate::triage::finding::Record;
use crate::triage::store::{self, FINDING_FILE, Store};
use subject::note;

const FINDINGS: &str = "findings";
const FLAKY: &str = "flaky";

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Campaign,
    Plain,
    Single,
}

pub struct Collection {
    pub dir: PathBuf,
    layout: Layout,
    pub records: Vec<Record>,
    pub summary: Option<Summary>,
    /// Failures that the stock compiler did not repeat.
    pub flaky: usize,
}

impl Collection {
    /// A file that does not open gets a line on stderr. Fails if nothing opens.
    pub fn open(dir: &Path) -> Result<Self> {
        let shown = dir.display();
        ensure!(dir.exists(), "{shown} does not exist");
        ensure!(dir.is_dir(), "{shown} is not a folder");
        let summary = Summary::load(dir);
        let (layout, records) = if dir.join(FINDING_FILE).exists() {
            (Layout::Single, vec![store::read(dir)?])
        } else if dir.join(FINDINGS).is_dir() || !matches!(summary, Ok(None)) {
            (Layout::Campaign, Store::at(dir.join(FINDINGS)).load()?)
        } else if count_findings(dir)? > 0 {
            (Layout::Plain, Store::at(dir).load()?)
        } else {
            (Layout::Plain, Vec::new())
        };
        let summary = summary.unwrap_or_else(|error| {
            note!("misjudge: skipping the campaign's totals: {error:#}");
            None
        });
        ensure!(
            summary.is_some() || !records.is_empty(),
            "{shown} holds no campaign and no finding that opens"
        );
        Ok(Self {
            dir: dir.to_owned(),
            layout,
            records,
            summary,
            flaky: count_findings(&dir.join(FLAKY))?,
        })
    }

    pub fn folder_of(&self, record: &Record) -> PathBuf {
        self.dir.join(self.relative_folder(record))
    }

    pub(super) fn relative_folder(&self, record: &Record) -> PathBuf {
        let id = &record.finding.id;
        match self.layout {
            Layout::Campaign => Path::new(FINDINGS).join(id),
            Layout::Plain => id.into(),
            Layout::Single => ".".into(),
        }
    }
}

fn count_findings(folder: &Path) -> Result<usize> {
    if !folder.is_dir() {
        return Ok(0);
    }
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let is_finding = |entry: &fs::DirEntry| entry.path().join(FINDING_FILE).exists();
    Ok(entries.flatten().filter(is_finding).count())
}
