//! One side of the benchmark, in its own process.

use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result};
use cpu_time::{ProcessTime, ThreadTime};
use serde::{Deserialize, Serialize};

use crate::coverage::exit_now;
use crate::engine::{Engine, recipe};
use crate::search::Signal;
use crate::triage::known::KnownBugs;
use compilers::jvm::{Entry, Options, WarmCompiler};
use compilers::remote::framing::{receive, send};
use compilers::remote::process::take_parent_pipes;
use compilers::toolchain::Toolchain;
use model::case::{Case, Oracle};
use model::choice::{Input, seeded_bytes};
use model::generate::{Focus, Recipe};

const TIME_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Side {
    Fuzzer,
    Bare,
    Stock,
}

/// CPU time since the last reply, so what the JIT does between turns counts too.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cost {
    pub process: Duration,
    /// The thread that decodes and calls through JNI. The compiler has a thread of its own.
    pub caller: Duration,
}

pub fn case(recipe: &Recipe, number: u64) -> Case {
    Case::decode(
        &Input::from_bytes(&seeded_bytes(0, number)),
        recipe,
        Oracle::Inferred,
    )
    .remove(0)
}

pub fn serve() -> Result<()> {
    let (mut from_parent, mut to_parent) = take_parent_pipes()?;
    let (toolchain, side): (Toolchain, Side) =
        receive(&mut from_parent)?.context("no side was named")?;
    let recipe = recipe(&toolchain, Focus::default())?;
    let mut compile = compiler(&toolchain, side)?;
    let mut since = (ProcessTime::now(), ThreadTime::now());
    while let Some(programs) = receive::<Range<u64>>(&mut from_parent)? {
        programs
            .map(|number| case(&recipe, number))
            .try_for_each(&mut compile)?;
        let cost = Cost {
            caller: since.1.elapsed(),
            process: since.0.elapsed(),
        };
        since = (ProcessTime::now(), ThreadTime::now());
        send(&mut to_parent, &cost)?;
    }
    exit_now(0)
}

fn compiler(toolchain: &Toolchain, side: Side) -> Result<Box<dyn FnMut(Case) -> Result<()>>> {
    let entry = match side {
        Side::Fuzzer => {
            let mut engine = Engine::start(
                toolchain,
                None,
                TIME_LIMIT,
                KnownBugs::default(),
                &Signal::DEFAULTS,
            )?;
            return Ok(Box::new(move |case| {
                engine.run(vec![case], &[], || Ok(())).map(drop)
            }));
        }
        Side::Bare => Entry::Fast,
        Side::Stock => Entry::StockFrontEnd,
    };
    let mut compiler = WarmCompiler::start(toolchain, &Options::unprobed(TIME_LIMIT))?;
    Ok(Box::new(move |case| {
        compiler.compile(&case.sources(), entry).map(drop)
    }))
}
