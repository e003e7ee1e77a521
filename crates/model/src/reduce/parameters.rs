//! Removes parameters and results, and turns stubs into parameters.

use super::edit::{Edits, discard, fresh_name, stub_out_at};
use crate::dialect::Dialect;
use crate::ir::{
    Expr, Lambda, Name, Node, NodeId, NodeIds, NodeMut, Param, Program, Stmt, Tree, Ty,
};

/// Each edit applies to a method and all its overrides.
pub fn remove(program: &Program, _: &Dialect, edits: &mut Edits) {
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
    let functional: Vec<Name> = program
        .classes
        .iter()
        .filter(|it| it.functional.as_ref() == Some(name))
        .map(|it| it.name.clone())
        .collect();
    let implements = |lambda: &Lambda| {
        lambda
            .ty
            .intended
            .class_name()
            .is_some_and(|class| functional.contains(class))
    };
    let bodies = program.nodes().filter_map(|node| match node {
        Node::Function(function) if function.name == *name => Some((
            &function.params.get(position)?.name,
            function.body.as_ref()?,
        )),
        Node::Expr(Expr::Lambda(lambda)) if implements(lambda) => {
            Some((lambda.params.get(position)?, &lambda.body))
        }
        _ => None,
    });
    let ids = NodeIds::new(program);
    let uses = bodies.flat_map(|(param, body)| {
        body.exprs()
            .filter(move |it| matches!(it, Expr::Var(used) if used == param))
    });
    let uses: Vec<NodeId> = uses.map(|it| ids.of(it)).collect();
    stub_out_at(program, dialect, &uses);
    program.walk_nodes(&mut |node| match node {
        NodeMut::Function(function) if function.name == *name => {
            discard(&mut function.params, position)
        }
        NodeMut::Expr(Expr::Call {
            name: callee, args, ..
        }) if callee == name => discard(args, position),
        NodeMut::Expr(Expr::Lambda(lambda)) if implements(lambda) => {
            discard(&mut lambda.params, position);
            discard(&mut lambda.param_types.intended, position);
        }
        _ => {}
    });
}

fn remove_result(program: &mut Program, name: &Name) {
    program.walk_functions(&mut |function| {
        if function.name == *name {
            (function.result, function.infers_result) = (Ty::Unit, false);
            function.body.iter_mut().for_each(|body| body.result = None);
        }
    });
    program.walk_statements(&mut |statement| {
        if let Stmt::Let { value, .. } = statement
            && matches!(value, Expr::Call { name: callee, .. } if callee == name)
        {
            *statement = Stmt::Eval(value.clone());
        }
    });
}

/// A parameter reads better than a cast of null, and shows that the cast is not to blame.
pub fn from_stubs(program: &Program, _: &Dialect, edits: &mut Edits) {
    for (index, function) in program.all_functions().enumerate() {
        let mut stubbed: Vec<Ty> = Vec::new();
        function.body.exprs().for_each(|expr| match expr {
            Expr::Stub(ty) if !stubbed.contains(ty) => stubbed.push(ty.clone()),
            _ => {}
        });
        for ty in stubbed {
            edits.add(move |program, _| replace_stubs(program, index, &ty));
        }
    }
}

fn replace_stubs(program: &mut Program, function: usize, ty: &Ty) {
    let fresh = fresh_name(program);
    let function = program
        .all_functions_mut()
        .nth(function)
        .expect("the copy has the same functions");
    if function.params.iter().all(|param| param.ty != *ty) {
        function.params.push(Param::new(fresh, ty.clone()));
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
