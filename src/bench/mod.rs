//! Measures the fuzzer's speed against its baselines, in one run and on the same programs.
//!
//! Each warm side is a process of its own, whose whole CPU time counts, JIT and GC included.
//! They take turns, so that a noisy machine disturbs them alike.

mod side;

use std::collections::BTreeMap;
use std::ops::Range;
use std::process::Child;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde::Serialize;

pub use side::serve;
use side::{Cost, Side, case};

use crate::engine::recipe;
use compilers::jvm::stock_command;
use compilers::remote::framing::{receive, send};
use compilers::remote::process::child_command;
use compilers::toolchain::Toolchain;
use compilers::user_source::write_files;
use model::generate::{Focus, Recipe};
use subject::note;

/// The hidden subcommand that calls [`serve`].
pub const SUBCOMMAND: &str = "bench-side";

const PROGRAMS_PER_TURN: u64 = 25;
const COLD_RUNS: u64 = 3;
/// Programs for warming up are numbered from here, apart from those that are measured.
const WARM_UP_PROGRAMS: u64 = 1 << 32;

pub struct Options {
    /// CPU time for each side.
    pub warm_up: Duration,
    pub programs: u64,
    pub with_stock: bool,
}

/// CPU milliseconds per program.
#[derive(Serialize)]
pub struct Results {
    /// Decoding, checking, printing, JNI, and the compile with probes.
    pub fuzzer: f64,
    /// The part of `fuzzer` that is spent outside the JVM's threads.
    pub fuzzer_outside_jvm: f64,
    /// The same compile without probes, on the JVM's threads alone.
    pub bare: f64,
    pub warm_stock: Option<f64>,
    pub cold_stock: Option<f64>,
    pub lines_per_program: f64,
    /// The share of programs that needed a repair, by the cause of their first.
    pub repairs: BTreeMap<String, f64>,
}

pub fn measure(toolchain: &Toolchain, options: &Options) -> Result<Results> {
    let sides = [Side::Fuzzer, Side::Bare, Side::Stock];
    let sides = &sides[..if options.with_stock { 3 } else { 2 }];
    let recipe = recipe(toolchain, Focus::default())?;
    let cold_stock = options
        .with_stock
        .then(|| cold_milliseconds(toolchain, &recipe))
        .transpose()?;
    let mut runners = sides
        .iter()
        .map(|side| Runner::warmed(toolchain, *side, options.warm_up))
        .collect::<Result<Vec<_>>>()?;
    note!("Measuring {} programs", options.programs);
    let mut totals = vec![Cost::default(); runners.len()];
    for first in (0..options.programs).step_by(PROGRAMS_PER_TURN as usize) {
        for (runner, total) in runners.iter_mut().zip(&mut totals) {
            let cost = runner.run(first..options.programs.min(first + PROGRAMS_PER_TURN))?;
            total.process += cost.process;
            total.caller += cost.caller;
        }
    }
    let each = |time: Duration| time.as_secs_f64() * 1000.0 / options.programs as f64;
    let lines: usize = (0..options.programs)
        .map(|number| {
            case(&recipe, number)
                .sources()
                .iter()
                .map(|file| file.text.lines().count())
                .sum::<usize>()
        })
        .sum();
    Ok(Results {
        fuzzer: each(totals[0].process),
        fuzzer_outside_jvm: each(totals[0].caller),
        bare: each(totals[1].process - totals[1].caller),
        warm_stock: totals
            .get(2)
            .map(|total| each(total.process - total.caller)),
        cold_stock,
        lines_per_program: lines as f64 / options.programs as f64,
        repairs: repairs(&recipe, options.programs),
    })
}

pub fn repairs(recipe: &Recipe, programs: u64) -> BTreeMap<String, f64> {
    let mut shares = BTreeMap::new();
    for cause in (0..programs).filter_map(|it| case(recipe, it).repairs.into_iter().next()) {
        *shares.entry(cause).or_default() += 1.0 / programs as f64;
    }
    shares
}

fn cold_milliseconds(toolchain: &Toolchain, recipe: &Recipe) -> Result<f64> {
    note!("Running the command-line compiler {COLD_RUNS} times");
    let spent = || {
        getrusage(UsageWho::RUSAGE_CHILDREN)
            .map(|usage| (usage.user_time() + usage.system_time()).num_milliseconds())
    };
    let folder = tempfile::tempdir()?;
    let before = spent()?;
    for number in 0..COLD_RUNS {
        let files = write_files(&case(recipe, number).sources(), folder.path())?;
        stock_command(toolchain, &files, folder.path())
            .output()
            .context("cannot run the stock compiler")?;
    }
    Ok((spent()? - before) as f64 / COLD_RUNS as f64)
}

/// A side's process. It ends when its stdin closes.
struct Runner(Child);

impl Runner {
    fn warmed(toolchain: &Toolchain, side: Side, warm_up: Duration) -> Result<Self> {
        note!(
            "Warming up the {side:?} side for {} CPU seconds",
            warm_up.as_secs()
        );
        let mut runner = Self(child_command(SUBCOMMAND)?.spawn()?);
        send(
            runner.0.stdin.as_mut().expect("stdin is piped"),
            &(toolchain, side),
        )?;
        let (mut spent, mut next) = (Duration::ZERO, WARM_UP_PROGRAMS);
        while spent < warm_up {
            spent += runner.run(next..next + PROGRAMS_PER_TURN)?.process;
            next += PROGRAMS_PER_TURN;
        }
        Ok(runner)
    }

    fn run(&mut self, programs: Range<u64>) -> Result<Cost> {
        ensure!(
            self.0.try_wait()?.is_none(),
            "a side of the benchmark has ended"
        );
        send(self.0.stdin.as_mut().expect("stdin is piped"), &programs)?;
        receive(self.0.stdout.as_mut().expect("stdout is piped"))?
            .context("a side of the benchmark has ended")
    }
}
