//! The rules that show what a compiler must infer. A type that no rule speaks for is written out,
//! so a new construct is safe until someone gives it one.

use serde::{Deserialize, Serialize};

use super::Checker;
use crate::dialect::Dialect;
use crate::ir::{Arg, NodeId, Tree};

/// Findings store these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InferenceRule {
    Initializer,
    Element,
    Body,
    LambdaTarget,
    LambdaAlone,
    ExpectedType,
    Arguments,
    Capture,
    SoleBound,
    SoleGiven,
    NoSolution,
}

impl InferenceRule {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Initializer => "A variable has the exact type of its initializer.",
            Self::Element => "A loop's variable has the type of the elements.",
            Self::Body => "A function has the exact type of its body.",
            Self::LambdaTarget => "A lambda takes its type and its parameters' from its target.",
            Self::LambdaAlone => "A lambda whose parameters are typed has the type of its body.",
            Self::ExpectedType => {
                "The expected type fixes a type argument that is invariant in the result."
            }
            Self::Arguments => "An argument of an exact type fixes a type argument.",
            Self::Capture => "A type argument is the capture of one argument's wildcard.",
            Self::SoleBound => {
                "A type argument has one bound, and any solution within it conforms."
            }
            Self::SoleGiven => "One given in scope conforms, and no other can.",
            Self::NoSolution => "The call is at fault whatever is inferred.",
        }
    }

    /// Whether the language obliges a compiler to find the type. Only Java specifies how type
    /// arguments are solved (JLS 18); elsewhere a compiler may give up on a call that has a solution.
    pub fn is_specified(self, dialect: &Dialect) -> bool {
        match self {
            Self::ExpectedType | Self::Arguments | Self::Capture | Self::SoleBound => {
                dialect.java.specifies_inference
            }
            _ => true,
        }
    }
}

impl Checker<'_> {
    /// Lets an annotation stay omitted.
    pub(super) fn prove(&mut self, omitted: &bool, rule: InferenceRule) {
        if *omitted {
            self.report.proofs.push((self.ids.of(omitted), rule));
        }
    }

    /// Asks that an omitted annotation be written out, whatever rule speaks for it.
    pub(super) fn restore(&mut self, omitted: &bool) {
        self.report.uncertain.push(self.ids.of(omitted));
    }

    /// For the arguments of a call that is at fault whatever their types are.
    pub(super) fn leave_unchecked(&mut self, args: &[Arg]) {
        for omitted in args.iter().flat_map(Tree::omissions) {
            self.prove(omitted, InferenceRule::NoSolution);
        }
    }

    pub(super) fn restore_unproven(&mut self) {
        let report = &mut self.report;
        report.proofs.sort_unstable();
        let is_proven = |id: &NodeId| report.proofs.binary_search_by_key(id, |it| it.0).is_ok();
        let unproven = self.ids.omitted().iter().filter(|id| !is_proven(id));
        report.uncertain.extend(unproven);
    }
}
