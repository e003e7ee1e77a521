//! Ranks a compiler's methods by how likely they are to hold a bug, after DiWi (Chen et al.,
//! ESEC/FSE 2019). `docs/isolating.md` describes the method.

mod chooser;
mod evidence;
mod isolation;
mod lab;
mod rank;
mod search;
mod setup;
mod shrink;
mod source_bug;
mod spectrum;
mod tree_bug;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use self::evidence::{Evidence, nearest_first};
use self::isolation::FORMAT_VERSION;
pub use self::isolation::{Isolation, Suspect, Witness};
use self::lab::{Lab, Role, Run};
use self::rank::rank;
use self::search::{Budget, Bug, Sample, Search, with_role};
use compilers::jvm::Entry;
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::case::{Case, Expectation};
use subject::note;
use syntax::program::Program;

/// The search ends at this share of the time, which leaves the rest to the cold runs.
const SEARCH_END: f64 = 0.9;
/// However long the start took, say to fetch a compiler, the search gets this share of the time.
const LEAST_SEARCH: f64 = 0.25;

pub struct Settings {
    pub started: Instant,
    pub time: Duration,
    pub mutants: usize,
    pub seed: u64,
    /// For one compile.
    pub time_limit: Duration,
    pub has_reference: bool,
    /// The user's choice of one.
    pub reference: Option<CompilerSpec>,
    pub has_baselines: bool,
}

pub struct Rankings {
    pub isolation: Isolation,
    /// By name. They are for measuring the method.
    pub baselines: Vec<(&'static str, Vec<Suspect>)>,
}

impl Settings {
    fn at(&self, share: f64) -> Instant {
        self.started + self.time.mul_f64(share)
    }

    fn is_half_over(&self) -> bool {
        Instant::now() >= self.at(0.5)
    }

    fn budget(&self) -> Budget {
        let least = Instant::now() + self.time.mul_f64(LEAST_SEARCH);
        Budget {
            mutants: self.mutants,
            deadline: self.at(SEARCH_END).max(least),
        }
    }
}

pub fn of_source(
    toolchain: &Toolchain,
    program: Program,
    expectation: &Expectation,
    settings: &Settings,
) -> Result<Rankings> {
    let (lab, bug) = setup::for_source(toolchain, &program, expectation, settings)?;
    let (now, end) = (Instant::now(), settings.budget().deadline);
    let (lab, program) = shrink::shrink(lab, &bug, program, now + (end - now) / 2)?;
    isolate(lab, &bug, program, settings)
}

/// `fixed` is a release that is known to behave.
pub fn of_case(
    toolchain: &Toolchain,
    case: Case,
    fixed: Option<&CompilerSpec>,
    settings: &Settings,
) -> Result<Rankings> {
    let (lab, bug) = setup::for_case(toolchain, &case, fixed, settings)?;
    isolate(lab, &bug, case, settings)
}

fn isolate<B: Bug>(
    mut lab: Lab,
    bug: &B,
    program: B::Program,
    settings: &Settings,
) -> Result<Rankings> {
    let reference = lab.reference.as_ref().map(|it| it.toolchain.label());
    match &reference {
        Some(label) => note!("Looking for witnesses, with {label} as the reference"),
        None => note!("Looking for witnesses, with no reference"),
    }
    let run = failing_run(&mut lab, bug, &program)?;
    let start = Sample {
        program,
        run,
        origin: None,
    };
    let mut search = Search::new(bug, settings.seed);
    let (samples, mutants) = search.run(&mut lab, start.clone(), &settings.budget(), true)?;
    let closest = closest_witness(bug, &samples).with_context(|| {
        format!(
            "found no witness: each of {mutants} mutants shows the bug too, or does not compile; a larger --time or --mutants may help"
        )
    })?;
    let evidence = Evidence::of_search(&mut lab, bug, &samples, settings.at(1.0))?;
    let suspects = rank(&lab, &evidence);
    let isolation = Isolation {
        version: FORMAT_VERSION,
        compiler: lab.suspect.toolchain.label(),
        reference,
        mutants,
        witnesses: with_role(&samples, Role::Witness).count(),
        failing: with_role(&samples, Role::Failing).count(),
        closest,
        files: isolation::likeliest_files(&suspects),
        suspects,
    };
    let mut baselines = Vec::new();
    if settings.has_baselines {
        let without_reference = evidence.without_reference();
        let witnesses_alone = without_reference.keeping(&[Role::Witness]);
        let with_variants = without_reference.keeping(&[Role::Witness, Role::Failing]);
        baselines.push(("witnesses", rank(&lab, &witnesses_alone)));
        baselines.push(("variants", rank(&lab, &with_variants)));
        baselines.push(("controls", rank(&lab, &without_reference)));
        let plain = Evidence::of_plain_programs(&mut lab, start.run.clone(), settings.seed)?;
        baselines.push(("plain", rank(&lab, &plain)));
        let budget = Budget {
            mutants,
            ..settings.budget()
        };
        let (samples, _) = search.run(&mut lab, start, &budget, false)?;
        let unguided = Evidence::of_search(&mut lab, bug, &samples, settings.at(1.0))?;
        baselines.push(("unguided", rank(&lab, &unguided)));
    }
    Ok(Rankings {
        isolation,
        baselines,
    })
}

/// A bug in code that fills a cache may show only where nothing is reused.
fn failing_run<B: Bug>(lab: &mut Lab, bug: &B, program: &B::Program) -> Result<Run> {
    for entry in [lab.entry, Entry::Stock] {
        lab.entry = entry;
        if let Some(run) = bug
            .run(lab, program, false)?
            .filter(|run| run.role == Role::Failing)
        {
            return Ok(run);
        }
    }
    bail!("the program shows the bug only sometimes")
}

/// A mutant of the program itself is easier to follow than one of a variant.
fn closest_witness<B: Bug>(bug: &B, samples: &[Sample<B::Program>]) -> Option<Witness> {
    let witnesses = nearest_first(samples, Role::Witness).into_iter();
    let (index, (parent, change)) = witnesses
        .filter_map(|index| Some((index, samples[index].origin.as_ref()?)))
        .min_by_key(|(_, (parent, _))| *parent != 0)?;
    let sources = |index: usize| bug.sources(&samples[index].program);
    Some(Witness::new(change, &sources(*parent), &sources(index)))
}
