//! The ways to turn an input into cases whose verdict we know, and how an input picks one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::choice::{ChunkKind, Input};
use subject::source::Language;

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
    /// A valid program, whose classes must pass the JVM's verifier.
    Verified,
    /// A runnable program, which must print what the interpreter does.
    Run,
    /// One that must print the same as its variants, which differ in code that does not run.
    Emi,
    /// One that must print the same under other options.
    Dol,
    /// One that must print the same as other compilers' builds of it.
    Rdt,
    /// A valid program in two stages, so that its signatures go through class files.
    Staged,
    /// A mutant of a real program, which must neither crash the compiler nor give bad classes.
    Mutants,
    /// One that must have the verdict of an equivalent program.
    Rewrites,
}

/// Each with its name, and its odds: where a back end costs little, and where it costs several
/// times what the front end does. Those of seeds have none, since no raw input gives a seed.
const TABLE: [(Oracle, &str, [u32; 2]); 15] = [
    (Oracle::Inferred, "inferred", [360, 500]),
    (Oracle::Annotated, "annotated", [30, 30]),
    (Oracle::IllTyped, "ill-typed", [280, 280]),
    (Oracle::Twins, "twins", [20, 20]),
    (Oracle::Enumeration, "enumeration", [16, 16]),
    (Oracle::Matches, "matches", [80, 70]),
    (Oracle::Growth, "growth", [1, 1]),
    (Oracle::Verified, "verified", [140, 40]),
    (Oracle::Run, "run", [40, 16]),
    (Oracle::Emi, "emi", [2, 2]),
    (Oracle::Dol, "dol", [2, 2]),
    (Oracle::Rdt, "rdt", [4, 4]),
    (Oracle::Staged, "staged", [24, 12]),
    (Oracle::Mutants, "mutants", [0, 0]),
    (Oracle::Rewrites, "rewrites", [0, 0]),
];

impl Oracle {
    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.1 == name).map(|row| row.0)
    }

    /// Roughly, in plain compiles. A clock would make one seed give different searches.
    pub fn cost(self) -> u32 {
        match self {
            Self::Growth => 100,
            Self::Emi | Self::Dol | Self::Rdt | Self::Staged => 10,
            Self::Verified | Self::Run => 4,
            _ => 1,
        }
    }
}

/// The oracles that an input may pick from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Oracles(u16);

impl Oracles {
    /// All that need only one compiler.
    pub const ALL: Self = Self(((1 << TABLE.len()) - 1) & !(1 << Oracle::Rdt as u8));
    /// Those of them that run programs.
    pub const RUNNING: Self =
        Self(1 << Oracle::Run as u8 | 1 << Oracle::Emi as u8 | 1 << Oracle::Dol as u8);

    pub fn has(self, oracle: Oracle) -> bool {
        self.0 >> oracle as u8 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Oracle> {
        TABLE
            .iter()
            .map(|row| row.0)
            .filter(move |it| self.has(*it))
    }

    pub fn use_generator(self) -> bool {
        TABLE.iter().any(|row| self.has(row.0) && row.2[0] > 0)
    }

    pub fn use_seeds(self) -> bool {
        self.has(Oracle::Mutants) || self.has(Oracle::Rewrites)
    }

    pub fn without(self, oracle: Oracle) -> Self {
        Self(self.0 & !(1 << oracle as u8))
    }

    /// An input without an oracle chunk gets the first.
    pub fn pick(self, input: &Input, language: Language) -> Oracle {
        let column = usize::from(language == Language::Scala);
        let mut allowed = TABLE.iter().filter(|row| self.has(row.0) && row.2[0] > 0);
        let row = match input.of_kind(ChunkKind::Oracle).next() {
            Some(chunk) => chunk
                .choice()
                .at("oracle")
                .ranked(allowed, |row| (row.1, row.2[column]))
                .next(),
            None => allowed.next(),
        };
        row.map_or(Oracle::Inferred, |row| row.0)
    }
}

impl FromStr for Oracles {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let add = |bits: u16, name: &str| match Oracle::named(name.trim()) {
            Some(oracle) => Ok(bits | 1 << oracle as u8),
            None => Err(format!(
                "there is no oracle `{name}`{}; there are {}",
                subject::spelling::did_you_mean(name, TABLE.map(|row| row.1)),
                TABLE.map(|row| row.1).join(", ")
            )),
        };
        list.split(',').try_fold(0, add).map(Self)
    }
}
