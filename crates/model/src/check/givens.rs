//! Arguments that are left to implicit search.

use super::expressions::{Found, Position, Target};
use super::faults::Proof;
use super::inference_rule::InferenceRule;
use super::scope::Binding;
use super::{Checked, Checker, FaultKind};
use crate::ir::{Annotation, Arg, Expr, Modifiers, Name, Ty, Variance};

impl<'a> Checker<'a> {
    pub(super) fn given(&mut self, given: &'a Annotation<Expr>, ty: &Ty) -> Checked<Found> {
        let value = &given.intended;
        let searched = |this: &mut Self| {
            let uncertain = this.report.uncertain.len();
            let found = this.scoped(|this| {
                this.frame.proof = Proof::Closed;
                this.conform(
                    value,
                    Target::direct(ty, Position::Argument, FaultKind::Argument),
                )
            })?;
            Ok(
                (this.report.uncertain.len() == uncertain && this.is_the_only_given(value, ty))
                    .then_some(found),
            )
        };
        if given.omitted {
            if let Some(found) = self.attempt(searched) {
                self.prove(&given.omitted, InferenceRule::SoleGiven);
                return Ok(found);
            }
            self.restore(&given.omitted);
        }
        self.conform(value, Target::unpropagated(ty, Position::Argument))
    }

    fn is_the_only_given(&self, value: &Expr, wanted: &Ty) -> bool {
        let chosen: &Name = match value {
            Expr::Var(name) => name,
            Expr::Call {
                receiver: None,
                name,
                type_args,
                args,
            } => {
                let is_searched = |arg: &Arg| matches!(arg, Arg::Given(given) if given.omitted);
                // Search skips the given that is being defined, and those after it.
                let is_defining = self
                    .function
                    .is_some_and(|function| function.is(Modifiers::GIVEN));
                // Search does not infer type arguments from a wildcard's bound or a union's parts.
                let is_opaque =
                    |ty: &Ty| matches!(ty, Ty::Wildcard(..) | Ty::Union(_) | Ty::Intersection(_));
                let is_loose = !type_args.intended.is_empty() && wanted.any(&is_opaque);
                if is_defining
                    || is_loose
                    || !(type_args.omitted || type_args.intended.is_empty())
                    || !args.iter().all(is_searched)
                {
                    return false;
                }
                name
            }
            _ => return false,
        };
        let locals = self
            .locals
            .iter()
            .filter(|local| local.binding == Binding::Given);
        let functions = self
            .program
            .functions
            .iter()
            .filter(|function| function.is(Modifiers::GIVEN));
        let candidates = locals
            .map(|local| (&local.name, &local.ty))
            .chain(functions.map(|it| (&it.name, &it.result)));
        candidates
            .filter(|(_, ty)| self.may_conform(ty, wanted))
            .map(|(name, _)| name)
            .eq([chosen])
    }

    /// False only if no type arguments make `declared` a subtype of `wanted`.
    fn may_conform(&self, declared: &Ty, wanted: &Ty) -> bool {
        if self.may_be_one_function(declared, wanted) {
            return true;
        }
        let Some(class) = self.types.class_of(wanted) else {
            return true;
        };
        self.types
            .view_as(declared, &class.name)
            .is_some_and(|view| {
                let mut args = class
                    .type_params
                    .iter()
                    .zip(view.args().iter().zip(wanted.args()));
                args.all(|(param, (have, want))| {
                    param.variance != Variance::Invariant || self.may_unify(have, want)
                })
            })
    }

    fn may_unify(&self, one: &Ty, other: &Ty) -> bool {
        let (Ty::Class(name, args), Ty::Class(other_name, other_args)) = (one, other) else {
            return true;
        };
        let mut pairs = args.iter().zip(other_args);
        self.may_be_one_function(one, other)
            || (name == other_name && pairs.all(|(one, other)| self.may_unify(one, other)))
    }

    /// A function without a result has a class of its own here, but in Scala it returns `Unit`.
    fn may_be_one_function(&self, one: &Ty, other: &Ty) -> bool {
        one.class_name() != other.class_name()
            && self.types.is_function_type(one)
            && self.types.is_function_type(other)
    }
}
