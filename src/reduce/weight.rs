//! How much of a program there is to read. Every step of reduction lowers it, so reduction ends;
//! and equal choices have unequal weights, so one bug tends to one form.

use crate::dialect::Dialect;
use crate::ir::{ClassKind, Expr, Program, Stmt, Ty, TypeParam, Variance};

pub fn weight(program: &mut Program, dialect: &Dialect) -> usize {
    let mut total = 0;
    for class in &program.classes {
        let kind = match class.kind {
            ClassKind::Final if dialect.final_by_default => 0,
            ClassKind::Open => 1,
            ClassKind::Final => 2,
            ClassKind::Interface => 3,
            ClassKind::Abstract => 4,
        };
        let fields = class.fields.iter().map(|field| {
            12 + usize::from(field.mutable) + 32 * usize::from(field.initializer.is_some())
        });
        total += 30 + kind + type_params(&class.type_params) + fields.sum::<usize>();
        total +=
            8 * class.supertypes.len() + 20 * class.methods.len() + 32 * class.super_args.len();
    }
    for function in program.all_functions() {
        total += 20 + type_params(&function.type_params) + function.params.len();
        // Dearer than a local, so that a mismatch settles in an initializer.
        total += 16 * usize::from(function.result != Ty::Unit);
    }
    program.walk_statements(&mut |statement| {
        total += match statement {
            Stmt::Eval(_) => 8,
            Stmt::Let { mutable, .. } => 10 + usize::from(*mutable),
            Stmt::Assign { .. } | Stmt::If { .. } => 24,
        }
    });
    program.walk_exprs(&mut |expr| {
        total += match expr {
            Expr::Constant(_) => 1,
            Expr::Var(_) => 2,
            Expr::This { implicit } => 3 + usize::from(*implicit),
            Expr::Stub(_) => 4,
            _ => 14,
        }
    });
    program.walk_omissions(&mut |omitted| total += 6 * usize::from(*omitted));
    program.walk_types(&mut |ty| total += of_type(ty));
    total
}

fn type_params(params: &[TypeParam]) -> usize {
    params
        .iter()
        .map(|param| 8 + usize::from(param.variance != Variance::Invariant))
        .sum()
}

fn of_type(ty: &Ty) -> usize {
    match ty {
        Ty::Top | Ty::Unit => 0,
        _ if *ty == Ty::STRING => 1,
        Ty::Class(_, args) => 2 + args.iter().map(|arg| 1 + of_type(arg)).sum::<usize>(),
        Ty::Var(_) => 3,
    }
}
