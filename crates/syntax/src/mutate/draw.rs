//! Random choices among the parts of a tree.

use fastrand::Rng;

use crate::edit::Edit;
use crate::lexer::{Kind, Span};
use crate::tree::{Id, Role, Tree};
use subject::source::Language;

/// Quoted code is cut to this many characters.
const LONGEST_QUOTE: usize = 40;

pub struct Mutation {
    pub edits: Vec<Edit>,
    pub what: String,
}

pub struct Draw<'a> {
    pub tree: &'a Tree,
    pub language: Language,
    pub rng: &'a mut Rng,
}

impl<'a> Draw<'a> {
    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.choice(options.into_iter().collect::<Vec<_>>())
    }

    pub fn node(&mut self, fits: impl Fn(Id) -> bool) -> Option<Id> {
        self.pick(self.tree.ids().filter(|&id| fits(id)))
    }

    /// The indices of the tokens that fit, outside imports and package clauses.
    pub fn tokens(&self, fits: impl Fn(usize) -> bool) -> Vec<usize> {
        let tree = self.tree;
        let headers = tree.all(Role::Import).chain(tree.all(Role::Package));
        let headers: Vec<_> = headers.map(|id| tree.tokens_in(&tree[id].span)).collect();
        let is_code = |index: &usize| !headers.iter().any(|header| header.contains(index));
        (0..tree.tokens.len())
            .filter(|&index| fits(index))
            .filter(is_code)
            .collect()
    }

    pub fn token(&mut self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let fitting = self.tokens(fits);
        self.pick(fitting)
    }

    /// Replaces a token of one of the groups with another of its group.
    pub fn swap_within(&mut self, groups: &[&[&str]]) -> Option<Mutation> {
        let tree = self.tree;
        let group_of = |index| {
            groups
                .iter()
                .find(|group| group.contains(&tree.token(index)))
        };
        let index = self.token(|index| group_of(index).is_some())?;
        let other = self.pick(
            group_of(index)?
                .iter()
                .filter(|&&it| it != tree.token(index)),
        )?;
        Some(self.replacement(self.span_of(index), other))
    }

    pub fn span_of(&self, token: usize) -> Span {
        self.tree.tokens[token].span.clone()
    }

    pub fn replacement(&self, span: Span, new: &str) -> Mutation {
        Mutation {
            what: format!(
                "{} becomes {}",
                quote(&self.tree.text[span.clone()]),
                quote(new)
            ),
            edits: vec![Edit::replace(span, new)],
        }
    }

    /// `noun` says what the removed text is.
    pub fn removal(&self, noun: &str, mut edit: Edit) -> Mutation {
        let text = &self.tree.text;
        let what = format!("the {noun} {} is removed", quote(&text[edit.span.clone()]));
        let (before, after) = (&text[..edit.span.start], &text[edit.span.end..]);
        if after.starts_with(' ') && (before.is_empty() || before.ends_with([' ', '\n', '(', '<']))
        {
            edit.span.end += 1;
        } else if before.ends_with(' ') && after.starts_with(['>', ']', ')', ',']) {
            edit.span.start -= 1;
        }
        Mutation {
            edits: vec![edit],
            what,
        }
    }
}

pub fn is_word(tree: &Tree, index: usize) -> bool {
    tree.tokens
        .get(index)
        .is_some_and(|token| token.kind == Kind::Word)
}

/// Empty before the first token.
pub fn token_before(tree: &Tree, index: usize) -> &str {
    tree.token(index.wrapping_sub(1))
}

pub fn quote(code: &str) -> String {
    let code = code
        .replace('`', "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    match code.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("`{}...`", &code[..cut]),
        None => format!("`{code}`"),
    }
}

impl Draw<'_> {
    /// Not the name of a member or of a called function.
    pub fn expression(&mut self) -> Option<Id> {
        let tree = self.tree;
        self.node(|id| {
            let span = &tree[id].span;
            let is_header = |outer| {
                matches!(
                    tree[outer].role,
                    Role::Import | Role::Package | Role::Modifier
                )
            };
            let is_called = tree[id].children.is_empty() && tree.after(span.end) == "(";
            tree[id].role == Role::Expression
                && !tree.follows_selector(span.start)
                && !is_called
                && !tree.ancestors(id).any(|outer: Id| is_header(outer))
        })
    }
}
