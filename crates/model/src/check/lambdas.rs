//! Lambdas, closures and references. A reference is checked as the lambda that it stands for.

use super::expressions::{Found, Position, Propagation, Target};
use super::faults::Proof;
use super::inference_rule::InferenceRule;
use super::scope::{Binding, Local};
use super::{Checked, Checker, FaultKind};
use crate::dialect::BuiltIn;
use crate::ir::{Expr, Lambda, LambdaStyle, Ty};

impl<'a> Checker<'a> {
    /// A lambda anywhere but at a parameter that is declared with a functional type.
    pub(super) fn lambda(
        &mut self,
        lambda: &'a Lambda,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let ty = &lambda.ty.intended;
        self.well_formed(ty)?;
        let is_natural = self.types.is_function_type(ty);
        if lambda.ty.omitted {
            if let Some(target) = target.filter(|target| self.takes_bare(*target, ty)) {
                self.lambda_body(lambda, true, Propagation::Direct, self.is_demanded(target))?;
                return Ok(Found {
                    ty: ty.clone(),
                    exact: false,
                });
            }
            // With its parameters' types written, a function finds its own result type. Inside a
            // call, Kotlin gets to its body too late for that to settle anything.
            let stands_alone = is_natural
                && target.is_none_or(|target| target.position == Position::Assignment)
                && self.types.built_in(ty) != Some(BuiltIn::Receiver)
                && lambda.body.result.is_some()
                && self.has_written_params(lambda);
            let alone = |this: &mut Self| {
                let result = this.lambda_body(lambda, true, Propagation::None, false)?;
                Ok(result.filter(|found| {
                    ty.args()
                        .last()
                        .is_some_and(|result| found.is_exactly(result))
                }))
            };
            if stands_alone && self.attempt(alone).is_some() {
                self.prove(&lambda.ty.omitted, InferenceRule::LambdaAlone);
                return Ok(Found::exactly(ty.clone()));
            }
            self.restore(&lambda.ty.omitted);
        }
        // Groovy's cast of a closure says nothing to its body.
        let propagation = if self.types.built_in(ty) == Some(BuiltIn::Closure) {
            Propagation::None
        } else {
            Propagation::Direct
        };
        self.lambda_body(
            lambda,
            true,
            propagation,
            propagation == Propagation::Direct,
        )?;
        Ok(Found::exactly(ty.clone()))
    }

    /// Whether the compiler certainly holds a lambda to the type that we take from this target.
    fn is_demanded(&self, target: Target<'_>) -> bool {
        target.fault.is_some() && !self.types.has_contrary_wildcard(target.ty)
    }

    fn takes_bare(&self, target: Target<'_>, ty: &Ty) -> bool {
        let dialect = self.types.dialect;
        let converts = match target.position {
            _ if dialect.function_types && self.types.is_function_type(ty) => true,
            Position::Argument | Position::Assignment => !dialect.kotlin.converts_arguments_only,
            Position::Branch => dialect.converts_branches,
            Position::Operand => false,
        };
        converts
            && target.propagation == Propagation::Direct
            && self.types.lambda_type(target.ty).as_ref() == Some(ty)
    }

    pub(super) fn has_written_params(&self, lambda: &Lambda) -> bool {
        (lambda.params.is_empty() || !lambda.param_types.omitted)
            && lambda.style != LambdaStyle::Reference
            && self.types.built_in(&lambda.ty.intended) != Some(BuiltIn::Receiver)
    }

    /// A lambda without a type of its own, for a parameter. Gives its result's type.
    pub(super) fn passed_lambda(
        &mut self,
        expr: &'a Expr,
        lambda: &'a Lambda,
        target: Target<'_>,
        exact: bool,
        for_library: bool,
    ) -> Checked<Option<Found>> {
        let (own, ty) = (&lambda.ty.intended, target.ty);
        let is_formed = if for_library {
            self.class_type(own)
        } else {
            self.well_formed(own)
        };
        let is_demanded = self.is_demanded(target);
        let outcome = is_formed.and_then(|()| {
            self.at(expr, |this| {
                this.lambda_body(lambda, exact, target.propagation, is_demanded)
            })
        });
        if outcome.is_err() {
            self.blame(expr, ty);
        }
        self.record(expr, &Found::at_most(own.clone()), Some(ty));
        outcome
    }

    /// `exact` says whether the compiler infers the parameters' very types.
    fn lambda_body(
        &mut self,
        lambda: &'a Lambda,
        exact: bool,
        propagation: Propagation,
        is_demanded: bool,
    ) -> Checked<Option<Found>> {
        let Lambda {
            ty,
            params,
            param_types,
            body,
            ..
        } = lambda;
        let shape = self
            .types
            .shape(&ty.intended)
            .filter(|_| !ty.intended.has_wildcard_argument());
        let shape = shape.ok_or_else(|| self.doubt("a lambda may not have this type"))?;
        self.arity(shape.params.len(), params.len())?;
        self.meet_type(&ty.intended);
        if shape.params != param_types.intended {
            self.wrong_parameters(lambda, &shape.params, is_demanded)?;
        }
        param_types
            .intended
            .iter()
            .try_for_each(|ty| self.declared_type(ty))?;
        self.infers |= param_types.omitted;
        if !params.is_empty() {
            self.prove(&param_types.omitted, InferenceRule::LambdaTarget);
        }
        self.reference(lambda, propagation)?;
        self.depend_on_methods(&ty.intended);
        let kind = self.types.built_in(&ty.intended);
        self.scoped(|this| {
            this.frame.first_own = this.locals.len();
            if this.frame.proof == Proof::Open && this.types.reference(lambda).is_some() {
                this.frame.proof = if is_demanded {
                    Proof::Reference
                } else {
                    Proof::Closed
                };
            }
            // A closure from a library may have a delegate, which hides `this` as a receiver does.
            if kind == Some(BuiltIn::Receiver)
                || (kind == Some(BuiltIn::Closure) && !params.is_empty())
            {
                (this.frame.this, this.frame.first_receiver) = (None, this.locals.len());
            }
            let binding = if kind == Some(BuiltIn::Receiver) {
                Binding::Receiver
            } else {
                Binding::Value
            };
            for (name, ty) in params.iter().zip(&param_types.intended) {
                this.declare(Local {
                    binding,
                    ..Local::value(name, ty, exact)
                })?;
            }
            this.statements(&body.statements)?;
            let target = Target {
                ty: &shape.result,
                propagation,
                position: Position::Branch,
                fault: is_demanded.then_some(FaultKind::LambdaResult),
            };
            let Some(value) = this.returned(body, &shape.result)? else {
                return Ok(None);
            };
            let found = this.conform(value, target)?;
            // Scala takes a lambda's result as its body's type, even where that is `Nothing`.
            this.unsure_unless(
                found.ty != Ty::NOTHING || propagation == Propagation::Direct,
                "the lambda's result type is unknown",
            )?;
            Ok(Some(found))
        })
    }

    fn wrong_parameters(&self, lambda: &Lambda, expected: &[Ty], is_demanded: bool) -> Checked {
        let doubt = || self.doubt("the lambda's parameters have other types than its own");
        let written = &lambda.param_types.intended;
        let mut changed = expected
            .iter()
            .zip(written)
            .filter(|(expected, written)| expected != written);
        let (Some((expected_one, written_one)), None) = (changed.next(), changed.next()) else {
            return Err(doubt());
        };
        // Kotlin's anonymous function takes its type from its parameters.
        let has_own_type = self.types.is_anonymous_function(lambda);
        let is_certain = is_demanded
            && !has_own_type
            && expected.len() == written.len()
            && self.types.shows_param_types(lambda)
            && self.types.excludes(expected_one, written_one)
            && !self.may_convert(expected_one, written_one, Position::Argument);
        self.refute(
            FaultKind::LambdaParameter,
            &[expected_one, written_one],
            is_certain,
            doubt(),
        )
    }

    /// A reference has no arguments to choose among overloads by, until its own type is known.
    fn reference(&self, lambda: &Lambda, propagation: Propagation) -> Checked {
        self.unsure_unless(
            !self.types.refers_to_overload(lambda) || propagation == Propagation::Direct,
            "the reference may be ambiguous",
        )
    }
}
