//! Proves that a value cannot stand where it does.

use super::call::Callee;
use super::expressions::{Found, Position, Target};
use super::faults::named;
use super::scope::Binding;
use super::scope::Flow;
use super::{Checked, Checker, FaultKind};
use crate::dialect::BuiltIn;
use crate::ir::{Arg, ClassKind, Expr, Modifiers, Name, Operator, Param, Ty, Variance};

impl<'a> Checker<'a> {
    /// For a value whose type does not conform. Goes on as if it did, if that is the one fault.
    pub(super) fn mismatch(
        &mut self,
        value: &'a Expr,
        found: &Found,
        target: Target<'_>,
    ) -> Checked<Found> {
        let (have, expected) = (&found.ty, target.ty);
        let error = self.error(format!("expected {expected}, found {have}"));
        let Some(kind) = target.fault.filter(|_| !self.is_at_fault()) else {
            return self
                .is_at_fault()
                .then(|| Found::at_most(expected.clone()))
                .ok_or(error);
        };
        // With its type arguments written, the call may be certain not to fit.
        if let Expr::New { type_args, .. } | Expr::Call { type_args, .. } = value
            && value.infers_type_args()
            && self.allows_fault()
            && !type_args.intended.iter().any(Ty::is_wildcard)
        {
            self.restore(&type_args.omitted);
            return Ok(Found::exactly(expected.clone()));
        }
        let is_certain = self.is_fixed(value, found)
            && self.types.excludes(have, expected)
            && !self.may_convert(have, expected, target.position);
        let kind = if self.is_widened(value) {
            FaultKind::StaleSmartCast
        } else if self.is_only_nullable(have, expected) {
            FaultKind::Nullability
        } else {
            kind
        };
        self.refute(kind, &[have, expected], is_certain, error)?;
        Ok(Found::exactly(expected.clone()))
    }

    fn is_only_nullable(&self, have: &Ty, expected: &Ty) -> bool {
        self.types.rejects_null(expected)
            && self.types.is_subtype(have, &expected.clone().or_null())
    }

    fn is_widened(&self, value: &Expr) -> bool {
        matches!(value, Expr::Var(name) if self.variable(name).is_ok_and(|it| it.flow == Flow::Widened))
    }

    /// Whether the value has this type whatever is expected of it.
    pub(super) fn is_fixed(&self, value: &Expr, found: &Found) -> bool {
        let dialect = self.types.dialect;
        match value {
            Expr::Object(object) => !object.base.infers_type_args(),
            _ if !found.exact || value.infers_type_args() || self.is_still_open(value) => false,
            Expr::Lambda(lambda) => !lambda.ty.omitted,
            Expr::Call { name, .. } => self.types.callee(name).is_some_and(|callee| {
                // Scala looks at the expected type to choose among overloads.
                let is_chosen = !dialect.scala.implicit_views
                    || (self.types.overloads(callee).next().is_none()
                        && (callee.origin.is_none() || callee.is_sole));
                is_chosen && !(callee.is(Modifiers::LITERAL) && dialect.groovy.coerces_assignments)
            }),
            _ => value.is_simple(),
        }
    }

    /// Scala keeps a receiver's type arguments open for the calls that follow to constrain.
    pub(super) fn is_still_open(&self, value: &Expr) -> bool {
        self.open_receiver(value).is_some()
    }

    /// The nearest call in a chain of receivers whose type arguments are still open.
    pub(super) fn open_receiver<'e>(&self, value: &'e Expr) -> Option<&'e Expr> {
        let mut chain = std::iter::successors(Some(value), |expr| match expr {
            Expr::Field { receiver, .. }
            | Expr::Call {
                receiver: Some(receiver),
                ..
            } => Some(&**receiver),
            _ => None,
        });
        chain.find(|expr| self.types.dialect.scala.implicit_views && expr.infers_type_args())
    }

    /// Whether the language may turn a value of one type into the other, which it is not.
    pub(super) fn may_convert(&self, have: &Ty, expected: &Ty, position: Position) -> bool {
        let types = &self.types;
        let from = types.upper_class(have.without_null()).without_null();
        let to = expected.without_null();
        // What becomes a variable's lower bound becomes the variable.
        if let Ty::Var(name) = to
            && let Some(lower) = types.param(name).and_then(|param| param.lower.as_ref())
            && self.may_convert(have, lower, position)
        {
            return true;
        }
        let is_own = |ty: &Ty| types.own_class(ty).is_some();
        let is_number = |ty: &Ty| [Ty::INT, Ty::LONG, Ty::DOUBLE].contains(ty);
        let is_sealed_off = is_own(to) || matches!(to, Ty::Var(_));
        let is_other_class = from.class_name() != to.class_name();
        // A literal may take another numeric type, and with it that type's supertypes.
        let widens = is_number(from) && from != to && !is_sealed_off && *to != Ty::STRING;
        let implements =
            types.is_function_type(from) && is_other_class && !self.types.is_concrete(to);
        let spreads = from.is_array() && is_other_class && types.dialect.covariant_arrays;
        let has_view = types.dialect.scala.implicit_views
            && is_other_class
            && !(is_sealed_off || is_own(from) || *from == Ty::Top);
        let to = types.upper_class(to);
        let coerces = types.dialect.groovy.coerces_assignments
            && (to.is_array()
                || (position != Position::Argument
                    && ([Ty::STRING, Ty::BOOLEAN].contains(to)
                        || to
                            .class_name()
                            .is_some_and(|name| name == "java.lang.Class")
                        || (is_number(to) && !is_own(from))
                        || (types.has_modifier(to, Modifiers::ENUM) && !is_own(from))
                        || (is_other_class && !is_own(from) && !is_own(to)))));
        widens || implements || spreads || has_view || coerces
    }

    /// Whether a call that does not fit this function can mean no other.
    pub(super) fn is_sole(&self, callee: &Callee<'_>) -> bool {
        let Some(function) = callee.declared else {
            return !callee.has_unseen_overloads;
        };
        // Groovy has operators and `call` on every object, and Scala `+`.
        let dialect = self.types.dialect;
        let is_universal = match function.operator {
            operator
                if dialect.groovy.coerces_assignments
                    && (operator.is_some() || function.is(Modifiers::LITERAL)) =>
            {
                true
            }
            Some(Operator::Plus) => dialect.scala.implicit_views,
            _ => function.source_name() == "call",
        };
        !is_universal
            && (function.origin.is_none() || function.is_sole)
            && self.types.overloads(function).next().is_none()
    }

    /// Whether the compiler certainly demands what we take for the type of this parameter.
    pub(super) fn demands(&self, callee: &Callee<'_>, declared: &Ty) -> bool {
        let receiver = &callee.receiver;
        let is_precise = !receiver.captures_in(declared) || matches!(declared, Ty::Var(_));
        self.allows_fault()
            && self.is_sole(callee)
            && (!receiver.changes(declared) || (callee.is_receiver_known && is_precise))
    }

    /// For a parameter whose type is the capture of `wildcard`, which takes only `null`.
    pub(super) fn captured_write(&mut self, value: &'a Expr, wildcard: Option<&Ty>) -> Checked {
        let doubt = self.doubt("no value has the captured type");
        let Some(wildcard) = wildcard.filter(|_| self.allows_fault()) else {
            return Err(doubt);
        };
        let found = self.infer(value, None)?;
        // A capture whose lower bound is its upper bound is that type, and this may stand for one.
        let may_collapse =
            wildcard.parts()[0].any(&|it| matches!(it, Ty::Wildcard(Variance::In, _)));
        // Groovy holds a capture to be its bound, when it coerces.
        let is_certain = !may_collapse
            && self.is_fixed(value, &found)
            && found.ty.class_name().is_some()
            && !self.may_convert(&found.ty, &wildcard.parts()[0], Position::Assignment);
        self.at(value, |this| {
            this.refute(
                FaultKind::CapturedWrite,
                &[&found.ty, wildcard],
                is_certain,
                doubt,
            )
        })
    }

    /// For a receiver that lacks one of the program's own members.
    pub(super) fn missing_member(
        &mut self,
        (receiver, found): (&'a Expr, &Found),
        name: &Name,
        args: &'a [Arg],
        error: super::Judgement,
    ) -> Checked<Found> {
        self.leave_unchecked(args);
        let types = &self.types;
        let mut members = self.program.classes.iter();
        let is_plain = members.any(|class| {
            class.declared_fields().iter().any(|it| it.name == *name)
                || class.methods.iter().any(|method| {
                    method.name == *name
                        && method.is_plain()
                        && types.overloads(method).next().is_none()
                })
        });
        // The source leaves some receivers out, and another may then take their place.
        let is_written = match receiver {
            Expr::Var(variable) => {
                self.variable(variable)?.binding != Binding::Receiver
                    && self.function.is_none_or(|it| !it.is(Modifiers::EXTENSION))
            }
            _ => !receiver.is_receiver_only(),
        };
        let class = types.upper_class(found.ty.without_null()).without_null();
        let is_closed = *class == Ty::Top || types.own_class(class).is_some();
        let has_it = types.method(class, name).is_some() || types.field(class, name).is_some();
        let is_certain = is_plain && is_written && is_closed && self.is_fixed(receiver, found);
        let (kind, subject) = match has_it {
            true => (FaultKind::Nullability, class.clone()),
            false if self.is_widened(receiver) => (FaultKind::StaleSmartCast, named(name.clone())),
            false => (FaultKind::MissingMember, named(name.clone())),
        };
        let is_certain = is_certain && (!has_it || types.rejects_null(class));
        self.refute(kind, &[&found.ty, &subject], is_certain, error)?;
        self.stray_arguments(args)?;
        Ok(Found::at_most(Ty::Top))
    }

    /// For a call with too few or too many arguments.
    pub(super) fn wrong_arity(&mut self, callee: &Callee<'_>, args: &'a [Arg]) -> Checked {
        let (types, params) = (&self.types, &*callee.params);
        let error = self.arity(params.len(), args.len()).err();
        let (name, is_plain) = match (callee.declared, types.own_class(callee.result)) {
            (Some(function), _) => (
                named(function.source_name()),
                function.origin.is_none() && function.is_plain() && function.has_plain_params(),
            ),
            (None, Some(class)) => (
                named(class.name.clone()),
                class.is_at_most(Modifiers::RECORD)
                    && class.kind != ClassKind::Interface
                    && types.secondary_constructors(&class.name).next().is_none(),
            ),
            (None, None) => (Ty::Top, false),
        };
        // For one parameter, Scala makes a tuple of the arguments and Groovy passes null.
        let may_adapt = params.len() == 1
            && ((types.dialect.scala.implicit_views && types.own_class(&params[0].ty).is_none())
                || (types.dialect.groovy.coerces_assignments && args.is_empty()));
        let is_array = |param: &Param| types.built_in(&param.ty) == Some(BuiltIn::Array);
        let may_gather =
            types.dialect.groovy.implicit_varargs && params.last().is_some_and(is_array);
        let is_certain = is_plain && self.is_sole(callee) && !may_adapt && !may_gather;
        if let Some(error) = error {
            self.refute(FaultKind::Arity, &[&name], is_certain, error)?;
        }
        self.stray_arguments(args)
    }

    /// Those of a faulty call, which no parameter takes.
    fn stray_arguments(&mut self, args: &'a [Arg]) -> Checked {
        args.iter().try_for_each(|arg| match arg {
            Arg::Positional(value) => self.infer(value, None).map(drop),
            _ => Err(self.doubt("no parameter takes this kind of argument")),
        })
    }
}
