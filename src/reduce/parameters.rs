//! Removes parameters and results, and turns stubs into parameters.

use super::edit::{Edits, discard, fresh_name, stub_out};
use crate::dialect::Dialect;
use crate::ir::{Expr, Name, Param, Program, Site, Stmt, Ty};

/// Each edit applies to a method and all its overrides.
pub fn remove(program: &mut Program, _: &Dialect, edits: &mut Edits) {
    for function in program.all_functions() {
        for position in (0..function.params.len()).rev() {
            let name = function.name.clone();
            edits.add(move |program, dialect| remove_param(program, dialect, &name, position));
        }
        if function.result != Ty::Unit {
            let name = function.name.clone();
            edits.add(move |program, _| remove_result(program, &name));
        }
    }
}

fn remove_param(program: &mut Program, dialect: &Dialect, name: &Name, position: usize) {
    let mut uses = Vec::new();
    for function in program
        .all_functions()
        .filter(|function| function.name == *name)
    {
        let (Some(param), Some(body)) = (function.params.get(position), &mut function.body) else {
            continue;
        };
        body.walk_exprs(&mut |expr| {
            if matches!(expr, Expr::Var(used) if *used == param.name) {
                uses.push(Site::of(expr));
            }
        });
    }
    stub_out(program, dialect, |expr| uses.contains(&Site::of(expr)));
    for function in program
        .all_functions()
        .filter(|function| function.name == *name)
    {
        discard(&mut function.params, position);
    }
    program.walk_exprs(&mut |expr| match expr {
        Expr::Call {
            name: callee, args, ..
        } if callee == name => discard(args, position),
        _ => {}
    });
}

fn remove_result(program: &mut Program, name: &Name) {
    for function in program
        .all_functions()
        .filter(|function| function.name == *name)
    {
        function.result = Ty::Unit;
        function.body.iter_mut().for_each(|body| body.result = None);
    }
    program.walk_statements(&mut |statement| {
        if let Stmt::Let { value, .. } = statement
            && matches!(value, Expr::Call { name: callee, .. } if callee == name)
        {
            *statement = Stmt::Eval(value.clone());
        }
    });
}

/// A parameter reads better than a cast of null, and shows that the cast is not to blame.
pub fn from_stubs(program: &mut Program, _: &Dialect, edits: &mut Edits) {
    for (index, function) in program.all_functions().enumerate() {
        let mut stubbed: Vec<Ty> = Vec::new();
        function.body.iter_mut().for_each(|body| {
            body.walk_exprs(&mut |expr| match expr {
                Expr::Stub(ty) if !stubbed.contains(ty) => stubbed.push(ty.clone()),
                _ => {}
            });
        });
        for ty in stubbed {
            edits.add(move |program, _| replace_stubs(program, index, &ty));
        }
    }
}

fn replace_stubs(program: &mut Program, function: usize, ty: &Ty) {
    let fresh = fresh_name(program);
    let function = program
        .all_functions()
        .nth(function)
        .expect("the copy has the same functions");
    if function.params.iter().all(|param| param.ty != *ty) {
        function.params.push(Param {
            name: fresh,
            ty: ty.clone(),
        });
    }
    let param = function
        .params
        .iter()
        .find(|param| param.ty == *ty)
        .expect("there is one now");
    function.body.iter_mut().for_each(|body| {
        body.walk_exprs(&mut |expr| {
            if matches!(expr, Expr::Stub(stubbed) if stubbed == ty) {
                *expr = Expr::Var(param.name.clone());
            }
        });
    });
}
