//! Reduces a failure that its compiler does not survive, with a new JVM after each step.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::confirm::ask_stock;
use super::raw::{RawFailure, ReducedFailure};
use super::reduce::{Reducer, Reduction};
use compilers::jvm::unless_needs_code;
use compilers::jvm::{Entry, Options, QUICK_JIT};
use compilers::remote::RemoteCompiler;

/// Each step that keeps a hang costs the whole limit, and this is still many times a compile.
const TIME_PER_STEP: Duration = Duration::from_secs(2);
/// These JVMs live for a few compiles.
const JVM_OPTIONS: [&str; 1] = [QUICK_JIT];

/// Gives the smallest step that `stock` confirms under its own time limit, if there is one.
pub fn reduce(
    raw: RawFailure,
    reducer: &mut Reducer,
    stock: &mut RemoteCompiler,
) -> Result<Option<ReducedFailure>> {
    let (started, lines) = (Instant::now(), raw.lines());
    let options = Options::unprobed(stock.time_limit().min(TIME_PER_STEP));
    let mut compiler =
        RemoteCompiler::start_with(stock.toolchain(), &options, Entry::Fast, &JVM_OPTIONS)?;
    let Reduction { steps, .. } = reducer.shrink(raw, &mut |sources, task| {
        unless_needs_code(compiler.perform(sources, task))
    })?;

    // Under the shorter limit, the last steps may have gone from a hang to a slow compile.
    let (mut open, mut best) = (0..steps.len(), None);
    let mut next = steps.len().checked_sub(1);
    while let Some(index) = next {
        let step = steps[index].clone();
        let (symptom, dialect) = (step.failure.symptom, step.case.dialect);
        let mut shrunk = step.into_reduced(lines, started.elapsed());
        let answer = ask_stock(stock, &shrunk.claim, dialect, &shrunk.sources)?;
        if shrunk.confirm(answer) && shrunk.signature.failure.symptom == symptom {
            (open.start, best) = (index + 1, Some(shrunk));
        } else {
            open.end = index;
        }
        next = (!open.is_empty()).then(|| open.start.midpoint(open.end));
    }
    Ok(best)
}
