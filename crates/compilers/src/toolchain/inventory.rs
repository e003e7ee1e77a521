//! The record of the jars that a cached release had when it was fetched.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::jar::name_of;

/// How closely to look at a jar.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Cheap enough for every start.
    Size,
    Content,
}

/// What is wrong with a jar.
pub struct Damage {
    pub jar: PathBuf,
    pub flaw: Flaw,
}

pub enum Flaw {
    Missing,
    CutShort,
    Changed,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flaw = match self.flaw {
            Flaw::Missing => "is missing",
            Flaw::CutShort => "is cut short",
            Flaw::Changed => "has changed since it was fetched",
        };
        write!(f, "{} {flaw}", self.jar.display())
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Facts {
    size: u64,
    sha256: String,
}

/// By the jars' names.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Inventory(BTreeMap<String, Facts>);

impl Inventory {
    pub fn take(jars: &[PathBuf]) -> Result<Self> {
        let facts = |jar: &PathBuf| {
            let (size, sha256) = (fs::metadata(jar)?.len(), sha256(jar)?);
            Ok((name_of(jar), Facts { size, sha256 }))
        };
        jars.iter().map(facts).collect::<Result<_>>().map(Self)
    }

    /// `None` if it is absent, or damaged itself.
    pub fn read(file: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(file).ok()?).ok()
    }

    pub fn write(&self, file: &Path) -> Result<()> {
        let json = serde_json::to_vec_pretty(self)?;
        fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| fs::write(file, json))
            .with_context(|| format!("cannot write {}", file.display()))
    }

    /// Each jar's name and SHA-256.
    pub fn hashes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, it)| (&**name, &*it.sha256))
    }

    pub fn damage(&self, folder: &Path, depth: Depth) -> Vec<Damage> {
        let damage = |(name, facts): (&String, &Facts)| {
            let jar = folder.join(name);
            let flaw = match fs::metadata(&jar).map(|it| it.len()) {
                Err(_) => Flaw::Missing,
                Ok(size) if size < facts.size => Flaw::CutShort,
                Ok(size) if size > facts.size => Flaw::Changed,
                Ok(_) if depth == Depth::Size || has_hash(&jar, &facts.sha256) => return None,
                Ok(_) => Flaw::Changed,
            };
            Some(Damage { jar, flaw })
        };
        self.0.iter().filter_map(damage).collect()
    }
}

fn sha256(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(hex::encode(Sha256::digest(bytes)))
}

pub fn has_hash(file: &Path, expected: &str) -> bool {
    sha256(file).is_ok_and(|actual| actual == expected)
}
