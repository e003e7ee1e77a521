//! Turns the libraries that a user names into a class path.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::jar::{Jar, jars_in};
use super::maven::Artifact;
use super::spec::is_version;
use super::{Depth, Slot};

/// Each spec is a jar, a folder of jars or classes, or `group:artifact:version`, which is fetched
/// with its dependencies. The paths are absolute, in the order given and without repeats.
pub fn resolve_libraries(specs: &[String]) -> Result<Vec<PathBuf>> {
    let mut class_path = Vec::new();
    for spec in specs {
        let entries = resolve(spec).with_context(|| format!("cannot use the library `{spec}`"))?;
        for entry in entries {
            if !class_path.contains(&entry) {
                class_path.push(entry);
            }
        }
    }
    Ok(class_path)
}

fn resolve(spec: &str) -> Result<Vec<PathBuf>> {
    let path = Path::new(spec);
    let entries = if path.is_dir() {
        in_folder(&fs::canonicalize(path)?)?
    } else if path.exists() {
        vec![fs::canonicalize(path)?]
    } else if spec.contains(':') && !spec.contains('/') {
        Slot::of_library(coordinate(spec)?)?.install(Depth::Size)?
    } else {
        bail!("there is no such file or folder");
    };
    for entry in &entries {
        let shown = entry.display();
        ensure!(
            entry.to_str().is_some_and(|text| !text.contains(':')),
            "a class path cannot hold {shown}, which has a `:` or is not UTF-8"
        );
        ensure!(
            entry.is_dir() || (entry.is_file() && Jar::open(entry).is_ok()),
            "{shown} is not a jar"
        );
    }
    Ok(entries)
}

fn in_folder(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut entries = Vec::from_iter(holds_classes(folder)?.then(|| folder.to_owned()));
    entries.extend(jars_in(folder).unwrap_or_default());
    ensure!(!entries.is_empty(), "the folder holds no jars or classes");
    Ok(entries)
}

fn holds_classes(folder: &Path) -> Result<bool> {
    let unreadable = || format!("cannot read {}", folder.display());
    for entry in fs::read_dir(folder).with_context(unreadable)? {
        let entry = entry.with_context(unreadable)?;
        let path = entry.path();
        if path.extension().is_some_and(|it| it == "class")
            || (entry.file_type()?.is_dir() && holds_classes(&path)?)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn coordinate(spec: &str) -> Result<Artifact> {
    match spec.split(':').collect::<Vec<_>>()[..] {
        [group, name, version] if is_name(group) && is_name(name) && is_release(version) => {
            Ok(Artifact::new(group, name, version))
        }
        _ => bail!("it is neither a file nor a Maven coordinate, group:artifact:version"),
    }
}

/// A name ends up in a folder's name and in a POM, so it holds nothing special to either.
fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

/// Some libraries have versions such as `r09`.
fn is_release(text: &str) -> bool {
    is_version(text) || is_name(text)
}
