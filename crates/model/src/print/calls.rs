//! The syntax of calls that all four languages share.

use super::code::Syntax;
use crate::ir::{Annotation, BinaryOp, Expr, Form, Function, Name, Operator, Param, Ty};

/// A call, with the declaration that says how it is written.
pub struct Call<'c> {
    pub receiver: Option<&'c Expr>,
    pub function: &'c Function,
    pub type_args: &'c Annotation<Vec<Ty>>,
    pub args: &'c [Expr],
}

impl Call<'_> {
    pub fn shown_type_args(&self) -> &[Ty] {
        self.type_args.shown().map_or(&[], Vec::as_slice)
    }

    /// The operator, if the call can be written as one.
    pub fn operator(&self) -> Option<Operator> {
        match (self.function.form, self.receiver?) {
            (_, Expr::Safe(_)) => None,
            _ if !self.shown_type_args().is_empty() => None,
            (Form::Operator(operator), _) => Some(operator),
            _ => None,
        }
    }
}

pub fn call<'a>(
    printer: &mut impl Syntax<'a>,
    receiver: Option<&Expr>,
    name: &Name,
    type_args: &Annotation<Vec<Ty>>,
    args: &[Expr],
) {
    let unknown = Function {
        name: name.clone(),
        ..Function::default()
    };
    let function = printer.state().types.callee(name).unwrap_or(&unknown);
    let call = Call {
        receiver,
        function,
        type_args,
        args,
    };
    let operator = call
        .operator()
        .zip(receiver)
        .filter(|(operator, receiver)| printer.takes_operator(*operator, receiver));
    match (function.form, &function.host, operator) {
        (_, _, Some((operator, receiver))) => printer.operator_call(operator, receiver, args),
        (Form::Constructor, Some(class), _) => {
            printer.constructor_name(class, type_args);
            printer.args(args);
        }
        (Form::Literal, ..) => printer.literal(&call),
        (Form::Extension, ..) => printer.extension_call(&call),
        _ => {
            printer.callee(&call);
            printer.arguments(&call, 0);
        }
    }
}

/// The arguments that the source has, in its order: named ones go last to first.
pub fn written(args: &[Expr]) -> Vec<&Expr> {
    let is_named = |arg: &&Expr| matches!(arg, Expr::Named(..));
    let positional = args
        .iter()
        .filter(|arg| !is_named(arg))
        .flat_map(|arg| match arg {
            Expr::Default | Expr::Given(_) => &[],
            Expr::Varargs(values) => values.as_slice(),
            _ => std::slice::from_ref(arg),
        });
    positional
        .chain(args.iter().rev().filter(is_named))
        .collect()
}

pub fn argument_list<'a, S: Syntax<'a>>(printer: &mut S, args: &[&Expr]) {
    printer.parenthesized(args, |this, arg| {
        let value = match arg {
            Expr::Named(name, value) => {
                let separator = this.name_separator();
                this.out().put_all(&[name, separator]);
                value
            }
            _ => *arg,
        };
        match value {
            // `f(a < b, c > (d))` would parse as a generic call.
            Expr::Binary {
                op: BinaryOp::Less, ..
            } if args.len() > 1 => this.operand(value),
            _ => this.expr(value),
        }
    });
}

/// Splits the arguments where the parameters start a new list.
pub fn lists<'e>(params: &[Param], args: &'e [Expr]) -> Vec<&'e [Expr]> {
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
