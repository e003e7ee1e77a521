use super::*;
use subject::source::Language::{Groovy, Java, Kotlin, Scala};
use subject::source::{Language, SourceFile};

/// Empty if the rewrite does not apply.
fn rewritten(name: &str, language: Language, text: &str) -> String {
    let program = Program {
        files: vec![SourceFile::main(language, text.to_owned())],
    };
    let rewritten = Rewrite::named(name).unwrap().apply(&program);
    rewritten.map(|it| it.to_string()).unwrap_or_default()
}

#[test]
fn reordering_leaves_fields_and_implicits_in_place() {
    assert_eq!(
        rewritten(
            "reorder",
            Java,
            "class A {\n  void f() {}\n  void g() {}\n  int x;\n  void h() {}\n}\nclass B {}\n"
        ),
        "class B {}\nclass A {\n  void g() {}\n  void f() {}\n  int x;\n  void h() {}\n}\n"
    );
    assert_eq!(
        rewritten("reorder", Scala, "implicit def f: Int = 1\ndef g = 2\n"),
        ""
    );
}

#[test]
fn renaming_spares_what_may_be_a_librarys() {
    assert_eq!(
        rewritten(
            "rename",
            Kotlin,
            "fun <T> f(a: T, n: Int, size: T) = listOf(a).take(n = n)\n"
        ),
        "fun <Gzq> uzq(zzq: Gzq, n: Int, size: Gzq) = listOf(zzq).take(n = n)\n"
    );
    assert_eq!(
        rewritten("rename", Groovy, "class Box { int x }\nnew Box().getX()\n"),
        ""
    );
    assert_eq!(rewritten("rename", Scala, "val s = s\"text\"\n"), "");
}

#[test]
fn brackets_spare_placeholders_targets_and_named_arguments() {
    assert_eq!(rewritten("parenthesise", Groovy, "y\n(x, y) = 0\n"), "");
    assert_eq!(
        rewritten(
            "parenthesise",
            Scala,
            "def f =\n  g(_ + 1, x => x, (a, b), n = 2, 3)\n"
        ),
        "def f =\n  g(_ + 1, x => x, ((a), (b)), n = 2, (3))\n"
    );
    assert_eq!(
        rewritten(
            "parenthesise",
            Scala,
            "def f = e match { case '{ val z: t = $y; $g(z) } => g(1) }\n"
        ),
        "def f = e match { case '{ val z: t = $y; $g(z) } => g((1)) }\n"
    );
}

#[test]
fn splitting_copies_imports_and_keeps_companions_together() {
    assert_eq!(
        rewritten("split", Scala, "import a.B\nclass C\ndef f = 1\nobject C\n"),
        "// Main.scala\nimport a.B\ndef f = 1\n// C.scala\nimport a.B\nclass C\nobject C\n"
    );
    assert_eq!(rewritten("split", Kotlin, "private class C\nclass D\n"), "");
    assert_eq!(
        rewritten("split", Scala, "sealed trait C\nclass D extends C\n"),
        ""
    );
}

#[test]
fn a_package_with_a_body_is_not_copied() {
    for package in ["package p { trait P }", "package object p { val v = 0 }"] {
        let text = format!("{package}\ntrait Q\ntrait R\n");
        let files = rewritten("split", Scala, &text);
        assert!(files.matches(package).count() <= 1, "{files}");
    }
}

#[test]
fn a_groovy_class_with_a_name_in_lower_case_is_not_staged() {
    let staged = |name| {
        rewritten(
            "stage",
            Groovy,
            &format!("class {name} {{}}\nprint({name})\n"),
        )
    };
    assert_eq!(staged("p"), "");
    assert_ne!(staged("P"), "");
}

#[test]
fn the_last_stage_has_what_nothing_uses() {
    assert_eq!(
        rewritten(
            "stage",
            Kotlin,
            "class A\noperator fun A.not() = 1\nfun box() = !A()\n"
        ),
        "// stage-2/Main.kt\nfun box() = !A()\n// stage-1/FirstStage.kt\nclass A\noperator fun A.not() = 1\n"
    );
    assert_eq!(
        rewritten("stage", Kotlin, "internal class A\nfun box() { A() }\n"),
        ""
    );
}

#[test]
fn a_backing_field_stays_in_the_file_that_uses_its_type() {
    let staged = |rest: &str| {
        rewritten(
            "stage",
            Kotlin,
            &format!("fun box() {{\n    b()\n}}\nval b: Any{rest} = fun() = 0\n"),
        )
    };
    assert_eq!(staged("\nfield"), "");
    assert_ne!(staged(""), "");
}
