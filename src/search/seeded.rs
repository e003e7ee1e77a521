//! The search among mutants of real programs: which parent, which mutator, and which oracle.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;

use super::pool::{Kind, Pool};
use super::shares::Shares;
use super::sketches::Grammar;
use super::warm_flags::WarmFlags;
use super::wrappers::{doc_checks, feature_switches, flag_choices, self_checks, wrappers};
use crate::seed::{Seed, Sorted};
use compilers::toolchain::Compiler;
use model::case::{Basis, Case, Oracle, Oracles};
use model::choice::{Input, seeded_bytes};
use model::generate::Recipe;
use syntax::mutate::{MUTATORS, Material, Way, Wrapper};
use syntax::program::Program;
use syntax::rewrite::REWRITES;

/// The mutator after those of `MUTATORS`. Each further set of flags costs the compiler a new state.
const FLAGS: (&str, f64) = ("flags", 0.7);
/// The one after that, which puts a sketch in its parent's place.
const SKETCH: &str = "sketch";
/// The weights of asking only the front end, and of verifying the classes too. Those of `REWRITES` follow.
const OF_MUTANTS: [f64; 2] = [14.0, 22.0];
/// That a mutant is mutated once more: where an error is welcome, and where it should compile.
const ODDS_OF_ANOTHER: [f64; 2] = [0.7, 0.25];
/// That a mutant whose classes are made also gets the compiler's checks of itself.
const ODDS_OF_SELF_CHECKS: f64 = 0.5;
const SKETCHING: usize = MUTATORS.len() + 1;
const MOST_TRIES: usize = 200;
const TRIES_PER_ORACLE: usize = 20;
const MOST_TURNS: usize = 100_000;

pub struct SeededSearch {
    pub pool: Pool,
    recipe: Recipe,
    grammar: Grammar,
    wrappers: Vec<Wrapper>,
    flags: Vec<Vec<String>>,
    feature_switches: Vec<String>,
    self_checks: &'static [&'static str],
    doc_checks: &'static [&'static str],
    warm: WarmFlags,
    mutators: Shares,
    oracles: Shares,
    /// How often each program, by its hash, has been to a mutator that enumerates.
    turns: HashMap<u64, usize>,
    hasher: RandomState,
}

/// How a case came about.
#[derive(Clone, Copy)]
pub struct Descent {
    mutator: usize,
    oracle: usize,
    parent: Kind,
}

impl Descent {
    pub fn is_from_accepted_seed(self) -> bool {
        self.parent == Kind::AcceptedSeed
    }

    pub fn mutator(self) -> &'static str {
        let mut names = MUTATORS.iter().map(|it| it.name).chain([FLAGS.0]);
        names.nth(self.mutator).unwrap_or(SKETCH)
    }
}

impl SeededSearch {
    pub fn new(recipe: Recipe, compiler: Compiler, oracles: Oracles, seeds: Sorted) -> Self {
        let allowed = |oracle, weight| if oracles.has(oracle) { weight } else { 0.0 };
        let of_mutants = OF_MUTANTS.map(|it| allowed(Oracle::Mutants, it));
        let of_rewrites = REWRITES
            .iter()
            .map(|it| allowed(Oracle::Rewrites, it.weight));
        let of_edits = MUTATORS.iter().map(|it| it.weight).chain([FLAGS.1]);
        let share = seeds.share_of_sketches;
        let of_sketches = of_edits.clone().sum::<f64>() * share / (1.0 - share);
        Self {
            grammar: Grammar::of(compiler.language()),
            pool: Pool::new(seeds),
            wrappers: wrappers(&recipe.idioms, compiler.language()),
            flags: flag_choices(&recipe.idioms, compiler),
            feature_switches: feature_switches(&recipe.idioms, compiler),
            // Scala 2 has other checks, which its own tests do not pass.
            self_checks: if recipe.dialect.scala.weak_inference {
                &[]
            } else {
                self_checks(compiler)
            },
            doc_checks: doc_checks(compiler),
            warm: WarmFlags::default(),
            mutators: Shares::new(of_edits.chain([of_sketches])),
            oracles: Shares::new(of_mutants.into_iter().chain(of_rewrites)),
            turns: HashMap::new(),
            hasher: RandomState::new(),
            recipe,
        }
    }

    /// `None` if the programs at hand give no mutator anything to change.
    pub fn next(&mut self, rng: &mut Rng) -> Option<(Case, Descent)> {
        let mut oracle = 0;
        (0..MOST_TRIES).find_map(|tries| {
            // A rewrite that suits few programs must still get its share.
            if tries % TRIES_PER_ORACLE == 0 {
                oracle = self.oracles.pick(rng);
            }
            let mutator = self.mutators.pick(rng);
            let (parent, kind) = match mutator {
                SKETCHING => (self.grammar.sketch(rng)?, Kind::Sketch),
                _ => (self.pool.pick_aimed(rng))
                    .or_else(|| self.warm.newcomer())
                    .or_else(|| self.pool.pick(rng))?,
            };
            let rewrite = oracle.checked_sub(OF_MUTANTS.len()).map(|it| &REWRITES[it]);
            let needs_valid = rewrite.map_or(oracle > 0, |it| !it.keeps_rejection);
            if needs_valid && kind == Kind::Rejected {
                return None;
            }
            let (mut mutant, dialect) = (
                self.mutate(parent.clone(), mutator, rng)?,
                self.recipe.dialect,
            );
            // Most crashes need two features to meet, and a test has been written for each alone.
            while rng.f64()
                < ODDS_OF_ANOTHER
                    [usize::from(needs_valid || matches!(kind, Kind::AcceptedSeed | Kind::Sketch))]
            {
                let further = self.mutators.pick(rng);
                mutant = self.mutate(mutant.clone(), further, rng).unwrap_or(mutant);
            }
            if mutant
                .flags
                .iter()
                .any(|it| self.feature_switches.contains(it))
            {
                mutant.flags.clone_from(&self.feature_switches);
            }
            if oracle == 1 && mutant.flags.is_empty() && rng.f64() < ODDS_OF_SELF_CHECKS {
                mutant
                    .flags
                    .extend(self.self_checks.iter().map(|it| it.to_string()));
            }
            // A rewrite leaves the names in comments as they were.
            let has_docs = mutant.files.iter().any(|it| it.text.contains("/**"));
            if has_docs && rewrite.is_none() && mutant.flags.is_empty() {
                mutant.flags = self.doc_checks.iter().map(|it| it.to_string()).collect();
            }
            // Where every seed has flags of its own, one of them has to be next.
            if !self
                .warm
                .admits(&mutant.flags, (parent, kind), tries >= MOST_TRIES / 2)
            {
                return None;
            }
            let case = match rewrite {
                Some(rewrite) => mutant.pair(rewrite, dialect)?,
                None if needs_valid => mutant.case(Basis::Classes, dialect),
                None => mutant.case(Basis::FrontEnd, dialect),
            };
            Some((
                case,
                Descent {
                    mutator,
                    oracle,
                    parent: kind,
                },
            ))
        })
    }

    pub fn credit(&mut self, descent: Descent, seconds: f64, gain: f64) {
        // A slow compile is the parent's or the oracle's doing.
        self.mutators
            .credit(descent.mutator, seconds.min(0.3), gain);
        self.oracles.credit(descent.oracle, seconds, gain);
    }

    fn mutate(&mut self, mut parent: Seed, index: usize, rng: &mut Rng) -> Option<Seed> {
        if index == SKETCHING {
            return Some(parent);
        }
        let Some(mutator) = MUTATORS.get(index) else {
            let flags = rng
                .choice(&self.flags)
                .filter(|it| **it != parent.flags)?
                .clone();
            return Some(Seed { flags, ..parent });
        };
        let donor = match mutator.way {
            Way::FromSeed(_) => {
                let (donor, _) = self.pool.pick(rng)?;
                if parent.flags.is_empty() {
                    parent.flags.clone_from(&donor.flags);
                }
                Some(donor.program())
            }
            Way::FromGenerator(_) => Some(self.generated(rng)),
            _ => None,
        };
        let mut material = Material {
            donor: donor.as_ref(),
            ..Material::default()
        };
        match mutator.way {
            Way::InTurn(_) => material.turn = self.next_turn(&parent),
            Way::Wrapping => {
                let wrapper = rng.choice(&self.wrappers)?;
                if !wrapper.flags.is_empty() {
                    parent.flags.clone_from(&wrapper.flags);
                }
                material.wrapper = Some(wrapper);
            }
            _ => {}
        }
        Some(parent.with(mutator.mutate(&parent.program(), &material, rng)?))
    }

    fn generated(&self, rng: &mut Rng) -> Program {
        let input = Input::from_bytes(&seeded_bytes(rng.u64(..), 0));
        let files = Case::decode(&input, &self.recipe, Oracle::Inferred)[0].sources();
        Program { files }
    }

    fn next_turn(&mut self, parent: &Seed) -> usize {
        if self.turns.len() == MOST_TURNS {
            self.turns.clear();
        }
        let turns = self
            .turns
            .entry(self.hasher.hash_one(&parent.files))
            .or_default();
        std::mem::replace(turns, *turns + 1)
    }
}
