//! Ill-typed programs, matches and growing families, on real compilers.

use std::fs;
use std::path::Path;

use crate::common::campaign::{findings, fuzz, in_background, read_json, sabotaged_groovy, total};
use crate::common::{Run, misjudge, parse_json_lines, signal_group, wait_until};
use serde_json::Value;
use tempfile::tempdir;

fn raises_no_false_alarm(compiler: &str, programs: u64) {
    let out = tempdir().unwrap();
    let flags = format!(
        "--blind --reduce-all --no-evidence --oracles ill-typed,twins,enumeration,matches --programs {programs}"
    );
    fuzz(compiler, out.path(), &flags).exits_with(0);
    let summary = read_json(&out.path().join("summary.json"));
    assert!(
        summary["faults"].as_object().unwrap().len() > 8,
        "{summary}"
    );
    assert!(summary["oracles"]["matches"]["programs"].as_u64().unwrap() > 0);
    assert_eq!(
        (total(out.path(), "flaky"), total(out.path(), "restarts")),
        (0, 0)
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn kotlinc_rejects_each_fault_at_its_place() {
    raises_no_false_alarm("kotlin", 150);
}

#[test]
fn javac_rejects_each_fault_at_its_place() {
    raises_no_false_alarm("java", 300);
}

#[test]
#[ignore = "slow; runs each night"]
fn scalac_rejects_each_fault_at_its_place() {
    raises_no_false_alarm("scala", 100);
}

#[test]
fn the_index_gives_the_line_that_the_stock_compiler_blames() {
    let out = tempdir().unwrap();
    let mut generate = misjudge(&[
        "generate",
        "java",
        "--mode",
        "ill-typed",
        "--count",
        "40",
        "--json",
        "--out",
    ]);
    let index = generate.arg(out.path()).json_lines();
    let files = index
        .iter()
        .map(|line| out.path().join(line["file"].as_str().unwrap()));
    let verdicts = misjudge(&["check", "java", "--json"])
        .args(files)
        .json_lines();
    let mut on_the_line = 0;
    for (line, verdict) in index.iter().zip(&verdicts) {
        assert_eq!(
            (&line["expected"], &verdict["verdict"]),
            (&"rejected".into(), &"rejected".into())
        );
        let mut diagnostics = verdict["diagnostics"].as_array().unwrap().iter();
        assert!(
            !verdict.to_string().contains("compiler.err.expected"),
            "{verdict}"
        );
        on_the_line += usize::from(diagnostics.any(|it| it["line"] == line["fault_line"]));
    }
    assert!(on_the_line >= 36, "{on_the_line}");
}

/// Runs a campaign until it stores a finding of which `is_wanted`, and gives that finding's folder.
fn until_found(
    compiler: &str,
    out: &Path,
    flags: &str,
    is_wanted: impl Fn(&Value) -> bool,
) -> std::path::PathBuf {
    let mut supervisor = in_background(fuzz(compiler, out, flags));
    let wanted = || {
        findings(out)
            .into_iter()
            .find(|(_, finding)| is_wanted(finding))
    };
    wait_until(|| wanted().is_some());
    signal_group(supervisor.id(), "INT");
    assert_eq!(supervisor.wait().unwrap().code(), Some(1));
    wanted().unwrap().0
}

#[test]
fn an_accepted_fault_is_reduced_with_its_proof_and_replayed() {
    let out = tempdir().unwrap();
    let flags = "--blind --no-known --reduce-all --oracles ill-typed --features wildcards";
    let folder = until_found("groovy@4.0.0", out.path(), flags, |it| {
        it["symptom"] == "wrongly-accepted"
    });
    let finding = read_json(&folder.join("finding.json"));
    assert_eq!(finding["expected"], "rejected");
    let report = fs::read_to_string(folder.join("report.md")).unwrap();
    let line = &finding["claim"]["fault"]["line"];
    assert!(
        report.contains(&format!("## Why the program is invalid\n\nLine {line}: ")),
        "{report}"
    );
    let (replayed, _) = misjudge(&["replay", "groovy@4.0.0", "--json"])
        .arg(&folder)
        .exits_with(1);
    assert_eq!(parse_json_lines(&replayed)[0]["status"], "still-fails");
}

#[test]
fn an_accepted_fault_gets_a_run_without_casts_that_the_jvm_stops() {
    let out = tempdir().unwrap();
    let out = out.path().join("finding");
    let known = Path::new(env!("CARGO_MANIFEST_DIR")).join("known/groovy-object-as-type-variable");
    misjudge(&["reduce", "groovy", "--out"])
        .arg(&out)
        .arg(known)
        .succeeds();
    let exploit = &read_json(&out.join("finding.json"))["exploit"];
    assert!(
        exploit["ending"]
            .as_str()
            .unwrap()
            .contains("CastException"),
        "{exploit}"
    );
    assert!(
        !exploit["sources"].to_string().contains("null"),
        "{exploit}"
    );
    assert!(
        fs::read_to_string(out.join("report.md"))
            .unwrap()
            .contains("## Proof of unsoundness")
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn errors_on_the_wrong_line_are_a_misleading_report() {
    let folder = tempdir().unwrap();
    let sabotage = "for (MethodNode method : node.getMethods()) if (method.getCode() != null)
        method.getCode().visit(new CodeVisitorSupport() {
            public void visitCastExpression(org.codehaus.groovy.ast.expr.CastExpression cast) { cast.setLineNumber(999); }
        });";
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    let flags = "--blind --reduce-all --no-evidence --oracles ill-typed --features arrays";
    let is_misplaced = |it: &Value| {
        it["symptom"] == "misleading-report" && it["outcome"]["diagnostics"][0]["line"] == 999
    };
    until_found(&compiler, &folder.path().join("out"), flags, is_misplaced);
}

#[test]
#[ignore = "slow; runs each night"]
fn an_error_that_the_fault_does_not_cause_is_no_misleading_report() {
    let out = tempdir().unwrap();
    let reduce = |name: &str| {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let mut command = misjudge(&["reduce", "groovy", "--out"]);
        command.arg(out.path().join(name));
        command.arg(fixtures.join("error-elsewhere").join(name));
        command
    };
    // Only a joint compile's later phases give the second one's error.
    for name in ["beside-valid-code", "in-later-phase"] {
        let log = reduce(name).exits_with(0).1;
        assert!(log.contains("keeping wrongly-rejected"), "{log}");
    }
}

#[test]
#[ignore = "slow; runs each night"]
fn time_that_doubles_with_each_level_is_steep_growth() {
    let folder = tempdir().unwrap();
    // Burns CPU time in proportion to 2 to the power of a fortieth of the source's length.
    let sabotage = "try {
        double expected = 1e6 * Math.pow(2, Math.min(11, org.codehaus.groovy.runtime.IOGroovyMethods.getText(unit.getSource().getReader()).length() / 400.0));
        var threads = java.lang.management.ManagementFactory.getThreadMXBean();
        for (long start = threads.getCurrentThreadCpuTime(); threads.getCurrentThreadCpuTime() - start < expected;) {}
        break;
    } catch (java.io.IOException e) { throw new AssertionError(e); }";
    let compiler = sabotaged_groovy(folder.path(), sabotage);
    let flags = "--blind --no-known --reduce-all --no-evidence --oracles growth";
    let found = until_found(&compiler, &folder.path().join("out"), flags, |it| {
        it["symptom"] == "slow"
    });
    assert!(!read_json(&found.join("finding.json"))["claim"]["growth"]["curve"].is_null());
}

#[test]
fn an_oracle_must_exist_and_suit_the_language() {
    let out = tempdir().unwrap();
    fuzz("groovy", out.path(), "--oracles matches").fails_saying("does not apply to groovy@");
    let (_, stderr) = fuzz("java", out.path(), "--oracles luck").exits_with(2);
    assert!(stderr.contains("there is no oracle `luck`"), "{stderr}");
}

#[test]
fn the_manual_lists_every_kind_of_fault_with_its_languages() {
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/oracles.md")).unwrap();
    for line in misjudge(&["features", "--faults", "--json"]).json_lines() {
        let has = |language: &str| {
            line["languages"]
                .as_array()
                .unwrap()
                .contains(&language.into())
        };
        let marks =
            ["kotlin", "groovy", "java", "scala"].map(|it| if has(it) { "yes" } else { "–" });
        let row = format!(
            "| `{}` | {} |",
            line["fault"].as_str().unwrap(),
            marks.join(" | ")
        );
        assert!(manual.contains(&row), "{row}");
    }
}
