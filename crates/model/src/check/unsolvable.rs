//! Proves that no choice of omitted type arguments makes a call fit.
//!
//! Each type argument is an unknown. The call's arguments, its target and the declared bounds
//! demand subtype relations, and we follow those through the unknowns until one is excluded.

use super::call::Callee;
use super::call::{Passed, Way};
use super::expressions::{Found, Position, Target};
use super::{Checked, Checker, FaultKind};
use crate::ir::{Expr, NodeId, Ty, Variance};
use crate::types::{Substitution, projection};

const MOST_RELATIONS: usize = 64;

/// The first type must be a subtype of the second.
type Relation = (Ty, Ty);

/// A call's result in terms of its unknowns, and what must hold of them.
pub(super) struct OpenCall {
    id: NodeId,
    result: Ty,
    relations: Vec<Relation>,
}

impl<'a> Checker<'a> {
    /// Whether the call, whose type arguments are omitted at `id`, is the program's one fault.
    pub(super) fn is_unsolvable(
        &mut self,
        callee: &Callee<'_>,
        (id, intended): (NodeId, &Substitution),
        passed: &[Passed<'a, '_>],
        target: Option<Target<'_>>,
    ) -> bool {
        let is_plain = callee.exact
            && callee.is_receiver_known
            && !callee.type_params.iter().any(|param| param.higher);
        if !(self.allows_fault() && is_plain && self.is_sole(callee)) {
            return false;
        }
        let refuted = self.attempt(|this| {
            let call = this.open_call(callee, (id, intended), passed)?;
            let mut relations = call.relations.clone();
            let expected = target.filter(|target| target.fault.is_some());
            relations.extend(expected.map(|target| (call.result.clone(), target.ty.clone())));
            this.open_calls.push(call);
            let Some((sub, sup)) = this.contradiction(relations) else {
                return Ok(None);
            };
            let error = this.doubt("no type arguments fit");
            this.refute(FaultKind::Inference, &[&sub, &sup], true, error)
                .map(Some)
        });
        refuted.is_some()
    }

    fn open_call(
        &mut self,
        callee: &Callee<'_>,
        (id, intended): (NodeId, &Substitution),
        passed: &[Passed<'a, '_>],
    ) -> Checked<OpenCall> {
        let params = callee.type_params;
        let unknowns: Vec<Ty> = params.iter().map(|it| Ty::unknown(&it.name, id)).collect();
        let open = callee.receiver.clone().and(params, &unknowns);
        let mut relations = Vec::new();
        for (param, unknown) in params.iter().zip(&unknowns) {
            relations.push((unknown.clone(), open.apply(&param.bound)));
            relations.extend(
                param
                    .lower
                    .iter()
                    .map(|it| (open.apply(it), unknown.clone())),
            );
        }
        for argument in passed {
            let (ty, expected) = (intended.apply(argument.ty), open.apply(argument.ty));
            let is_library_receiver = matches!(argument.way, Way::Receiver)
                && callee.declared.is_some_and(|it| it.origin.is_some());
            match (argument.value, argument.way) {
                (_, Way::Given(given)) => drop(self.given(given, &ty)?),
                (Expr::Lambda(lambda), _) if lambda.ty.omitted => {
                    let hidden = Target::unpropagated(&ty, Position::Argument);
                    let found = self.passed_lambda(argument.value, lambda, hidden, false, true)?;
                    let shape = self
                        .types
                        .lambda_type(&expected)
                        .filter(|_| !self.types.has_contrary_wildcard(&expected));
                    let shape = shape.and_then(|ty| self.types.shape(&ty));
                    // A reference is matched by the signature of what it names, not by a body.
                    let value = lambda
                        .body
                        .result
                        .as_ref()
                        .filter(|_| self.types.reference(lambda).is_none());
                    if let (Some(value), Some(found), Some(shape)) = (value, found, shape) {
                        self.relate(value, &found, shape.result.boxed(), &mut relations);
                    }
                }
                (value, _) if value.is_simple() => {
                    let found = self.infer(value, None)?;
                    // Another receiver may have a member of this name.
                    self.unsure_unless(
                        !is_library_receiver || self.types.is_subtype(&found.ty, &ty),
                        "the call may mean a member",
                    )?;
                    self.relate(value, &found, expected.boxed(), &mut relations);
                }
                (value, _) => {
                    drop(self.conform(value, Target::unpropagated(&ty, Position::Argument))?)
                }
            }
        }
        let result = open.apply(callee.result);
        Ok(OpenCall {
            id,
            result,
            relations,
        })
    }

    fn relate(&self, value: &Expr, found: &Found, expected: &Ty, relations: &mut Vec<Relation>) {
        match value {
            _ if self.is_fixed(value, found) => {
                relations.push((found.ty.clone(), expected.clone()))
            }
            Expr::Call {
                receiver: Some(receiver),
                ..
            } if matches!(**receiver, Expr::Safe(_)) => {}
            Expr::New { type_args, .. } | Expr::Call { type_args, .. } => {
                let call = self
                    .open_calls
                    .iter()
                    .rfind(|it| it.id == self.ids.of(&type_args.omitted));
                if let Some(call) = call {
                    relations.push((call.result.clone(), expected.clone()));
                    relations.extend_from_slice(&call.relations);
                }
            }
            _ => {}
        }
    }

    /// A relation that follows from these, and cannot hold.
    fn contradiction(&self, mut relations: Vec<Relation>) -> Option<Relation> {
        for next in 0..MOST_RELATIONS {
            let (sub, sup) = relations.get(next)?.clone();
            let mut implied = Vec::new();
            if sub.is_unknown() || sup.is_unknown() {
                for (below, above) in &relations[..next] {
                    if sub.is_unknown() && *above == sub {
                        implied.push((below.clone(), sup.clone()));
                    }
                    if sup.is_unknown() && *below == sup {
                        implied.push((sub.clone(), above.clone()));
                    }
                }
            } else if !self.may_convert(&sub, &sup, Position::Assignment) {
                if self.types.excludes(&sub, &sup) {
                    return Some((sub, sup));
                }
                implied = self.decompose(&sub, &sup).unwrap_or_default();
            }
            for relation in implied {
                if relation.0 != relation.1 && !relations.contains(&relation) {
                    relations.push(relation);
                }
            }
        }
        None
    }

    /// What the type arguments of two classes must satisfy.
    fn decompose(&self, sub: &Ty, sup: &Ty) -> Option<Vec<Relation>> {
        let types = &self.types;
        if let Ty::Nullable(inner) = sup {
            let sub = sub.without_null();
            return sub
                .class_name()
                .map(|_| vec![(sub.clone(), (**inner).clone())]);
        }
        let sub = types.upper_class(sub);
        let class = types
            .class_of(sup)
            .filter(|_| !sub.has_wildcard_argument())?;
        let is_loose = sup.is_array() || !types.is_nameable(sup);
        let view = types.view_as(sub, &class.name).filter(|_| !is_loose)?;
        let mut relations = Vec::new();
        for ((param, have), want) in class.type_params.iter().zip(view.args()).zip(sup.args()) {
            let (variance, want) = projection(param, want);
            if variance != Variance::In {
                relations.push((have.clone(), want.clone()));
            }
            if variance != Variance::Out {
                relations.push((want.clone(), have.clone()));
            }
        }
        Some(relations)
    }
}
