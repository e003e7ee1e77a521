//! Reduced failures that wait for the filer. They are on disk until it has filed them, so that a
//! campaign which ends early loses none.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files::{read_json, write_atomically};
use crate::triage::finding::FORMAT_VERSION;
use crate::triage::provenance::allow_run;
use crate::triage::raw::ReducedFailure;
use compilers::user_source::create_folder;
use model::dialect::Dialect;
use subject::note;

#[derive(Serialize, Deserialize)]
struct Stored {
    /// That of a finding, whose parts these are.
    version: u32,
    shrunk: ReducedFailure,
}

pub struct PendingFailures(pub PathBuf);

pub struct Kept {
    shrunk: Box<ReducedFailure>,
    pub path: PathBuf,
}

impl PendingFailures {
    pub fn keep(&self, shrunk: ReducedFailure) -> Result<Kept> {
        let stored = Stored {
            version: FORMAT_VERSION,
            shrunk,
        };
        let json = serde_json::to_vec(&stored)?;
        let path = self
            .0
            .join(hex::encode(&Sha256::digest(&json)[..8]) + ".json");
        create_folder(&self.0)?;
        write_atomically(&path, &json)?;
        Ok(Kept {
            shrunk: Box::new(stored.shrunk),
            path,
        })
    }

    /// Those that an earlier run left. Each that does not open gets a line on stderr.
    pub fn waiting(&self, dialect: &'static Dialect) -> Vec<Kept> {
        let paths = fs::read_dir(&self.0)
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path());
        let open = |path: PathBuf| {
            let stored = read_json(&path, FORMAT_VERSION).and_then(|stored: Stored| {
                let it = &stored.shrunk;
                allow_run(&it.program, &it.claim, &it.sources, dialect).map(|()| stored)
            });
            let stored = stored.map_err(|error| note!("misjudge: skipping a failure: {error:#}"));
            Some(Kept {
                shrunk: Box::new(stored.ok()?.shrunk),
                path,
            })
        };
        paths
            .filter(|it| it.extension().is_some_and(|it| it == "json"))
            .filter_map(open)
            .collect()
    }
}

impl Kept {
    /// Forgets it once `file` has succeeded.
    pub fn hand_to<T>(self, file: impl FnOnce(ReducedFailure) -> Result<T>) -> Result<T> {
        let filed = file(*self.shrunk)?;
        // One that stays is filed again, as a repeat.
        let _ = fs::remove_file(self.path);
        Ok(filed)
    }
}
