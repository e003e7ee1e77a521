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

use std::borrow::Cow;

use super::arguments::{Passed, Way};
use super::evidence::{Bound, Evidence};
use super::expressions::{Found, Position, Sight, Target};
use super::{Checked, Checker, FaultKind};
use crate::dialect::ARRAY_OF;
use crate::ir::{Annotation, Expr, Function, Lambda, Name, Param, Ty, TypeParam, Variance};
use crate::types::Substitution;

/// A function or constructor, with its types as declared.
pub(super) struct Callee<'c> {
    pub type_params: &'c [TypeParam],
    pub params: Cow<'c, [Param]>,
    pub result: &'c Ty,
    /// Binds the type parameters of a method's class.
    pub receiver: Substitution,
    /// The compiler sees the receiver's type exactly, and so this very signature.
    pub exact: bool,
    /// So it does but for the capture of the receiver's wildcards.
    pub is_receiver_known: bool,
    /// None for a primary constructor.
    pub declared: Option<&'c Function>,
    pub takes_names: bool,
    /// They are harmless only for arguments that have a class of their own.
    pub has_unseen_overloads: bool,
}

impl Callee<'_> {
    /// Its element type must be known at run time, so only the intended one will do. An expected
    /// type does not pin that down, because Java's arrays are covariant.
    fn makes_array(&self) -> bool {
        self.declared
            .is_some_and(|function| function.name == ARRAY_OF)
    }
}

/// One call being checked.
struct Call<'a, 'c> {
    callee: &'c Callee<'c>,
    passed: &'c [Passed<'a, 'c>],
    intended: &'c Substitution,
    /// Empty if the type arguments are written.
    inferred: &'c [TypeParam],
    /// Those of `inferred` that the expected type does not settle.
    open: Vec<&'c TypeParam>,
    /// No argument can lean on the expected type.
    stands_alone: bool,
    is_overloaded: bool,
    bounds: Vec<Bound>,
    is_clear: bool,
}

impl Call<'_, '_> {
    fn is_open_in(&self, ty: &Ty) -> bool {
        self.open.iter().any(|param| ty.mentions(&param.name))
    }

    /// The first `count` bounds leave the parameter nothing but its intended type.
    fn is_settled(&self, param: &TypeParam, count: usize) -> bool {
        self.is_settled_by(param, &|index| index < count)
    }

    fn is_settled_by(&self, param: &TypeParam, is_seen: &dyn Fn(usize) -> bool) -> bool {
        let own = || {
            let seen = self
                .bounds
                .iter()
                .enumerate()
                .filter(|(index, _)| is_seen(*index));
            seen.map(|(_, bound)| bound)
                .filter(|bound| bound.name == param.name && bound.kind != Variance::In)
        };
        let is_intended =
            |bound: &Bound| !bound.is_captured && Some(&bound.ty) == self.intended.get(&param.name);
        // The least upper bound of several types need not keep the wildcards of the widest.
        let is_joined = |bound: &Bound| {
            bound.kind == Variance::Out && bound.ty.any(&Ty::is_wildcard) && own().count() > 1
        };
        own().any(|bound| is_intended(bound) && !is_joined(bound))
    }

    /// A variable is solved together with those that its bounds tie it to (JLS 18.4).
    fn is_tied_to(&self, param: &TypeParam, ty: &Ty) -> bool {
        let mut tied: Vec<&TypeParam> = self
            .inferred
            .iter()
            .filter(|it| ty.mentions(&it.name))
            .collect();
        for _ in self.inferred {
            let is_next = |it: &&TypeParam| {
                !tied.contains(it)
                    && tied.iter().any(|other| {
                        other.bound.mentions(&it.name) || it.bound.mentions(&other.name)
                    })
            };
            let next: Vec<_> = self.inferred.iter().filter(is_next).collect();
            tied.extend(next);
        }
        tied.contains(&param)
    }

    fn is_settled_in(&self, ty: &Ty, count: usize) -> bool {
        self.open
            .iter()
            .all(|param| !ty.mentions(&param.name) || self.is_settled(param, count))
    }
}

impl<'a> Checker<'a> {
    /// `intended` is the part of `type_args` that is the callee's own.
    pub(super) fn apply(
        &mut self,
        callee: &Callee<'_>,
        type_args: &Annotation<Vec<Ty>>,
        intended: &[Ty],
        args: &'a [Expr],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let infers = type_args.omitted && !callee.type_params.is_empty();
        self.infers |= infers;
        if callee.params.len() != args.len() {
            self.wrong_arity(callee, args)?;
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
            && self.is_unsolvable(callee, (type_args.site(), intended), passed, target)
        {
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
            && let Some(found) =
                self.attempt(|this| this.inferred_call(call(callee.type_params), target))
        {
            return Ok(found);
        }
        self.be_sure(!captures, "a captured wildcard may not be inferred")?;
        if infers {
            self.report.uncertain.push(type_args.site());
        }
        self.arguments(&mut call(&[]))?;
        Ok(Found {
            ty: self.types.read(callee.result, intended),
            exact: callee.exact,
        })
    }

    fn inferred_call<'c>(
        &mut self,
        mut call: Call<'a, 'c>,
        target: Option<Target<'_>>,
    ) -> Checked<Option<Found>> {
        let Call {
            callee,
            inferred,
            intended,
            passed,
            ..
        } = call;
        // Java solves a call once without its target (JLS 18.5.1). An F-bounded variable then
        // becomes a fresh type, which cannot equal the fresh type of a nested call (JLS 18.4).
        call.stands_alone = self.types.dialect.solves_without_target
            && inferred.iter().any(|param| param.is_recursive(inferred));
        let expected = target.filter(|target| match target.sight {
            Sight::Hidden => false,
            _ if callee.makes_array() => false,
            Sight::ThroughCall => !call.stands_alone,
            Sight::Direct => true,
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
        let stands_alone = call.stands_alone;
        let is_fixed = |param: &TypeParam| {
            !(stands_alone
                && passed
                    .iter()
                    .any(|it| it.ty.mentions(&param.name) && it.ty.any(&Ty::is_wildcard)))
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
        let from_direct_target = if expected.is_some_and(|it| it.sight == Sight::Direct) {
            &from_expected[..]
        } else {
            &[]
        };
        let is_too_hard = self.types.dialect.weak_inference
            && inferred.iter().any(|it| {
                it.higher || it.bound.mentions_any(inferred) || it.bound.any(&Ty::is_wildcard)
            });
        let is_certain = call.is_clear
            && !is_too_hard
            && captured
                .iter()
                .all(|param| self.is_captured_once(&call, param, &found))
            && unsettled
                .iter()
                .all(|param| self.is_harmless(&call, param, from_direct_target));
        // Scala widens a variable that the result only consumes, which narrows the result.
        let may_narrow = call
            .open
            .iter()
            .any(|param| self.occurs(&param.name, callee.result, Variance::In));
        Ok(is_certain.then(|| Found {
            ty: self.types.read(callee.result, intended),
            exact: callee.exact && !may_narrow && unsettled.is_empty() && captured.is_empty(),
        }))
    }

    /// Checks each argument and gathers its evidence. Gives the types of those that are no lambdas.
    fn arguments(&mut self, call: &mut Call<'a, '_>) -> Checked<Vec<Option<Found>>> {
        let passed = call.passed;
        let mut found = vec![None; passed.len()];
        for list in passed.chunk_by(|one, other| one.list == other.list) {
            let before = call.bounds.len();
            let offset = passed
                .iter()
                .take_while(|it| it.list < list[0].list)
                .count();
            let mut lambdas = Vec::new();
            for (index, argument) in list.iter().enumerate() {
                let Some(ty) = self.parameter_type(call, argument) else {
                    let wildcard = match argument.ty {
                        Ty::Var(name) if self.demands(call.callee, argument.ty) => {
                            call.intended.get(name)
                        }
                        _ => None,
                    };
                    self.captured_write(argument.value, wildcard)?;
                    continue;
                };
                match self.bare_lambda(call, argument, &ty) {
                    Some(lambda) => lambdas.push((argument, lambda, ty, call.bounds.len())),
                    None => found[offset + index] = Some(self.argument(call, argument, &ty)?),
                }
            }
            for (argument, lambda, ty, earlier) in lambdas {
                let seen = match self.types.dialect {
                    dialect if dialect.postpones_lambdas => call.bounds.len(),
                    dialect if dialect.weak_inference => before,
                    _ => earlier,
                };
                self.lambda_argument(call, argument, lambda, &ty, seen)?;
            }
            // Scala solves for a list's type parameters before it looks at the next.
            if offset + list.len() < passed.len() {
                call.is_clear &= list
                    .iter()
                    .all(|it| call.is_settled_in(it.ty, call.bounds.len()));
            }
        }
        self.resolves(call.callee, passed, &found)?;
        Ok(found)
    }

    /// `None` for a captured type that no value has.
    fn parameter_type(&self, call: &Call<'a, '_>, argument: &Passed<'a, '_>) -> Option<Ty> {
        if !call.callee.receiver.captures_in(argument.ty) {
            return Some(call.intended.apply(argument.ty));
        }
        self.types.write(argument.ty, call.intended)
    }

    /// What an argument of another type would be, if that is certain to be a fault.
    fn fault(&self, call: &Call<'a, '_>, argument: &Passed<'a, '_>, ty: &Ty) -> Option<FaultKind> {
        let is_library = call.callee.declared.is_some_and(|it| it.origin.is_some());
        match argument.way {
            _ if argument.ty.mentions_any(call.inferred)
                || !self.demands(call.callee, argument.ty) =>
            {
                None
            }
            Way::Receiver => (!is_library).then_some(FaultKind::Receiver),
            Way::SoleVararg if ty.is_array() => None,
            _ => Some(FaultKind::Argument),
        }
    }

    /// A narrower receiver can widen a parameter, by variance or by capture.
    fn may_widen(&self, call: &Call<'a, '_>, declared: &Ty) -> bool {
        let Callee {
            exact, receiver, ..
        } = call.callee;
        receiver.captures_in(declared)
            || (!exact
                && self.types.dialect.declaration_site_variance
                && receiver.changes(declared))
    }

    fn sight(&self, call: &Call<'a, '_>, declared: &Ty) -> Sight {
        let is_generic = declared.mentions_any(call.inferred);
        let is_captured = call.inferred.iter().any(|it| {
            declared.mentions(&it.name) && call.intended.get(&it.name).is_some_and(Ty::is_wildcard)
        });
        if call.is_overloaded
            || is_captured
            || (is_generic && call.stands_alone)
            || call.is_open_in(declared)
        {
            Sight::Hidden
        } else if is_generic {
            Sight::ThroughCall
        } else {
            Sight::Direct
        }
    }

    fn argument(
        &mut self,
        call: &mut Call<'a, '_>,
        argument: &Passed<'a, '_>,
        ty: &Ty,
    ) -> Checked<Found> {
        let Passed {
            value,
            ty: declared,
            way,
            ..
        } = *argument;
        let (sight, position) = match way {
            Way::Given(given) => {
                call.is_clear &= call.is_settled_in(declared, call.bounds.len());
                return self.given(given, ty);
            }
            Way::Receiver => (Sight::Hidden, Position::Operand),
            Way::SoleVararg if self.types.dialect.covariant_arrays => {
                (Sight::Hidden, Position::Operand)
            }
            _ if self.may_widen(call, declared) => (Sight::Hidden, Position::Argument),
            _ => (self.sight(call, declared), Position::Argument),
        };
        let found = self.conform(
            value,
            Target {
                ty,
                sight,
                position,
                fault: self.fault(call, argument, ty),
            },
        )?;
        if position == Position::Operand {
            let may_spread = matches!(way, Way::SoleVararg) && found.ty.is_array();
            self.be_sure(
                (found.exact || value.is_simple()) && !may_spread,
                "the value's own type may not conform",
            )?;
        }
        self.be_sure(
            !call.callee.has_unseen_overloads || !self.fits_anywhere(value),
            "another overload may take this argument too",
        )?;
        if call.is_open_in(declared) || (call.stands_alone && declared.mentions_any(call.inferred))
        {
            self.learn(call, declared, value, &found);
        }
        Ok(found)
    }

    fn learn(&self, call: &mut Call<'a, '_>, declared: &Ty, value: &Expr, found: &Found) {
        let before = call.bounds.len();
        let mut evidence = Evidence {
            types: &self.types,
            open: &call.open,
            bounds: &mut call.bounds,
        };
        let is_clear = evidence.gather(declared, &found.ty, Variance::Out);
        let mut equalities = call.bounds[before..]
            .iter()
            .filter(|bound| bound.kind == Variance::Invariant);
        let is_intended = equalities.all(|bound| Some(&bound.ty) == call.intended.get(&bound.name));
        // A subtype of a variable's type has the same invariant arguments.
        let is_exact = found.exact
            || (matches!(value, Expr::Var(_))
                && !self.types.is_variant(declared)
                && matches!(declared, Ty::Class(..))
                && !declared.is_array());
        call.is_clear &= is_clear && is_intended && is_exact;
    }

    /// The argument, if it is a lambda that takes its type from this parameter.
    fn bare_lambda(
        &self,
        call: &Call<'a, '_>,
        argument: &Passed<'a, '_>,
        ty: &Ty,
    ) -> Option<&'a Lambda> {
        let Expr::Lambda(lambda) = argument.value else {
            return None;
        };
        let is_bare = lambda.ty.omitted
            && matches!(argument.way, Way::Plain)
            && !call.is_overloaded
            && !(call.callee.receiver.captures_in(argument.ty)
                && self.types.has_contrary_wildcard(ty))
            && self.types.lambda_type(argument.ty).is_some()
            && self.types.lambda_type(ty).as_ref() == Some(&lambda.ty.intended)
            && !(self.types.dialect.declaration_site_variance
                && self.may_widen(call, argument.ty)
                && !lambda.param_types.omitted);
        is_bare.then_some(lambda)
    }

    /// `seen` counts the bounds that the compiler has when it types the lambda's parameters.
    fn lambda_argument(
        &mut self,
        call: &mut Call<'a, '_>,
        argument: &Passed<'a, '_>,
        lambda: &'a Lambda,
        ty: &Ty,
        seen: usize,
    ) -> Checked {
        let declared = self
            .types
            .lambda_type(argument.ty)
            .and_then(|ty| self.types.shape(&ty));
        let declared = declared.ok_or_else(|| self.doubt("the parameter takes no lambda"))?;
        let count = if self.has_written_params(lambda) {
            usize::MAX
        } else {
            seen
        };
        call.is_clear &=
            count == usize::MAX || self.are_inputs_settled(call, &declared.params, count);
        call.is_clear &= !(call.stands_alone && argument.ty.mentions_any(call.inferred));
        // Scala may pick any solution for what a method's bare name takes.
        let is_eta = self.types.dialect.eta_expansion && self.types.reference(lambda).is_some();
        call.is_clear &= !(is_eta && declared.params.iter().any(|ty| call.is_open_in(ty)));
        let exact = !declared.params.iter().any(|ty| self.may_widen(call, ty));
        let sight = if self.may_widen(call, &declared.result) {
            Sight::Hidden
        } else {
            self.sight(call, &declared.result)
        };
        let is_library = call.callee.declared.is_some_and(|it| it.origin.is_some());
        let before = call.bounds.len();
        let target = Target {
            ty,
            sight,
            position: Position::Argument,
            fault: self.fault(call, argument, ty),
        };
        let result = self.passed_lambda(argument.value, lambda, target, exact, is_library)?;
        if let (Some(found), Some(value)) = (result, &lambda.body.result)
            && call.is_open_in(&declared.result)
        {
            self.learn(call, declared.result.boxed(), value, &found);
        }
        // To convert a lambda, Scala solves for the whole interface before the arguments after it.
        if !self.types.dialect.postpones_lambdas
            && !self.types.is_function_type(&lambda.ty.intended)
        {
            let is_seen = |index| index < seen || index >= before;
            call.is_clear &= call
                .open
                .iter()
                .all(|it| !argument.ty.mentions(&it.name) || call.is_settled_by(it, &is_seen));
        }
        Ok(())
    }

    /// Whether the first `count` bounds settle the types of a lambda's parameters.
    fn are_inputs_settled(&self, call: &Call<'a, '_>, inputs: &[Ty], count: usize) -> bool {
        let dialect = self.types.dialect;
        // Kotlin puts off an anonymous function as it does a lambda.
        let is_put_off = |it: &Passed<'a, '_>| matches!(it.value, Expr::Lambda(lambda) if !dialect.converts_everywhere && !lambda.ty.omitted && self.types.is_function_type(&lambda.ty.intended));
        let is_known = |param: &TypeParam, input: &Ty| {
            // Scala widens a variable that the lambda's parameter only consumes.
            let may_widen =
                !dialect.postpones_lambdas && self.occurs(&param.name, input, Variance::In);
            call.is_settled(param, count)
                && !may_widen
                && !call
                    .passed
                    .iter()
                    .any(|it| it.ty.mentions(&param.name) && is_put_off(it))
        };
        inputs.iter().all(|input| {
            call.open
                .iter()
                .all(|param| !call.is_tied_to(param, input) || is_known(param, input))
        })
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
            && found.is_exactly(&call.intended.apply(argument.ty))
    }

    fn is_independent(&self, call: &Call<'a, '_>, param: &TypeParam) -> bool {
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
            let is_telling = |bound: &Bound| {
                Some(&bound.ty) == call.intended.get(name) && bound.ty != param.bound
            };
            return own.next().is_some_and(is_telling)
                && own.next().is_none()
                && !(self.types.dialect.weak_inference && param.bound != Ty::Top);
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

    fn occurs(&self, name: &Name, ty: &Ty, position: Variance) -> bool {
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
