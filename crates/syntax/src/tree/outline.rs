//! Parses what a grammar cannot, by line ends and balanced brackets. Each statement that it finds
//! goes back to the grammar, so one error costs only the statements around it their real tree.

use std::ops::Range;

use super::roles::Role;
use super::{Branch, MAX_DEPTH, grammar};
use crate::lexer::{Kind, Span, Token};
use subject::source::Language;

/// Below this depth the grammar is not asked again, which keeps the time linear.
const MAX_GRAMMAR_DEPTH: usize = 32;
const CLASS_WORDS: [&str; 6] = ["class", "interface", "enum", "trait", "object", "record"];
const CONTINUING: [&str; 10] = [
    ".", "?.", "?:", "&&", "||", "else", "catch", "finally", "extends", "{",
];
const UNFINISHED: [&str; 9] = [",", ".", "=", "&&", "||", "+", "?:", "->", "=>"];

type Indices = Range<usize>;

pub struct Outline<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub partners: &'a [Option<usize>],
    pub language: Language,
}

impl Outline<'_> {
    pub fn statements(&self, within: Indices, depth: usize) -> Vec<Branch> {
        let mut statements = Vec::new();
        let mut start = within.start;
        for last in self.outermost(within.clone()).map(|group| group.end - 1) {
            if last + 1 == within.end || self.ends_statement(start, last) {
                statements.push(self.statement(start..last + 1, depth + 1));
                start = last + 1;
            }
        }
        statements
    }

    /// Single tokens and whole bracketed groups.
    fn outermost(&self, within: Indices) -> impl Iterator<Item = Indices> {
        let mut at = within.start;
        std::iter::from_fn(move || {
            let start = (at < within.end).then_some(at)?;
            let close = self.partners[at].filter(|close| (at..within.end).contains(close));
            at = close.unwrap_or(at) + 1;
            Some(start..at)
        })
    }

    fn ends_statement(&self, start: usize, last: usize) -> bool {
        let gap = &self.text[self.tokens[last].span.end..self.tokens[last + 1].span.start];
        let is_annotation = || {
            let line = self.text[..self.tokens[last].span.end].rsplit('\n').next();
            self.word(start) == "@"
                && self.word(last) != "}"
                && line.is_some_and(|line| line.trim_start().starts_with('@'))
        };
        self.word(last) == ";"
            || gap.contains('\n')
                && !UNFINISHED.contains(&self.word(last))
                && !CONTINUING.contains(&self.word(last + 1))
                && !is_annotation()
    }

    fn statement(&self, tokens: Indices, depth: usize) -> Branch {
        let span = self.span(&tokens);
        let parsed = (depth < MAX_GRAMMAR_DEPTH)
            .then(|| grammar::parse(self.text, span.clone(), self.language, depth));
        if let Some(Ok([only])) = parsed.flatten().map(<[Branch; 1]>::try_from) {
            return only;
        }
        let groups: Vec<Indices> = self.outermost(tokens).collect();
        let (role, name) = self.declaration(&groups);
        let mut children = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let follows_name = name.is_some_and(|name| name + 1 == index);
            let role = match (role, self.word(group.start)) {
                _ if name == Some(index) => Role::Name,
                _ if group.len() == 1 => continue,
                (Role::Class, "{") => Role::Members,
                (_, "{") => Role::Block,
                (_, "(") if follows_name => Role::Parameters,
                (_, "(") => Role::Arguments,
                _ => Role::Other,
            };
            children.push(self.group(role, group, depth + 1));
        }
        Branch {
            role,
            span,
            children,
        }
    }

    fn group(&self, role: Role, tokens: &Indices, depth: usize) -> Branch {
        let inside = tokens.start + 1..tokens.end - 1;
        let children = match role {
            _ if inside.is_empty() || depth >= MAX_DEPTH => Vec::new(),
            Role::Members | Role::Block => self.statements(inside, depth),
            _ => self.entries(inside, depth),
        };
        let span = self.span(tokens);
        Branch {
            role,
            span,
            children,
        }
    }

    fn entries(&self, within: Indices, depth: usize) -> Vec<Branch> {
        let groups: Vec<Indices> = self.outermost(within).collect();
        groups
            .split(|group| self.word(group.start) == ",")
            .filter_map(|entry| Some(entry.first()?.start..entry.last()?.end))
            .map(|entry| self.statement(entry, depth + 1))
            .collect()
    }

    /// What a statement declares, and which of its groups is the name.
    fn declaration(&self, groups: &[Indices]) -> (Role, Option<usize>) {
        let words: Vec<&str> = groups.iter().map(|group| self.word(group.start)).collect();
        let is_name = |at: usize| self.tokens[groups[at].start].kind == Kind::Word;
        match words[0] {
            "import" => return (Role::Import, None),
            "package" => return (Role::Package, None),
            "if" | "for" | "while" | "switch" | "try" | "do" | "return" | "throw" | "new" => {
                return (Role::Statement, None);
            }
            _ => {}
        }
        for at in (1..words.len()).take_while(|&at| !["=", "{"].contains(&words[at])) {
            let follows_type = is_name(at - 1) || [">", "["].contains(&words[at - 1]);
            let role = match words.get(at + 1) {
                _ if !is_name(at) || CLASS_WORDS.contains(&words[at]) => continue,
                _ if CLASS_WORDS.contains(&words[at - 1]) => Role::Class,
                Some(&"(") if follows_type && words.contains(&"{") => Role::Function,
                Some(&"=") if follows_type => Role::Variable,
                _ => continue,
            };
            return (role, Some(at));
        }
        (Role::Statement, None)
    }

    fn word(&self, index: usize) -> &str {
        &self.text[self.tokens[index].span.clone()]
    }

    fn span(&self, tokens: &Indices) -> Span {
        self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end
    }
}
