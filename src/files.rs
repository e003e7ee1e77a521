//! The files that misjudge stores. Each is written beside its place and renamed into it, so that a
//! killed process or a full disk leaves the old state or the new one.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use compilers::user_source::{create_folder, read_within};
use subject::source::SourceFile;

/// Starts the name of anything half written, which readers skip.
pub const DRAFT: &str = ".draft-";
/// Far above what a campaign of months writes into one file.
const MOST_MEBIBYTES: u64 = 256;

/// Reads a JSON object whose `version` is at most `newest`.
pub fn read_json<T: DeserializeOwned>(path: &Path, newest: u32) -> Result<T> {
    parse_json(&read_within(path, UTF_8, MOST_MEBIBYTES)?, newest)
        .with_context(|| format!("cannot open {}", path.display()))
}

pub fn parse_json<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text).context("it is damaged")?;
    ensure!(
        version <= newest,
        "it has format version {version}, and this misjudge reads up to {newest}"
    );
    if version == newest {
        return serde_json::from_str(text).context("it is damaged");
    }
    let mut stored = serde_json::from_str(text).context("it is damaged")?;
    upgrade_trees(&mut stored);
    serde_json::from_value(stored).context("it is damaged")
}

/// Findings and literal inputs call theirs `tree`, and failures that wait to be filed `program`.
fn upgrade_trees(stored: &mut Value) {
    match stored {
        Value::Array(items) => items.iter_mut().for_each(upgrade_trees),
        Value::Object(fields) => {
            for (key, value) in fields {
                match key.as_str() {
                    "tree" | "program" => model::ir::upgrade(value),
                    _ => upgrade_trees(value),
                }
            }
        }
        _ => {}
    }
}

pub fn json_text(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(value)? + "\n")
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write_atomically(path, json_text(value)?.as_bytes())
}

pub fn write_source(path: &Path, file: &SourceFile) -> Result<()> {
    create_folder(path.with_file_name(""))?;
    write_atomically(path, file.text.as_bytes())
}

pub fn write_atomically(path: &Path, content: &[u8]) -> Result<()> {
    let write = || -> Result<()> {
        let absolute = std::path::absolute(path)?;
        let parent = absolute.parent().context("it has no parent folder")?;
        let mut draft = tempfile::Builder::new()
            .prefix(DRAFT)
            .make_in(parent, |path| fs::File::create_new(path))?;
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn our_json_may_be_larger_than_a_source_but_has_a_limit() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let padded = format!("{{\"version\": 1{}}}", " ".repeat(17 << 20));
        fs::write(file.path(), padded).unwrap();
        assert_eq!(read_json::<Value>(file.path(), 1).unwrap()["version"], 1);
        file.as_file().set_len((MOST_MEBIBYTES << 20) + 1).unwrap();
        let error = read_json::<Value>(file.path(), 1).unwrap_err();
        assert!(format!("{error:#}").contains("256 MiB"), "{error:#}");
    }
}
