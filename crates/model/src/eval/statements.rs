//! Statements.

use super::value::{Env, Kind, Value};
use super::{Eval, MOST_LINES, Machine, Reason};
use crate::ir::{BinaryOp, Block, Expr, Stmt};

impl<'a> Machine<'a> {
    pub(super) fn block(&mut self, block: &'a Block, mut env: Env<'a>) -> Eval {
        self.statements(&block.statements, &mut env)?;
        block
            .result
            .as_ref()
            .map_or(Ok(Value::Null), |result| self.eval(result, &env))
    }

    fn statements(&mut self, statements: &'a [Stmt], env: &mut Env<'a>) -> Eval<()> {
        let mut statements = statements.iter();
        statements
            .try_for_each(|statement| self.step(statement, |this| this.statement(statement, env)))
    }

    fn scoped(&mut self, statements: &'a [Stmt], env: &Env<'a>) -> Eval<()> {
        self.statements(statements, &mut env.clone())
    }

    fn statement(&mut self, statement: &'a Stmt, env: &mut Env<'a>) -> Eval<()> {
        match statement {
            Stmt::Let { name, value, .. } | Stmt::Reassigned { name, value, .. } => {
                if let Stmt::Reassigned { first, .. } = statement {
                    self.eval(first, env)?;
                }
                let value = self.eval(value, env)?;
                self.declare(env, name, value);
                Ok(())
            }
            Stmt::Assign { target, value } => self.assign(target, None, value, env),
            Stmt::Update { target, op, value } => self.assign(target, Some(*op), value, env),
            Stmt::Eval(expr) => self.eval(expr, env).map(drop),
            Stmt::Print { label, value } => {
                let value = self.eval(value, env)?;
                self.profile.output += &format!("{label}: {}\n", value.shown());
                self.effects.lines += 1;
                self.require(self.effects.lines < MOST_LINES, "the run is too long")
            }
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                let taken = if self.test(condition, env)? {
                    then
                } else {
                    otherwise
                };
                self.scoped(taken, env)
            }
            Stmt::While { condition, body } => {
                while self.test(condition, env)? {
                    self.scoped(body, env)?;
                }
                Ok(())
            }
            Stmt::For {
                name, source, body, ..
            } => {
                let source = self.eval(source, env)?;
                let address = self.address(&source)?;
                for index in 0.. {
                    let Kind::Array(_, items) = &self.heap[address].kind else {
                        return Err(self.undefined("only arrays have loops"));
                    };
                    let (Some(item), mut env) = (items.get(index).cloned(), env.clone()) else {
                        break;
                    };
                    self.declare(&mut env, name, item);
                    self.statements(body, &mut env)?;
                }
                Ok(())
            }
            Stmt::Try { body, handler } => match self.scoped(body, env) {
                Err(stuck) if stuck.reason == Reason::Thrown => self.scoped(handler, env),
                outcome => outcome,
            },
        }
    }

    fn assign(
        &mut self,
        target: &'a Expr,
        op: Option<BinaryOp>,
        value: &'a Expr,
        env: &Env<'a>,
    ) -> Eval<()> {
        let combine = |this: &mut Self, old: Value| {
            let new = this.eval(value, env)?;
            match op {
                Some(op) => this.binary(op, old, new),
                None => Ok(new),
            }
        };
        match target {
            Expr::Var(name) => {
                let cell = self.cell(env, name)?;
                self.cells[cell] = combine(self, self.cells[cell].clone())?;
            }
            Expr::Field { receiver, name } => {
                let owner = self.in_target(|this| this.eval(receiver, env))?;
                let old = self.read_field(&owner, name)?;
                let new = self.after_target(|this| combine(this, old))?;
                self.write_field(&owner, name, new)?;
            }
            _ => return Err(self.undefined("this cannot be assigned")),
        }
        self.effects.writes += 1;
        Ok(())
    }

    /// Runs a part of an assignment's left side, which some languages run last, or twice.
    pub(super) fn in_target(&mut self, run: impl FnOnce(&mut Self) -> Eval) -> Eval {
        if self.types.dialect.groovy.loose_order {
            self.quietly(run)
        } else {
            run(self)
        }
    }

    /// Runs its right side, which must then not change what the left side means.
    pub(super) fn after_target(&mut self, run: impl FnOnce(&mut Self) -> Eval) -> Eval {
        let writes = self.effects.writes;
        let value = run(self)?;
        let is_settled = !self.types.dialect.groovy.loose_order || writes == self.effects.writes;
        self.require(is_settled, "the order of effects is open")
            .map(|()| value)
    }
}
