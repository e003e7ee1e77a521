//! Fuzzing from real programs.

use std::fs;
use std::path::Path;

use crate::common::campaign::{findings, fuzz, read_json, sabotaged_groovy};
use crate::common::findings::{Scratch, fixture};
use crate::common::{Run, misjudge, write_file};
use serde_json::{Value, json};
use tempfile::tempdir;

const SHAPES: &str = "class Circle {
    int radius
    int twice(int factor) { return radius * factor }
}
class Square {
    String describe(Circle other) { return 'a' + other.twice(2) }
}
";

fn campaign(compiler: &str, folder: &Path, flags: &str, status: i32) -> Value {
    let mut command = fuzz(
        compiler,
        &folder.join("out"),
        &format!("--no-evidence {flags} --seeds"),
    );
    command.arg(folder.join("my seeds")).exits_with(status);
    read_json(&folder.join("out/summary.json"))
}

#[test]
fn seeds_are_sorted_once_and_none_runs_its_code() {
    let folder = tempdir().unwrap();
    let (seeds, proof) = (folder.path().join("my seeds"), folder.path().join("ran"));
    let compiler = sabotaged_groovy(
        folder.path(),
        r#"if (node.getName().equals("Fatal")) { throw new IllegalStateException(); }"#,
    );
    let touch = format!("new File('{}').text = ''", proof.display());
    write_file(
        &seeds,
        "Good.groovy",
        format!("\u{feff}{}", SHAPES.replace('\n', "\r\n")),
    );
    write_file(&seeds, "Crashing.groovy", "class Fatal {}");
    write_file(&seeds, "Binary.groovy", [0xff, 0]);
    write_file(
        &seeds,
        "Sly.groovy",
        format!("import groovy.transform.ASTTest as T\n@T({{ {touch} }}) int x"),
    );
    write_file(
        &seeds,
        "Suite.groovy",
        "assertScript 'int x = 1'\nshouldFailWithMessages 'int x = new Object()', 'Cannot'",
    );
    let sort = || {
        misjudge(&["seeds", &compiler, "--out"])
            .arg(folder.path().join("corpus"))
            .arg(&seeds)
            .exits_with(0)
    };
    let (list, said) = sort();
    assert!(
        said.contains(
            "2 accepted, 1 rejected, 3 set aside (1 needs-code, 1 crashes, 1 unreadable)"
        ),
        "{said}"
    );
    assert!(
        list.contains("my seeds/Crashing.groovy\tcrashes\tIllegalStateException"),
        "{list}"
    );
    assert_eq!(
        fs::read_dir(folder.path().join("corpus")).unwrap().count(),
        3
    );
    assert!(!proof.exists());

    // With no JVM to be had, only the cache can answer.
    let mut again = misjudge(&["seeds", &compiler]);
    again
        .arg(&seeds)
        .env("MISJUDGE_JVM_OPTIONS", "-XX:+NoSuchOption");
    assert_eq!(again.succeeds(), list);
    fuzz("java", &folder.path().join("out"), "--seeds")
        .arg(&seeds)
        .fails_saying("holds no .java program");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_crash_that_only_a_mutant_shows_is_reduced_and_names_its_seed() {
    let folder = tempdir().unwrap();
    let sabotage = "if (node.getOuterClass() != null) { throw new IllegalStateException(); }";
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    write_file(&folder.path().join("my seeds"), "Shapes.groovy", SHAPES);
    let summary = campaign(
        &compiler,
        folder.path(),
        "--oracles mutants --programs 150",
        1,
    );
    assert_eq!(
        summary["seeds"],
        json!({"accepted": 1, "rejected": 0, "set_aside": 0, "reasons": {}})
    );
    let all = findings(&folder.path().join("out"));
    let (stored, finding) = all
        .iter()
        .find(|it| it.1["signature"].as_str().unwrap().contains("Saboteur"))
        .unwrap();
    assert_eq!(finding["grade"], "proven");
    let read = |name: &str| fs::read_to_string(stored.join(name)).unwrap();
    assert!(
        read("Shapes.groovy").len() < 70,
        "{}",
        read("Shapes.groovy")
    );
    assert!(read("report.md").contains("from the seed `my seeds/Shapes.groovy`"));
    misjudge(&["replay", &compiler]).arg(stored).exits_with(1);
    misjudge(&["replay", "groovy"]).arg(stored).exits_with(0);
}

#[test]
fn a_verdict_that_depends_on_order_gives_a_reduced_pair() {
    let folder = tempdir().unwrap();
    let sabotage = r#"java.util.List<ClassNode> all = unit.getAST().getClasses();
        if (node.getName().equals("Circle") && all.indexOf(node) > 0 && all.get(0).getName().equals("Square")) {
            unit.addError(new org.codehaus.groovy.syntax.SyntaxException("too late", 1, 1));
        }"#;
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    write_file(&folder.path().join("my seeds"), "Shapes.groovy", SHAPES);
    campaign(
        &compiler,
        folder.path(),
        "--oracles rewrites --programs 40",
        1,
    );
    let all = findings(&folder.path().join("out"));
    let (stored, finding) = all
        .iter()
        .find(|it| it.1["signature"] == "too late [reorder, seeded]")
        .unwrap();
    let words = |text: &str| {
        text.split(|it: char| !it.is_alphabetic())
            .filter(|it| ["class", "Square", "Circle"].contains(it))
            .collect::<String>()
    };
    let other = &finding["claim"]["seeded"]["basis"]["pair"]["other"][0]["text"];
    assert_eq!(
        words(&fs::read_to_string(stored.join("Shapes.groovy")).unwrap()),
        "classSquareclassCircle"
    );
    assert_eq!(words(other.as_str().unwrap()), "classCircleclassSquare");
    assert_eq!(finding["grade"], "proven");
    misjudge(&["replay", "groovy"]).arg(stored).exits_with(0);
}

#[test]
fn a_library_that_ecj_misses_in_one_order_is_no_finding() {
    let pair = fixture("missing-null-annotations");
    let mut check = misjudge(&["check", "ecj"]);
    let verdict = check.arg(pair.join("Main.java")).succeeds();
    assert!(verdict.contains("MissingNullAnnotation"), "{verdict}");
    misjudge(&["replay", "ecj"]).arg(pair).exits_with(0);
}

#[test]
#[ignore = "slow; runs each night"]
fn a_mutant_must_have_the_baselines_verdict() {
    let folder = tempdir().unwrap();
    let sabotage = r#"if (node.getOuterClass() != null) {
        unit.addError(new org.codehaus.groovy.syntax.SyntaxException("too deep", 1, 1));
    }"#;
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    write_file(&folder.path().join("my seeds"), "Shapes.groovy", SHAPES);
    campaign(
        &compiler,
        folder.path(),
        "--baseline groovy --no-aim --oracles mutants --programs 150",
        1,
    );
    let [(_, finding)] = &findings(&folder.path().join("out"))[..] else {
        panic!("one bug is new")
    };
    assert_eq!(finding["signature"], "too deep [seeded, witnessed]");
    assert_eq!(finding["grade"], "review");
}

#[test]
fn a_flag_goes_with_the_code_that_needed_it() {
    let scratch = Scratch::new();
    scratch.add_known("found", "scala-context-function-in-value-class-crash");
    let flag = "-language:experimental.captureChecking";
    scratch.edit_finding("found", |it| {
        it["flags"] = json!([flag]);
        it["claim"]["seeded"]["flags"] = json!([flag]);
    });
    let crash = scratch.read("found/Main.scala");
    let text = format!("//> using options {flag}\n{crash}def g(x: AnyRef^) = x\n");
    scratch.write("found/Main.scala", text);
    let mut reduce = scratch.misjudge(&["reduce", "scala", "found", "--out", "reduced"]);
    reduce.exits_with(0);
    assert_eq!(scratch.finding("reduced")["flags"], json!([]));
    assert!(!scratch.read("reduced/Main.scala").contains(flag));
}

#[test]
fn sketches_go_on_beside_the_given_seeds() {
    let folder = tempdir().unwrap();
    write_file(&folder.path().join("my seeds"), "One.java", "class One {}");
    let out = folder.path().join("out");
    let mut command = fuzz(
        "java",
        &out,
        "--no-evidence --no-triage --programs 1 --seeds",
    );
    command.arg(folder.path().join("my seeds")).exits_with(0);
    let for_workers = &read_json(&out.join("work/seeds.json"))[0];
    assert_eq!(for_workers["accepted"].as_array().unwrap().len(), 1);
    assert!(for_workers["share_of_sketches"].as_f64() > Some(0.0));
}

#[test]
fn the_built_in_seeds_serve_unless_others_are_given() {
    let out = tempdir().unwrap();
    let status = fuzz(
        "java",
        out.path(),
        "--no-evidence --oracles mutants,rewrites --programs 200",
    )
    .output()
    .unwrap()
    .status;
    assert!(status.code() < Some(2));
    let summary = read_json(&out.path().join("summary.json"));
    let count = |name: &str| summary["seeded"][name].as_u64().unwrap();
    assert!(summary["seeds"]["accepted"].as_u64() > Some(20));
    assert!(
        count("mutants") >= 200 && 10 * count("parsed") >= 9 * count("mutants"),
        "{summary}"
    );
}
