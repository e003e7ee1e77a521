//! Tells whether two reduced programs show one bug.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dialect::Dialect;
use crate::features::Construct::{self, *};
use crate::features::{Constructs, constructs};
use crate::ir::Program;
use crate::oracle::{Failure, Symptom};
use crate::source::Language;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub failure: Failure,
    /// Of the reduced program, and so needed by the bug.
    pub constructs: Constructs,
    /// Of what the program reduces to under any diagnostic, if that differs.
    #[serde(default)]
    pub root: Option<Box<Signature>>,
}

/// Constructs with a part of the compiler to themselves. A bug that needs one of these groups is
/// not a bug that shows without it.
const DECISIVE: [&[Construct]; 6] = [
    &[InferredCall, InferredConstructor],
    &[InferredLocal],
    &[Conditional],
    &[Operator],
    &[Override],
    &[Assignment, IfStatement],
];

/// Ways to get hold of a value or a type, which reduction leaves by chance.
const INCIDENTAL: [Construct; 3] = [Stub, This, ParameterizedType];

impl Signature {
    pub fn of(failure: Failure, program: &Program, language: Language) -> Self {
        Self {
            failure,
            constructs: constructs(program, Dialect::of(language)),
            root: None,
        }
    }

    /// Whether `other`, which need not be reduced, fails in this way and has all that this bug
    /// needs. A crash or a hang goes by its frames alone.
    pub fn may_explain(&self, other: &Signature) -> bool {
        let mut missing = self.constructs.difference(&other.constructs);
        self.failure == other.failure
            && (self.failure.symptom != Symptom::WronglyRejected
                || missing.all(|construct| INCIDENTAL.contains(construct)))
    }

    /// Whether the reduced `other` is this bug, at most with some clutter left.
    pub fn explains(&self, other: &Signature) -> bool {
        let decisive = |signature: &Signature| {
            DECISIVE.map(|group| {
                group
                    .iter()
                    .any(|construct| signature.constructs.contains(construct))
            })
        };
        self.may_explain(other)
            && (self.failure.symptom != Symptom::WronglyRejected
                || decisive(self) == decisive(other))
    }

    pub fn is_same_bug(&self, other: &Signature) -> bool {
        self.forms().any(|mine| {
            other
                .forms()
                .any(|theirs| mine.explains(theirs) || theirs.explains(mine))
        })
    }

    /// Itself, and its root.
    pub fn forms(&self) -> impl Iterator<Item = &Signature> {
        std::iter::once(self).chain(self.root.as_deref())
    }

    /// From 0 for equal signatures to 2 for ones with nothing in common.
    pub fn distance(&self, other: &Signature) -> f64 {
        let differing = self
            .constructs
            .symmetric_difference(&other.constructs)
            .count();
        let all = self.constructs.union(&other.constructs).count().max(1);
        f64::from(self.failure != other.failure) + differing as f64 / all as f64
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.failure.code)?;
        if self.failure.symptom == Symptom::WronglyRejected {
            let names: Vec<String> = self
                .constructs
                .iter()
                .map(|construct| construct.name())
                .collect();
            write!(f, " [{}]", names.join(", "))?;
        }
        Ok(())
    }
}
