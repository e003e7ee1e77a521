//! The questions that passes ask of a tree.

use std::iter;
use std::ops::Range;

use super::{Id, Node, Role, Tree};
use crate::lexer::{Kind, Span, is_word_character};

impl Tree {
    pub fn ids(&self) -> Range<Id> {
        self[Self::ROOT].descendants.clone()
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Id> {
        self.ids().filter(move |&id| self[id].role == role)
    }

    /// Of two nodes of one size, the outer or earlier comes first.
    pub fn largest_first(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = self.ids().collect();
        ids.sort_by_cached_key(|&id| std::cmp::Reverse(self.tokens_in(&self[id].span).len()));
        ids
    }

    pub fn span(&self, id: Id) -> Span {
        self[id].span.clone()
    }

    pub fn source(&self, id: Id) -> &str {
        &self.text[self.span(id)]
    }

    pub fn children(&self, id: Id, role: Role) -> impl Iterator<Item = Id> {
        let children = self[id].children.iter().copied();
        children.filter(move |&child| self[child].role == role)
    }

    pub fn child(&self, id: Id, role: Role) -> Option<Id> {
        self.children(id, role).next()
    }

    /// The node itself, and then outwards.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        iter::successors(Some(id), |&id| (id != Self::ROOT).then(|| self[id].parent))
    }

    /// The descendants that fit, without their own descendants.
    pub fn nearest(&self, id: Id, fits: impl Fn(Id) -> bool) -> Vec<Id> {
        let mut found = Vec::new();
        let Range { start: mut at, end } = self[id].descendants;
        while at < end {
            if fits(at) {
                found.push(at);
                at = self[at].descendants.end;
            } else {
                at += 1;
            }
        }
        found
    }

    /// Whether it is a declaration or a statement that stands by itself.
    pub fn is_item(&self, id: Id) -> bool {
        self[self[id].parent].role.is_sequence()
    }

    /// What a declaration or an import brings into scope, if that is one name.
    pub fn name(&self, id: Id) -> Option<&str> {
        let name = match self[id].role {
            Role::Import if self.source(id).contains(['*', '{']) => None,
            Role::Import => self.words(self.span(id)).pop(),
            _ => self.child(id, Role::Name).map(|name| self.span(name)),
        };
        name.map(|name| &self.text[name])
            .filter(|name| !["_", "given"].contains(name))
    }

    /// What follows a declaration's `=`, or a function's block.
    pub fn value(&self, id: Id) -> Option<Id> {
        let children = || self[id].children.iter().copied();
        let assigned = children().find(|&child| self.before(self[child].span.start) == "=");
        assigned.or_else(|| self.child(id, Role::Block))
    }

    /// From a node's first child to its last: a block without its braces.
    pub fn contents(&self, id: Id) -> Option<Span> {
        let children = &self[id].children;
        Some(self[*children.first()?].span.start..self[*children.last()?].span.end)
    }

    /// The parts between the commas of a list of parameters or arguments.
    pub fn entries(&self, list: Id) -> Vec<Span> {
        let mut entries: Vec<Span> = Vec::new();
        for span in self[list].children.iter().map(|&child| self.span(child)) {
            match entries.last_mut() {
                Some(entry) if self.after(entry.end) != "," => entry.end = span.end,
                _ => entries.push(span),
            }
        }
        entries
    }

    /// The indices of the tokens that start in `span`.
    pub fn tokens_in(&self, span: &Span) -> Range<usize> {
        self.token_from(span.start)..self.token_from(span.end)
    }

    pub fn token_from(&self, at: usize) -> usize {
        self.tokens.partition_point(|token| token.span.start < at)
    }

    /// Empty past the last token.
    pub fn token(&self, index: usize) -> &str {
        let token = self.tokens.get(index);
        token.map_or("", |token| &self.text[token.span.clone()])
    }

    pub fn before(&self, at: usize) -> &str {
        self.token(self.token_from(at).wrapping_sub(1))
    }

    /// Whether a name here is a member's.
    pub fn follows_selector(&self, at: usize) -> bool {
        [".", "?.", "::"].contains(&self.before(at))
    }

    pub fn after(&self, at: usize) -> &str {
        self.token(self.token_from(at))
    }

    /// The indices of the tokens before a declaration's name or, lacking one, its first bracket.
    pub fn head(&self, id: Id) -> impl Iterator<Item = usize> {
        let name = self.child(id, Role::Name).map(|name| self[name].span.start);
        let span = self[id].span.start..name.unwrap_or(self[id].span.end);
        let tokens = self.tokens_in(&span);
        tokens.take_while(move |&index| name.is_some() || self.tokens[index].kind != Kind::Open)
    }

    pub fn is_marked(&self, id: Id, marks: &[&str]) -> bool {
        self.head(id)
            .any(|index| marks.contains(&self.token(index)))
    }

    pub fn words(&self, span: Span) -> Vec<Span> {
        let mut words = Vec::new();
        for token in &self.tokens[self.tokens_in(&span)] {
            match token.kind {
                Kind::Word => words.push(token.span.clone()),
                Kind::Text => words.extend(self.interpolated_words(&token.span)),
                _ => {}
            }
        }
        words
    }

    fn interpolated_words(&self, string: &Span) -> Vec<Span> {
        let mut words: Vec<Span> = Vec::new();
        let (mut depth, mut previous) = (0, ' ');
        for (offset, char) in self.text[string.clone()].char_indices() {
            let at = string.start + offset;
            match (char, words.last_mut()) {
                ('{', _) if previous == '$' || depth > 0 => depth += 1,
                ('}', _) if depth > 0 => depth -= 1,
                _ if !is_word_character(char) => {}
                (_, Some(word)) if word.end == at => word.end += char.len_utf8(),
                _ if previous == '$' || depth > 0 => words.push(at..at + char.len_utf8()),
                _ => {}
            }
            previous = char;
        }
        words
    }

    pub fn places(&self, word: &str) -> &[Span] {
        self.places.get(word).map_or(&[], Vec::as_slice)
    }

    /// Where the names that a node declares stand outside it. A local's scope is its block.
    pub fn uses(&self, id: Id) -> Vec<Span> {
        let Node { span, parent, .. } = &self[id];
        if matches!(self[id].role, Role::File | Role::Members) {
            let uses = self[id].children.iter().flat_map(|&item| self.uses(item));
            return uses.filter(|place| !span.contains(&place.start)).collect();
        }
        let scope = match self[*parent].role {
            Role::Parameters => self.span(self[*parent].parent),
            _ if self[id].role == Role::Import => self.span(*parent),
            Role::Block => span.end..self[*parent].span.end,
            _ => self.span(Self::ROOT),
        };
        let places = self.name(id).map_or(&[][..], |name| self.places(name));
        let is_use = |place: &&Span| scope.contains(&place.start) && !span.contains(&place.start);
        places.iter().filter(is_use).cloned().collect()
    }

    /// The list with this role that starts at the first token from `at`.
    pub fn list_from(&self, at: usize, role: Role) -> Option<Id> {
        let start = self.tokens.get(self.token_from(at))?.span.start;
        let first = self.nodes.partition_point(|node| node.span.start < start);
        let mut starting_there =
            (first..self.nodes.len()).take_while(|&id| self[id].span.start == start);
        starting_there.find(|&id| self[id].role == role)
    }

    /// The arguments that follow a name, past any type arguments.
    pub fn arguments_after(&self, name: &Span) -> Option<Id> {
        let types = self.list_from(name.end, Role::TypeArguments);
        let end = types.map_or(name.end, |types| self[types].span.end);
        self.list_from(end, Role::Arguments)
    }
}
