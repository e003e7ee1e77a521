//! The type of each kind of expression.

use super::inference::Callee;
use super::{Checked, Checker, Judgement, Local, Typing};
use crate::ir::{Annotation, BinaryOp, Expr, Field, Name, Site, Ty};
use crate::types::{Member, Substitution};

/// The type that an expression must have.
#[derive(Clone, Copy)]
pub(super) struct Target<'t> {
    pub ty: &'t Ty,
    pub sight: Sight,
    /// Of a call, or of a conditional.
    pub is_argument: bool,
}

/// Whether the compiler can infer from a target type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Hidden,
    /// It is a parameter of an inferred call, whose own target settles it.
    ThroughCall,
    Direct,
}

pub(super) struct Found {
    pub ty: Ty,
    /// The compiler gives the expression this very type, rather than some subtype.
    pub exact: bool,
}

impl Found {
    fn exactly(ty: Ty) -> Self {
        Self { ty, exact: true }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn expect(&mut self, expr: &'a Expr, ty: &Ty) -> Checked<Found> {
        self.conform(
            expr,
            Target {
                ty,
                sight: Sight::Direct,
                is_argument: false,
            },
        )
    }

    pub(super) fn operand(&mut self, expr: &'a Expr, ty: &Ty) -> Checked<Found> {
        self.conform(
            expr,
            Target {
                ty,
                sight: Sight::Hidden,
                is_argument: false,
            },
        )
    }

    pub(super) fn conform(&mut self, expr: &'a Expr, target: Target<'_>) -> Checked<Found> {
        let found = self.infer(expr, Some(target))?;
        if found.ty != *target.ty {
            self.require_subtype(&found.ty, target.ty, || {
                format!("expected {}, found {}", target.ty, found.ty)
            })?;
            self.report.uses_subtyping = true;
        }
        Ok(found)
    }

    pub(super) fn infer(&mut self, expr: &'a Expr, target: Option<Target<'_>>) -> Checked<Found> {
        let found = match expr {
            Expr::Constant(constant) => Found::exactly(constant.ty()),
            Expr::Stub(ty) => self.well_formed(ty).map(|()| Found::exactly(ty.clone()))?,
            Expr::Var(name) => self.variable(name).map(|local| Found {
                ty: local.ty.clone(),
                exact: local.exact,
            })?,
            Expr::This { implicit: true } => {
                return Err(self.error("only a receiver can be implicit".into()));
            }
            Expr::This { implicit: false } => self.this()?,
            Expr::Field { receiver, name } => {
                self.field(receiver, name).map(|(field, exact)| Found {
                    ty: field.ty(),
                    exact,
                })?
            }
            Expr::New {
                class,
                type_args,
                args,
            } => self.construction(class, type_args, args, target)?,
            Expr::Call {
                receiver,
                name,
                type_args,
                args,
            } => self.call(receiver.as_deref(), name, type_args, args, target)?,
            Expr::If {
                condition,
                then,
                otherwise,
            } => {
                self.operand(condition, &Ty::BOOLEAN)?;
                self.branches(Site::of(expr), then, otherwise, target)?
            }
            Expr::Not(operand) => self
                .operand(operand, &Ty::BOOLEAN)
                .map(|_| Found::exactly(Ty::BOOLEAN))?,
            Expr::Binary { op, left, right } => self.binary(*op, left, right)?,
        };
        if self.records_types {
            let typing = Typing {
                own: found.ty.clone(),
                expected: target.map(|target| target.ty.clone()),
            };
            self.report.types.push((Site::of(expr), typing));
        }
        Ok(found)
    }

    pub(super) fn variable(&self, name: &Name) -> Checked<&Local> {
        let local = self.locals.iter().find(|local| local.name == *name);
        local.ok_or_else(|| self.error(format!("unknown variable {name}")))
    }

    fn this(&self) -> Checked<Found> {
        self.this
            .clone()
            .map(Found::exactly)
            .ok_or_else(|| self.error("there is no this here".into()))
    }

    fn receiver(&mut self, receiver: &'a Expr) -> Checked<Found> {
        match receiver {
            Expr::This { implicit: true } => self.this(),
            _ => self.infer(receiver, None),
        }
    }

    /// Also says whether the receiver's type is exact.
    pub(super) fn field(
        &mut self,
        receiver: &'a Expr,
        name: &Name,
    ) -> Checked<(Member<'a, Field>, bool)> {
        let receiver = self.receiver(receiver)?;
        let field = self.types.field(&receiver.ty, name);
        Ok((
            field.ok_or_else(|| self.error(format!("{} has no field {name}", receiver.ty)))?,
            receiver.exact,
        ))
    }

    fn construction(
        &mut self,
        name: &Name,
        type_args: &Annotation<Vec<Ty>>,
        args: &'a [Expr],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let class = self
            .program
            .classes
            .iter()
            .find(|class| class.name == *name && class.kind.is_concrete());
        let class = class.ok_or_else(|| self.error(format!("cannot construct {name}")))?;
        let callee = Callee {
            type_params: &class.type_params,
            params: class.constructor_fields().map(|field| &field.ty).collect(),
            result: &class.own_type(),
            receiver: Substitution::default(),
            exact: true,
        };
        self.apply(&callee, type_args, args, target)
    }

    fn call(
        &mut self,
        receiver: Option<&'a Expr>,
        name: &Name,
        type_args: &Annotation<Vec<Ty>>,
        args: &'a [Expr],
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let (function, receiver, exact) = match receiver {
            Some(receiver) => {
                let Found { ty, exact } = self.receiver(receiver)?;
                let method = self.types.method(&ty, name);
                let method =
                    method.ok_or_else(|| self.error(format!("{ty} has no method {name}")))?;
                (method.declared, method.substitution, exact)
            }
            None => {
                let function = self
                    .program
                    .functions
                    .iter()
                    .find(|function| function.name == *name);
                (
                    function.ok_or_else(|| self.error(format!("unknown function {name}")))?,
                    Substitution::default(),
                    true,
                )
            }
        };
        let callee = Callee {
            type_params: &function.type_params,
            params: function.params.iter().map(|param| &param.ty).collect(),
            result: &function.result,
            receiver,
            exact,
        };
        self.apply(&callee, type_args, args, target)
    }

    fn branches(
        &mut self,
        site: Site,
        then: &'a Expr,
        otherwise: &'a Expr,
        target: Option<Target<'_>>,
    ) -> Checked<Found> {
        let mut branch = |expr| match target {
            Some(target) => self.conform(
                expr,
                Target {
                    is_argument: true,
                    ..target
                },
            ),
            None => self.infer(expr, None),
        };
        let (one, other) = (branch(then)?, branch(otherwise)?);
        let unboxed = self.types.dialect.unboxes_branches
            && self.types.is_unboxable(&one.ty)
            && self.types.is_unboxable(&other.ty);
        if unboxed && matches!(target, Some(Target { ty: Ty::Var(_), .. })) {
            return Err(self.doubt_conditional(site, "the conditional unboxes its branches"));
        }
        // Each language has its own least upper bound, but all agree where one branch is it.
        let is_variable = |found: &Found| matches!(found.ty, Ty::Var(_));
        if one.exact && other.exact && !(unboxed && (is_variable(&one) || is_variable(&other))) {
            if self.types.is_subtype(&one.ty, &other.ty) {
                return Ok(other);
            }
            if self.types.is_subtype(&other.ty, &one.ty) {
                return Ok(one);
            }
        }
        let target = target
            .ok_or_else(|| self.doubt("the branches' common supertype depends on the language"))?;
        if target.is_argument
            && self.types.dialect.joins_argument_branches
            && self.types.is_variant(target.ty)
        {
            return Err(
                self.doubt_conditional(site, "the branches' least upper bound may not conform")
            );
        }
        Ok(Found {
            ty: target.ty.clone(),
            exact: false,
        })
    }

    fn doubt_conditional(&mut self, site: Site, message: &str) -> Judgement {
        self.report.doubtful_conditional = Some(site);
        self.doubt(message)
    }

    fn binary(&mut self, op: BinaryOp, left: &'a Expr, right: &'a Expr) -> Checked<Found> {
        let types = op.operand_types();
        let mut leftmost = left;
        while let Expr::If { then, .. } = leftmost {
            leftmost = then;
        }
        // A look at one leaf tells which type the operands are meant to have.
        let (uncertain, recorded) = (self.report.uncertain.len(), self.report.types.len());
        let sample = self.infer(leftmost, None)?.ty;
        self.report.uncertain.truncate(uncertain);
        self.report.types.truncate(recorded);
        let ty = types
            .iter()
            .find(|ty| *ty == self.types.upper_class(&sample))
            .unwrap_or(&types[0]);
        self.operand(left, ty)?;
        self.operand(right, ty)?;
        Ok(Found::exactly(Ty::BOOLEAN))
    }
}
