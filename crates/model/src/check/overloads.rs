//! Overloads: that their declarations differ, and that a call can mean only the intended one.

use super::call::Callee;
use super::call::Passed;
use super::expressions::Found;
use super::{Checked, Checker};
use crate::ir::{Arg, Expr, Function, Lambda, LambdaStyle, Modifiers, Ty};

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

    /// Whether the value takes its very class from the parameter, as null does.
    pub(super) fn fits_anywhere(&self, value: &Expr) -> bool {
        match value {
            Expr::Null | Expr::Throw => true,
            Expr::Call { name, args, .. } if value.infers_type_args() => {
                let mut callees = self.types.callees(name);
                callees.any(|callee| self.leaves_result_open(callee, args))
            }
            Expr::If {
                then, otherwise, ..
            } => self.fits_anywhere(then) || self.fits_anywhere(otherwise),
            Expr::Match(choice) => choice
                .arms
                .iter()
                .map(|arm| &arm.value)
                .chain(&choice.otherwise)
                .any(|it| self.fits_anywhere(it)),
            _ => false,
        }
    }

    /// Whether the result is a variable that no argument gives a class. Varargs may get none.
    fn leaves_result_open(&self, callee: &Function, args: &[Arg]) -> bool {
        let Ty::Var(result) = &callee.result else {
            return false;
        };
        let gives_class = |arg: &Arg| {
            matches!(arg, Arg::Given(_)) || arg.values().iter().any(|it| !self.fits_anywhere(it))
        };
        let mut passed = callee.params.iter().zip(args);
        !passed.any(|(param, arg)| param.ty.is_var(result) && gives_class(arg))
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
                            self.may_take(&param.ty, lambda)
                        }
                        _ => true,
                    })
        };
        overloads.filter(may_take).collect()
    }

    fn may_take(&self, param: &Ty, lambda: &Lambda) -> bool {
        let param = param.without_null();
        let arity = self
            .types
            .lambda_type(param)
            .and_then(|ty| self.types.shape(&ty))
            .map(|shape| shape.params.len());
        match arity {
            _ if lambda.style == LambdaStyle::Reference => true,
            // Kotlin's lambda without parameters may have `it`.
            Some(arity) => {
                arity == lambda.params.len()
                    || (self.types.dialect.function_types && arity.max(lambda.params.len()) < 2)
            }
            None => !self.is_concrete(param),
        }
    }

    /// No function converts to it.
    pub(super) fn is_concrete(&self, ty: &Ty) -> bool {
        *ty == Ty::STRING
            || self
                .types
                .own_class(ty)
                .is_some_and(|class| class.kind.is_concrete())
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
                found.as_ref().is_some_and(|found| {
                    self.cannot_pass(passed.value, found, param.ty.without_null())
                })
            });
            let is_beaten = callee
                .declared
                .is_some_and(|function| self.is_more_specific(function, rival));
            self.unsure_unless(is_excluded || is_beaten, "another overload may be chosen")?;
        }
        Ok(())
    }

    /// We know how the program's own classes relate to any other, and nothing else for certain.
    fn cannot_pass(&self, value: &Expr, found: &Found, param: &Ty) -> bool {
        let ty = self.types.upper_class(found.ty.without_null());
        let is_fixed = found.exact
            && !value.infers_type_args()
            && (value.is_simple() || matches!(value, Expr::Lambda(_)));
        let may_convert = self.types.is_function_type(ty) && !self.is_concrete(param);
        let has_known_parents = self
            .types
            .own_class(ty)
            .is_some_and(|class| !class.is(Modifiers::ENUM))
            && *param != Ty::ANY;
        let has_known_children = *param == Ty::STRING || self.types.own_class(param).is_some();
        is_fixed
            && !may_convert
            && matches!(ty, Ty::Class(..) | Ty::Top)
            && (has_known_parents || has_known_children)
            && param
                .class_name()
                .is_some_and(|class| self.types.view_as(ty, class).is_none())
    }

    /// Only for functions: Scala also weighs which class declares a method.
    fn is_more_specific(&self, function: &Function, rival: &Function) -> bool {
        let is_simple = |it: &Function| {
            it.type_params.is_empty()
                && self.program.functions.iter().any(|own| own.name == it.name)
        };
        let mut params = function.params.iter().zip(&rival.params);
        is_simple(function)
            && is_simple(rival)
            && params.all(|(mine, theirs)| self.types.is_subtype(&mine.ty, &theirs.ty))
    }
}
