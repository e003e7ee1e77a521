//! The built-in list of known bugs, against the real compilers.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, misjudge, parse_json_lines};
use serde_json::Value;

fn list() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("known")
}

fn entries(compiler: &str) -> Vec<PathBuf> {
    let folders = fs::read_dir(list())
        .unwrap()
        .map(|entry| entry.unwrap().path());
    folders
        .filter(|folder| {
            folder
                .file_name()
                .unwrap()
                .to_string_lossy()
                .starts_with(&format!("{compiler}-"))
        })
        .collect()
}

/// When a default moves and fixes a bug, its entry must go.
#[test]
fn every_form_of_every_entry_still_fails() {
    for compiler in ["kotlin", "groovy", "java", "scala", "scala2", "ecj"] {
        let spec = compiler.replace("scala2", "scala@2.13.18");
        let mut replay = misjudge(&["replay", &spec, "--json", "--time-limit", "5"]);
        let (stdout, _) = replay.arg(list()).exits_with(1);
        let lines = parse_json_lines(&stdout);
        let own: Vec<&Value> = lines
            .iter()
            .filter(|line| {
                line["id"]
                    .as_str()
                    .unwrap()
                    .starts_with(&format!("{compiler}-"))
            })
            .collect();
        assert_eq!(own.len(), entries(compiler).len());
        for line in own {
            assert!(
                line["status"] == "still-fails" && line["forms"] == line["failing_forms"],
                "{line}"
            );
        }
    }
}
