//! What we know of each compiler's releases: where they are published and what they run on.

use anyhow::{Context, Result};

use super::maven::Artifact;
use super::{Compiler, Version};

/// The name of the ASM jars in the cache and in the lock file.
pub const SUPPORT: &str = "asm";

/// A run of a compiler's releases under one Maven name.
pub struct Publication {
    pub group: &'static str,
    pub name: &'static str,
    /// The oldest release that is worth a try on a JDK that can host us.
    pub since: &'static str,
}

impl Publication {
    pub fn at(&self, version: &str) -> Artifact {
        Artifact::new(self.group, self.name, version)
    }
}

/// Oldest first.
pub fn publications(compiler: Compiler) -> &'static [Publication] {
    match compiler {
        Compiler::Kotlin => &[Publication {
            group: "org.jetbrains.kotlin",
            name: "kotlin-compiler-embeddable",
            since: "1.5",
        }],
        Compiler::Groovy => &[
            Publication {
                group: "org.codehaus.groovy",
                name: "groovy",
                since: "3",
            },
            Publication {
                group: "org.apache.groovy",
                name: "groovy",
                since: "4",
            },
        ],
        Compiler::Scala => &[
            Publication {
                group: "org.scala-lang",
                name: "scala-compiler",
                since: "2.13",
            },
            Publication {
                group: "org.scala-lang",
                name: "scala3-compiler_3",
                since: "3",
            },
        ],
        Compiler::Ecj => &[Publication {
            group: "org.eclipse.jdt",
            name: "ecj",
            since: "3.28",
        }],
        Compiler::Java => &[],
    }
}

pub fn artifact(compiler: Compiler, version: &str) -> Result<Artifact> {
    let all = publications(compiler);
    // By line, so that a preview of 4.0.0 goes where 4.0.0 does.
    let line = Version::new(version).minor_line();
    let publication = all
        .iter()
        .rfind(|publication| Version::new(publication.since).minor_line() <= line)
        .or(all.first())
        .with_context(|| format!("{compiler} does not come from a Maven repository"))?;
    Ok(publication.at(version))
}

pub fn support_artifacts(version: &str) -> [Artifact; 4] {
    ["asm", "asm-analysis", "asm-commons", "asm-tree"]
        .map(|name| Artifact::new("org.ow2.asm", name, version))
}

pub const SCALA_2_MARKER: &str = "scala/tools/nsc/Global.class";

/// Every build of the compiler has one of these class files, and no other compiler has any.
/// If a folder has several, the first counts.
pub fn marker_classes(compiler: Compiler) -> &'static [&'static str] {
    match compiler {
        Compiler::Kotlin => &["org/jetbrains/kotlin/cli/jvm/K2JVMCompiler.class"],
        Compiler::Groovy => &["org/codehaus/groovy/control/CompilationUnit.class"],
        Compiler::Java => &["com/sun/tools/javac/Main.class"],
        Compiler::Scala => &["dotty/tools/dotc/Driver.class", SCALA_2_MARKER],
        Compiler::Ecj => &["org/eclipse/jdt/internal/compiler/batch/Main.class"],
    }
}

/// How the name of the standard library's jar starts, if it has one of its own.
pub fn standard_library(compiler: Compiler) -> Option<&'static str> {
    match compiler {
        Compiler::Kotlin => Some("kotlin-stdlib"),
        Compiler::Scala => Some("scala-library"),
        Compiler::Groovy | Compiler::Java | Compiler::Ecj => None,
    }
}

/// The newest JDK whose class files the release is known to read, in long-term releases.
pub fn newest_jdk(compiler: Compiler, version: &Version) -> u32 {
    let (reads_21_since, reads_25_since) = match compiler {
        // Kotlin's own builds are 2.1.255 from before 2.1.0 until after the last 2.1.
        Compiler::Kotlin if version.number(2) == 255 => ("2.0", "2.2"),
        Compiler::Kotlin => ("1.9.20", "2.1.20"),
        Compiler::Groovy if version.major() == 5 => ("5.0.0-alpha-1", "5.0.0-beta-1"),
        Compiler::Groovy => ("4.0.11", "4.0.27"),
        Compiler::Scala if version.major() == 2 => ("2.13.11", "2.13.17"),
        Compiler::Scala if version.minor_line() == (3, 3) => ("3.3.1", "3.3.6"),
        Compiler::Scala => ("3.3.1", "3.7.1"),
        // ecj does not look at a class file's version.
        Compiler::Java | Compiler::Ecj => return u32::MAX,
    };
    if *version < Version::new(reads_21_since) {
        17
    } else if *version < Version::new(reads_25_since) {
        21
    } else {
        u32::MAX
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_gets_the_jdk_and_the_artifact_of_its_time() {
        use Compiler::{Groovy, Kotlin, Scala};
        const ANY: u32 = u32::MAX;
        for (compiler, version, jdk, published_as) in [
            (Kotlin, "2.5.255-SNAPSHOT", ANY, "embeddable"),
            (Kotlin, "2.1.255-SNAPSHOT", 21, "embeddable"),
            (Kotlin, "2.5.20-dev-1234", ANY, "embeddable"),
            (Kotlin, "2.1.20-dev-1234", 21, "embeddable"),
            (Scala, "3.10.0-RC1-bin-20261201-abc-NIGHTLY", ANY, "scala3"),
            (Scala, "3.4.2-bin-SNAPSHOT", 21, "scala3"),
            (Scala, "2.13.19-bin-abc", ANY, "scala-compiler"),
            (Groovy, "6.1.0-SNAPSHOT", ANY, "apache"),
            (Groovy, "5.0.0-alpha-12", 21, "apache"),
            (Groovy, "4.0.0-SNAPSHOT", 17, "apache"),
        ] {
            let newest = newest_jdk(compiler, &Version::new(version));
            assert_eq!(newest, jdk, "{version}");
            let artifact = artifact(compiler, version).unwrap().to_string();
            assert!(artifact.contains(published_as), "{artifact}");
        }
    }
}
