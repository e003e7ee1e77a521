//! Edits, and the means to aim one at a node of a program's copy.

use crate::check::{Typing, Typings};
use crate::dialect::Dialect;
use crate::ir::{Expr, Name, NodeId, Program, Stmt, Tree, Ty};

/// Proposes edits.
pub type Pass = fn(&Program, &Dialect, &mut Edits);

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

    /// Proposes each replacement that `options` offers for each of the nodes, which `walk` visits.
    pub fn replace_each<'p, T: Clone + 'static>(
        &mut self,
        nodes: impl Iterator<Item = &'p T>,
        walk: Walk<T>,
        options: impl Fn(&T) -> Vec<T>,
    ) {
        for (index, node) in nodes.enumerate() {
            for option in options(node) {
                self.add(move |program, _| at(program, walk, index, |node| *node = option.clone()));
            }
        }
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
    let ids = program
        .numbered_exprs()
        .filter(|(_, expr)| chosen(expr))
        .map(|(id, _)| id);
    stub_out_at(program, dialect, &ids.collect::<Vec<_>>());
}

pub fn stub_out_at(program: &mut Program, dialect: &Dialect, ids: &[NodeId]) {
    stub_out_as(program, dialect, ids, |it| &it.own);
}

pub fn stub_out_as(
    program: &mut Program,
    dialect: &Dialect,
    ids: &[NodeId],
    type_of: fn(&Typing) -> &Ty,
) {
    let typings = Typings::of(program, dialect);
    let stub = |expr| Expr::Stub(typings.get(expr).map_or(&Ty::Unit, type_of).clone());
    let chosen = program.numbered_exprs().filter(|(id, _)| ids.contains(id));
    let stubs: Vec<_> = chosen.map(|(id, expr)| (id, stub(expr))).collect();
    program.replace_exprs(stubs);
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
pub fn fresh_name(program: &Program) -> Name {
    let mut taken = program.variables();
    taken.extend(program.functions().map(|it| it.name.clone()));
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
