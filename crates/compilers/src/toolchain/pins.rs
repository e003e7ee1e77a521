//! The default releases and the hashes of their jars, from `toolchains.lock`.
//!
//! Each line is what `sha256sum NAME/VERSION/JAR` prints in the cache's `jars` folder.

use anyhow::{Result, bail, ensure};

use super::inventory::Inventory;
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

/// Each jar's name and SHA-256; empty if the release is not pinned.
pub fn hashes(name: &str, version: &str) -> Vec<(&'static str, &'static str)> {
    let pins = pins_of(name).filter(|pin| pin.version == version);
    pins.map(|pin| (pin.jar, pin.sha256)).collect()
}

/// If any jars are pinned, exactly those must have been fetched.
pub fn verify(pinned: &[(&str, &str)], fetched: &Inventory) -> Result<()> {
    for (jar, pin) in pinned {
        let Some((_, actual)) = fetched.hashes().find(|(name, _)| name == jar) else {
            bail!("the repository did not send the pinned jar {jar}");
        };
        ensure!(
            actual == *pin,
            "the SHA-256 of {jar} is {actual}, not the pinned {pin}"
        );
    }
    for (jar, actual) in fetched.hashes() {
        ensure!(
            pinned.is_empty() || pinned.contains(&(jar, actual)),
            "the repository sent {jar}, which is not among the pinned jars"
        );
    }
    Ok(())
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
