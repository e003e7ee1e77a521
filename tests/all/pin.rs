//! `misjudge pin`, and literal inputs.

use std::fs;

use crate::common::Run;
use crate::common::campaign::{fuzz, total};
use crate::common::findings::{Scratch, copy_files, fixture};

/// Its `raw` holds inputs of the release 0.1.0, and `pinned` their pinned copies.
const OLD: &str = "inputs-0.1.0";

fn programs(text: &str) -> serde_json::Value {
    let literal: serde_json::Value = serde_json::from_str(text.lines().nth(1).unwrap()).unwrap();
    let programs = literal["programs"].as_array().unwrap().iter();
    programs.map(|it| it["sources"].clone()).collect()
}

#[test]
fn inputs_are_pinned_with_the_programs_that_they_give() {
    let scratch = Scratch::new();
    let generate = [
        "generate",
        "groovy@4.0.0",
        "--count",
        "3",
        "--out",
        "programs",
        "--inputs",
        "my corpus",
    ];
    scratch.misjudge(&generate).succeeds();
    // Any bytes are an input, so those of another generator are too.
    copy_files(&fixture(OLD).join("raw"), &scratch.path("my corpus"));
    let pin = || {
        scratch.misjudge(&[
            "pin",
            "groovy@4.0.0",
            "my corpus",
            "--out",
            "pinned",
            "--oracles",
            "inferred",
        ])
    };
    pin().succeeds();
    for name in ["s1p0", "s1p1", "s1p2"] {
        let pinned = programs(&scratch.read(&format!("pinned/{name}")));
        let generated = scratch.read(&format!("programs/{name}/Main.groovy"));
        assert_eq!(
            pinned[0][0]["text"],
            generated.replace(&format!("package {name}\n\n"), "")
        );
    }
    pin().succeeds();
    scratch.write("pinned/crash", "the user's");
    pin().fails_saying("already exists");
    assert_eq!(scratch.read("pinned/crash"), "the user's");
}

#[test]
fn a_pinned_input_keeps_its_bug_whatever_the_generator_would_make() {
    let scratch = Scratch::new();
    let pinned = fs::read_to_string(fixture(OLD).join("pinned/crash")).unwrap();
    // Under these flags its bytes would give another program.
    let reduce = |input: &str| {
        let flags = ["--features", "arrays", "--oracles", "ill-typed"];
        let mut command = scratch.misjudge(&["reduce", "groovy@4.0.0", input, "--out", "out"]);
        command.args(flags);
        command
    };
    scratch.write("edited", pinned.replacen("class ", "final class ", 1));
    reduce("edited").fails_saying("its claim no longer holds");
    scratch.write("cut", &pinned[..pinned.len() / 2]);
    reduce("cut").fails_saying("its claim no longer holds");
    scratch.write("saved", format!("\u{feff}{}", pinned.replace('\n', "\r\n")));
    reduce("saved").succeeds();
    assert_eq!(scratch.finding("out")["symptom"], "wrongly-rejected");
}

#[test]
fn a_corpus_may_mix_pinned_damaged_and_raw_inputs() {
    let scratch = Scratch::new();
    let out = &scratch.path("out");
    copy_files(&fixture(OLD).join("pinned"), &out.join("corpus"));
    scratch.write("out/corpus/damaged", "#!misjudge 00\n{");
    // The pinned ones are in Groovy, so they stand for the bytes that they came from.
    let flags = "--no-triage --no-evidence --oracles annotated --programs 70";
    fuzz("java", out, flags).exits_with(0);
    assert_eq!((total(out, "restarts"), total(out, "failures")), (0, 0));
}
