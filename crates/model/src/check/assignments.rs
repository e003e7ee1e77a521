//! What may be assigned, and which values it takes.

use super::expressions::{Position, Propagation, Target};
use super::faults::named;
use super::scope::Binding;
use super::{Checked, Checker, FaultKind};
use crate::ir::{BinaryOp, Expr, Modifiers, Name, Storage, Ty};
use crate::types::Member;

impl<'a> Checker<'a> {
    /// `target += value`.
    pub(super) fn update(&mut self, target: &'a Expr, op: BinaryOp, value: &'a Expr) -> Checked {
        if let Expr::Var(name) = target {
            self.read(name)?;
        }
        match self.assignable(target)? {
            Slot::Typed(ty, _)
                if BinaryOp::ARITHMETIC.contains(&op)
                    && op.operand_types().contains(ty.boxed()) =>
            {
                self.operand(value, ty.boxed()).map(drop)
            }
            _ => Err(self.doubt("only numbers are updated")),
        }
    }

    pub(super) fn assignment(&mut self, target: &'a Expr, value: &'a Expr) -> Checked {
        let (ty, is_demanded) = match self.assignable(target)? {
            Slot::Typed(ty, is_demanded) => (ty, is_demanded),
            // A capture is no target for a lambda, or for inference.
            Slot::Above(ty) => {
                return self
                    .conform(value, Target::unpropagated(&ty, Position::Operand))
                    .map(drop);
            }
            Slot::Captured(wildcard) => return self.captured_write(value, wildcard.as_ref()),
        };
        let expected = Target {
            ty: &ty,
            propagation: Propagation::Direct,
            position: Position::Assignment,
            fault: is_demanded.then_some(FaultKind::Assignment),
        };
        self.conform(value, expected)?;
        match target {
            Expr::Var(name) => self.assigned(name, value),
            _ => Ok(()),
        }
    }

    fn assignable(&mut self, target: &'a Expr) -> Checked<Slot> {
        match target {
            Expr::Var(name) => self.assignable_local(name),
            Expr::Field { receiver, name } => self.assignable_field(receiver, name),
            _ => Err(self.error("only variables and fields can be assigned".into())),
        }
    }

    fn assignable_local(&self, name: &Name) -> Checked<Slot> {
        let (dialect, index) = (self.types.dialect, self.position_of(name)?);
        let is_frozen = index < self.frame.first_own && dialect.java.captures_only_finals;
        let local = if is_frozen {
            &self.locals[index]
        } else {
            self.variable(name)?
        };
        // Uses earlier in a loop would lose the narrow type too, so no such program is called valid.
        let is_mutable = local.binding == Binding::Mutable
            || (local.binding == Binding::Reassigned && self.allows_fault());
        if is_frozen || !is_mutable {
            self.final_assignment(
                name,
                is_frozen || (dialect.immutable_locals && local.binding == Binding::Value),
            )?;
        }
        Ok(Slot::Typed(
            local.declared.as_ref().unwrap_or(&local.ty).clone(),
            true,
        ))
    }

    fn assignable_field(&mut self, receiver: &'a Expr, name: &Name) -> Checked<Slot> {
        self.unsure_unless(
            !matches!(receiver, Expr::Safe(_)),
            "a safe assignment is not modelled",
        )?;
        let (field, found) = self.field(receiver, name)?;
        let Member {
            owner,
            declared,
            substitution,
        } = field.ok_or_else(|| self.doubt("there is no field to assign"))?;
        let is_known = self.is_known_as(receiver, &found, owner);
        let wildcard = match &declared.ty {
            Ty::Var(name) => substitution.get(name).filter(|_| is_known),
            ty => self
                .unsure_unless(!substitution.captures_in(ty), "a captured type is assigned")
                .map(|()| None)?,
        };
        if !declared.mutable {
            // Java reads a record's component by a call, which does not parse as a target.
            let is_call =
                owner.is(Modifiers::RECORD) && self.types.dialect.java.captures_only_finals;
            let is_field =
                declared.storage != Storage::Lazy && owner.outer_instance() != Some(declared);
            self.final_assignment(name, is_field && !is_call)?;
        }
        Ok(match self.types.write(&declared.ty, &substitution) {
            Some(ty) if substitution.captures_in(&declared.ty) => Slot::Above(ty),
            Some(ty) => Slot::Typed(ty, is_known || !substitution.changes(&declared.ty)),
            None => Slot::Captured(wildcard.cloned()),
        })
    }

    fn final_assignment(&self, name: &Name, is_certain: bool) -> Checked {
        let error = self.error(format!("{name} cannot be reassigned"));
        self.refute(
            FaultKind::FinalAssignment,
            &[&named(name.clone())],
            is_certain,
            error,
        )
    }
}

/// What a variable or a field takes.
enum Slot {
    /// Values of this type, and whether it certainly takes no others.
    Typed(Ty, bool),
    /// Values of this type, which is the lower bound of a capture. It reads as something wider.
    Above(Ty),
    /// No value, as its type is a capture: of this wildcard, if that is certain.
    Captured(Option<Ty>),
}
