//! The syntax that all four languages share. Each printer supplies the parts where it differs.

use super::writer::Writer;
use crate::ir::{Annotation, BinaryOp, Class, Constant, Expr, Function, Name, Program, Stmt, Ty};

pub trait Syntax: Sized {
    const TYPE_BRACKETS: [&'static str; 2];
    const TOP: &'static str;

    fn out(&mut self) -> &mut Writer;
    fn stub(&mut self, ty: &Ty);
    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>);
    fn class(&mut self, class: &Class);
    fn function(&mut self, function: &Function);

    fn program(&mut self, program: &Program) {
        for class in &program.classes {
            self.out().paragraph();
            self.class(class);
        }
        for function in &program.functions {
            self.out().paragraph();
            self.function(function);
        }
    }

    /// Everything of a local's declaration before its `=`.
    fn local(&mut self, name: &Name, mutable: bool, ty: &Annotation<Ty>) {
        self.put(val_or_var(mutable));
        self.typed_name(name, ty.shown());
    }

    fn class_name<'n>(&self, name: &'n str) -> &'n str {
        name
    }

    fn double_suffix(&self) -> &'static str {
        ""
    }

    fn end_statement(&mut self) {}

    fn callee(&mut self, receiver: Option<&Expr>, name: &Name, type_args: &[Ty]) {
        if let Some(receiver) = receiver {
            self.receiver(receiver);
        }
        self.put(name);
        self.type_args(type_args);
    }

    fn conditional(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) {
        self.put("if (");
        self.expr(condition);
        self.put(") ");
        self.operand(then);
        self.put(" else ");
        self.operand(otherwise);
    }

    fn put(&mut self, text: &str) {
        self.out().put(text);
    }

    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            print(self, item);
        }
    }

    fn parenthesized<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        print: impl FnMut(&mut Self, T),
    ) {
        self.put("(");
        self.list(items, print);
        self.put(")");
    }

    /// A list of type arguments or parameters; nothing if it is empty.
    fn bracketed<T>(&mut self, items: &[T], print: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.put(Self::TYPE_BRACKETS[0]);
            self.list(items, print);
            self.put(Self::TYPE_BRACKETS[1]);
        }
    }

    fn type_args(&mut self, args: &[Ty]) {
        self.bracketed(args, Self::ty);
    }

    fn ty(&mut self, ty: &Ty) {
        match ty {
            Ty::Top => self.put(Self::TOP),
            Ty::Unit => self.put(self.class_name("Unit")),
            Ty::Var(name) => self.put(name),
            Ty::Class(name, args) => {
                self.put(self.class_name(name));
                self.type_args(args);
            }
        }
    }

    /// `name: Type`, as Kotlin and Scala declare things.
    fn typed_name(&mut self, name: &str, ty: Option<&Ty>) {
        self.put(name);
        if let Some(ty) = ty {
            self.put(": ");
            self.ty(ty);
        }
    }

    fn args(&mut self, args: &[Expr]) {
        self.parenthesized(args, |this, arg| match arg {
            // `f(a < b, c > (d))` would parse as a generic call.
            Expr::Binary {
                op: BinaryOp::Less, ..
            } if args.len() > 1 => this.operand(arg),
            _ => this.expr(arg),
        });
    }

    fn receiver(&mut self, receiver: &Expr) {
        if *receiver != (Expr::This { implicit: true }) {
            self.operand(receiver);
            self.put(".");
        }
    }

    /// Brackets anything compound, so that no language's precedence matters.
    fn operand(&mut self, expr: &Expr) {
        match expr {
            Expr::Stub(_) | Expr::If { .. } | Expr::Binary { .. } | Expr::Not(_) => {
                self.parenthesized([expr], Self::expr)
            }
            _ => self.expr(expr),
        }
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Constant(constant) => self.constant(constant),
            Expr::Stub(ty) => self.stub(ty),
            Expr::Var(name) => self.put(name),
            Expr::This { .. } => self.put("this"),
            Expr::Field { receiver, name } => {
                self.receiver(receiver);
                self.put(name);
            }
            Expr::New {
                class,
                type_args,
                args,
            } => {
                self.constructor_name(class, type_args);
                self.args(args);
            }
            Expr::Call {
                receiver,
                name,
                type_args,
                args,
            } => {
                self.callee(
                    receiver.as_deref(),
                    name,
                    type_args.shown().map_or(&[], Vec::as_slice),
                );
                self.args(args);
            }
            Expr::If {
                condition,
                then,
                otherwise,
            } => self.conditional(condition, then, otherwise),
            Expr::Not(operand) => {
                self.put("!");
                self.operand(operand);
            }
            Expr::Binary { op, left, right } => {
                self.operand(left);
                self.out().put_all(&[" ", op.symbol(), " "]);
                self.operand(right);
            }
        }
    }

    fn constant(&mut self, constant: &Constant) {
        let text = match constant {
            Constant::Boolean(value) => value.to_string(),
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => format!("{value}L"),
            Constant::Double(value) => format!("{value}.5{}", self.double_suffix()),
            Constant::String(text) => format!("\"{text}\""),
        };
        self.put(&text);
    }

    fn initializer(&mut self, value: &Expr) {
        self.put(" = ");
        self.expr(value);
    }

    fn statements(&mut self, statements: &[Stmt]) {
        for statement in statements {
            self.out().new_line();
            self.statement(statement);
        }
    }

    /// A body in braces, where `keyword` introduces the result.
    fn block(&mut self, statements: &[Stmt], result: Option<&Expr>, keyword: &str) {
        self.out().open_inline_if(statements.is_empty());
        self.statements(statements);
        if let Some(result) = result {
            self.out().line(&[keyword]);
            self.expr(result);
            self.end_statement();
        }
        self.out().close();
    }

    fn statement(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Let {
                name,
                mutable,
                ty,
                value,
            } => {
                self.local(name, *mutable, ty);
                self.initializer(value);
            }
            Stmt::Assign { target, value } => {
                self.expr(target);
                self.initializer(value);
            }
            Stmt::Eval(expr) => self.expr(expr),
            Stmt::If {
                condition,
                then,
                otherwise,
            } => {
                self.put("if ");
                self.parenthesized([condition], Self::expr);
                self.block(then, None, "");
                if !otherwise.is_empty() {
                    self.put(" else");
                    self.block(otherwise, None, "");
                }
                return;
            }
        }
        self.end_statement();
    }
}

pub fn val_or_var(mutable: bool) -> &'static str {
    if mutable { "var " } else { "val " }
}
