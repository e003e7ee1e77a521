//! Replaces an expression by a simpler one, and puts omitted types back.

use super::edit::Edits;
use crate::check::check_with_types;
use crate::dialect::Dialect;
use crate::ir::{Annotation, Constant, Expr, Lambda, LambdaStyle, Match, Program, Tree, Ty};
use crate::types::Types;

pub fn replace(program: &mut Program, dialect: &Dialect, edits: &mut Edits) {
    let report = check_with_types(program, dialect);
    let nothing = Program::default();
    let built_in = Types::new(dialect, &nothing);
    edits.replace_each(program, Program::walk_exprs, |expr| {
        let Some(typing) = report.typing(expr) else {
            return match expr {
                Expr::This { implicit: true } => vec![Expr::This { implicit: false }],
                Expr::Named(_, value) | Expr::Safe(value) => vec![(**value).clone()],
                _ => Vec::new(),
            };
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

/// Takes away a part of an expression, or gives it a plainer form.
pub fn simplify(program: &mut Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program, Program::walk_exprs, |expr| match &*expr {
        Expr::Varargs(values) => without_each(values).map(Expr::Varargs).collect(),
        Expr::Given(given) => vec![Expr::Given(Annotation::written(given.intended.clone()))],
        Expr::Lambda(lambda) => {
            let changes: [fn(&mut Lambda); 3] = [
                |it| it.ty.omitted = true,
                |it| it.style = LambdaStyle::Arrow,
                |it| (it.style, it.param_types.omitted) = (LambdaStyle::Arrow, false),
            ];
            changes
                .map(|change| Expr::Lambda(changed(&**lambda, change)))
                .into()
        }
        Expr::Object(object) => vec![Expr::Object(changed(&**object, |it| it.is_local = false))],
        Expr::Match(choice) => {
            let fewer = without_each(&choice.arms)
                .zip(&choice.arms)
                .map(|(arms, gone)| {
                    let otherwise = choice
                        .otherwise
                        .clone()
                        .or_else(|| Some(gone.value.clone()));
                    Expr::Match(Box::new(Match {
                        arms,
                        otherwise,
                        ..(**choice).clone()
                    }))
                });
            fewer.collect()
        }
        _ => Vec::new(),
    });
}

fn changed<T: Clone>(node: &T, change: impl FnOnce(&mut T)) -> Box<T> {
    let mut node = Box::new(node.clone());
    change(&mut node);
    node
}

fn without_each<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|index| [&items[..index], &items[index + 1..]].concat())
}

pub fn restore_annotations(program: &mut Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program, Program::walk_omissions, |omitted| {
        if *omitted { vec![false] } else { Vec::new() }
    });
}
