//! `misjudge check`, against the real compilers.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::common::{Run, misjudge, signal_group, wait_until, write_file};
use serde_json::Value;
use tempfile::TempDir;

/// `check COMPILER FILE... --json`, in a folder that holds `files`.
fn check(folder: &TempDir, compiler: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Command {
    let mut command = misjudge(&["check", compiler, "--json"]);
    for (name, content) in files {
        write_file(folder.path(), name, content);
        command.arg(name);
    }
    command.current_dir(folder);
    command
}

/// The verdict, with the line of the first error if there is one.
fn summaries(lines: &[Value]) -> Vec<String> {
    let summary = |line: &Value| {
        let verdict = line["verdict"].as_str().unwrap();
        let diagnostics = line["diagnostics"].as_array().unwrap();
        match diagnostics.iter().find(|each| each["severity"] == "error") {
            Some(error) => format!("{verdict} at {}", error["line"]),
            None => verdict.to_owned(),
        }
    };
    lines.iter().map(summary).collect()
}

/// Programs in which `TYPE` stands for a type's name.
struct Samples {
    extension: &'static str,
    /// Declares `Box`, with a property `item` of that type.
    declaration: &'static str,
    /// Reads a box's item as that type. It names `Box` and reads the item on its second line.
    usage: &'static str,
}

const JAVA: Samples = Samples {
    extension: "java",
    declaration: "class Box { TYPE item; }\n",
    usage: "class Use {\n  TYPE get(Box box) { return box.item; }\n}\n",
};

fn judges_each_file_alone(compiler: &str, samples: &Samples) {
    let declare = |name| samples.declaration.replace("TYPE", name);
    let read_as = |name| samples.usage.replace("TYPE", name);
    let good = declare("String") + &read_as("String");
    let bad = declare("String") + &read_as("Thread");
    let from_windows = format!("\u{feff}{}", bad.replace('\n', "\r\n"));
    let programs = [
        ("Main", good.clone(), "accepted"),
        ("Undeclared", read_as("String"), "rejected at 2"),
        ("2/Main", declare("Thread") + &read_as("Thread"), "accepted"),
        ("bad/Main", bad, "rejected at 3"),
        ("my földer/Größe 2", from_windows, "rejected at 3"),
        ("my földer/Größe 3", good, "accepted"),
    ];
    let names = programs
        .each_ref()
        .map(|it| format!("{}.{}", it.0, samples.extension));
    let texts = programs.iter().map(|it| &it.1);
    let files: Vec<_> = names.iter().map(String::as_str).zip(texts).collect();
    let folder = TempDir::new().unwrap();
    for entry in [None, Some("--fast")] {
        let lines = check(&folder, compiler, &files).args(entry).json_lines();
        let expected = programs.each_ref().map(|it| it.2);
        assert_eq!(summaries(&lines), expected, "{entry:?}: {lines:#?}");
        assert_eq!(lines[4]["file"], names[4]);
        assert_eq!(lines[4]["diagnostics"], lines[3]["diagnostics"]);
        for field in ["code", "message"] {
            assert_ne!(lines[3]["diagnostics"][0][field].as_str().unwrap(), "");
        }
    }
}

#[test]
fn kotlin_judges_each_file_alone() {
    let samples = Samples {
        extension: "kt",
        declaration: "class Box(val item: TYPE)\n",
        usage: "class Use {\n  fun get(box: Box): TYPE = box.item\n}\n",
    };
    judges_each_file_alone("kotlin", &samples);
}

#[test]
fn groovy_judges_each_file_alone() {
    let samples = Samples {
        extension: "groovy",
        usage: "@groovy.transform.CompileStatic class Use {\n  \
                TYPE read(Box box) { return box.item }\n}\n",
        ..JAVA
    };
    judges_each_file_alone("groovy", &samples);
}

const SCALA: Samples = Samples {
    extension: "scala",
    declaration: "class Box(val item: TYPE)\n",
    usage: "class Use {\n  def get(box: Box): TYPE = box.item\n}\n",
};

#[test]
fn scala_judges_each_file_alone() {
    judges_each_file_alone("scala", &SCALA);
}

#[test]
#[ignore = "slow; runs each night"]
fn scala_2_judges_each_file_alone() {
    judges_each_file_alone("scala@2.13.18", &SCALA);
}

#[test]
fn javac_judges_each_file_alone() {
    judges_each_file_alone("java", &JAVA);
}

#[test]
fn ecj_judges_each_file_alone() {
    judges_each_file_alone("ecj", &JAVA);
}

#[test]
fn prints_text_without_json() {
    let folder = TempDir::new().unwrap();
    write_file(folder.path(), "A.java", "class A {}");
    write_file(folder.path(), "B.java", "class B {\n  B b = \"\";\n}");
    let mut command = misjudge(&["check", "java", "A.java", "B.java"]);
    let text = command.current_dir(&folder).succeeds();
    let expected = "A.java: accepted\nB.java: rejected\n  B.java:2: error [";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn takes_a_library_and_names_the_java_file_of_an_error() {
    let folder = TempDir::new().unwrap();
    let groovy = misjudge(&["toolchain", "path", "groovy"]).prints_path();
    std::os::unix::fs::symlink(groovy, folder.path().join("my jars")).unwrap();
    write_file(
        folder.path(),
        "A.java",
        "class A extends B {\n int i = getVariables(); }",
    );
    write_file(
        folder.path(),
        "B.java",
        "class B extends groovy.lang.Binding {\n\n int i = \"\"; }",
    );
    let check = || {
        let mut command = misjudge(&["check", "java", "A.java", "--json", "--with", "B.java"]);
        command.current_dir(&folder);
        command
    };
    let lines = check().args(["--library", "my jars"]).json_lines();
    let errors = lines[0]["diagnostics"].as_array().unwrap();
    let in_file = |line: u32| errors.iter().find(|it| it["line"] == line).unwrap();
    assert_eq!(errors.len(), 2, "{errors:#?}");
    assert_eq!(in_file(2)["code"], "compiler.err.prob.found.req");
    assert!(
        in_file(0)["message"]
            .as_str()
            .unwrap()
            .starts_with("B.java:3: ")
    );

    write_file(folder.path(), "empty/notes.txt", "");
    for (flag, value, expected) in [
        (
            "--with",
            "A.java",
            "two files of one program are named A.java",
        ),
        ("--with", "empty/notes.txt", "is not a .java file"),
        ("--library", "absent.jar", "no such file or folder"),
        ("--library", "A.java", "A.java is not a jar"),
        ("--library", "empty", "holds no jars or classes"),
        ("--library", "group:artifact", "group:artifact:version"),
        ("--library", "..:a<b:1", "group:artifact:version"),
    ] {
        check().args([flag, value]).fails_saying(expected);
    }
}

#[test]
fn a_closed_stdout_ends_quietly() {
    let folder = TempDir::new().unwrap();
    let (_, without_reader) = std::io::pipe().unwrap();
    let mut command = check(&folder, "java", &[("A.java", "class A {}")]);
    let (_, stderr) = command.stdout(without_reader).exits_with(0);
    assert!(
        stderr.starts_with("Compiling with java@") && stderr.lines().count() == 1,
        "{stderr}"
    );
}

#[test]
fn an_unusable_file_is_refused_before_a_jdk_is_needed() {
    let folder = TempDir::new().unwrap();
    let refuses = |name: &str, content: &[u8], expected: &str| {
        check(&folder, "kotlin", &[("Good.kt", &b""[..]), (name, content)])
            .env("MISJUDGE_JDK", folder.path())
            .fails_saying(expected);
    };
    refuses(
        "A.kt",
        b"\n// gr\xf6\xdfe",
        "A.kt is not UTF-8 text at line 2",
    );
    refuses("A.kt", b"PK\x03\x04\0\0", "A.kt holds NUL bytes");
    refuses(
        "A.kt",
        &vec![b' '; (4 << 20) + 1],
        "over the limit of 4 MiB",
    );
    refuses("A.java", b"class A {}", "A.java is not a .kt file");
    misjudge(&["check", "kotlin", "Absent.kt"])
        .env("MISJUDGE_JDK", folder.path())
        .fails_saying("cannot read Absent.kt");
}

#[test]
fn a_time_limit_must_be_positive() {
    for limit in ["0", "NaN", "soon"] {
        let mut command = misjudge(&["check", "java", "A.java", "--time-limit", limit]);
        let (_, stderr) = command.exits_with(2);
        assert!(stderr.contains("--time-limit"), "{stderr}");
    }
}

#[test]
fn a_compiler_that_cannot_start_is_one_sentence() {
    let folder = TempDir::new().unwrap();
    let complete = misjudge(&["toolchain", "path", "scala"]).prints_path();
    for jar in complete.read_dir().unwrap().map(Result::unwrap) {
        if !jar.file_name().to_string_lossy().contains("interfaces") {
            std::os::unix::fs::symlink(jar.path(), folder.path().join(jar.file_name())).unwrap();
        }
    }
    check(&folder, "scala@.", &[("A.scala", "class A")]).fails_saying("cannot run on JDK");
}

/// A Groovy program that makes the compiler itself run `code`.
fn while_compiling(code: &str) -> String {
    format!("@groovy.transform.ASTTest(value = {{ {code} }})\nclass A {{}}\n")
}

#[test]
fn carries_on_after_a_compiler_prints_dies_or_hangs() {
    let files = [
        (
            "Noisy.groovy",
            while_compiling("println 'noise'; System.in.read()"),
        ),
        ("Dies.groovy", while_compiling("Runtime.runtime.halt(7)")),
        ("Hangs.groovy", while_compiling("while (true) {}")),
        ("Fine.groovy", "class A {}".to_owned()),
    ];
    let folder = TempDir::new().unwrap();
    let lines = check(&folder, "groovy", &files)
        .args(["--time-limit", "5", "--run-code"])
        .json_lines();
    let expected = ["accepted", "crashed", "timed-out", "accepted"];
    assert_eq!(summaries(&lines), expected, "{lines:#?}");
    assert_eq!(lines[1]["trace"]["exception"], "ProcessDied");
    assert!(lines[1]["trace"]["message"].as_str().unwrap().contains('7'));
}

/// A `check` that is stuck in a compile, and a connection that lasts as long as its JVM,
/// on which the JVM has sent its process id.
fn stuck_check(folder: &TempDir) -> (Child, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    let code = format!(
        "def socket = new Socket('127.0.0.1', {port}); \
         new PrintStream(socket.outputStream, true).println(ProcessHandle.current().pid()); \
         socket.inputStream.read()"
    );
    let mut parent = check(folder, "groovy", &[("A.groovy", while_compiling(&code))])
        .arg("--run-code")
        .process_group(0)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut connection = None;
    wait_until(|| {
        assert_eq!(parent.try_wait().unwrap(), None);
        connection = listener.accept().ok();
        connection.is_some()
    });
    (parent, connection.unwrap().0)
}

#[test]
fn the_jvm_has_its_own_group_and_ends_with_its_parent_in_mid_compile() {
    let folder = TempDir::new().unwrap();
    let (parent, jvm) = stuck_check(&folder);
    jvm.set_nonblocking(false).unwrap();
    jvm.set_read_timeout(Some(Duration::from_secs(20))).unwrap();
    let mut jvm = BufReader::new(jvm);
    let mut jvm_id = String::new();
    jvm.read_line(&mut jvm_id).unwrap();
    // Signal 0 only asks whether the JVM leads a group of its own.
    signal_group(jvm_id.trim().parse().unwrap(), "0");
    // Not INT, which a test that runs in the background inherits as ignored.
    signal_group(parent.id(), "KILL");
    assert_eq!(parent.wait_with_output().unwrap().stdout, b"");
    assert_eq!(jvm.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_crash_names_its_file_without_our_temporary_folder() {
    let source = include_str!("../../known/groovy-flow-type-arity-crash/Main.groovy");
    let folder = TempDir::new().unwrap();
    let (output, _) = check(&folder, "groovy", &[("Main.groovy", source)]).exits_with(0);
    assert!(output.contains("source unit 'Main.groovy'"), "{output}");
}

#[test]
fn nesting_overflows_the_stack_where_it_would_on_a_command_line() {
    let nested = |depth| {
        format!(
            "class A {{ int i = {}1{}; }}",
            "(".repeat(depth),
            ")".repeat(depth)
        )
    };
    // javac's command line gets to about 2,500. A warm JVM may get half as far, or twice.
    let depths = [900, 901, 902, 903, 5_000];
    let names = depths.map(|depth| format!("Depth{depth}.java"));
    let files = Vec::from_iter(names.iter().map(String::as_str).zip(depths.map(nested)));
    let folder = TempDir::new().unwrap();
    let mut command = check(&folder, "java", &files);
    let lines = command.env_remove("MISJUDGE_JVM_OPTIONS").json_lines();
    assert_eq!(summaries(&lines)[3..], ["accepted", "crashed"]);
    assert_eq!(
        lines[4]["trace"]["exception"],
        "java.lang.StackOverflowError"
    );
}

#[test]
fn the_users_choice_of_collector_stands() {
    let folder = TempDir::new().unwrap();
    let lines = check(&folder, "java", &[("A.java", "class A {}")])
        .env("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC")
        // So that the harness is built under it too.
        .env("MISJUDGE_CACHE", folder.path().join("cache"))
        .json_lines();
    assert_eq!(summaries(&lines), ["accepted"]);
}

#[test]
fn an_old_ecj_gets_a_level_that_it_knows() {
    let folder = TempDir::new().unwrap();
    let source =
        "class A { int f(Object o) { return switch (o) { case String s -> 1; default -> 0; }; } }";
    let jdk = misjudge(&["toolchain", "path", "java"]).prints_path();
    let lines = check(&folder, "ecj@3.39.0", &[("A.java", source)])
        .env("MISJUDGE_JDK", jdk)
        .json_lines();
    assert_eq!(summaries(&lines), ["accepted"]);
}
