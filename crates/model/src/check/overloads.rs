//! Overloads: that their declarations differ, and that a call can mean only the intended one.

use super::call::Callee;
use super::call::Passed;
use super::expressions::Found;
use super::{Checked, Checker};
use crate::ir::{Expr, Function};

impl<'a> Checker<'a> {
    pub(super) fn overloads_differ(&self, function: &Function, is_method: bool) -> Checked {
        for other in self.types.overloads(function) {
            let is_plain = function.has_plain_params()
                && function.has_form_of(other)
                && function.modifiers.is_empty();
            self.unsure_unless(
                is_plain && self.types.erasures_differ(function, other, is_method),
                "two overloads may clash",
            )?;
            self.unsure_unless(
                function.host == other.host || !self.types.dialect.top_level_functions,
                "a class's function hides its namesake",
            )?;
        }
        Ok(())
    }

    /// Whether the arguments are typed before an overload is chosen.
    pub(super) fn hides_targets(&self, callee: &Callee<'_>, passed: &[Passed<'a, '_>]) -> bool {
        let dialect = self.types.dialect;
        let mut overloads = callee
            .declared
            .into_iter()
            .flat_map(|function| self.types.overloads(function));
        if dialect.scala.overloads_hide_targets {
            return overloads
                .any(|other| dialect.scala.weak_inference || other.params.len() == passed.len());
        }
        !self.rivals(callee, passed).is_empty()
    }

    /// The overloads that neither the number of arguments nor the shape of a lambda rules out.
    fn rivals(&self, callee: &Callee<'_>, passed: &[Passed<'a, '_>]) -> Vec<&'a Function> {
        let overloads = callee
            .declared
            .into_iter()
            .flat_map(|function| self.types.overloads(function));
        let may_take = |rival: &&Function| {
            rival.params.len() == passed.len()
                && rival
                    .params
                    .iter()
                    .zip(passed)
                    .all(|(param, passed)| match passed.value {
                        Expr::Lambda(lambda)
                            if self.types.lambda_type(passed.ty).is_some()
                                && (lambda.ty.omitted
                                    || self.types.is_function_type(passed.ty)) =>
                        {
                            self.types.may_take(&param.ty, lambda)
                        }
                        _ => true,
                    })
        };
        overloads.filter(may_take).collect()
    }

    pub(super) fn resolves(
        &self,
        callee: &Callee<'_>,
        passed: &[Passed<'a, '_>],
        found: &[Option<Found>],
    ) -> Checked {
        for rival in self.rivals(callee, passed) {
            let mut arguments = rival.params.iter().zip(passed.iter().zip(found));
            let is_excluded = arguments.any(|(param, (passed, found))| {
                let value = passed.value;
                let is_fixed = !value.infers_type_args()
                    && (value.is_simple() || matches!(value, Expr::Lambda(_)));
                found.as_ref().is_some_and(|found| {
                    is_fixed && found.exact && self.types.cannot_pass(&found.ty, &param.ty)
                })
            });
            let is_beaten = callee
                .declared
                .is_some_and(|function| self.types.is_more_specific(function, rival));
            self.unsure_unless(is_excluded || is_beaten, "another overload may be chosen")?;
        }
        Ok(())
    }
}
