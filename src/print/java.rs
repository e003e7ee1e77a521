//! Java, and Groovy under `@CompileStatic`, whose declarations differ in a few keywords.

use super::code::Syntax;
use super::writer::Writer;
use crate::ir::{Annotation, Class, ClassKind, Expr, Function, Name, Program, Ty, TypeParam};
use crate::types::Types;

/// Holds the top-level functions.
const MAIN: &str = "Main";

pub struct Java<'a> {
    pub out: &'a mut Writer,
    pub types: Types<'a>,
    pub groovy: bool,
}

impl Syntax for Java<'_> {
    const TYPE_BRACKETS: [&'static str; 2] = ["<", ">"];
    const TOP: &'static str = "Object";

    fn out(&mut self) -> &mut Writer {
        self.out
    }

    fn class_name<'n>(&self, name: &'n str) -> &'n str {
        match name {
            "Int" => "Integer",
            "Unit" => "void",
            _ => name,
        }
    }

    /// A bare decimal is a `BigDecimal` in Groovy.
    fn double_suffix(&self) -> &'static str {
        if self.groovy { "d" } else { "" }
    }

    fn end_statement(&mut self) {
        if !self.groovy {
            self.put(";");
        }
    }

    fn stub(&mut self, ty: &Ty) {
        self.parenthesized([ty], Self::ty);
        self.put(" null");
    }

    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        self.out.put_all(&["new ", class]);
        match type_args.shown() {
            Some(args) => self.type_args(args),
            None => self.put("<>"),
        }
    }

    fn callee(&mut self, receiver: Option<&Expr>, name: &Name, type_args: &[Ty]) {
        match receiver {
            None => self.out.put_all(&[MAIN, "."]),
            // Type arguments need a receiver to follow.
            Some(Expr::This { .. }) if !type_args.is_empty() => self.put("this."),
            Some(receiver) => self.receiver(receiver),
        }
        self.type_args(type_args);
        self.put(name);
    }

    fn conditional(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr) {
        for (before, part) in [("", condition), (" ? ", then), (" : ", otherwise)] {
            self.put(before);
            self.operand(part);
        }
    }

    fn local(&mut self, name: &Name, _mutable: bool, ty: &Annotation<Ty>) {
        match ty.shown() {
            Some(ty) => self.variable(ty, name),
            None => self
                .out
                .put_all(&[if self.groovy { "def " } else { "var " }, name]),
        }
    }

    fn program(&mut self, program: &Program) {
        program.classes.iter().for_each(|class| self.class(class));
        if program.functions.is_empty() {
            return;
        }
        self.start_class("class ", MAIN, true);
        self.out.open();
        for function in &program.functions {
            self.out.line(&["static "]);
            self.function(function);
        }
        self.out.close();
    }

    fn class(&mut self, class: &Class) {
        let is_interface = class.kind == ClassKind::Interface;
        let keywords = match class.kind {
            ClassKind::Interface => "interface ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Open => "class ",
            ClassKind::Final => "final class ",
        };
        let is_empty =
            class.fields.is_empty() && class.methods.is_empty() && class.super_args.is_empty();
        self.start_class(keywords, &class.name, !is_interface && !is_empty);
        self.bracketed(&class.type_params, Self::type_param);
        let extended = if is_interface {
            class.supertypes.len()
        } else {
            usize::from(self.types.superclass(class).is_some())
        };
        let (extends, implements) = class.supertypes.split_at(extended);
        for (keyword, parents) in [(" extends ", extends), (" implements ", implements)] {
            if !parents.is_empty() {
                self.put(keyword);
                self.list(parents, Self::ty);
            }
        }
        self.out.open();
        for field in &class.fields {
            self.out.line(&[if field.mutable { "" } else { "final " }]);
            self.variable(&field.ty, &field.name);
            field
                .initializer
                .iter()
                .for_each(|value| self.initializer(value));
            self.end_statement();
        }
        self.constructor(class);
        for method in &class.methods {
            self.out.line(&[
                if self.types.overrides(class, &method.name) {
                    "@Override "
                } else {
                    ""
                },
                if self.groovy || is_interface {
                    ""
                } else {
                    "public "
                },
                if method.body.is_none() && !is_interface {
                    "abstract "
                } else {
                    ""
                },
            ]);
            self.function(method);
        }
        self.out.close();
    }

    fn function(&mut self, function: &Function) {
        if !function.type_params.is_empty() {
            // Groovy's grammar wants a modifier before type parameters.
            if self.groovy && self.out.line_is_blank() {
                self.put("public ");
            }
            self.bracketed(&function.type_params, Self::type_param);
            self.put(" ");
        }
        self.variable(&function.result, &function.name);
        self.parenthesized(&function.params, |this, param| {
            this.variable(&param.ty, &param.name)
        });
        match &function.body {
            Some(body) => self.block(&body.statements, body.result.as_ref(), "return "),
            None => self.end_statement(),
        }
    }
}

impl Java<'_> {
    fn start_class(&mut self, keywords: &str, name: &str, has_code: bool) {
        self.out.paragraph();
        if self.groovy && has_code {
            self.put("@groovy.transform.CompileStatic");
            self.out.new_line();
        }
        self.out.put_all(&[keywords, name]);
    }

    fn constructor(&mut self, class: &Class) {
        if class.super_args.is_empty() && class.constructor_fields().next().is_none() {
            return;
        }
        self.out.line(&[&class.name]);
        self.parenthesized(class.constructor_fields(), |this, field| {
            this.variable(&field.ty, &field.name)
        });
        self.out.open_inline_if(
            usize::from(!class.super_args.is_empty()) + class.constructor_fields().count() == 1,
        );
        if !class.super_args.is_empty() {
            self.out.line(&["super"]);
            self.args(&class.super_args);
            self.end_statement();
        }
        for field in class.constructor_fields() {
            self.out.line(&["this.", &field.name, " = ", &field.name]);
            self.end_statement();
        }
        self.out.close();
    }

    fn variable(&mut self, ty: &Ty, name: &str) {
        self.ty(ty);
        self.out.put_all(&[" ", name]);
    }

    fn type_param(&mut self, param: &TypeParam) {
        self.put(&param.name);
        if param.bound != Ty::Top {
            self.put(" extends ");
            self.ty(&param.bound);
        }
    }
}
