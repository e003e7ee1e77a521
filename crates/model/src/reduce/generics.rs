//! Removes type parameters, bounds and variance, and simplifies types.

use super::edit::{Edits, discard};
use crate::dialect::Dialect;
use crate::ir::{Annotation, Constant, Expr, Name, Program, Tree, Ty, TypeParam};
use crate::types::Substitution;

pub fn remove_type_params(program: &Program, _: &Dialect, edits: &mut Edits) {
    let mut owners: Vec<(Name, Vec<TypeParam>)> = program
        .classes
        .iter()
        .map(|class| (class.name.clone(), class.type_params.clone()))
        .collect();
    owners.extend(
        program
            .all_functions()
            .map(|function| (function.name.clone(), function.type_params.clone())),
    );
    for (owner, params) in owners {
        for (position, param) in params.iter().enumerate().rev() {
            // What the parameter's uses become: its bound, an argument given for it, or a sibling.
            let mut stand_ins = vec![if param.is_f_bounded() {
                Ty::Top
            } else {
                param.bound.clone()
            }];
            walk_arguments(&mut program.clone(), &owner, &mut |args| {
                stand_ins.extend(args.get(position).cloned())
            });
            stand_ins.extend(params.iter().map(TypeParam::ty).chain([Ty::STRING]));
            for stand_in in distinct(stand_ins)
                .into_iter()
                .filter(|ty| !ty.mentions(&param.name))
            {
                let owner = owner.clone();
                edits
                    .add(move |program, _| remove_type_param(program, &owner, position, &stand_in));
            }
        }
    }
}

/// Visits each list of type arguments given to a class or function.
fn walk_arguments(program: &mut Program, owner: &Name, visit: &mut dyn FnMut(&mut Vec<Ty>)) {
    program.walk_types(&mut |ty| {
        ty.walk(&mut |ty| match ty {
            Ty::Class(name, args) if name == owner => visit(args),
            _ => {}
        });
    });
    program.walk_exprs(&mut |expr| match expr {
        Expr::New {
            class: name,
            type_args,
            ..
        }
        | Expr::Call {
            name, type_args, ..
        } if name == owner => {
            let Annotation { intended, omitted } = type_args;
            visit(intended);
            *omitted &= !intended.is_empty();
        }
        _ => {}
    });
}

fn remove_type_param(program: &mut Program, owner: &Name, position: usize, stand_in: &Ty) {
    let without = |params: &mut Vec<TypeParam>| {
        Substitution::of(&[params.remove(position)], std::slice::from_ref(stand_in))
    };
    for class in program
        .classes
        .iter_mut()
        .filter(|class| class.name == *owner)
    {
        let substitution = without(&mut class.type_params);
        class.walk_types(&mut |ty| *ty = substitution.apply(ty));
    }
    program.walk_functions(&mut |function| {
        if function.name == *owner && position < function.type_params.len() {
            let substitution = without(&mut function.type_params);
            function.walk_types(&mut |ty| *ty = substitution.apply(ty));
        }
    });
    walk_arguments(program, owner, &mut |args| discard(args, position));
}

pub fn simplify_type_params(program: &Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program.type_params(), Program::walk_type_params, |param| {
        vec![
            TypeParam {
                bound: Ty::Top,
                ..param.clone()
            },
            TypeParam {
                lower: None,
                ..param.clone()
            },
            param.invariant(),
        ]
    });
}

fn simpler(ty: &Ty) -> Vec<Ty> {
    match ty {
        Ty::Top | Ty::Unit => Vec::new(),
        Ty::Wildcard(_, bound) => vec![(**bound).clone(), Ty::star()],
        _ => [&[Ty::Top, Ty::STRING], ty.parts()].concat(),
    }
}

/// A type seldom can change in one place alone.
pub fn replace_everywhere(program: &Program, _: &Dialect, edits: &mut Edits) {
    let types = distinct(program.nested_types().cloned().collect());
    for old in &types {
        // Merging two types into one often frees a class or a type parameter.
        let is_plain = |ty: &Ty| matches!(ty, Ty::Top | Ty::Var(_) | Ty::Class(..));
        let others = types.iter().filter(|other| {
            *other != old && other.depth() <= old.depth() && is_plain(other) && is_plain(old)
        });
        for new in distinct(simpler(old).into_iter().chain(others.cloned()).collect()) {
            let old = old.clone();
            edits.add(move |program, _| replace(program, &old, &new));
        }
    }
}

fn replace(program: &mut Program, old: &Ty, new: &Ty) {
    program.walk_exprs(&mut |expr| {
        let makes_old = match expr {
            Expr::Constant(constant) => constant.ty() == *old,
            Expr::New {
                class, type_args, ..
            } => old.class_name() == Some(class) && type_args.intended == old.args(),
            _ => false,
        };
        if makes_old {
            let constant = Constant::of_each_type(0)
                .into_iter()
                .find(|constant| constant.ty() == *new);
            *expr = constant.map_or(Expr::Stub(old.clone()), Expr::Constant);
        }
    });
    program.walk_types(&mut |ty| ty.replace(old, new));
}

pub fn replace_once(program: &Program, _: &Dialect, edits: &mut Edits) {
    edits.replace_each(program.nested_types(), Program::walk_nested_types, simpler);
}

/// Puts another of the program's types in one place.
pub fn exchange_once(program: &Program, _: &Dialect, edits: &mut Edits) {
    let types = distinct(
        [Ty::star()]
            .into_iter()
            .chain(program.nested_types().cloned())
            .collect(),
    );
    edits.replace_each(program.nested_types(), Program::walk_nested_types, |_| {
        types.clone()
    });
}

fn distinct(types: Vec<Ty>) -> Vec<Ty> {
    let mut kept = Vec::new();
    for ty in types {
        if !kept.contains(&ty) {
            kept.push(ty);
        }
    }
    kept
}
