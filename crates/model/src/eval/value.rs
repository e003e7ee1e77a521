//! Values, variables, and what a value is an instance of.

use super::{Eval, Machine};
use crate::ir::{Class, Expr, Function, Lambda, Name, Ty};

/// Below this, the JVM writes a double without an exponent.
const LARGEST: f64 = 1e7;
const FINEST_FRACTION: f64 = 256.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Also what a function without a result gives.
    Null,
    Boolean(bool),
    /// Of any type: the languages widen numbers at different places, and no trace shows that.
    Number(f64),
    Text(Name),
    /// An index into the heap.
    Object(usize),
}

pub struct Instance<'a> {
    pub class: &'a Class,
    pub fields: Vec<(&'a Name, Value)>,
    pub kind: Kind<'a>,
}

#[derive(Clone)]
pub enum Kind<'a> {
    Plain,
    Anonymous(&'a [Function], Env<'a>),
    Lambda(&'a Lambda, Env<'a>),
    /// A by-name argument.
    Thunk(&'a Expr, Env<'a>),
    Constant(u8),
    Array(&'a Ty, Vec<Value>),
}

#[derive(Clone, Default)]
pub struct Env<'a> {
    /// Each with the index of its cell.
    variables: Vec<(&'a Name, usize)>,
    pub this: Option<Value>,
}

impl Env<'_> {
    pub fn of_instance(this: Value) -> Self {
        Self {
            this: Some(this),
            ..Self::default()
        }
    }
}

impl Value {
    /// As the program's `show` writes it.
    pub fn shown(&self) -> String {
        match self {
            Self::Null => "null".into(),
            Self::Boolean(value) => value.to_string(),
            Self::Number(value) => format!("{value:?}"),
            Self::Text(text) => text.to_string(),
            Self::Object(_) => "object".into(),
        }
    }
}

impl<'a> Machine<'a> {
    pub(super) fn declare(&mut self, env: &mut Env<'a>, name: &'a Name, value: Value) {
        env.variables.push((name, self.cells.len()));
        self.cells.push(value);
    }

    pub(super) fn cell(&self, env: &Env<'a>, name: &Name) -> Eval<usize> {
        let found = env.variables.iter().rfind(|(own, _)| *own == name);
        found
            .map(|(_, cell)| *cell)
            .ok_or_else(|| self.undefined("a variable is unknown"))
    }

    pub(super) fn allocate(&mut self, class: &Name, kind: Kind<'a>) -> Eval {
        let class = self
            .types
            .class(class)
            .ok_or_else(|| self.undefined("a class is unknown"))?;
        self.heap.push(Instance {
            class,
            fields: Vec::new(),
            kind,
        });
        Ok(Value::Object(self.heap.len() - 1))
    }

    /// The languages throw at different moments for a receiver that is null.
    pub(super) fn address(&self, value: &Value) -> Eval<usize> {
        match value {
            Value::Object(address) => Ok(*address),
            _ => Err(self.undefined("a receiver is no object of ours")),
        }
    }

    pub(super) fn number(&self, value: f64) -> Eval {
        let is_plain = value.abs() < LARGEST
            && (value * FINEST_FRACTION).fract() == 0.0
            && !(value == 0.0 && value.is_sign_negative());
        self.require(is_plain, "a number depends on its type")?;
        Ok(Value::Number(value))
    }

    /// By classes alone. `None` where that depends on the language or on a number's type.
    pub(super) fn is_instance(&self, value: &Value, ty: &Ty) -> Option<bool> {
        let wanted = ty.without_null().class_name()?;
        let is_own = self.types.own_class(ty.without_null()).is_some();
        let class = match value {
            Value::Null => return Some(false),
            Value::Object(address) if is_own || wanted == "String" => self.heap[*address].class,
            Value::Text(_) => self.types.class_of(&Ty::STRING)?,
            Value::Boolean(_) if wanted == "Boolean" => return Some(true),
            _ => return (is_own || wanted == "String").then_some(false),
        };
        Some(wanted == "Any" || self.types.inherits(class, wanted))
    }
}
