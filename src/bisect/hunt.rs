//! One bug's way through a compiler's releases, a probe at a time.

use std::collections::BTreeMap;

use anyhow::{Result, bail};

use super::probe::{Behaviour, Probe};
use super::ranges::{BadRange, bad_ranges};
use super::search::{Answer, search};
use super::{Bisection, Options};
use compilers::toolchain::{self, Compiler, CompilerSpec, Toolchain, Version};

pub struct Release {
    pub spec: CompilerSpec,
    pub version: Version,
}

pub enum Step<'h> {
    Probe(&'h Release),
    Done(Box<Result<Bisection>>),
}

pub struct Hunt {
    history: Vec<Release>,
    /// The place of the release that is known to be bad.
    start: usize,
    exhaustive: bool,
    probes: BTreeMap<usize, Probe>,
}

impl Hunt {
    pub fn new(known_bad: &Toolchain, options: &Options) -> Result<Self> {
        let (history, start) = history_with(known_bad)?;
        Ok(Self {
            history,
            start,
            exhaustive: options.exhaustive,
            probes: BTreeMap::new(),
        })
    }

    pub fn record(&mut self, probe: Probe) {
        let index = self.history.iter().position(|it| it.spec == probe.release);
        self.probes.extend(index.map(|index| (index, probe)));
    }

    /// Runs the search over the probes so far, up to the first that it lacks.
    pub fn step(&self) -> Step<'_> {
        if !self.probes.contains_key(&self.start) {
            return Step::Probe(&self.history[self.start]);
        }
        if let Err(error) = self.check_start() {
            return Step::Done(Box::new(Err(error)));
        }
        let versions = self.history.iter().map(|it| &it.version);
        let lines: Vec<_> = versions.map(Version::minor_line).collect();
        let mut lacking = None;
        let answers = search(&lines, self.start, self.exhaustive, |index| {
            match self.probes.get(&index).map(|probe| probe.behaviour) {
                Some(Behaviour::Bad) => Answer::Bad,
                Some(Behaviour::Good) => Answer::Good,
                Some(Behaviour::Other) => Answer::Other,
                Some(Behaviour::CannotRun) => Answer::CannotRun,
                None => {
                    lacking.get_or_insert(index);
                    Answer::CannotRun
                }
            }
        });
        match lacking {
            Some(index) => Step::Probe(&self.history[index]),
            None => Step::Done(Box::new(Ok(self.conclude(&answers)))),
        }
    }

    fn check_start(&self) -> Result<()> {
        let first = &self.probes[&self.start];
        match first.behaviour {
            Behaviour::Bad => Ok(()),
            Behaviour::CannotRun => bail!(first.detail.clone().unwrap_or_default()),
            Behaviour::Good => bail!("{} does not show the bug", first.release),
            Behaviour::Other => bail!(
                "{} does not show the bug, but fails in another way ({})",
                first.release,
                first.detail.as_deref().unwrap_or_default()
            ),
        }
    }

    fn conclude(&self, answers: &[Option<Answer>]) -> Bisection {
        let mut ranges = bad_ranges(answers);
        let around_start = ranges.partition_point(|range| range.newest_bad < self.start);
        let with_specs = |range: BadRange<usize>| range.map(|at| self.history[at].spec.clone());
        let range = with_specs(ranges.remove(around_start));
        let is_regression = range.last_good.is_some();
        Bisection {
            first_bad: is_regression.then(|| range.oldest_bad.clone()),
            first_fixed: range.first_fixed.clone(),
            is_regression,
            range,
            other_ranges: ranges.into_iter().map(with_specs).collect(),
            probes: self.probes.values().cloned().collect(),
            is_verified: true,
        }
    }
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
        && toolchain::resolve(&as_release).is_ok_and(|listed| listed.host == known_bad.host);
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
