//! A program together with what the compiler must do with it.

mod claim;
mod decode;
mod delivery;
#[cfg(test)]
mod fault_tests;
mod oracles;
mod running;
pub mod samples;
mod seeded;
#[cfg(test)]
mod tests;
mod twins;

pub use claim::{Claim, Expectation, Fault, Run};
pub use delivery::Demands;
pub use oracles::{Oracle, Oracles};
pub use seeded::{Basis, Pair, Seeded};

use subject::task::Expected;

use crate::check::{Faults, Judgement, check};
use crate::dialect::Dialect;
use crate::generate::RuleUses;
use crate::ir::Program;
use crate::ir::{ENTRY, NodeId};
use crate::mutate::erase;
use crate::mutate::runnable::repair;
use crate::print::{sources, without_static_compilation};
use crate::reduce::canonical;
use crate::reduce::stub_out_as;
use subject::source::SourceFile;

#[derive(Clone, Debug)]
pub struct Case {
    pub dialect: &'static Dialect,
    /// Empty where the claim holds the program: a match, or a family.
    pub program: Program,
    pub claim: Claim,
    /// What must behave as it does: its variants, or itself at other levels.
    pub counterparts: Vec<Case>,
    /// For statistics, as are the rules.
    pub oracle: Oracle,
    pub rules: RuleUses,
    /// Why the checker refused code of the generator's, for each piece that had to give way.
    pub repairs: Vec<String>,
    /// The source that the claim is about, if it was stored with the tree and is not to be printed anew.
    pub text: Option<Vec<SourceFile>>,
}

impl Case {
    /// The generated program whose claim was left open, taken for valid so that its tree can be reduced.
    pub fn trusting_its_idioms(&self) -> Option<Self> {
        let claim = match self
            .claim
            .seeded()
            .filter(|_| !self.program.functions.is_empty())?
            .basis
        {
            Basis::Classes => Claim::Run(Run::default()),
            _ => Claim::WellTyped,
        };
        Some(Self {
            claim,
            text: None,
            ..self.clone()
        })
    }

    fn new(dialect: &'static Dialect, program: Program, claim: Claim) -> Self {
        Self {
            dialect,
            program,
            claim,
            counterparts: Vec::new(),
            oracle: Oracle::Inferred,
            rules: RuleUses::default(),
            repairs: Vec::new(),
            text: None,
        }
    }

    /// A stored case, taken at its word.
    pub fn pinned(
        dialect: &'static Dialect,
        tree: Program,
        claim: Claim,
        text: Vec<SourceFile>,
    ) -> Self {
        Self {
            // A family's source depends on the size that its times lead to.
            text: Some(text).filter(|_| !matches!(claim, Claim::Growth { .. })),
            ..Self::new(dialect, tree, claim)
        }
    }

    /// `files` have the claim's flags in their first line.
    pub fn seeded(dialect: &'static Dialect, claim: Seeded, files: Vec<SourceFile>) -> Self {
        Self {
            oracle: if claim.pair().is_some() {
                Oracle::Rewrites
            } else {
                Oracle::Mutants
            },
            ..Self::pinned(dialect, Program::default(), Claim::Seeded(claim), files)
        }
    }

    /// `None` unless the checker is certain that the program has these many faults.
    pub fn of_tree(program: Program, dialect: &'static Dialect, faults: Faults) -> Option<Self> {
        let claim = match faults {
            Faults::None => (check(&program, dialect).judgement() == Judgement::WellTyped)
                .then_some(Claim::WellTyped)?,
            Faults::One => Claim::Fault(Fault::of(&program, dialect, None)?),
        };
        Some(Self::new(dialect, program, claim))
    }

    /// A stored case, as this dialect reads it. A claim about a tree is proved anew.
    pub fn restore(tree: &Program, claim: &Claim, dialect: &'static Dialect) -> Option<Self> {
        let Some(faults) = claim.faults() else {
            let is_intact = match claim {
                Claim::Match(problem) => problem.is_intact(dialect),
                Claim::Growth { family, .. } => family.is_intact(dialect),
                _ => false,
            };
            return is_intact.then(|| Self::new(dialect, Program::default(), claim.clone()));
        };
        let mut case = Self::of_tree(tree.clone(), dialect, faults)?;
        if let Claim::Run(run) = claim {
            case.claim = run.about(tree, dialect)?;
        }
        Some(case)
    }

    /// The same kind of claim about a program that a reducer proposes, and has checked.
    pub fn reduced_to(&self, mut program: Program) -> Option<Self> {
        // A reducer puts stubs in place of what it takes away, and those have no value.
        if matches!(self.claim, Claim::Run(_)) {
            repair(&mut program, self.dialect)?;
        }
        match self.claim {
            Claim::WellTyped => Some(Self::new(
                self.dialect,
                canonical(program),
                Claim::WellTyped,
            )),
            _ => Self::restore(&canonical(program), &self.claim, self.dialect),
        }
    }

    /// With stubs in place of these expressions. `None` unless the claim is that a tree is valid.
    pub fn without(&self, expressions: &[NodeId]) -> Option<Self> {
        if self.claim.faults() != Some(Faults::None)
            || !self.counterparts.is_empty()
            || self.text.is_some()
        {
            return None;
        }
        let mut program = self.program.clone();
        // A stub of the expression's own type would still have to conform.
        stub_out_as(&mut program, self.dialect, expressions, |it| {
            it.widened().unwrap_or(&it.own)
        });
        let is_valid =
            erase::keep_certain_code(&mut program, self.dialect, |_| {}) == Judgement::WellTyped;
        let claim = match &self.claim {
            _ if !is_valid => return None,
            Claim::Run(run) => {
                if program.functions.iter().any(|it| it.name == ENTRY) {
                    repair(&mut program, self.dialect)?;
                }
                run.about(&program, self.dialect)?
            }
            other => other.clone(),
        };
        Some(Self {
            oracle: self.oracle,
            rules: self.rules.clone(),
            ..Self::new(self.dialect, program, claim)
        })
    }

    /// Steps towards the least case of this kind, for one that has no tree to reduce.
    pub fn simpler(&self) -> Vec<Self> {
        let claims: Vec<Claim> = match &self.claim {
            Claim::WellTyped
            | Claim::Fault(_)
            | Claim::Run(_)
            | Claim::Reported(_)
            | Claim::Seeded(_) => Vec::new(),
            Claim::Match(problem) => problem
                .smaller(self.dialect)
                .into_iter()
                .map(Claim::Match)
                .collect(),
            Claim::Growth { family, .. } => {
                let families = family.simpler(self.dialect).into_iter();
                families
                    .map(|family| Claim::Growth {
                        family,
                        curve: None,
                    })
                    .collect()
            }
        };
        claims
            .into_iter()
            .map(|claim| Self {
                claim,
                text: None,
                ..self.clone()
            })
            .collect()
    }

    pub fn expected(&self) -> Expected {
        self.claim.expected(self.dialect)
    }

    /// The main file comes first.
    pub fn sources(&self) -> Vec<SourceFile> {
        self.text.clone().unwrap_or_else(|| self.sources_in(None))
    }

    pub fn sources_in(&self, package: Option<&str>) -> Vec<SourceFile> {
        match &self.claim {
            Claim::WellTyped | Claim::Fault(_) | Claim::Reported(_) | Claim::Seeded(_) => {
                sources(&self.program, self.dialect, package)
            }
            Claim::Run(run) => {
                let mut files = sources(&self.program, self.dialect, package);
                if run.level.is_dynamic {
                    files[0].text = without_static_compilation(&files[0].text);
                }
                files
            }
            Claim::Match(problem) => problem.sources(self.dialect, package),
            Claim::Growth { family, .. } => family.sources(self.dialect, package),
        }
    }
}
