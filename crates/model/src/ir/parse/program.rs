//! A text form of whole programs, so that a test is a short one.
//!
//! It looks like Kotlin, except that `Top` is the top type, `stub<T>` is a stub, `_` is an
//! implicit `this`, a constructor call starts with `new`, and `~` marks a type as omitted:
//! `val x: ~Int = id~<Int>(1)`. Operators have no precedence. Also:
//!
//! - `lambda ~Type (~a: A) = value` leaves its type to the target and its parameter untyped;
//!   `reference` in place of `lambda` asks for a reference.
//! - `fun g as f(...)` is an overload that calls know as `g`, and the source as `f`.
//! - `cast<T>(value)`, `object new I() { methods }`, `when (subject) binder { T = value; else = value }`.
//! - `named p value` is a named argument, and `print value` writes a line of the trace.
//! - `narrow v: Wide = first to Narrow = second` declares a local and then assigns it.
//! - `A.b` as a type's name is spelled `A$b`.

use super::Parser;
use crate::ir::Arg;
use crate::ir::{
    Annotation, Arm, BinaryOp, Block, Class, ClassKind, Constant, Expr, Field, Function, Lambda,
    LambdaStyle, Match, Modifiers, Name, Object, Param, Passing, Pattern, Program, Stmt, Ty,
};

/// For tests.
#[track_caller]
pub fn parse(text: &str) -> Program {
    try_parse(text).unwrap()
}

pub fn try_parse(text: &str) -> Result<Program, String> {
    let mut parser = Parser::new(text);
    let mut program = Program::default();
    while !parser.at_end() {
        if parser.eat("fun") {
            program.functions.push(parser.function());
        } else {
            program.classes.push(parser.class());
        }
        parser.type_vars.clear();
    }
    parser.error.map_or(Ok(program), Err)
}

impl<'t> Parser<'t> {
    fn class(&mut self) -> Class {
        let modifiers = [
            ("sealed", Modifiers::SEALED),
            ("data", Modifiers::RECORD),
            ("enum", Modifiers::ENUM),
            ("java", Modifiers::JAVA),
        ];
        let written = modifiers.into_iter().filter(|(word, _)| self.eat(word));
        let modifiers = written.map(|(_, modifier)| modifier).collect();
        let is_functional = self.eat("functional");
        let kind = match self.next() {
            "class" => ClassKind::Final,
            "open" => ClassKind::Open,
            "abstract" => ClassKind::Abstract,
            "interface" => ClassKind::Interface,
            _ => {
                self.fail("a declaration");
                ClassKind::Final
            }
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
            while !self.closes("}") {
                let visibility = self.visibility();
                if self.eat("fun") {
                    class.methods.push(Function {
                        visibility,
                        ..self.function()
                    });
                } else {
                    class.fields.push(Field {
                        visibility,
                        ..self.field()
                    });
                }
            }
        }
        class.modifiers = modifiers;
        let first = class.methods.first().filter(|_| is_functional);
        class.functional = first.map(|method| method.name.clone());
        class
    }

    fn field(&mut self) -> Field {
        let mutable = self.next() == "var";
        Field {
            mutable,
            name: self.next().into(),
            ty: self.type_or(Ty::Top),
            initializer: self.eat("=").then(|| self.expr()),
            ..Field::default()
        }
    }

    fn function(&mut self) -> Function {
        let type_params = self.type_params();
        let name = self.next().into();
        let spelling = self.eat("as").then(|| self.next().into());
        let params = self.list("(", ")", |this| Param {
            passing: if this.eat("vararg") {
                Passing::Varargs
            } else {
                Passing::Plain
            },
            ..Param::new(this.next(), this.type_or(Ty::Top))
        });
        let (has_result, infers_result) = (self.eat(":"), self.eat("~"));
        let result = if has_result { self.ty() } else { Ty::Unit };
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
            spelling,
            infers_result,
            ..Function::default()
        }
    }

    fn block(&mut self) -> Block {
        let mut block = Block::default();
        self.expect("{");
        while !self.closes("}") {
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
        if self.eat("narrow") {
            let name = self.next().into();
            let [(wide, first), (ty, value)] = [":", "to"].map(|word| {
                self.expect(word);
                let ty = self.ty();
                self.expect("=");
                (ty, self.primary())
            });
            return Stmt::Reassigned {
                name,
                wide,
                first,
                ty,
                value,
            };
        }
        if self.eat("print") {
            return Stmt::Print {
                label: 0,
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

    fn type_argument(&mut self) -> Ty {
        self.expect("<");
        let ty = self.ty();
        self.expect(">");
        ty
    }

    fn arg(&mut self) -> Arg {
        match self.peek() {
            "[" => Arg::Varargs(self.list("[", "]", Self::expr)),
            _ if self.eat("named") => Arg::Named(self.next().into(), self.expr()),
            _ => Arg::Positional(self.expr()),
        }
    }

    fn call(&mut self, receiver: Option<Box<Expr>>, name: &str) -> Expr {
        Expr::Call {
            receiver,
            name: name.into(),
            type_args: self.type_args(),
            args: self.list("(", ")", Self::arg),
        }
    }

    fn lambda(&mut self, style: LambdaStyle) -> Expr {
        let ty = Annotation {
            omitted: self.eat("~"),
            intended: self.ty(),
        };
        let params = self.list("(", ")", |this| {
            (
                this.eat("~"),
                Name::from(this.next()),
                this.type_or(Ty::Top),
            )
        });
        let omitted = params.iter().any(|(omitted, ..)| *omitted);
        let (params, intended) = params.into_iter().map(|(_, name, ty)| (name, ty)).unzip();
        let body = if self.eat("=") {
            Block::returning(self.expr())
        } else {
            self.block()
        };
        Expr::Lambda(Box::new(Lambda {
            ty,
            params,
            param_types: Annotation { intended, omitted },
            body,
            style,
        }))
    }

    fn matching(&mut self) -> Expr {
        let (subject, binder) = (self.primary(), self.next().into());
        let cases = self.list("{", "}", |this| {
            let ty = (!this.eat("else")).then(|| this.ty());
            this.expect("=");
            (ty, this.expr())
        });
        let otherwise = cases
            .iter()
            .find(|(ty, _)| ty.is_none())
            .map(|(_, value)| value.clone());
        let arms = cases
            .into_iter()
            .filter_map(|(ty, value)| {
                Some(Arm {
                    pattern: Pattern::Type(ty?),
                    value,
                })
            })
            .collect();
        Expr::Match(Box::new(Match {
            subject,
            binder,
            arms,
            otherwise,
        }))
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
                args: self.list("(", ")", Self::arg),
            },

            "null" => Expr::Null,
            "cast" => Expr::Cast {
                ty: self.type_argument(),
                value: Box::new(self.primary()),
            },
            word @ ("lambda" | "reference") => self.lambda(if word == "lambda" {
                LambdaStyle::Arrow
            } else {
                LambdaStyle::Reference
            }),
            "object" => {
                let base = self.primary();
                let methods = self.list("{", "}", |this| {
                    this.expect("fun");
                    this.function()
                });
                Expr::Object(Box::new(Object {
                    base,
                    methods,
                    is_local: false,
                }))
            }
            "when" => self.matching(),
            "stub" => Expr::Stub(self.type_argument()),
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
