//! Equivalence modulo inputs: variants of a runnable program that differ only in code that does
//! not run.

use super::erase::keep_certain_code;
use crate::check::{Judgement, Typings};
use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::eval;
use crate::ir::{Expr, Function, Name, Node, Program, Stmt, Ty};
use crate::types::Types;

/// `None` if nothing changed, or if the checker had to change code that runs.
pub fn variant(original: &Program, dialect: &Dialect, choice: Choice<'_>) -> Option<Program> {
    let profile = eval::run(original, dialect).ok()?;
    let typings = Typings::of(original, dialect);
    let boldness = choice.at("boldness").among(&[20, 50, 100]);
    let mut program = original.clone();
    let nodes: Vec<_> = original.numbered().collect();
    // Last first, so that the ids still to come stay right.
    for (id, node) in nodes.into_iter().rev() {
        let choice = choice.at(id);
        match node {
            _ if profile.ran.contains(&id) || !choice.percent(boldness) => {}
            Node::Stmt(statement) => {
                _ = program.splice_statement(id, |_| changed(statement, choice.at("how")))
            }
            Node::Expr(expr) => {
                if let Some(typing) = typings.get(expr).filter(|it| it.own != Ty::Unit) {
                    let expected = typing
                        .expected
                        .as_ref()
                        .filter(|_| choice.at("wider").percent(50));
                    program
                        .replace_exprs([(id, Expr::Stub(expected.unwrap_or(&typing.own).clone()))]);
                }
            }
            _ => {}
        }
    }
    let idle = idle_overrides(original, dialect, |it| {
        profile.ran.contains(&typings.ids.of(it))
    });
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

/// Each with the index of its class. Without one, a class needs other bridges.
fn idle_overrides(
    program: &Program,
    dialect: &Dialect,
    has_run: impl Fn(&Function) -> bool,
) -> Vec<(usize, Name)> {
    let types = Types::new(dialect, program);
    let mut idle = Vec::new();
    for (index, class) in program.classes.iter().enumerate() {
        let methods = class
            .methods
            .iter()
            .filter(|it| !has_run(it) && types.overrides(class, &it.name));
        idle.extend(methods.map(|method| (index, method.name.clone())));
    }
    idle
}
