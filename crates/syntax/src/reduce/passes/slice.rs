//! Keeps only what one place in the program needs. Dependencies go by name, so a slice is a guess,
//! which the compiler checks like any other candidate.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use super::stub;
use crate::edit::{Edit, apply};
use crate::filler::Filler;
use crate::lexer::Span;
use crate::program::Program;
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// The smallest things that a slice removes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Statements,
    Functions,
    Classes,
}

/// Marks of declarations that are used without their name.
const UNNAMED_USE: [&str; 6] = [
    "override", "Override", "operator", "implicit", "given", "abstract",
];

/// The `seeds` whole, with all that they need.
pub fn slice(tree: &Tree, seeds: &[Id], level: Level) -> Program {
    let mut slicer = Slicer {
        tree,
        level,
        seeds: seeds.iter().copied().collect(),
        around_seeds: seeds
            .iter()
            .flat_map(|&seed| tree.ancestors(seed))
            .collect(),
        needed: HashSet::new(),
        waiting: HashMap::new(),
        dropped: HashSet::new(),
        pending: tree[Tree::ROOT].children.clone(),
        edits: Vec::new(),
    };
    while let Some(id) = slicer.pending.pop() {
        slicer.keep(id);
    }
    tree.program
        .with_texts(&apply(&tree.text, &slicer.finish()))
}

struct Slicer<'a> {
    tree: &'a Tree,
    level: Level,
    seeds: HashSet<Id>,
    around_seeds: HashSet<Id>,
    needed: HashSet<Cow<'a, str>>,
    /// Dropped items, by the name that would bring them back.
    waiting: HashMap<Cow<'a, str>, Vec<Id>>,
    dropped: HashSet<Id>,
    pending: Vec<Id>,
    edits: Vec<Edit>,
}

impl<'a> Slicer<'a> {
    fn keep(&mut self, id: Id) {
        let (tree, node) = (self.tree, &self.tree[id]);
        let holds_seed = self.around_seeds.contains(&id);
        let is_opened = match node.role {
            _ if self.seeds.contains(&id) => false,
            Role::File => true,
            Role::Class | Role::Members => self.level < Level::Classes,
            _ => holds_seed && self.level == Level::Statements,
        };
        if !is_opened {
            let stub =
                stub::harmless(tree, id).filter(|_| !holds_seed && self.level < Level::Classes);
            let hole = stub
                .as_ref()
                .map_or(node.span.end..node.span.end, |stub| stub.span.clone());
            self.need(node.span.start..hole.start);
            self.need(hole.end..node.span.end);
            self.edits.extend(stub);
            return;
        }
        let mut done = node.span.start;
        for &child in &node.children {
            self.need(done..tree[child].span.start.max(done));
            done = tree[child].span.end;
            if node.role.is_sequence() && !self.around_seeds.contains(&child) {
                self.consider(child);
            } else {
                self.pending.push(child);
            }
        }
        self.need(done..node.span.end.max(done));
    }

    fn consider(&mut self, item: Id) {
        let tree = self.tree;
        let (span, role) = (tree.span(item), tree[item].role);
        let tokens = tree.tokens_in(&span);
        let is_member = tree[tree[item].parent].role == Role::Members;
        let is_abstract = role == Role::Function
            && is_member
            && tree.value(item).is_none()
            && !tree.source(item).ends_with('}');
        let name = match role {
            Role::Import if tree.source(item).contains('*') => return,
            Role::Import => tree.name(item),
            _ if is_abstract || tree.is_marked(item, &UNNAMED_USE) && role != Role::Class => None,
            _ if role.declares() => tree.name(item),
            // An assignment matters to the variable's readers.
            _ if !is_member && tree.token(tokens.start + 1) == "=" => {
                Some(tree.token(tokens.start))
            }
            Role::Statement | Role::Expression if !is_member => Some(""),
            _ => None,
        };
        match name.map(property_name) {
            Some(name) if !self.needed.contains(&name) => {
                self.dropped.insert(item);
                self.waiting.entry(name).or_default().push(item);
            }
            _ if role == Role::Package && tree.child(item, Role::Members).is_none() => {}
            _ => self.pending.push(item),
        }
    }

    fn need(&mut self, span: Span) {
        for word in self.tree.words(span) {
            let name = property_name(&self.tree.text[word]);
            for item in self.waiting.remove(&name).unwrap_or_default() {
                self.dropped.remove(&item);
                self.pending.push(item);
            }
            self.needed.insert(name);
        }
    }

    fn finish(mut self) -> Vec<Edit> {
        let tree = self.tree;
        let is_left = |&item: &Id| {
            let is_header = tree[item].role == Role::Import
                || tree[item].role == Role::Package && tree.child(item, Role::Members).is_none();
            self.around_seeds.contains(&item)
                || self.seeds.contains(&item)
                || !is_header && !self.dropped.contains(&item)
        };
        let (left, emptied): (Vec<Id>, Vec<Id>) = tree
            .all(Role::File)
            .partition(|&file| tree[file].children.iter().any(is_left));
        let packages = |files: &[Id]| -> HashSet<&str> {
            let clauses = files
                .iter()
                .filter_map(|&file| tree.child(file, Role::Package));
            clauses.map(|clause| path_of(tree.source(clause))).collect()
        };
        let vanished = &packages(&emptied) - &packages(&left);
        let imports = tree.all(Role::Import);
        let dangling = imports.filter(|&import| {
            !self.seeds.contains(&import) && vanished.contains(path_of(tree.source(import)))
        });
        self.edits.extend(
            dangling
                .chain(emptied)
                .map(|id| Edit::delete(tree.span(id))),
        );
        for &item in &self.dropped {
            let stub = Filler::of(tree[item].language).body;
            let text = if gives_result(tree, item) { stub } else { "" };
            self.edits.push(Edit::replace(tree.span(item), text));
        }
        self.edits
    }
}

fn gives_result(tree: &Tree, item: Id) -> bool {
    let block = &tree[tree[item].parent];
    block.role == Role::Block
        && block.children.last() == Some(&item)
        && (tree[item].language != Language::Java
            || tree[block.parent].role == Role::Function
            || ["return", "throw", "yield"].contains(&tree.after(tree[item].span.start)))
}

/// What a package clause or an import names, less any wildcard.
pub fn path_of(clause: &str) -> &str {
    let mut words = clause.split_whitespace().skip(1);
    let path = words.find(|it| *it != "static").unwrap_or_default();
    path.trim_end_matches([';', '*', '_', '.'])
}

/// Kotlin and Groovy use `getSize` and `setSize` as `size`.
fn property_name(name: &str) -> Cow<'_, str> {
    let rest = ["get", "set", "is"]
        .iter()
        .find_map(|prefix| name.strip_prefix(prefix));
    match rest.filter(|rest| rest.starts_with(|first: char| first.is_ascii_uppercase())) {
        Some(rest) => Cow::Owned(rest[..1].to_lowercase() + &rest[1..]),
        None => Cow::Borrowed(name),
    }
}
