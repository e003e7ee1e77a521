//! The compilers under test.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Version;
use subject::source::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compiler {
    Kotlin,
    Groovy,
    Java,
    Scala,
    Ecj,
}

impl Compiler {
    pub const ALL: [Compiler; 5] = [
        Self::Kotlin,
        Self::Groovy,
        Self::Java,
        Self::Scala,
        Self::Ecj,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ecj => "ecj",
            other => other.language().name(),
        }
    }

    pub fn is_scala_2(self, version: &Version) -> bool {
        self == Self::Scala && version.major() == 2
    }

    pub fn language(self) -> Language {
        match self {
            Self::Kotlin => Language::Kotlin,
            Self::Groovy => Language::Groovy,
            Self::Java | Self::Ecj => Language::Java,
            Self::Scala => Language::Scala,
        }
    }
}

impl fmt::Display for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Compiler {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL
            .into_iter()
            .find(|compiler| match name {
                "kotlinc" | "groovyc" | "javac" | "scalac" => name.starts_with(compiler.name()),
                _ => name == compiler.name(),
            })
            .with_context(|| {
                let names = Self::ALL.map(Self::name).join(", ");
                let guess = subject::spelling::did_you_mean(name, Self::ALL.map(Self::name));
                format!("`{name}`{guess} is not one of the compilers ({names})")
            })
    }
}
