//! Gives declarations their plain form, and removes aliases and the idioms of types and flags.

use super::edit::{Edits, discard};
use crate::dialect::Dialect;
use crate::ir::{
    Arg, Class, Expr, Field, Function, Modifiers, Name, Passing, Program, Storage, Tree, Visibility,
};

/// Compiles the program in one go, which also makes each further step cheaper.
pub fn join_stages(program: &Program, _: &Dialect, edits: &mut Edits) {
    if program.is_staged {
        edits.add(|program, _| program.is_staged = false);
    }
}

const OF_CLASSES: [fn(&mut Class); 4] = [
    |class| (class.modifiers, class.outer) = (Modifiers::empty(), None),
    |class| class.modifiers = Modifiers::empty(),
    |class| class.outer = None,
    |class| class.functional = None,
];

const OF_FIELDS: [fn(&mut Field); 2] = [
    |field| field.visibility = Visibility::Public,
    |field| field.storage = Storage::Plain,
];

/// Each applies to a method and all its overrides.
const OF_FUNCTIONS: [fn(&mut Function); 6] = [
    |function| function.is_final = false,
    |function| (function.modifiers, function.operator) = (Modifiers::empty(), None),
    |function| function.host = None,
    |function| function.spelling = None,
    |function| function.visibility = Visibility::Public,
    |function| {
        function
            .params
            .iter_mut()
            .for_each(|param| (param.passing, param.default) = (Passing::Plain, None))
    },
];

pub fn remove(program: &Program, _: &Dialect, edits: &mut Edits) {
    if program.aliases.len() > 1 {
        edits.add(|program, _| program.aliases.clear());
    }
    for idiom in 0..program.idioms.len() {
        edits.add(move |program, _| discard(&mut program.idioms, idiom));
    }
    for alias in 0..program.aliases.len() {
        edits.add(move |program, _| discard(&mut program.aliases, alias));
    }
    for (index, class) in program.classes.iter().enumerate() {
        for change in OF_CLASSES
            .into_iter()
            .filter(|change| alters(class, *change))
        {
            edits.add(move |program, _| change(&mut program.classes[index]));
        }
        for (at, field) in class.fields.iter().enumerate() {
            for change in OF_FIELDS
                .into_iter()
                .filter(|change| alters(field, *change))
            {
                edits.add(move |program, _| change(&mut program.classes[index].fields[at]));
            }
        }
    }
    for function in program.all_functions() {
        for change in OF_FUNCTIONS
            .into_iter()
            .filter(|change| alters(function, *change))
        {
            let name = function.name.clone();
            edits.add(move |program, _| change_function(program, &name, change));
        }
    }
}

fn alters<T: Clone + PartialEq>(node: &T, change: fn(&mut T)) -> bool {
    let mut changed = node.clone();
    change(&mut changed);
    changed != *node
}

/// Calls follow their parameters to the plain way of passing.
fn change_function(program: &mut Program, name: &Name, change: fn(&mut Function)) {
    let mut params = Vec::new();
    program.walk_functions(&mut |function| {
        if function.name == *name {
            change(function);
            params.clone_from(&function.params);
        }
    });
    program.walk_exprs(&mut |expr| {
        let Expr::Call {
            name: callee, args, ..
        } = expr
        else {
            return;
        };
        for (arg, param) in args
            .iter_mut()
            .zip(&params)
            .filter(|(_, param)| callee == name && param.passing == Passing::Plain)
        {
            let is_gone = match arg {
                Arg::Given(_) | Arg::Varargs(_) => true,
                Arg::Default => param.default.is_none(),
                _ => false,
            };
            if is_gone {
                *arg = Arg::Positional(
                    arg.values()
                        .first()
                        .cloned()
                        .unwrap_or_else(|| Expr::stub(&param.ty)),
                );
            }
        }
    });
}
