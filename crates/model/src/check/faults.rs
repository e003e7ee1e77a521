//! The one certain fault that a program may be allowed, so that checking goes on past it.

use super::{Checked, Checker, FaultKind, Judgement};
use crate::ir::{Name, NodeId, Ty};

/// How many certain faults the checker lets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faults {
    None,
    One,
}

/// A fault that no inference and no conversion can absorb.
#[derive(Clone, Debug)]
pub struct ProvenFault {
    pub kind: FaultKind,
    /// The types and names that [`FaultKind::sentence`] speaks of.
    pub subjects: Vec<Ty>,
    /// The faulty node, then any others where a compiler may fairly report it.
    pub places: Vec<NodeId>,
    /// The nodes around the first, outermost first, for when the source does not show it.
    pub trail: Vec<NodeId>,
}

/// Whether what is wrong with a node of the tree is wrong with the source.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Proof {
    #[default]
    Open,
    /// The source has only a reference in place of this code.
    Reference,
    /// The source does not show this code, or the compiler under test does not check it.
    Closed,
}

/// A name, as the subject of a fault.
pub(super) fn named(name: impl Into<Name>) -> Ty {
    Ty::Var(name.into())
}

impl Checker<'_> {
    /// Goes on if this `is_certain` and is the program's one fault. Gives `otherwise` if not.
    pub(super) fn refute(
        &self,
        kind: FaultKind,
        subjects: &[&Ty],
        is_certain: bool,
        otherwise: Judgement,
    ) -> Checked {
        self.refute_at(&[self.anchor()], kind, subjects, is_certain, otherwise)
    }

    pub(super) fn refute_at(
        &self,
        places: &[NodeId],
        kind: FaultKind,
        subjects: &[&Ty],
        is_certain: bool,
        otherwise: Judgement,
    ) -> Checked {
        use FaultKind::*;
        let kind = match (self.frame.proof, kind) {
            _ if self.faults == Faults::None => return Err(otherwise),
            (Proof::Closed, _) | (Proof::Reference, Arity) => return Err(otherwise),
            (Proof::Reference, Argument | LambdaResult | Inference) => Reference,
            _ => kind,
        };
        match &mut *self.fault.borrow_mut() {
            first @ None if is_certain => {
                *first = Some(ProvenFault {
                    kind,
                    subjects: subjects.iter().copied().cloned().collect(),
                    places: places.to_vec(),
                    trail: self.trail.clone(),
                });
            }
            Some(first)
                if first.kind == kind
                    && first.subjects.iter().eq(subjects.iter().copied())
                    && (kind.cascades() || first.places == places) =>
            {
                if kind.cascades() {
                    first.places.extend(places);
                }
            }
            _ => return Err(otherwise),
        }
        Ok(())
    }

    pub(super) fn has_fault(&self, kind: FaultKind) -> bool {
        let fault = self.fault.borrow();
        fault.as_ref().is_some_and(|fault| fault.kind == kind)
    }

    /// Whether the fault is the node being checked, whose type then means nothing.
    pub(super) fn is_at_fault(&self) -> bool {
        let fault = self.fault.borrow();
        fault
            .as_ref()
            .is_some_and(|fault| fault.places[0] == self.anchor() && fault.kind.gives_error_type())
    }

    /// Runs `check` with `node` as the place of any fault.
    pub(super) fn at<N: 'static, T>(&mut self, node: &N, check: impl FnOnce(&mut Self) -> T) -> T {
        if !self.allows_fault() || self.frame.proof != Proof::Open {
            return check(self);
        }
        self.trail.push(self.ids.of(node));
        let outcome = check(self);
        self.trail.pop();
        outcome
    }

    /// The node that a fault is blamed on.
    pub(super) fn anchor(&self) -> NodeId {
        self.trail.last().copied().unwrap_or(NodeId::OUTSIDE)
    }

    /// Runs `check` on types that the source spells out if `is_shown`.
    pub(super) fn spelled<T>(&self, is_shown: bool, check: impl FnOnce() -> T) -> T {
        let before = self.is_spelled.replace(is_shown);
        let outcome = check();
        self.is_spelled.set(before);
        outcome
    }
}
