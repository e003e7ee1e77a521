//! What a compiler's jars say of it: its version, and the Java that it needs and knows.

use anyhow::{Context, Result, bail};

use super::jar::{Jar, name_of};
use super::{Compiler, catalog};

/// A class file's major version, less this, is the JDK that it was compiled for.
const CLASS_VERSION_OFFSET: u32 = 44;

pub struct Build {
    pub version: Option<String>,
    pub oldest_jdk: u32,
    pub newest_java: Option<u32>,
}

impl Build {
    /// `None` if no jar holds the compiler.
    pub fn find(compiler: Compiler, jars: &mut [Jar]) -> Result<Option<Self>> {
        for &marker in catalog::marker_classes(compiler) {
            let mut holders = jars.iter_mut().filter(|jar| jar.has(marker));
            let Some(jar) = holders.next() else { continue };
            let version = stated_version(jar);
            // A build folder keeps the jars of earlier versions, and the first would win.
            for other in holders {
                if let (Some(own), Some(its)) = (&version, stated_version(other))
                    && *own != its
                {
                    let (one, another) = (name_of(&jar.path), name_of(&other.path));
                    bail!("{one} is {compiler} {own} and {another} is {its}; remove one of them");
                }
            }
            // The version is what tells the two Scala compilers apart.
            let line = (marker == catalog::SCALA_2_MARKER).then(|| "2.13-unknown".to_owned());
            return Ok(Some(Self {
                version: version.or(line),
                oldest_jdk: target_jdk(jar, marker)?,
                newest_java: newest_java_of_ecj(jar),
            }));
        }
        Ok(None)
    }
}

fn target_jdk(jar: &mut Jar, class: &str) -> Result<u32> {
    let bytes = jar.bytes(class)?;
    let major = bytes.get(6..).and_then(<[u8]>::first_chunk);
    let major = major.with_context(|| format!("{class} in {} is empty", jar.path.display()))?;
    Ok(u32::from(u16::from_be_bytes(*major)).saturating_sub(CLASS_VERSION_OFFSET))
}

/// The highest level, such as `-21`, in ecj's help text. A build's own version would not tell,
/// as the next Java grows on a branch.
fn newest_java_of_ecj(jar: &mut Jar) -> Option<u32> {
    jar.text("org/eclipse/jdt/internal/compiler/batch/messages.properties")?
        .split_whitespace()
        .filter_map(|word| word.strip_prefix('-')?.parse().ok())
        .max()
}

fn stated_version(jar: &mut Jar) -> Option<String> {
    // Scala 2's manifest does not tell a nightly from its release.
    let scala = jar.text("compiler.properties").unwrap_or_default();
    let mut scala = scala.lines();
    if let Some(version) = scala.find_map(|line| line.strip_prefix("maven.version.number=")) {
        return Some(version.trim().to_owned());
    }
    let version = jar.attribute("Implementation-Version");
    let version = version.or_else(|| jar.attribute("Bundle-Version"))?;
    // Kotlin and ecj append a build's number to the release's.
    let release = version.split("-release-").next()?.split(".v").next()?;
    Some(release.to_owned())
}
