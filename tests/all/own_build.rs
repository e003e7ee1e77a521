//! A compiler team's own build, as its build system leaves it.

use std::fs::{self, File};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::common::mirror::{Mirror, Mode};
use crate::common::{Run, misjudge, write_file};

const MANIFEST: &str = "META-INF/MANIFEST.MF";

fn path_of(compiler: &[&str]) -> PathBuf {
    misjudge(&[&["toolchain", "path"], compiler].concat()).prints_path()
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn jar_in(folder: &Path, start: &str) -> PathBuf {
    let mut jars = files_in(folder).into_iter();
    jars.find(|jar| name_of(jar).starts_with(start)).unwrap()
}

/// A jar of these files, and of those of `base` that they do not replace.
fn jar(base: Option<&Path>, files: &[(&str, &str)]) -> Vec<u8> {
    let mut jar = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        jar.start_file(*name, SimpleFileOptions::default()).unwrap();
        jar.write_all(text.as_bytes()).unwrap();
    }
    if let Some(base) = base {
        let mut base = zip::ZipArchive::new(File::open(base).unwrap()).unwrap();
        for index in 0..base.len() {
            let entry = base.by_index_raw(index).unwrap();
            let is_replaced = |(name, _): &(&str, &str)| name.as_bytes() == entry.name_raw();
            if !files.iter().any(is_replaced) {
                jar.raw_copy_file(entry).unwrap();
            }
        }
    }
    jar.finish().unwrap().into_inner()
}

/// With its line folded, as `jar` does.
fn manifest(attribute: &str) -> String {
    let lines: Vec<_> = attribute.as_bytes().chunks(70).collect();
    let folded = String::from_utf8(lines.join(&b"\r\n "[..])).unwrap();
    format!("Manifest-Version: 1.0\r\n{folded}\r\n")
}

fn examined(spec: &str) -> Value {
    let mut lines = misjudge(&["doctor", "--json", spec]).json_lines();
    lines.pop().unwrap()
}

#[test]
fn a_kotlin_distribution_keeps_the_fast_path() {
    let scratch = TempDir::new().unwrap();
    let default = path_of(&["kotlin"]);
    let version = name_of(&default);
    misjudge(&["check", "java", "--library"])
        .arg(format!("org.jetbrains.kotlin:kotlin-compiler:{version}"))
        .arg(write_file(scratch.path(), "A.java", ""))
        .succeeds();
    let unshaded = path_of(&[]).join("jars/libraries/org.jetbrains.kotlin/kotlin-compiler");
    let root = scratch.path().join("my kotlinc");
    let lib = root.join("lib");
    for unwanted in [
        "allopen-compiler-plugin",
        "kotlin-preloader",
        "kotlin-stdlib-sources",
    ] {
        write_file(&lib, &format!("{unwanted}.jar"), "fails if it is opened");
    }
    for (folder, name) in [
        (&unshaded.join(version), "kotlin-compiler"),
        (&default, "annotations-13.0"),
        (&default, "kotlin-reflect"),
        (&default, "kotlin-stdlib"),
        (&default, "kotlinx-coroutines-core-jvm"),
    ] {
        fs::copy(jar_in(folder, name), lib.join(format!("{name}.jar"))).unwrap();
    }
    let item = examined(&format!("kotlin@{}", root.display()));
    assert_eq!(item["fast"], true, "{item}");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_scala_distribution_fuzzes() {
    let scratch = TempDir::new().unwrap();
    let root = scratch.path().canonicalize().unwrap().join("my scala");
    let mut class_path = "Class-Path:".to_owned();
    for jar in files_in(&path_of(&["scala"])) {
        let name = name_of(&jar);
        write_file(
            &root,
            &format!("maven2/a b/{name}"),
            fs::read(&jar).unwrap(),
        );
        class_path += &format!(" ../maven2/a%20b/{name}");
    }
    let pointer = jar(None, &[(MANIFEST, &manifest(&class_path))]);
    write_file(&root, "lib/scala.jar", pointer);
    write_file(&root, "lib/with_compiler.jar", jar(None, &[]));
    let spec = format!("scala@{}", root.display());
    assert_eq!(path_of(&[&spec]), root.join("lib"));

    let lines = misjudge(&["fuzz", &format!("{spec}/lib"), "--programs", "3", "--json"])
        .args([
            "--no-triage",
            "--no-evidence",
            "--oracles",
            "annotated",
            "--out",
        ])
        .arg(scratch.path().join("campaign"))
        .json_lines();
    let summary = lines.last().unwrap();
    assert!(summary["programs"].as_u64() >= Some(3), "{summary}");

    let library = jar_in(&root.join("maven2/a b"), "tasty-core");
    fs::remove_file(&library).unwrap();
    misjudge(&["toolchain", "path", &spec])
        .fails_saying(&format!("{}, which is missing", name_of(&library)));
}

#[test]
fn doctor_says_why_a_build_takes_the_slow_path() {
    let item = examined(&format!("kotlin@{}", path_of(&["kotlin@1.9.24"]).display()));
    assert_eq!(item["fast"], false);
    let detail = item["detail"].as_str().unwrap();
    assert!(
        detail.contains("slow path: the fast driver does not compile"),
        "{item}"
    );
}

#[test]
fn a_build_folder_gives_its_one_real_jar_and_its_whole_version() {
    let scratch = TempDir::new().unwrap();
    let install = |compiler: &str| {
        let spec = format!("{compiler}@{}", scratch.path().join(compiler).display());
        misjudge(&["toolchain", "install", &spec])
    };
    let groovy = jar_in(&path_of(&["groovy"]), "groovy");
    let build = |name: &str, version: &str| {
        let manifest = manifest(&format!("Implementation-Version: {version}"));
        let jar = jar(Some(&groovy), &[(MANIFEST, &manifest)]);
        write_file(scratch.path(), &format!("groovy/{name}.jar"), jar);
    };
    let version = "6.1.0-SNAPSHOT-git-0123456789abcdef0123456789abcdef01234567";
    build("groovy-6.1", version);
    build("groovy-6.1-raw", "0");
    let line = install("groovy").succeeds();
    assert!(line.starts_with(&format!("groovy@{version} ")), "{line}");
    build("groovy-6.0", "6.0.0-SNAPSHOT");
    install("groovy").fails_saying("groovy-6.0.jar is groovy 6.0.0-SNAPSHOT and groovy-6.1.jar");

    let scala = path_of(&["scala@2.13.18"]);
    let nightly = [(
        "compiler.properties",
        "maven.version.number=2.13.19-bin-abc",
    )];
    let nightly = jar(Some(&jar_in(&scala, "scala-compiler")), &nightly);
    write_file(scratch.path(), "scala/lib/scala-compiler.jar", nightly);
    install("scala").fails_saying("lacks scala-library*.jar");
    let library = fs::read(jar_in(&scala, "scala-library")).unwrap();
    write_file(scratch.path(), "scala/lib/scala-library.jar", library);
    let line = install("scala").succeeds();
    assert!(line.starts_with("scala@2.13.19-bin-abc "), "{line}");
}

#[test]
#[ignore = "slow; runs each night"]
fn a_snapshot_is_the_one_that_was_installed_last() {
    let mirror = Mirror::start(Mode::Honest);
    let folder = mirror
        .own_builds()
        .join("org/eclipse/jdt/ecj/3.99.0-SNAPSHOT");
    let pom = "<project><modelVersion>4.0.0</modelVersion><groupId>org.eclipse.jdt</groupId>\
        <artifactId>ecj</artifactId><version>3.99.0-SNAPSHOT</version></project>";
    write_file(&folder, "ecj-3.99.0-SNAPSHOT.pom", pom);
    let ecj = jar_in(&path_of(&["ecj"]), "ecj");
    let path = || mirror.misjudge(&["toolchain", "path", "ecj@3.99.0-SNAPSHOT"]);
    for change in ["first", "second"] {
        let build = jar(Some(&ecj), &[("change", change)]);
        write_file(&folder, "ecj-3.99.0-SNAPSHOT.jar", &build);
        assert!(fs::read(jar_in(&path().prints_path(), "ecj")).unwrap() == build);
    }
    let jdk = path_of(&["java"]);
    path().env("PATH", "").env("JAVA_HOME", jdk).succeeds();
}
