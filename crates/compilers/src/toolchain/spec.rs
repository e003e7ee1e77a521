//! How a user names a compiler: `kotlin`, `groovy@4.0.0` or `groovy@./folder`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::{Compiler, Version};

/// Serialised as the text that a user would type.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct CompilerSpec {
    pub compiler: Compiler,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Default,
    Release(String),
    /// A folder of jars, or a JDK's home for javac.
    Folder(PathBuf),
}

impl CompilerSpec {
    pub fn release(compiler: Compiler, version: &str) -> Self {
        Self {
            compiler,
            origin: Origin::Release(version.to_owned()),
        }
    }

    /// Enough of its version to tell which dialect it reads.
    pub fn dialect_version(&self) -> Option<String> {
        match &self.origin {
            Origin::Release(version) => Some(version.clone()),
            // Only Scala has two dialects. One that is gone is taken for the current.
            Origin::Folder(folder) if self.compiler == Compiler::Scala => {
                let layout = Layout::read(self.compiler, folder).ok();
                layout.and_then(|layout| layout.build.version)
            }
            Origin::Default | Origin::Folder(_) => None,
        }
    }

    /// By the version that it names.
    pub fn is_scala_2(&self) -> bool {
        self.version()
            .is_some_and(|it| self.compiler.is_scala_2(&it))
    }

    /// The version, if the spec names one.
    pub fn version(&self) -> Option<Version> {
        match &self.origin {
            Origin::Release(version) => Some(Version::new(version)),
            Origin::Default | Origin::Folder(_) => None,
        }
    }
}

impl From<Compiler> for CompilerSpec {
    fn from(compiler: Compiler) -> Self {
        Self {
            compiler,
            origin: Origin::Default,
        }
    }
}

/// A version ends up in a folder's name and in a POM, so it holds nothing special to either.
pub(super) fn is_version(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-+".contains(c))
}

impl FromStr for CompilerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, origin) = match text.split_once('@') {
            None => (text, Origin::Default),
            Some((_, "")) => bail!("`{text}` needs a version or a folder after the `@`"),
            Some((name, version)) if is_version(version) => (name, Origin::Release(version.into())),
            Some((name, folder)) => (name, Origin::Folder(folder.into())),
        };
        Ok(Self {
            compiler: name.parse()?,
            origin,
        })
    }
}

impl fmt::Display for CompilerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let compiler = self.compiler;
        match &self.origin {
            Origin::Default => write!(f, "{compiler}"),
            Origin::Release(version) => write!(f, "{compiler}@{version}"),
            Origin::Folder(folder) => write!(f, "{compiler}@{}", folder.display()),
        }
    }
}

impl From<CompilerSpec> for String {
    fn from(spec: CompilerSpec) -> Self {
        spec.to_string()
    }
}

impl TryFrom<String> for CompilerSpec {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_versions_from_folders_and_prints_what_was_typed() {
        for (text, origin) in [
            ("kotlin", Origin::Default),
            ("java@21", Origin::Release("21".into())),
            ("scala@3.9.0-RC1", Origin::Release("3.9.0-RC1".into())),
            ("groovy@./4.0.0", Origin::Folder("./4.0.0".into())),
            ("groovy@4.0/lib", Origin::Folder("4.0/lib".into())),
            ("groovy@1<a>", Origin::Folder("1<a>".into())),
            ("ecj@my build@2", Origin::Folder("my build@2".into())),
        ] {
            let spec: CompilerSpec = text.parse().unwrap();
            assert_eq!(spec.origin, origin);
            let json = serde_json::to_value(&spec).unwrap();
            assert_eq!(json, text);
            assert_eq!(serde_json::from_value::<CompilerSpec>(json).unwrap(), spec);
        }
    }
}
