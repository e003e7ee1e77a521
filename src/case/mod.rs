//! A program together with what the compiler must do with it.

use serde::{Deserialize, Serialize};

use crate::check::Judgement;
use crate::choice::Input;
use crate::dialect::Dialect;
use crate::generate::{Focus, Recipe, RuleUses, generate};
use crate::ir::Program;
use crate::mutate::erase;
use crate::print::{print, sources};
use crate::source::SourceFile;

/// Counted among the rules where the checker refused a declaration, and the input was decoded
/// again without optional features. That is our bug, but no reason to end a campaign.
const FLAWED: &str = "flawed-declaration";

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
    pub dialect: &'static Dialect,
    pub program: Program,
    pub expected: Expected,
    pub rules: RuleUses,
}

impl Case {
    /// # Panics
    ///
    /// If the checker does not accept a declaration even without optional features. That is our
    /// bug, never a finding.
    pub fn decode(input: &Input, recipe: &Recipe, mode: Mode) -> Self {
        Self::decode_observed(input, recipe, mode, |_| {})
    }

    /// `observe` gets the checker's reason for each piece of code that has to give way.
    fn decode_observed(
        input: &Input,
        recipe: &Recipe,
        mode: Mode,
        observe: impl FnMut(&Judgement),
    ) -> Self {
        let dialect = recipe.dialect;
        let (mut program, rules) = generate(input, recipe);
        if mode == Mode::Annotated {
            erase::restore_all(&mut program);
        }
        let judgement = erase::keep_certain_code(&mut program, dialect, observe);
        if judgement != Judgement::WellTyped && recipe.focus != Focus::NOTHING {
            let mut plain = Self::decode(
                input,
                &Recipe {
                    focus: Focus::NOTHING,
                    ..recipe.clone()
                },
                mode,
            );
            plain.rules.insert(FLAWED);
            return plain;
        }
        assert!(
            judgement == Judgement::WellTyped,
            "misjudge's generator and checker disagree ({judgement}):\n{}",
            print(&program, dialect)
        );
        Self {
            dialect,
            program,
            expected: Expected::Accepted,
            rules,
        }
    }

    /// The main file comes first.
    pub fn sources(&self) -> Vec<SourceFile> {
        sources(&self.program, self.dialect, None)
    }
}

#[cfg(test)]
mod tests;
