//! The folder where fetched jars live.
//!
//! A release's folder appears by one rename, once it is whole and checked, so readers need no
//! lock and an interrupted download leaves nothing that looks installed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result};

use super::maven::{Artifact, Maven};
use super::{Version, jar_folder, pins};

/// Absolute, and created if need be.
pub fn cache_dir() -> Result<PathBuf> {
    let folder = env::var_os("MISJUDGE_CACHE")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("misjudge")))
        .context("this user has no cache folder; set MISJUDGE_CACHE to one")?;
    fs::create_dir_all(&folder)
        .and_then(|()| dunce::canonicalize(&folder))
        .with_context(|| format!("cannot create the cache folder {}", folder.display()))
}

fn shelf_of(name: &str) -> Result<PathBuf> {
    Ok(cache_dir()?.join("jars").join(name))
}

pub fn folder_of(name: &str, version: &str) -> Result<PathBuf> {
    Ok(shelf_of(name)?.join(version))
}

pub fn is_installed(folder: &Path) -> bool {
    jar_folder::jars_in(folder).is_ok()
}

/// The folder that holds `artifacts` and their dependencies, fetched unless it is there.
pub fn install(name: &str, version: &str, artifacts: &[Artifact]) -> Result<PathBuf> {
    let folder = folder_of(name, version)?;
    if is_installed(&folder) {
        return Ok(folder);
    }
    let maven = Maven::acquire(&format!("Fetching {name}@{version}"))?;
    // The process that held the lock may have been fetching the same release.
    if !is_installed(&folder) {
        let fetched = maven.fetch(artifacts)?;
        let jars = jar_folder::jars_in(&fetched)?;
        if let Err(mismatch) = pins::verify(name, version, &jars) {
            // Otherwise Maven would hand out the same bad file for ever.
            maven.forget_downloads()?;
            return Err(mismatch);
        }
        for jar in &jars {
            fs::File::options().append(true).open(jar)?.sync_all()?;
        }
        fs::create_dir_all(shelf_of(name)?)?;
        fs::rename(&fetched, &folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    Ok(folder)
}

/// Versions and their folders, oldest first.
pub fn installed_versions(name: &str) -> Result<Vec<(String, PathBuf)>> {
    let entries = match fs::read_dir(shelf_of(name)?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut versions = Vec::new();
    for entry in entries {
        let entry = entry?;
        if is_installed(&entry.path()) {
            versions.push((entry.file_name().display().to_string(), entry.path()));
        }
    }
    versions.sort_by_key(|(version, _)| Version::new(version));
    Ok(versions)
}
