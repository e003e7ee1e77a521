//! `misjudge toolchain` and `misjudge doctor`: finding JDKs and fetching compilers.

#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::common::mirror::{Mirror, Mode};
use crate::common::{Run, misjudge, parse_json_lines, signal_group, wait_until, write_file};
use tempfile::TempDir;

const PATH_OF_ECJ: &[&str] = &["toolchain", "path", "ecj"];

fn jars_of(compiler: &str) -> PathBuf {
    misjudge(&["toolchain", "path", compiler]).prints_path()
}

fn only_jar(folder: &Path) -> PathBuf {
    let entries: Vec<_> = fs::read_dir(folder).unwrap().collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries[0].as_ref().unwrap().path()
}

fn assert_holds_whole_ecj(folder: &Path) {
    let genuine = fs::read(only_jar(&jars_of("ecj"))).unwrap();
    assert!(fs::read(only_jar(folder)).unwrap() == genuine);
}

/// A machine with no programs on PATH, and JDKs that are only good for being chosen.
struct Machine(TempDir);

impl Machine {
    fn with_jdks(versions: &[&str]) -> Self {
        let machine = Self(TempDir::new().unwrap());
        for version in versions {
            let home = machine.jdk(version);
            write_file(&home, "bin/javac", "");
            write_file(&home, "release", format!("JAVA_VERSION=\"{version}\"\n"));
        }
        machine
    }

    fn root(&self) -> PathBuf {
        self.0.path().canonicalize().unwrap()
    }

    fn jdk(&self, version: &str) -> PathBuf {
        self.root().join(format!("jdk {version}"))
    }

    fn misjudge(&self, arguments: &[&str]) -> Command {
        let mut command = misjudge(arguments);
        command
            .env("PATH", self.root())
            .env("MISJUDGE_JDK_DIRS", self.root())
            .env_remove("MISJUDGE_JDK")
            .env_remove("JAVA_HOME");
        command
    }
}

#[test]
fn a_jdk_is_found_inside_a_macos_bundle() {
    let machine = Machine::with_jdks(&["21", "25"]);
    let home = machine.root().join("temurin-25.jdk/Contents/Home");
    fs::create_dir_all(home.parent().unwrap()).unwrap();
    fs::rename(machine.jdk("25"), &home).unwrap();
    let mut path = machine.misjudge(&["toolchain", "path", "java"]);
    assert_eq!(path.prints_path(), home);
}

#[test]
fn javac_is_the_newest_jdk_or_the_one_named() {
    let machine = Machine::with_jdks(&["11.0.2", "21.0.10", "21.0.9", "25"]);
    let path = |spec: &str| machine.misjudge(&["toolchain", "path", spec]);
    assert_eq!(path("java").prints_path(), machine.jdk("25"));
    assert_eq!(path("java@21").prints_path(), machine.jdk("21.0.10"));
    assert_eq!(path("java@21.0.9").prints_path(), machine.jdk("21.0.9"));
    let relative = path("java@jdk 21.0.9")
        .current_dir(machine.root())
        .prints_path();
    assert_eq!(relative, machine.jdk("21.0.9"));
    path("java@2").fails_saying("found no JDK 2, only 21.0.9, 21.0.10, 25;");
    path(&format!("java@{}", machine.jdk("11.0.2").display())).fails_saying("needs 17 or newer");
}

#[test]
fn a_missing_jdk_is_one_sentence() {
    let machine = Machine::with_jdks(&["1.8.0_402", "21"]);
    fs::remove_file(machine.jdk("21").join("bin/javac")).unwrap();
    for compiler in ["java", "kotlin"] {
        let mut path = machine.misjudge(&["toolchain", "path", compiler]);
        path.env("JAVA_HOME", machine.jdk("21"))
            .fails_saying("found no JDK 17 or newer");
        path.env("MISJUDGE_JDK", machine.jdk("21"))
            .fails_saying("has no bin/javac");
    }
}

#[test]
fn an_old_compiler_gets_an_old_jdk_unless_one_is_forced() {
    misjudge(&["toolchain", "install", "groovy", "groovy@4.0.0"]).succeeds();
    let machine = Machine::with_jdks(&["17.0.1", "21.0.1", "25"]);
    let host = |spec: &str, variable: &str, version: &str| {
        let mut install = machine.misjudge(&["toolchain", "install", spec]);
        let line = install.env(variable, machine.jdk(version)).succeeds();
        line.split_whitespace().last().unwrap().to_owned()
    };
    assert_eq!(host("groovy", "JAVA_HOME", "21.0.1"), "21.0.1");
    assert_eq!(host("groovy@4.0.0", "JAVA_HOME", "25"), "17.0.1");
    assert_eq!(host("groovy@4.0.0", "MISJUDGE_JDK", "25"), "25");
}

#[test]
fn ecj_gets_a_jdk_for_the_newest_java_that_it_knows() {
    misjudge(&["toolchain", "install", "ecj@3.39.0"]).succeeds();
    for (jdks, expected) in [
        (["17.0.1", "21.0.1", "25"], "25"),
        (["17.0.1", "20", "21.0.1"], "21.0.1"),
        (["22", "23", "25"], "22"),
    ] {
        let machine = Machine::with_jdks(&jdks);
        let mut install = machine.misjudge(&["toolchain", "install", "ecj@3.39.0"]);
        let line = install.env("JAVA_HOME", machine.jdk(jdks[0])).succeeds();
        assert!(line.ends_with(&format!("JDK {expected}\n")), "{line}");
    }
}

#[test]
fn the_command_line_of_an_old_ecj_has_a_level_that_it_knows() {
    let folder = TempDir::new().unwrap();
    let text = "class Main { public static void main(String[] a) { System.out.println(1); } }";
    misjudge(&["diff", "ecj@3.33.0", "java"])
        .arg(write_file(folder.path(), "Main.java", text))
        .env("MISJUDGE_JDK", jars_of("java"))
        .succeeds();
}

#[test]
fn a_missing_maven_is_one_sentence() {
    let machine = Machine::with_jdks(&["21"]);
    machine
        .misjudge(PATH_OF_ECJ)
        .env("MISJUDGE_CACHE", machine.root().join("cache"))
        .fails_saying("`mvn` is not on PATH");
}

#[test]
fn an_unusable_cache_is_one_sentence() {
    let folder = TempDir::new().unwrap();
    misjudge(PATH_OF_ECJ)
        .env("MISJUDGE_CACHE", write_file(folder.path(), "file", ""))
        .fails_saying("cannot create the cache folder");
}

#[test]
fn a_malformed_compiler_name_is_refused() {
    for (spec, expected) in [
        ("clang", "kotlin, groovy, java, scala, ecj"),
        ("kotlin@", "needs a version or a folder"),
    ] {
        let (_, stderr) = misjudge(&["toolchain", "path", spec]).exits_with(2);
        assert!(stderr.contains(expected), "{stderr}");
    }
}

#[test]
fn a_folder_may_be_relative_hold_links_and_have_spaces() {
    misjudge(&["toolchain", "install", "groovy@4.0.0"]).succeeds();
    let root = TempDir::new().unwrap();
    let folder = root.path().canonicalize().unwrap().join("my büild");
    write_file(&folder, "notes.txt", "");
    symlink(only_jar(&jars_of("groovy@4.0.0")), folder.join("a.jar")).unwrap();
    let line = misjudge(&["toolchain", "install", "groovy@./my büild/"])
        .current_dir(&root)
        .succeeds();
    let expected = format!("groovy@4.0.0 is in {} and", folder.display());
    assert!(line.starts_with(&expected), "{line}");
}

#[test]
fn a_folder_without_the_compiler_is_one_sentence() {
    let folder = TempDir::new().unwrap();
    let kotlin_in = |folder: &Path| {
        let spec = format!("kotlin@{}", folder.display());
        misjudge(&["toolchain", "path", &spec])
    };
    kotlin_in(&folder.path().join("absent")).fails_saying("cannot read the jar folder");
    kotlin_in(folder.path()).fails_saying("holds no jars");
    kotlin_in(&jars_of("ecj")).fails_saying("holds the jars of ecj, not of kotlin");
    write_file(folder.path(), "cut.jar", "PK");
    kotlin_in(folder.path()).fails_saying("cut.jar");
}

#[test]
fn an_unknown_version_is_told_from_a_broken_repository() {
    let mirror = Mirror::start(Mode::Broken);
    let mut path = mirror.misjudge(&["toolchain", "path", "ecj@3.99.7"]);
    path.fails_saying("cannot install ecj@3.99.7: Maven failed");
    mirror.set_mode(Mode::Honest);
    path.fails_saying("cannot install ecj@3.99.7: the Maven repository has no such version");
}

#[test]
fn an_interrupted_download_is_fetched_again() {
    let mirror = Mirror::start(Mode::Stalling);
    let mut interrupted = mirror
        .misjudge(PATH_OF_ECJ)
        .process_group(0)
        .spawn()
        .unwrap();
    wait_until(|| mirror.jar_downloads() == 1);
    signal_group(interrupted.id(), "KILL");
    interrupted.wait().unwrap();

    let listed = mirror
        .misjudge(&["toolchain", "list", "--json"])
        .json_lines();
    let ecj = listed.iter().find(|line| line["compiler"] == "ecj");
    assert!(ecj.unwrap()["path"].is_null());
    mirror.set_mode(Mode::Honest);
    assert_holds_whole_ecj(&mirror.misjudge(PATH_OF_ECJ).prints_path());
}

#[test]
fn a_maven_that_outlives_misjudge_keeps_the_cache_locked() {
    let mirror = Mirror::start(Mode::Stalling);
    let mut killed = mirror.misjudge(PATH_OF_ECJ).spawn().unwrap();
    wait_until(|| mirror.jar_downloads() == 1);
    killed.kill().unwrap();
    killed.wait().unwrap();

    let mut next = mirror
        .misjudge(PATH_OF_ECJ)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut progress = BufReader::new(next.stderr.take().unwrap()).lines();
    let first_line = progress.next().unwrap().unwrap();
    mirror.set_mode(Mode::Honest);
    assert!(next.wait().unwrap().success());
    assert!(first_line.starts_with("Waiting"), "{first_line}");
    assert_holds_whole_ecj(&mirror.misjudge(PATH_OF_ECJ).prints_path());
}

#[test]
fn two_installs_at_once_download_once_and_then_work_offline() {
    let mirror = Mirror::start(Mode::Honest);
    let install = || mirror.misjudge(&["toolchain", "install", "ecj"]);
    for mut child in [install().spawn().unwrap(), install().spawn().unwrap()] {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(mirror.jar_downloads(), 1);

    mirror.set_mode(Mode::Broken);
    let jdk = jars_of("java");
    install().env("PATH", "").env("JAVA_HOME", jdk).succeeds();
    assert_holds_whole_ecj(&mirror.misjudge(PATH_OF_ECJ).prints_path());
}

#[test]
fn a_jar_that_differs_from_its_pin_is_not_kept() {
    let mirror = Mirror::start(Mode::Corrupting);
    mirror.misjudge(PATH_OF_ECJ).fails_saying("not the pinned");
    mirror.set_mode(Mode::Honest);
    assert_holds_whole_ecj(&mirror.misjudge(PATH_OF_ECJ).prints_path());
}

fn cut_short(file: &Path) {
    let bytes = fs::read(file).unwrap();
    fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
}

#[track_caller]
fn assert_doctor_says(mirror: &Mirror, expected: &str) {
    let (stdout, _) = mirror.misjudge(&["doctor"]).exits_with(2);
    let says = |line: &str| line.starts_with("DAMAGED") && line.contains(expected);
    assert!(stdout.lines().any(says), "{stdout}");
}

/// One test, since filling a cache is the costly part.
#[test]
#[ignore = "slow; runs each night"]
fn a_damaged_jar_is_named_and_fetched_again() {
    let mirror = Mirror::start(Mode::Honest);
    let (cache, jdk) = (mirror.cache(), jars_of("java"));
    let install = || mirror.misjudge(&["toolchain", "install", "ecj"]);
    let offline = |mut command: Command| {
        command.env("PATH", "").env("JAVA_HOME", &jdk);
        command
    };
    install().succeeds();
    let folder = mirror.misjudge(PATH_OF_ECJ).prints_path();
    let jar = only_jar(&folder);
    let name = jar.file_name().unwrap().to_str().unwrap();
    let version = folder.file_name().unwrap();
    let in_maven = cache.join("maven/repository/org/eclipse/jdt/ecj");
    let in_maven = in_maven.join(version).join(name);

    // Maven's own copy has the same damage.
    cut_short(&jar);
    cut_short(&in_maven);
    assert_doctor_says(&mirror, &format!("{name} is cut short"));
    offline(install()).fails_saying(&format!("{name} is cut short"));
    assert_holds_whole_ecj(&mirror.misjudge(PATH_OF_ECJ).prints_path());

    let mut bytes = fs::read(&jar).unwrap();
    bytes[1000] ^= 1;
    fs::write(&jar, &bytes).unwrap();
    fs::write(&in_maven, &bytes).unwrap();
    assert_doctor_says(&mirror, &format!("{name} has changed"));
    install().succeeds();
    assert_holds_whole_ecj(&folder);

    // A cache without inventories is good while it is whole, and Maven knows what it lacks.
    fs::remove_dir_all(cache.join("inventories")).unwrap();
    offline(install()).succeeds();
    let asm = only_jar(&cache.join("jars/asm"));
    let version = asm.file_name().unwrap().to_str().unwrap();
    let library = cache.join(format!("jars/libraries/org.ow2.asm/asm-tree/{version}"));
    let (own, needed) = (
        format!("asm-tree-{version}.jar"),
        format!("asm-{version}.jar"),
    );
    write_file(&library, &own, fs::read(asm.join(&own)).unwrap());
    assert_doctor_says(&mirror, &format!("{needed} is missing"));
    let source = write_file(&cache, "A.java", "class A { org.objectweb.asm.Type type; }");
    let check = || {
        let mut check = mirror.misjudge(&["check", "java", "--library"]);
        check
            .arg(format!("org.ow2.asm:asm-tree:{version}"))
            .arg(&source);
        check
    };
    assert!(check().succeeds().contains("accepted"));

    // What misjudge builds itself needs no network.
    let built = fs::read_dir(cache.join("harness")).unwrap();
    let mut classes = built.map(|it| it.unwrap().path().join("misjudge/Bridge.class"));
    cut_short(&classes.find(|class| class.exists()).unwrap());
    assert!(offline(check()).succeeds().contains("accepted"));

    fs::remove_file(library.join(&needed)).unwrap();
    offline(check()).fails_saying(&format!("{needed} is missing"));
    fs::remove_file(asm.join(&own)).unwrap();
    offline(install()).fails_saying(&format!("{own} is missing"));
}

#[test]
fn releases_are_stable_ordered_and_remembered() {
    let mirror = Mirror::start(Mode::Honest);
    let list = || mirror.misjudge(&["toolchain", "list", "ecj", "--json"]);
    list()
        .env("PATH", "")
        .fails_saying("cannot list the releases of ecj");
    let online = list().json_lines();
    let published = online.iter().filter(|line| line["default"] == false);
    let published: Vec<_> = published.map(|line| &line["version"]).collect();
    assert_eq!(published, ["3.30.0", "3.100.0"]);

    let remembered = fs::File::open(mirror.cache().join("ecj-releases.txt")).unwrap();
    remembered.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(list().env("PATH", "").json_lines(), online);
}

#[test]
fn doctor_fails_only_for_what_is_required() {
    misjudge(&["toolchain", "install", "ecj"]).succeeds();
    let doctor = |machine: &Machine| machine.misjudge(&["doctor", "--json"]);
    let found = |stdout: &str, item: &str| {
        let lines = parse_json_lines(stdout);
        lines.iter().find(|line| line["item"] == item).unwrap()["found"] == true
    };

    let offline = Machine::with_jdks(&["25"]);
    let stdout = doctor(&offline).succeeds();
    assert!(found(&stdout, "jdk") && found(&stdout, "ecj"));
    assert!(!found(&stdout, "maven") && !found(&stdout, "c++"));

    doctor(&offline)
        .env("MISJUDGE_CACHE", offline.root().join("empty"))
        .fails_saying("cannot run without: maven");
    doctor(&Machine::with_jdks(&[])).fails_saying("cannot run without: jdk");
}

#[test]
fn bash_completes_commands_and_flags_but_no_hidden_ones() {
    let script = misjudge(&["completions", "bash"]).succeeds();
    let complete = |words: &str| {
        let call = r#"COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _misjudge misjudge "${COMP_WORDS[-1]}"; echo "${COMPREPLY[@]}""#;
        let script = format!("{script}\nCOMP_WORDS=({words}); {call}");
        Command::new("bash").args(["-c", &script]).succeeds()
    };
    assert_eq!(complete("misjudge fu"), "fuzz\n");
    assert_eq!(complete("misjudge fuzz --base"), "--baseline\n");
}
