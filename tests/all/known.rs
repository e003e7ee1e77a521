//! The built-in list of known bugs, against the real compilers.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use crate::common::campaign::read_json;
use crate::common::findings::copy_files;
use crate::common::{Run, misjudge, parse_json_lines};
use tempfile::tempdir;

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

fn all_entries() -> Vec<PathBuf> {
    let compilers = ["kotlin", "groovy", "java", "scala", "scala2", "ecj"];
    compilers.map(entries).concat()
}

/// When a default moves and fixes a bug, its entry must go.
fn entries_still_fail(compiler: &str, step: usize) {
    let spec = compiler.replace("scala2", "scala@2.13.18");
    let (mut entries, list) = (entries(compiler), tempdir().unwrap());
    entries.sort();
    let entries: Vec<_> = entries.into_iter().step_by(step).collect();
    for entry in &entries {
        symlink(entry, list.path().join(entry.file_name().unwrap())).unwrap();
    }
    let mut replay = misjudge(&["replay", &spec, "--json", "--time-limit", "5"]);
    let lines = parse_json_lines(&replay.arg(list.path()).exits_with(1).0);
    assert_eq!(lines.len(), entries.len());
    for line in lines {
        assert!(
            line["status"] == "still-fails" && line["forms"] == line["failing_forms"],
            "{line}"
        );
    }
}

const COMPILERS: [&str; 6] = ["kotlin", "groovy", "java", "scala", "scala2", "ecj"];

#[test]
fn every_tenth_entry_still_fails() {
    COMPILERS.iter().for_each(|it| entries_still_fail(it, 10));
}

#[test]
#[ignore = "slow; runs each night"]
fn every_entry_still_fails() {
    COMPILERS.iter().for_each(|it| entries_still_fail(it, 1));
}

#[test]
fn the_manual_lists_each_entry_once() {
    let page = include_str!("../../docs/bugs.md");
    let mut listed: Vec<PathBuf> = page
        .split("](../known/")
        .skip(1)
        .filter_map(|link| link.split_once("/)"))
        .filter(|(name, _)| !name.contains(')'))
        .map(|(name, _)| list().join(name))
        .collect();
    let mut stored = all_entries();
    listed.sort();
    stored.sort();
    assert_eq!(listed, stored);
}

#[test]
fn each_entry_is_bisected_and_the_manual_names_the_regressions() {
    let page = include_str!("../../docs/bugs.md");
    for entry in all_entries() {
        let finding = read_json(&entry.join("finding.json"));
        let (id, bisection) = (finding["id"].as_str().unwrap(), &finding["bisection"]);
        assert!(bisection.is_object(), "{id} is not bisected");
        let link = format!("(../known/{id}/report.md)");
        let row = page
            .lines()
            .find(|it| it.starts_with("| `") && it.contains(&link));
        let listed = row.map(|row| row.split('`').nth(1).unwrap());
        assert_eq!(listed, bisection["first_bad"].as_str(), "{id}");
    }
}

#[test]
fn each_stored_report_is_current() {
    let copy = tempdir().unwrap();
    let copy_of = |entry: &Path| copy.path().join(entry.file_name().unwrap());
    for entry in all_entries() {
        copy_files(&entry, &copy_of(&entry));
    }
    let mut report = misjudge(&["report", "--no-evidence"]);
    report.arg(copy.path()).exits_with(0);
    for entry in all_entries() {
        let text = |folder: &Path| fs::read_to_string(folder.join("report.md")).ok();
        assert!(
            text(&entry) == text(&copy_of(&entry)),
            "{} is stale; run `misjudge report known --no-evidence`",
            entry.display()
        );
    }
}
