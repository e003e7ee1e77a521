use expect_test::{Expect, expect};

use super::*;
use Compiler::{Groovy, Java, Kotlin, Scala};

/// Shows each file by its name, and its lines with their numbers.
fn check(compiler: Compiler, report: &str, expected: Expect) {
    let reader = Reader::new(compiler, &mut Vec::new()).unwrap();
    let subject = match reader.read_markdown(report) {
        Ok(subject) => subject,
        Err(error) => return expected.assert_eq(&error.to_string()),
    };
    let mut shown = String::new();
    for file in &subject.files {
        let lines = file
            .text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !line.is_empty());
        shown.extend(lines.map(|(line, number)| format!("{}:{number}: {line}\n", file.name)));
    }
    for (label, items) in [
        ("flags", &subject.flags),
        ("refused", &subject.refused_flags),
        ("dependencies", &subject.dependencies),
        ("versions", &subject.versions),
    ] {
        shown.extend((!items.is_empty()).then(|| format!("{label}: {}\n", items.join(" "))));
    }
    shown.extend(
        subject
            .expected
            .map(|(verdict, words)| format!("{verdict:?}: {words}\n")),
    );
    shown.extend(subject.notes.iter().map(|note| format!("note: {note}\n")));
    expected.assert_eq(&shown);
}

#[test]
fn scala_cli_directives_give_flags_but_none_that_loads_code() {
    let report = r#"```scala
//> using scala 3.3.1
//> using options "-Wconf:msg=a b:s", -source, 3.4 -Xplugin:evil.jar // why
//> using dep org.example::lib:1.0
//> using jvm 21
class A
```"#;
    check(
        Scala,
        report,
        expect![[r#"
        Reported.scala:6: class A
        flags: -Wconf:msg=a b:s -source 3.4
        refused: -Xplugin:evil.jar
        dependencies: org.example::lib:1.0
        versions: 3.3.1
        note: `//> using jvm 21` is not understood, and has no effect
    "#]],
    );
}

#[test]
fn a_header_is_read_back_as_its_flags() {
    let flags = ["-Wconf:msg=it's a\\.b:s", "-source", "3.4"].map(String::from);
    let report = format!(
        "```scala\n{}class A\n```",
        subject::source::flags_line(&flags)
    );
    let reader = Reader::new(Scala, &mut Vec::new()).unwrap();
    assert_eq!(reader.read_markdown(&report).unwrap().flags, flags);
}

#[test]
fn kotlin_test_data_is_split_into_modules_and_files() {
    let report = r#"```kotlin
// LANGUAGE: +ContextParameters -WhenGuards
// WITH_STDLIB
// CHECK_TYPE
// MODULE: lib
// FILE: Box.java
public class Box {}
// MODULE: main(lib)
// FILE: main.kt
val a: Int = <!TYPE_MISMATCH("a!>b"), OTHER!>Box()<!> // OK
val b = 1<!a
```"#;
    check(
        Kotlin,
        report,
        expect![[r#"
        stage-2/main.kt:10: val a: Int = Box() // OK
        stage-2/main.kt:11: val b = 1<!a
        stage-1/Box.java:7: public class Box {}
        flags: -XXLanguage:+ContextParameters -XXLanguage:-WhenGuards
        note: the directive `CHECK_TYPE` is not understood, and has no effect
    "#]],
    );
}

#[test]
fn a_file_cannot_leave_the_program() {
    check(
        Kotlin,
        "```kotlin\n// FILE: ../../a.kt\nclass A\n```",
        expect!["`../../a.kt` is not a path within the program"],
    );
    check(
        Kotlin,
        "```kotlin\n// FILE: a.kts\nclass A\n```",
        expect!["kotlin cannot compile a.kts"],
    );
}

#[test]
fn each_compile_tag_is_a_stage() {
    let report = "```java
/* @test
 * @library /tools
 * @compile Base.java
 * @compile/fail/ref=T.out --enable-preview -source ${jdk.version}
 *     -Xlint:all T.java
 * @compile -g T.java
 */
public class T extends Base {}
```
```java
public final class Base {}
```";
    check(
        Java,
        report,
        expect![[r#"
        stage-2/T.java:2: /* @test
        stage-2/T.java:3:  * @library /tools
        stage-2/T.java:4:  * @compile Base.java
        stage-2/T.java:5:  * @compile/fail/ref=T.out --enable-preview -source ${jdk.version}
        stage-2/T.java:6:  *     -Xlint:all T.java
        stage-2/T.java:7:  * @compile -g T.java
        stage-2/T.java:8:  */
        stage-2/T.java:9: public class T extends Base {}
        stage-1/Base.java:12: public final class Base {}
        flags: --enable-preview -Xlint:all
        Rejected: @compile/fail
        note: the tag `@library` is not understood, and has no effect
        note: the further `@compile -g T.java` is left out
    "#]],
    );
}

#[test]
fn output_variants_and_fragments_are_no_part_of_the_program() {
    let report = "## Compiler version
3.4.2
## Minimized code
`Lib_1.scala`:
```scala
class A
```
```scala
// Use_2.scala
val a: A = ???
```
The same for
```scala
final class A
```
## Output
```scala
-- [E007] Type Mismatch Error: Use_2.scala:1:4
```
```
$ scalac -Yexplicit-nulls -d out Use_2.scala
```
## Expectation
It should compile, like
```scala
val b = 1
```";
    check(
        Scala,
        report,
        expect![[r#"
        stage-1/Lib_1.scala:6: class A
        stage-2/Use_2.scala:9: // Use_2.scala
        stage-2/Use_2.scala:10: val a: A = ???
        flags: -Yexplicit-nulls
        versions: 3.4.2
        Accepted: should compile
        note: the code at line 14 declares the same names as an earlier one, and is left out
        note: the code at line 26 is no part of the reproducer, and is left out
    "#]],
    );
}

#[test]
fn jira_markup_is_read_and_contradicting_words_say_nothing() {
    let report = "One should compile, and one should not compile:\n{code:java}\nclass A {}\nnew A()\n{code}\n{noformat}\nBUG! exception\n{noformat}";
    check(
        Groovy,
        report,
        expect![[r#"
        Reported.groovy:3: class A {}
        Reported.groovy:4: new A()
    "#]],
    );
}

#[test]
fn numbers_make_stages_only_in_a_series() {
    let stages = |names: &str| {
        let file = |name: &str| SourceFile {
            name: name.into(),
            text: String::new(),
        };
        let mut files = names.split(' ').map(file).collect();
        staging::by_suffix(&mut files);
        Vec::from_iter(files.iter().map(|it| it.place().0))
    };
    assert_eq!(
        stages("B_2.java A_1.java C.java lib_1/D.java"),
        [2, 1, 0, 1]
    );
    assert_eq!(stages("UTF_8.java UTF_16.java ISO_8859_1.java"), [0, 0, 0]);
    assert_eq!(stages("A_1.java"), [0]);
}

#[test]
fn a_transcript_has_files_and_flags() {
    let report = "```
$ cat p/A.java
package p;
class A { List<Stream<Map>> list; class Map {} } // No Supplier
$ javac -Xlint:all p/A.java
p/A.java:2: error: wrong
```";
    check(
        Java,
        report,
        expect![[r#"
            p/A.java:3: package p; import java.util.*; import java.util.stream.*;
            p/A.java:4: class A { List<Stream<Map>> list; class Map {} } // No Supplier
            flags: -Xlint:all
            note: adding `import java.util.*; import java.util.stream.*;`
        "#]],
    );
}

#[test]
fn code_is_found_without_fences() {
    let report = "This class of programs should compile:
public class A {

    class B {
    }
}
It does not.";
    check(
        Java,
        report,
        expect![[r#"
        A.java:2: public class A {
        A.java:4:     class B {
        A.java:5:     }
        A.java:6: }
        Accepted: should compile
    "#]],
    );
}

#[test]
fn scala_statements_get_an_object_and_definitions_do_not() {
    check(
        Scala,
        "```scala\nval a = 1\nprintln(a)\n```",
        expect![[r#"
        Reported.scala:1: object Script {
        Reported.scala:2: val a = 1
        Reported.scala:3: println(a)
        Reported.scala:4: def main(arguments: Array[String]): Unit = ()
        Reported.scala:5: }
        note: the code has statements, so it is put in an object
    "#]],
    );
    check(
        Scala,
        "```scala\nval a =\nList(1)\nextension(b: Int) def c = b\n```",
        expect![[r#"
            Reported.scala:2: val a =
            Reported.scala:3: List(1)
            Reported.scala:4: extension(b: Int) def c = b
        "#]],
    );
}

#[test]
fn groovy_gets_its_imports_and_eclipse_names_an_ecj() {
    check(
        Groovy,
        "```\npackage p\n@CompileStatic class A { List<Supplier> list }\n```",
        expect![[r#"
            Reported.groovy:2: package p; import java.util.function.*; import groovy.transform.*;
            Reported.groovy:3: @CompileStatic class A { List<Supplier> list }
            note: adding `import java.util.function.*; import groovy.transform.*;`
        "#]],
    );
    check(
        Compiler::Ecj,
        "Since 4.38M2\n```\nclass A {}\n```",
        expect![[r#"
            Reported.java:3: class A {}
            versions: 3.44.0
        "#]],
    );
}
