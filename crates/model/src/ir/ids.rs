//! Names for the nodes of a program, and edits that aim at one by its name.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;

use super::*;

/// A node's place in the order of [`Tree::visit`]. It is the same in every copy of the program,
/// and an edit changes only the ids of the nodes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(usize);

impl NodeId {
    /// Of the program as a whole, and of anything in a library.
    pub const OUTSIDE: Self = Self(usize::MAX);
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl crate::choice::Key for NodeId {
    fn key(&self) -> u64 {
        self.0 as u64
    }
}

/// Finds the id of a node that is borrowed from a program, which cannot change meanwhile.
pub struct NodeIds<'p> {
    /// Sorted.
    ids: Vec<(Reference, NodeId)>,
    omitted: Vec<NodeId>,
    program: PhantomData<&'p Program>,
}

/// With its type, as a node may start where its first part does.
type Reference = (usize, TypeId);

fn reference<N: 'static>(node: &N) -> Reference {
    (std::ptr::from_ref(node).addr(), TypeId::of::<N>())
}

impl<'p> NodeIds<'p> {
    pub fn new(program: &'p Program) -> Self {
        let (mut ids, mut omitted) = (Vec::new(), Vec::new());
        program.visit(&mut |node| {
            if let Node::Omission(true) = node {
                omitted.push(NodeId(ids.len()));
            }
            let reference = match node {
                Node::Class(it) => reference(it),
                Node::Field(it) => reference(it),
                Node::Function(it) => reference(it),
                Node::Alias(it) => reference(it),
                Node::TypeParam(it) => reference(it),
                Node::Statements(it) => reference(it),
                Node::Stmt(it) => reference(it),
                Node::Expr(it) => reference(it),
                Node::Arg(it) => reference(it),
                Node::Ty(it) => reference(it),
                Node::Omission(it) | Node::Implied(it) => reference(it),
            };
            ids.push((reference, NodeId(ids.len())));
        });
        ids.sort_unstable();
        Self {
            ids,
            omitted,
            program: PhantomData,
        }
    }

    /// The annotations that the source could have, and leaves out.
    pub fn omitted(&self) -> &[NodeId] {
        &self.omitted
    }

    pub fn of<N: 'static>(&self, node: &N) -> NodeId {
        let found = self.ids.binary_search_by_key(&reference(node), |it| it.0);
        found.map_or(NodeId::OUTSIDE, |index| self.ids[index].1)
    }
}

impl Program {
    pub fn numbered(&self) -> impl Iterator<Item = (NodeId, Node<'_>)> {
        (0..).map(NodeId).zip(self.nodes())
    }

    pub fn numbered_exprs(&self) -> impl Iterator<Item = (NodeId, &Expr)> {
        self.numbered().filter_map(|(id, node)| match node {
            Node::Expr(expr) => Some((id, expr)),
            _ => None,
        })
    }

    /// `change` must leave the number of nodes in each as it is.
    pub fn edit_each(&mut self, ids: &[NodeId], mut change: impl FnMut(NodeMut<'_>)) {
        let mut next = (0..).map(NodeId);
        self.walk_nodes(&mut |node| {
            if next.next().is_some_and(|id| ids.contains(&id)) {
                change(node)
            }
        });
    }

    pub fn edit(&mut self, id: NodeId, change: impl FnMut(NodeMut<'_>)) {
        self.edit_each(&[id], change);
    }

    pub fn edit_expr(&mut self, id: NodeId, mut change: impl FnMut(&mut Expr)) {
        self.edit(id, |node| {
            if let NodeMut::Expr(expr) = node {
                change(expr)
            }
        });
    }

    /// Of two that nest, the outer replacement stays.
    pub fn replace_exprs(&mut self, replacements: impl IntoIterator<Item = (NodeId, Expr)>) {
        let mut replacements: Vec<_> = replacements.into_iter().collect();
        replacements.sort_by_key(|(id, _)| *id);
        for (id, value) in replacements.into_iter().rev() {
            self.edit_expr(id, |expr| *expr = value.clone());
        }
    }

    /// Puts any number of statements in the place of one. Says whether the id is a statement's.
    pub fn splice_statement(&mut self, id: NodeId, replace: impl Fn(Stmt) -> Vec<Stmt>) -> bool {
        let ids = NodeIds::new(self);
        let place = self
            .statement_lists()
            .find_map(|list| Some((ids.of(list), list.iter().position(|it| ids.of(it) == id)?)));
        let Some((list, index)) = place else {
            return false;
        };
        self.edit(list, |node| {
            if let NodeMut::Statements(list) = node {
                let replacement = replace(list.remove(index));
                list.splice(index..index, replacement);
            }
        });
        true
    }
}
