//! `misjudge generate`, and its programs under the compilers' own command lines.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::common::{Run, misjudge, parse_json_lines, write_file};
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

/// The main files, and with `java` the Java files of mixed programs too.
fn files(out: &Path, index: &[Value], java: bool) -> Vec<PathBuf> {
    let with = index
        .iter()
        .filter(|_| java)
        .flat_map(|line| line["with"].as_array().into_iter().flatten());
    let names = index.iter().map(|line| &line["file"]).chain(with);
    names.map(|name| out.join(name.as_str().unwrap())).collect()
}

fn home_of(compiler: &str) -> PathBuf {
    misjudge(&["toolchain", "path", compiler]).prints_path()
}

/// Gives all the programs that need no flags to one run of the command.
fn compile_all(compiler: &str, mut command: Command) -> Output {
    let out = tempdir().unwrap();
    let mut index = generate(compiler, "7", "inferred", out.path());
    index.retain(|line| line["flags"] == serde_json::json!([]));
    command
        .arg("-d")
        .arg(out.path())
        .args(files(out.path(), &index, true))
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
#[ignore = "slow; runs each night"]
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
#[ignore = "slow; runs each night"]
fn scalac_accepts_a_sample() {
    let mut scalac = jar_command("scala", "dotty.tools.dotc.Main");
    scalac.args(["-usejavacp", "-nowarn"]);
    assert_accepted(compile_all("scala", scalac));
}

/// Groovy's known bugs reject many programs; `tests/fuzz.rs` holds them to the list.
#[test]
fn groovyc_accepts_most_of_a_sample_and_parses_all() {
    let out = tempdir().unwrap();
    let mut index = generate("groovy", "7", "inferred", out.path());
    index.retain(|line| line["with"].is_null());
    let mut check = misjudge(&["check", "groovy", "--json"]);
    let lines = check.args(files(out.path(), &index, false)).json_lines();
    let failures: Vec<_> = lines
        .iter()
        .filter(|line| line["verdict"] != "accepted")
        .collect();
    assert!(failures.len() < lines.len() / 2);
    assert!(
        failures
            .iter()
            .all(|line| !line.to_string().contains("Unexpected input")),
        "{failures:?}"
    );
}

#[test]
fn a_seed_gives_the_same_programs_in_any_environment() {
    let texts = |seed| {
        let out = tempdir().unwrap();
        let mut command = misjudge(&[
            "generate", "java", "--seed", seed, "--count", "3", "--json", "--out",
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
        files(out.path(), &index, false)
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
    for (line, file) in inferred.iter().zip(files(out.path(), &inferred, false)) {
        // An idiom's text may have more than its file declares.
        if line["idioms"] != serde_json::json!([]) {
            continue;
        }
        let text = fs::read_to_string(file).unwrap();
        assert_eq!(
            has(line, "Variable type inference"),
            text.contains(" var ") || text.contains("(var "),
            "{text}"
        );
        assert!(
            !has(line, "Overriding") || text.contains("@Override"),
            "{text}"
        );
        assert_eq!(
            has(line, "Function reference"),
            text.contains("::"),
            "{text}"
        );
        assert_eq!(
            has(line, "Use-site variance"),
            text.contains("? extends") || text.contains("? super"),
            "{text}"
        );
    }
}

#[test]
fn an_unwritable_folder_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    misjudge(&["generate", "kotlin", "--out"])
        .arg(file.path())
        .fails_saying("is a file, and no folder");
}

#[test]
fn features_lists_what_generate_takes() {
    let lines = misjudge(&["features", "--json"]).json_lines();
    let languages = |name: &str| {
        lines.iter().find(|line| line["feature"] == name).unwrap()["languages"].clone()
    };
    assert_eq!(languages("unions"), serde_json::json!(["scala"]));
    assert_eq!(languages("lambdas").as_array().unwrap().len(), 5);

    let out = tempdir().unwrap();
    let with = |compiler, features| {
        let mut command = misjudge(&[
            "generate",
            compiler,
            "--count",
            "5",
            "--json",
            "--features",
            features,
            "--out",
        ]);
        command.arg(out.path());
        command
    };
    with("java", "unions").fails_saying("java has no feature `unions`");
    let mixed = with("kotlin", "mixed-languages").json_lines();
    let files = files(out.path(), &mixed, true);
    assert!(files.len() > mixed.len() && files.iter().all(|file| file.is_file()));
}

#[test]
fn a_named_library_is_called() {
    let (out, classes) = (tempdir().unwrap(), tempdir().unwrap());
    let source = "package lib; public class Cell<T> { public <R> Cell<R> map(java.util.function.Function<? super T, ? extends R> f) { return null; } }";
    let mut javac = Command::new(home_of("java").join("bin/javac"));
    assert_accepted(
        javac
            .args(["--release", "17", "-d"])
            .arg(classes.path())
            .arg(write_file(out.path(), "Cell.java", source))
            .output()
            .unwrap(),
    );
    let mut command = misjudge(&[
        "generate",
        "java",
        "--count",
        "20",
        "--json",
        "--features",
        "library",
        "--library",
    ]);
    let index = command
        .arg(classes.path())
        .arg("--out")
        .arg(out.path())
        .json_lines();
    assert!(
        index
            .iter()
            .any(|line| line["library_calls"].to_string().contains("lib.Cell.map"))
    );
    let mut javac = Command::new(home_of("java").join("bin/javac"));
    assert_accepted(
        javac
            .arg("-cp")
            .arg(classes.path())
            .arg("-d")
            .arg(out.path())
            .args(files(out.path(), &index, false))
            .output()
            .unwrap(),
    );
}

#[test]
fn a_slip_gets_its_cause_and_the_likely_name() {
    let scratch = crate::common::findings::Scratch::new();
    scratch.write("file", "");
    for (command, expected) in [
        ("generate kotlni --out out", "did you mean `kotlin`?"),
        (
            "generate javac --features lamdas --out out",
            "did you mean `lambdas`?",
        ),
        (
            "fuzz scalac --oracles illtyped",
            "did you mean `ill-typed`?",
        ),
        ("fuzz javac --out file/out", "file is a file"),
        ("generate javac --out file/out", "file is a file"),
    ] {
        let (_, log) = scratch
            .misjudge(&Vec::from_iter(command.split(' ')))
            .exits_with(2);
        assert!(log.contains(expected), "{log}");
    }
}

#[test]
fn a_staged_program_compiles_stage_by_stage() {
    let out = tempdir().unwrap();
    let index = generate("java", "7", "staged", out.path());
    for stage in 0..2 {
        let plain = index
            .iter()
            .filter(|line| line["flags"] == serde_json::json!([]));
        let files = plain.flat_map(|line| line["stages"][stage].as_array().unwrap());
        let mut javac = Command::new(home_of("java").join("bin/javac"));
        javac
            .current_dir(out.path())
            .args(["-d", "classes", "-cp", "classes"]);
        assert_accepted(
            javac
                .args(files.map(|it| it.as_str().unwrap()))
                .output()
                .unwrap(),
        );
    }
}

#[test]
fn a_feature_that_the_mode_cannot_have_gets_the_reason() {
    let out = tempdir().unwrap();
    for (feature, mode, reason) in [
        ("broken-code", "inferred", "only makes faults"),
        ("library", "runnable", "go through the back end"),
    ] {
        misjudge(&[
            "generate",
            "java",
            "--features",
            feature,
            "--mode",
            mode,
            "--out",
        ])
        .arg(out.path())
        .fails_saying(reason);
    }
}
