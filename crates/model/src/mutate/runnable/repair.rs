//! Replaces whatever the interpreter gets stuck on, until the program runs to its end.

use std::mem;

use super::tracing::number_prints;
use crate::check::{Faults, Judgement, Surroundings, surroundings};
use crate::dialect::Dialect;
use crate::eval::{self, Profile, Reason, Stuck};
use crate::ir::{ENTRY, Expr, NodeId, NodeIds, Program, Stmt, Tree};
use crate::mutate::erase::{keep_certain, keep_certain_code};
use crate::mutate::values::Builder;
use crate::types::Types;

/// After these, a statement of the entry function goes each time, which must come to an end.
const CAREFUL_ROUNDS: usize = 24;
const STEM: &str = "s";

/// Gives each stub a real value, if one can be built from what is in scope.
pub fn fill_stubs(program: &mut Program, dialect: &Dialect) {
    let stubs = program
        .numbered_exprs()
        .filter(|(_, it)| matches!(it, Expr::Stub(_)));
    let stubs: Vec<NodeId> = stubs.map(|(id, _)| id).collect();
    program.replace_exprs(values_for(program, dialect, &stubs));
}

/// `None` if the dialect refuses a declaration.
pub fn repair(program: &mut Program, dialect: &Dialect) -> Option<Profile> {
    let mut is_checked = false;
    for round in 0.. {
        if !mem::take(&mut is_checked)
            && keep_certain_code(program, dialect, |_| {}) != Judgement::WellTyped
        {
            break;
        }
        number_prints(program);
        match eval::run(program, dialect) {
            Ok(profile) => return Some(profile),
            Err(Stuck { reason, trail }) if round < CAREFUL_ROUNDS => match reason {
                Reason::Thrown if round % 2 == 0 && catch(program, &trail) => {}
                _ => is_checked = replace_innermost(program, dialect, &trail),
            },
            Err(Stuck { trail, .. }) => {
                let ids = NodeIds::new(program);
                let entry = program.functions.iter().position(|it| it.name == ENTRY)?;
                let mut statements = program.functions[entry].body.as_ref()?.statements.iter();
                let outermost = statements.position(|it| trail.first() == Some(&ids.of(it)));
                program.functions[entry]
                    .body
                    .as_mut()?
                    .statements
                    .truncate(outermost.unwrap_or(0));
            }
        }
    }
    None
}

fn values_for(program: &Program, dialect: &Dialect, ids: &[NodeId]) -> Vec<(NodeId, Expr)> {
    let numbers = program
        .variables()
        .into_iter()
        .filter_map(|name| name.strip_prefix(STEM)?.parse().ok());
    let names = numbers.max().unwrap_or(0);
    let mut builder = Builder::of_varied_values(Types::new(dialect, program), STEM, names);
    let build = |Surroundings {
                     id,
                     ty,
                     params,
                     values,
                 }| {
        (builder.types.params, builder.known) = (params, values);
        Some((id, builder.value(&ty)?))
    };
    surroundings(program, dialect, ids)
        .into_iter()
        .filter_map(build)
        .collect()
}

/// An expression gives way to another value of its type, and a statement to nothing. Says
/// whether the checker has seen the result.
fn replace_innermost(program: &mut Program, dialect: &Dialect, trail: &[NodeId]) -> bool {
    let values = values_for(program, dialect, trail);
    for &id in trail.iter().rev() {
        let value = values.iter().find(|(at, _)| *at == id);
        if value.is_some_and(|(_, value)| replace(program, dialect, id, value)) {
            return true;
        }
        if program.splice_statement(id, |_| Vec::new()) {
            break;
        }
    }
    false
}

/// Says whether the value is news, and the checker takes it. If not, the program stays as it was.
fn replace(program: &mut Program, dialect: &Dialect, id: NodeId, value: &Expr) -> bool {
    let (mut changed, mut is_news) = (program.clone(), false);
    changed.edit_expr(id, |expr| {
        is_news = !is_same_construction(&mem::replace(expr, value.clone()), value)
    });
    let is_taken = is_news && keep_certain(&mut changed, dialect, Faults::None);
    if is_taken {
        *program = changed;
    }
    is_taken
}

/// Then the new one would run the same code.
fn is_same_construction(old: &Expr, new: &Expr) -> bool {
    match (old, new) {
        (Expr::New { class: one, .. }, Expr::New { class: other, .. }) => one == other,
        (Expr::Object(one), Expr::Object(other)) => is_same_construction(&one.base, &other.base),
        _ => old == new,
    }
}

/// Puts the innermost statement of the trail in a `try`.
fn catch(program: &mut Program, trail: &[NodeId]) -> bool {
    let guard = |statement| {
        vec![Stmt::Try {
            body: vec![statement],
            handler: vec![Stmt::mark()],
        }]
    };
    trail
        .iter()
        .rev()
        .any(|id| program.splice_statement(*id, guard))
}
