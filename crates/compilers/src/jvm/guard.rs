//! Keeps a compiler from running the code of what it compiles. `docs/harness.md` gives the method.

use std::fmt;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::cache::{cached, with_sources};
use super::javac::javac;
use super::profile::class_path;
use super::sources;
use crate::toolchain::{self, Compiler, Toolchain};

/// Whose code a compiler may run, beside its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trust {
    Nothing,
    /// Those that the user named for programs of ours to call.
    Libraries,
    Everything,
}

/// The user consents for a whole command, so that no compiler that it starts can be overlooked.
static GRANTED: OnceLock<Trust> = OnceLock::new();

impl Trust {
    /// Only the first grant of a process counts.
    pub fn grant(self) {
        let _ = GRANTED.set(self);
    }

    pub fn granted() -> Self {
        GRANTED.get().copied().unwrap_or(Self::Nothing)
    }
}

/// A compile was stopped before it ran this.
#[derive(Debug)]
pub struct NeedsCode(pub String);

impl fmt::Display for NeedsCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "it needs to run {}; if you trust that code, give --run-code",
            self.0
        )
    }
}

impl std::error::Error for NeedsCode {}

/// For flags that were stored with a finding, which may be anyone's.
pub fn allow_stored_flags(compiler: Compiler, flags: &[String]) -> Result<()> {
    let (_, others) = toolchain::sort_flags(compiler, flags);
    if others.is_empty() || Trust::granted() == Trust::Everything {
        return Ok(());
    }
    let what = format!(
        "the compiler with `{}`, which may load code or write files",
        others.join(" ")
    );
    Err(NeedsCode(what).into())
}

/// For a variant of a program: one that needs code to run is of no use, but no reason to stop.
pub fn unless_needs_code<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.is::<NeedsCode>() => Ok(None),
        other => other.map(Some),
    }
}

fn has_extras(toolchain: &Toolchain) -> bool {
    !toolchain.class_path.is_empty() || !toolchain.flags.is_empty()
}

/// Whether Java's compilers are left to look for annotation processors, as on a command line.
/// One that they find is then run, or refused, instead of being passed over in silence.
pub fn seeks_processors(toolchain: &Toolchain) -> bool {
    has_extras(toolchain) && Trust::granted() != Trust::Libraries
}

/// The JVM options that install the guard, where there is anything to guard against.
pub fn options(toolchain: &Toolchain) -> Result<Vec<String>> {
    let sources_hold_code = matches!(toolchain.compiler, Compiler::Groovy | Compiler::Scala);
    let is_needed = match Trust::granted() {
        Trust::Nothing => sources_hold_code || has_extras(toolchain),
        Trust::Libraries => sources_hold_code,
        Trust::Everything => false,
    };
    if !is_needed {
        return Ok(Vec::new());
    }
    let mut weaver = toolchain::support_jars()?;
    let key = with_sources(
        Sha256::new_with_prefix(&toolchain.host.version),
        sources::GUARD,
    );
    let folder = cached("guard", key, |out| {
        javac(&toolchain.host, sources::GUARD, &weaver, out)?;
        write_agent_jar(&out.join("agent.jar"), "misjudge.CodeGuard")
    })?;
    let agent = format!("-javaagent:{}", folder.join("agent.jar").display());
    weaver.push(folder);
    Ok(vec![
        agent,
        format!("-Dmisjudge.weaverPath={}", class_path(&weaver).display()),
        format!(
            "-Dmisjudge.trustsLibraries={}",
            Trust::granted() == Trust::Libraries
        ),
    ])
}

/// The jar holds only a manifest, as the class is on the class path.
pub fn write_agent_jar(path: &Path, class: &str) -> Result<()> {
    let mut jar = ZipWriter::new(File::create(path)?);
    jar.start_file("META-INF/MANIFEST.MF", SimpleFileOptions::default())?;
    writeln!(jar, "Premain-Class: {class}")?;
    Ok(jar.finish().map(drop)?)
}
