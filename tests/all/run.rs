//! Programs that are run, on real compilers and on sabotaged ones.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::campaign::{findings, fuzz, read_json, sabotaged_groovy, total};
use crate::common::{Run, misjudge, parse_json_lines, write_file};
use serde_json::Value;
use tempfile::tempdir;

fn match_the_interpreter(compiler: &str, programs: u64) {
    let out = tempdir().unwrap();
    let flags = format!(
        "--blind --reduce-all --no-evidence --oracles run,verified,emi --programs {programs}"
    );
    fuzz(compiler, out.path(), &flags).exits_with(0);
    assert_eq!(
        (total(out.path(), "flaky"), total(out.path(), "restarts")),
        (0, 0)
    );
    assert!(total(out.path(), "failures") < programs / 4);
}

#[test]
#[ignore = "slow; runs each night"]
fn kotlincs_programs_match_the_interpreter() {
    match_the_interpreter("kotlin", 15);
}

#[test]
fn javacs_programs_match_the_interpreter() {
    match_the_interpreter("java", 40);
}

#[test]
#[ignore = "slow; runs each night"]
fn scalacs_programs_match_the_interpreter() {
    match_the_interpreter("scala", 12);
}

#[test]
fn the_index_gives_what_the_stock_tools_print() {
    let out = tempdir().unwrap();
    let mut generate = misjudge(&[
        "generate", "java", "--mode", "runnable", "--count", "12", "--json", "--out",
    ]);
    // javac has known bugs with inner classes, and one rejection would leave no classes at all.
    let features = "--features=lambdas,references,overloads,varargs,primitives,default-methods";
    let index = generate.arg(out.path()).arg(features).json_lines();
    let tools = misjudge(&["toolchain", "path", "java"])
        .prints_path()
        .join("bin");
    let tool = |name| {
        let mut command = Command::new(tools.join(name));
        command.current_dir(out.path());
        command
    };
    let text = |line: &Value, field| line[field].as_str().unwrap().to_owned();
    tool("javac")
        .args(index.iter().map(|line| text(line, "file")))
        .succeeds();
    for line in &index {
        assert_eq!(
            tool("java").arg(text(line, "main")).succeeds(),
            text(line, "output")
        );
    }
    assert!(
        index
            .iter()
            .map(|line| text(line, "output").lines().count())
            .sum::<usize>()
            > 100
    );
}

/// A Groovy that gives the method of the main class this body, whenever the condition holds.
fn miscompiling(folder: &Path, condition: &str, method: &str, body: &str) -> String {
    let sabotage = format!(
        "if (node.getName().equals(\"Run\") && {condition}) {{
            for (MethodNode method : node.getMethods(\"{method}\")) method.setCode({});
        }}",
        body.replace('$', "org.codehaus.groovy.ast.")
    );
    sabotaged_groovy(folder, &sabotage)
}

/// The one finding of a short campaign against a Groovy whose programs print nothing.
fn silenced(folder: &Path, condition: &str, flags: &str) -> (String, Value) {
    let groovy = miscompiling(folder, condition, "show", "new $stmt.BlockStatement()");
    let out = folder.join("out");
    let flags = format!("--blind --no-evidence --features static-members --programs 6 {flags}");
    fuzz(&groovy, &out, &flags).exits_with(1);
    let mut found = findings(&out);
    found.retain(|(_, finding)| finding["symptom"] == "miscompiled");
    let [(folder, finding)] = &found[..] else {
        panic!("{found:?}");
    };
    misjudge(&["replay", "groovy"]).arg(folder).succeeds();
    let mut exports = fs::read_dir(folder.join("regression")).unwrap();
    let export = fs::read_to_string(exports.next().unwrap().unwrap().path()).unwrap();
    let output = finding["claim"]["run"]["output"].to_string();
    assert!(export.contains(&output), "{export}");
    (
        fs::read_to_string(folder.join("report.md")).unwrap(),
        finding.clone(),
    )
}

#[test]
#[ignore = "slow; runs each night"]
fn a_wrong_trace_is_reduced_and_reported() {
    let folder = tempdir().unwrap();
    let (report, finding) = silenced(folder.path(), "true", "--oracles run");
    assert_eq!(
        finding["claim"]["run"]["output"]
            .as_str()
            .unwrap()
            .lines()
            .count(),
        1
    );
    assert_eq!(finding["outcome"]["execution"]["output"], "");
    assert!(
        report.contains("groovyc miscompiles")
            && report.contains("The program compiles, and prints:"),
        "{report}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn other_options_show_a_bug_that_only_they_have() {
    let folder = tempdir().unwrap();
    let (report, _) = silenced(
        folder.path(),
        "unit.getConfiguration().getParameters()",
        "--oracles dol",
    );
    assert!(
        report.contains("groovyc --parameters Main.groovy")
            && report.contains("otherwise with the default options"),
        "{report}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn the_minority_of_a_vote_is_reported() {
    let folder = tempdir().unwrap();
    let (report, _) = silenced(folder.path(), "true", "--oracles rdt");
    assert!(report.contains(r"It is outvoted by java\@"), "{report}");
}

#[test]
#[ignore = "slow; runs each night"]
fn variants_show_a_bug_that_depends_on_dead_code_and_no_other() {
    let folder = tempdir().unwrap();
    let has_dead_loop = "java.util.stream.IntStream.range(1, 999).anyMatch(line -> \
        String.valueOf(unit.getSource().getLine(line, null)).contains(\"((Boolean) null) {\"))";
    let (report, _) = silenced(folder.path(), has_dead_loop, "--oracles emi");
    assert!(
        report.contains("differs only in code that does not run"),
        "{report}"
    );

    let folder = tempdir().unwrap();
    let groovy = miscompiling(folder.path(), "true", "show", "new $stmt.BlockStatement()");
    let flags = "--blind --no-evidence --features static-members --programs 3 --oracles emi";
    fuzz(&groovy, &folder.path().join("out"), flags).exits_with(0);
}

#[test]
#[ignore = "slow; runs each night"]
fn a_program_without_end_costs_one_timeout() {
    let folder = tempdir().unwrap();
    let endless = "new $stmt.WhileStatement(new $expr.BooleanExpression($expr.ConstantExpression.PRIM_TRUE), new $stmt.BlockStatement())";
    let groovy = miscompiling(
        folder.path(),
        "unit.getAST().getClasses().size() == 4",
        "main",
        endless,
    );
    let out = folder.path().join("out");
    fuzz(
        &groovy,
        &out,
        "--blind --no-evidence --features static-members --programs 6 --oracles run --time-limit 1",
    )
    .exits_with(1);
    assert!(
        findings(&out)
            .iter()
            .any(|(_, it)| it["shape"]["failure"]["code"] == "does not end")
    );
    let summary = read_json(&out.join("summary.json"));
    assert!(
        total(&out, "programs") >= 6 && total(&out, "restarts") > 0,
        "{summary}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn diff_names_the_minority_or_says_that_there_is_none() {
    let folder = tempdir().unwrap();
    let broken = miscompiling(folder.path(), "true", "main", "new $stmt.BlockStatement()");
    let program = "\u{feff}class Run {\r\n static void main(String[] args) { println 'é'; System.exit(0) }\r\n}\r\n";
    let file = write_file(folder.path(), "my file.groovy", program);
    let diff = |compilers: &[&str]| {
        let mut command = misjudge(&[&["diff"], compilers].concat());
        command.arg(&file);
        command
    };
    let (lines, _) = diff(&["groovy", &broken, "groovy", "--json"]).exits_with(1);
    let lines = parse_json_lines(&lines);
    assert_eq!(
        (&lines[0]["output"], &lines[1]["output"]),
        (&"é\n".into(), &"".into())
    );
    assert_eq!(lines[3]["minority"], Value::from(vec![broken.clone()]));
    assert!(
        diff(&["groovy", &broken])
            .exits_with(1)
            .0
            .ends_with("There is no majority.\n")
    );
    diff(&["groovy"]).fails_saying("a vote takes two compilers");
    diff(&["groovy", "java"]).fails_saying("is not a .java file");
}

#[test]
fn diff_stops_a_program_that_prints_without_end() {
    let folder = tempdir().unwrap();
    let program = "class A { public static void main(String[] args) { while (true) System.out.println(\"more\"); } }";
    let file = write_file(folder.path(), "A.java", program);
    let text = misjudge(&["diff", "java", "ecj", "--time-limit", "3"])
        .arg(file)
        .succeeds();
    assert!(
        text.ends_with("All agree.\n") && text.len() < 1000,
        "{text}"
    );
}
