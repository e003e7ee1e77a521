//! Pairs a call's arguments with parameters, through names, defaults and variable arity.

use super::call::{Callee, Passed, Way};
use super::{Checked, Checker};
use crate::dialect::Feature;
use crate::ir::{Arg, Modifiers, Passing};

impl<'a> Checker<'a> {
    pub(super) fn arity(&self, params: usize, args: usize) -> Checked {
        self.require(params == args, || {
            format!("expected {params} arguments, found {args}")
        })
    }

    pub(super) fn pass<'c>(
        &self,
        callee: &'c Callee<'_>,
        args: &'a [Arg],
    ) -> Checked<Vec<Passed<'a, 'c>>> {
        self.arity(callee.params.len(), args.len())?;
        let is_extension = callee
            .declared
            .is_some_and(|function| function.is(Modifiers::EXTENSION));
        let (mut passed, mut list, mut is_positional) = (Vec::with_capacity(args.len()), 0, true);
        for (index, (param, arg)) in callee.params.iter().zip(args).enumerate() {
            list += usize::from(
                param.starts_list
                    || param.passing == Passing::Given
                    || (is_extension && index == 1),
            );
            let mut pass = |value, way| {
                passed.push(Passed {
                    value,
                    ty: &param.ty,
                    list,
                    way,
                })
            };
            match (arg, param.passing) {
                (Arg::Positional(value), _) if is_extension && index == 0 => {
                    pass(value, Way::Receiver)
                }
                (Arg::Default, _) if param.default.is_some() => is_positional = false,
                (Arg::Named(name, value), Passing::Plain)
                    if *name == param.name && callee.takes_names =>
                {
                    self.needs(Feature::NamedArguments)?;
                    is_positional = false;
                    pass(value, Way::Plain);
                }
                (Arg::Given(value), Passing::Given) => pass(&value.intended, Way::Given(value)),
                (Arg::Varargs(values), Passing::Varargs) if is_positional => {
                    let is_literal = callee
                        .declared
                        .is_some_and(|function| function.is(Modifiers::LITERAL));
                    let way = if values.len() == 1 && !is_literal {
                        Way::SoleVararg
                    } else {
                        Way::Plain
                    };
                    values.iter().for_each(|value| pass(value, way));
                }
                (Arg::Positional(value), Passing::Plain | Passing::ByName)
                    if is_positional && !value.is_receiver_only() =>
                {
                    pass(value, Way::Plain)
                }
                _ => return Err(self.doubt("an argument is not passed as its parameter takes it")),
            }
        }
        let least = callee.declared.map_or(0, |function| function.least_args);
        self.unsure_unless(passed.len() >= least, "another overload may be chosen")?;
        Ok(passed)
    }
}
