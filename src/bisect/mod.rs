//! Finds the releases of a compiler in which a bug starts and ends.

mod hunt;
mod probe;
mod ranges;
mod search;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use compilers::toolchain::{CompilerSpec, Toolchain};
use hunt::{Hunt, Release, Step};
use probe::probe;
pub use probe::{Behaviour, Probe, Test};
pub use ranges::BadRange;

pub struct Options {
    /// Probe every release, instead of sampling each minor line and narrowing the changes.
    pub exhaustive: bool,
    pub time_limit: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bisection {
    /// None if the bug is as old as the releases that can run.
    pub first_bad: Option<CompilerSpec>,
    pub first_fixed: Option<CompilerSpec>,
    /// Whether an older release behaves.
    pub is_regression: bool,
    /// The run of bad releases around the one that the search started from.
    pub range: BadRange<CompilerSpec>,
    /// Lines are maintained side by side, so a fix that was backported shows as several ranges.
    pub other_ranges: Vec<BadRange<CompilerSpec>>,
    /// Oldest first.
    pub probes: Vec<Probe>,
    /// False in a stored one that took a release for good by its verdict alone.
    #[serde(default)]
    pub is_verified: bool,
}

impl Bisection {
    /// The good release that differs least from a bad one. A fix says more than an older behaviour.
    pub fn nearest_good(&self) -> Option<&CompilerSpec> {
        self.first_fixed.as_ref().or(self.range.last_good.as_ref())
    }
}

/// A bug to follow.
pub struct Subject<'a> {
    pub known_bad: Toolchain,
    pub test: Test<'a>,
}

/// Follows each subject, and gives `done` its index and its result as soon as there is one. That
/// is an error if `known_bad` does not show the bug.
///
/// Starting a compiler costs far more than a compile, so subjects that need the same release share
/// its process. The oldest release that any needs comes first, which keeps them in step.
pub fn bisect(
    subjects: &[Subject<'_>],
    options: &Options,
    mut progress: impl FnMut(&[Probe]),
    mut done: impl FnMut(usize, Result<Bisection>) -> Result<()>,
) -> Result<()> {
    let mut hunts = BTreeMap::new();
    for (index, subject) in subjects.iter().enumerate() {
        hunts.insert(index, Hunt::new(&subject.known_bad, options)?);
    }
    loop {
        let mut needs = Vec::new();
        for (&index, hunt) in &hunts {
            match hunt.step() {
                Step::Probe(release) => needs.push((index, release)),
                Step::Done(result) => done(index, *result)?,
            }
        }
        let Some(&(first, oldest)) = needs.iter().min_by_key(|(_, it)| &it.version) else {
            return Ok(());
        };
        let known_bad = &subjects[first].known_bad;
        let shares = |&&(index, release): &&(usize, &Release)| {
            release.spec == oldest.spec
                && subjects[index].known_bad.class_path == known_bad.class_path
                && subjects[index].known_bad.flags == known_bad.flags
        };
        let group: Vec<usize> = needs.iter().filter(shares).map(|it| it.0).collect();
        let tests = group.iter().map(|&index| &subjects[index].test);
        let probes = probe(&oldest.spec, known_bad, tests, options.time_limit)?;
        progress(&probes);

        let open: BTreeSet<usize> = needs.iter().map(|it| it.0).collect();
        hunts.retain(|index, _| open.contains(index));
        for (index, probe) in group.into_iter().zip(probes) {
            hunts.entry(index).and_modify(|hunt| hunt.record(probe));
        }
    }
}
