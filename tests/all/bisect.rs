//! `misjudge bisect`, over short histories of real releases.

use crate::common::findings::{FIXED, REGRESSED, Scratch};
use crate::common::{Run, parse_json_lines};

#[test]
fn a_finding_is_bisected_from_its_own_release_and_saved() {
    let scratch = Scratch::with_two_releases();
    scratch.add_finding("bug", FIXED);
    let (stdout, progress) = scratch.misjudge(&["bisect", "groovy", "bug"]).exits_with(0);
    assert!(
        stdout.starts_with("First bad: 4.0.0 or earlier\nFirst fixed: 5.0.0\n"),
        "{stdout}"
    );
    assert!(progress.contains("groovy@5.0.0     good"), "{progress}");
    assert_eq!(
        scratch.finding("bug")["bisection"]["first_fixed"],
        "groovy@5.0.0"
    );
    assert!(scratch.read("bug/report.md").contains("First fixed: 5.0.0"));
}

#[test]
#[ignore = "slow; runs each night"]
fn a_folder_of_findings_shares_each_release_and_a_second_run_goes_on() {
    let scratch = Scratch::with_two_releases();
    for folder in ["all/one", "all/other", "all/stale"] {
        scratch.add_finding(folder, FIXED);
    }
    scratch.add_finding("all/regressed", REGRESSED);
    scratch.edit_finding("all/regressed", |it| it["compiler"] = "groovy@5.0.0".into());
    scratch.write("all/stale/Main.groovy", "class Main {}");
    let bisect = || scratch.misjudge(&["bisect", "groovy", "all", "--json"]);

    let (stdout, progress) = bisect().exits_with(2);
    assert!(
        progress.contains("groovy@4.0.0     2 bad, 1 good, 0 skipped")
            && progress.contains("groovy@5.0.0     1 bad, 2 good, 0 skipped")
            && progress.contains("cannot bisect stale: groovy@4.0.0 does not show the bug"),
        "{progress}"
    );
    let lines = parse_json_lines(&stdout);
    assert_eq!(lines.len(), 3);
    for (id, field) in [("other", "first_fixed"), ("regressed", "first_bad")] {
        let line = lines.iter().find(|line| line["id"] == id).unwrap();
        assert_eq!(line[field], "groovy@5.0.0");
        let saved = scratch.finding(&format!("all/{id}"));
        assert_eq!(saved["bisection"][field], "groovy@5.0.0");
    }

    let (stdout, progress) = bisect().exits_with(2);
    assert!(progress.starts_with("1 of 4 findings"), "{progress}");
    assert_eq!(stdout, "");
}

#[test]
fn a_release_that_cannot_parse_the_program_is_skipped() {
    let scratch = Scratch::with_two_releases();
    scratch.add_finding("bug", REGRESSED);
    scratch.edit_finding("bug", |it| it["compiler"] = "groovy@5.0.0".into());
    // Groovy 5 brought the implication operator.
    let source = scratch.read("bug/Main.groovy") + "class New { def x = true ==> false }\n";
    scratch.write("bug/Main.groovy", source);
    let (stdout, _) = scratch.misjudge(&["bisect", "groovy", "bug"]).exits_with(0);
    assert!(
        stdout.contains("Skipped, fails in another way: 4.0.0"),
        "{stdout}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_source_file_is_followed_by_what_the_compiler_does_with_it() {
    let scratch = Scratch::with_two_releases();
    scratch.add_finding("bug", REGRESSED);
    let bisect = |arguments: &[&str]| scratch.misjudge(&[&["bisect"], arguments].concat());
    let result = &bisect(&["groovy@5.0.0", "bug/Main.groovy", "--json"]).json_lines()[0];
    assert_eq!(result["first_bad"], "groovy@5.0.0");
    assert_eq!(result["is_regression"], true);
    assert!(result["first_fixed"].is_null());
    bisect(&["groovy@4.0.0", "bug/Main.groovy", "--expect", "accepted"])
        .fails_saying("accepts bug/Main.groovy, as expected");
    bisect(&["groovy@4.0.0", "bug/Main.groovy"]).fails_saying("say --expect rejected");
}

/// Bisects a listed bug over `versions`, whose first fails in another way.
fn skips_the_oldest(compiler: &str, id: &str, versions: [&str; 2], reason: &str) {
    let scratch = Scratch::with_releases(compiler, &versions);
    scratch.add_known("bug", id);
    let result = &scratch
        .misjudge(&["bisect", compiler, "bug", "--json"])
        .json_lines()[0];
    let oldest = &result["probes"][0];
    assert_eq!(oldest["behaviour"], "other", "{result}");
    assert!(
        oldest["detail"].as_str().unwrap().contains(reason),
        "{result}"
    );
    assert_eq!(result["is_regression"], false);
    let skipped = format!("Skipped, fails in another way: {}", versions[0]);
    assert!(scratch.read("bug/report.md").contains(&skipped));
}

#[test]
fn a_release_whose_classes_do_not_verify_is_not_good() {
    skips_the_oldest(
        "ecj",
        "ecj-boxed-constant-condition",
        ["3.37.0", "3.47.0"],
        "VerifyError",
    );
}

#[test]
fn a_release_that_rejects_the_valid_twin_too_is_not_good() {
    skips_the_oldest(
        "groovy",
        "groovy-lambda-parameter-unchecked",
        ["3.0.16", "6.0.1"],
        "twin",
    );
}

#[test]
fn refuses_what_cannot_be_bisected() {
    let scratch = Scratch::new();
    scratch.add_finding("bug", FIXED);
    let bisect = |arguments: &[&str]| scratch.misjudge(&[&["bisect"], arguments].concat());
    bisect(&["kotlin", "bug"]).fails_saying("kotlin cannot compile it");
    bisect(&["groovy", "bug", "--expect", "rejected"]).fails_saying("contradicts the finding");
    bisect(&["groovy", "Gone.groovy"]).fails_saying("cannot read Gone.groovy");
    bisect(&["kotlin", "."]).fails_saying("holds no finding in kotlin");
}
