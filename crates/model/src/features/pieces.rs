//! A program's expressions and classes, each with the constructs that it meets at first hand.

use std::collections::BTreeSet;

use super::constructs::Finder;
use super::{Construct, Constructs};
use crate::check::Typings;
use crate::dialect::Dialect;
use crate::ir::{Class, Expr, Function, Name, Node, NodeId, Program, Stmt, Tree, Ty};
use crate::types::Types;

pub struct Piece {
    pub id: NodeId,
    /// The last node in it.
    pub last: NodeId,
    /// Its own, and those of its statement, of what it calls and of the classes in its types.
    pub constructs: Constructs,
    pub idioms: BTreeSet<Name>,
}

impl Piece {
    pub fn holds(&self, other: &Piece) -> bool {
        self.id < other.id && other.id <= self.last
    }
}

/// Each expression before its parts. A stub, a constant or a variable needs little, and counts only
/// where its type has to conform to another.
pub fn pieces(program: &Program, dialect: &Dialect) -> Vec<Piece> {
    let (typings, types) = (Typings::of(program, dialect), Types::new(dialect, program));
    let nodes = Vec::from_iter(program.numbered());
    let (mut pieces, mut function, mut statement, mut end) = (Vec::new(), None, None, 0);
    let mut of_program = Constructs::from([Construct::Stub]);
    if !program.clients().is_empty() {
        of_program.insert(Construct::SeparateCompilation);
    }
    for (index, (id, node)) in nodes.iter().enumerate() {
        let is_outermost = index >= end;
        match *node {
            Node::Class(_) | Node::Field(_) => (function, statement) = (None, None),
            Node::Function(it) if is_outermost => (function, statement) = (Some(it), None),
            Node::Stmt(it) => statement = Some(it),
            Node::Expr(
                leaf @ (Expr::Stub(_) | Expr::Var(_) | Expr::Constant(_) | Expr::This { .. }),
            ) if typings.get(leaf).is_none_or(|it| it.widened().is_none()) => {}
            // What has no type cannot give way to a stub.
            Node::Expr(expr) if typings.get(expr).is_some() => {
                let last = index + expr.nodes().count() - 1;
                end = end.max(last + 1);
                let holder = statement.filter(|it| {
                    it.exprs().next().is_some_and(|it| std::ptr::eq(it, expr))
                        || is_outermost && it.exprs().any(|it| std::ptr::eq(it, expr))
                });
                let (mut constructs, idioms) = met_by(expr, (function, holder), &typings, &types);
                constructs.extend(&of_program);
                pieces.push(Piece {
                    id: *id,
                    last: nodes[last].0,
                    constructs,
                    idioms,
                });
            }
            _ => {}
        }
    }
    pieces
}

/// Each class, with its signatures and the headers of its supertypes.
pub fn class_pieces(program: &Program, dialect: &Dialect) -> Vec<Piece> {
    let types = Types::new(dialect, program);
    let piece = |(id, node)| {
        let Node::Class(class) = node else {
            return None;
        };
        let mut finder = Finder {
            types: types.clone(),
            found: Constructs::new(),
        };
        let is_met = |it: &&Class| {
            let mut names = class.supertypes.iter().filter_map(Ty::class_name);
            it.name == class.name || names.any(|name| *name == it.name)
        };
        for met in program.classes.iter().filter(is_met) {
            finder.class_header(met);
            for method in &met.methods {
                finder.function_header(method);
            }
            let written = met.methods.iter().flat_map(types_in_signature);
            (met.supertypes.iter().chain(written)).for_each(|ty| finder.node(Node::Ty(ty)));
        }
        Some(Piece {
            id,
            last: id,
            constructs: finder.found,
            idioms: BTreeSet::new(),
        })
    };
    program.numbered().filter_map(piece).collect()
}

fn met_by(
    expr: &Expr,
    (function, statement): (Option<&Function>, Option<&Stmt>),
    typings: &Typings<'_>,
    types: &Types<'_>,
) -> (Constructs, BTreeSet<Name>) {
    let mut finder = Finder {
        types: types.clone(),
        found: Constructs::new(),
    };
    let (mut met, mut idioms): (Vec<&Ty>, _) = (expr.types().collect(), BTreeSet::new());
    expr.visit(&mut |node| finder.node(node));
    statement
        .into_iter()
        .for_each(|it| finder.node(Node::Stmt(it)));
    let mut functions = Vec::from_iter(function);
    for part in expr.exprs() {
        met.extend(
            typings
                .get(part)
                .into_iter()
                .flat_map(|it| it.expected.iter().chain([&it.own])),
        );
        match part {
            Expr::Call { name, .. } => functions.extend(types.callee(name)),
            Expr::Idiom(used) => _ = idioms.insert(used.idiom.name.clone()),
            _ => {}
        }
    }
    for (index, callee) in functions.into_iter().enumerate() {
        finder.function_header(callee);
        if index > 0 || function.is_none() {
            met.extend(types_in_signature(callee));
        }
    }
    met.iter().for_each(|ty| finder.node(Node::Ty(ty)));
    let names: BTreeSet<&Name> = met
        .into_iter()
        .flat_map(Ty::with_parts)
        .filter_map(Ty::class_name)
        .collect();
    for class in types
        .program
        .classes
        .iter()
        .filter(|it| names.contains(&it.name))
    {
        finder.class_header(class);
    }
    (finder.found, idioms)
}

fn types_in_signature(function: &Function) -> impl Iterator<Item = &Ty> {
    let params = function.params.iter().map(|it| &it.ty);
    params.chain([&function.result])
}

impl Finder<'_> {
    fn class_header(&mut self, class: &Class) {
        self.class(class);
        class.type_params.visit(&mut |node| self.node(node));
    }

    fn function_header(&mut self, function: &Function) {
        self.node(Node::Function(function));
        function.type_params.visit(&mut |node| self.node(node));
    }
}
