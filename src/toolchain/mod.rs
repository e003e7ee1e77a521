//! Finds or fetches a compiler, and a JDK to run it on.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compiler {
    Kotlin,
    Groovy,
    Java,
    Scala,
    Ecj,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jdk {
    pub home: PathBuf,
    /// The feature release, such as 17.
    pub feature: u32,
    pub version: String,
}

/// A compiler that is on disk and ready to start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toolchain {
    pub compiler: Compiler,
    pub version: String,
    /// Sorted; empty for javac, which is part of `host`.
    pub jars: Vec<PathBuf>,
    pub host: Jdk,
}
