//! Instruments a compiler's type checker, and says which method each probe is in.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use super::cache::{cached, toolchain_key, with_sources};
use super::javac::{SHORT_LIVED_JVM, first_line, javac};
use super::profile::{Profile, class_path};
use super::sources::INSTRUMENTER;
use crate::toolchain::{self, Toolchain};

/// libFuzzer's counters alias beyond this.
const MAX_PROBES: usize = 262_144;

pub struct Probes {
    /// Instrumented copies of some of the compiler's classes.
    pub jar: PathBuf,
    pub count: usize,
}

/// One that has probes, or that differs from the baseline's.
pub struct ProbedMethod {
    pub class: String,
    /// Its package's folder, and the name of its source file.
    pub file: String,
    /// The name and the descriptor.
    pub signature: String,
    /// In a changed method, the first is on the entry.
    pub probes: Range<usize>,
    /// Of each probe; 0 if unknown.
    pub lines: Vec<u32>,
    /// The calls that lead from it to the nearest changed method, and that method's `name`.
    pub proximity: Option<(u32, String)>,
}

impl ProbedMethod {
    pub fn name(&self) -> String {
        format!("{}.{}", self.class, self.signature)
    }

    pub fn is_changed(&self) -> bool {
        matches!(self.proximity, Some((0, _)))
    }
}

/// In the order of their probes.
pub fn probed_methods(
    toolchain: &Toolchain,
    baseline: Option<&Toolchain>,
) -> Result<Vec<ProbedMethod>> {
    let probes = instrument(toolchain, toolchain_key(toolchain)?, baseline)?;
    let path = probes.jar.with_file_name("methods.tsv");
    let mut next = 0;
    let read = |row: &str| {
        let [class, file, signature, lines, proximity] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let lines = lines.split_whitespace().map(|it| it.parse().ok());
        let lines: Vec<u32> = lines.collect::<Option<_>>()?;
        let probes = next..next + lines.len();
        next = probes.end;
        let proximity = proximity.split_once(' ');
        Some(ProbedMethod {
            class: class.to_owned(),
            file: file.to_owned(),
            signature: signature.to_owned(),
            proximity: proximity
                .and_then(|(calls, target)| Some((calls.parse().ok()?, target.to_owned()))),
            probes,
            lines,
        })
    };
    let methods: Option<Vec<_>> = fs::read_to_string(&path)?.lines().map(read).collect();
    methods.with_context(|| format!("{} is damaged; remove its folder", path.display()))
}

pub fn instrument(
    toolchain: &Toolchain,
    key: Sha256,
    baseline: Option<&Toolchain>,
) -> Result<Probes> {
    let profile = Profile::of(toolchain);
    let mut key = with_sources(key, INSTRUMENTER).chain_update(profile.probed);
    if let Some(baseline) = baseline {
        key.update(profile.own);
        key.update(toolchain_key(baseline)?.finalize());
    }
    let folder = cached("probes", key, |out| {
        run_instrumenter(toolchain, baseline, out)
    })?;
    let count = fs::read_to_string(folder.join("count"))?.parse()?;
    ensure!(
        count > 0,
        "the jars hold none of the compiler's type checker"
    );
    ensure!(
        count <= MAX_PROBES,
        "the compiler needs {count} probes, and libFuzzer takes only {MAX_PROBES}"
    );
    Ok(Probes {
        jar: folder.join("probes.jar"),
        count,
    })
}

fn run_instrumenter(toolchain: &Toolchain, baseline: Option<&Toolchain>, out: &Path) -> Result<()> {
    let (profile, mut tools) = (Profile::of(toolchain), toolchain::support_jars()?);
    let key = with_sources(
        Sha256::new_with_prefix(&toolchain.host.version),
        INSTRUMENTER,
    );
    let build = |out: &Path| javac(&toolchain.host, INSTRUMENTER, &tools, out);
    tools.push(cached("instrumenter", key, build)?);
    let classes = |it: &Toolchain| match it.jars.is_empty() {
        true => it.host.home.clone().into(),
        false => class_path(&it.jars),
    };
    let mut java = Command::new(toolchain.host.home.join("bin/java"));
    java.args(SHORT_LIVED_JVM)
        .arg("-cp")
        .arg(class_path(&tools));
    java.arg("misjudge.Instrumenter").arg(out);
    java.arg(profile.probed).arg(classes(toolchain));
    if let Some(baseline) = baseline {
        java.arg(profile.own).arg(classes(baseline));
    }
    let output = java.output().context("cannot run java")?;
    ensure!(
        output.status.success(),
        "cannot instrument the compiler: {}",
        first_line(&output.stderr)
    );
    Ok(())
}
