//! From an input and an oracle to cases.

use super::{Case, Claim, Demands, Oracle};
use crate::check::{Faults, Judgement};
use crate::choice::Input;
use crate::generate::readings;
use crate::generate::{Focus, Recipe, generate};
use crate::growth::Family;
use crate::ir::Program;
use crate::ir::idiom::IdiomKind;
use crate::mutate::{erase, faults};
use crate::patterns::Problem;
use crate::print::print;

impl Case {
    /// Gives at least one case.
    ///
    /// # Panics
    ///
    /// If the checker does not accept a declaration even without optional features. That is our
    /// bug, never a finding.
    pub fn decode(input: &Input, recipe: &Recipe, oracle: Oracle) -> Vec<Self> {
        let recipe = &recipe.for_oracle(oracle);
        let cases = Demands::of(recipe, oracle)
            .meet(input, |input| Self::decode_once(input, recipe, oracle));
        let open = |case: Self| match case.claim.left_open_by(&case.program) {
            Some(claim) => Self {
                text: Some(case.sources()),
                claim,
                ..case
            },
            None => case,
        };
        cases.into_iter().map(open).collect()
    }

    fn decode_once(input: &Input, recipe: &Recipe, oracle: Oracle) -> Vec<Self> {
        let (dialect, choice) = (recipe.dialect, input.oracle_choice());
        let valid = || Self::decode_valid(input, recipe, oracle);
        // Any change to the program draws another fault. A corpus would otherwise keep to the few
        // kinds that its first inputs had.
        let start = || {
            let Self {
                mut program,
                repairs,
                ..
            } = valid();
            // A new check comes with a new level of the language, so an older one may let a fault through.
            program
                .idioms
                .retain(|it| it.idiom.kind != IdiomKind::OlderLevel);
            (
                choice.at(print(&program, dialect).as_str()),
                program,
                repairs,
            )
        };
        let prove = |oracle, program, faults| {
            Some(Self {
                oracle,
                ..Self::of_tree(program, dialect, faults)?
            })
        };
        let faulty = || {
            let (choice, program, repairs) = start();
            let faulty = faults::inject(&program, dialect, &recipe.idioms(input), choice, |it| {
                prove(Oracle::IllTyped, it, Faults::One)
            });
            Self { repairs, ..faulty }
        };
        let claim = match oracle {
            Oracle::Inferred | Oracle::Annotated | Oracle::Mutants | Oracle::Rewrites => {
                return vec![valid()];
            }
            Oracle::IllTyped => return vec![faulty()],
            Oracle::Twins => {
                let faulty = faulty();
                let twin = faulty.mended(|_| true).next();
                return std::iter::once(faulty).chain(twin).collect();
            }
            Oracle::Enumeration => {
                let (choice, program, _) = start();
                let series = faults::enumerate(&program, dialect, choice);
                let series: Vec<Self> = series
                    .into_iter()
                    .filter_map(|(it, faults)| prove(oracle, it, faults))
                    .collect();
                return if series.is_empty() {
                    vec![faulty()]
                } else {
                    series
                };
            }
            Oracle::Staged
            | Oracle::Verified
            | Oracle::Run
            | Oracle::Emi
            | Oracle::Dol
            | Oracle::Rdt => {
                return vec![Self::decode_running(input, recipe, oracle)];
            }
            Oracle::Matches => Claim::Match(Problem::decode(input, dialect)),
            Oracle::Growth => Claim::Growth {
                family: Family::decode(input, dialect),
                curve: None,
            },
        };
        vec![Self {
            oracle,
            ..Self::new(dialect, Program::default(), claim)
        }]
    }

    pub(super) fn decode_valid(input: &Input, recipe: &Recipe, oracle: Oracle) -> Self {
        let dialect = recipe.dialect;
        let (mut program, rules) = generate(input, recipe);
        if oracle == Oracle::Annotated {
            erase::restore_all(&mut program);
        }
        let mut repairs = Vec::new();
        let judgement =
            erase::keep_certain_code(&mut program, dialect, |it| repairs.push(it.cause()));
        // That is our bug, but no reason to end a campaign.
        if judgement != Judgement::WellTyped && recipe.focus != Focus::NOTHING {
            let recipe = Recipe {
                focus: Focus::NOTHING,
                ..recipe.clone()
            };
            let repairs = vec![format!("in a declaration, {}", judgement.cause())];
            return Self {
                repairs,
                ..Self::decode_valid(input, &recipe, oracle)
            };
        }
        assert!(
            judgement == Judgement::WellTyped,
            "misjudge's generator and checker disagree ({judgement}):\n{}",
            print(&program, dialect)
        );
        // A runnable program prints its values instead.
        if !recipe.is_runnable {
            let mut read = program.clone();
            if readings::add(&mut read, dialect)
                && erase::keep_certain_code(&mut read, dialect, |_| {}) == Judgement::WellTyped
            {
                program = read;
            }
        }
        Self {
            oracle,
            rules,
            repairs,
            ..Self::new(dialect, program, Claim::WellTyped)
        }
    }
}
