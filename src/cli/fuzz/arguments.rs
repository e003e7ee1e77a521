//! The flags of `misjudge fuzz`, and the campaign that they describe.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::campaign::{self, Options, Triage};
use crate::cli::consent::Consent;
use crate::cli::features::{Ingredients, OracleChoice};
use crate::dialect::ReadsDialect;
use crate::engine::DEFAULT_TIME_LIMIT_SECONDS;
use crate::files::read_json;
use crate::report::Policy;
use crate::search::{self, Profile, Settings, Signal};
use crate::seed::Sorted;
use crate::suite::{self, Sorting};
use crate::triage::grade::Grade;
use crate::triage::waivers::{self, Waivers};
use compilers::jvm::Trust;
use compilers::toolchain::{self, Compiler, CompilerSpec, Origin, Toolchain};
use model::case::{Oracle, Oracles};
use model::generate::Focus;

/// Beside the generator's 1.
const WEIGHT_OF_OWN_SEEDS: f64 = 0.3;
const SKETCHES_BESIDE_GIVEN_SEEDS: f64 = 0.35;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// Seconds of fuzzing, without start-up [default: until Ctrl-C]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    time: Option<u64>,
    /// Stop once the workers have used this much CPU time together, without start-up
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    cpu_time: Option<u64>,
    /// Stop once this many programs have been compiled
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    programs: Option<u64>,
    /// Workers [default: about one for each core and 3 GB; 1 with --programs or --cpu-time]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=campaign::MOST_JOBS.into()))]
    jobs: Option<u16>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The campaign's folder; an existing one is resumed [default: misjudge-out/COMPILER]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also mutate the programs in this test folder, source tree or output of `mine`; repeat it for more [default: the known bugs]
    #[arg(long = "seeds", value_name = "PATH")]
    seeds: Vec<PathBuf>,
    /// Use the generator alone
    #[arg(long, conflicts_with = "seeds")]
    no_seeds: bool,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    ingredients: Ingredients,
    #[command(flatten)]
    oracles: OracleChoice,
    /// A compiler that votes in the oracle `rdt`, or with --seeds must give the same verdicts; repeat it for more [default: two of java, ecj and groovy]
    #[arg(long = "peer", value_name = "COMPILER")]
    peers: Vec<CompilerSpec>,
    /// Count only what this release gets right, and write DIR/junit.xml and DIR/regressions.md
    #[arg(long, value_name = "COMPILER", conflicts_with = "no_triage")]
    baseline: Option<CompilerSpec>,
    /// Do not favour the methods that differ from the baseline's
    #[arg(long, requires = "baseline")]
    no_aim: bool,
    /// Regressions that may stay, from `misjudge waive` [default: misjudge-waivers.json, if it exists]
    #[arg(long, value_name = "FILE", requires = "baseline")]
    waivers: Option<PathBuf>,
    /// The weakest grade of regression that fails the run [default: review]
    #[arg(long, value_name = "GRADE", value_enum, requires = "baseline")]
    fail_on: Option<Grade>,
    /// Ignore coverage, and try random inputs
    #[arg(long)]
    blind: bool,
    /// How inputs are changed
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', default_value = search::DEFAULTS, conflicts_with = "blind",
        value_parser = PossibleValuesParser::new(search::mutator_names().chain([search::DEFAULTS])))]
    mutators: Vec<String>,
    /// What steers the search
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_enum, default_values_t = Signal::DEFAULTS)]
    feedback: Vec<Signal>,
    /// Draw new inputs with the odds in this file from `misjudge tune`
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
    /// Report known bugs too
    #[arg(long)]
    no_known: bool,
    /// Reduce every failure, not only as many as a fifth of the time allows
    #[arg(long)]
    reduce_all: bool,
    /// Store each failure in DIR/unreduced as it is, and report none; for measuring a search
    #[arg(long, conflicts_with = "reduce_all")]
    no_triage: bool,
    /// At the end, neither ask the other installed compilers about the findings nor try exploits
    #[arg(long)]
    pub no_evidence: bool,
    /// CPU seconds after which one compile counts as a hang
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIME_LIMIT_SECONDS, value_parser = clap::value_parser!(u64).range(1..=3600))]
    time_limit: u64,
    /// Print a JSON line for each new finding, and then the summary
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    fn jobs(&self) -> usize {
        // A further worker would spend a fixed budget on its own warm-up.
        let has_budget = self.programs.is_some() || self.cpu_time.is_some();
        self.jobs.map_or_else(
            || {
                if has_budget {
                    1
                } else {
                    campaign::default_jobs()
                }
            },
            usize::from,
        )
    }

    pub fn policy(&self) -> Result<Policy> {
        let default = Some(PathBuf::from(waivers::DEFAULT_FILE));
        let default = default.filter(|it| self.baseline.is_some() && it.exists());
        let waivers = self
            .waivers
            .clone()
            .or(default)
            .map(|it| Waivers::read(&it));
        Ok(Policy {
            waivers: waivers.transpose()?.unwrap_or_default(),
            weakest: self.fail_on.unwrap_or(Grade::Review),
        })
    }
}

pub fn resolve(arguments: &Arguments) -> Result<(Toolchain, Options)> {
    arguments.consent.apply();
    Trust::Libraries.grant();
    let (toolchain, focus) = arguments.ingredients.resolve(&arguments.compiler)?;
    let options = options(arguments, &toolchain, focus)?;
    Ok((toolchain, options))
}

fn options(arguments: &Arguments, toolchain: &Toolchain, focus: Focus) -> Result<Options> {
    let oracles = arguments.oracles.resolve(toolchain)?;
    arguments
        .ingredients
        .check_demands(toolchain, &Vec::from_iter(oracles.iter()))?;
    let baseline = arguments
        .baseline
        .as_ref()
        .map(|spec| baseline(spec, toolchain))
        .transpose()?;
    let has_seeds = !arguments.seeds.is_empty();
    let peers = peers(&arguments.peers, toolchain, oracles, has_seeds)?;
    let named_peers = peers.iter().take(arguments.peers.len());
    let witness = baseline
        .iter()
        .chain(named_peers)
        .find(|it| has_seeds && it.dialect().name == toolchain.dialect().name)
        .cloned();
    let profile = arguments
        .profile
        .as_deref()
        .map(|path| read_profile(path, toolchain))
        .transpose()?;
    let seeds = seeds(arguments, toolchain, oracles, witness.is_some())?;
    Ok(Options {
        out: arguments
            .out
            .clone()
            .unwrap_or_else(|| ["misjudge-out", toolchain.compiler.name()].iter().collect()),
        time: arguments.time.map(Duration::from_secs),
        cpu_time: arguments.cpu_time.map(Duration::from_secs),
        programs: arguments.programs,
        jobs: arguments.jobs(),
        seed: arguments.seed,
        focus,
        oracles,
        peers: if oracles.has(Oracle::Rdt) {
            peers
        } else {
            Vec::new()
        },
        baseline,
        witness,
        seeds,
        weights: [
            f64::from(oracles.use_generator()),
            if has_seeds { 1.0 } else { WEIGHT_OF_OWN_SEEDS },
        ],
        aims: !arguments.no_aim,
        blind: arguments.blind,
        // A regression may look like a known bug.
        uses_known_bugs: !arguments.no_known && arguments.baseline.is_none(),
        search: Settings {
            mutators: arguments.mutators.clone(),
            signals: arguments.feedback.clone(),
            profile,
        },
        triage: match (arguments.reduce_all, arguments.no_triage) {
            (true, _) => Triage::All,
            (_, true) => Triage::None,
            _ => Triage::WithinBudget,
        },
        time_limit: Duration::from_secs(arguments.time_limit),
    })
}

fn baseline(spec: &CompilerSpec, build: &Toolchain) -> Result<Toolchain> {
    let baseline = toolchain::resolve(spec)?;
    let (own, its) = (build.dialect().name, baseline.dialect().name);
    ensure!(own == its, "the baseline {spec} compiles {its}, not {own}");
    ensure!(
        baseline.folder() != build.folder(),
        "the baseline {spec} is the compiler under test; name the build as COMPILER@PATH"
    );
    baseline.with_libraries(&build.libraries)
}

fn read_profile(path: &Path, toolchain: &Toolchain) -> Result<Profile> {
    let profile: Profile = read_json(path, Profile::FORMAT_VERSION)?;
    profile
        .check(toolchain.dialect())
        .with_context(|| format!("cannot use the profile {}", path.display()))?;
    Ok(profile)
}

fn seeds(
    arguments: &Arguments,
    toolchain: &Toolchain,
    oracles: Oracles,
    has_witness: bool,
) -> Result<Option<Sorting>> {
    if arguments.seeds.is_empty() {
        // Whoever steers the generator wants its programs, unless they name the oracles of seeds.
        let is_steered = arguments.blind
            || arguments.mutators != [search::DEFAULTS]
            || arguments.profile.is_some()
            || arguments.ingredients.has_features()
            || !toolchain.libraries.is_empty();
        let is_wanted = !oracles.use_generator()
            || oracles.use_seeds()
                && (!is_steered || !arguments.oracles.is_empty())
                && !arguments.no_seeds;
        ensure!(
            !(is_wanted && arguments.no_seeds),
            "the oracles `mutants` and `rewrites` need seeds"
        );
        return is_wanted.then(|| suite::own_seeds(toolchain)).transpose();
    }
    ensure!(
        oracles.use_seeds(),
        "--seeds is for the oracles `mutants` and `rewrites`; name one in --oracles"
    );
    let time_limit = Duration::from_secs(arguments.time_limit);
    let mut sorting = suite::sort(&arguments.seeds, toolchain, time_limit, arguments.jobs())?;
    let Sorted {
        accepted, rejected, ..
    } = &sorting.usable;
    ensure!(
        oracles.use_generator() || accepted.len() + rejected.len() > 0,
        "no seed can be mutated; `misjudge seeds` says why"
    );
    // A sketch is seldom valid, so two compilers' verdicts on one say little.
    if oracles.use_generator() && !has_witness {
        sorting
            .usable
            .add_sketches(toolchain, SKETCHES_BESIDE_GIVEN_SEEDS);
    }
    Ok(Some(sorting))
}

fn peers(
    named: &[CompilerSpec],
    own: &Toolchain,
    oracles: Oracles,
    has_seeds: bool,
) -> Result<Vec<Toolchain>> {
    let is_witness = has_seeds && named.len() == 1 && named[0].dialect().name == own.dialect().name;
    if !oracles.has(Oracle::Rdt) && !is_witness {
        ensure!(
            named.is_empty(),
            "--peer is for the oracle `rdt`; name that in --oracles, or give --seeds and one peer of the same language"
        );
        return Ok(Vec::new());
    }
    // The cheapest, and those that read the most programs of other languages.
    let others = [Compiler::Java, Compiler::Ecj, Compiler::Groovy]
        .into_iter()
        .filter(|it| *it != own.compiler);
    let defaults: Vec<_> = others
        .take(2)
        .map(|compiler| CompilerSpec {
            compiler,
            origin: Origin::Default,
        })
        .collect();
    let specs = if named.is_empty() { &defaults } else { named };
    specs.iter().map(toolchain::resolve).collect()
}
