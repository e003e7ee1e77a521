//! Replaces an expression by a simpler one, and puts omitted types back.

use super::edit::Edits;
use crate::check::Typings;
use crate::dialect::Dialect;
use crate::ir::{Annotation, Arg, Constant, Expr, Lambda, LambdaStyle, Match, Program, Tree, Ty};
use crate::types::Types;

pub fn replace(program: &Program, dialect: &Dialect, edits: &mut Edits) {
    let typings = Typings::of(program, dialect);
    let nothing = Program::default();
    let built_in = Types::new(dialect, &nothing);
    edits.replace_each(program.exprs(), Program::walk_exprs, |expr| {
        let Some(typing) = typings.get(expr) else {
            return match expr {
                Expr::This { implicit: true } => vec![Expr::This { implicit: false }],
                Expr::Safe(value) => vec![(**value).clone()],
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
        options.extend(expr.children().into_iter().cloned());
        options.dedup();
        options
    });
}

/// Takes away a part of an expression, or gives it a plainer form.
pub fn simplify(program: &Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(
        program.arguments(),
        Program::walk_arguments,
        |arg| match arg {
            Arg::Named(_, value) => vec![Arg::Positional(value.clone())],
            Arg::Varargs(values) => without_each(values).map(Arg::Varargs).collect(),
            Arg::Given(given) => vec![Arg::Given(Annotation::written(given.intended.clone()))],
            Arg::Positional(_) | Arg::Default => Vec::new(),
        },
    );
    edits.replace_each(program.exprs(), Program::walk_exprs, |expr| match expr {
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

pub fn restore_annotations(program: &Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program.omissions(), Program::walk_omissions, |omitted| {
        if *omitted { vec![false] } else { Vec::new() }
    });
}
