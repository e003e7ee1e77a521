//! A folder of findings, one subfolder each. Campaigns and known-bug lists share this format.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use super::finding::{FORMAT_VERSION, Finding, Record};
use super::grade::{Grade, grade};
use super::title::title;
use crate::files::{DRAFT, read_json, write_atomically, write_json, write_source};
use compilers::user_source;
use compilers::user_source::create_folder;
use subject::note;
use subject::source::{SourceFile, is_inner_path};

pub const FINDING_FILE: &str = "finding.json";
const INPUT_FILE: &str = "input.bin";

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
        }
    }

    pub fn folder_of(&self, id: &str) -> PathBuf {
        self.folder.join(id)
    }

    /// The findings that open, by id. Each one that does not gets a line on stderr.
    pub fn load(&self) -> Result<Vec<Record>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| format!("cannot read {}", self.folder.display()))?,
        };
        let mut folders = entries
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<Vec<_>>>()?;
        folders.retain(|path| path.is_dir() && !file_name(path).starts_with('.'));
        folders.sort();
        let open = |folder: &PathBuf| {
            read(folder)
                .map_err(|error| note!("misjudge: skipping a finding: {error:#}"))
                .ok()
        };
        Ok(folders.iter().filter_map(open).collect())
    }

    /// Stores a new finding. If its id is taken, say by a damaged one, it gets a number.
    pub fn add(&self, record: &mut Record) -> Result<PathBuf> {
        let (stem, mut number) = (record.finding.id.clone(), 1);
        while self.folder_of(&record.finding.id).exists() {
            number += 1;
            record.finding.id = format!("{stem}-{number}");
        }
        let folder = self.folder_of(&record.finding.id);
        create(&folder, record)?;
        Ok(folder)
    }

    pub fn update(&self, finding: &Finding) -> Result<()> {
        update(&self.folder_of(&finding.id), finding)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Reads one finding's folder. Its id is the folder's name, so a user may rename that.
pub fn read(folder: &Path) -> Result<Record> {
    let path = folder.join(FINDING_FILE);
    let mut finding = read_json::<Finding>(&path, FORMAT_VERSION)?.migrated();
    finding.id = file_name(&std::path::absolute(folder)?);
    let read_file = |name: &String| {
        ensure!(
            is_inner_path(name),
            "{} names a program outside its folder",
            path.display()
        );
        Ok(SourceFile {
            name: name.clone(),
            text: user_source::read_text(&folder.join(name))?,
        })
    };
    let (source, with) = (
        read_file(&finding.program)?,
        finding.with.iter().map(read_file).collect::<Result<_>>()?,
    );
    Ok(Record {
        finding,
        source,
        with,
        input: fs::read(folder.join(INPUT_FILE)).unwrap_or_default(),
    })
}

/// Writes a finding into a folder that does not exist yet, or is empty.
pub fn create(folder: &Path, record: &Record) -> Result<()> {
    let write = || -> Result<()> {
        let absolute = std::path::absolute(folder)?;
        let parent = absolute.parent().context("it has no parent folder")?;
        create_folder(parent)?;
        let draft = tempfile::Builder::new().prefix(DRAFT).tempdir_in(parent)?;
        // A temporary folder is private; one made inside it has the user's usual permissions.
        let content = draft.path().join("finding");
        fs::create_dir(&content)?;
        write_sources(&content, record)?;
        write_atomically(&content.join(INPUT_FILE), &record.input)?;
        update(&content, &record.finding)?;
        Ok(fs::rename(content, folder)?)
    };
    write().with_context(|| format!("cannot store a finding in {}", folder.display()))
}

/// Stores what `evidence::gather` and `mine` add to a finding, and gives the finding as it now is.
/// Compilers take minutes, in which a campaign or a user may have changed it, or removed it.
pub fn update_evidence(folder: &Path, gathered: Finding) -> Result<Option<Record>> {
    if !folder.exists() {
        return Ok(None);
    }
    let mut current = read(folder)?;
    let before = current.finding.clone();
    current.finding.evidence = gathered.evidence;
    current.finding.exploit = gathered.exploit;
    current.finding.neighbour = gathered.neighbour;
    current.finding.resembles = gathered.resembles;
    if current.finding != before {
        update(folder, &current.finding)?;
    }
    Ok(Some(current))
}

pub fn write_sources(folder: &Path, record: &Record) -> Result<()> {
    for file in record.sources() {
        write_source(&folder.join(&file.name), &file)?;
    }
    Ok(())
}

pub fn update(folder: &Path, finding: &Finding) -> Result<()> {
    /// With what follows from it, for other tools to read.
    #[derive(Serialize)]
    struct Described<'a> {
        title: String,
        grade: Grade,
        #[serde(flatten)]
        finding: &'a Finding,
    }

    let described = Described {
        title: title(finding),
        grade: grade(finding).0,
        finding,
    };
    write_json(&folder.join(FINDING_FILE), &described)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::triage::known::built_in;

    #[test]
    fn evidence_is_added_to_a_finding_as_it_now_is() {
        let list = tempfile::tempdir().unwrap();
        let folder = &list.path().join("finding");
        let has_both =
            |it: &&Record| !it.finding.variants.is_empty() && it.finding.exploit.is_some();
        let grown = built_in().iter().find(has_both).unwrap();
        let mut gathered = grown.finding.clone();
        gathered.variants.clear();
        assert!(update_evidence(folder, gathered.clone()).unwrap().is_none());
        assert!(!folder.exists());

        let mut stored = grown.clone();
        stored.finding.exploit = None;
        create(folder, &stored).unwrap();
        update_evidence(folder, gathered).unwrap();
        let now = read(folder).unwrap().finding;
        assert!(now.variants == grown.finding.variants && now.exploit.is_some());
    }
}
