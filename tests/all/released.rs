//! What release 0.1.0 stored, as its own binary wrote it, still opens.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::common::campaign::{findings, fuzz, read_json, total};
use crate::common::findings::fixture;
use crate::common::{Run, misjudge, write_file};

const FINDING: &str = "groovy-wrongly-rejected-c1a8db21";

fn stored() -> TempDir {
    let (from, to) = (fixture("stored-0.1.0"), tempdir().unwrap());
    let files = walkdir::WalkDir::new(&from).into_iter().flatten();
    for file in files.filter(|it| it.file_type().is_file()) {
        let name = file.path().strip_prefix(&from).unwrap().to_str().unwrap();
        write_file(to.path(), name, fs::read(file.path()).unwrap());
    }
    to
}

fn inputs(corpus: &Path) -> Vec<Vec<u8>> {
    let files = fs::read_dir(corpus).unwrap().flatten();
    files.map(|it| fs::read(it.path()).unwrap()).collect()
}

#[test]
fn a_finding_replays_reduces_and_gets_its_report() {
    let stored = stored();
    let finding = stored.path().join("campaign/findings").join(FINDING);
    let source = fs::read_to_string(finding.join("Main.groovy")).unwrap();
    misjudge(&["replay", "groovy@4.0.0"])
        .arg(&finding)
        .exits_with(1);
    misjudge(&["report", "--no-evidence"])
        .arg(&finding)
        .succeeds();
    assert!(
        fs::read_to_string(finding.join("report.md"))
            .unwrap()
            .contains(&source)
    );
    misjudge(&["reduce", "groovy@4.0.0"])
        .arg(&finding)
        .arg("--out")
        .arg(stored.path().join("reduced"))
        .succeeds();
}

#[test]
fn a_campaign_goes_on_with_its_counts_corpus_and_findings() {
    let stored = stored();
    let out = stored.path().join("campaign");
    let (corpus, history) = (
        inputs(&out.join("corpus")),
        read_json(&out.join("history.json")),
    );
    let run = fuzz(
        "groovy@4.0.0",
        &out,
        "--no-triage --no-evidence --programs 20",
    )
    .output()
    .unwrap();
    assert!(run.status.code() < Some(2), "{run:?}");
    assert!(total(&out, "programs") >= 6 + 20);
    let kept = inputs(&out.join("corpus"));
    assert!(corpus.iter().all(|input| kept.contains(input)));
    assert!(findings(&out).iter().any(|(_, it)| it["id"] == FINDING));
    assert_eq!(
        read_json(&out.join("history.json"))["version"],
        history["version"]
    );
}

#[test]
fn a_list_of_known_bugs_keeps_its_notes() {
    let stored = stored();
    let list = stored.path().join("known");
    assert!(
        misjudge(&["known", "list", "--list"])
            .arg(&list)
            .succeeds()
            .contains(FINDING)
    );
    misjudge(&["report", "--no-evidence"]).arg(&list).succeeds();
    let report = fs::read_to_string(list.join(FINDING).join("report.md")).unwrap();
    assert!(report.contains("The program is valid Java too."));
}

#[test]
fn a_profile_steers_a_campaign() {
    let stored = stored();
    let out = stored.path().join("out");
    let mut campaign = fuzz(
        "groovy",
        &out,
        "--no-triage --no-evidence --programs 10 --profile",
    );
    let run = campaign
        .arg(stored.path().join("profile.json"))
        .output()
        .unwrap();
    assert!(run.status.code() < Some(2), "{run:?}");
    assert!(total(&out, "programs") >= 10);
}
