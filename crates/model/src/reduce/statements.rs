//! Removes, unwraps and inlines statements.

use super::edit::{Edits, stub_out, stub_out_at};
use crate::dialect::Dialect;
use crate::ir::{Annotation, Block, Expr, Function, Name, NodeIds, Program, Stmt, Tree, Ty};

pub fn clear_bodies(program: &Program, _: &Dialect, edits: &mut Edits) {
    for (index, _) in program
        .all_functions()
        .enumerate()
        .filter(|(_, function)| function.body.is_some())
    {
        edits.add(move |program, _| {
            program
                .all_functions_mut()
                .nth(index)
                .into_iter()
                .for_each(clear_body)
        });
        edits.add(move |program, _| {
            program
                .all_functions_mut()
                .nth(index)
                .into_iter()
                .for_each(clear_result)
        });
    }
    for (index, class) in program.classes.iter().enumerate() {
        if class.initializers().next().is_some() {
            edits.add(move |program, dialect| {
                let ids = NodeIds::new(program);
                let values: Vec<_> = program.classes[index]
                    .initializers()
                    .map(|it| ids.of(it))
                    .collect();
                stub_out_at(program, dialect, &values);
            });
        }
    }
}

pub fn clear_body(function: &mut Function) {
    function.body = Some(Block::default());
    clear_result(function);
}

fn clear_result(function: &mut Function) {
    if let Some(body) = &mut function.body {
        body.result = (function.result != Ty::Unit).then(|| Expr::stub(&function.result));
    }
}

/// Last first, so that a variable's uses go before it does. Uses that stay become stubs.
pub fn remove(program: &Program, _: &Dialect, edits: &mut Edits) {
    let ids = NodeIds::new(program);
    for statements in program.statement_lists() {
        for statement in statements.iter().rev() {
            if let Stmt::Let { name, .. } | Stmt::Reassigned { name, .. } = statement {
                let name = name.clone();
                edits.add(move |program, dialect| {
                    stub_out(
                        program,
                        dialect,
                        |expr| matches!(expr, Expr::Var(used) if *used == name),
                    );
                    forget(program, &name);
                });
            } else {
                let id = ids.of(statement);
                edits.add(move |program, _| _ = program.splice_statement(id, |_| Vec::new()));
            }
        }
    }
}

/// Removes the declarations of a local's name. Only those in lambdas may share one.
fn forget(program: &mut Program, local: &Name) {
    program.walk_statement_lists(&mut |statements| {
        statements
            .retain(|statement| !matches!(statement, Stmt::Let { name, .. } | Stmt::Reassigned { name, .. } if name == local));
    });
}

pub fn simplify(program: &Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(
        program.statement_lists(),
        Program::walk_statement_lists,
        |statements| {
            let simpler = statements
                .iter()
                .enumerate()
                .flat_map(|(index, statement)| {
                    let (before, after) = (&statements[..index], &statements[index + 1..]);
                    simpler_forms(statement)
                        .into_iter()
                        .map(move |form| [before, &form, after].concat())
                });
            simpler.collect()
        },
    );
    program.statements().for_each(|statement| {
        if let Stmt::Let { name, value, .. } = statement {
            let (name, value) = (name.clone(), value.clone());
            edits.add(move |program, _| {
                forget(program, &name);
                let variable = Expr::Var(name.clone());
                let uses = program.numbered_exprs().filter(|(_, it)| **it == variable);
                let values: Vec<_> = uses.map(|(id, _)| (id, value.clone())).collect();
                program.replace_exprs(values);
            });
        }
    });
}

fn simpler_forms(statement: &Stmt) -> Vec<Vec<Stmt>> {
    match statement {
        Stmt::If {
            then, otherwise, ..
        } => vec![[&then[..], otherwise].concat()],
        Stmt::Let {
            name, ty, value, ..
        } => {
            let constant = |ty| {
                vec![Stmt::Let {
                    name: name.clone(),
                    mutable: false,
                    ty,
                    value: value.clone(),
                }]
            };
            vec![
                vec![Stmt::Eval(value.clone())],
                constant(ty.clone()),
                constant(Annotation::written(Ty::Top)),
            ]
        }
        Stmt::Eval(Expr::Idiom(used)) => {
            let bodies = used.fillings.iter().map(|it| &it.body.statements);
            bodies.filter(|it| !it.is_empty()).cloned().collect()
        }
        Stmt::While { body, .. } => vec![body.clone()],
        Stmt::Try { body, handler } => vec![[&body[..], handler].concat()],
        Stmt::For { name, ty, body, .. } => vec![
            [
                &[Stmt::local(
                    name.clone(),
                    ty.intended.clone(),
                    Expr::stub(&ty.intended),
                )],
                &body[..],
            ]
            .concat(),
        ],
        Stmt::Reassigned {
            name,
            wide,
            first,
            ty,
            value,
        } => vec![
            vec![Stmt::local(name.clone(), ty.clone(), value.clone())],
            vec![Stmt::local(name.clone(), wide.clone(), first.clone())],
        ],
        Stmt::Assign { .. } | Stmt::Update { .. } | Stmt::Eval(_) | Stmt::Print { .. } => {
            Vec::new()
        }
    }
}
