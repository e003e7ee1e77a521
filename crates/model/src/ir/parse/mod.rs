//! The tokens and types of the tree's text form. Idioms' signatures are written in it.

mod program;
mod signature;

use super::{Name, Ty, TypeParam, Variance, Visibility};
pub use program::{parse, try_parse};
pub use signature::{class_header, signature};

/// Bounds the nesting too.
const MOST_TOKENS: usize = 2_000;

struct Parser<'t> {
    rest: &'t str,
    type_vars: Vec<Name>,
    tokens: usize,
    /// After the first, the text counts as ended.
    error: Option<String>,
}

impl<'t> Parser<'t> {
    fn new(text: &'t str) -> Self {
        Self {
            rest: text,
            type_vars: Vec::new(),
            tokens: 0,
            error: None,
        }
    }

    fn at_end(&mut self) -> bool {
        self.peek().is_empty()
    }

    fn peek(&mut self) -> &'t str {
        self.rest = self
            .rest
            .trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let word = self
            .rest
            .find(|c: char| !c.is_alphanumeric() && c != '$')
            .unwrap_or(self.rest.len());
        let pair = ["&&", "||", "==", "!=", "<=", ">="]
            .iter()
            .any(|pair| self.rest.starts_with(pair));
        &self.rest[..if pair {
            2
        } else {
            word.max(self.rest.chars().next().map_or(0, char::len_utf8))
        }]
    }

    fn next(&mut self) -> &'t str {
        let token = self.peek();
        self.rest = &self.rest[token.len()..];
        self.tokens += 1;
        if token.is_empty() {
            self.fail("more text");
        } else if self.tokens > MOST_TOKENS {
            self.fail("a shorter text");
        }
        token
    }

    fn fail(&mut self, expected: &str) {
        let rest = std::mem::take(&mut self.rest);
        self.error
            .get_or_insert_with(|| format!("expected {expected} at `{rest}`"));
    }

    fn closes(&mut self, token: &str) -> bool {
        self.error.is_some() || self.eat(token)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn expect(&mut self, token: &str) {
        if !self.eat(token) {
            self.fail(&format!("`{token}`"));
        }
    }

    /// Empty unless `open` comes next.
    fn list<T>(&mut self, open: &str, close: &str, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::new();
        if self.eat(open) {
            while !self.closes(close) {
                items.push(item(self));
                self.eat(",");
            }
        }
        items
    }

    fn ty(&mut self) -> Ty {
        let ty = match self.next() {
            "Top" => Ty::Top,
            "Unit" => Ty::Unit,
            "*" => Ty::star(),
            "out" => Ty::Wildcard(Variance::Out, Box::new(self.ty())),
            "in" => Ty::Wildcard(Variance::In, Box::new(self.ty())),
            "primitive" => Ty::Primitive(Box::new(self.ty())),
            name if self.type_vars.contains(&name.into()) => Ty::Var(name.into()),
            name => Ty::Class(name.replace('$', ".").into(), self.list("<", ">", Self::ty)),
        };
        match self.peek() {
            "?" if self.eat("?") => ty.or_null(),
            "|" if self.eat("|") => Ty::Union(vec![ty, self.ty()]),
            "&" if self.eat("&") => Ty::Intersection(vec![ty, self.ty()]),
            _ => ty,
        }
    }

    fn visibility(&mut self) -> Visibility {
        if self.eat("private") {
            Visibility::Private
        } else {
            Visibility::Public
        }
    }

    fn type_or(&mut self, default: Ty) -> Ty {
        if self.eat(":") { self.ty() } else { default }
    }

    fn type_params(&mut self) -> Vec<TypeParam> {
        self.list("<", ">", |this| {
            let marked = [("out", Variance::Out), ("in", Variance::In)]
                .into_iter()
                .find(|(word, _)| this.eat(word));
            let name = Name::from(this.next());
            this.type_vars.push(name.clone());
            TypeParam {
                name,
                variance: marked.map_or(Variance::Invariant, |(_, variance)| variance),
                bound: this.type_or(Ty::Top),
                ..TypeParam::default()
            }
        })
    }
}
