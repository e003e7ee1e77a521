//! The reference interpreter: what a program prints, and which parts of it run.
//!
//! It gives a meaning only to what the dialect certainly defines. Anywhere else it gets stuck, and
//! we claim nothing of that program.

mod calls;
mod expressions;
mod objects;
mod statements;
#[cfg(test)]
mod tests;
mod value;

use std::collections::{HashMap, HashSet};

use crate::check::Typings;
use crate::dialect::Dialect;
use crate::ir::{ENTRY, Expr, Name, NodeId, Program, Ty};
use crate::types::Types;
use value::{Env, Instance, Value};

const MOST_STEPS: usize = 10_000;
const MOST_LINES: usize = 400;
const DEEPEST: usize = 100;
/// How often one body may be running at once.
const MOST_ACTIVATIONS: usize = 2;

#[derive(Default)]
pub struct Profile {
    pub output: String,
    /// The functions, statements and expressions that started to run.
    pub ran: HashSet<NodeId>,
}

#[derive(Debug)]
pub struct Stuck {
    pub reason: Reason,
    /// The statements and expressions that were running, outermost first.
    pub trail: Vec<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// An exception that `catch` takes, and that nothing caught.
    Thrown,
    Undefined(&'static str),
}

/// Runs the function [`ENTRY`] of a well-typed program. Without one, nothing runs.
pub fn run(program: &Program, dialect: &Dialect) -> Result<Profile, Stuck> {
    let types = Types::new(dialect, program);
    let Some(entry) = types.function(&ENTRY) else {
        return Ok(Profile::default());
    };
    let mut machine = Machine {
        types,
        typings: Typings::of(program, dialect),
        cells: Vec::new(),
        heap: Vec::new(),
        cached: HashMap::new(),
        active: Vec::new(),
        trail: Vec::new(),
        effects: Effects::default(),
        steps: 0,
        profile: Profile::default(),
    };
    machine.invoke(entry, Env::default(), Vec::new())?;
    Ok(machine.profile)
}

type Eval<T = Value> = Result<T, Stuck>;

/// Counts what could show the order of evaluation.
#[derive(Clone, Copy, Default, PartialEq)]
struct Effects {
    lines: usize,
    writes: usize,
}

struct Machine<'a> {
    types: Types<'a>,
    typings: Typings<'a>,
    /// Variables. Closures share them, so they outlive their scopes.
    cells: Vec<Value>,
    heap: Vec<Instance<'a>>,
    /// Singletons and givens, by name. `None` while one is being made.
    cached: HashMap<&'a Name, Option<Value>>,
    /// The bodies that are running.
    active: Vec<NodeId>,
    trail: Vec<NodeId>,
    effects: Effects,
    steps: usize,
    profile: Profile,
}

impl<'a> Machine<'a> {
    fn stuck(&self, reason: Reason) -> Stuck {
        Stuck {
            reason,
            trail: self.trail.clone(),
        }
    }

    fn undefined(&self, why: &'static str) -> Stuck {
        self.stuck(Reason::Undefined(why))
    }

    fn require(&self, holds: bool, why: &'static str) -> Eval<()> {
        if holds {
            Ok(())
        } else {
            Err(self.undefined(why))
        }
    }

    /// Runs a statement or an expression.
    fn step<N: 'static, T>(&mut self, node: &N, run: impl FnOnce(&mut Self) -> Eval<T>) -> Eval<T> {
        self.steps += 1;
        self.require(
            self.steps < MOST_STEPS && self.trail.len() < DEEPEST,
            "the run is too long",
        )?;
        let id = self.typings.ids.of(node);
        self.profile.ran.insert(id);
        self.trail.push(id);
        let outcome = run(self);
        self.trail.pop();
        outcome
    }

    /// Runs the code of a function, a lambda, a class or a field.
    fn activate<N: 'static>(&mut self, owner: &N, run: impl FnOnce(&mut Self) -> Eval) -> Eval {
        let id = self.typings.ids.of(owner);
        let activations = self.active.iter().filter(|other| **other == id).count();
        self.require(activations < MOST_ACTIVATIONS, "the recursion may not end")?;
        self.profile.ran.insert(id);
        self.active.push(id);
        let outcome = run(self);
        self.active.pop();
        outcome
    }

    /// For code that a language may run more or less often, or at another time.
    fn quietly<T>(&mut self, run: impl FnOnce(&mut Self) -> Eval<T>) -> Eval<T> {
        let before = self.effects;
        let outcome = run(self);
        let has_thrown = outcome
            .as_ref()
            .is_err_and(|stuck| stuck.reason == Reason::Thrown);
        self.require(
            self.effects == before && !has_thrown,
            "the order of effects is open",
        )?;
        outcome
    }

    /// Makes a singleton or a given the first time, and keeps it.
    fn once(&mut self, name: &'a Name, make: impl FnOnce(&mut Self) -> Eval) -> Eval {
        if let Some(value) = self.cached.get(name) {
            return value
                .clone()
                .ok_or_else(|| self.undefined("a value is needed to make itself"));
        }
        self.cached.insert(name, None);
        // The JVM turns an exception in a class's initializer into an error.
        let value = make(self).map_err(|stuck| match stuck.reason {
            Reason::Thrown => Stuck {
                reason: Reason::Undefined("an initializer throws"),
                ..stuck
            },
            Reason::Undefined(_) => stuck,
        })?;
        self.cached.insert(name, Some(value.clone()));
        Ok(value)
    }

    fn static_type(&self, expr: &Expr) -> &Ty {
        self.typings
            .get(expr)
            .map_or(&Ty::Top, |typing| &typing.own)
    }
}
