//! Function bodies and their statements.

use super::expressions::{Sight, Target};
use super::{Checked, Checker, Local};
use crate::ir::{Annotation, Expr, Function, Name, Stmt, Ty, Variance};

impl<'a> Checker<'a> {
    pub(super) fn function(&mut self, function: &'a Function) -> Checked {
        let outer_params = self.types.params.len();
        let invariant = function
            .type_params
            .iter()
            .all(|param| param.variance == Variance::Invariant);
        self.require(invariant, || {
            "a function's type parameter has no variance".into()
        })?;
        self.declare_type_params(&function.type_params)?;
        for param in &function.params {
            self.well_formed(&param.ty)?;
            self.declare(Local {
                name: param.name.clone(),
                ty: param.ty.clone(),
                mutable: false,
                exact: true,
            })?;
        }
        if function.result != Ty::Unit {
            self.well_formed(&function.result)?;
        }
        if let Some(body) = &function.body {
            body.statements
                .iter()
                .try_for_each(|statement| self.statement(statement))?;
            match (&body.result, &function.result) {
                (None, Ty::Unit) => {}
                (Some(_), Ty::Unit) => return Err(self.doubt("a value is returned as Unit")),
                (None, _) => return Err(self.error("returns nothing".into())),
                (Some(value), result) => drop(self.expect(value, result)?),
            }
        }
        self.types.params.truncate(outer_params);
        Ok(())
    }

    fn declare(&mut self, local: Local) -> Checked {
        let is_field = self
            .this
            .as_ref()
            .is_some_and(|this| self.types.field(this, &local.name).is_some());
        if is_field || self.locals.iter().any(|other| other.name == local.name) {
            return Err(self.doubt(&format!("{} hides another variable", local.name)));
        }
        self.locals.push(local);
        Ok(())
    }

    fn statement(&mut self, statement: &'a Stmt) -> Checked {
        match statement {
            Stmt::Let {
                name,
                mutable,
                ty,
                value,
            } => self.local(name, *mutable, ty, value),
            Stmt::Assign { target, value } => {
                let ty = self.assignable(target)?;
                self.expect(value, &ty).map(drop)
            }
            Stmt::Eval(expr @ (Expr::Call { .. } | Expr::New { .. })) => {
                self.infer(expr, None).map(drop)
            }
            Stmt::Eval(_) => {
                Err(self.doubt("not every language allows this expression as a statement"))
            }
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                self.operand(condition, &Ty::BOOLEAN)?;
                let outer_locals = self.locals.len();
                [then, otherwise].into_iter().try_for_each(|branch| {
                    branch
                        .iter()
                        .try_for_each(|statement| self.statement(statement))?;
                    self.locals.truncate(outer_locals);
                    Ok(())
                })
            }
        }
    }

    fn local(
        &mut self,
        name: &Name,
        mutable: bool,
        annotation: &Annotation<Ty>,
        value: &'a Expr,
    ) -> Checked {
        let dialect = self.types.dialect;
        let ty = &annotation.intended;
        self.infers |= annotation.omitted;
        self.well_formed(ty)?;
        let found = self.conform(
            value,
            Target {
                ty,
                is_argument: false,
                sight: if annotation.omitted {
                    Sight::Hidden
                } else {
                    Sight::Direct
                },
            },
        )?;
        let same_type = found.exact && found.ty == *ty;
        if annotation.omitted && !(same_type && (!mutable || dialect.infers_mutable_locals)) {
            self.report.uncertain.push(annotation.site());
        }
        let exact = !dialect.narrows_locals || (same_type && !mutable);
        self.declare(Local {
            name: name.clone(),
            ty: ty.clone(),
            mutable,
            exact,
        })
    }

    /// The type of a variable or field that may be assigned.
    fn assignable(&mut self, target: &'a Expr) -> Checked<Ty> {
        let (name, mutable, ty) = match target {
            Expr::Var(name) => {
                let local = self.variable(name)?;
                (name, local.mutable, local.ty.clone())
            }
            Expr::Field { receiver, name } => {
                let (field, _) = self.field(receiver, name)?;
                (name, field.declared.mutable, field.ty())
            }
            _ => return Err(self.error("only variables and fields can be assigned".into())),
        };
        self.require(mutable, || format!("{name} cannot be reassigned"))?;
        Ok(ty)
    }
}
