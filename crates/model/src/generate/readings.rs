//! Uses each variable whose type the compiler works out, since a wrong type shows nowhere else.

use std::collections::HashSet;

use smol_str::format_smolstr;

use crate::choice::Key;
use crate::dialect::Dialect;
use crate::ir::{Annotation, Expr, Name, Program, Stmt, Tree, Ty};

/// Says whether it added any. The checker has yet to pass them.
pub fn add(program: &mut Program, dialect: &Dialect) -> bool {
    let read = program.exprs().filter_map(|expr| match expr {
        Expr::Var(name) => Some(name.clone()),
        _ => None,
    });
    let (read, mut has_added): (HashSet<Name>, _) = (read.collect(), false);
    program.walk_statement_lists(&mut |statements| {
        for mut statement in std::mem::take(statements) {
            let uses = uses_of(&mut statement, &read, dialect);
            has_added |= !uses.is_empty();
            statements.extend(std::iter::once(statement).chain(uses));
        }
    });
    has_added
}

/// Reading a variable at its type shows that it got no wider one, and assigning it that it got no narrower.
fn uses_of(statement: &mut Stmt, read: &HashSet<Name>, dialect: &Dialect) -> Vec<Stmt> {
    match statement {
        Stmt::Reassigned { name, ty, .. } if !read.contains(name) => vec![reading(name, ty)],
        Stmt::Let {
            name,
            mutable,
            ty:
                Annotation {
                    intended: ty,
                    omitted: true,
                },
            value,
        } if !read.contains(name) && !is_evident(value) && *ty != Ty::NOTHING => {
            let is_assigned = !dialect.groovy.retypes_mutable_locals
                && ty.boxed() == ty
                && (*mutable || (&*name, &*ty).key() % 3 == 0);
            *mutable |= is_assigned;
            let assignment = is_assigned.then(|| Stmt::Assign {
                target: Expr::Var(name.clone()),
                value: Expr::stub(ty),
            });
            std::iter::once(reading(name, ty))
                .chain(assignment)
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Whether the source spells the value's type out, so that nothing is worked out.
fn is_evident(value: &Expr) -> bool {
    matches!(
        value,
        Expr::Constant(_) | Expr::Stub(_) | Expr::EnumConstant { .. } | Expr::Cast { .. }
    ) || matches!(value, Expr::New { .. }) && !value.infers_type_args()
}

fn reading(name: &Name, ty: &Ty) -> Stmt {
    Stmt::local(
        format_smolstr!("{name}r"),
        ty.clone(),
        Expr::Var(name.clone()),
    )
}
