//! The Java agent of `harness/spectrum/`, which probes the whole compiler for `isolate`.

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::cache::{cached, with_sources};
use super::guard::write_agent_jar;
use super::javac::javac;
use super::profile::Profile;
use super::sources;
use crate::toolchain::{self, Toolchain};

const JAR: &str = "agent.jar";

pub struct Agent {
    pub option: String,
    pub class_path: Vec<PathBuf>,
}

/// What the compiler has run since the last time that it was asked.
#[derive(Default, Serialize, Deserialize)]
pub struct Hits {
    /// In the form of `Spectrum.describeNewMethods`.
    pub new_methods: String,
    /// In the order of their first hits. Their numbers hold for one process.
    pub probes: Vec<u32>,
    /// Of the classes that it made, if the program was run; else zero.
    pub classes_hash: i32,
}

pub fn build(toolchain: &Toolchain) -> Result<Agent> {
    let mut class_path = toolchain::support_jars()?;
    let key = Sha256::new_with_prefix(&toolchain.host.version);
    let sources = [sources::AGENT, sources::PROBES].concat();
    let folder = cached("agent", with_sources(key, &sources), |out| {
        javac(&toolchain.host, &sources, &class_path, out)?;
        write_agent_jar(&out.join(JAR), "misjudge.Agent")
    })?;
    let option = format!(
        "-javaagent:{}={}",
        folder.join(JAR).display(),
        Profile::of(toolchain).own
    );
    class_path.push(folder);
    Ok(Agent { option, class_path })
}
