//! One tree for a whole program, in terms that the four languages share.

mod grammar;

mod outline;
mod query;
mod roles;
mod scope;

use std::collections::HashMap;
use std::ops::{Index, Range};

pub use self::grammar::parses;
use self::outline::Outline;
pub use self::roles::{MODIFIERS, Role};
use crate::lexer::{self, Span, Token, lex};
use crate::program::{Program, language_of};
use subject::source::Language;

/// Deeper nodes are leaves, which bounds every recursion over the tree.
const MAX_DEPTH: usize = 300;

/// A node's place in preorder.
pub type Id = usize;

pub struct Node {
    pub role: Role,
    pub span: Span,
    pub language: Language,
    pub parent: Id,
    pub children: Vec<Id>,
    pub descendants: Range<Id>,
}

pub struct Tree {
    pub program: Program,
    /// The files, joined. Every span is a part of this.
    pub text: String,
    pub tokens: Vec<Token>,
    /// For each bracket among the tokens, the index of its partner.
    pub partners: Vec<Option<usize>>,
    pub comments: Vec<Span>,
    /// Where each word stands, in code or in a string that interpolates.
    places: HashMap<String, Vec<Span>>,
    nodes: Vec<Node>,
}

/// A node as the parsers build it.
struct Branch {
    role: Role,
    span: Span,
    children: Vec<Branch>,
}

impl Tree {
    pub const ROOT: Id = 0;

    pub fn parse(program: &Program) -> Self {
        let text = program.joined();
        let root = Node {
            role: Role::Project,
            span: 0..text.len(),
            language: Language::Java,
            parent: Self::ROOT,
            children: Vec::new(),
            descendants: 1..1,
        };
        let mut tree = Self {
            program: program.clone(),
            text,
            tokens: Vec::new(),
            partners: Vec::new(),
            comments: Vec::new(),
            places: HashMap::new(),
            nodes: vec![root],
        };
        let mut start = 0;
        for file in &program.files {
            tree.add_file(start..start + file.text.len(), language_of(file));
            start += file.text.len() + 1;
        }
        tree.nodes[Self::ROOT].descendants.end = tree.nodes.len();
        for word in tree.words(0..tree.text.len()) {
            let places = tree.places.entry(tree.text[word.clone()].to_owned());
            places.or_default().push(word);
        }
        tree
    }

    fn add_file(&mut self, span: Span, language: Language) {
        let lexed = lex(&self.text[span.clone()], language);
        let shifted = |local: Span| span.start + local.start..span.start + local.end;
        let first = self.tokens.len();
        self.comments
            .extend(lexed.comments.into_iter().map(shifted));
        self.tokens
            .extend(lexed.tokens.into_iter().map(|token| Token {
                span: shifted(token.span),
                ..token
            }));
        let partners = lexer::partners(&self.tokens[first..], &self.text).into_iter();
        self.partners
            .extend(partners.map(|partner| Some(first + partner?)));
        let outline = Outline {
            text: &self.text,
            tokens: &self.tokens,
            partners: &self.partners,
            language,
        };
        let children = grammar::parse(&self.text, span.clone(), language, 0)
            .unwrap_or_else(|| outline.statements(first..self.tokens.len(), 0));
        let role = Role::File;
        self.attach(
            Branch {
                role,
                span,
                children,
            },
            Self::ROOT,
            language,
        );
    }

    fn attach(&mut self, branch: Branch, parent: Id, language: Language) {
        let id = self.nodes.len();
        self.nodes[parent].children.push(id);
        self.nodes.push(Node {
            role: branch.role,
            span: branch.span,
            language,
            parent,
            children: Vec::new(),
            descendants: id + 1..id + 1,
        });
        for child in branch.children {
            self.attach(child, id, language);
        }
        self.nodes[id].descendants.end = self.nodes.len();
    }
}

impl Index<Id> for Tree {
    type Output = Node;

    fn index(&self, id: Id) -> &Node {
        &self.nodes[id]
    }
}
