//! The built-in list of known bugs, against the real compilers.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, misjudge, parse_json_lines, write_file};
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
    for compiler in ["kotlin", "groovy", "java", "scala", "ecj"] {
        let mut replay = misjudge(&["replay", compiler, "--json", "--time-limit", "5"]);
        let (stdout, _) = replay
            .arg(list())
            .env("MISJUDGE_JVM_OPTIONS", "-XX:TieredStopAtLevel=1")
            .exits_with(1);
        let lines = parse_json_lines(&stdout);
        let own: Vec<&Value> = lines
            .iter()
            .filter(|line| line["id"].as_str().unwrap().starts_with(compiler))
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

/// Our Groovy is Java but for a few tokens.
fn as_java(groovy: &str) -> String {
    let statement = |line: &str| {
        let line = line
            .replace("def ", "var ")
            .replace("@Override ", "@Override public ");
        match line.strip_suffix(" }").filter(|start| start.contains('{')) {
            Some(start) => format!("{start}; }}\n"),
            None if line.ends_with(['{', '}']) || line.is_empty() => format!("{line}\n"),
            None => format!("{line};\n"),
        }
    };
    groovy
        .lines()
        .filter(|line| !line.starts_with("@groovy"))
        .map(statement)
        .collect()
}

#[test]
fn javac_accepts_every_form_of_the_groovy_and_ecj_entries() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for (compiler, translate) in [
        ("groovy", as_java as fn(&str) -> String),
        ("ecj", str::to_owned),
    ] {
        for entry in entries(compiler) {
            let finding: Value =
                serde_json::from_slice(&fs::read(entry.join("finding.json")).unwrap()).unwrap();
            let own = fs::read_to_string(entry.join(finding["program"].as_str().unwrap())).unwrap();
            let variants = finding["variants"]
                .as_array()
                .unwrap()
                .iter()
                .map(|variant| variant["source"].as_str().unwrap());
            for text in variants.chain([own.as_str()]) {
                files.push(write_file(
                    folder.path(),
                    &format!("F{}.java", files.len()),
                    translate(text),
                ));
            }
        }
    }
    let lines = misjudge(&["check", "java", "--json"])
        .args(&files)
        .json_lines();
    assert!(lines.len() > 50);
    for (line, file) in lines.iter().zip(files) {
        assert_eq!(
            line["verdict"],
            "accepted",
            "{line}\n{}",
            fs::read_to_string(file).unwrap()
        );
    }
}
