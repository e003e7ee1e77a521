//! Idioms, on the real compilers and as users write them.

use std::collections::BTreeSet;

use tempfile::tempdir;

use crate::common::{Run, misjudge, write_file};

/// The first lines of the compiler's complaints, which the check prints two lines below each idiom.
fn complaints(compiler: &str) -> BTreeSet<String> {
    let output = misjudge(&["features", compiler, "--check"])
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains(" idioms"), "{stderr}");
    let stdout = String::from_utf8(output.stdout).unwrap();
    let failures = stdout.lines().filter(|it| !it.starts_with(' '));
    failures
        .map(|it| it.split_once(": ").map_or(it, |it| it.1).to_owned())
        .collect()
}

#[test]
#[ignore = "slow; runs each night"]
fn kotlinc_agrees_with_each_idiom() {
    assert_eq!(complaints("kotlin"), [].into());
}

#[test]
fn javac_and_ecj_agree_with_each_idiom() {
    assert_eq!(complaints("java"), [].into());
    assert_eq!(complaints("ecj"), [].into());
}

#[test]
#[ignore = "slow; runs each night"]
fn scalac_agrees_with_each_idiom_but_for_a_known_bug() {
    // known/scala-tuple-concatenation-outside-own-bound
    let known = "wrongly-rejected: _ does not conform to bound _".to_owned();
    assert_eq!(complaints("scala"), [known].into());
    assert_eq!(complaints("scala@2.13.18"), [].into());
}

#[test]
fn groovyc_agrees_with_each_idiom_but_for_a_known_bug() {
    // known/groovy-spread-over-generic-call
    let known = "wrongly-rejected: No such property _ for class _".to_owned();
    assert_eq!(complaints("groovy"), [known].into());
}

const FIRST: &str = "summary = 'lists'

[code.first]
signature = '<T>(expected a: T): T'
gives = 'a'
text = 'java.util.Collections.<$T>singletonList($a).get(0)'
";

#[test]
fn one_file_is_a_feature_however_it_is_saved() {
    for text in [
        FIRST.to_owned(),
        format!("\u{feff}{}", FIRST.replace('\n', "\r\n")),
    ] {
        let folder = tempdir().unwrap();
        write_file(folder.path(), "my idioms/java/lists.toml", text);
        let run = |arguments: &[&str]| {
            let mut command = misjudge(arguments);
            command
                .current_dir(&folder)
                .env("MISJUDGE_IDIOMS", "my idioms")
                .succeeds()
        };
        assert!(run(&["features", "java"]).contains("lists"));
        run(&["features", "java", "--check"]);
        run(&[
            "generate",
            "java",
            "--features",
            "lists",
            "--count",
            "1",
            "--out",
            "out",
        ]);
        let program = std::fs::read_to_string(folder.path().join("out/s1p0/Main.java")).unwrap();
        assert!(program.contains("singletonList("), "{program}");
    }
}

#[test]
fn a_wrong_signature_fails_the_check_and_a_malformed_file_names_its_line() {
    let folder = tempdir().unwrap();
    let check = |text: String| {
        write_file(folder.path(), "java/lists.toml", text);
        let mut command = misjudge(&["features", "java", "--check"]);
        command.env("MISJUDGE_IDIOMS", folder.path());
        command
    };
    let (stdout, _) = check(FIRST.replace(".get(0)", "")).exits_with(1);
    assert!(
        stdout.starts_with("lists/first: wrongly-rejected"),
        "{stdout}"
    );
    check(FIRST.replace("($a)", "($b)")).fails_saying("lists.toml:");
}
