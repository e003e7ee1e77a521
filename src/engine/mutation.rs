//! Lends the process's one search to libFuzzer's hooks, which take no state.

use std::sync::Mutex;

use libfuzzer_sys::fuzzer_mutate;

use super::literal::{Literal, origin};
use crate::search::Sources;
use crate::search::{Mutant, Search};
use crate::seed::Seed;
use compilers::toolchain::Toolchain;
use fastrand::Rng;
use model::oracle::Failure;

/// Room for as many chunks as can count, and their notes.
const MOST_MUTANT_BYTES: usize = 1536;

static STATE: Mutex<Option<State>> = Mutex::new(None);

struct State {
    search: Search,
    sources: Sources,
    toolchain: Toolchain,
    is_blind: bool,
    rng: Rng,
    /// The mutator of the seed's mutant at hand, and whether that seed is accepted.
    last: Option<Lineage>,
}

#[derive(Clone, Copy)]
pub struct Lineage {
    pub mutator: &'static str,
    pub is_from_accepted_seed: bool,
}

pub fn install(search: Search, sources: Sources, toolchain: &Toolchain, is_blind: bool) {
    let (toolchain, rng) = (toolchain.clone(), Rng::with_seed(0));
    *STATE.lock().expect("a panic in a hook aborts") = Some(State {
        search,
        sources,
        toolchain,
        is_blind,
        rng,
        last: None,
    });
}

fn with_state<T>(action: impl FnOnce(&mut State) -> T) -> Option<T> {
    STATE
        .lock()
        .expect("a panic in a hook aborts")
        .as_mut()
        .map(action)
}

fn with_search<T>(action: impl FnOnce(&mut Search) -> T) -> Option<T> {
    with_state(|state| action(&mut state.search))
}

/// Takes note of a raw input that the compiler got right.
pub fn note(input: &[u8], coverage: &[u8], cost: u32) {
    with_state(|it| (!it.is_blind).then(|| it.search.note(input, coverage, cost)));
}

/// The same for a real program or its mutant.
pub fn note_seeded(mutant: Seed, is_accepted: bool, coverage: &[u8]) {
    with_state(|it| {
        (!it.is_blind).then(|| {
            it.sources
                .seeded
                .pool
                .note(mutant, is_accepted, coverage, &mut it.rng)
        })
    });
}

/// Ends the work on any input.
pub fn credit(new_edges: u32, failure: Option<&Failure>) {
    with_state(|it| match it.is_blind {
        true => it.sources.credit(0, None),
        false => it.sources.credit(new_edges, failure),
    });
}

/// `None` for an input from the corpus.
pub fn take_lineage() -> Option<Lineage> {
    let of_raw = |mutator| Lineage {
        mutator,
        is_from_accepted_seed: false,
    };
    with_state(|it| it.last.take().or(it.search.take_last_mutator().map(of_raw))).flatten()
}

pub fn seed_named(name: &str) -> Option<Seed> {
    with_state(|it| it.sources.seeded.pool.seed_named(name).cloned()).flatten()
}

pub fn set_aside(name: &str) {
    with_state(|it| it.sources.seeded.pool.set_aside.insert(name.to_owned()));
}

/// The `index`th input of a blind search.
pub fn blind_input(seed: u64, index: u64) -> Vec<u8> {
    let mutant = mutant_of_seed(seed.wrapping_add(index));
    mutant
        .or_else(|| with_search(|it| it.random_input(seed, index)))
        .unwrap_or_default()
}

/// A literal input, if it is the seeds' turn.
fn mutant_of_seed(seed: u64) -> Option<Vec<u8>> {
    with_state(|state| {
        state.rng.seed(!seed);
        let (case, descent) = state.sources.next(&mut state.rng)?;
        state.last = Some(Lineage {
            mutator: descent.mutator(),
            is_from_accepted_seed: descent.is_from_accepted_seed(),
        });
        Some(Literal::of(&[case], &[], &state.toolchain).to_bytes())
    })?
}

/// The body of a `fuzz_mutator!`: changes whole declarations, statements, expressions and types.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut size = size;
    // With less room than its input, libFuzzer is minimising that.
    if let Some(literal) = (max_size >= size)
        .then(|| mutant_of_seed(seed.into()))
        .flatten()
    {
        return deliver(Some(Mutant::Input(literal)), &mut data[..max_size]);
    }
    if Literal::is_marked(&data[..size]) {
        // libFuzzer is minimising it, and a mutant of its origin would not keep its program.
        if max_size < size {
            return 0;
        }
        let origin = origin(&data[..size]);
        size = origin.len();
        data[..size].copy_from_slice(&origin);
    }
    let max_size = max_size.min(MOST_MUTANT_BYTES);
    match with_search(|search| search.mutate(&data[..size], None, seed.into())) {
        None | Some(Mutant::LeftToEngine) => fuzzer_mutate(data, size.min(max_size), max_size),
        mutant => deliver(mutant, &mut data[..max_size]),
    }
}

/// The body of a `fuzz_crossover!`: splices the code of two inputs.
pub fn cross_over(first: &[u8], second: &[u8], out: &mut [u8], seed: u32) -> usize {
    if let Some(literal) = mutant_of_seed(seed.into()) {
        return deliver(Some(Mutant::Input(literal)), out);
    }
    let (first, second, room) = (
        origin(first),
        origin(second),
        out.len().min(MOST_MUTANT_BYTES),
    );
    deliver(
        with_search(|search| search.mutate(&first, Some(&second), seed.into())),
        &mut out[..room],
    )
}

/// Gives the size, or zero to make libFuzzer ask again.
fn deliver(mutant: Option<Mutant>, out: &mut [u8]) -> usize {
    match mutant {
        Some(Mutant::Input(bytes)) if bytes.len() <= out.len() => {
            out[..bytes.len()].copy_from_slice(&bytes);
            bytes.len()
        }
        _ => 0,
    }
}
