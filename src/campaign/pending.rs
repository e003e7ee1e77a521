//! What waits for the filer. It is on disk until it is filed, so that a campaign which ends early
//! loses nothing.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{read_json, write_atomically};
use crate::triage::finding::FORMAT_VERSION;
use crate::triage::provenance::allow_run;
use crate::triage::raw::ReducedFailure;
use compilers::user_source::create_folder;
use model::dialect::Dialect;
use subject::note;

const REDUCED: &str = "json";
const SUSPECT: &str = "input";

#[derive(Serialize, Deserialize)]
struct Stored {
    /// That of a finding, whose parts these are.
    version: u32,
    shrunk: ReducedFailure,
}

pub struct PendingFailures(pub PathBuf);

pub enum Lead {
    Reduced(Box<ReducedFailure>),
    /// A worker died with this input in hand, perhaps by no fault of the input.
    Suspect(Vec<u8>),
}

pub struct Kept {
    lead: Lead,
    pub path: PathBuf,
}

impl PendingFailures {
    pub fn keep(&self, shrunk: ReducedFailure) -> Result<Kept> {
        let stored = Stored {
            version: FORMAT_VERSION,
            shrunk,
        };
        Ok(Kept {
            path: self.write(&serde_json::to_vec(&stored)?, REDUCED)?,
            lead: Lead::Reduced(Box::new(stored.shrunk)),
        })
    }

    pub fn keep_suspect(&self, input: Vec<u8>) -> Result<Kept> {
        Ok(Kept {
            path: self.write(&input, SUSPECT)?,
            lead: Lead::Suspect(input),
        })
    }

    fn write(&self, content: &[u8], extension: &str) -> Result<PathBuf> {
        let name = hex::encode(&Sha256::digest(content)[..8]);
        let path = self.0.join(name).with_extension(extension);
        create_folder(&self.0)?;
        write_atomically(&path, content)?;
        Ok(path)
    }

    /// Those that an earlier run left. Each that does not open gets a line on stderr.
    pub fn waiting(&self, dialect: &'static Dialect) -> Vec<Kept> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let open = |path: PathBuf| {
            let lead = read(&path, dialect)
                .map_err(|error| note!("misjudge: skipping a failure: {error:#}"))
                .ok()??;
            Some(Kept { lead, path })
        };
        entries.filter_map(|it| open(it.path())).collect()
    }
}

/// `None` for a file of another kind, such as a draft.
fn read(path: &Path, dialect: &'static Dialect) -> Result<Option<Lead>> {
    Ok(match path.extension().and_then(|it| it.to_str()) {
        Some(REDUCED) => {
            let Stored { shrunk, .. } = read_json(path, FORMAT_VERSION)?;
            allow_run(&shrunk.program, &shrunk.claim, &shrunk.sources, dialect)?;
            Some(Lead::Reduced(Box::new(shrunk)))
        }
        Some(SUSPECT) => {
            Some(Lead::Suspect(fs::read(path).with_context(|| {
                format!("cannot read {}", path.display())
            })?))
        }
        _ => None,
    })
}

impl Kept {
    /// Forgets it once `file` has succeeded.
    pub fn hand_to<T>(self, file: impl FnOnce(Lead) -> Result<T>) -> Result<T> {
        let filed = file(self.lead)?;
        // One that stays is filed again, as a repeat.
        let _ = fs::remove_file(self.path);
        Ok(filed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use anyhow::anyhow;
    use subject::source::Language;

    #[test]
    fn a_suspect_input_waits_until_it_is_filed() {
        let folder = tempfile::tempdir().unwrap();
        let pending = PendingFailures(folder.path().join("leads"));
        let waiting = || pending.waiting(Dialect::of(Language::Java));
        let kept = pending.keep_suspect(vec![7, 0xff]).unwrap();
        assert!(kept.hand_to::<()>(|_| Err(anyhow!("full disk"))).is_err());
        let is_same = |lead| Ok(matches!(lead, Lead::Suspect(input) if input == [7, 0xff]));
        assert!(waiting().remove(0).hand_to(is_same).unwrap());
        assert!(waiting().is_empty());
    }
}
