//! The value of each kind of expression.

use super::value::{Env, Kind, Value};
use super::{Eval, Machine, Reason};
use crate::ir::{BinaryOp, Constant, Expr, IdiomUse, Match, Name, Pattern, Ty};
use std::collections::HashMap;

/// Java's `==` compares boxes by identity, which only numbers up to this are sure to share.
const LARGEST_SHARED_BOX: f64 = 127.0;
const LONGEST_TEXT: usize = 200;

impl<'a> Machine<'a> {
    pub(super) fn eval(&mut self, expr: &'a Expr, env: &Env<'a>) -> Eval {
        self.step(expr, |this| {
            let value = this.value_of(expr, env)?;
            let is_safe = value != Value::Null || !this.may_unbox(expr);
            this.require(is_safe, "null may be unboxed")?;
            Ok(value)
        })
    }

    /// javac and ecj take `c ? 1 : d ? 2 : null` for a number, whatever its target.
    fn may_unbox(&self, expr: &Expr) -> bool {
        Ty::UNBOXABLE.contains(self.static_type(expr))
            || (self.types.dialect.unboxes_branches && self.unboxable_outcomes(expr) > 1)
    }

    fn unboxable_outcomes(&self, expr: &Expr) -> usize {
        match expr {
            Expr::If {
                then, otherwise, ..
            } => self.unboxable_outcomes(then) + self.unboxable_outcomes(otherwise),
            Expr::Match(choice) => (choice.arms.iter().map(|arm| &arm.value))
                .chain(&choice.otherwise)
                .map(|value| self.unboxable_outcomes(value))
                .sum(),
            _ => self.types.is_unboxable(self.static_type(expr)).into(),
        }
    }

    pub(super) fn test(&mut self, condition: &'a Expr, env: &Env<'a>) -> Eval<bool> {
        match self.eval(condition, env)? {
            Value::Boolean(truth) => Ok(truth),
            _ => Err(self.undefined("a condition is no boolean")),
        }
    }

    fn value_of(&mut self, expr: &'a Expr, env: &Env<'a>) -> Eval {
        match expr {
            Expr::Constant(constant) => Ok(match constant {
                Constant::Boolean(value) => Value::Boolean(*value),
                Constant::Int(value) | Constant::Long(value) => Value::Number(f64::from(*value)),
                Constant::Double(value) => Value::Number(f64::from(*value) + 0.5),
                Constant::String(text) => Value::Text(text.clone()),
            }),
            Expr::Stub(ty) => {
                self.require(self.types.admits_null(ty), "a stub has no value")?;
                Ok(Value::Null)
            }
            Expr::Null | Expr::Unassigned => Ok(Value::Null),
            Expr::Throw => Err(self.stuck(Reason::Thrown)),
            Expr::Var(name) => {
                let value = self.cells[self.cell(env, name)?].clone();
                self.force(value)
            }
            Expr::This { .. } => env
                .this
                .clone()
                .ok_or_else(|| self.undefined("there is no this")),
            Expr::EnumConstant { class, index } => self.allocate(class, Kind::Constant(*index)),
            Expr::Field { receiver, name } => match self.receiver(receiver, env)? {
                Some(owner) => self.read_field(&owner, name),
                None => Ok(Value::Null),
            },
            Expr::New { class, args, .. } => self.construct(class, args, env, Kind::Plain),
            Expr::Object(object) => match &object.base {
                Expr::New { class, args, .. } => self.construct(
                    class,
                    args,
                    env,
                    Kind::Anonymous(&object.methods, env.clone()),
                ),
                _ => Err(self.undefined("an object has no base")),
            },
            Expr::Lambda(lambda) => self.close_over(lambda, env),
            Expr::Call {
                receiver: Some(receiver),
                name,
                args,
                ..
            } => self.method_call(receiver, name, args, env),
            Expr::Call {
                name,
                type_args,
                args,
                ..
            } => self.function_call(name, &type_args.intended, args, env),
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                let taken = if self.test(condition, env)? {
                    then
                } else {
                    otherwise
                };
                self.eval(taken, env)
            }
            Expr::Not(operand) => Ok(Value::Boolean(!self.test(operand, env)?)),
            Expr::Binary {
                op: op @ (BinaryOp::And | BinaryOp::Or),
                left,
                right,
            } => {
                let left = self.test(left, env)?;
                let is_settled = left == (*op == BinaryOp::Or);
                Ok(Value::Boolean(if is_settled {
                    left
                } else {
                    self.test(right, env)?
                }))
            }
            Expr::Binary { op, left, right } => {
                let (left, right) = (self.eval(left, env)?, self.eval(right, env)?);
                self.binary(*op, left, right)
            }
            Expr::Template(parts) => self.template(parts, env),
            Expr::Cast { value, ty } => self.cast(value, ty, env),
            Expr::NotNull(value) => match self.eval(value, env)? {
                Value::Null => Err(self.stuck(Reason::Thrown)),
                value => Ok(value),
            },
            Expr::Elvis { value, fallback } => {
                let value = self.eval(value, env)?;
                if self.is_absent(&value) {
                    self.eval(fallback, env)
                } else {
                    Ok(value)
                }
            }
            Expr::Try { body, handler } => match self.eval(body, env) {
                Err(stuck) if stuck.reason == Reason::Thrown => self.eval(handler, env),
                outcome => outcome,
            },
            Expr::Match(choice) => self.matching(choice, env),
            Expr::Idiom(used) => self.idiom(used, env),
            Expr::Safe(value) => self.eval(value, env),
        }
    }

    /// `None` for a safe call on null.
    pub(super) fn receiver(&mut self, receiver: &'a Expr, env: &Env<'a>) -> Eval<Option<Value>> {
        let value = self.eval(receiver, env)?;
        Ok(Some(value).filter(|value| *value != Value::Null || !matches!(receiver, Expr::Safe(_))))
    }

    fn is_absent(&self, value: &Value) -> bool {
        let is_false = match value {
            Value::Null => return true,
            Value::Boolean(truth) => !truth,
            Value::Number(number) => *number == 0.0,
            Value::Text(text) => text.is_empty(),
            Value::Object(address) => {
                matches!(&self.heap[*address].kind, Kind::Array(_, items) if items.is_empty())
            }
        };
        is_false && self.types.dialect.groovy.truthy_values
    }

    pub(super) fn binary(&self, op: BinaryOp, left: Value, right: Value) -> Eval {
        use BinaryOp::*;
        self.require(
            left != Value::Null && right != Value::Null,
            "null may be unboxed",
        )?;
        if matches!(op, Equal | NotEqual) {
            let is_large =
                matches!(left, Value::Number(number) if number.abs() > LARGEST_SHARED_BOX);
            self.require(!is_large || left != right, "equal boxes may differ")?;
            return Ok(Value::Boolean((left == right) == (op == Equal)));
        }
        let (Value::Number(left), Value::Number(right)) = (left, right) else {
            return Err(self.undefined("an operand is no number"));
        };
        Ok(Value::Boolean(match op {
            Plus => return self.number(left + right),
            Minus => return self.number(left - right),
            Times => return self.number(left * right),
            Less => left < right,
            LessOrEqual => left <= right,
            Greater => left > right,
            _ => left >= right,
        }))
    }

    fn template(&mut self, parts: &'a [Expr], env: &Env<'a>) -> Eval {
        let mut texts = Vec::new();
        for part in parts {
            let value = self.eval(part, env)?;
            let ty = self.static_type(part).without_null();
            texts.push(match value {
                Value::Number(number) if [Ty::INT, Ty::LONG].contains(ty) => number.to_string(),
                Value::Number(_) if *ty != Ty::DOUBLE => {
                    return Err(self.undefined("a number depends on its type"));
                }
                Value::Object(_) => return Err(self.undefined("an object has no text of its own")),
                _ => value.shown(),
            });
        }
        let text = texts.join(" ");
        self.require(text.len() < LONGEST_TEXT, "the run is too long")?;
        Ok(Value::Text(text.into()))
    }

    /// A cast must be right, type arguments and all: Groovy would coerce, and others fail later.
    fn cast(&mut self, operand: &'a Expr, ty: &Ty, env: &Env<'a>) -> Eval {
        let value = self.eval(operand, env)?;
        let inner = |expr: &&'a Expr| match expr {
            Expr::Cast { value, .. } => Some(&**value),
            _ => None,
        };
        let is_known = std::iter::successors(Some(operand), inner).any(|expr| {
            let known = self.static_type(expr);
            known == ty || (!matches!(ty, Ty::Var(_)) && self.types.is_subtype(known, ty))
        });
        let is_tested = match value {
            Value::Null => self.types.admits_null(ty),
            _ => {
                ty.without_null().args().iter().all(Ty::is_star)
                    && self.is_instance(&value, ty) == Some(true)
            }
        };
        self.require(is_known || is_tested, "a cast may fail")?;
        Ok(value)
    }

    fn matching(&mut self, choice: &'a Match, env: &Env<'a>) -> Eval {
        let repeats_subject =
            choice.arms.len() > 1 && !choice.is_switch() && !self.types.dialect.exhaustive_matches;
        let subject = if repeats_subject {
            self.quietly(|this| this.eval(&choice.subject, env))?
        } else {
            self.eval(&choice.subject, env)?
        };
        for arm in &choice.arms {
            let mut env = env.clone();
            self.declare(&mut env, &choice.binder, subject.clone());
            if self.binds(&arm.pattern, &subject, &mut env)? {
                return self.eval(&arm.value, &env);
            }
        }
        let otherwise = choice
            .otherwise
            .as_ref()
            .ok_or_else(|| self.undefined("no arm matches"))?;
        self.eval(otherwise, env)
    }

    fn idiom(&mut self, used: &'a IdiomUse, env: &Env<'a>) -> Eval {
        let gives = used
            .idiom
            .gives
            .as_ref()
            .ok_or_else(|| self.undefined("an idiom does not say what it gives"))?;
        let mut values: HashMap<&Name, Value> = HashMap::new();
        for (hole, filling) in used.idiom.signature.holes.iter().zip(&used.fillings) {
            let mut env = env.clone();
            for (name, binder) in filling.variables.iter().zip(&hole.binders) {
                let value = binder.source.as_ref().and_then(|it| values.get(it));
                let value = value
                    .cloned()
                    .ok_or_else(|| self.undefined("a variable has no value"))?;
                self.declare(&mut env, name, value);
            }
            values.insert(&hole.name, self.block(&filling.body, env)?);
        }
        values
            .remove(gives)
            .ok_or_else(|| self.undefined("an idiom gives no hole's value"))
    }

    fn binds(&mut self, pattern: &'a Pattern, subject: &Value, env: &mut Env<'a>) -> Eval<bool> {
        let is_match = match pattern {
            Pattern::NotNull => *subject != Value::Null,
            Pattern::EnumConstant { index, .. } => {
                matches!(self.heap[self.address(subject)?].kind, Kind::Constant(own) if own == *index)
            }
            Pattern::Type(ty) | Pattern::Record(ty, _) => self
                .is_instance(subject, ty)
                .filter(|_| !self.is_pending_singleton(ty))
                .ok_or_else(|| self.undefined("a type test is open"))?,
        };
        if let (Pattern::Record(_, names), true) = (pattern, is_match) {
            let components = self.heap[self.address(subject)?].fields.clone();
            for (name, (_, value)) in names.iter().zip(components) {
                self.declare(env, name, value);
            }
        }
        Ok(is_match)
    }
}
