//! Applies a function or constructor, and decides whether omitted type arguments are certain.
//!
//! We do not imitate any compiler's inference. We follow what each type parameter depends on, in
//! the order that all the languages share: the expected type, then plain arguments, then lambdas,
//! one parameter list after another. A parameter is settled when
//!
//! - it is in an invariant position of the result, and the compiler sees the expected type; or
//! - an argument of an exact type makes it equal to the intended type, or at least that type.
//!
//! One that is not settled is still harmless if every solution gives a subtype of the result.

use super::call::{Call, Callee};
use super::call::{Passed, Way};
use super::evidence::{Bound, Evidence};
use super::expressions::{Found, Position, Propagation, Target};
use super::inference_rule::InferenceRule;
use super::{Checked, Checker};
use crate::ir::{Annotation, Arg, Expr, Modifiers, Name, Ty, TypeParam, Variance};

impl<'a> Checker<'a> {
    /// `intended` is the part of `type_args` that is the callee's own.
    pub(super) fn apply(
        &mut self,
        callee: &Callee<'_>,
        type_args: &Annotation<Vec<Ty>>,
        intended: &[Ty],
        args: &'a [Arg],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let infers = type_args.omitted && !callee.type_params.is_empty();
        self.infers |= infers;
        callee.declared.inspect(|it| self.meet_callee(it));
        let signature = callee.params.iter().map(|it| &it.ty).chain([callee.result]);
        signature.chain(intended).for_each(|ty| self.meet_type(ty));
        if callee.params.len() != args.len() {
            self.wrong_arity(callee, args)?;
            self.prove(&type_args.omitted, InferenceRule::NoSolution);
            self.leave_unchecked(args);
            let intended =
                self.type_arguments(callee.type_params, intended, callee.receiver.clone())?;
            return Ok(Found::at_most(self.types.read(callee.result, &intended)));
        }
        let passed = &self.pass(callee, args)?;
        let captures = intended.iter().any(Ty::is_wildcard);
        let is_shown =
            !infers && self.allows_fault() && callee.is_receiver_known && self.is_sole(callee);
        let intended = &self.spelled(is_shown, || {
            self.type_arguments(callee.type_params, intended, callee.receiver.clone())
        })?;
        if infers
            && !captures
            && self.is_unsolvable(
                callee,
                (self.ids.of(&type_args.omitted), intended),
                passed,
                target,
            )
        {
            self.prove(&type_args.omitted, InferenceRule::NoSolution);
            return Ok(Found::at_most(self.types.read(callee.result, intended)));
        }
        let is_overloaded = self.hides_targets(callee, passed);
        let call = |inferred| Call {
            callee,
            passed,
            intended,
            inferred,
            open: Vec::new(),
            stands_alone: false,
            is_overloaded,
            bounds: Vec::new(),
            is_clear: true,
        };
        if infers
            && let Some((found, rules)) =
                self.attempt(|this| this.inferred_call(call(callee.type_params), target))
        {
            rules
                .into_iter()
                .for_each(|rule| self.prove(&type_args.omitted, rule));
            return Ok(found);
        }
        self.unsure_unless(!captures, "a captured wildcard may not be inferred")?;
        if infers {
            self.restore(&type_args.omitted);
        }
        self.arguments(&mut call(&[]))?;
        Ok(Found {
            ty: self.types.read(callee.result, intended),
            exact: callee.exact,
        })
    }

    /// With the rule that settles each type parameter, if each has one.
    fn inferred_call<'c>(
        &mut self,
        mut call: Call<'a, 'c>,
        target: Option<Target<'_>>,
    ) -> Checked<Option<(Found, Vec<InferenceRule>)>> {
        let Call {
            callee,
            inferred,
            intended,
            passed,
            ..
        } = call;
        call.stands_alone = self.stands_alone(&call);
        let expected = target.filter(|target| match target.propagation {
            Propagation::None => false,
            _ if callee.makes_array() => false,
            _ if callee.has_flexible_result() && target.position == Position::Argument => false,
            Propagation::ThroughCall => !call.stands_alone,
            Propagation::Direct => true,
        });
        let mut from_expected = Vec::new();
        if let Some(expected) = expected {
            let open: Vec<&TypeParam> = inferred.iter().collect();
            let mut evidence = Evidence {
                types: &self.types,
                open: &open,
                bounds: &mut from_expected,
            };
            if !evidence.gather(callee.result, expected.ty, Variance::In) {
                from_expected.clear();
            }
        }
        let (captured, named): (Vec<_>, Vec<_>) = inferred
            .iter()
            .partition(|it| intended.get(&it.name).is_some_and(Ty::is_wildcard));
        let last_list = passed
            .iter()
            .map(|it| it.list + usize::from(matches!(it.way, Way::Receiver)))
            .max();
        // Under `super` an argument gives only an upper bound, which the fresh type may not meet.
        // So it does through the bound of another variable.
        let stands_alone = call.stands_alone;
        let is_beside_wildcard = |param: &TypeParam| {
            let is_passed = |other: &&TypeParam| {
                *other != param && passed.iter().any(|it| it.ty.mentions(&other.name))
            };
            let bounds = inferred.iter().filter(is_passed).map(|it| &it.bound);
            (passed.iter().map(|it| it.ty).chain(bounds))
                .any(|ty| ty.mentions(&param.name) && ty.any(&Ty::is_wildcard))
        };
        let is_fixed = |param: &TypeParam| {
            !(stands_alone && is_beside_wildcard(param))
                && from_expected.iter().any(|bound| {
                    bound.name == param.name
                        && bound.kind == Variance::Invariant
                        && Some(&bound.ty) == intended.get(&param.name)
                })
                && passed
                    .iter()
                    .all(|it| Some(it.list) == last_list || !it.ty.mentions(&param.name))
        };
        call.open = named.into_iter().filter(|param| !is_fixed(param)).collect();
        for param in &call.open {
            let lower = param
                .lower
                .as_ref()
                .filter(|lower| !lower.mentions_any(inferred));
            call.bounds.extend(lower.map(|lower| Bound {
                name: param.name.clone(),
                kind: Variance::Out,
                ty: self.types.read(lower, intended),
                is_captured: !callee.exact,
            }));
        }
        let found = self.arguments(&mut call)?;

        let unsettled: Vec<&TypeParam> = call
            .open
            .iter()
            .copied()
            .filter(|it| !call.is_settled(it, call.bounds.len()))
            .collect();
        let from_direct_target = if expected.is_some_and(|it| it.propagation == Propagation::Direct)
        {
            &from_expected[..]
        } else {
            &[]
        };
        let is_too_hard = self.types.dialect.scala.weak_inference
            && inferred.iter().any(|it| {
                it.higher || it.bound.mentions_any(inferred) || it.bound.any(&Ty::is_wildcard)
            });
        let result = self.types.read(callee.result, intended);
        let may_stray = self.may_stray(&call, target, &found);
        let rule = |param: &TypeParam| {
            if captured.contains(&param) {
                self.is_captured_once(&call, param, &found)
                    .then_some(InferenceRule::Capture)
            } else if unsettled.contains(&param) {
                self.is_harmless(&call, param, from_direct_target)
                    .then_some(InferenceRule::SoleBound)
            } else if call.open.contains(&param) {
                Some(InferenceRule::Arguments)
            } else {
                Some(InferenceRule::ExpectedType)
            }
        };
        let rules: Option<Vec<InferenceRule>> = inferred.iter().map(rule).collect();
        let rules = rules.filter(|_| call.is_clear && !is_too_hard && !may_stray);
        // Scala widens a variable that the result only consumes, which narrows the result.
        let may_narrow = self.consumes_any(callee.result, call.open.iter().copied());
        let exact = callee.exact && !may_narrow && unsettled.is_empty() && captured.is_empty();
        Ok(rules.map(|rules| (Found { ty: result, exact }, rules)))
    }

    /// Java solves a call once without its target (JLS 18.5.1). An F-bounded variable then becomes
    /// a fresh type, which cannot equal the fresh type of a nested call (JLS 18.4).
    fn stands_alone(&self, call: &Call<'a, '_>) -> bool {
        self.types.dialect.solves_without_target
            && call.inferred.iter().any(|param| {
                param.is_recursive(call.inferred)
                    || may_lack_greatest_lower_bound(call, param)
                    || self.may_lose_outer_type(call, param)
            })
    }

    /// Variables that bounds tie together may be joined, and JLS 4.10.4 joins no outer types.
    fn may_lose_outer_type(&self, call: &Call<'a, '_>, param: &TypeParam) -> bool {
        let is_unjoinable =
            |ty: &Ty| self.types.has_modifier(ty, Modifiers::INNER) && ty.has_wildcard_argument();
        param.bound.mentions_any(call.inferred)
            && (call.intended.get(&param.name)).is_some_and(|ty| ty.any(&is_unjoinable))
    }

    /// The parameter stands for the capture of one argument's wildcard, and nothing else needs it.
    fn is_captured_once(
        &self,
        call: &Call<'a, '_>,
        param: &TypeParam,
        found: &[Option<Found>],
    ) -> bool {
        let mut users = call
            .passed
            .iter()
            .zip(found)
            .filter(|(it, _)| it.ty.mentions(&param.name));
        let (Some((argument, Some(found))), None) = (users.next(), users.next()) else {
            return false;
        };
        let mentions = argument
            .ty
            .args()
            .iter()
            .filter(|arg| arg.mentions(&param.name));
        self.is_independent(call, param)
            && param.bound == Ty::Top
            && mentions.eq([&param.ty()])
            && !self.types.is_variant(argument.ty)
            // Only a stable path names a type member.
            && !self.types.has_modifier(argument.ty, Modifiers::TYPE_MEMBERS)
            && found.is_exactly(&call.intended.apply(argument.ty))
    }

    pub(super) fn is_independent(&self, call: &Call<'a, '_>, param: &TypeParam) -> bool {
        let in_bounds = |other: &TypeParam| {
            other.bound.mentions(&param.name)
                || other.lower.iter().any(|it| it.mentions(&param.name))
        };
        !param.higher
            && !param.bound.mentions_any(call.inferred)
            && !call.inferred.iter().any(in_bounds)
    }

    /// Whether the call conforms whatever the compiler picks for an unsettled parameter.
    fn is_harmless(&self, call: &Call<'a, '_>, param: &TypeParam, from_expected: &[Bound]) -> bool {
        let name = &param.name;
        if !self.is_independent(call, param) || call.callee.makes_array() {
            return false;
        }
        let is_passed = call.passed.iter().any(|it| it.ty.mentions(name));
        if !is_passed && param.lower.is_none() {
            // Only the expected type speaks of it, and says just one thing that its bound does not.
            let mut own = from_expected.iter().filter(|bound| bound.name == *name);
            let is_informative = |bound: &Bound| {
                // A library's `Any` may stand for Java's `?`, which says nothing.
                Some(&bound.ty) == call.intended.get(name)
                    && bound.ty != param.bound
                    && bound.ty != Ty::ANY
            };
            return own.next().is_some_and(is_informative)
                && own.next().is_none()
                && !(self.types.dialect.scala.weak_inference && param.bound != Ty::Top);
        }
        // It becomes its one lower bound, which a covariant result passes on.
        let lower: Vec<&Bound> = call
            .bounds
            .iter()
            .filter(|it| it.name == *name && it.kind == Variance::Out)
            .collect();
        let is_lambda_input = |it: &Passed<'a, '_>| {
            matches!(it.value, Expr::Lambda(_))
                && self.occurs_other_than(name, it.ty, Variance::Out)
        };
        matches!(lower[..], [_])
            && !self.occurs_other_than(name, call.callee.result, Variance::Out)
            && !call.passed.iter().any(is_lambda_input)
    }

    pub(super) fn occurs(&self, name: &Name, ty: &Ty, position: Variance) -> bool {
        let mut occurs = false;
        self.types
            .for_each_occurrence(ty, Variance::Out, &mut |var, at| {
                occurs |= var == name && at == position
            });
        occurs
    }

    fn occurs_other_than(&self, name: &Name, ty: &Ty, position: Variance) -> bool {
        let positions = [Variance::Invariant, Variance::Out, Variance::In];
        positions
            .into_iter()
            .any(|other| other != position && self.occurs(name, ty, other))
    }
}

/// Two upper bounds may have none if one has wildcards (JLS 5.1.10), or if one comes from a nested
/// call, which is then solved as it likes.
fn may_lack_greatest_lower_bound(call: &Call<'_, '_>, param: &TypeParam) -> bool {
    let is_above = |ty: &Ty| matches!(ty, Ty::Wildcard(Variance::In, it) if **it == param.ty());
    let above = Vec::from_iter(call.passed.iter().filter(|it| it.ty.any(&is_above)));
    let is_nested = |it: &&Passed<'_, '_>| it.value.any_branch(&Expr::infers_type_args);
    param.bound.has_wildcard_argument() && !above.is_empty()
        || above.len() > 1 && above.iter().any(is_nested)
}
