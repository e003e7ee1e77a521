//! Variables, what may capture them, and going back to try code a second way.

use super::expressions::Found;
use super::faults::Proof;

use super::{Checked, Checker};
use crate::ir::{Expr, Name, Ty};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Binding {
    Value,
    Mutable,
    /// Its type comes from an assignment, which a closure does not see.
    Reassigned,
    /// A lambda's `this`, which the next receiver hides.
    Receiver,
    Given,
}

pub(super) struct Local {
    pub name: Name,
    pub ty: Ty,
    pub binding: Binding,
    /// No smart cast, flow typing or capture makes the compiler see a narrower type.
    pub exact: bool,
    pub flow: Flow,
    /// The type that it is declared with, if an assignment has narrowed it to `ty`.
    pub declared: Option<Ty>,
}

impl Local {
    pub fn value(name: &Name, ty: &Ty, exact: bool) -> Self {
        Self {
            name: name.clone(),
            ty: ty.clone(),
            binding: Binding::Value,
            exact,
            flow: Flow::Plain,
            declared: None,
        }
    }
}

/// The innermost function, lambda or method of an object.
#[derive(Clone, Default)]
pub(super) struct Frame {
    /// None where another receiver could be taken for it.
    pub this: Option<Ty>,
    /// Locals before this one are captured.
    pub first_own: usize,
    /// Receivers before this local are hidden.
    pub first_receiver: usize,
    pub is_in_object: bool,
    pub proof: Proof,
}

impl<'a> Checker<'a> {
    pub(super) fn declare(&mut self, local: Local) -> Checked {
        let this = self.frame.this.as_ref();
        let is_field = this.is_some_and(|this| self.types.field(this, &local.name).is_some());
        if is_field || self.locals.iter().any(|other| other.name == local.name) {
            return Err(self.doubt(&format!("{} hides another variable", local.name)));
        }
        self.locals.push(local);
        Ok(())
    }

    pub(super) fn position_of(&self, name: &Name) -> Checked<usize> {
        let index = self.locals.iter().position(|local| local.name == *name);
        index.ok_or_else(|| self.error(format!("unknown variable {name}")))
    }

    pub(super) fn variable(&self, name: &Name) -> Checked<&Local> {
        let index = self.position_of(name)?;
        let is_own = index >= self.frame.first_own;
        let is_reachable = match self.locals[index].binding {
            Binding::Value | Binding::Given => true,
            Binding::Mutable => is_own || !self.types.dialect.java.captures_only_finals,
            Binding::Reassigned => is_own,
            Binding::Receiver => index >= self.frame.first_receiver,
        };
        self.unsure_unless(is_reachable, "this variable cannot be captured")?;
        Ok(&self.locals[index])
    }

    /// Runs `check` in a scope of its own.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let (frame, locals, params) = (
            self.frame.clone(),
            self.locals.len(),
            self.types.params.len(),
        );
        let outcome = check(self);
        self.frame = frame;
        self.locals.truncate(locals);
        self.types.params.truncate(params);
        outcome
    }

    /// Checks code as if an annotation were omitted. If that is not certain to work, it leaves no
    /// trace, and the caller checks it again as written.
    pub(super) fn attempt<T>(
        &mut self,
        check: impl FnOnce(&mut Self) -> Checked<Option<T>>,
    ) -> Option<T> {
        let (uncertain, recorded) = (self.report.uncertain.len(), self.report.types.len());
        let (fault, proofs) = (self.fault.borrow().clone(), self.report.proofs.len());
        let narrowed = self.narrowed.len();
        self.infers = true;
        let outcome = check(self).ok().flatten();
        if outcome.is_none() {
            self.report.uncertain.truncate(uncertain);
            self.report.types.truncate(recorded);
            self.report.proofs.truncate(proofs);
            self.narrowed.truncate(narrowed);
            self.report.culprit = None;
            self.fault.replace(fault);
        }
        outcome
    }

    /// Notes a test or a cast. Aliases share a smart cast, so it goes by type and not by name.
    pub(super) fn narrow(&mut self, expr: &Expr, found: &Found) {
        if self.types.dialect.narrows_locals
            && !matches!(expr, Expr::Stub(_) | Expr::New { .. } | Expr::Call { .. })
        {
            self.narrowed.push(found.ty.clone());
        }
    }

    /// The type of a variable, a field or `this`.
    pub(super) fn stable(&self, ty: Ty, exact: bool) -> Checked<Found> {
        self.unsure_unless(
            !self.null_here.contains(&ty),
            "it may be smart cast to null",
        )?;
        Ok(Found {
            exact: exact && !self.narrowed.contains(&ty),
            ty,
        })
    }
}

/// Where paths meet, the greater wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flow {
    #[default]
    Plain,
    /// On some path it has no value yet.
    Unassigned,
    /// On some path it has lost its narrow type.
    Widened,
}
