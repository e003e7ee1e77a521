//! What is in scope at an expression, for whoever wants to put another in its place.

use super::expressions::Found;
use super::{Checker, Faults, Record};
use crate::dialect::Dialect;
use crate::ir::{Expr, NodeId, Program, Ty, TypeParam};

pub struct Surroundings {
    pub id: NodeId,
    /// What a replacement must be.
    pub ty: Ty,
    pub params: Vec<TypeParam>,
    /// The variables and fields that can be read there.
    pub values: Vec<(Ty, Expr)>,
}

/// Leaves out the ids that are no values.
pub fn surroundings(program: &Program, dialect: &Dialect, ids: &[NodeId]) -> Vec<Surroundings> {
    Checker::run(program, dialect, Faults::None, Record::Surroundings(ids)).surroundings
}

impl Checker<'_> {
    pub(super) fn note_surroundings(&mut self, expr: &Expr, found: &Found, expected: Option<&Ty>) {
        let id = self.ids.of(expr);
        if found.ty == Ty::Unit || self.report.surroundings.iter().any(|it| it.id == id) {
            return;
        }
        let locals = self
            .locals
            .iter()
            .filter(|local| self.variable(&local.name).is_ok());
        let locals = locals.map(|local| (local.ty.boxed().clone(), Expr::Var(local.name.clone())));
        let fields = self
            .frame
            .this
            .iter()
            .flat_map(|this| self.types.fields(this));
        let fields = fields
            .filter(|it| {
                it.owner
                    .declared_parameters()
                    .any(|own| own.name == it.declared.name)
            })
            .map(|field| {
                let value = Expr::Field {
                    receiver: Box::new(Expr::This { implicit: false }),
                    name: field.declared.name.clone(),
                };
                (field.substitution.apply(field.declared.ty.boxed()), value)
            });
        let surroundings = Surroundings {
            id,
            ty: expected
                .filter(|_| found.ty == Ty::NOTHING)
                .unwrap_or(&found.ty)
                .clone(),
            params: self.types.params.clone(),
            values: locals.chain(fields).collect(),
        };
        self.report.surroundings.push(surroundings);
    }
}
