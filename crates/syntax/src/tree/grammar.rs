//! Parses with tree-sitter.

use std::cell::RefCell;
use std::ops::ControlFlow;

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use super::roles::{Role, is_wrapper};
use super::{Branch, MAX_DEPTH};
use crate::lexer::Span;
use subject::source::Language;

const IN: &str = " in ";

/// The declarations and statements in `text[span]`, unless the grammar finds an error there.
pub fn parse(text: &str, span: Span, language: Language, depth: usize) -> Option<Vec<Branch>> {
    let (patched, patches) = patched(&text[span.clone()], language);
    let tree = clean_tree(&patched, language)?;
    let converter = Converter {
        text: &text[..span.end],
        offset: span.start,
        patches,
        language,
    };
    Some(converter.children(tree.root_node(), depth))
}

pub fn parses(text: &str, language: Language) -> bool {
    clean_tree(&patched(text, language).0, language).is_some()
}

/// Groovy's grammar knows `for (x in y)` and not `for (T x : y)`. Also gives where each `IN` ends.
fn patched(text: &str, language: Language) -> (String, Vec<usize>) {
    let (mut patched, mut patches) = (String::new(), Vec::new());
    for part in text.split_inclusive(':') {
        let header = part
            .rsplit_once("for (")
            .or_else(|| part.rsplit_once("for("));
        let is_loop =
            header.is_some_and(|(_, rest)| !rest.contains([';', ')', '\n']) && !rest.contains(IN));
        match part.strip_suffix(':') {
            Some(before) if language == Language::Groovy && is_loop => {
                patched.extend([before, IN]);
                patches.push(patched.len());
            }
            _ => patched.push_str(part),
        }
    }
    (patched, patches)
}

fn clean_tree(text: &str, language: Language) -> Option<Tree> {
    thread_local!(static PARSER: RefCell<Parser> = RefCell::default());
    let grammar = match language {
        Language::Kotlin => tree_sitter_kotlin_sg::LANGUAGE,
        Language::Groovy => dekobon_tree_sitter_groovy::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Scala => tree_sitter_scala::LANGUAGE,
    };
    // Some scanners need a line end after the last token.
    let text = format!("{text}\n");
    let mut read = |at: usize, _| text.as_bytes().get(at..).unwrap_or_default();
    // Recovery from errors is slow, and its result is of no use here.
    let mut until_error = |state: &ParseState| match state.has_error() {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let tree = PARSER.with_borrow_mut(|parser| {
        let fits = parser.set_language(&grammar.into());
        fits.expect("the grammars are built for this tree-sitter");
        let options = ParseOptions::new().progress_callback(&mut until_error);
        parser.parse_with_options(&mut read, None, Some(options))
    });
    tree.filter(|tree| !tree.root_node().has_error())
}

struct Converter<'a> {
    text: &'a str,
    offset: usize,
    patches: Vec<usize>,
    language: Language,
}

impl Converter<'_> {
    fn unpatched(&self, at: usize) -> usize {
        self.offset + at - self.patches.partition_point(|&end| end <= at) * (IN.len() - 1)
    }

    fn children(&self, node: Node, depth: usize) -> Vec<Branch> {
        let mut branches = Vec::new();
        let mut cursor = node.walk();
        let mut has_next = depth < MAX_DEPTH && cursor.goto_first_child();
        while has_next {
            let child = cursor.node();
            if is_wrapper(child.kind()) {
                branches.extend(self.children(child, depth + 1));
            } else if child.is_named() && !child.kind().contains("comment") {
                let is_name = Role::of(node.kind()).declares() || is_wrapper(node.kind());
                let is_name = is_name && is_name_of_parent(child, cursor.field_name(), &branches);
                branches.extend(self.branch(child, is_name, depth + 1));
            }
            has_next = cursor.goto_next_sibling();
        }
        let holds_statements = node.kind() == "source_file" || Role::of(node.kind()) == Role::Block;
        if self.language == Language::Groovy && holds_statements {
            return self.rejoined(branches);
        }
        branches
    }

    /// Groovy's grammar splits some statements, such as `T x = y`, where no line ends.
    fn rejoined(&self, parts: Vec<Branch>) -> Vec<Branch> {
        let mut statements: Vec<Branch> = Vec::new();
        for mut part in parts {
            let is_unfinished = |first: &mut Branch| {
                let end = self.text.get(first.span.end - 1..part.span.start);
                first.role == Role::Expression && end.is_some_and(|end| !end.contains([';', '\n']))
            };
            if let Some(mut first) = statements.pop_if(is_unfinished) {
                let span = first.span.start..part.span.end;
                let assigns = part.children.first().filter(|target| {
                    target.children.is_empty()
                        && self.text[target.span.end..].trim_start().starts_with('=')
                });
                part = if assigns.is_some() {
                    (first.role, part.children[0].role) = (Role::Type, Role::Name);
                    part.children.insert(0, first);
                    Branch {
                        role: Role::Variable,
                        span,
                        ..part
                    }
                } else {
                    Branch {
                        role: Role::Statement,
                        span,
                        children: vec![first, part],
                    }
                };
            }
            statements.push(part);
        }
        statements
    }

    fn branch(&self, node: Node, is_name: bool, depth: usize) -> Option<Branch> {
        let start = self.unpatched(node.start_byte());
        let text = self
            .text
            .get(start..self.text.len().min(self.unpatched(node.end_byte())))?;
        let span = start + text.len() - text.trim_start().len()..start + text.trim_end().len();
        if span.is_empty() {
            return None;
        }
        let role = if is_name {
            Role::Name
        } else {
            Role::of(node.kind())
        };
        let mut children = self.children(node, depth);
        if role == Role::Expression && text.ends_with(['"', '\'']) && text.starts_with(['"', '\''])
        {
            children.retain(|child| child.role != Role::Other || !child.children.is_empty());
        }
        let is_kept_apart = role.is_sequence() || role == Role::Supertypes;
        Some(
            match children.pop_if(|only| only.span == span && !is_kept_apart) {
                Some(only) if matches!(role, Role::Other | Role::Statement) => only,
                Some(only) => Branch { role, ..only },
                None => Branch {
                    role,
                    span,
                    children,
                },
            },
        )
    }
}

/// Kotlin's grammar names no fields, but there the first bare identifier is the name.
fn is_name_of_parent(node: Node, field: Option<&str>, earlier: &[Branch]) -> bool {
    let follows_equals = || node.prev_sibling().is_some_and(|sign| sign.kind() == "=");
    node.kind().ends_with("identifier")
        && match field {
            Some(field) => matches!(field, "name" | "pattern"),
            None => earlier.iter().all(|branch| branch.role != Role::Name) && !follows_equals(),
        }
}
