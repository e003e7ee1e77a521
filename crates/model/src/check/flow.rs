//! What assignments have done to each local so far: definite assignment, and lost smart casts.

use super::expressions::Found;
use super::faults::named;
use super::scope::{Binding, Flow};
use super::{Checked, Checker, FaultKind};
use crate::ir::{Expr, Name, Stmt};

impl<'a> Checker<'a> {
    pub(super) fn read(&self, name: &Name) -> Checked<Found> {
        let local = self.variable(name)?;
        match (local.flow, &local.declared) {
            (Flow::Widened, Some(declared)) => {
                return self.stable(declared.clone(), self.are_paths_open);
            }
            (Flow::Unassigned, _) => {
                let error = self.error(format!("{name} may have no value"));
                let subject = named(name.clone());
                self.refute(
                    FaultKind::Unassigned,
                    &[&subject],
                    self.are_paths_open,
                    error,
                )?;
            }
            _ => {}
        }
        self.stable(local.ty.boxed().clone(), local.exact)
    }

    /// Notes that a local has been given `value`.
    pub(super) fn assigned(&mut self, name: &Name, value: &Expr) -> Checked {
        let index = self.position_of(name)?;
        let local = &self.locals[index];
        // A function may promise to call its lambda.
        let is_certain = local.flow == Flow::Plain || index >= self.frame.first_own;
        self.unsure_unless(is_certain, "the lambda may or may not run")?;
        let widens = local.binding == Binding::Reassigned;
        let is_wide = matches!(value, Expr::Stub(ty) if Some(ty) == local.declared.as_ref());
        self.unsure_unless(
            !widens || is_wide,
            "the assignment may narrow to another type",
        )?;
        self.locals[index].flow = if widens { Flow::Widened } else { Flow::Plain };
        Ok(())
    }

    /// A compiler may fold a constant condition, and take what follows for dead code.
    pub(super) fn note_condition(&mut self, condition: &Expr) {
        self.are_paths_open &= is_dynamic(condition);
    }

    pub(super) fn either_of(&mut self, one: &'a [Stmt], other: &'a [Stmt]) -> Checked {
        let before = self.flows();
        self.nested(one)?;
        let after_one = self.flows();
        let locals = self.locals.iter_mut().zip(before);
        locals.for_each(|(local, flow)| local.flow = flow);
        self.nested(other)?;
        self.merge(&after_one);
        Ok(())
    }

    /// A handler starts wherever the body broke off.
    pub(super) fn guarded(&mut self, body: &'a [Stmt], handler: &'a [Stmt]) -> Checked {
        let before = self.flows();
        self.nested(body)?;
        let after_body = self.flows();
        self.merge(&before);
        self.nested(handler)?;
        self.merge(&after_body);
        Ok(())
    }

    /// A loop's body runs any number of times, so its end reaches its start.
    pub(super) fn repeated(&mut self, body: &'a [Stmt]) -> Checked {
        let before = self.flows();
        self.nested(body)?;
        self.merge(&before);
        if self.flows() == before {
            return Ok(());
        }
        self.repeated(body)
    }

    fn nested(&mut self, statements: &'a [Stmt]) -> Checked {
        self.scoped(|this| this.statements(statements))
    }

    fn flows(&self) -> Vec<Flow> {
        self.locals.iter().map(|local| local.flow).collect()
    }

    fn merge(&mut self, other_path: &[Flow]) {
        let locals = self.locals.iter_mut().zip(other_path);
        locals.for_each(|(local, flow)| local.flow = local.flow.max(*flow));
    }
}

pub(super) fn is_dynamic(condition: &Expr) -> bool {
    matches!(condition, Expr::Var(_) | Expr::Call { .. } | Expr::Stub(_))
}
