//! Moves an expression out of its context, into a function of its own.
//!
//! Whether a bug first shows in an argument, a result or a field, it then ends in one form.

use super::declarations::delete_function;
use super::edit::{Edits, fresh_name};
use super::statements::clear_body;
use crate::check::{Typing, Typings};
use crate::dialect::Dialect;
use crate::ir::{Block, Expr, Function, Name, Param, Program, Stmt, Tree, Ty, TypeParam};

/// The code that an extraction replaces.
#[derive(Clone, Copy)]
enum Origin {
    /// An index into `Program::all_functions`.
    Function(usize),
    Initializers(usize),
}

struct Context<'a> {
    origin: Origin,
    type_params: Vec<TypeParam>,
    this: Option<Ty>,
    /// The class that gets the new function as a method.
    owner: Option<usize>,
    typings: &'a Typings<'a>,
    /// The declarations of the locals whose types are inferred.
    inferred: &'a [&'a Stmt],
    name: &'a Name,
}

pub fn into_function(program: &Program, dialect: &Dialect, edits: &mut Edits) {
    extract(program, dialect, false, edits);
}

/// For a bug that shows only inside a class, such as one that mixes up its type parameters.
pub fn into_method(program: &Program, dialect: &Dialect, edits: &mut Edits) {
    extract(program, dialect, true, edits);
}

fn extract(program: &Program, dialect: &Dialect, stays_in_class: bool, edits: &mut Edits) {
    let name = &fresh_name(program);
    let typings = &Typings::of(program, dialect);
    let is_inferred = |it: &&Stmt| matches!(it, Stmt::Let { ty, .. } if ty.omitted);
    let inferred = &Vec::from_iter(program.statements().filter(is_inferred));
    let mut owners = Vec::new();
    for (index, class) in program.classes.iter().enumerate() {
        let owner = stays_in_class.then_some(index);
        let moved = class.type_params.iter().filter(|_| !stays_in_class);
        let type_params: Vec<TypeParam> = moved.map(TypeParam::invariant).collect();
        owners.extend(std::iter::repeat_n(
            (type_params.clone(), Some(class.own_type()), owner),
            class.methods.len(),
        ));
        let context = Context {
            origin: Origin::Initializers(index),
            type_params,
            this: None,
            owner,
            typings,
            inferred,
            name,
        };
        class
            .initializers()
            .flat_map(Expr::exprs)
            .for_each(|expr| context.propose(expr, edits));
    }
    for (index, function) in program.all_functions().enumerate() {
        let (mut type_params, this, owner) = owners.get(index).cloned().unwrap_or_default();
        if stays_in_class && owner.is_none() {
            continue;
        }
        type_params.extend_from_slice(&function.type_params);
        let context = Context {
            origin: Origin::Function(index),
            type_params,
            this,
            owner,
            typings,
            inferred,
            name,
        };
        let defaults = function.params.iter().flat_map(|it| it.default.exprs());
        function
            .body
            .exprs()
            .chain(defaults)
            .for_each(|expr| context.propose(expr, edits));
    }
}

impl Context<'_> {
    fn propose(&self, expr: &Expr, edits: &mut Edits) {
        let Some(Typing { own, expected }) = self.typings.get(expr).cloned() else {
            return;
        };
        let ty = expected.unwrap_or(own);
        self.propose_as(expr, ty.clone(), &[], edits);
        // As a parameter, a local would lose what the compiler has wrongly inferred for it.
        let locals = self.locals_of(expr);
        if !locals.is_empty() {
            self.propose_as(expr, ty, &locals, edits);
        }
    }

    /// The inferred locals that it uses and does not declare.
    fn locals_of(&self, expr: &Expr) -> Vec<&Stmt> {
        let bound = expr.variables();
        let free = Vec::from_iter(expr.exprs().filter_map(|part| match part {
            Expr::Var(name) if !bound.contains(name) => Some(name),
            _ => None,
        }));
        let is_used = |it: &&Stmt| matches!(it, Stmt::Let { name, .. } if free.contains(&name));
        self.inferred.iter().copied().filter(is_used).collect()
    }

    fn propose_as(&self, expr: &Expr, ty: Ty, locals: &[&Stmt], edits: &mut Edits) {
        let (value, name) = (expr.clone(), smol_str::format_smolstr!("{}v", self.name));
        let statement = match ty {
            Ty::Unit => Stmt::Eval(value),
            ty => Stmt::local(name, ty, value),
        };
        let mut body = Block {
            statements: locals.iter().copied().cloned().chain([statement]).collect(),
            result: None,
        };
        let parts = locals.iter().flat_map(|it| it.exprs()).chain(expr.exprs());
        let params = self.close(&mut body, parts);
        let extracted = Function {
            name: self.name.clone(),
            type_params: self.type_params.clone(),
            params,
            result: Ty::Unit,
            body: Some(body),
            ..Function::default()
        };
        let (origin, owner) = (self.origin, self.owner);
        edits.add(move |program, _| {
            match owner {
                Some(class) => program.classes[class].methods.push(extracted.clone()),
                None => program.functions.push(extracted.clone()),
            }
            origin.remove(program);
        });
    }

    /// Gives a parameter for each free variable of the body, and outside its class for `this`.
    /// `parts` are its expressions in the program, where they have their types.
    fn close<'p>(&self, body: &mut Block, parts: impl Iterator<Item = &'p Expr>) -> Vec<Param> {
        let this = Name::new_static("self");
        let mut params: Vec<Param> = Vec::new();
        let bound = body.variables();
        parts.for_each(|part| {
            let (name, ty) = match part {
                Expr::Var(name) if !bound.contains(name) => {
                    (name, self.typings.get(part).map(|typing| &typing.own))
                }
                Expr::This { .. } if self.owner.is_none() => (&this, self.this.as_ref()),
                _ => return,
            };
            if let Some(ty) = ty.filter(|_| params.iter().all(|param| param.name != *name)) {
                params.push(Param::new(name.clone(), ty.clone()));
            }
        });
        body.walk_exprs(&mut |part| {
            if matches!(part, Expr::This { .. }) && self.owner.is_none() {
                *part = Expr::Var(this.clone());
            }
        });
        params
    }
}

impl Origin {
    fn remove(self, program: &mut Program) {
        match self {
            Origin::Function(index) => {
                let function = program
                    .all_functions_mut()
                    .nth(index)
                    .expect("the copy has the same functions");
                let name = function.name.clone();
                clear_body(function);
                let is_called = program
                    .exprs()
                    .any(|expr| matches!(expr, Expr::Call { name: callee, .. } if *callee == name));
                if !is_called {
                    delete_function(program, &name);
                }
            }
            Origin::Initializers(index) => {
                let class = &mut program.classes[index];
                class.fields.retain(|field| field.initializer.is_none());
                if !class.super_args.is_empty() {
                    class.super_args.clear();
                    class.supertypes.remove(0);
                }
            }
        }
    }
}
