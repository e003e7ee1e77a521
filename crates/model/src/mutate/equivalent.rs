//! Equivalence modulo inputs: variants of a runnable program that differ only in code that does
//! not run.

use std::collections::HashSet;

use super::erase::keep_certain_code;
use crate::check::{Judgement, check_with_types};
use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::eval;
use crate::ir::{Expr, Name, Node, Program, Site, Stmt, Tree, Ty};
use crate::types::Types;

/// `None` if nothing changed, or if the checker had to change code that runs.
pub fn variant(original: &Program, dialect: &Dialect, choice: Choice<'_>) -> Option<Program> {
    let mut program = original.clone();
    let profile = eval::run(&program, dialect).ok()?;
    let typings = check_with_types(&program, dialect).into_typings();
    let boldness = choice.at("boldness").among(&[20, 50, 100]);
    let mut edits = Vec::new();
    let mut index = 0usize;
    // Sites hold only while the tree stays as it is, so all is decided before any edit.
    program.walk_nodes(&mut |node| {
        index += 1;
        let (choice, is_dead) = (choice.at(index), |site| !profile.ran.contains(&site));
        match node {
            _ if !choice.percent(boldness) => {}
            Node::Stmt(statement) if is_dead(Site::of(statement)) => {
                edits.push((
                    Site::of(statement),
                    Edit::Statements(changed(statement, choice.at("how"))),
                ));
            }
            Node::Expr(expr) if is_dead(Site::of(expr)) && !expr.is_passing() => {
                if let Some(typing) = typings.get(&Site::of(expr)).filter(|it| it.own != Ty::Unit) {
                    let due = typing
                        .expected
                        .as_ref()
                        .filter(|_| choice.at("wider").percent(50));
                    edits.push((
                        Site::of(expr),
                        Edit::Value(Expr::Stub(due.unwrap_or(&typing.own).clone())),
                    ));
                }
            }
            _ => {}
        }
    });
    let idle = idle_overrides(&program, dialect, &profile.ran);
    apply(&mut program, edits);
    for (class, method) in idle
        .into_iter()
        .filter(|(_, it)| choice.at(it).percent(boldness / 2))
    {
        let mut fewer = program.clone();
        fewer.classes[class].methods.retain(|it| it.name != method);
        if keep_certain_code(&mut fewer, dialect, |_| {}) == Judgement::WellTyped {
            program = fewer;
        }
    }
    let is_equivalent = keep_certain_code(&mut program, dialect, |_| {}) == Judgement::WellTyped
        && program != *original
        && eval::run(&program, dialect).is_ok_and(|run| run.output == profile.output);
    is_equivalent.then_some(program)
}

enum Edit {
    Statements(Vec<Stmt>),
    Value(Expr),
}

/// What stands in for a statement that does not run: nothing, or more than was there.
fn changed(statement: &Stmt, choice: Choice<'_>) -> Vec<Stmt> {
    let once = || vec![statement.clone()];
    let condition = Expr::Stub(Ty::BOOLEAN);
    let added = match choice.among(&[0, 0, 0, 1, 2, 3]) {
        0 => return Vec::new(),
        1 => Stmt::Try {
            body: once(),
            handler: once(),
        },
        2 => Stmt::If {
            condition,
            then: once(),
            otherwise: vec![Stmt::mark()],
        },
        _ => Stmt::While {
            condition,
            body: once(),
        },
    };
    vec![added, statement.clone()]
}

fn apply(program: &mut Program, mut edits: Vec<(Site, Edit)>) {
    // The old nodes stay alive, so that no new one gets a site that is still to be edited.
    let mut replaced = Vec::new();
    let mut take = |site| {
        edits
            .iter()
            .position(|(at, _)| *at == site)
            .map(|it| edits.swap_remove(it).1)
    };
    program.walk_nodes(&mut |node| match node {
        Node::Expr(expr) => {
            if let Some(Edit::Value(value)) = take(Site::of(expr)) {
                replaced.push(Edit::Value(std::mem::replace(expr, value)));
            }
        }
        Node::Statements(statements) => {
            let new: Vec<Option<Edit>> = statements.iter().map(|it| take(Site::of(it))).collect();
            if new.iter().any(Option::is_some) {
                let kept = statements.iter().zip(new).flat_map(|(old, new)| match new {
                    Some(Edit::Statements(new)) => new,
                    _ => vec![old.clone()],
                });
                let kept = kept.collect();
                replaced.push(Edit::Statements(std::mem::replace(statements, kept)));
            }
        }
        _ => {}
    });
}

/// Each with the index of its class. Without one, a class needs other bridges.
fn idle_overrides(program: &Program, dialect: &Dialect, ran: &HashSet<Site>) -> Vec<(usize, Name)> {
    let types = Types::new(dialect, program);
    let mut idle = Vec::new();
    for (index, class) in program.classes.iter().enumerate() {
        let methods = class
            .methods
            .iter()
            .filter(|it| !ran.contains(&Site::of(*it)) && types.overrides(class, &it.name));
        idle.extend(methods.map(|method| (index, method.name.clone())));
    }
    idle
}
