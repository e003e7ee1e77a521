//! The default releases and the hashes of their jars, from `toolchains.lock`.
//!
//! Each line is what `sha256sum NAME/VERSION/JAR` prints in the cache's `jars` folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use sha2::{Digest, Sha256};

use super::{Compiler, catalog};

struct Pin {
    sha256: &'static str,
    name: &'static str,
    version: &'static str,
    jar: &'static str,
}

fn pins_of(name: &str) -> impl Iterator<Item = Pin> {
    let parse = |line: &'static str| {
        let (sha256, path) = line.split_once("  ")?;
        let (name, path) = path.split_once('/')?;
        let (version, jar) = path.split_once('/')?;
        Some(Pin {
            sha256,
            name,
            version,
            jar,
        })
    };
    include_str!("toolchains.lock")
        .lines()
        .map(move |line| parse(line).expect("a lock line is `SHA256  NAME/VERSION/JAR`"))
        .filter(move |pin| pin.name == name)
}

/// `None` for javac, which comes with a JDK.
pub fn default_version(compiler: Compiler) -> Option<&'static str> {
    pins_of(compiler.name()).next().map(|pin| pin.version)
}

pub fn support_version() -> &'static str {
    let pin = pins_of(catalog::SUPPORT).next();
    pin.expect("the lock file pins ASM").version
}

/// If the release is pinned, `jars` must be exactly the pinned ones.
pub fn verify(name: &str, version: &str, jars: &[PathBuf]) -> Result<()> {
    let mut expected: BTreeMap<&str, &str> = pins_of(name)
        .filter(|pin| pin.version == version)
        .map(|pin| (pin.jar, pin.sha256))
        .collect();
    if expected.is_empty() {
        return Ok(());
    }
    for path in jars {
        let jar = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(pinned) = expected.remove(&*jar) else {
            bail!("the repository sent {jar}, which is not among the pinned jars");
        };
        let actual = hex::encode(Sha256::digest(fs::read(path)?));
        if actual != pinned {
            bail!("the SHA-256 of {jar} is {actual}, not the pinned {pinned}");
        }
    }
    match expected.keys().next() {
        Some(jar) => bail!("the repository did not send the pinned jar {jar}"),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_fetched_compiler_has_exactly_one_pinned_release() {
        for compiler in Compiler::ALL {
            let default = default_version(compiler);
            assert_eq!(default.is_none(), compiler == Compiler::Java);
            assert!(pins_of(compiler.name()).all(|pin| Some(pin.version) == default));
        }
    }
}
