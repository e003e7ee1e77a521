//! Edits, and the means to aim one at a node of a program's copy.

use crate::check::check_with_types;
use crate::dialect::Dialect;
use crate::ir::{Expr, Name, Program, Stmt, Tree, Ty};

/// Proposes edits. It walks the program, hence `&mut`, but leaves it as it was.
pub type Pass = fn(&mut Program, &Dialect, &mut Edits);

type Edit = dyn Fn(&mut Program, &Dialect);

#[derive(Default)]
pub struct Edits(Vec<Box<Edit>>);

/// One of `Program`'s walks.
pub type Walk<T> = fn(&mut Program, &mut dyn FnMut(&mut T));

impl Edits {
    pub fn get(&self, index: usize) -> Option<&Edit> {
        self.0.get(index).map(Box::as_ref)
    }

    pub fn add(&mut self, edit: impl Fn(&mut Program, &Dialect) + 'static) {
        self.0.push(Box::new(edit));
    }

    /// Proposes, for each node of the walk, each replacement that `options` offers for it.
    pub fn replace_each<T: Clone + 'static>(
        &mut self,
        program: &mut Program,
        walk: Walk<T>,
        mut options: impl FnMut(&mut T) -> Vec<T>,
    ) {
        let mut index = 0;
        walk(program, &mut |node| {
            for option in options(node) {
                let index = index;
                self.add(move |program, _| at(program, walk, index, |node| *node = option.clone()));
            }
            index += 1;
        });
    }
}

/// Changes the `index`th node of a walk.
pub fn at<T>(program: &mut Program, walk: Walk<T>, index: usize, mut change: impl FnMut(&mut T)) {
    let mut seen = 0;
    walk(program, &mut |node| {
        if seen == index {
            change(node);
        }
        seen += 1;
    });
}

/// Replaces the chosen expressions by stubs of their types, and drops the statements that this
/// leaves without meaning. The program must be well typed.
pub fn stub_out(program: &mut Program, dialect: &Dialect, chosen: impl Fn(&Expr) -> bool) {
    let report = check_with_types(program, dialect);
    program.walk_exprs(&mut |expr| {
        if chosen(expr) {
            *expr = Expr::Stub(
                report
                    .typing(expr)
                    .map_or(Ty::Unit, |typing| typing.own.clone()),
            );
        }
    });
    program.walk_statement_lists(&mut |statements| {
        statements.retain(|statement| {
            !matches!(
                statement,
                Stmt::Eval(Expr::Stub(_))
                    | Stmt::Assign {
                        target: Expr::Stub(_),
                        ..
                    }
                    | Stmt::Update {
                        target: Expr::Stub(_),
                        ..
                    }
            )
        });
    });
}

/// A variable name that the program does not use.
pub fn fresh_name(program: &mut Program) -> Name {
    let mut taken: Vec<Name> = Vec::new();
    program.walk_functions(&mut |function| taken.push(function.name.clone()));
    program.walk_variables(&mut |name| taken.push(name.clone()));
    (0..)
        .map(|number| smol_str::format_smolstr!("tmp{number}"))
        .find(|name| !taken.contains(name))
        .expect("names do not run out")
}

/// Removes an element if it is there.
pub fn discard<T>(list: &mut Vec<T>, index: usize) {
    if index < list.len() {
        list.remove(index);
    }
}
