//! Cuts a program down to one piece of its code, before a fault goes in.
//!
//! A compiler stops early at other errors, and must get the rest right for its silence on the
//! fault to show. A small program also compiles several times as fast.

use std::sync::Arc;

use crate::choice::Choice;
use crate::dialect::Dialect;
use crate::ir::{
    Arg, Block, Class, Expr, Function, Modifiers, Name, Node, Program, Stmt, Tree, Ty,
};
use crate::library::used_part;
use crate::types::Types;

/// Whether a piece of code with this node in it will do.
pub type Wanted = fn(&Node<'_>) -> bool;

/// Keeps one statement, result or initializer, with the variables that it needs. Gives the name of
/// the class or function that holds it.
pub fn on_one_piece(
    program: &mut Program,
    dialect: &Dialect,
    wanted: Wanted,
    choice: Choice<'_>,
) -> Option<Name> {
    let mut pieces: Vec<(Piece, u32)> = Vec::new();
    let mut offer = |piece, nodes: &mut dyn Iterator<Item = Node<'_>>| {
        let (mut size, mut is_wanted) = (0, false);
        nodes.for_each(|node| {
            size += u32::from(matches!(&node, Node::Expr(expr) if !matches!(expr, Expr::Stub(_))));
            is_wanted |= wanted(&node);
        });
        pieces.extend(is_wanted.then_some((piece, 1 + size.min(8))));
    };
    for (index, function) in program.all_functions().enumerate() {
        if let Some(Block { statements, result }) = &function.body {
            for (at, statement) in statements.iter().enumerate() {
                offer(Piece::Function(index, at), &mut statement.nodes());
            }
            result.iter().for_each(|value| {
                offer(Piece::Function(index, statements.len()), &mut value.nodes())
            });
        }
    }
    for (index, class) in program.classes.iter().enumerate() {
        class
            .initializers()
            .for_each(|value| offer(Piece::Initializers(index), &mut value.nodes()));
    }
    let ranked = choice.ranked(pieces.into_iter().enumerate(), |(index, (_, weight))| {
        (*index, *weight)
    });
    let (_, (piece, _)) = ranked.into_iter().next()?;
    keep_only(program, dialect, Some(piece))
}

/// The classes alone, with stubs in place of all code.
pub fn declarations(program: &Program, dialect: &Dialect) -> Program {
    let mut program = Program {
        classes: program.classes.clone(),
        functions: Vec::new(),
        aliases: program.aliases.clone(),
        idioms: program.idioms.clone(),
        library: program.library.clone(),
        is_staged: false,
    };
    keep_only(&mut program, dialect, None);
    program.library = Arc::new(used_part(&program, &dialect.iterable));
    program
}

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    /// An index into `Program::all_functions`, and one of its statements or else its result.
    Function(usize, usize),
    Initializers(usize),
}

fn keep_only(program: &mut Program, dialect: &Dialect, piece: Option<Piece>) -> Option<Name> {
    let types = Types::new(dialect, program);
    let stubs = |ty: &Ty| {
        types
            .constructor_params(ty)
            .iter()
            .map(Expr::stub)
            .collect::<Vec<_>>()
    };
    let parents = program
        .classes
        .iter()
        .map(|class| types.superclass(class).map(stubs));
    let super_args: Vec<_> = parents.map(Option::unwrap_or_default).collect();
    let own_args: Vec<_> = program
        .classes
        .iter()
        .map(|it| (it.name.clone(), stubs(&it.own_type())))
        .collect();
    let mut holder = None;
    for (index, (class, super_args)) in program.classes.iter_mut().zip(super_args).enumerate() {
        if piece == Some(Piece::Initializers(index)) {
            holder = Some(class.name.clone());
            continue;
        }
        class.super_args = super_args;
        for field in &mut class.fields {
            field
                .initializer
                .iter_mut()
                .for_each(|value| *value = Expr::stub(&field.ty));
        }
    }
    for (index, function) in program.all_functions_mut().enumerate() {
        let is_constructor = function.is(Modifiers::CONSTRUCTOR);
        for param in &mut function.params {
            param
                .default
                .iter_mut()
                .for_each(|value| *value = Expr::stub(&param.ty));
        }
        match (piece, &mut function.body) {
            (_, None) => {}
            (Some(Piece::Function(chosen, at)), Some(body)) if chosen == index => {
                keep_statement(body, at, &function.result);
                holder = Some(function.name.clone());
            }
            (
                _,
                Some(Block {
                    result: Some(Expr::New { class, args, .. }),
                    ..
                }),
            ) if is_constructor => {
                let own = own_args.iter().find(|(name, _)| name == class);
                own.into_iter()
                    .for_each(|(_, stubs)| *args = Arg::all_positional(stubs.clone()));
            }
            (_, Some(body)) => *body = Block::stub(&function.result),
        }
    }
    holder
}

fn keep_statement(body: &mut Block, at: usize, result: &Ty) {
    let mut needed = Vec::new();
    if at < body.statements.len() {
        body.statements.truncate(at + 1);
        body.result = Block::stub(result).result;
    }
    note_names(&body.result, &mut needed);
    for index in (0..body.statements.len()).rev() {
        let statement = &body.statements[index];
        let is_needed = index == at
            || matches!(statement, Stmt::Let { name, .. } | Stmt::Reassigned { name, .. } if needed.contains(name));
        if is_needed {
            note_names(statement, &mut needed);
        } else {
            body.statements.remove(index);
        }
    }
}

/// Removes the declarations that `roots` do not lead to.
pub fn drop_unused(program: &mut Program, dialect: &Dialect, roots: &[Name]) {
    let mut used = roots.to_vec();
    let is_used = |function: &Function, used: &[Name]| {
        used.contains(&function.name) || function.spelling.iter().any(|it| used.contains(it))
    };
    let mut known = 0;
    while known < used.len() {
        known = used.len();
        for class in &program.classes {
            let is_case = |parent: &Ty| parent.class_name().is_some_and(|name| used.contains(name));
            let has_used_member = class.methods.iter().any(|method| is_used(method, &used));
            if used.contains(&class.name) || has_used_member || class.supertypes.iter().any(is_case)
            {
                note_class(class, &mut used);
            }
        }
        for function in &program.functions {
            if is_used(function, &used) {
                note_names(function, &mut used);
            }
        }
    }
    program.classes.retain(|class| used.contains(&class.name));
    program
        .functions
        .retain(|function| is_used(function, &used));
    program.idioms.retain(|idiom| {
        let mut named = Vec::new();
        note_names(idiom, &mut named);
        named.iter().all(|name| used.contains(name))
    });
    program.aliases.retain(|alias| {
        let mut named = Vec::new();
        note_names(&alias.body, &mut named);
        note_names(&alias.type_params[..], &mut named);
        named.iter().all(|name| used.contains(name))
    });
    program.library = Arc::new(used_part(program, &dialect.iterable));
}

fn note_class(class: &Class, used: &mut Vec<Name>) {
    for name in class.outer.iter().chain([&class.name]) {
        note(name, used);
    }
    note_names(class, used);
}

fn note(name: &Name, used: &mut Vec<Name>) {
    if !used.contains(name) {
        used.push(name.clone());
    }
}

/// Notes the classes, functions and variables that the code names.
fn note_names(code: &(impl Tree + ?Sized), used: &mut Vec<Name>) {
    code.visit(&mut |node| match node {
        Node::Ty(ty) => ty
            .with_parts()
            .into_iter()
            .filter_map(Ty::class_name)
            .for_each(|it| note(it, used)),
        Node::Function(function) => function
            .host
            .iter()
            .chain(&function.spelling)
            .for_each(|it| note(it, used)),
        Node::Expr(
            Expr::Var(name)
            | Expr::Call { name, .. }
            | Expr::New { class: name, .. }
            | Expr::EnumConstant { class: name, .. },
        ) => note(name, used),
        _ => {}
    });
}
