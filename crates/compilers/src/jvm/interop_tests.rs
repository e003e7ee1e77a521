//! Programs that use a library or Java files, through every entry of the real compilers.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use tempfile::TempDir;

use super::*;
use crate::toolchain;
use subject::source::Language;

const SCALA_2: &str = "scala@2.13.18";

/// A process gets one JVM, so the current test runs again, alone, and `body` with it.
fn in_own_process(body: impl FnOnce()) {
    const ALONE: &str = "MISJUDGE_TEST_ALONE";
    if env::var_os(ALONE).is_some() {
        return body();
    }
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap()])
        .env(ALONE, "1")
        .env("MISJUDGE_JVM_OPTIONS", "-XX:TieredStopAtLevel=1")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

fn resolve(spec: &str) -> Toolchain {
    toolchain::resolve(&spec.parse().unwrap()).unwrap()
}

fn start(toolchain: &Toolchain, coverage: bool) -> WarmCompiler {
    let time_limit = Duration::from_secs(60);
    let options = Options {
        coverage,
        time_limit,
    };
    WarmCompiler::start(toolchain, &options).unwrap()
}

/// A folder with the classes `lib.Shelf` and `Stool`, whose `item()` is a `String`.
fn library(folder: &TempDir) -> PathBuf {
    let classes = folder.path().join("my classes");
    let write = |name: &str, header: &str| {
        let body = "{ public String item() { return null; } }";
        let text = format!("{header} public class {name} {body}");
        let path = folder.path().join(format!("{name}.java"));
        fs::write(&path, text).unwrap();
        path
    };
    let javac = Command::new(toolchain::host_jdk().unwrap().home.join("bin/javac"))
        .args([
            "-J-XX:TieredStopAtLevel=1",
            "-target",
            "17",
            "-source",
            "17",
            "-d",
        ])
        .args([
            &classes,
            &write("Shelf", "package lib;"),
            &write("Stool", ""),
        ])
        .output();
    assert!(javac.unwrap().status.success());
    classes
}

fn java(name: &str, text: String) -> SourceFile {
    let name = format!("{name}.java");
    SourceFile { name, text }
}

/// Extends `parent`, and on its second line takes the inherited `item()` for a `String`.
fn client(language: Language, header: &str, parent: &str) -> SourceFile {
    let text = match language {
        Language::Kotlin => {
            format!("{header} class Use : {parent}() {{\n fun read(): String = item() }}")
        }
        Language::Groovy => format!(
            "{header} @groovy.transform.CompileStatic class Use extends {parent} {{\n \
             int read() {{ item().length() }} }}"
        ),
        Language::Java => {
            format!("{header} class Use extends {parent} {{\n String read = item(); }}")
        }
        Language::Scala => {
            format!("{header} class Use extends {parent} {{\n def read: String = item() }}")
        }
    };
    SourceFile::main(language, text)
}

/// The client of a `Box` that inherits `item()`, of type `item`, from another Java file.
fn mixed(language: Language, header: &str, item: &str) -> Vec<SourceFile> {
    let base = format!("{header} public class Base<T> {{ public T item() {{ return null; }} }}");
    let derived = format!("{header} public class Box extends Base<{item}> {{ }}");
    vec![
        client(language, header, "Box"),
        java("Box", derived),
        java("Base", base),
    ]
}

#[track_caller]
fn expect(compiler: &mut WarmCompiler, entry: Entry, files: &[SourceFile], error: Option<u32>) {
    let outcome = compiler.compile(files, entry).unwrap();
    let verdict = error.map_or(Verdict::Accepted, |_| Verdict::Rejected);
    let found = (outcome.verdict, outcome.errors().map(|it| it.line).min());
    assert_eq!(found, (verdict, error), "{entry:?} {files:?} {outcome:#?}");
}

fn takes_libraries_and_java_files(spec: &str) {
    let folder = TempDir::new().unwrap();
    let mut toolchain = resolve(spec);
    let specs = [library(&folder).display().to_string()];
    toolchain.class_path = toolchain::resolve_libraries(&specs).unwrap();
    let language = toolchain.compiler.language();
    let compiler = &mut start(&toolchain, false);
    assert!(compiler.has_fast_entry().unwrap());

    for entry in [Entry::Fast, Entry::Stock, Entry::StockFrontEnd] {
        let mut good = mixed(language, "", "String");
        good[2] = java("Base", "public class Base<T> extends lib.Shelf { }".into());
        expect(compiler, entry, &good, None);
        expect(compiler, entry, &mixed(language, "", "Thread"), Some(2));
    }

    let mut fast = |files: &[SourceFile], error| expect(compiler, Entry::Fast, files, error);
    for header in ["", "package a.b;"] {
        fast(&mixed(language, header, "String"), None);
        fast(&[client(language, header, "Box")], Some(1));
        fast(&mixed(language, header, "Thread"), Some(2));
        fast(&mixed(language, header, "String"), None);
    }
    // A program's class hides the library's, but only for that program. groovyc puts the
    // classes of Java files last on its class path, so there they hide nothing.
    let once_hidden = (language != Language::Groovy).then_some(2);
    for (header, name) in [("package lib;", "Shelf"), ("", "Stool")] {
        let user = client(language, header, name);
        let hiding = java(name, format!("{header} public class {name} {{ }}"));
        fast(std::slice::from_ref(&user), None);
        fast(&[user.clone(), hiding], once_hidden);
        fast(&[user], None);
    }
}

#[test]
fn kotlin_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files("kotlin"));
}

#[test]
fn groovy_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files("groovy"));
}

#[test]
fn scala_3_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files("scala"));
}

#[test]
fn scala_2_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files(SCALA_2));
}

#[test]
fn javac_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files("java"));
}

#[test]
fn ecj_takes_libraries_and_java_files() {
    in_own_process(|| takes_libraries_and_java_files("ecj"));
}

#[test]
fn scala_2_from_a_folder_has_probes_and_reports_late_errors() {
    in_own_process(|| {
        let toolchain = resolve(&format!("scala@{}", resolve(SCALA_2).folder().display()));
        assert!(toolchain.is_scala_2());
        let compiler = &mut start(&toolchain, true);
        compiler.self_check(Entry::Fast).unwrap();
        let mut counters = vec![0; compiler.probe_count()];
        let mut hits = |text: &str, error| {
            let files = [SourceFile::main(Language::Scala, text.to_owned())];
            compiler.take_coverage(&mut counters).unwrap();
            expect(compiler, Entry::Fast, &files, error);
            compiler.take_coverage(&mut counters).unwrap();
            counters.iter().filter(|&&hit| hit == 1).count()
        };
        hits("trait A { def f: Int }\nclass B extends A", Some(2));
        let clash = "class A { def f(a: List[A]) = 1\n def f(a: List[Int]) = 2 }";
        let (late, empty) = (hits(clash, Some(2)), hits("class A", None));
        assert!(empty > 0 && late > empty + 200, "{empty} {late}");

        // Infers the lambda's parameter only if `Object` is still the first run's.
        let wildcard =
            "public class J { public void f(java.util.function.Consumer<? super String> c) { } }";
        let lambda = SourceFile::main(Language::Scala, "class A { new J().f(_.length) }".into());
        expect(
            compiler,
            Entry::Fast,
            &[lambda, java("J", wildcard.into())],
            None,
        );
    });
}

#[test]
fn a_flag_that_the_fast_driver_may_miss_goes_to_the_stock_front_end() {
    in_own_process(|| {
        let mut toolchain = resolve("ecj");
        toolchain.flags = vec!["-failOnWarning".to_owned()];
        let compiler = &mut start(&toolchain, false);
        let unused = java("A", "import java.util.List; class A { }".into());
        expect(compiler, Entry::Fast, &[unused], Some(0));
        assert!(!compiler.has_fast_entry().unwrap());
    });
}
