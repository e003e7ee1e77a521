//! What a recipe can give under each oracle, and how each program gets the features that were asked for.

use super::{Case, Oracle};
use crate::choice::Input;
use crate::dialect::{Feature, Features};
use crate::features::{constructs, shows};
use crate::generate::Recipe;
use crate::ir::idiom::IdiomKind;
use crate::ir::{Idiom, Name};

/// For an oracle that costs one compile. A dearer one has a dearer program, and gets fewer.
const MOST_REDRAWS: u32 = 60;

impl Recipe {
    pub(super) fn for_oracle(&self, oracle: Oracle) -> Self {
        use Oracle::*;
        let mut recipe = self.clone();
        // Kotlin and Scala only read Java files, and the interpreter knows no library.
        let excluded: &[Feature] = match oracle {
            IllTyped | Twins | Enumeration => &[Feature::Stages],
            Verified | Staged => &[Feature::JavaFiles, Feature::JavaEnums],
            Run | Emi | Dol | Rdt => &[
                Feature::Stages,
                Feature::JavaFiles,
                Feature::JavaEnums,
                Feature::Library,
            ],
            _ => &[],
        };
        recipe.excluded = self.excluded.union(excluded.iter().copied().collect());
        recipe.allows_crash_only &= matches!(oracle, Inferred | Annotated | Verified);
        recipe.is_runnable |= matches!(oracle, Run | Emi | Dol | Rdt);
        match oracle {
            Staged => {
                recipe.focus.always = self
                    .focus
                    .always
                    .union([Feature::Stages].into_iter().collect())
            }
            // Other compilers cannot read them, and nor may this one at an older level.
            Rdt => return recipe.keeping_idioms(|_| false),
            Dol => return recipe.keeping_idioms(|it| it.since.is_none() && it.flags.is_empty()),
            _ => {}
        }
        recipe
    }
}

/// The features of a focus that an oracle's programs can have.
pub struct Demands {
    features: Features,
    idioms: Vec<Name>,
    redraws: u32,
    /// A program with a fault is cut down to one piece, which has room for little.
    is_one_enough: bool,
}

impl Demands {
    pub fn of(recipe: &Recipe, oracle: Oracle) -> Self {
        if matches!(oracle, Oracle::Matches | Oracle::Growth)
            || recipe.focus.always == Features::NONE && recipe.focus.idioms.is_empty()
        {
            return Self {
                features: Features::NONE,
                idioms: Vec::new(),
                redraws: 0,
                is_one_enough: false,
            };
        }
        let recipe = recipe.for_oracle(oracle);
        let has_fault = matches!(
            oracle,
            Oracle::IllTyped | Oracle::Twins | Oracle::Enumeration
        );
        let features = recipe
            .focus
            .always
            .within(recipe.dialect.features)
            .without(recipe.excluded);
        let suits = |it: &Idiom| {
            recipe.can_use(it, features)
                && if has_fault {
                    it.kind != IdiomKind::OlderLevel
                } else {
                    it.fault.is_none()
                }
        };
        let files = recipe.idioms.iter().filter(|it| {
            recipe.focus.idioms.contains(&it.name) && it.idioms.iter().any(|it| suits(it))
        });
        Self {
            features,
            idioms: files.map(|it| it.name.clone()).collect(),
            redraws: MOST_REDRAWS / oracle.cost().isqrt(),
            is_one_enough: has_fault,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.features
            .iter()
            .map(|it| -> &str { it.name() })
            .chain(self.idioms.iter().map(Name::as_str))
    }

    /// The names of those that a program lacks.
    pub fn unmet(&self, case: &Case) -> Vec<&str> {
        if self.names().next().is_none() {
            return Vec::new();
        }
        let found = constructs(&case.program, case.dialect);
        let features = self
            .features
            .iter()
            .filter(|it| !shows(&case.program, &found, *it));
        let idioms = self
            .idioms
            .iter()
            .filter(|name| case.program.used_idioms().all(|it| it.feature() != *name));
        features
            .map(|it| -> &str { it.name() })
            .chain(idioms.map(Name::as_str))
            .collect()
    }

    /// Redraws parts of the input until its program lacks none, and keeps each step that loses none.
    pub(super) fn meet(&self, input: &Input, decode: impl Fn(&Input) -> Vec<Case>) -> Vec<Case> {
        let (mut input, mut best) = (input.clone(), decode(input));
        let mut lacking = self.unmet(&best[0]).len();
        let named = self.names().count();
        // Many features never all fit, and each try costs as much as a program.
        let tolerated = if self.is_one_enough {
            named.saturating_sub(1)
        } else {
            named / 8
        };
        for attempt in 0..self.redraws {
            if lacking <= tolerated {
                break;
            }
            let redrawn = input.redrawn(attempt.into());
            let cases = decode(&redrawn);
            let lacks = self.unmet(&cases[0]).len();
            if lacks <= lacking {
                (input, best, lacking) = (redrawn, cases, lacks);
            }
        }
        best
    }
}
