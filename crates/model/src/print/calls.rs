//! A call's arguments, as the source has them.

use crate::ir::{Annotation, Arg, Expr, Function, Name, Operator, Param, Ty};

/// A call, with the declaration that says how it is written.
pub struct Call<'c> {
    pub receiver: Option<&'c Expr>,
    pub function: &'c Function,
    pub type_args: &'c Annotation<Vec<Ty>>,
    pub args: &'c [Arg],
}

impl<'c> Call<'c> {
    pub fn shown_type_args(&self) -> &[Ty] {
        self.type_args.shown().map_or(&[], Vec::as_slice)
    }

    /// The receiver of an extension.
    pub fn extended(&self) -> Option<&'c Expr> {
        self.args.first()?.positional()
    }

    /// The operator, if the call can be written as one.
    pub fn operator(&self) -> Option<Operator> {
        let is_plain =
            !matches!(self.receiver?, Expr::Safe(_)) && self.shown_type_args().is_empty();
        self.function.operator.filter(|_| is_plain)
    }
}

/// A value in an argument list, with its name if it has one.
pub type Written<'e> = (Option<&'e Name>, &'e Expr);

/// The arguments that the source has, in its order: named ones go last to first.
pub fn written(args: &[Arg]) -> Vec<Written<'_>> {
    let (mut positional, mut named) = (Vec::new(), Vec::new());
    for arg in args {
        match arg {
            Arg::Named(name, value) => named.insert(0, (Some(name), value)),
            Arg::Default | Arg::Given(_) => {}
            Arg::Positional(_) | Arg::Varargs(_) => positional.extend(unnamed(arg.values())),
        }
    }
    [positional, named].concat()
}

pub fn unnamed(values: &[Expr]) -> Vec<Written<'_>> {
    values.iter().map(|value| (None, value)).collect()
}

/// Splits the arguments where the parameters start a new list.
pub fn lists<'e>(params: &[Param], args: &'e [Arg]) -> Vec<&'e [Arg]> {
    let starts = params
        .iter()
        .enumerate()
        .filter(|(_, param)| param.starts_list)
        .map(|(index, _)| index);
    let edges: Vec<usize> = std::iter::once(0)
        .chain(starts)
        .chain([args.len()])
        .collect();
    edges
        .windows(2)
        .filter_map(|edge| args.get(edge[0]..edge[1]))
        .collect()
}
