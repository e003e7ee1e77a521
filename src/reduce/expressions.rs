//! Replaces an expression by a simpler one, and puts omitted types back.

use super::edit::Edits;
use crate::check::check_with_types;
use crate::dialect::Dialect;
use crate::ir::{Constant, Expr, Program, Ty};
use crate::types::Types;

pub fn replace(program: &mut Program, dialect: &Dialect, edits: &mut Edits) {
    let report = check_with_types(program, dialect);
    let built_in = Types::new(dialect, &[]);
    edits.replace_each(program, Program::walk_exprs, |expr| {
        let Some(typing) = report.typing(expr) else {
            let is_implicit = *expr == Expr::This { implicit: true };
            return Vec::from_iter(is_implicit.then_some(Expr::This { implicit: false }));
        };
        let expected = typing.expected.as_ref().unwrap_or(&Ty::Unit);
        let constant = Constant::of_each_type(0)
            .into_iter()
            .find(|constant| built_in.is_subtype(&constant.ty(), expected));
        let mut options: Vec<Expr> = constant.map(Expr::Constant).into_iter().collect();
        options.extend(
            typing
                .expected
                .iter()
                .chain([&typing.own])
                .cloned()
                .map(Expr::Stub),
        );
        expr.for_each_child(&mut |child| options.push(child.clone()));
        options.dedup();
        options
    });
}

pub fn restore_annotations(program: &mut Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program, Program::walk_omissions, |omitted| {
        if *omitted { vec![false] } else { Vec::new() }
    });
}
