//! Keeps what we build for a compiler, by the content that it was built from.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

use super::sources::JavaSource;
use crate::toolchain;
use crate::toolchain::{Compiler, Toolchain};
use subject::note;
/// In each cached folder: the size and name of every other file.
const CONTENTS: &str = "contents";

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
