//! Expressions and statements.

use super::Java;
use crate::dialect::{ARRAY_OF, BuiltIn};
use crate::ir::{
    Annotation, Arg, Arm, Class, ClassKind, ENUM_CONSTANTS, Expr, Function, Lambda, LambdaStyle,
    Match, Modifiers, Name, Object, Operator, Pattern, Stmt, Ty,
};
use crate::print::calls::Call;
use crate::print::code::{Syntax, base};
use crate::print::names::TypeSyntax;
use crate::print::state::MAIN;
use crate::types::Reference;

impl<'a> Syntax<'a> for Java<'a> {
    fn program(&mut self) {
        self.declarations();
    }

    /// A bare decimal is a `BigDecimal` in Groovy.
    fn double_suffix(&self) -> &'static str {
        if self.groovy { "d" } else { "" }
    }

    fn name_separator(&self) -> &'static str {
        ": "
    }

    fn terminator(&self) -> &'static str {
        if self.groovy { "" } else { ";" }
    }

    fn cast(&mut self, value: &Expr, ty: &Ty) {
        self.parenthesized([ty], Self::ty);
        self.put(" ");
        self.operand(value);
    }

    fn singleton(&mut self, class: &Name) {
        self.class_path(class);
        self.put(".instance");
    }

    fn field_name(&mut self, name: &Name, owner: Option<&Class>) {
        let is_accessor = !self.groovy && owner.is_some_and(|owner| owner.is(Modifiers::RECORD));
        self.out()
            .put_all(&[name, if is_accessor { "()" } else { "" }]);
    }

    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        self.put("new ");
        self.class_path(class);
        self.diamond(type_args);
    }

    fn diamond(&mut self, type_args: &Annotation<Vec<Ty>>) {
        match type_args.shown() {
            Some(args) => self.type_args(args),
            None if type_args.intended.is_empty() => {}
            None => self.put("<>"),
        }
    }

    fn callee(&mut self, call: &Call<'_>) {
        match call.receiver {
            None => {
                self.host(call.function);
                self.put(".");
            }
            // Type arguments need a receiver to follow, and a closure has a `call` of its own.
            Some(Expr::This { .. })
                if !call.shown_type_args().is_empty() || !call.function.is_plain() =>
            {
                self.put("this.")
            }
            Some(receiver) => self.receiver(receiver),
        }
        self.type_args(call.shown_type_args());
        self.put(method_name(call.function));
    }

    /// Groovy has no place for an extension's type arguments but its static form.
    fn extension_call(&mut self, call: &Call<'_>) {
        let receiver = call
            .extended()
            .filter(|_| call.shown_type_args().is_empty());
        self.callee(&Call { receiver, ..*call });
        self.arguments(call, usize::from(receiver.is_some()));
    }

    fn literal(&mut self, call: &Call<'_>) {
        let (items, element) = (
            call.args.iter().flat_map(Arg::values),
            &call.type_args.intended,
        );
        if call.function.name == ARRAY_OF {
            self.put("new ");
            self.list(element, Self::ty);
            self.put("[] {");
            self.list(items, Self::expr);
            return self.put("}");
        }
        self.put("[");
        self.separated(
            if element.len() == 2 { ": " } else { ", " },
            items.enumerate(),
            |this, (index, item)| {
                // A bare name as a key would be a string.
                if element.len() == 2 && index == 0 {
                    this.parenthesized([item], Self::expr)
                } else {
                    this.operand(item)
                }
            },
        );
        self.put("]");
        if let (Some(args), Some(class)) =
            (call.type_args.shown(), call.function.result.class_name())
        {
            self.put(" as ");
            self.class_type(class, args);
        }
    }

    fn condition(&mut self, condition: &Expr) {
        self.operand(condition);
    }

    fn conditional(
        &mut self,
        condition: impl FnOnce(&mut Self),
        then: impl FnOnce(&mut Self),
        otherwise: &Expr,
    ) {
        condition(self);
        self.put(" ? ");
        then(self);
        self.put(" : ");
        self.operand(otherwise);
    }

    fn local(&mut self, name: &Name, _mutable: bool, ty: &Annotation<Ty>) {
        let keyword = if self.groovy { "def " } else { "var " };
        match ty.shown() {
            Some(ty) => self.variable(ty, name),
            None => self.out().put_all(&[keyword, name]),
        }
    }

    fn loop_variable(&mut self, name: &Name, ty: &Annotation<Ty>) {
        self.local(name, false, ty);
        self.put(if self.groovy { " in " } else { " : " });
    }

    fn catch(&mut self, name: &str, handler: impl FnOnce(&mut Self)) {
        self.out()
            .put_all(&[" catch (RuntimeException ", name, ")"]);
        self.out().open();
        handler(self);
        self.out().close();
    }

    fn lambda(&mut self, lambda: &Lambda) {
        let types = &self.state.types;
        let is_closure = self.groovy
            && (lambda.style == LambdaStyle::Closure
                || types.built_in(&lambda.ty.intended) == Some(BuiltIn::Closure));
        match lambda.ty.shown() {
            _ if is_closure => self.closure(lambda),
            None => self.arrow(lambda),
            Some(ty) => {
                self.parenthesized([ty], Self::ty);
                self.put(" ");
                if self.groovy {
                    self.parenthesized([lambda], Self::arrow)
                } else {
                    self.arrow(lambda)
                }
            }
        }
    }

    fn object(&mut self, object: &Object, name: Option<&str>) {
        let (parent, args) = base(object);
        match name {
            Some(name) => {
                let is_interface = self
                    .state
                    .types
                    .class_of(&parent)
                    .is_some_and(|it| it.kind == ClassKind::Interface);
                self.out().put_all(&[
                    "class ",
                    name,
                    if is_interface {
                        " implements "
                    } else {
                        " extends "
                    },
                ]);
                self.ty(&parent);
            }
            None => self.expr(&object.base),
        }
        let constructor = |this: &mut Self| {
            if let Some(name) = name.filter(|_| !args.is_empty()) {
                this.out().line(&[name, "()"]);
                this.forwarding_body("super", args);
            }
        };
        self.object_body(&object.methods, constructor, |this, method| {
            this.method(method, true, None)
        });
    }

    fn matching(&mut self, choice: &Match) {
        if choice.is_switch() {
            return self.switch(choice);
        }
        for Arm { pattern, value } in &choice.arms {
            self.operand(&choice.subject);
            self.put(" instanceof ");
            match (pattern.ty(), &choice.subject) {
                (Some(Ty::Class(class, _)), Expr::Var(subject)) if self.groovy => {
                    self.class_path(class);
                    self.put(" ? ");
                    self.aliasing(&choice.binder, subject, |this| this.operand(value));
                }
                (ty, _) => {
                    self.variable(ty.unwrap_or(&Ty::Top), &choice.binder);
                    self.put(" ? ");
                    self.operand(value);
                }
            }
            self.put(" : ");
        }
        choice
            .otherwise
            .iter()
            .for_each(|value| self.operand(value));
    }
}

impl Java<'_> {
    fn host(&mut self, function: &Function) {
        match &function.host {
            Some(host) => self.class_path(host),
            None => self.put(MAIN),
        }
    }

    fn lambda_params(&mut self, lambda: &Lambda) {
        let is_typed = self.state.types.shows_param_types(lambda);
        self.list(
            lambda.params.iter().zip(&lambda.param_types.intended),
            |this, (name, ty)| {
                if is_typed {
                    this.variable(ty, name)
                } else {
                    this.put(name)
                }
            },
        );
    }

    fn closure(&mut self, lambda: &Lambda) {
        self.braced_lambda(&lambda.body, |this| {
            this.put(if lambda.params.is_empty() { "" } else { " " });
            this.lambda_params(lambda);
            this.put(" ->");
        });
        if let Some(ty) = lambda.ty.shown() {
            self.put(" as ");
            self.ty(ty);
        }
    }

    fn arrow(&mut self, lambda: &Lambda) {
        if let Some(reference) = self.state.types.reference(lambda) {
            return self.reference(reference);
        }
        self.parenthesized([lambda], Self::lambda_params);
        self.put(" -> ");
        match (&lambda.body.statements[..], &lambda.body.result) {
            ([], Some(value)) if self.groovy => self.last_value(value),
            ([], Some(value))
            | ([Stmt::Eval(value @ (Expr::Call { .. } | Expr::New { .. }))], None) => {
                self.expr(value)
            }
            (statements, result) => self.block(statements, result.as_ref(), "return "),
        }
    }

    fn reference(&mut self, reference: Reference<'_>) {
        let name = match reference {
            Reference::Constructor(class) => {
                self.class_path(class);
                return self.put("::new");
            }
            Reference::Function(name) => {
                self.state
                    .types
                    .function(name)
                    .into_iter()
                    .for_each(|function| self.host(function));
                name
            }
            Reference::Bound(receiver, name) => {
                self.expr(receiver);
                name
            }
            Reference::Unbound(Ty::Class(class, _), name) if self.groovy => {
                self.class_path(class);
                name
            }
            Reference::Unbound(ty, name) | Reference::Property(ty, name) => {
                self.ty(ty);
                name
            }
        };
        let name = self
            .state
            .types
            .callee(name)
            .map_or(name.as_str(), method_name);
        self.out().put_all(&["::", name]);
    }

    fn switch(&mut self, choice: &Match) {
        self.put("switch ");
        self.parenthesized([&choice.subject], Self::expr);
        self.out().open();
        let arms = choice
            .arms
            .iter()
            .map(|arm| (Some(&arm.pattern), &arm.value));
        for (pattern, value) in arms.chain(choice.otherwise.iter().map(|value| (None, value))) {
            match pattern {
                Some(Pattern::EnumConstant { class, index }) if self.groovy => {
                    self.out().line(&["case "]);
                    self.enum_constant(class, *index);
                }
                Some(Pattern::EnumConstant { index, .. }) => self
                    .out()
                    .line(&["case ", ENUM_CONSTANTS[usize::from(*index)]]),
                _ => self.out().line(&["default"]),
            }
            self.put(" -> ");
            self.operand(value);
            self.end_statement();
        }
        self.out().close();
    }
}

/// Only Groovy has operators to name.
pub(super) fn method_name(function: &Function) -> &str {
    match function.operator {
        Some(Operator::Times) => "multiply",
        Some(Operator::Index) => "getAt",
        Some(Operator::Store) => "putAt",
        Some(Operator::Invoke) => "call",
        _ => function.source_name(),
    }
}
