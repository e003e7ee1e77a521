//! `misjudge reduce` on users' source files and projects.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::{Run, misjudge, signal_group, wait_until, write_file};
use tempfile::tempdir;

const MISTYPED: &str = "import java.util.List;\n\n// Größen\nclass Maß {\n    int länge(List<String> wörter) {\n        \
    int summe = 0;\n        for (String wort : wörter) {\n            summe = wort;\n        }\n        return summe;\n    }\n}\n";

fn reduce(compiler: &str, input: &Path, out: &Path) -> Command {
    let mut command = misjudge(&["reduce", compiler]);
    command.arg(input).arg("--out").arg(out);
    command
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("benches/reduce/inputs")
        .join(name)
}

fn script(folder: &Path, body: &str) -> PathBuf {
    let path = write_file(folder, "my test; ok.sh", format!("#!/bin/sh\n{body}\n"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

#[test]
fn a_real_crash_is_reduced_and_the_input_stays() {
    let folder = tempdir().unwrap();
    let original = fs::read(sample("Flags.java")).unwrap();
    let input = write_file(folder.path(), "Flags.java", &original);
    let out = folder.path().join("Small.java");
    let line = &reduce("ecj@3.47.0", &input, &out)
        .arg("--json")
        .json_lines()[0];
    assert_eq!(
        line["signature"],
        "the crash EmptyStackException at OperandStack.pop"
    );
    assert!(
        line["lines"].as_u64().unwrap() <= 8 && line["finished"] == true,
        "{line}"
    );
    let verdict = &misjudge(&["check", "ecj@3.47.0", "--json"])
        .arg(&out)
        .json_lines()[0];
    assert_eq!(
        verdict["trace"]["exception"],
        "java.util.EmptyStackException"
    );
    assert_eq!(fs::read(input).unwrap(), original);
}

#[test]
fn windows_files_and_odd_paths_give_the_same_result() {
    let folder = tempdir().unwrap();
    let result = |name: &str, text: &str, jobs: &str| {
        let input = write_file(folder.path(), name, text);
        let mut command = reduce("java", &input, &input.with_extension("out put"));
        command
            .args([
                "--diagnostic",
                "String cannot be converted to int",
                "--jobs",
                jobs,
            ])
            .succeeds()
    };
    let clean = result("Clean.java", MISTYPED, "1");
    assert!(clean.lines().count() <= 5 && clean.is_ascii(), "{clean}");
    let windows = format!("\u{feff}{}", MISTYPED.replace('\n', "\r\n"));
    assert_eq!(result("my code/Maß 1.java", &windows, "2"), clean);
}

#[test]
fn a_project_is_compiled_with_its_class_path_and_flags() {
    let folder = tempdir().unwrap();
    let (classes, project) = (
        folder.path().join("my classes"),
        folder.path().join("project"),
    );
    let library = write_file(
        folder.path(),
        "Old.java",
        "package lib; public class Old { @Deprecated public static void f() {} }",
    );
    let javac = misjudge(&["toolchain", "path", "java"])
        .prints_path()
        .join("bin/javac");
    Command::new(javac)
        .arg("-d")
        .arg(&classes)
        .arg(library)
        .succeeds();
    write_file(
        &project,
        "a/Util.java",
        "package a; public class Util { public static int n() { return 1; } }",
    );
    write_file(
        &project,
        "b/Util.java",
        "package b; public class Util { void g() { lib.Old.f(); a.Util.n(); } }",
    );
    write_file(&project, "notes.txt", [0xff]);
    let out = folder.path().join("out");
    let result = reduce("java", &project, &out)
        .args([
            "--diagnostic",
            "compiler.warn.has.been.deprecated",
            "--classpath",
        ])
        .arg(&classes)
        .args(["--", "-Xlint:deprecation"])
        .succeeds();
    assert!(
        result.contains("lib.Old.f()") && !result.contains("Util"),
        "{result}"
    );
    assert_eq!(fs::read_to_string(out.join("b/Util.java")).unwrap(), result);
    assert!(!out.join("a").exists());
}

#[test]
fn a_mixed_project_keeps_the_java_file_that_the_bug_needs() {
    let folder = tempdir().unwrap();
    let project = folder.path().join("project");
    write_file(
        &project,
        "Safe.java",
        "public class Safe { private int code; }",
    );
    write_file(&project, "Idle.java", "class Idle {}");
    write_file(&project, "use.kt", "fun f(safe: Safe) = safe.code\n");
    let out = folder.path().join("out");
    reduce("kotlin", &project, &out)
        .args(["--diagnostic", "INVISIBLE_REFERENCE", "--passes", "files"])
        .succeeds();
    let left = ["Safe.java", "use.kt", "Idle.java"].map(|name| out.join(name).exists());
    assert_eq!(left, [true, true, false]);
}

#[test]
fn a_difference_between_compilers_is_kept() {
    let folder = tempdir().unwrap();
    let text = "class A<T> {}\nclass B<T extends A<T>, U extends T> {}\nclass Main {\n    int idle() { return 1; }\n    \
                static <T extends A<T>> void f() { B<T, T> v = new B<>(); }\n}\n";
    let (input, out) = (
        write_file(folder.path(), "Main.java", text),
        folder.path().join("Small.java"),
    );
    let result = reduce("java", &input, &out)
        .args(["--accepted-by", "ecj"])
        .succeeds();
    assert!(
        result.contains("<>") && !result.contains("return"),
        "{result}"
    );
    let verdict = |compiler| {
        misjudge(&["check", compiler, "--json"])
            .arg(&out)
            .json_lines()[0]["verdict"]
            .clone()
    };
    assert_eq!([verdict("java"), verdict("ecj")], ["rejected", "accepted"]);
}

#[test]
#[ignore = "slow; runs each night"]
fn a_hang_is_kept() {
    let folder = tempdir().unwrap();
    let text =
        "class Idle {}\n@groovy.transform.ASTTest(value = { while (true) {} })\nclass Slow {}\n";
    let input = write_file(folder.path(), "Slow.groovy", text);
    let line = &reduce("groovy", &input, &folder.path().join("out"))
        .args(["--hang", "--time-limit", "1", "--time", "0", "--json"])
        .arg("--run-code")
        .json_lines()[0];
    assert_eq!(line["signature"], "a compile of over 1 s");
    assert_eq!(line["finished"], false);
    assert!(folder.path().join("out/Slow.groovy").exists());
}

#[test]
fn a_script_decides_by_its_exit_status() {
    let folder = tempdir().unwrap();
    let result = reduce("groovy", &sample("Logs.groovy"), &folder.path().join("out"))
        .arg("--test")
        .arg(script(
            folder.path(),
            "grep -q numberOfLeadingZeros Logs.groovy",
        ))
        .succeeds();
    assert_eq!(result, "numberOfLeadingZeros\n");
}

#[test]
fn an_interrupt_leaves_the_best_result_on_disk() {
    let folder = tempdir().unwrap();
    let test = "grep -q hypot Routes.java || exit 1\n[ $(wc -l <Routes.java) -gt 30 ] || sleep 600";
    let out = folder.path().join("Routes.java");
    let mut command = reduce("java", &sample("Routes.java"), &out);
    command.arg("--test").arg(script(folder.path(), test));
    let child = command
        .process_group(0)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_until(|| fs::read_to_string(&out).is_ok_and(|text| text.lines().count() < 190));
    signal_group(child.id(), "INT");
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("stopped early")
    );
    assert!(fs::read_to_string(&out).unwrap().contains("hypot"));
}

#[test]
fn an_input_without_the_bug_is_refused_with_what_happened() {
    let folder = tempdir().unwrap();
    let (input, out) = (
        write_file(folder.path(), "A.java", MISTYPED),
        folder.path().join("out"),
    );
    reduce("java", &input, &out).fails_saying("rejects it (line 8: [compiler.err.prob.found.req]");
    let with = |body: &str| {
        let mut command = reduce("java", &input, &out);
        command.arg("--test").arg(script(folder.path(), body));
        command
    };
    with("echo no luck; exit 3").fails_saying("exit status: 3, and prints: no luck");
    with("mkdir \"$0.ran\"").fails_saying("only sometimes: on run 2");
    assert!(!out.exists());
}

#[test]
fn bad_input_is_refused_before_a_compiler_starts() {
    let folder = tempdir().unwrap();
    let file = |name: &str, content: &[u8]| write_file(folder.path(), name, content);
    let out = folder.path().join("out");
    let refuses = |input: &Path, out: &Path, reason: &str| {
        reduce("kotlin@/no/such/jars", input, out).fails_saying(reason)
    };
    refuses(&file("binary.kt", b"\x7fELF\0\0"), &out, "binary");
    refuses(
        &file("deep.kt", "(".repeat(100_000).as_bytes()),
        &out,
        "limit of 1000, at line 1",
    );
    refuses(&file("empty.kt", b"\n"), &out, "is empty");
    refuses(&file("build.kts", b"val a = 1"), &out, "is not a .kt file");
    refuses(
        file("java/A.java", b"class A {}").parent().unwrap(),
        &out,
        "holds no .kt file",
    );
    let good = file("project/a.kt", b"val a = 1");
    let project = good.parent().unwrap();
    refuses(&good, &good, "already exists");
    refuses(project, &project.join("small"), "inside the input");
    refuses(project, &out.with_extension("kt"), "needs a folder");
    reduce("kotlin", &good, &out)
        .args(["--classpath", "no.jar"])
        .fails_saying("cannot find no.jar");
    reduce("kotlin", &file("crash-1", b"#c"), &out)
        .arg("--hang")
        .fails_saying("neither a source file nor a project");
}
