//! `misjudge investigate`, and the symptoms that only a witness tells from right behaviour.

use std::fs;

use crate::common::Run;
use crate::common::campaign::{in_background, read_json};
use crate::common::findings::{FIXED, Scratch, fixture};
use crate::common::{signal_group, wait_until};
use serde_json::json;

#[test]
#[ignore = "slow; runs each night"]
fn a_report_becomes_a_finding_across_an_interruption() {
    let scratch = Scratch::with_two_releases();
    let source = fs::read_to_string(fixture("findings").join(FIXED).join("Main.groovy")).unwrap();
    let report = format!(
        "# A bug\nThis should compile:\n```groovy\nclass Noise {{}}\n{source}```\n```\nerror: no\n```\n"
    );
    scratch.write("my report.md", report.replace('\n', "\r\n"));
    let fix = json!({
        "ticket": "GROOVY-1", "commit": "abc", "date": "", "title": "<b>Fix</b>", "tests": [],
        "changed": [], "features": [], "sample": source,
    });
    scratch.write("mined/bugs.jsonl", fix.to_string());
    let arguments = [
        "investigate",
        "groovy@4.0.0",
        "my report.md",
        "--out",
        "out",
        "--bugs",
        "mined",
    ];

    let mut first = in_background(scratch.misjudge(&arguments));
    wait_until(|| read_json(&scratch.path("out/investigation.json"))["done"][0] == "bisection");
    signal_group(first.id(), "KILL");
    first.wait().unwrap();
    let (stdout, stderr) = scratch.misjudge(&arguments).exits_with(0);
    assert!(!stderr.contains("Bisection"), "{stderr}");
    assert!(
        stdout.contains("First fixed: 5.0.0") && stdout.contains("duplicate: GROOVY-1"),
        "{stdout}"
    );

    let finding = scratch.finding("out");
    assert_eq!(finding["symptom"], "wrongly-rejected");
    let name = finding["program"].as_str().unwrap();
    assert!(!scratch.read(&format!("out/{name}")).contains("Noise"));
    assert!(
        scratch
            .read(&format!("out/as-reported/{name}"))
            .contains("Noise")
    );
    assert_eq!(
        read_json(&scratch.path("out/isolation.json"))["reference"],
        "groovy@5.0.0"
    );
    let report = scratch.read("out/report.md");
    assert!(
        report.contains("Where the bug may be") && !report.contains("<b>"),
        "{report}"
    );
    scratch
        .misjudge(&["replay", "groovy@5.0.0", "out"])
        .succeeds();
    scratch.write("my report.md", "```groovy\nclass Other {}\n```");
    scratch
        .misjudge(&arguments)
        .fails_saying("is no investigation of this");
}

#[test]
fn it_asks_where_nothing_says_which_verdict_is_right() {
    let scratch = Scratch::new();
    scratch.write("A.java", "class A { int n = \"\"; }");
    let investigate = || scratch.misjudge(&["investigate", "java", "A.java", "--out", "out"]);
    investigate().fails_saying("give --expect accepted");
    investigate()
        .args(["--expect", "rejected"])
        .fails_saying("as it should");
    investigate()
        .args(["--expect", "runs"])
        .fails_saying("--run-code");
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_wrong_acceptance_is_reduced_with_a_witness_that_misjudge_finds() {
    let scratch = Scratch::new();
    scratch.add_known("bug", "ecj-object-within-array-bound");
    scratch.write(
        "A.java",
        scratch.read("bug/Main.java") + "class Noise { int n; }",
    );
    let command = [
        "reduce",
        "ecj",
        "A.java",
        "--out",
        "Small.java",
        "--expect",
        "rejected",
    ];
    let (reduced, log) = scratch.misjudge(&command).exits_with(0);
    assert!(
        log.contains("keeping the acceptance on a program that") && !reduced.contains("int "),
        "{log}"
    );
    let check = scratch
        .misjudge(&["check", "java", "Small.java"])
        .succeeds();
    assert!(check.starts_with("Small.java: rejected"), "{reduced}");
}

#[test]
fn a_run_needs_a_main_method_of_any_form() {
    let scratch = Scratch::new();
    scratch.write(
        "A.java",
        "class A { void main() { throw new IllegalStateException(); } }",
    );
    scratch.write("B.java", "class B { void main(int unused) {} }");
    let bisect =
        |file| scratch.misjudge(&["bisect", "java", file, "--expect", "runs", "--run-code"]);
    let (_, log) = bisect("A.java").exits_with(0);
    assert!(log.contains("IllegalStateException"), "{log}");
    bisect("B.java").fails_saying("no main method");
}

#[test]
fn an_incomplete_program_is_no_finding() {
    let scratch = Scratch::new();
    scratch.write(
        "A.md",
        "This should compile:\n```java\nclass A { Absent a; }\n```",
    );
    let mut command = scratch.misjudge(&["investigate", "java", "A.md", "--out", "out"]);
    command.fails_saying("uses `Absent` and does not declare it");
}
