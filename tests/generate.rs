//! `misjudge generate`, and its programs under the compilers' own command lines.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use common::{Run, misjudge, parse_json_lines};
use serde_json::Value;
use tempfile::tempdir;

const COUNT: usize = 30;

fn generate(compiler: &str, seed: &str, mode: &str, out: &Path) -> Vec<Value> {
    let arguments = [
        "generate",
        compiler,
        "--seed",
        seed,
        "--mode",
        mode,
        "--count",
        &COUNT.to_string(),
        "--out",
    ];
    misjudge(&arguments).arg(out).succeeds();
    parse_json_lines(&fs::read_to_string(out.join("index.jsonl")).unwrap())
}

fn files(out: &Path, index: &[Value]) -> Vec<PathBuf> {
    index
        .iter()
        .map(|line| out.join(line["file"].as_str().unwrap()))
        .collect()
}

fn home_of(compiler: &str) -> PathBuf {
    misjudge(&["toolchain", "path", compiler]).prints_path()
}

/// Gives all the programs to one run of the command.
fn compile_all(compiler: &str, mut command: Command) -> Output {
    let out = tempdir().unwrap();
    let index = generate(compiler, "7", "inferred", out.path());
    command
        .arg("-d")
        .arg(out.path())
        .args(files(out.path(), &index))
        .output()
        .unwrap()
}

fn jar_command(compiler: &str, main_class: &str) -> Command {
    let mut java = Command::new(home_of("java").join("bin/java"));
    java.arg("-XX:TieredStopAtLevel=1")
        .arg("-cp")
        .arg(home_of(compiler).join("*"))
        .arg(main_class);
    java
}

#[track_caller]
fn assert_accepted(output: Output) {
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn javac_accepts_a_sample() {
    assert_accepted(compile_all(
        "java",
        Command::new(home_of("java").join("bin/javac")),
    ));
}

#[test]
fn kotlinc_accepts_a_sample() {
    let is_library = |jar: &PathBuf| {
        jar.file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("kotlin-stdlib")
    };
    let libraries = fs::read_dir(home_of("kotlin"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(is_library);
    let mut kotlinc = jar_command("kotlin", "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    kotlinc
        .args(["-nowarn", "-no-stdlib", "-no-reflect", "-cp"])
        .arg(std::env::join_paths(libraries).unwrap());
    assert_accepted(compile_all("kotlin", kotlinc));
}

#[test]
fn scalac_accepts_a_sample() {
    let mut scalac = jar_command("scala", "dotty.tools.dotc.Main");
    scalac.args(["-usejavacp", "-nowarn"]);
    assert_accepted(compile_all("scala", scalac));
}

/// Groovy's known bugs reject a fifth of all programs; `tests/fuzz.rs` holds them to the list.
#[test]
fn groovyc_accepts_most_of_a_sample_and_parses_all() {
    let output = compile_all(
        "groovy",
        jar_command("groovy", "org.codehaus.groovy.tools.FileSystemCompiler"),
    );
    let stderr = String::from_utf8_lossy(&output.stderr);
    let errors: Vec<_> = stderr
        .lines()
        .filter_map(|line| line.split_once("Main.groovy: "))
        .collect();
    assert!(output.status.success() || !errors.is_empty(), "{stderr}");
    assert!(
        errors
            .iter()
            .all(|(_, message)| message.contains("[Static type checking]")),
        "{stderr}"
    );
    let rejected: std::collections::HashSet<_> = errors.iter().map(|(folder, _)| folder).collect();
    assert!(rejected.len() < COUNT / 2, "{stderr}");
}

#[test]
fn a_seed_gives_the_same_programs_without_a_jdk() {
    let texts = |seed| {
        let out = tempdir().unwrap();
        let mut command = misjudge(&[
            "generate", "scala", "--seed", seed, "--count", "3", "--json", "--out",
        ]);
        let index = command.arg(out.path()).env_clear().json_lines();
        let without_package = |file| {
            fs::read_to_string(file)
                .unwrap()
                .split_once('\n')
                .unwrap()
                .1
                .to_owned()
        };
        files(out.path(), &index)
            .into_iter()
            .map(without_package)
            .collect::<Vec<_>>()
    };
    assert_eq!(texts("5"), texts("5"));
    assert_ne!(texts("5"), texts("6"));
}

#[test]
fn the_index_describes_each_program() {
    let out = tempdir().unwrap();
    let has = |line: &Value, feature: &str| {
        line["features"]
            .as_array()
            .unwrap()
            .contains(&feature.into())
    };
    let annotated = generate("java", "1", "annotated", out.path());
    assert_eq!(annotated.len(), COUNT);
    assert!(
        annotated
            .iter()
            .all(|line| line["language"] == "java" && line["expected"] == "accepted")
    );
    assert!(
        !annotated
            .iter()
            .any(|line| has(line, "Type argument inference"))
    );

    let inferred = generate("java", "1", "inferred", out.path());
    assert!(
        inferred
            .iter()
            .any(|line| has(line, "Type argument inference"))
    );
    for (line, file) in inferred.iter().zip(files(out.path(), &inferred)) {
        let text = fs::read_to_string(file).unwrap();
        assert_eq!(
            has(line, "Variable type inference"),
            text.contains(" var "),
            "{text}"
        );
        assert_eq!(
            has(line, "Overriding"),
            text.contains("@Override"),
            "{text}"
        );
    }
}

#[test]
fn an_unwritable_folder_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    misjudge(&["generate", "kotlin", "--out"])
        .arg(file.path())
        .fails_saying("cannot write to");
}
