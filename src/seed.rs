//! A real program or its mutant, and the cases that it makes.

use serde::{Deserialize, Serialize};

use compilers::toolchain::Toolchain;
use model::case::{Basis, Case, Pair, Seeded};
use model::dialect::Dialect;
use subject::source::{SourceFile, flags_line, own_flags};
use syntax::program::Program;
use syntax::rewrite::Rewrite;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seed {
    /// A mutant keeps its seed's.
    pub name: String,
    /// The main file comes first.
    pub files: Vec<SourceFile>,
    pub flags: Vec<String>,
}

impl Seed {
    /// The program that a case was made from; of a pair, the one before its rewrite.
    pub fn of(case: &Case) -> Option<Self> {
        let claim = case.claim.seeded()?;
        let original = claim
            .pair()
            .filter(|it| it.is_rewritten)
            .map(|it| it.other.clone());
        Self::of_sources(
            &claim.seed,
            original.unwrap_or_else(|| case.sources()),
            &claim.flags,
        )
    }

    /// With the flags that its first line names.
    pub fn named(name: &str, files: Vec<SourceFile>) -> Option<Self> {
        let flags = own_flags(&files);
        Self::of_sources(name, files, &flags)
    }

    /// The first line of `files` may name the flags.
    fn of_sources(name: &str, mut files: Vec<SourceFile>, flags: &[String]) -> Option<Self> {
        let main = &mut files.first_mut()?.text;
        *main = main.trim_start_matches(&flags_line(flags)).to_owned();
        Some(Self {
            name: name.to_owned(),
            files,
            flags: flags.to_vec(),
        })
    }

    pub fn program(&self) -> Program {
        Program {
            files: self.files.clone(),
        }
    }

    pub fn with(&self, program: Program) -> Self {
        Self {
            files: program.files,
            name: self.name.clone(),
            flags: self.flags.clone(),
        }
    }

    /// With the flags in the first line.
    pub fn sources(&self) -> Vec<SourceFile> {
        let mut files = self.files.clone();
        files[0].text.insert_str(0, &flags_line(&self.flags));
        files
    }

    pub fn case(&self, basis: Basis, dialect: &'static Dialect) -> Case {
        let (seed, flags) = (self.name.clone(), self.flags.clone());
        Case::seeded(dialect, Seeded { seed, flags, basis }, self.sources())
    }

    /// `None` if the rewrite does not apply.
    pub fn pair(&self, rewrite: &Rewrite, dialect: &'static Dialect) -> Option<Case> {
        let pair = Pair {
            rewrite: rewrite.name.to_owned(),
            keeps_rejection: rewrite.keeps_rejection,
            other: self.with(rewrite.apply(&self.program())?).sources(),
            is_rewritten: false,
        };
        Some(self.case(Basis::Pair(pair), dialect))
    }

    /// A case of this program for the oracle of another. A witness has yet to be asked about it.
    pub fn case_like(&self, other: &Case) -> Option<Case> {
        match &other.claim.seeded()?.basis {
            Basis::Pair(pair) => self.pair(Rewrite::named(&pair.rewrite)?, other.dialect),
            Basis::Classes => Some(self.case(Basis::Classes, other.dialect)),
            Basis::FrontEnd | Basis::Witness { .. } => {
                Some(self.case(Basis::FrontEnd, other.dialect))
            }
        }
    }
}

/// The seeds that a search may mutate.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sorted {
    pub accepted: Vec<Seed>,
    pub rejected: Vec<Seed>,
    /// The share of the mutators' time that goes to programs from the language's grammar.
    pub share_of_sketches: f64,
}

impl Sorted {
    pub fn add_sketches(&mut self, toolchain: &Toolchain, share: f64) {
        // The grammar is Scala 3's.
        if !toolchain.is_scala_2() {
            self.share_of_sketches = share;
        }
    }
}
