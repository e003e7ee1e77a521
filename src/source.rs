//! Source text on its way to a compiler.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Kotlin,
    Groovy,
    Java,
    Scala,
}

impl Language {
    pub const ALL: [Language; 4] = [Self::Kotlin, Self::Groovy, Self::Java, Self::Scala];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kotlin => "kotlin",
            Self::Groovy => "groovy",
            Self::Java => "java",
            Self::Scala => "scala",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Kotlin => "kt",
            other => other.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SourceFile {
    /// A file name with its extension, such as `Main.kt`, or a path within a project.
    pub name: String,
    pub text: String,
}

impl SourceFile {
    /// The single file of a generated program.
    pub fn main(language: Language, text: String) -> Self {
        Self {
            name: format!("Main.{}", language.extension()),
            text,
        }
    }
}
