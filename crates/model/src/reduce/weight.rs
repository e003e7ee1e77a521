//! How much of a program there is to read. Every step of reduction lowers it, so reduction ends;
//! and equal choices have unequal weights, so one bug tends to one form.

use crate::dialect::Dialect;
use crate::ir::{
    Arg, ClassKind, Expr, Function, LambdaStyle, Node, Passing, Program, Stmt, Storage, Tree, Ty,
    Variance, Visibility,
};

pub fn weight(program: &Program, dialect: &Dialect) -> usize {
    let mut total = 0;
    for class in &program.classes {
        let kind = match class.kind {
            ClassKind::Final if dialect.kotlin.final_by_default => 0,
            ClassKind::Open => 1,
            ClassKind::Final => 2,
            ClassKind::Interface => 3,
            ClassKind::Abstract => 4,
        };
        let fields = class.fields.iter().map(|field| {
            let modifiers = [
                field.mutable,
                field.visibility != Visibility::Public,
                field.storage != Storage::Plain,
            ];
            12 + count(modifiers) + 32 * usize::from(field.initializer.is_some())
        });
        let modifiers = [
            !class.is_plain(),
            class.outer.is_some(),
            class.functional.is_some(),
        ];
        total += 30 + kind + 6 * count(modifiers) + fields.sum::<usize>();
        total +=
            8 * class.supertypes.len() + 20 * class.methods.len() + 32 * class.super_args.len();
    }
    total += 20 * (program.aliases.len() + program.idioms.len() + usize::from(program.is_staged));
    program.visit(&mut |node| {
        total += match node {
            Node::Function(function) => of_function(function),
            Node::TypeParam(param) => {
                8 + usize::from(param.variance != Variance::Invariant)
                    + usize::from(param.lower.is_some())
            }
            Node::Stmt(Stmt::Eval(_)) => 8,
            Node::Stmt(Stmt::Print { .. }) => 9,
            Node::Stmt(Stmt::Let { mutable, .. }) => 10 + usize::from(*mutable),
            Node::Stmt(_) => 24,
            Node::Expr(expr) => of_expr(expr),
            Node::Omission(omitted) => 6 * usize::from(*omitted),
            Node::Ty(ty) => of_type(ty),
            Node::Arg(Arg::Given(given)) => 14 + usize::from(given.omitted),
            Node::Arg(arg) if arg.positional().is_none() => 14,
            _ => 0,
        }
    });
    total
}

fn count<const N: usize>(flags: [bool; N]) -> usize {
    flags.into_iter().filter(|flag| *flag).count()
}

fn of_function(function: &Function) -> usize {
    let modifiers = [
        !function.is_plain(),
        function.host.is_some(),
        function.spelling.is_some(),
        function.is_final,
        function.visibility != Visibility::Public,
    ];
    let params = function.params.iter().map(|param| {
        1 + usize::from(param.passing != Passing::Plain) + 16 * usize::from(param.default.is_some())
    });
    // A result or a default is dearer than a local, so that a mismatch settles in an initializer.
    20 + params.sum::<usize>()
        + 2 * count(modifiers)
        + 16 * usize::from(function.result != Ty::Unit)
}

fn of_expr(expr: &Expr) -> usize {
    match expr {
        Expr::Constant(_) => 1,
        Expr::Var(_) => 2,
        Expr::This { implicit } => 3 + usize::from(*implicit),
        Expr::Stub(_) => 4,
        Expr::Lambda(lambda) => {
            let style = match lambda.style {
                LambdaStyle::Arrow => 0,
                LambdaStyle::Closure => 1,
                LambdaStyle::Reference => 7,
            };
            20 + style + lambda.params.len() + 3 * usize::from(!lambda.ty.omitted)
        }
        // More than a call and its function, which may take its place.
        Expr::Idiom(_) => 150,
        Expr::Object(object) => 14 + usize::from(object.is_local),
        Expr::Match(choice) => 20 + 4 * choice.arms.len(),
        _ => 14,
    }
}

fn of_type(ty: &Ty) -> usize {
    match ty {
        Ty::Top | Ty::Unit => 0,
        _ if *ty == Ty::STRING => 1,
        Ty::Var(_) => 3,
        // A library's class brings an import, and more for a reader to know.
        _ => {
            let is_library = ty.is_library();
            2 + 2 * usize::from(is_library)
                + ty.parts()
                    .iter()
                    .map(|part| 1 + of_type(part))
                    .sum::<usize>()
        }
    }
}
