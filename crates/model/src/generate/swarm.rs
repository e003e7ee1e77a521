//! Which of the optional features one program may have.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::choice::{ChunkKind, Input, Key, Knob};
use crate::dialect::{Dialect, Feature, Features};
use crate::idioms::IdiomFile;
use crate::ir::idiom::IdiomKind;
use crate::ir::{Idiom, Name};

/// In a list of features, lets the input add more.
const OTHERS: &str = "others";
/// Of idioms, that an input adds. So further files make no program longer.
const MOST_FILES: usize = 2;

/// The features that the user asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    pub always: Features,
    /// The names that are no built-in feature's, and so must be those of files of idioms.
    pub idioms: Vec<Name>,
    /// The input adds none.
    pub is_exclusive: bool,
}

impl Focus {
    pub const NOTHING: Self = Self {
        always: Features::NONE,
        idioms: Vec::new(),
        is_exclusive: true,
    };

    pub(super) fn features(&self, input: &Input, dialect: &Dialect) -> Features {
        let drawn = dialect
            .features
            .iter()
            .filter(|it| self.draws(input, it.name(), it.odds()));
        self.always
            .union(drawn.collect())
            .with_prerequisites()
            .within(dialect.features)
    }

    /// All of them need the same flags, if any.
    pub(super) fn idioms(
        &self,
        input: &Input,
        files: &[IdiomFile],
        can_use: impl Fn(&Idiom) -> bool,
    ) -> Vec<Arc<Idiom>> {
        // Their declarations double a program's length.
        let may_draw = input.swarm_choice().at("idioms").percent(50);
        let drawn = files
            .iter()
            .filter(|it| may_draw && self.draws(input, &it.name, it.odds));
        let drawn = input
            .swarm_choice()
            .at("files")
            .ranked(drawn, |it| (it.name.key(), 1));
        let drawn = Vec::from_iter(drawn.take(MOST_FILES).map(|it| &it.name));
        let files = files
            .iter()
            .filter(|it| self.idioms.contains(&it.name) || drawn.contains(&&it.name));
        let mut idioms: Vec<_> = files
            .flat_map(|it| &it.idioms)
            .filter(|it| can_use(it))
            .cloned()
            .collect();
        let weight = |it: &Idiom| {
            if self.idioms.iter().any(|name| name == it.feature()) {
                100
            } else {
                1
            }
        };
        let flagged = idioms.iter().filter(|it| !it.flags.is_empty());
        let chosen = input
            .swarm_choice()
            .at("flags")
            .ranked(flagged, |it| (it.name.key(), weight(it)))
            .next()
            .cloned();
        if let Some(chosen) = chosen {
            idioms.retain(|it| {
                it.flags == chosen.flags
                    || it.flags.is_empty()
                        && (chosen.kind != IdiomKind::OlderLevel || it.since.is_none())
            });
        }
        idioms
    }

    fn draws(&self, input: &Input, feature: &str, odds: u64) -> bool {
        let swarm = input
            .of_kind(ChunkKind::Swarm)
            .next()
            .filter(|_| !self.is_exclusive);
        swarm.is_some_and(|chunk| {
            let choice = chunk.choice();
            // Few features meet often in a small program, and many meet at all.
            let density = choice.at("density").among(&[5, 9, 9, 13, 13, 17]);
            choice
                .at(feature)
                .percent(input.weights.chance(Knob::Feature(feature), density * odds))
        })
    }
}

impl From<&str> for Focus {
    fn from(list: &str) -> Self {
        let names = list
            .split(',')
            .map(str::trim)
            .filter(|name| !name.is_empty());
        let mut focus = Self::NOTHING;
        for name in names {
            match Feature::all().find(|feature| feature.name() == name) {
                Some(feature) => focus.always = focus.always.union([feature].into_iter().collect()),
                None if name == OTHERS => focus.is_exclusive = false,
                None => focus.idioms.push(name.into()),
            }
        }
        focus
    }
}
