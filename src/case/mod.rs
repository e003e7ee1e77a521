//! A program together with what the compiler must do with it.

use serde::{Deserialize, Serialize};

use crate::check::Judgement;
use crate::choice::Input;
use crate::dialect::Dialect;
use crate::generate::{RuleUses, generate};
use crate::ir::Program;
use crate::mutate::erase;
use crate::print::print;
use crate::source::{Language, SourceFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Expected {
    Accepted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Every type is written out.
    Annotated,
    /// The input chooses which types to omit, among those that inference is certain to find.
    Inferred,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub language: Language,
    pub program: Program,
    pub expected: Expected,
    pub rules: RuleUses,
}

impl Case {
    /// # Panics
    ///
    /// If the checker does not accept the program. That is our bug, never a finding.
    pub fn decode(input: &Input, language: Language, mode: Mode) -> Self {
        let dialect = Dialect::of(language);
        let (mut program, rules) = generate(input, dialect);
        if mode == Mode::Annotated {
            erase::restore_all(&mut program);
        }
        let judgement = erase::keep_certain(&mut program, dialect);
        assert!(
            judgement == Judgement::WellTyped,
            "misjudge's generator and checker disagree ({judgement}):\n{}",
            print(&program, language)
        );
        Self {
            language,
            program,
            expected: Expected::Accepted,
            rules,
        }
    }

    pub fn source(&self) -> SourceFile {
        SourceFile::main(self.language, print(&self.program, self.language))
    }
}

#[cfg(test)]
mod tests;
