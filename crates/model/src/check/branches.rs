//! Expressions that join several values.

use super::expressions::{Found, Position, Propagation, Target};
use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{Expr, Ty};

impl<'a> Checker<'a> {
    pub(super) fn branch(&mut self, expr: &'a Expr, target: Option<Target<'_>>) -> Checked<Found> {
        match target {
            Some(target) => self.conform(
                expr,
                Target {
                    position: Position::Branch,
                    ..target
                },
            ),
            None => self.infer(expr, None),
        }
    }

    pub(super) fn either(
        &mut self,
        one: &'a Expr,
        other: &'a Expr,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let branches = vec![self.branch(one, target)?, self.branch(other, target)?];
        self.join(branches, target)
    }

    pub(super) fn elvis(
        &mut self,
        value: &'a Expr,
        fallback: &'a Expr,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        self.needs(Feature::SafeCalls)?;
        let narrowed = self.narrowed.len();
        let present = self.unless_null(value, target)?;
        // A value from Java is usable as non-null only until a test shows that it is null.
        let is_null = self.narrowed.len() > narrowed && self.types.has_flexible_types();
        let tested = self
            .narrowed
            .last()
            .filter(|ty| is_null && !matches!(ty, Ty::Nullable(_)));
        let outside = self.null_here.len();
        self.null_here.extend(tested.cloned());
        let absent = self.branch(fallback, target);
        self.null_here.truncate(outside);
        self.join(vec![present, absent?], target)
    }

    /// The type of a value once it is known not to be null.
    pub(super) fn unless_null(
        &mut self,
        value: &'a Expr,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let found = match target {
            Some(target) => {
                let ty = &self.types.or_null(target.ty.clone());
                let found = self.conform(
                    value,
                    Target {
                        ty,
                        propagation: Propagation::None,
                        position: Position::Operand,
                        fault: target.fault,
                    },
                )?;
                self.unsure_unless(
                    found.exact || value.has_own_class(),
                    "the value's own type may not conform",
                )?;
                found
            }
            None => self.infer(value, None)?,
        };
        self.narrow(value, &found);
        match (found.ty.without_null(), target) {
            (Ty::Unit, _) => Err(self.doubt("Unit is used as a value")),
            (ty @ Ty::Class(..), _) => Ok(Found {
                ty: ty.clone(),
                ..found
            }),
            // A type variable becomes `T & Any`, which we have no type for.
            (_, Some(target)) => Ok(Found::at_most(target.ty.clone())),
            (ty, None) => Ok(Found::at_most(ty.clone())),
        }
    }

    pub(super) fn join(
        &self,
        mut branches: Vec<Found>,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let dialect = self.types.dialect;
        branches.retain(|found| found.ty != Ty::NOTHING);
        self.unsure_unless(
            !branches.is_empty() && branches.iter().all(|it| it.ty != Ty::Unit),
            "the branches give no value",
        )?;
        let unboxable = branches
            .iter()
            .filter(|found| self.types.is_unboxable(&found.ty));
        let unboxed = dialect.unboxes_branches && unboxable.count() > 1;
        self.unsure_unless(
            !(unboxed && matches!(target, Some(Target { ty: Ty::Var(_), .. }))),
            "the conditional unboxes its branches",
        )?;
        // Each language has its own least upper bound, but all agree where one branch is it.
        let is_known = |found: &Found| found.exact && !(unboxed && matches!(found.ty, Ty::Var(_)));
        let is_widest = |widest: &&Found| {
            branches
                .iter()
                .all(|found| self.types.is_subtype(&found.ty, &widest.ty))
        };
        // Branches are captured or joined in pairs, so the widest's own wildcards may not survive.
        let is_stable = |widest: &&Found| {
            !widest.ty.any(&Ty::is_wildcard)
                && (branches.len() < 3 || branches.last().is_some_and(|last| last.ty == widest.ty))
        };
        if branches.iter().all(is_known)
            && let Some(widest) = branches.iter().rfind(is_widest).filter(is_stable)
        {
            return Ok(widest.clone());
        }
        let target = target
            .ok_or_else(|| self.doubt("the branches' common supertype depends on the language"))?;
        let is_joined = dialect.kotlin.joins_argument_branches
            && matches!(target.position, Position::Argument | Position::Branch);
        let is_unseen = target.propagation == Propagation::None
            && !matches!(
                target.ty,
                Ty::Top | Ty::Class(..) | Ty::Var(_) | Ty::Nullable(_)
            );
        let may_forget = (is_joined || target.propagation == Propagation::None)
            && self.types.is_variant(target.ty);
        self.unsure_unless(
            !may_forget && !is_unseen,
            "the branches' least upper bound may not conform",
        )?;
        Ok(Found::at_most(target.ty.clone()))
    }
}
