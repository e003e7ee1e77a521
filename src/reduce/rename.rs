//! Gives declarations plain names in order, so that equal programs read the same.
//!
//! Type parameters keep theirs: a compiler that confuses two variables of one name is common.

use std::collections::HashMap;

use smol_str::format_smolstr;

use crate::ir::{Constant, Expr, Name, Program, Stmt, Ty};

/// Hands out names from a list, then the same with numbers.
struct Namer {
    pool: &'static [&'static str],
    given: HashMap<Name, Name>,
}

impl Namer {
    fn new(pool: &'static [&'static str]) -> Self {
        Self {
            pool,
            given: HashMap::new(),
        }
    }

    fn declare(&mut self, name: &mut Name) {
        let (round, index) = (
            self.given.len() / self.pool.len(),
            self.given.len() % self.pool.len(),
        );
        let fresh = if round == 0 {
            self.pool[index].into()
        } else {
            format_smolstr!("{}{}", self.pool[index], round + 1)
        };
        *name = self.given.entry(name.clone()).or_insert(fresh).clone();
    }

    fn refer(&self, name: &mut Name) {
        if let Some(new) = self.given.get(name) {
            *name = new.clone();
        }
    }
}

pub fn canonical(mut program: Program) -> Program {
    let mut classes = Namer::new(&["A", "B", "C", "D", "E"]);
    let mut fields = Namer::new(&["p", "q", "r"]);
    let mut methods = Namer::new(&["m", "n"]);
    let mut functions = Namer::new(&["f", "g", "h"]);
    let mut locals = Namer::new(&["v", "w"]);
    for class in &mut program.classes {
        classes.declare(&mut class.name);
        class
            .fields
            .iter_mut()
            .for_each(|field| fields.declare(&mut field.name));
        class
            .methods
            .iter_mut()
            .for_each(|method| methods.declare(&mut method.name));
        for arg in &mut class.super_args {
            arg.walk(&mut |expr| rename_variable(expr, &[&fields]));
        }
    }
    program
        .functions
        .iter_mut()
        .for_each(|function| functions.declare(&mut function.name));
    for function in program.all_functions() {
        let mut params = Namer::new(&["x", "y", "z"]);
        function
            .params
            .iter_mut()
            .for_each(|param| params.declare(&mut param.name));
        let Some(body) = &mut function.body else {
            continue;
        };
        body.walk_statements(&mut |statement| {
            if let Stmt::Let { name, .. } = statement {
                locals.declare(name);
            }
        });
        body.walk_exprs(&mut |expr| rename_variable(expr, &[&params, &locals]));
    }
    program.walk_exprs(&mut |expr| match expr {
        Expr::New { class, .. } => classes.refer(class),
        Expr::Field { name, .. } => fields.refer(name),
        Expr::Call {
            receiver: Some(_),
            name,
            ..
        } => methods.refer(name),
        Expr::Call {
            receiver: None,
            name,
            ..
        } => functions.refer(name),
        Expr::Constant(Constant::String(text)) => *text = "a".into(),
        _ => {}
    });
    program.walk_types(&mut |ty| {
        ty.walk(&mut |ty| {
            if let Ty::Class(name, _) = ty {
                classes.refer(name);
            }
        });
    });
    program
}

fn rename_variable(expr: &mut Expr, scopes: &[&Namer]) {
    if let Expr::Var(name) = expr
        && let Some(new) = scopes.iter().find_map(|scope| scope.given.get(name))
    {
        *name = new.clone();
    }
}
