//! Gives declarations plain names in order, so that equal programs read the same.
//!
//! Type parameters keep theirs: a compiler that confuses two variables of one name is common.

use std::collections::HashMap;

use smol_str::format_smolstr;

use crate::ir::{Arg, Constant, ENTRY, Expr, Name, NodeMut, Pattern, Program, Tree, Ty};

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

    fn nth(pool: &[&str], index: usize) -> Name {
        match (index / pool.len(), pool[index % pool.len()]) {
            (0, stem) => stem.into(),
            (round, stem) => format_smolstr!("{stem}{}", round + 1),
        }
    }

    fn declare(&mut self, name: &mut Name) {
        let fresh = Self::nth(self.pool, self.given.len());
        *name = self.given.entry(name.clone()).or_insert(fresh).clone();
    }

    fn refer(&self, name: &mut Name) {
        if let Some(new) = self.given.get(name) {
            *name = new.clone();
        }
    }
}

const PARAMS: &[&str] = &["x", "y", "z"];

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
        class
            .initializers_mut()
            .for_each(|code| rename_variables(code, &fields, &mut locals));
    }
    program
        .functions
        .iter_mut()
        .filter(|function| function.name != ENTRY)
        .for_each(|function| functions.declare(&mut function.name));
    for function in program.all_functions_mut() {
        let mut params = Namer::new(PARAMS);
        for param in &mut function.params {
            params.declare(&mut param.name);
            rename_variables(&mut param.default, &params, &mut locals);
        }
        rename_variables(&mut function.body, &params, &mut locals);
    }
    for class in &mut program.classes {
        class
            .outer
            .iter_mut()
            .for_each(|outer| classes.refer(outer));
        class
            .functional
            .iter_mut()
            .for_each(|single| methods.refer(single));
        class
            .methods
            .iter_mut()
            .flat_map(|method| &mut method.spelling)
            .for_each(|spelling| methods.declare(spelling));
    }
    for function in &mut program.functions {
        function
            .host
            .iter_mut()
            .for_each(|host| classes.refer(host));
        function
            .spelling
            .iter_mut()
            .for_each(|spelling| functions.declare(spelling));
    }
    program.walk_nodes(&mut |node| match node {
        NodeMut::Expr(Expr::New { class, args, .. }) => {
            classes.refer(class);
            argument_names(args).for_each(|(_, name)| fields.refer(name));
        }
        NodeMut::Expr(Expr::Call {
            receiver: None,
            name,
            args,
            ..
        }) => {
            functions.refer(name);
            argument_names(args).for_each(|(index, name)| *name = Namer::nth(PARAMS, index));
        }
        NodeMut::Expr(Expr::Call { name, .. }) => methods.refer(name),
        NodeMut::Expr(Expr::Field { name, .. }) => fields.refer(name),
        NodeMut::Expr(Expr::EnumConstant { class, .. }) => classes.refer(class),
        NodeMut::Expr(Expr::Constant(Constant::String(text))) => *text = "a".into(),
        NodeMut::Expr(Expr::Object(object)) => {
            for method in &mut object.methods {
                methods.refer(&mut method.name);
                method
                    .spelling
                    .iter_mut()
                    .for_each(|spelling| methods.refer(spelling));
            }
        }
        NodeMut::Expr(Expr::Match(choice)) => {
            for arm in &mut choice.arms {
                if let Pattern::EnumConstant { class, .. } = &mut arm.pattern {
                    classes.refer(class);
                }
            }
        }
        NodeMut::Ty(whole) => whole.walk(&mut |ty| {
            if let Ty::Class(name, _) = ty {
                classes.refer(name);
            }
        }),
        _ => {}
    });
    program
}

fn argument_names(args: &mut [Arg]) -> impl Iterator<Item = (usize, &mut Name)> {
    args.iter_mut()
        .enumerate()
        .filter_map(|(index, arg)| match arg {
            Arg::Named(name, _) => Some((index, name)),
            _ => None,
        })
}

fn rename_variables(code: &mut impl Tree, params: &Namer, locals: &mut Namer) {
    code.walk_variables(&mut |name| locals.declare(name));
    code.walk_exprs(&mut |expr| {
        if let Expr::Var(name) = expr {
            [params, locals]
                .into_iter()
                .find(|scope| scope.given.contains_key(name))
                .into_iter()
                .for_each(|scope| scope.refer(name));
        }
    });
}
