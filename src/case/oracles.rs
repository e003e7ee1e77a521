//! The ways to turn an input into cases whose verdict we know, and how an input picks one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::choice::{ChunkKind, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oracle {
    /// A valid program, without the types that inference is certain to find.
    Inferred,
    /// A valid program with every type written out.
    Annotated,
    /// A piece of a valid program, with one fault.
    IllTyped,
    /// That, and then the same piece with the fault mended.
    Twins,
    /// One piece with a series of types in one position, each valid or with one fault.
    Enumeration,
    /// A pattern match, exhaustive or not.
    Matches,
    /// A family of programs that grow, and whose time must grow no faster.
    Growth,
}

/// Each with its name, and its odds. Those that cost many compiles have low ones.
const TABLE: [(Oracle, &str, u32); 7] = [
    (Oracle::Inferred, "inferred", 220),
    (Oracle::Annotated, "annotated", 20),
    (Oracle::IllTyped, "ill-typed", 180),
    (Oracle::Twins, "twins", 10),
    (Oracle::Enumeration, "enumeration", 12),
    (Oracle::Matches, "matches", 50),
    (Oracle::Growth, "growth", 1),
];

impl Oracle {
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }
}

/// The oracles that an input may pick from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Oracles(u8);

impl Oracles {
    pub const ALL: Self = Self((1 << TABLE.len()) - 1);

    pub fn has(self, oracle: Oracle) -> bool {
        self.0 >> oracle as u8 & 1 == 1
    }

    pub fn without(self, oracle: Oracle) -> Self {
        Self(self.0 & !(1 << oracle as u8))
    }

    /// An input without an oracle chunk gets the first.
    pub fn pick(self, input: &Input) -> Oracle {
        let mut allowed = TABLE.iter().filter(|row| self.has(row.0));
        let row = match input.of_kind(ChunkKind::Oracle).next() {
            Some(chunk) => chunk
                .choice()
                .at("oracle")
                .ranked(allowed, |row| (row.1, row.2))
                .next(),
            None => allowed.next(),
        };
        row.map_or(Oracle::Inferred, |row| row.0)
    }
}

impl FromStr for Oracles {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let add = |bits: u8, name: &str| match TABLE.iter().position(|row| row.1 == name.trim()) {
            Some(index) => Ok(bits | 1 << index),
            None => Err(format!(
                "there is no oracle `{name}`; there are {}",
                TABLE.map(|row| row.1).join(", ")
            )),
        };
        list.split(',').try_fold(0, add).map(Self)
    }
}
