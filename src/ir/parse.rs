//! A text form of the tree, so that a test is a short program.
//!
//! It looks like Kotlin, except that `Top` is the top type, `stub<T>` is a stub, `_` is an
//! implicit `this`, a constructor call starts with `new`, and `~` marks a type as omitted:
//! `val x: ~Int = id~<Int>(1)`. Operators have no precedence. Bad text panics.

use super::{
    Annotation, BinaryOp, Block, Class, ClassKind, Constant, Expr, Field, Function, Name, Param,
    Program, Stmt, Ty, TypeParam, Variance,
};

pub fn parse(text: &str) -> Program {
    let mut parser = Parser {
        rest: text,
        type_vars: Vec::new(),
    };
    let mut program = Program::default();
    while !parser.at_end() {
        if parser.eat("fun") {
            program.functions.push(parser.function());
        } else {
            program.classes.push(parser.class());
        }
        parser.type_vars.clear();
    }
    program
}

struct Parser<'t> {
    rest: &'t str,
    type_vars: Vec<Name>,
}

impl<'t> Parser<'t> {
    fn at_end(&mut self) -> bool {
        self.peek().is_empty()
    }

    fn peek(&mut self) -> &'t str {
        self.rest = self
            .rest
            .trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        let word = self
            .rest
            .find(|c: char| !c.is_alphanumeric())
            .unwrap_or(self.rest.len());
        let pair = ["&&", "||", "==", "!=", "<=", ">="]
            .iter()
            .any(|pair| self.rest.starts_with(pair));
        &self.rest[..if pair {
            2
        } else {
            word.max(1).min(self.rest.len())
        }]
    }

    fn next(&mut self) -> &'t str {
        let token = self.peek();
        assert!(!token.is_empty(), "the text ends early");
        self.rest = &self.rest[token.len()..];
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    fn expect(&mut self, token: &str) {
        assert!(self.eat(token), "expected `{token}` at `{}`", self.rest);
    }

    /// Empty unless `open` comes next.
    fn list<T>(&mut self, open: &str, close: &str, item: impl Fn(&mut Self) -> T) -> Vec<T> {
        let mut items = Vec::new();
        if self.eat(open) {
            while !self.eat(close) {
                items.push(item(self));
                self.eat(",");
            }
        }
        items
    }

    fn ty(&mut self) -> Ty {
        match self.next() {
            "Top" => Ty::Top,
            "Unit" => Ty::Unit,
            name if self.type_vars.contains(&name.into()) => Ty::Var(name.into()),
            name => Ty::Class(name.into(), self.list("<", ">", Self::ty)),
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
            }
        })
    }

    fn class(&mut self) -> Class {
        let kind = match self.next() {
            "class" => ClassKind::Final,
            "open" => ClassKind::Open,
            "abstract" => ClassKind::Abstract,
            "interface" => ClassKind::Interface,
            other => panic!("expected a declaration, found `{other}`"),
        };
        if matches!(kind, ClassKind::Open | ClassKind::Abstract) {
            self.expect("class");
        }
        let mut class = Class::new(self.next().into(), kind);
        class.type_params = self.type_params();
        class.fields = self.list("(", ")", Self::field);
        while self.eat(":") || self.eat(",") {
            class.supertypes.push(self.ty());
            class.super_args.extend(self.list("(", ")", Self::expr));
        }
        if self.eat("{") {
            while !self.eat("}") {
                if self.eat("fun") {
                    class.methods.push(self.function());
                } else {
                    class.fields.push(self.field());
                }
            }
        }
        class
    }

    fn field(&mut self) -> Field {
        let mutable = self.next() == "var";
        Field {
            mutable,
            name: self.next().into(),
            ty: self.type_or(Ty::Top),
            initializer: self.eat("=").then(|| self.expr()),
        }
    }

    fn function(&mut self) -> Function {
        let type_params = self.type_params();
        let name = self.next().into();
        let params = self.list("(", ")", |this| Param {
            name: this.next().into(),
            ty: this.type_or(Ty::Top),
        });
        let result = self.type_or(Ty::Unit);
        let body = if self.eat("=") {
            Some(Block {
                statements: Vec::new(),
                result: Some(self.expr()),
            })
        } else {
            (self.peek() == "{").then(|| self.block())
        };
        Function {
            name,
            type_params,
            params,
            result,
            body,
        }
    }

    fn block(&mut self) -> Block {
        let mut block = Block::default();
        self.expect("{");
        while !self.eat("}") {
            if self.eat("return") {
                block.result = Some(self.expr());
            } else {
                block.statements.push(self.statement());
            }
        }
        block
    }

    fn statement(&mut self) -> Stmt {
        if matches!(self.peek(), "val" | "var") {
            let (mutable, name) = (self.next() == "var", self.next().into());
            self.expect(":");
            let ty = Annotation {
                omitted: self.eat("~"),
                intended: self.ty(),
            };
            self.expect("=");
            return Stmt::Let {
                name,
                mutable,
                ty,
                value: self.expr(),
            };
        }
        if self.eat("if") {
            let (condition, then) = (self.primary(), self.block().statements);
            let otherwise = if self.eat("else") {
                self.block().statements
            } else {
                Vec::new()
            };
            return Stmt::If {
                condition,
                then,
                otherwise,
            };
        }
        let expr = self.expr();
        if self.eat("=") {
            Stmt::Assign {
                target: expr,
                value: self.expr(),
            }
        } else {
            Stmt::Eval(expr)
        }
    }

    fn expr(&mut self) -> Expr {
        let mut expr = self.primary();
        while self.eat(".") {
            let (receiver, name) = (Box::new(expr), self.next());
            expr = if self.at_call() {
                self.call(Some(receiver), name)
            } else {
                Expr::Field {
                    receiver,
                    name: name.into(),
                }
            };
        }
        match BinaryOp::LOGICAL
            .into_iter()
            .chain(BinaryOp::COMPARISONS)
            .find(|op| self.eat(op.symbol()))
        {
            Some(op) => Expr::Binary {
                op,
                left: Box::new(expr),
                right: Box::new(self.expr()),
            },
            None => expr,
        }
    }

    /// A space tells `a < b` from `f<T>()`.
    fn at_call(&self) -> bool {
        self.rest.starts_with(['(', '<', '~'])
    }

    fn type_args(&mut self) -> Annotation<Vec<Ty>> {
        Annotation {
            omitted: self.eat("~"),
            intended: self.list("<", ">", Self::ty),
        }
    }

    fn call(&mut self, receiver: Option<Box<Expr>>, name: &str) -> Expr {
        Expr::Call {
            receiver,
            name: name.into(),
            type_args: self.type_args(),
            args: self.list("(", ")", Self::expr),
        }
    }

    fn primary(&mut self) -> Expr {
        match self.next() {
            "(" => {
                let inner = self.expr();
                self.expect(")");
                inner
            }
            "!" => Expr::Not(Box::new(self.primary())),
            "\"" => {
                let text = self.next();
                self.expect("\"");
                Expr::Constant(Constant::String(text.into()))
            }
            "if" => {
                let (condition, then) = (Box::new(self.primary()), Box::new(self.expr()));
                self.expect("else");
                Expr::If {
                    condition,
                    then,
                    otherwise: Box::new(self.expr()),
                }
            }
            "new" => Expr::New {
                class: self.next().into(),
                type_args: self.type_args(),
                args: self.list("(", ")", Self::expr),
            },
            "stub" => Expr::Stub(self.type_args().intended.remove(0)),
            word @ ("this" | "_") => Expr::This {
                implicit: word == "_",
            },
            word @ ("true" | "false") => Expr::Constant(Constant::Boolean(word == "true")),
            word => match (
                word.trim_end_matches(['L', 'D']).parse(),
                word.chars().last(),
            ) {
                (Ok(number), Some('L')) => Expr::Constant(Constant::Long(number)),
                (Ok(number), Some('D')) => Expr::Constant(Constant::Double(number)),
                (Ok(number), _) => Expr::Constant(Constant::Int(number)),
                _ if self.at_call() => self.call(None, word),
                _ => Expr::Var(word.into()),
            },
        }
    }
}
