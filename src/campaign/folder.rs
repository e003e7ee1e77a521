//! The layout of a campaign's folder.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::MOST_JOBS;
use super::pending::PendingFailures;
use crate::files::write_atomically;
use crate::files::{read_json, write_json};
use crate::search::History;
use crate::seed::{Seed, Sorted};
use crate::suite::Sorting;
use crate::triage::store::Store;
use compilers::user_source::create_folder;

const SEEDS_FILE: &str = "seeds.json";
const HISTORY_FILE: &str = "history.json";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CampaignFolder(PathBuf);

impl CampaignFolder {
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn findings(&self) -> Store {
        Store::at(self.0.join("findings"))
    }

    /// Failures that the stock compiler did not confirm.
    pub fn flaky(&self) -> Store {
        Store::at(self.0.join("flaky"))
    }

    /// Failures as they were met, under `--no-triage`.
    pub fn unreduced(&self) -> Store {
        Store::at(self.0.join("unreduced"))
    }

    /// `None` if no campaign has kept one here.
    pub fn load_history(&self) -> Result<Option<History>> {
        let path = self.0.join(HISTORY_FILE);
        path.exists()
            .then(|| read_json(&path, History::FORMAT_VERSION))
            .transpose()
    }

    pub fn save_history(&self, history: &History) -> Result<()> {
        write_json(&self.0.join(HISTORY_FILE), history)
    }

    pub fn corpus(&self) -> PathBuf {
        self.0.join("corpus")
    }

    /// Logs, the dictionary, and inputs that wait to be reduced.
    pub fn work(&self) -> PathBuf {
        self.0.join("work")
    }

    /// Holds the inputs that look new and wait to be reduced, in hex, one to a line. The next
    /// worker with this job's number takes them up.
    pub fn pending_file(&self, job: usize) -> PathBuf {
        self.work().join(format!("pending-{job}.txt"))
    }

    /// An earlier run may have had more workers.
    pub fn share_out_pending(&self, jobs: usize) -> Result<()> {
        for job in (jobs..MOST_JOBS.into()).filter(|&it| self.pending_file(it).exists()) {
            let (from, to) = (self.pending_file(job), self.pending_file(job % jobs));
            let lines = [fs::read(&to).unwrap_or_default(), fs::read(&from)?];
            write_atomically(&to, &lines.concat())?;
            fs::remove_file(from)?;
        }
        Ok(())
    }

    /// For the workers. It also lists those that are set aside, for people.
    pub fn save_seeds(&self, seeds: Option<&Sorting>) -> Result<()> {
        let none = Sorting::default();
        let Sorting {
            usable,
            crashing,
            set_aside,
            ..
        } = seeds.unwrap_or(&none);
        if seeds.is_some() {
            write_atomically(&self.0.join("set-aside.tsv"), set_aside.as_bytes())?;
        }
        write_atomically(
            &self.work().join(SEEDS_FILE),
            &serde_json::to_vec(&(usable, crashing))?,
        )
    }

    /// The usable ones, and those that crash the compiler.
    pub fn load_seeds(&self) -> Result<(Sorted, Vec<Seed>)> {
        let path = self.work().join(SEEDS_FILE);
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(&path)?)?);
        read().with_context(|| format!("cannot read {}", path.display()))
    }

    pub(super) fn leads(&self) -> PendingFailures {
        PendingFailures(self.work().join("leads"))
    }

    /// Creates the folder, and keeps other campaigns out until the lock is dropped.
    pub fn lock(&self) -> Result<File> {
        create_folder(self.work())?;
        let lock = File::create(self.work().join("lock"))
            .with_context(|| format!("cannot write to {}", self.0.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => {
                bail!("another campaign is running in {}", self.0.display())
            }
            locked => Ok(locked.map(|()| lock)?),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fewer_workers_take_over_the_inputs_that_more_left() {
        let out = tempfile::tempdir().unwrap();
        let folder = CampaignFolder::at(out.path());
        let _lock = folder.lock().unwrap();
        for job in [0, 2, 3] {
            fs::write(folder.pending_file(job), format!("0{job}\n")).unwrap();
        }
        folder.share_out_pending(2).unwrap();
        let lines = [0, 1, 2, 3].map(|it| fs::read_to_string(folder.pending_file(it)).ok());
        assert_eq!(
            lines,
            [Some("00\n02\n".into()), Some("03\n".into()), None, None]
        );
    }
}
