//! The regression tests that reports export, as `known/` has them. `known.rs` keeps those current.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{Run, misjudge};
use tempfile::tempdir;

fn exported(id: &str) -> (PathBuf, String) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("known/{id}/regression"));
    let path = folder.read_dir().unwrap().next().unwrap().unwrap().path();
    (path.clone(), fs::read_to_string(path).unwrap())
}

#[test]
fn ecjs_starts_at_the_level_that_the_program_needs() {
    assert!(exported("ecj-match-broken-by-extra-arm").1.contains("F_21"));
    assert!(exported("ecj-boxed-constant-condition").1.contains("F_17"));
}

#[test]
fn kotlins_has_the_libraries_that_the_command_line_has() {
    let (_, text) = exported("kotlin-inner-constructor-capture");
    assert!(text.contains("// WITH_STDLIB\n// FULL_JDK\n"), "{text}");
}

/// Both suites pass a file's `using options` to the compiler, and take its exit status.
#[test]
#[ignore = "slow; runs each night"]
fn scalas_fails_on_a_false_warning() {
    for (compiler, main, id) in [
        (
            "scala",
            "dotty.tools.dotc.Main",
            "scala-match-on-bounded-wildcard",
        ),
        (
            "scala@2.13.18",
            "scala.tools.nsc.Main",
            "scala2-match-on-wildcard-component",
        ),
    ] {
        let (path, text) = exported(id);
        let options = text
            .lines()
            .find_map(|it| it.strip_prefix("//> using options "));
        let jars = misjudge(&["toolchain", "path", compiler]).prints_path();
        let jdk = misjudge(&["toolchain", "path", "java"]).prints_path();
        let out = tempdir().unwrap();
        let (stdout, stderr) = Command::new(jdk.join("bin/java"))
            .args(["-XX:TieredStopAtLevel=1", "-cp"])
            .arg(jars.join("*"))
            .args([main, "-usejavacp", "-d"])
            .args([out.path(), &path])
            .args(options.unwrap().split(' '))
            .exits_with(1);
        assert!(
            (stdout + &stderr).contains("may not be exhaustive"),
            "{stderr}"
        );
    }
}
