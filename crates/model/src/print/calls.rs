//! The syntax of calls that all four languages share.

use super::code::Syntax;
use crate::ir::{Annotation, Arg, BinaryOp, Expr, Function, Modifiers, Name, Operator, Param, Ty};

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

pub fn call<'a>(
    printer: &mut impl Syntax<'a>,
    receiver: Option<&Expr>,
    name: &Name,
    type_args: &Annotation<Vec<Ty>>,
    args: &[Arg],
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
    match (&function.host, operator) {
        (_, Some((operator, receiver))) => printer.operator_call(operator, receiver, args),
        (Some(class), _) if function.is(Modifiers::CONSTRUCTOR) => {
            printer.constructor_name(class, type_args);
            printer.args(args);
        }
        _ if function.is(Modifiers::LITERAL) => printer.literal(&call),
        _ if function.is(Modifiers::EXTENSION) => printer.extension_call(&call),
        _ => {
            printer.callee(&call);
            printer.arguments(&call, 0);
        }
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

pub fn argument_list<'a, S: Syntax<'a>>(printer: &mut S, args: &[Written<'_>]) {
    printer.parenthesized(args, |this, &(name, value)| {
        if let Some(name) = name {
            let separator = this.name_separator();
            this.out().put_all(&[name, separator]);
        }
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
