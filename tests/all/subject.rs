//! Reports as people write them, through each command that takes one.

use crate::common::Run;
use crate::common::findings::Scratch;

fn with(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    files
        .iter()
        .for_each(|(name, text)| scratch.write(name, text));
    scratch
}

fn verdicts(scratch: &Scratch, command: &str) -> Vec<String> {
    let arguments: Vec<&str> = ["check", "--json"]
        .into_iter()
        .chain(command.split(' '))
        .collect();
    let lines = scratch.misjudge(&arguments).json_lines();
    lines
        .iter()
        .map(|it| it["verdict"].as_str().unwrap().to_owned())
        .collect()
}

fn run(scratch: &Scratch, command: &str) -> std::process::Command {
    scratch.misjudge(&Vec::from_iter(command.split(' ')))
}

#[test]
fn scala_takes_stages_directives_and_flags() {
    let (user, used) = ("object A { def n: Int = B.n }", "object B { def n = 3 }");
    let scratch = with(&[
        ("backwards/A_1.scala", user),
        ("backwards/B_2.scala", used),
        ("forwards/A_2.scala", user),
        ("forwards/B_1.scala", used),
        (
            "Null.scala",
            "//> using options -Yexplicit-nulls\nval s: String = null",
        ),
        ("Unused.scala", "import scala.util.Try\nobject U"),
    ]);
    let flags = "-- -Wunused:all -Werror";
    assert_eq!(
        verdicts(
            &scratch,
            &format!("scala backwards forwards Unused.scala Null.scala {flags}")
        ),
        ["rejected", "accepted", "rejected", "rejected"]
    );
}

#[test]
fn kotlin_modules_see_earlier_java_and_no_internals() {
    let modules = |call: &str| {
        format!(
            "// MODULE: lib\n// FILE: Box.java\npublic class Box {{ public int size() {{ return 1; }} }}\n\
            // FILE: lib.kt\nfun shown() = Box()\ninternal fun hidden() = Box()\n\
            // MODULE: main(lib)\n// FILE: main.kt\nval n: Int = {call}().size()\n"
        )
    };
    let scratch = with(&[
        ("shown.kt", &modules("shown")),
        (
            "hidden.md",
            &format!(
                "Why?\n```kotlin\n{}```",
                modules("<!INVISIBLE_REFERENCE!>hidden<!>")
            ),
        ),
    ]);
    let text = run(&scratch, "check kotlin shown.kt hidden.md").succeeds();
    let expected =
        "shown.kt: accepted\nhidden.md: rejected\n  hidden.md:11: error [INVISIBLE_REFERENCE]";
    assert!(text.starts_with(expected), "{text}");
}

#[test]
fn java_and_groovy_take_stages() {
    let scratch = with(&[
        (
            "T.java",
            "/* @test\n * @compile Base.java\n * @compile -Xlint:deprecation -Werror T.java\n */\nclass T { Base b; }",
        ),
        ("Base.java", "@Deprecated class Base {}"),
        ("java/A_1.java", "class A {}"),
        ("java/B_2.java", "class B extends A {}"),
        ("groovy/A_1.java", "class A {}"),
        ("groovy/B_2.groovy", "class B extends A {}"),
        ("groovy/C_3.groovy", "class C extends B {}"),
    ]);
    assert_eq!(
        verdicts(&scratch, "java java T.java"),
        ["accepted", "rejected"]
    );
    assert_eq!(verdicts(&scratch, "ecj java"), ["accepted"]);
    assert_eq!(verdicts(&scratch, "groovy groovy"), ["accepted"]);
}

#[test]
fn a_directive_smuggles_nothing_in() {
    for (directive, expected) in [
        (
            "options -Ydump-classes out",
            "`-Ydump-classes out`, which may load code or write files",
        ),
        ("options --run-code", "`--run-code`, which may"),
        ("options @flags", "`@flags`, which may"),
        ("dep org.example::absent:1", "give it with --library"),
    ] {
        let scratch = with(&[("A.scala", &format!("//> using {directive}\nclass A"))]);
        for command in ["check scala A.scala", "investigate scala A.scala --out out"] {
            run(&scratch, command).fails_saying(expected);
        }
    }
}

#[test]
fn a_stored_flag_loads_no_code() {
    let scratch = Scratch::new();
    scratch.add_known("bug", "java-upcast-of-intersection");
    scratch.edit_finding("bug", |it| {
        it["flags"] = serde_json::json!(["--release=17", "-Xplugin:Evil"])
    });
    for command in ["replay java bug", "reduce java bug --out out"] {
        run(&scratch, command).fails_saying("`-Xplugin:Evil`, which may load code");
    }
}

#[test]
fn an_encoding_is_that_of_the_mark_or_the_stated_one() {
    let (scratch, text) = (Scratch::new(), "class A { char c = 'ö'; }\r\n");
    let utf_16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    scratch.write("Wide.java", utf_16);
    scratch.write(
        "Latin.java",
        Vec::from_iter(text.chars().map(|it| it as u8)),
    );
    // Read as Latin-1, its letter is two.
    scratch.write("Utf.java", text);
    assert_eq!(
        verdicts(
            &scratch,
            "java Wide.java Latin.java Utf.java -- -encoding ISO-8859-1"
        ),
        ["accepted", "accepted", "rejected"]
    );
}

const UNVERIFIABLE: &str = "class Main {
    static int noise(int n) { return n + 1; }
    static void f(Boolean x) { Object v = x && false; }
}";

#[test]
fn classes_that_do_not_verify_are_a_verdict_and_are_kept() {
    let scratch = with(&[("Main.java", UNVERIFIABLE)]);
    let line = &run(&scratch, "check ecj@3.37.0 Main.java --json").json_lines()[0];
    assert_eq!(
        (&line["verdict"], &line["level"]),
        (&"miscompiled".into(), &21.into())
    );
    assert_eq!(line["trace"]["exception"], "java.lang.VerifyError");
    let reduced = run(&scratch, "reduce ecj@3.37.0 Main.java --out Small.java").succeeds();
    assert!(!reduced.contains("+ 1"), "{reduced}");
    assert_eq!(verdicts(&scratch, "ecj@3.37.0 Small.java"), ["miscompiled"]);
}

#[test]
fn a_reduced_program_keeps_its_directives_and_the_stages_that_it_needs() {
    let scratch = with(&[
        (
            "in/A_1.java",
            "//> using options -Xlint:all\nclass A { B b; int noise; }",
        ),
        ("in/B_2.java", "class B { int noise; }"),
    ]);
    let command = "reduce java in --out out --diagnostic compiler.err.cant.resolve.location";
    let reduced = run(&scratch, command).succeeds();
    assert!(
        reduced.starts_with("//> using options -Xlint:all\n") && !reduced.contains("noise"),
        "{reduced}"
    );
    assert_eq!(verdicts(&scratch, "java out"), ["rejected"]);
}

#[test]
fn diff_builds_a_folder_in_stages() {
    let scratch = with(&[
        ("in/A_1.java", "class A { static int n = 7; }"),
        (
            "in/B_2.java",
            "class B { public static void main(String[] a) { System.out.println(A.n); } }",
        ),
    ]);
    let text = run(&scratch, "diff java ecj in -- -g").succeeds();
    assert!(
        text.contains("1 | 7") && text.ends_with("All agree.\n"),
        "{text}"
    );
}

#[test]
#[ignore = "slow; runs each night"]
fn a_false_unused_import_does_not_become_a_true_one() {
    let source = "object Lib { given Eq: CanEqual[Int, String] = CanEqual.derived }
object Use { val idle = 2
  import Lib.Eq
  val same = 1 == \"a\"
}";
    let scratch = with(&[("U.scala", source)]);
    let command = "reduce scala@3.3.0 U.scala --out out --passes pardis --diagnostic unused -- -Wunused:imports";
    let reduced = run(&scratch, command).succeeds();
    assert!(
        reduced.contains("==") && !reduced.contains("idle"),
        "{reduced}"
    );
}
