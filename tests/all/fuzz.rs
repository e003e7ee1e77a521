//! `misjudge fuzz` and `misjudge reduce` on real compilers.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::{env, fs};

use crate::common::campaign::{findings, fuzz, in_background, read_json, sabotaged_groovy, total};
use crate::common::findings::fixture;
use crate::common::{Run, misjudge, parse_json_lines, signal_group, wait_until, write_file};
use serde_json::Value;
use tempfile::tempdir;

fn workers_of(supervisor: &Child) -> Vec<u32> {
    let output = Command::new("ps")
        .args(["-A", "-o", "pid=,ppid=,args="])
        .succeeds();
    let rows = output
        .lines()
        .filter(|row| row.ends_with("fuzz-worker"))
        .map(|row| row.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| row[1] == supervisor.id().to_string())
        .map(|row| row[0].parse().unwrap())
        .collect()
}

fn raises_no_false_alarm(compiler: &str, programs: u64) {
    let out = tempdir().unwrap();
    let (_, stderr) = fuzz(
        compiler,
        out.path(),
        &format!(
            "--blind --reduce-all --no-evidence --oracles inferred,annotated --programs {programs}"
        ),
    )
    .exits_with(0);
    let first = stderr.lines().find(|line| line.starts_with("Fuzzing "));
    assert!(first.unwrap().ends_with("by the fast path"), "{stderr}");
    assert!(total(out.path(), "programs") >= programs);
    assert!(total(out.path(), "edges") > 2_000);
    assert_eq!(
        (total(out.path(), "flaky"), total(out.path(), "restarts")),
        (0, 0)
    );
}

#[test]
fn kotlin_raises_no_false_alarm() {
    raises_no_false_alarm("kotlin", 60);
}

#[test]
fn groovy_raises_no_false_alarm() {
    raises_no_false_alarm("groovy", 25);
}

#[test]
fn java_raises_no_false_alarm() {
    raises_no_false_alarm("java", 150);
}

#[test]
#[ignore = "slow; runs each night"]
fn scala_raises_no_false_alarm() {
    raises_no_false_alarm("scala", 50);
}

#[test]
#[ignore = "slow; runs each night"]
fn scala_2_raises_no_false_alarm() {
    raises_no_false_alarm("scala@2.13.18", 30);
}

#[test]
fn ecj_raises_no_false_alarm() {
    raises_no_false_alarm("ecj", 150);
}

#[test]
#[ignore = "slow; runs each night"]
fn an_old_groovy_gives_short_findings_that_outlive_kill() {
    let out = tempdir().unwrap();
    let out = &out.path().join("a campaign");
    let mut supervisor = in_background(fuzz(
        "groovy@4.0.0",
        out,
        "--blind --no-known --reduce-all --oracles inferred",
    ));
    wait_until(|| !findings(out).is_empty());
    fuzz("groovy@4.0.0", out, "--time 1").fails_saying("another campaign is running");
    signal_group(supervisor.id(), "KILL");
    supervisor.wait().unwrap();

    let (folder, finding) = findings(out).remove(0);
    assert_eq!(
        (&finding["compiler"], &finding["expected"]),
        (&"groovy@4.0.0".into(), &"accepted".into())
    );
    let source = folder.join(finding["program"].as_str().unwrap());
    let lines = fs::read_to_string(&source).unwrap().lines().count();
    assert!(
        lines <= 25 && (lines as u64) < finding["discovery"]["unreduced_lines"].as_u64().unwrap()
    );
    assert_ne!(
        misjudge(&["check", "groovy@4.0.0", "--json"])
            .arg(&source)
            .json_lines()[0]["verdict"],
        "accepted"
    );

    let again = out.join("again");
    let reduced = misjudge(&["reduce", "groovy@4.0.0", "--oracles", "inferred", "--json"])
        .arg(folder.join("input.bin"))
        .arg("--out")
        .arg(&again)
        .json_lines();
    assert_eq!(reduced[0]["signature"], finding["signature"]);
    misjudge(&["reduce", "groovy@4.0.0"])
        .arg(&folder)
        .arg("--out")
        .arg(&again)
        .fails_saying("already exists");

    write_file(out, "findings/damaged/finding.json", "{");
    let resumed = fuzz("groovy@4.0.0", out, "--time 1 --no-evidence")
        .output()
        .unwrap();
    let stderr = String::from_utf8_lossy(&resumed.stderr);
    assert!(
        matches!(resumed.status.code(), Some(0 | 1)) && stderr.contains("damaged/finding.json"),
        "{stderr}"
    );
    assert!(total(out, "findings") >= 1 && source.exists());
    fuzz("java", out, "--time 1").fails_saying("holds a campaign on groovy@4.0.0");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_campaign_survives_a_killed_worker_and_resumes_after_ctrl_c() {
    let out = tempdir().unwrap();
    let out = out.path();
    let mut supervisor = in_background(fuzz(
        "java",
        out,
        "--seed 3 --features arrays --no-evidence",
    ));
    wait_until(|| total(out, "programs") > 0);
    signal_group(workers_of(&supervisor)[0], "KILL");
    wait_until(|| total(out, "restarts") == 1);
    let before = total(out, "programs");
    wait_until(|| total(out, "programs") > before + 100);
    signal_group(supervisor.id(), "INT");
    // A guided run may come upon a real bug, but the kill is not one.
    assert!(matches!(supervisor.wait().unwrap().code(), Some(0 | 1)));
    assert!(
        findings(out)
            .iter()
            .all(|(_, finding)| finding["symptom"] != "crash")
    );

    let interrupted = total(out, "programs");
    let resumed = fuzz("java", out, "--programs 20 --jobs 2 --json --no-evidence")
        .output()
        .unwrap();
    let lines = parse_json_lines(&String::from_utf8(resumed.stdout).unwrap());
    assert!(lines.last().unwrap()["programs"].as_u64().unwrap() >= interrupted + 20);
}

fn survives(sabotage: &str, symptom: &str, signature: &str) {
    let folder = tempdir().unwrap();
    let out = &folder.path().join("out");
    let compiler = sabotaged_groovy(
        folder.path(),
        &format!("if (node.getName().equals(\"Q\")) {{ {sabotage} }}"),
    );
    let mut campaign = fuzz(
        &compiler,
        out,
        "--blind --time-limit 2 --oracles inferred --features arrays --no-evidence",
    );
    // A small heap fills well within the time limit.
    campaign.env("MISJUDGE_JVM_OPTIONS", "-Xmx128m -XX:TieredStopAtLevel=1");
    let mut supervisor = in_background(campaign);
    let is_it = |(_, finding): &(PathBuf, Value)| {
        finding["symptom"] == symptom && finding["signature"].as_str().unwrap().contains(signature)
    };
    wait_until(|| findings(out).iter().any(is_it) && total(out, "restarts") > 0);
    let before = total(out, "programs");
    wait_until(|| total(out, "programs") > before);
    signal_group(supervisor.id(), "INT");
    assert_eq!(supervisor.wait().unwrap().code(), Some(1));
    let [(_, finding)] = &Vec::from_iter(findings(out).into_iter().filter(is_it))[..] else {
        panic!("it is one bug")
    };
    assert!(
        !finding
            .to_string()
            .contains(env::temp_dir().join("misjudge").to_str().unwrap())
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_hang_is_a_finding_and_the_campaign_goes_on() {
    survives("while (true) {}", "slow", "timeout in Saboteur");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_hang_is_reduced() {
    let folder = tempdir().unwrap();
    let out = &folder.path().join("out");
    let compiler = sabotaged_groovy(folder.path(), "while (node.isInterface()) {}");
    let flags =
        "--blind --time-limit 1 --oracles annotated --features arrays --no-evidence --programs 3";
    fuzz(&compiler, out, flags).exits_with(1);
    let found = findings(out);
    let (folder, finding) = found.iter().find(|it| it.1["symptom"] == "slow").unwrap();
    let source = fs::read_to_string(folder.join("Main.groovy")).unwrap();
    let unreduced = finding["discovery"]["unreduced_lines"].as_u64().unwrap();
    assert!(
        source.contains("interface") && (source.lines().count() as u64) < unreduced,
        "{source}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_dead_jvm_is_a_finding_and_the_campaign_goes_on() {
    survives("Runtime.getRuntime().halt(9);", "crash", "ProcessDied");
}

#[test]
#[ignore = "slow; runs each night"]
fn exhausted_memory_is_a_finding_and_the_campaign_goes_on() {
    survives(
        "long[] all = new long[1 << 30];",
        "crash",
        "OutOfMemoryError",
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_heap_that_stays_full_is_a_finding_and_the_campaign_goes_on() {
    survives(
        "Object[] all = null; \
         while (node != null) { \
             for (int size = 1 << 20; size > 0; size /= 4) { \
                 try { while (node != null) { Object[] more = new Object[size]; more[0] = all; all = more; } } \
                 catch (Throwable full) {} \
             } \
         }",
        "crash",
        "OutOfMemoryError",
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_campaign_and_a_reduction_finish_with_stderr_closed() {
    let folder = tempdir().unwrap();
    let out = &folder.path().join("out");
    let closed = || std::io::pipe().unwrap().1;
    let sabotage = "if (node.isInterface()) { throw new IllegalStateException(); }";
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    let flags = "--blind --oracles inferred --features arrays --no-evidence --programs 6";
    fuzz(&compiler, out, flags).stderr(closed()).exits_with(1);
    assert!(out.join("report.html").exists());
    let source = write_file(folder.path(), "A.groovy", "class A {}\ninterface B {}\n");
    let mut reduce = misjudge(&["reduce", &compiler, "--out"]);
    reduce
        .arg(out.join("reduced"))
        .arg(source)
        .stderr(closed())
        .succeeds();
}

#[test]
fn scala_2_does_not_resume_a_campaign_on_scala_3() {
    let out = tempdir().unwrap();
    let mut summary = read_json(&fixture("summary.json"));
    summary["compiler"] = "scala@3.3.1".into();
    write_file(out.path(), "summary.json", summary.to_string());
    fuzz("scala@2.13.18", out.path(), "--time 1 --no-seeds")
        .fails_saying("holds a campaign on scala@3.3.1");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_reduced_failure_outlives_a_campaign_that_could_not_store_it() {
    let folder = tempdir().unwrap();
    let out = &folder.path().join("out");
    let sabotage = "if (node.isInterface()) { throw new IllegalStateException(); }";
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    let flags = "--blind --oracles inferred --features arrays --no-evidence";
    let mut supervisor = in_background(fuzz(&compiler, out, flags));
    let waiting = || {
        fs::read_dir(out.join("work/leads"))
            .into_iter()
            .flatten()
            .flatten()
    };
    wait_until(|| waiting().any(|it| it.path().extension().is_some_and(|it| it == "json")));
    // Its confirmation takes a new JVM, and so some seconds.
    signal_group(supervisor.id(), "KILL");
    supervisor.wait().unwrap();
    fuzz(&compiler, out, &format!("{flags} --programs 1 --no-triage"))
        .output()
        .unwrap();
    assert!(!findings(out).is_empty() && waiting().count() == 0);
}

#[test]
fn a_file_over_the_size_limit_is_named() {
    let out = tempdir().unwrap();
    let flags = "--no-evidence --oracles annotated --features arrays --programs 2";
    fuzz("java", out.path(), flags).exits_with(0);
    for command in [
        format!("fuzz java {flags} --out"),
        "report --no-evidence".into(),
    ] {
        Command::new("bash")
            .args(["-c", &format!(r#"ulimit -f 8; exec "$0" {command} "$1""#)])
            .args([env!("CARGO_BIN_EXE_misjudge").as_ref(), out.path()])
            .fails_saying(&format!("cannot write {}", out.path().display()));
    }
}

#[test]
fn reduce_refuses_what_it_cannot_use() {
    let folder = tempdir().unwrap();
    let reduce = |path: &Path| {
        let mut command = misjudge(&["reduce", "java", "--out"]);
        command.arg(folder.path().join("out")).arg(path);
        command
    };
    reduce(&folder.path().join("missing")).fails_saying("cannot read");
    reduce(&write_file(folder.path(), "A.java", "class A {}"))
        .fails_saying("does not show the bug");
    reduce(&write_file(folder.path(), "crash-0", "#c\x01")).fails_saying("as it should");
    write_file(folder.path(), "newer/finding.json", r#"{"version": 99}"#);
    reduce(&folder.path().join("newer")).fails_saying("finding.json: it has format version 99");
}

#[test]
#[ignore = "slow; runs each night"]
fn groovy_fails_far_less_often_once_its_known_bugs_are_avoided() {
    let failures = |flags: &str| {
        let out = tempdir().unwrap();
        let flags =
            format!("--blind --no-triage --no-evidence --oracles ill-typed --programs 300{flags}");
        fuzz("groovy", out.path(), &flags).exits_with(0);
        total(out.path(), "failures") as f64 / total(out.path(), "programs") as f64
    };
    let (steered, plain) = (failures(""), failures(" --no-known"));
    assert!(
        0.0 < steered && steered < 0.7 * plain,
        "{steered} against {plain}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_bug_that_needs_class_files_keeps_its_stages_and_any_other_loses_them() {
    let stages_of_finding = |sabotage: &str| {
        let folder = tempdir().unwrap();
        let (compiler, out) = (
            sabotaged_groovy(folder.path(), sabotage),
            folder.path().join("out"),
        );
        let flags =
            "--blind --no-evidence --no-known --oracles staged --features casts --programs 2";
        fuzz(&compiler, &out, flags).exits_with(1);
        let is_planted = |it: &(_, Value)| it.1["signature"].as_str().unwrap().contains("Saboteur");
        let (folder, finding) = findings(&out).into_iter().find(is_planted).unwrap();
        let report = fs::read_to_string(folder.join("report.md")).unwrap();
        (
            finding["program"] == "stage-2/Main.groovy",
            report.contains("-classpath out0"),
        )
    };
    let throw = "throw new IllegalStateException();";
    assert_eq!(
        stages_of_finding(&format!(r#"if (node.getName().equals("Client")) {throw}"#)),
        (true, true)
    );
    assert_eq!(
        stages_of_finding(&format!(
            r#"if (node.getMethods().stream().anyMatch(it -> it.isStatic())) {throw}"#
        )),
        (false, false)
    );
}
