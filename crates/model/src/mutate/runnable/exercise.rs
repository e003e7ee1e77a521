//! Adds the calls that make generated declarations and values run. Their arguments are stubs.

use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::ir::{ENTRY, Expr, Program, Stmt, Tree};
use crate::mutate::values::Builder;
use crate::types::Types;

const MOST_OVERRIDES: usize = 3;

/// Calls inherited methods on a subclass, through the supertype: that is what bridges are for.
pub fn call_overrides(program: &mut Program, dialect: &Dialect, choice: Choice<'_>) {
    let mut builder = Builder::of_stubs(Types::new(dialect, program), "o");
    let classes = program
        .classes
        .iter()
        .filter(|class| class.kind.is_concrete());
    let calls = classes
        .flat_map(|class| builder.inherited_calls(class))
        .enumerate();
    let chosen = choice
        .ranked(calls, |(index, _)| (*index, 1))
        .take(MOST_OVERRIDES);
    let statements: Vec<Stmt> = chosen.flat_map(|(_, call)| call).collect();
    let entry = program.functions.iter_mut().find(|it| it.name == ENTRY);
    if let Some(body) = entry.and_then(|it| it.body.as_mut()) {
        body.statements.extend(statements);
    }
}

/// Calls the lambdas that locals hold, and reads a member of some objects.
pub fn use_locals(program: &mut Program, dialect: &Dialect, choice: Choice<'_>) {
    let before = program.clone();
    let types = Types::new(dialect, &before);
    let mut builder = Builder::of_stubs(types.clone(), "u");
    program.walk_statement_lists(&mut |statements| {
        for index in (0..statements.len()).rev() {
            let (Stmt::Let {
                name,
                ty: crate::ir::Annotation { intended: ty, .. },
                ..
            }
            | Stmt::Reassigned { name, ty, .. }) = &statements[index]
            else {
                continue;
            };
            let choice = choice.at(name);
            if types.is_functional(ty) || choice.percent(40) {
                let mut uses = builder.member_uses(&Expr::Var(name.clone()), ty);
                let chosen = choice
                    .at("member")
                    .below(uses.len())
                    .map(|it| uses.swap_remove(it));
                statements.splice(index + 1..=index, chosen.into_iter().flatten());
            }
        }
    });
}
