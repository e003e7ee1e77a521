//! A scratch folder with copies of the findings in `tests/fixtures`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use super::{Run, misjudge, write_file};

/// Groovy 4.0.0 rejects it, and 5.0.0 accepts it.
pub const FIXED: &str = "explicit-argument";
/// Groovy 4.0.0 accepts it, and 5.0.0 rejects it.
pub const REGRESSED: &str = "diamond-in-branch";

pub struct Scratch(TempDir);

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// Leaves out subfolders.
pub fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_file() {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a cache of its own, in which Groovy has two releases, so that a history is short.
    pub fn with_two_releases() -> Self {
        let scratch = Self::new();
        for version in ["4.0.0", "5.0.0"] {
            let jars = misjudge(&["toolchain", "path", &format!("groovy@{version}")]).prints_path();
            copy_files(&jars, &scratch.path("cache/jars/groovy").join(version));
        }
        scratch.write("cache/groovy-releases.txt", "4.0.0\n5.0.0");
        scratch
    }

    /// Runs in this folder, with `known` in it as the user's list.
    pub fn misjudge(&self, arguments: &[&str]) -> Command {
        let mut command = misjudge(arguments);
        command
            .current_dir(&self.0)
            .env("MISJUDGE_KNOWN", self.path("known"));
        if self.path("cache").exists() {
            command.env("MISJUDGE_CACHE", self.path("cache"));
        }
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        write_file(self.0.path(), name, content);
    }

    pub fn add_finding(&self, folder: &str, name: &str) {
        copy_files(&fixture("findings").join(name), &self.path(folder));
    }

    pub fn finding(&self, folder: &str) -> Value {
        serde_json::from_str(&self.read(&format!("{folder}/finding.json"))).unwrap()
    }

    pub fn edit_finding(&self, folder: &str, edit: impl FnOnce(&mut Value)) {
        let mut finding = self.finding(folder);
        edit(&mut finding);
        self.write(&format!("{folder}/finding.json"), finding.to_string());
    }
}
