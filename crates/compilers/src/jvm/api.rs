//! Reads the signatures of a toolchain's libraries into a cached model. See `docs/libraries.md`.

#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use super::cache::{cached, toolchain_key, with_sources};
use super::javac::{SHORT_LIVED_JVM, first_line, javac};
use super::profile::{class_path, required_jvm_options};
use super::sources::{self, JavaSource};
use crate::toolchain::{Compiler, Toolchain};

const MODEL_FILE: &str = "model.json";

/// A program in `harness/api/`.
struct Reader {
    main_class: &'static str,
    sources: Vec<JavaSource>,
    /// How the names of the jars with the language's own library start.
    own_jars: &'static [&'static str],
}

impl Reader {
    fn of(toolchain: &Toolchain) -> Self {
        let (main_class, sources, own_jars): (_, &[_], &[_]) = match toolchain.compiler {
            Compiler::Java | Compiler::Ecj => ("JavaApi", &[sources::JAVA_API], &[]),
            Compiler::Groovy => ("GroovyApi", &[sources::GROOVY_API], &["groovy"]),
            Compiler::Kotlin => ("KotlinApi", &[sources::KOTLIN_API], &["kotlin-stdlib"]),
            Compiler::Scala if toolchain.is_scala_2() => (
                "Scala2Api",
                &[sources::SCALA_API, sources::SCALA_2_API],
                &["scala-library"],
            ),
            Compiler::Scala => (
                "Scala3Api",
                &[sources::SCALA_API, sources::SCALA_3_API],
                &["scala-library", "scala3-library"],
            ),
        };
        Self {
            main_class,
            sources: [sources::API_CORE, &sources.concat()].concat(),
            own_jars,
        }
    }

    fn run(&self, toolchain: &Toolchain, classes: &PathBuf, model: &Path) -> Result<()> {
        let own_jars = toolchain.jars.iter().filter(|jar| {
            let name = jar.file_name().unwrap_or_default().to_string_lossy();
            self.own_jars.iter().any(|start| name.starts_with(start))
        });
        let output = Command::new(toolchain.host.home.join("bin/java"))
            .args(SHORT_LIVED_JVM)
            .args(required_jvm_options(toolchain))
            .arg("-cp")
            .arg(class_path([classes].into_iter().chain(&toolchain.jars)))
            .arg(format!("misjudge.{}", self.main_class))
            .arg(model)
            .args([class_path(own_jars), class_path(&toolchain.class_path)])
            .output()
            .context("cannot run java")?;
        ensure!(output.status.success(), first_line(&output.stderr));
        Ok(())
    }
}

/// The JSON model of the calls that programs for this toolchain can make. A cached one needs no JVM.
pub fn library_model(toolchain: &Toolchain) -> Result<PathBuf> {
    let reader = Reader::of(toolchain);
    // The sources include the format's version.
    let reader_key =
        with_sources(toolchain_key(toolchain)?, &reader.sources).chain_update(toolchain.label());
    let mut model_key = reader_key.clone();
    for entry in &toolchain.class_path {
        add_content(&mut model_key, entry)?;
    }
    let folder = cached("library", model_key, |out| {
        let classes = cached("library-reader", reader_key, |out| {
            javac(&toolchain.host, &reader.sources, &toolchain.jars, out)
        })?;
        reader.run(toolchain, &classes, &out.join(MODEL_FILE))
    })
    .with_context(|| format!("cannot read the libraries for {}", toolchain.label()))?;
    Ok(folder.join(MODEL_FILE))
}

/// Hashes a jar, or all that is in a folder of classes.
fn add_content(key: &mut Sha256, path: &Path) -> Result<()> {
    let unreadable = || format!("cannot read {}", path.display());
    if !path.is_dir() {
        key.update(Sha256::digest(fs::read(path).with_context(unreadable)?));
        return Ok(());
    }
    let mut children = fs::read_dir(path)
        .and_then(Iterator::collect::<Result<Vec<_>, _>>)
        .with_context(unreadable)?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        key.update(child.file_name().as_encoded_bytes());
        add_content(key, &child.path())?;
    }
    Ok(())
}
