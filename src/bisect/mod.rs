//! Finds the releases of a compiler in which a bug starts and ends.

mod probe;
mod ranges;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::toolchain::{self, Compiler, CompilerSpec, Toolchain, Version};
pub use probe::{Behaviour, Probe, Test, probe};
pub use ranges::BadRange;
use search::Answer;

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
}

/// Fails if `known_bad` does not show the bug.
pub fn bisect(
    known_bad: &Toolchain,
    test: Test<'_>,
    options: &Options,
    mut progress: impl FnMut(&Probe),
) -> Result<Bisection> {
    let (history, start) = history_with(known_bad)?;
    let mut run = |release: &CompilerSpec| {
        let probe = probe(release, &known_bad.class_path, test, options.time_limit);
        progress(&probe);
        probe
    };

    let first = run(&history[start].spec);
    match first.behaviour {
        Behaviour::Bad => {}
        Behaviour::CannotRun => bail!(first.detail.unwrap_or_default()),
        Behaviour::Good | Behaviour::Other => bail!("{} does not show the bug", first.release),
    }
    let mut probes = BTreeMap::from([(start, first)]);
    let lines: Vec<_> = history.iter().map(|it| it.version.minor_line()).collect();
    let answers = search::search(&lines, start, options.exhaustive, |index| {
        let probe = probes.entry(index).or_insert(run(&history[index].spec));
        match probe.behaviour {
            Behaviour::Bad => Answer::Bad,
            Behaviour::Good => Answer::Good,
            Behaviour::Other | Behaviour::CannotRun => Answer::CannotRun,
        }
    });

    let mut ranges = ranges::bad_ranges(&answers);
    let around_start = ranges.partition_point(|range| range.newest_bad < start);
    let with_specs = |range: BadRange<usize>| range.map(|index| history[index].spec.clone());
    let range = with_specs(ranges.remove(around_start));
    let is_regression = range.last_good.is_some();
    Ok(Bisection {
        first_bad: is_regression.then(|| range.oldest_bad.clone()),
        first_fixed: range.first_fixed.clone(),
        is_regression,
        range,
        other_ranges: ranges.into_iter().map(with_specs).collect(),
        probes: probes.into_values().collect(),
    })
}

struct Release {
    spec: CompilerSpec,
    version: Version,
}

/// The releases, and the place of `known_bad` among them. A preview or a user's own build goes
/// where its version says, or last if it has none. Scala 2 and Scala 3 have separate histories.
fn history_with(known_bad: &Toolchain) -> Result<(Vec<Release>, usize)> {
    let mut history: Vec<Release> = toolchain::releases(known_bad.compiler)?
        .into_iter()
        .filter_map(|spec| spec.version().map(|version| Release { spec, version }))
        .filter(|it| known_bad.compiler.is_scala_2(&it.version) == known_bad.is_scala_2())
        .collect();
    let as_release = CompilerSpec::release(known_bad.compiler, &known_bad.version);
    // A JDK's own spec is its home, and the list has it by version.
    let is_listed_jdk = known_bad.compiler == Compiler::Java
        && toolchain::resolve(&as_release).is_ok_and(|listed| listed == *known_bad);
    let spec = if is_listed_jdk {
        as_release
    } else {
        known_bad.spec()
    };
    if let Some(index) = history.iter().position(|release| release.spec == spec) {
        return Ok((history, index));
    }
    let version = Version::new(&known_bad.version);
    let index = if version.is_numbered() {
        history.partition_point(|release| release.version <= version)
    } else {
        history.len()
    };
    history.insert(index, Release { spec, version });
    Ok((history, index))
}
