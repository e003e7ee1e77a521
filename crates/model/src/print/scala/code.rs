//! Expressions and statements.

use super::Scala;
use crate::ir::{
    Annotation, Arg, Expr, Function, Lambda, Match, Modifiers, Name, Object, Operator, Pattern, Ty,
};
use crate::print::calls::{self, Call};
use crate::print::code::{Syntax, base};
use crate::print::names::TypeSyntax;
use crate::print::state::MAIN;
use crate::types::Reference;

impl<'a> Syntax<'a> for Scala<'a> {
    fn program(&mut self) {
        self.declarations();
    }

    fn template_prefix(&self) -> &'static str {
        "s"
    }

    fn cast(&mut self, value: &Expr, ty: &Ty) {
        self.receiver(value);
        self.put("asInstanceOf");
        self.type_args(std::slice::from_ref(ty));
    }

    /// A case class is built by its companion's `apply`.
    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        if self
            .state
            .types
            .class(class)
            .is_none_or(|class| !class.is(Modifiers::RECORD))
        {
            self.put("new ");
        }
        self.class_path(class);
        self.diamond(type_args);
    }

    fn callee(&mut self, call: &Call<'_>) {
        match call.receiver {
            Some(Expr::This { .. }) if !call.function.is_plain() => self.put("this."),
            Some(receiver) => self.receiver(receiver),
            None => self.host(call.function),
        }
        self.put_name(method_name(call.function));
        self.type_args(call.shown_type_args());
    }

    /// Type arguments come before the receiver, so with them it is called like a function.
    fn extension_call(&mut self, call: &Call<'_>) {
        let receiver = call
            .extended()
            .filter(|_| call.shown_type_args().is_empty());
        self.callee(&Call {
            receiver: receiver.map(explicit),
            ..*call
        });
        if receiver.is_none() {
            self.args(&call.args[..1]);
        }
        self.arguments(call, 1);
    }

    fn arguments(&mut self, call: &Call<'_>, first: usize) {
        if !call.function.parenless && !call.function.is(Modifiers::GIVEN) {
            let params = call.function.params.get(first..).unwrap_or_default();
            calls::lists(params, &call.args[first..])
                .into_iter()
                .for_each(|list| self.args(list));
        }
        if let Some(Arg::Given(given)) = call.args.last()
            && let Some(value) = given.shown()
        {
            self.put(if self.is_scala_3() { "(using " } else { "(" });
            self.expr(value);
            self.put(")");
        }
    }

    fn index(&mut self, index: &Expr) {
        self.parenthesized([index], Self::expr);
    }

    fn takes_operator(&self, operator: Operator, receiver: &Expr) -> bool {
        matches!(operator, Operator::Plus | Operator::Times) || matches!(receiver, Expr::Var(_))
    }

    fn literal(&mut self, call: &Call<'_>) {
        self.put("Array");
        self.type_args(call.shown_type_args());
        self.args(call.args);
    }

    fn loop_variable(&mut self, name: &Name, ty: &Annotation<Ty>) {
        self.put(name);
        if let Some(ty) = ty.shown() {
            self.put(": ");
            self.atomic_type(ty);
        }
        self.put(" <- ");
    }

    fn catch(&mut self, _name: &str, handler: impl FnOnce(&mut Self)) {
        self.put(" catch");
        self.out().open();
        self.put(" case _: RuntimeException =>");
        handler(self);
        self.out().close();
    }

    fn lambda(&mut self, lambda: &Lambda) {
        let Some(ty) = lambda.ty.shown() else {
            return self.function_literal(lambda);
        };
        self.put("(");
        self.parenthesized([lambda], Self::function_literal);
        self.put(": ");
        self.atomic_type(ty);
        self.put(")");
    }

    fn object(&mut self, object: &Object, name: Option<&str>) {
        let (parent, args) = base(object);
        match name {
            Some(name) => self.out().put_all(&["class ", name, " extends "]),
            None => self.put("new "),
        }
        self.parent(&parent, &calls::written(args));
        self.object_body(
            &object.methods,
            |this| this.type_definitions(&parent),
            |this, method| {
                this.put("override ");
                this.function(method);
            },
        );
    }

    fn matching(&mut self, choice: &Match) {
        self.operand(&choice.subject);
        self.put(" match");
        self.out().open();
        for arm in &choice.arms {
            self.out().line(&["case "]);
            match &arm.pattern {
                Pattern::EnumConstant { class, index } => self.enum_constant(class, *index),
                Pattern::Record(Ty::Class(class, _), names) => {
                    self.class_path(class);
                    self.parenthesized(names, |this, name| this.put(name));
                }
                other => {
                    self.out().put_all(&[&choice.binder, ": "]);
                    self.ty(other.ty().unwrap_or(&Ty::Top));
                }
            }
            self.put(" => ");
            self.last_value(&arm.value);
        }
        if let Some(value) = &choice.otherwise {
            self.out().line(&["case _ => "]);
            self.last_value(value);
        }
        self.out().close();
    }
}

fn explicit(receiver: &Expr) -> &Expr {
    match receiver {
        Expr::This { .. } => &Expr::This { implicit: false },
        other => other,
    }
}

impl Scala<'_> {
    fn host(&mut self, function: &Function) {
        match &function.host {
            Some(host) => self.class_path(host),
            None if self.is_scala_3() => return,
            None => self.put(MAIN),
        }
        self.put(".");
    }

    fn function_literal(&mut self, lambda: &Lambda) {
        if let Some(reference) = self.state.types.reference(lambda) {
            return self.reference(reference, lambda.params.len());
        }
        let is_typed = self.state.types.shows_param_types(lambda);
        let params = lambda.params.iter().zip(&lambda.param_types.intended);
        self.parenthesized(params, |this, (name, ty)| {
            this.typed_name(name, is_typed.then_some(ty))
        });
        self.put(" => ");
        match (&lambda.body.statements[..], &lambda.body.result) {
            ([], Some(value)) => self.expr(value),
            _ => self.braced_lambda(&lambda.body, |_| {}),
        }
    }

    fn reference(&mut self, reference: Reference<'_>, arity: usize) {
        let types = self.state.types.clone();
        let spelled = |name: &Name| {
            types
                .callee(name)
                .map_or(name.to_string(), |it| method_name(it).to_owned())
        };
        let placeholders =
            |this: &mut Self, count| this.parenthesized(0..count, |this, _| this.put("_"));
        match reference {
            Reference::Function(name) => {
                types
                    .function(name)
                    .into_iter()
                    .for_each(|function| self.host(function));
                self.put(&spelled(name));
            }
            Reference::Bound(receiver, name) => {
                self.receiver(explicit(receiver));
                self.put(&spelled(name));
            }
            Reference::Constructor(class) => {
                self.put("(new ");
                self.class_path(class);
                placeholders(self, arity);
                self.put(")");
            }
            Reference::Unbound(_, name) | Reference::Property(_, name) => {
                self.out().put_all(&["(_.", &spelled(name)]);
                placeholders(self, arity - 1);
                self.put(")");
            }
        }
    }
}

pub(super) fn method_name(function: &Function) -> &str {
    match function.operator {
        Some(Operator::Plus) => "+",
        Some(Operator::Times) => "*",
        Some(Operator::Index | Operator::Invoke) => "apply",
        Some(Operator::Store) => "update",
        _ => function.source_name(),
    }
}
