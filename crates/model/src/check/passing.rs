//! Checks a call's arguments in the order that the languages share, and gathers their evidence.

use super::call::{Call, Callee};
use super::call::{Passed, Way};
use super::evidence::Evidence;
use super::expressions::{Found, Position, Propagation, Target};
use super::{Checked, Checker, FaultKind};
use crate::ir::{Arg, Expr, Lambda, Ty, TypeParam, Variance};

impl<'a> Checker<'a> {
    /// Checks each argument and gathers its evidence. Gives the types of those that are no lambdas.
    pub(super) fn arguments(&mut self, call: &mut Call<'a, '_>) -> Checked<Vec<Option<Found>>> {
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
                    dialect if !dialect.scala.types_lambdas_in_order => call.bounds.len(),
                    dialect if dialect.scala.weak_inference => before,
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
        // The values in Groovy's map of properties are assigned, and so coerced.
        let is_assigned = call.callee.takes_names && self.types.dialect.groovy.map_constructors;
        match argument.way {
            _ if is_assigned && self.may_convert(&Ty::Top, ty, Position::Assignment) => None,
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

    fn propagation(&self, call: &Call<'a, '_>, declared: &Ty) -> Propagation {
        let is_generic = declared.mentions_any(call.inferred);
        let is_captured = call.inferred.iter().any(|it| {
            declared.mentions(&it.name) && call.intended.get(&it.name).is_some_and(Ty::is_wildcard)
        });
        // Kotlin solves for the read-only collection, and then holds the argument to the other.
        let is_flexible =
            call.callee.is_from_java() && self.types.may_be_covariant(declared.without_null());
        if call.is_overloaded
            || is_flexible
            || is_captured
            || (is_generic && call.stands_alone)
            || call.is_open_in(declared)
        {
            Propagation::None
        } else if is_generic {
            Propagation::ThroughCall
        } else {
            Propagation::Direct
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
        let (propagation, position) = match way {
            Way::Given(given) => {
                call.is_clear &= call.is_settled_in(declared, call.bounds.len());
                return self.given(given, ty);
            }
            Way::Receiver => (Propagation::None, Position::Operand),
            Way::SoleVararg if self.types.dialect.covariant_arrays => {
                // Its result may be taken for the whole array before any lambda is looked at.
                if let Expr::Call { type_args, .. } = value
                    && value.infers_type_args()
                {
                    self.restore(&type_args.omitted);
                }
                (Propagation::None, Position::Operand)
            }
            _ if self.may_widen(call, declared) => (Propagation::None, Position::Argument),
            _ => (self.propagation(call, declared), Position::Argument),
        };
        let found = self.conform(
            value,
            Target {
                ty,
                propagation,
                position,
                fault: self.fault(call, argument, ty),
            },
        )?;
        if position == Position::Operand {
            let may_spread = matches!(way, Way::SoleVararg) && found.ty.is_array();
            self.unsure_unless(
                (found.exact || value.has_own_class()) && !may_spread,
                "the value's own type may not conform",
            )?;
        }
        self.unsure_unless(
            !call.callee.has_unseen_overloads || !self.types.fits_anywhere(value),
            "another overload may take this argument too",
        )?;
        if call.is_open_in(declared) || (call.stands_alone && declared.mentions_any(call.inferred))
        {
            self.learn(call, declared, value, &found);
        }
        Ok(found)
    }

    /// A nested call's variable stays open, and a container from Java may be covariant. So their
    /// type arguments are only lower bounds, and what those consume is bounded only from above.
    fn may_rise(&self, call: &Call<'a, '_>, declared: &Ty, stays_open: bool) -> bool {
        let consumes = |ty: &Ty| {
            matches!(ty, Ty::Wildcard(Variance::In, _)) && call.is_open_in(ty)
                || self.consumes_any(ty, call.open.iter().copied())
        };
        declared.any(&|ty| {
            (stays_open || self.types.may_be_covariant(ty))
                && ty.parts().iter().any(|part| part.any(&consumes))
        })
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
        // Such a call is solved with the call around it.
        let stays_open = value.any_branch(&Expr::infers_type_args);
        // Scala passes the open type inwards, where a variant class bounds it on one side only.
        let is_variant = |ty: &Ty| self.types.is_variant(ty) && call.is_open_in(ty);
        let is_loosened = self.types.dialect.scala.types_lambdas_in_order
            && stays_open
            && declared.parts().iter().any(|arg| arg.any(&is_variant));
        let may_rise = self.may_rise(call, declared, stays_open);
        call.is_clear &= is_clear
            && !may_rise
            && is_intended
            && is_exact
            && !is_loosened
            && !self.is_typed_too_late(call, declared, value);
    }

    /// A lambda in the argument is looked at only after the callee's bounds have decided.
    fn is_typed_too_late(&self, call: &Call<'a, '_>, declared: &Ty, value: &Expr) -> bool {
        let is_bounded = |param: &&TypeParam| {
            param.ty() == *declared.without_null() && ![Ty::Top, Ty::ANY].contains(&param.bound)
        };
        // Kotlin gives an anonymous function the parameters of its variable's bound.
        (self.leads_to_postponed(value) && call.open.iter().any(is_bounded))
            // Java has made an F-bounded variable a fresh type by then.
            || (call.stands_alone && infers_from_lambda(value))
    }

    /// Whether an anonymous function is solved with the call that takes `value`.
    fn leads_to_postponed(&self, value: &Expr) -> bool {
        leads_to(value, &|it| self.is_postponed(it))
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
        self.unsure_unless(
            !call.callee.has_unseen_overloads || !self.types.refers_to_overload(lambda),
            "another overload may take this reference too",
        )?;
        let count = if self.has_written_params(lambda) {
            usize::MAX
        } else {
            seen
        };
        call.is_clear &=
            count == usize::MAX || self.are_inputs_settled(call, &declared.params, count);
        call.is_clear &= !(call.stands_alone && argument.ty.mentions_any(call.inferred));
        // Scala may pick any solution for what a method's bare name takes.
        let is_eta =
            self.types.dialect.scala.eta_expansion && self.types.reference(lambda).is_some();
        call.is_clear &= !(is_eta && declared.params.iter().any(|ty| call.is_open_in(ty)));
        let exact = !declared.params.iter().any(|ty| self.may_widen(call, ty));
        let propagation = if self.may_widen(call, &declared.result) {
            Propagation::None
        } else {
            self.propagation(call, &declared.result)
        };
        let is_library = call.callee.declared.is_some_and(|it| it.origin.is_some());
        let before = call.bounds.len();
        let target = Target {
            ty,
            propagation,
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
        if self.types.dialect.scala.types_lambdas_in_order
            && !self.types.is_function_type(&lambda.ty.intended)
        {
            let is_seen = |index| index < seen || index >= before;
            // A declared lower bound does not hold down what the interface consumes, unless that
            // types the lambda's parameters.
            let may_rise = |param: &TypeParam| {
                param.lower.is_some()
                    && self.consumes_any(argument.ty, [param])
                    && !declared.params.iter().any(|ty| ty.mentions(&param.name))
            };
            call.is_clear &= call.open.iter().all(|it| {
                !argument.ty.mentions(&it.name) || call.is_settled_by(it, &is_seen) && !may_rise(it)
            });
        }
        Ok(())
    }

    /// Kotlin postpones an anonymous function as it does a lambda, also as a lambda's result.
    fn is_postponed(&self, value: &Expr) -> bool {
        let Expr::Lambda(lambda) = value else {
            return false;
        };
        self.types.is_anonymous_function(lambda)
            || lambda.body.result.iter().any(|it| self.is_postponed(it))
    }

    /// Whether the first `count` bounds settle the types of a lambda's parameters.
    fn are_inputs_settled(&self, call: &Call<'a, '_>, inputs: &[Ty], count: usize) -> bool {
        let dialect = self.types.dialect;
        // The lambdas of nested calls are typed in one order with this call's (JLS 18.5.2.2).
        let is_late = |value: &Expr| {
            self.is_postponed(value)
                || !dialect.scala.types_lambdas_in_order && infers_from_lambda(value)
        };
        let is_known = |param: &TypeParam, input: &Ty| {
            // Scala widens a variable that the lambda's parameter only consumes.
            let may_widen = dialect.scala.types_lambdas_in_order
                && self.occurs(&param.name, input, Variance::In);
            call.is_settled(param, count)
                && !may_widen
                && !call
                    .passed
                    .iter()
                    .any(|it| it.ty.mentions(&param.name) && is_late(it.value))
        };
        inputs.iter().all(|input| {
            call.open
                .iter()
                .all(|param| !call.is_tied_to(param, input) || is_known(param, input))
        })
    }
}

/// Whether this, or a branch of it, is a call whose type arguments may depend on a lambda.
fn infers_from_lambda(value: &Expr) -> bool {
    let is_lambda = |expr: &Expr| matches!(expr, Expr::Lambda(_));
    value.any_branch(&|branch| !is_lambda(branch) && leads_to(branch, &is_lambda))
}

/// Whether branches and the arguments of inferred calls lead to an expression that `is_wanted`.
fn leads_to(value: &Expr, is_wanted: &dyn Fn(&Expr) -> bool) -> bool {
    value.any_branch(&|branch| match branch {
        Expr::Call { args, .. } | Expr::New { args, .. } => {
            branch.infers_type_args()
                && args
                    .iter()
                    .flat_map(Arg::values)
                    .any(|it| leads_to(it, is_wanted))
        }
        _ => is_wanted(branch),
    })
}
