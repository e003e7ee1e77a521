//! Removes and simplifies classes and their members.

use super::edit::{Edits, discard, stub_out};
use crate::check::Typings;
use crate::dialect::Dialect;
use crate::ir::{
    Arg, ClassKind, Expr, Name, Param, Program, Storage, Tree, Ty, TypeParam, Visibility,
};
use crate::types::{Substitution, Types};

pub fn remove_members(program: &Program, _: &Dialect, edits: &mut Edits) {
    let mut names: Vec<Name> = program
        .all_functions()
        .map(|function| function.name.clone())
        .collect();
    names.sort();
    names.dedup();
    for name in names {
        edits.add(move |program, dialect| {
            stub_out(
                program,
                dialect,
                |expr| matches!(expr, Expr::Call { name: callee, .. } if *callee == name),
            );
            delete_function(program, &name);
        });
    }
    for (class, owner) in program.classes.iter().enumerate() {
        for field in 0..owner.fields.len() {
            edits.add(move |program, dialect| remove_field(program, dialect, class, field));
        }
        for method in 0..owner.methods.len() {
            edits.add(move |program, _| discard(&mut program.classes[class].methods, method));
        }
    }
}

/// Removes a function, or a method with all its overrides.
pub fn delete_function(program: &mut Program, name: &Name) {
    let lists = program
        .classes
        .iter_mut()
        .map(|class| &mut class.methods)
        .chain([&mut program.functions]);
    lists.for_each(|functions| functions.retain(|function| function.name != *name));
    program
        .classes
        .iter_mut()
        .for_each(|class| drop(class.functional.take_if(|single| single == name)));
    program.walk_exprs(&mut |expr| {
        if let Expr::Object(object) = expr {
            object.methods.retain(|method| method.name != *name);
        }
    });
}

fn remove_field(program: &mut Program, dialect: &Dialect, class: usize, field: usize) {
    let owner = program.classes[class].name.clone();
    let name = program.classes[class].fields[field].name.clone();
    let position = program.classes[class]
        .constructor_fields()
        .position(|field| field.name == name);
    stub_out(
        program,
        dialect,
        |expr| matches!(expr, Expr::Field { name: used, .. } | Expr::Var(used) if *used == name),
    );
    program.classes[class].fields.remove(field);
    let Some(position) = position else { return };
    program.walk_exprs(&mut |expr| match expr {
        Expr::New { class, args, .. } if *class == owner => discard(args, position),
        _ => {}
    });
    for child in &mut program.classes {
        if child.supertypes.first().and_then(Ty::class_name) == Some(&owner) {
            discard(&mut child.super_args, position);
        }
    }
}

/// Where the class was named, one of its supertypes or type arguments, or a plain type, stands in.
pub fn remove_classes(program: &Program, _: &Dialect, edits: &mut Edits) {
    for (index, class) in program.classes.iter().enumerate().rev() {
        let variables = class.type_params.iter().map(TypeParam::ty);
        for stand_in in class
            .supertypes
            .iter()
            .cloned()
            .chain([Ty::Top, Ty::STRING])
            .chain(variables)
        {
            edits.add(move |program, dialect| remove_class(program, dialect, index, &stand_in));
        }
    }
}

fn remove_class(program: &mut Program, dialect: &Dialect, index: usize, stand_in: &Ty) {
    let name = program.classes[index].name.clone();
    stub_out(program, dialect, |expr| match expr {
        Expr::Object(object) => matches!(&object.base, Expr::New { class, .. } if *class == name),
        Expr::Lambda(lambda) => lambda.ty.intended.class_name() == Some(&name),
        Expr::New { class, .. } | Expr::EnumConstant { class, .. } => *class == name,
        _ => false,
    });
    let gone = program.classes.remove(index);
    program
        .classes
        .iter_mut()
        .for_each(|class| drop(class.outer.take_if(|outer| *outer == name)));
    program
        .functions
        .iter_mut()
        .for_each(|function| drop(function.host.take_if(|host| *host == name)));
    let inherits_stand_in = gone.supertypes.contains(stand_in) && gone.super_args.is_empty();
    for child in &mut program.classes {
        let Some(position) = child
            .supertypes
            .iter()
            .position(|parent| parent.class_name() == Some(&name))
        else {
            continue;
        };
        if position == 0 {
            child.super_args.clear();
        }
        if !inherits_stand_in {
            child.supertypes.remove(position);
        }
    }
    // `A : I<A>` would put `A` back in its own stand-in.
    let mut stand_in = stand_in.clone();
    stand_in.walk(&mut |ty| {
        if ty.class_name() == Some(&name) {
            *ty = Ty::Top;
        }
    });
    program.walk_types(&mut |ty| {
        ty.walk(&mut |ty| {
            while ty.class_name() == Some(&name) {
                *ty = Substitution::of(&gone.type_params, ty.args()).apply(&stand_in);
            }
        });
    });
}

pub fn remove_supertypes(program: &Program, _: &Dialect, edits: &mut Edits) {
    for (class, child) in program.classes.iter().enumerate() {
        for parent in 0..child.supertypes.len() {
            edits.add(move |program, _| {
                let child = &mut program.classes[class];
                let gone = child.supertypes.remove(parent);
                for field in &mut child.fields {
                    if field.storage == Storage::Delegate && field.ty == gone {
                        field.storage = Storage::Plain;
                    }
                }
                if parent == 0 {
                    child.super_args.clear();
                }
            });
        }
    }
}

pub fn simplify(program: &Program, dialect: &Dialect, edits: &mut Edits) {
    for (class, owner) in program.classes.iter().enumerate() {
        for kind in [ClassKind::Final, ClassKind::Open, ClassKind::Interface] {
            edits.add(move |program, _| program.classes[class].kind = kind);
        }
        for (field, declared) in owner.fields.iter().enumerate() {
            edits.add(move |program, _| program.classes[class].fields[field].mutable = false);
            if declared.initializer.is_some() {
                edits
                    .add(move |program, _| program.classes[class].fields[field].initializer = None);
            }
        }
        for method in 0..owner.methods.len() {
            edits.add(move |program, _| program.classes[class].methods[method].body = None);
            if !Types::new(dialect, program).overrides(owner, &owner.methods[method].name) {
                edits.add(move |program, dialect| {
                    lift_method(program, dialect, class, method, false)
                });
                edits.add(move |program, dialect| {
                    lift_method(program, dialect, class, method, true)
                });
            }
        }
    }
}

/// Turns a method into a top-level function. One that `keeps_receiver` takes it as an argument.
fn lift_method(
    program: &mut Program,
    dialect: &Dialect,
    class: usize,
    method: usize,
    keeps_receiver: bool,
) {
    let owner = program.classes[class].clone();
    let name = &owner.methods[method].name;
    let (typings, types) = (Typings::of(program, dialect), Types::new(dialect, program));
    let calls = program
        .numbered_exprs()
        .filter_map(|(id, expr)| match expr {
            Expr::Call {
                receiver: Some(receiver),
                name: callee,
                ..
            } if callee == name => {
                let view = typings
                    .get(receiver)
                    .and_then(|it| types.view_as(&it.own, &owner.name));
                Some((id, view.map_or(Vec::new(), |it| it.args().to_vec())))
            }
            _ => None,
        });
    for (id, class_args) in calls.collect::<Vec<_>>().into_iter().rev() {
        program.edit_expr(id, |call| {
            if let Expr::Call {
                receiver,
                type_args,
                args,
                ..
            } = call
                && let Some(receiver) = receiver.take()
                && keeps_receiver
            {
                type_args.intended.splice(0..0, class_args.clone());
                args.insert(0, Arg::Positional(*receiver));
            }
        });
    }
    let mut function = program.classes[class].methods.remove(method);
    super::statements::clear_body(&mut function);
    (function.operator, function.visibility) = (None, Visibility::Public);
    if keeps_receiver {
        let invariant = owner.type_params.iter().map(TypeParam::invariant);
        function.type_params.splice(0..0, invariant);
        function
            .params
            .insert(0, Param::new("self", owner.own_type()));
    }
    program.functions.push(function);
}
