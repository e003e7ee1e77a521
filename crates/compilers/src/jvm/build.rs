//! Builds the harness and the instrumented classes into the cache, on first use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::agent::Agent;
use super::probes::{Probes, instrument};
use super::profile::class_path;
use super::sources::{self, JavaSource};
use super::{WarmCompiler, fast_flags};
use crate::toolchain::{self, Compiler, Jdk, Toolchain};
use subject::note;

/// Opens the package of `JavacTaskPool`, both to build the harness and to run it.
pub const JAVAC_EXPORT: &str = "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED";

/// These JVMs live for a second or two, which is too short for C2 to pay off.
/// They name no collector, which would clash with one in `JAVA_TOOL_OPTIONS`.
pub const SHORT_LIVED_JVM: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

/// The harness names IntelliJ's classes as the embeddable Kotlin compiler has them.
const SHADED_INTELLIJ: &str = "org.jetbrains.kotlin.com.intellij";

/// Beside the drivers' classes: javac's error, if the fast driver does not compile.
const FAST_DRIVER_ERROR: &str = "fast-driver-error";

/// In each cached folder: the size and name of every other file.
const CONTENTS: &str = "contents";

pub struct Harness {
    pub classes: PathBuf,
    pub probes: Option<Probes>,
    pub agent: Option<Agent>,
}

/// Has no probes.
pub fn build(toolchain: &Toolchain) -> Result<Harness> {
    Ok(Harness {
        classes: build_drivers(toolchain, toolchain_key(toolchain)?)?,
        probes: None,
        agent: None,
    })
}

pub fn build_with_probes(toolchain: &Toolchain, baseline: Option<&Toolchain>) -> Result<Harness> {
    let key = toolchain_key(toolchain)?;
    thread::scope(|scope| {
        let probes = scope.spawn(|| instrument(toolchain, key.clone(), baseline));
        let classes = build_drivers(toolchain, key.clone())?;
        let probes = Some(probes.join().expect("instrumenting does not panic")?);
        Ok(Harness {
            classes,
            probes,
            agent: None,
        })
    })
}

/// Goes by the jars' content, since a compiler engineer rebuilds them under the same names.
pub fn toolchain_key(toolchain: &Toolchain) -> Result<Sha256> {
    let mut key = Sha256::new_with_prefix(&toolchain.host.version);
    for jar in &toolchain.jars {
        key.update(fs::read(jar).with_context(|| format!("cannot read {}", jar.display()))?);
    }
    if toolchain.compiler == Compiler::Java {
        // The JDK's image is too large to read at every start.
        let image = toolchain.host.home.join("lib/modules");
        let facts = fs::metadata(&image)
            .with_context(|| format!("{} is not a built JDK", toolchain.host.home.display()))?;
        key.update(format!("{} {:?}", facts.len(), facts.modified()?));
    }
    Ok(key)
}

impl WarmCompiler {
    /// Why `has_fast_entry` is false for this toolchain, as a clause. It starts no JVM.
    pub fn fallback_reason(toolchain: &Toolchain) -> Result<String> {
        if !fast_flags::are_honoured(toolchain) {
            let flags = toolchain.flags.join(" ");
            return Ok(format!("the fast driver may not obey `{flags}`"));
        }
        let classes = build_drivers(toolchain, toolchain_key(toolchain)?)?;
        Ok(match fs::read_to_string(classes.join(FAST_DRIVER_ERROR)) {
            Ok(error) => format!("the fast driver does not compile against it ({error})"),
            Err(_) => "the fast driver cannot start on its internals".to_owned(),
        })
    }
}

fn build_drivers(toolchain: &Toolchain, key: Sha256) -> Result<PathBuf> {
    let stock = [sources::CORE, sources::stock_driver(toolchain)].concat();
    let both = [&stock, sources::fast_driver(toolchain)].concat();
    cached("drivers", with_sources(key, &both), |out| {
        let intellij = intellij_package(toolchain)?;
        let compile = |sources: &[JavaSource]| {
            let fitted = |it: &JavaSource| (it.name, it.text.replace(SHADED_INTELLIJ, intellij));
            compile_java(
                &toolchain.host,
                sources.iter().map(fitted),
                &toolchain.jars,
                out,
            )
        };
        compile(&both)
            .or_else(|error| {
                let DoesNotCompile(message) = error.downcast()?;
                fs::write(out.join(FAST_DRIVER_ERROR), message)?;
                compile(&stock)
            })
            .with_context(|| {
                format!(
                    "cannot build the harness for compiler version {} with JDK {}",
                    toolchain.version, toolchain.host.version
                )
            })
    })
}

/// A distribution of Kotlin leaves IntelliJ's classes where they are.
fn intellij_package(toolchain: &Toolchain) -> Result<&'static str> {
    let is_plain = toolchain.compiler == Compiler::Kotlin
        && toolchain.has_file("com/intellij/openapi/Disposable.class")?;
    Ok(if is_plain {
        "com.intellij"
    } else {
        SHADED_INTELLIJ
    })
}

/// javac's verdict on the sources, as opposed to a failure that must not be cached.
#[derive(Debug)]
struct DoesNotCompile(String);

impl std::fmt::Display for DoesNotCompile {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

pub fn javac(jdk: &Jdk, sources: &[JavaSource], jars: &[PathBuf], out: &Path) -> Result<()> {
    let files = sources.iter().map(|it| (it.name, it.text.to_owned()));
    compile_java(jdk, files, jars, out)
}

fn compile_java(
    jdk: &Jdk,
    files: impl Iterator<Item = (&'static str, String)>,
    jars: &[PathBuf],
    out: &Path,
) -> Result<()> {
    let folder = tempfile::tempdir_in(out)?;
    let mut command = Command::new(jdk.home.join("bin/javac"));
    command
        .args(SHORT_LIVED_JVM.map(|option| format!("-J{option}")))
        .args(["-proc:none", "-nowarn", JAVAC_EXPORT])
        .arg("-sourcepath")
        .arg(folder.path())
        .arg("-cp")
        .arg(class_path(jars))
        .arg("-d")
        .arg(out);
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        command.arg(path);
    }
    let output = command
        .output()
        .with_context(|| format!("cannot run javac in {}", jdk.home.display()))?;
    match output.status.code() {
        Some(0) => Ok(()),
        Some(1) => {
            let scratch = format!("{}/", folder.path().display());
            bail!(DoesNotCompile(
                first_line(&output.stderr).replace(&scratch, "")
            ))
        }
        _ => bail!("javac failed: {}", output.status),
    }
}

pub fn first_line(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    // The JVM announces `JAVA_TOOL_OPTIONS` before anything else.
    let line = text.lines().find(|line| !line.starts_with("Picked up "));
    line.unwrap_or_default().to_owned()
}

pub fn with_sources(key: Sha256, sources: &[JavaSource]) -> Sha256 {
    sources
        .iter()
        .fold(key, |key, source| key.chain_update(source.text))
}

/// The folder for `key`, which `fill` makes if it is missing or damaged. A folder appears whole or
/// not at all.
pub fn cached(kind: &str, key: Sha256, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let root = toolchain::cache_dir()?.join("harness");
    let digest = hex::encode(&key.chain_update(CONTENTS).finalize()[..12]);
    let folder = root.join(format!("{kind}-{digest}"));
    if damaged_file(&folder).is_none() {
        return Ok(folder);
    }
    let unwritable = || format!("cannot write to {}", root.display());
    fs::create_dir_all(&root).with_context(unwritable)?;
    // Workers start together; one builds while the others wait.
    let lock = fs::File::create(folder.with_extension("lock")).with_context(unwritable)?;
    lock.lock().with_context(unwritable)?;
    if let Some(damaged) = damaged_file(&folder) {
        if folder.exists() {
            note!(
                "{} is missing or cut short; building it again",
                damaged.display()
            );
            fs::remove_dir_all(&folder).with_context(unwritable)?;
        }
        let partial = folder.with_extension("partial");
        if partial.exists() {
            fs::remove_dir_all(&partial).with_context(unwritable)?;
        }
        fs::create_dir(&partial).with_context(unwritable)?;
        fill(&partial)?;
        fs::write(partial.join(CONTENTS), contents(&partial)?).with_context(unwritable)?;
        fs::rename(&partial, &folder).with_context(unwritable)?;
    }
    Ok(folder)
}

fn contents(folder: &Path) -> Result<Vec<u8>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_owned();
            files.push((entry.metadata()?.len(), name));
        }
    }
    Ok(serde_json::to_vec(&files)?)
}

/// The JVM would pass over a damaged jar of probes, and the run would have no coverage.
fn damaged_file(folder: &Path) -> Option<PathBuf> {
    let list = folder.join(CONTENTS);
    let json = fs::read(&list).unwrap_or_default();
    let Ok(files) = serde_json::from_slice::<Vec<(u64, PathBuf)>>(&json) else {
        return Some(list);
    };
    files.into_iter().find_map(|(size, name)| {
        let file = folder.join(name);
        let is_whole = fs::metadata(&file).is_ok_and(|facts| facts.len() == size);
        (!is_whole).then_some(file)
    })
}
