//! What steers a search beside the compiler's edges.

use serde::{Deserialize, Serialize};

use model::case::{Case, Claim};
use model::choice::Key;
use model::features::constructs;
use subject::outcome::Outcome;

/// Constructs come first, then kinds of fault.
const CONSTRUCTS: usize = 128;
const TAGS: usize = CONSTRUCTS + 64;
const PAIRS: usize = TAGS * (TAGS + 1) / 2;
const DIAGNOSTICS: usize = 4096;

/// A pair that has failed this often, and more often than not, is taken for a bug already found.
const FAILURES_OF_A_BUG: u32 = 8;
/// One in this many of its programs is still compiled, for the bugs that hide behind it.
const STILL_TRIED: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Signal {
    /// The compiler's edges, which always count
    Edges,
    /// Mutate the inputs whose edges are still rare
    Rarity,
    /// Pairs of constructs, and of a construct and a fault
    Pairs,
    /// Codes of errors and warnings, by kind of fault
    Diagnostics,
    /// Skip most programs with a pair that usually fails
    Failures,
}

impl Signal {
    pub const DEFAULTS: [Signal; 1] = [Signal::Rarity];
}

/// A program's constructs and its kind of fault, in rising order.
#[derive(Default)]
pub struct Tags(Vec<usize>);

impl Tags {
    fn of(case: &Case) -> Self {
        let constructs = constructs(&case.program, case.dialect).into_iter();
        Self(
            constructs
                .map(|it| it as usize)
                .chain(fault_tag(case))
                .collect(),
        )
    }

    /// Each tag is paired with itself too.
    fn pairs(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, high)| {
            self.0[..=index]
                .iter()
                .map(move |low| high * (high + 1) / 2 + low)
        })
    }
}

fn fault_tag(case: &Case) -> Option<usize> {
    match &case.claim {
        Claim::Fault(fault) => Some(CONSTRUCTS + fault.kind as usize),
        _ => None,
    }
}

pub struct Feedback {
    signals: Vec<Signal>,
    /// For each pair, the programs that passed and those that failed.
    verdicts: Vec<[u32; 2]>,
}

impl Feedback {
    pub fn new(signals: &[Signal]) -> Self {
        Self {
            signals: signals.to_vec(),
            verdicts: vec![[0; 2]; PAIRS],
        }
    }

    /// How many counters it needs beside those of the edges.
    pub fn counters(&self) -> usize {
        if self.has(Signal::Pairs) || self.has(Signal::Diagnostics) {
            PAIRS + DIAGNOSTICS
        } else {
            0
        }
    }

    fn has(&self, signal: Signal) -> bool {
        self.signals.contains(&signal)
    }

    pub fn tags(&self, case: &Case) -> Tags {
        if self.has(Signal::Pairs) || self.has(Signal::Failures) {
            Tags::of(case)
        } else {
            Tags::default()
        }
    }

    /// Whether the program would most likely show a bug that has been found. `luck` is any hash of it.
    pub fn avoids(&self, tags: &Tags, luck: u64) -> bool {
        let is_bug = |[passed, failed]: [u32; 2]| failed >= FAILURES_OF_A_BUG && failed > passed;
        self.has(Signal::Failures)
            && !luck.is_multiple_of(STILL_TRIED)
            && tags.pairs().any(|pair| is_bug(self.verdicts[pair]))
    }

    pub fn note_verdict(&mut self, tags: &Tags, failed: bool) {
        tags.pairs()
            .for_each(|pair| self.verdicts[pair][usize::from(failed)] += 1);
    }

    pub fn mark(&self, counters: &mut [u8], tags: &Tags, case: &Case, outcome: &Outcome) {
        if self.has(Signal::Pairs) {
            tags.pairs().for_each(|pair| counters[pair] = 1);
        }
        if self.has(Signal::Diagnostics) {
            for diagnostic in &outcome.diagnostics {
                let key = (fault_tag(case).unwrap_or(0), diagnostic.code.as_str()).key();
                counters[PAIRS + (key % DIAGNOSTICS as u64) as usize] = 1;
            }
        }
    }
}
