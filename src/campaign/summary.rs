//! What `summary.json` holds: a campaign's totals over all its runs.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::Digest;

use super::changed::Changed;
use super::seeded_counts::SeededCounts;
use crate::engine::Compiled;
use crate::files::{read_json, write_json};
use crate::suite::Totals;
use compilers::jvm::toolchain_key;
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::case::Claim;
use model::features::idiom_names;

const FORMAT_VERSION: u32 = 1;
const FILE: &str = "summary.json";
const MOST_SAMPLES: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub version: u32,
    pub compiler: CompilerSpec,
    #[serde(flatten)]
    pub counts: Counts,
    /// Probes hit, and probes in all.
    pub edges: usize,
    pub probes: usize,
    pub seconds: f64,
    /// Distinct findings that are not known bugs.
    pub findings: usize,
    pub flaky: usize,
    pub restarts: u64,
    /// The most resident memory of any worker so far.
    pub peak_worker_megabytes: u64,
    /// How many reduced programs showed each finding or known bug, by id.
    pub hits: BTreeMap<String, u64>,
    pub timeline: Vec<Sample>,
    /// The totals of each build, the one last fuzzed last.
    #[serde(default)]
    pub builds: Vec<BuildTotals>,
    /// Of the last run, if it had seeds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seeds: Option<Totals>,
    /// Of the last run, if it had a baseline.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<Changed>,
}

/// What one build was checked with, against one baseline or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BuildTotals {
    pub build: Build,
    pub baseline: Option<Build>,
    pub programs: u64,
    pub failures: u64,
    pub inherited: u64,
    pub seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub compiler: CompilerSpec,
    /// Of its jars, which are rebuilt under one name. Empty for the runs of a summary that had no `builds`.
    pub digest: String,
}

impl Build {
    pub fn of(toolchain: &Toolchain) -> Result<Self> {
        Ok(Self {
            compiler: toolchain.spec(),
            digest: hex::encode(&toolchain_key(toolchain)?.finalize()[..6]),
        })
    }
}

/// What workers count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counts {
    /// Compiled. An input that repeats a recent program is skipped, and not counted.
    pub programs: u64,
    pub lines: u64,
    /// Programs that the compiler got wrong, and those of them that were reduced.
    pub failures: u64,
    pub reduced: u64,
    /// Failures that the baseline shares.
    #[serde(default)]
    pub inherited: u64,
    /// Of the workers, with their JIT and GC threads, after start-up.
    pub cpu_seconds: f64,
    /// Time that workers spent reducing.
    pub triage_seconds: f64,
    pub rules: BTreeMap<String, RuleCounts>,
    #[serde(default)]
    pub oracles: BTreeMap<String, RuleCounts>,
    #[serde(default)]
    pub idioms: BTreeMap<String, RuleCounts>,
    /// By their kind.
    #[serde(default)]
    pub faults: BTreeMap<String, RuleCounts>,
    /// The faults that were rightly reported, by the error's code.
    #[serde(default)]
    pub fault_errors: BTreeMap<String, u64>,
    /// The programs that needed a repair, by the cause of their first.
    #[serde(default)]
    pub repairs: BTreeMap<String, u64>,
    /// How the votes of the oracle `rdt` came out.
    #[serde(default)]
    pub votes: BTreeMap<String, u64>,
    #[serde(default)]
    pub mutators: BTreeMap<String, MutatorCounts>,
    #[serde(default)]
    pub seeded: SeededCounts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MutatorCounts {
    pub mutants: u64,
    /// Those that were not compiled: repeats, and those that feedback avoids.
    pub skipped: u64,
    #[serde(default)]
    pub accepted: u64,
    pub failures: u64,
    /// That the worker had not hit before.
    pub new_edges: u64,
    /// Of decoding and compiling them.
    pub seconds: f64,
}

/// The programs that used a rule, an oracle or a fault, and those of them that the compiler got wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleCounts {
    pub programs: u64,
    pub failures: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub seconds: f64,
    #[serde(default)]
    pub cpu_seconds: f64,
    pub programs: u64,
    pub edges: usize,
    pub findings: usize,
    /// Resident memory of the largest worker.
    pub worker_megabytes: u64,
}

impl Counts {
    fn add(&mut self, more: Counts) {
        self.programs += more.programs;
        self.lines += more.lines;
        self.failures += more.failures;
        self.reduced += more.reduced;
        self.inherited += more.inherited;
        self.cpu_seconds += more.cpu_seconds;
        self.triage_seconds += more.triage_seconds;
        self.seeded.add(more.seeded);
        for (mutator, more) in more.mutators {
            self.credit(mutator, more);
        }
        let tables = [
            (&mut self.rules, more.rules),
            (&mut self.oracles, more.oracles),
            (&mut self.idioms, more.idioms),
            (&mut self.faults, more.faults),
        ];
        for (table, more) in tables {
            for (name, more) in more {
                let row = table.entry(name).or_default();
                row.programs += more.programs;
                row.failures += more.failures;
            }
        }
        for (table, more) in [
            (&mut self.fault_errors, more.fault_errors),
            (&mut self.votes, more.votes),
            (&mut self.repairs, more.repairs),
        ] {
            for (name, more) in more {
                *table.entry(name).or_default() += more;
            }
        }
    }

    pub fn credit(&mut self, mutator: String, more: MutatorCounts) {
        let row = self.mutators.entry(mutator).or_default();
        row.mutants += more.mutants;
        row.skipped += more.skipped;
        row.accepted += more.accepted;
        row.failures += more.failures;
        row.new_edges += more.new_edges;
        row.seconds += more.seconds;
    }

    pub fn count(
        &mut self,
        Compiled {
            case,
            lines,
            fault_error,
            votes,
            raw,
            ..
        }: &Compiled,
    ) {
        let failed = u64::from(raw.is_some());
        self.programs += 1;
        self.lines += *lines as u64;
        self.failures += failed;
        let note = |table: &mut BTreeMap<String, RuleCounts>, name: &str| {
            let row = table.entry(name.to_owned()).or_default();
            row.programs += 1;
            row.failures += failed;
        };
        case.rules
            .keys()
            .for_each(|rule| note(&mut self.rules, rule));
        note(&mut self.oracles, case.oracle.name());
        idiom_names(&case.program)
            .iter()
            .for_each(|it| note(&mut self.idioms, it));
        if let Claim::Fault(fault) = &case.claim {
            note(&mut self.faults, fault.kind.name());
        }
        if let Some(cause) = case.repairs.first() {
            *self.repairs.entry(cause.clone()).or_default() += 1;
        }
        for result in votes {
            *self.votes.entry(result.clone()).or_default() += 1;
        }
        if let Some(code) = fault_error {
            *self.fault_errors.entry(code.clone()).or_default() += 1;
        }
    }
}

impl Summary {
    pub fn new(compiler: CompilerSpec) -> Self {
        let rules = model::generate::rule_names()
            .map(|name| (name.to_owned(), RuleCounts::default()))
            .collect();
        Self {
            version: FORMAT_VERSION,
            compiler,
            counts: Counts {
                rules,
                ..Counts::default()
            },
            edges: 0,
            probes: 0,
            seconds: 0.0,
            findings: 0,
            flaky: 0,
            restarts: 0,
            peak_worker_megabytes: 0,
            hits: BTreeMap::new(),
            timeline: Vec::new(),
            builds: Vec::new(),
            seeds: None,
            changed: None,
        }
    }

    /// Credits what is counted from now on to this build and baseline.
    pub fn turn_to(&mut self, build: Build, baseline: Option<Build>) {
        let Counts {
            programs,
            failures,
            inherited,
            ..
        } = self.counts;
        if self.builds.is_empty() && programs > 0 {
            let build = Build {
                compiler: self.compiler.clone(),
                digest: String::new(),
            };
            let (baseline, seconds) = (None, self.seconds);
            self.builds.push(BuildTotals {
                build,
                baseline,
                programs,
                failures,
                inherited,
                seconds,
            });
        }
        // Another build has other probes.
        if self.builds.last().is_some_and(|last| last.build != build) {
            self.edges = 0;
        }
        let is_same = |it: &mut BuildTotals| it.build == build && it.baseline == baseline;
        let earlier = self.builds.extract_if(.., is_same).next();
        self.builds.push(earlier.unwrap_or(BuildTotals {
            build,
            baseline,
            programs: 0,
            failures: 0,
            inherited: 0,
            seconds: 0.0,
        }));
    }

    pub fn add(&mut self, more: Counts) {
        if let Some(current) = self.builds.last_mut() {
            current.programs += more.programs;
            current.failures += more.failures;
            current.inherited += more.inherited;
        }
        self.counts.add(more);
    }

    pub fn advance_to(&mut self, seconds: f64) {
        if let Some(current) = self.builds.last_mut() {
            current.seconds += seconds - self.seconds;
        }
        self.seconds = seconds;
    }

    /// `None` if no campaign has run in `campaign`.
    pub fn load(campaign: &Path) -> Result<Option<Self>> {
        let path = campaign.join(FILE);
        path.exists()
            .then(|| read_json(&path, FORMAT_VERSION))
            .transpose()
    }

    pub fn save(&self, campaign: &Path) -> Result<()> {
        write_json(&campaign.join(FILE), self)
    }

    /// Adds a point to the timeline, which thins out as the campaign grows.
    pub fn sample(&mut self, worker_megabytes: u64) {
        self.peak_worker_megabytes = self.peak_worker_megabytes.max(worker_megabytes);
        let Self {
            seconds,
            edges,
            findings,
            ..
        } = *self;
        let spacing = 2.0 * seconds / MOST_SAMPLES as f64;
        if self
            .timeline
            .last()
            .is_some_and(|last| seconds - last.seconds < spacing)
        {
            return;
        }
        self.timeline.push(Sample {
            seconds,
            cpu_seconds: self.counts.cpu_seconds,
            programs: self.counts.programs,
            edges,
            findings,
            worker_megabytes,
        });
        if self.timeline.len() > MOST_SAMPLES {
            self.timeline = self.timeline.iter().copied().step_by(2).collect();
        }
    }
}
