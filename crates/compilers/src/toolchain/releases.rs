//! The list of a compiler's stable releases.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::maven::{Maven, NO_VERSION};
use super::{Compiler, CompilerSpec, Version, cache_dir, catalog, installed_releases};
use subject::note;

const FRESH_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// Oldest first; for javac, the JDKs found. Offline, these are the last list fetched and the
/// releases in the cache.
pub fn releases(compiler: Compiler) -> Result<Vec<CompilerSpec>> {
    let installed = installed_releases(compiler)?.into_iter();
    let mut versions: Vec<String> = installed.map(|(version, _)| version).collect();
    if let Some(oldest) = catalog::publications(compiler).first() {
        match published(compiler) {
            Ok(published) => versions.extend(published),
            Err(error) if versions.is_empty() => return Err(error),
            Err(error) => note!("Using only the installed releases: {error:#}"),
        }
        versions.retain(|version| {
            let version = Version::new(version);
            version.is_stable() && version >= Version::new(oldest.since)
        });
    }
    versions.sort_by_key(|version| Version::new(version));
    versions.dedup();
    let to_spec = |version: &String| CompilerSpec::release(compiler, version);
    Ok(versions.iter().map(to_spec).collect())
}

fn published(compiler: Compiler) -> Result<Vec<String>> {
    let list = cache_dir()?.join(format!("{compiler}-releases.txt"));
    if !is_fresh(&list)
        && let Err(error) = refresh(compiler, &list)
    {
        let error = error.context(format!("cannot list the releases of {compiler}"));
        if !list.exists() {
            return Err(error);
        }
        note!("Using an older list: {error:#}");
    }
    let text =
        fs::read_to_string(&list).with_context(|| format!("cannot read {}", list.display()))?;
    Ok(text.lines().map(str::to_owned).collect())
}

fn is_fresh(list: &Path) -> bool {
    let modified = fs::metadata(list).and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age < FRESH_FOR))
}

fn refresh(compiler: Compiler, list: &Path) -> Result<()> {
    let maven = Maven::acquire(&format!("Listing the releases of {compiler}"))?;
    let publications = catalog::publications(compiler).iter();
    let artifacts: Vec<_> = publications.map(|each| each.at(NO_VERSION)).collect();
    let draft = list.with_extension("draft");
    fs::write(&draft, maven.versions(&artifacts)?.join("\n"))?;
    Ok(fs::rename(&draft, list)?)
}
