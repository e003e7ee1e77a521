//! Which of the optional features one program may have.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::choice::{ChunkKind, Input, Knob};
use crate::dialect::{Dialect, Feature, Features};

/// In a list of features, lets the input add more.
const OTHERS: &str = "others";

/// The features that the user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Focus {
    pub always: Features,
    /// The input adds none.
    pub is_exclusive: bool,
}

impl Focus {
    pub const NOTHING: Self = Self {
        always: Features::NONE,
        is_exclusive: true,
    };

    pub(super) fn features(self, input: &Input, dialect: &Dialect) -> Features {
        let swarm = input
            .of_kind(ChunkKind::Swarm)
            .next()
            .filter(|_| !self.is_exclusive);
        let drawn = swarm.into_iter().flat_map(|chunk| {
            let choice = chunk.choice();
            // Few features meet often in a small program, and many meet at all.
            let density = choice.at("density").among(&[5, 9, 9, 13, 13, 17]);
            dialect.features.iter().filter(move |feature| {
                let chance = input
                    .weights
                    .chance(Knob::Feature(feature.name()), density * feature.odds());
                choice.at(feature.name()).percent(chance)
            })
        });
        self.always
            .union(drawn.collect())
            .with_prerequisites()
            .within(dialect.features)
    }
}

impl FromStr for Focus {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let names = || {
            list.split(',')
                .map(str::trim)
                .filter(|name| !name.is_empty())
        };
        let feature = |name| {
            let found = Feature::all().find(|feature| feature.name() == name);
            found.ok_or_else(|| {
                let guess =
                    subject::spelling::did_you_mean(name, Feature::all().map(|it| it.name()));
                format!("there is no feature `{name}`{guess}; `misjudge features` lists them")
            })
        };
        Ok(Self {
            always: names()
                .filter(|name| *name != OTHERS)
                .map(feature)
                .collect::<Result<_, _>>()?,
            is_exclusive: names().all(|name| name != OTHERS),
        })
    }
}
