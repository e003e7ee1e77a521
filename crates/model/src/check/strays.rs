//! Where a compiler may solve a call otherwise than intended, though its bounds look settled.

use super::Checker;
use super::call::Call;
use super::evidence::Bound;
use super::expressions::{Found, Position, Propagation, Target};
use crate::ir::{Expr, Ty, TypeParam, Variance};

impl<'a> Checker<'a> {
    /// `found` has the type of each argument that is passed.
    pub(super) fn may_stray(
        &self,
        call: &Call<'a, '_>,
        target: Option<Target<'_>>,
        found: &[Option<Found>],
    ) -> bool {
        let result = call.callee.result;
        self.may_join_wildcards(call, target)
            || bounds_by_inferred_constructor(call.inferred)
            || self.may_rise_to_argument(call)
            || self.may_rise_to_written_type(call)
            || target.is_some_and(|it| {
                let is_loose = *it.ty != self.types.read(result, call.intended)
                    || matches!(result, Ty::Union(_));
                is_loose && self.may_rise_to_target(call)
                    || self.may_clash_with_bound(call, it.ty)
                    || self.may_become_box(call, it, found)
            })
    }

    /// For a primitive target, Java makes a variable that is the result equal to the target's box,
    /// unless it is already bounded by a box (JLS 18.5.2.1). A lambda or a nested call may give that
    /// bound too late.
    fn may_become_box(
        &self,
        call: &Call<'a, '_>,
        target: Target<'_>,
        found: &[Option<Found>],
    ) -> bool {
        // A primitive comes here as its box, from which nothing is propagated.
        let may_be_primitive =
            target.propagation == Propagation::None && Ty::UNBOXABLE.contains(target.ty);
        let is_given_a_box = |param: &TypeParam| {
            call.passed.iter().zip(found).any(|(passed, found)| {
                *passed.ty == param.ty()
                    && !passed.value.any_branch(&Expr::infers_type_args)
                    && (found.as_ref()).is_some_and(|it| it.exact && Ty::UNBOXABLE.contains(&it.ty))
            })
        };
        self.types.dialect.solves_without_target
            && may_be_primitive
            && call.inferred.iter().any(|param| {
                *call.callee.result == param.ty()
                    && call.intended.get(&param.name) != Some(target.ty)
                    && !is_given_a_box(param)
            })
    }

    /// Scala may take a variable from the call's target instead: one that is higher-kinded, that
    /// has a lower bound and types a lambda, or that is the lower bound of another beside a lambda.
    fn may_rise_to_target(&self, call: &Call<'a, '_>) -> bool {
        let types_a_lambda = call.inferred.iter().any(|it| call.is_in_lambda(it));
        self.types.dialect.scala.types_lambdas_in_order
            && call.open.iter().any(|param| {
                call.callee.result.mentions(&param.name)
                    && (param.higher
                        || param.lower.is_some() && call.is_in_lambda(param)
                        || call.is_below_another(param) && types_a_lambda)
            })
    }

    /// To type a lambda, a variable may be fixed at another argument's upper bound: in Scala before
    /// its declared lower bound counts, and in Kotlin before the lambda's own type does. Scala may
    /// also fix a variable that it is the lower bound of, before the lambda's result is known.
    fn may_rise_to_argument(&self, call: &Call<'a, '_>) -> bool {
        let is_above = |param: &TypeParam, bound: &Bound| {
            bound.name == param.name
                && bound.kind == Variance::In
                && Some(&bound.ty) != call.intended.get(&param.name)
        };
        let is_fixed_early =
            |param: &TypeParam| match !self.types.dialect.scala.types_lambdas_in_order {
                true => call.passed.iter().any(|it| {
                    matches!(it.value, Expr::Lambda(_)) && *it.ty.without_null() == param.ty()
                }),
                false => param.lower.is_some() && call.is_in_lambda(param),
            };
        call.open.iter().any(|param| {
            is_fixed_early(param) && call.bounds.iter().any(|bound| is_above(param, bound))
                || call.is_in_lambda(param) && call.is_below_another(param)
        })
    }

    fn may_rise_to_written_type(&self, call: &Call<'a, '_>) -> bool {
        let is_narrowed = |value: &Expr| match value {
            Expr::Var(name) => self.variable(name).is_ok_and(|it| it.declared.is_some()),
            _ => false,
        };
        self.types.dialect.groovy.infers_from_written_types
            && (call.passed.iter())
                .any(|it| it.ty.mentions_any(call.inferred) && is_narrowed(it.value))
    }

    /// In Java two upper bounds must agree on each generic supertype that they share (JLS 18.3.1),
    /// and one with a wildcard may not.
    fn may_clash_with_bound(&self, call: &Call<'a, '_>, target: &Ty) -> bool {
        if !self.types.dialect.solves_without_target {
            return false;
        }
        let is_generic = |ty: &Ty| !ty.args().is_empty();
        let above_arguments = target.with_parts().into_iter().filter_map(|it| match it {
            Ty::Wildcard(Variance::Out, upper) => Some(&**upper),
            _ => None,
        });
        let above_arguments = Vec::from_iter(above_arguments);
        let may_clash = |param: &TypeParam| {
            let uppers = match call.callee.result {
                result if *result == param.ty() => &[target][..],
                result if result.mentions(&param.name) => &above_arguments,
                _ => &[],
            };
            param.bound.any(&is_generic)
                && uppers.iter().any(|upper| {
                    upper.has_wildcard_argument()
                        || is_generic(upper) && param.bound.any(&Ty::is_wildcard)
                })
        };
        call.inferred.iter().any(may_clash)
    }

    /// A variable that is solved together with others may be joined with their lower bounds, and
    /// a join need not keep a wildcard.
    fn may_join_wildcards(&self, call: &Call<'a, '_>, target: Option<Target<'_>>) -> bool {
        let is_in_open_call = target.is_some_and(|it| {
            it.position == Position::Argument && it.propagation == Propagation::None
        });
        call.open.iter().any(|param| {
            let own = || call.bounds.iter().filter(|bound| bound.name == param.name);
            (is_in_open_call || !self.is_independent(call, param))
                && own().all(|bound| bound.kind != Variance::Invariant)
                && own()
                    .any(|bound| bound.kind == Variance::Out && bound.ty.has_wildcard_argument())
        })
    }
}

/// Scala may settle a variable or a constructor in its bound before the arguments speak of it.
fn bounds_by_inferred_constructor(inferred: &[TypeParam]) -> bool {
    let mut bounds = (inferred.iter()).flat_map(|param| param.lower.iter().chain([&param.bound]));
    bounds.any(|bound| {
        inferred
            .iter()
            .any(|it| it.higher && bound.mentions(&it.name))
    })
}
