//! Expressions and statements.

use super::Kotlin;
use crate::dialect::BuiltIn;
use crate::ir::{
    Annotation, Arg, Arm, ClassKind, Expr, Function, Lambda, Match, Name, Object, Pattern, Ty,
};
use crate::print::calls::{self, Call};
use crate::print::code::{Syntax, base};
use crate::print::names::TypeSyntax;
use crate::types::Reference;

impl<'a> Syntax<'a> for Kotlin<'a> {
    fn program(&mut self) {
        self.declarations();
    }

    fn new_keyword(&self) -> &'static str {
        ""
    }

    fn cast(&mut self, value: &Expr, ty: &Ty) {
        self.operand(value);
        self.put(" as ");
        self.ty(ty);
    }

    fn outer_this(&mut self, outer: &Name) {
        self.out().put_all(&["this@", outer]);
    }

    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        self.class_path(class);
        self.diamond(type_args);
    }

    fn callee(&mut self, call: &Call<'_>) {
        let function = call.function;
        match (call.receiver, &function.host) {
            (Some(Expr::Var(name)), _)
                if self.state.implicit.as_ref() == Some(name)
                    && function.is_plain()
                    && function.origin.is_none() => {}
            (Some(receiver), _) => self.receiver(receiver),
            // With a receiver in scope, an extension of the same name would come first.
            (None, Some(package)) if function.top_level && self.state.receivers > 0 => {
                self.out().put_all(&[package, "."])
            }
            (None, Some(_)) if function.top_level => self.import(function),
            (None, Some(host)) => {
                self.class_path(host);
                self.put(".");
            }
            (None, None) => {}
        }
        self.put_name(function.source_name());
        self.type_args(call.shown_type_args());
    }

    fn extension_call(&mut self, call: &Call<'_>) {
        self.import(call.function);
        call.extended()
            .into_iter()
            .for_each(|receiver| self.receiver(receiver));
        self.put_name(call.function.source_name());
        self.type_args(call.shown_type_args());
        self.arguments(call, 1);
    }

    fn arguments(&mut self, call: &Call<'_>, first: usize) {
        let args = calls::written(&call.args[first..]);
        match (call.args[first..].last(), args.split_last()) {
            _ if call.function.parenless => {}
            (Some(Arg::Positional(last @ Expr::Lambda(lambda))), Some((_, others)))
                if lambda.ty.omitted && self.state.types.reference(lambda).is_none() =>
            {
                if !others.is_empty() {
                    self.argument_list(others);
                }
                self.expr(last);
            }
            _ => self.argument_list(&args),
        }
    }

    fn literal(&mut self, call: &Call<'_>) {
        self.put("arrayOf");
        self.type_args(call.shown_type_args());
        self.args(call.args);
    }

    fn loop_variable(&mut self, name: &Name, ty: &Annotation<Ty>) {
        self.typed_name(name, ty.shown());
        self.put(" in ");
    }

    fn catch(&mut self, name: &str, handler: impl FnOnce(&mut Self)) {
        self.out()
            .put_all(&[" catch (", name, ": RuntimeException)"]);
        self.out().open();
        handler(self);
        self.out().close();
    }

    fn lambda(&mut self, lambda: &Lambda) {
        let types = &self.state.types;
        if let Some(reference) = types.reference(lambda) {
            return self.reference(reference);
        }
        let ty = &lambda.ty.intended;
        let receiver = lambda
            .params
            .first()
            .filter(|_| types.built_in(ty) == Some(BuiltIn::Receiver));
        let (is_typed, is_function) = (types.shows_param_types(lambda), types.is_function_type(ty));
        let params: Vec<_> = lambda
            .params
            .iter()
            .zip(&lambda.param_types.intended)
            .skip(usize::from(receiver.is_some()))
            .collect();
        let print_params = |this: &mut Self| {
            this.list(&params, |this, (name, ty)| {
                this.typed_name(name, is_typed.then_some(*ty))
            })
        };
        self.with_receiver(
            receiver.map(|name| (name, "this".to_owned())),
            |this| match (lambda.ty.shown(), this.state.types.shape(ty)) {
                (Some(_), Some(shape)) if is_function => {
                    this.put("fun");
                    if receiver.is_some() {
                        this.put(" ");
                        this.atomic_type(&shape.params[0]);
                        this.put(".");
                    }
                    this.parenthesized([()], |this, ()| print_params(this));
                    this.typed_name(
                        "",
                        Some(&shape.result).filter(|result| **result != Ty::Unit),
                    );
                    this.body(&lambda.body);
                }
                (shown, _) => {
                    if let Some(Ty::Class(name, args)) = shown {
                        this.class_type(name, args);
                    }
                    this.braced_lambda(&lambda.body, |this| {
                        if !params.is_empty() {
                            this.put(" ");
                            print_params(this);
                            // The arrow would make a function type of a type in parentheses.
                            let arrow = if this.out().ends_with(')') {
                                ", ->"
                            } else {
                                " ->"
                            };
                            this.put(arrow);
                        }
                    });
                }
            },
        );
    }

    fn object(&mut self, object: &Object, name: Option<&str>) {
        let (parent, args) = base(object);
        match name {
            Some(name) => self.out().put_all(&["class ", name, " : "]),
            None => self.put("object : "),
        }
        self.expanded_type(&parent);
        if self
            .state
            .types
            .class_of(&parent)
            .is_some_and(|class| class.kind != ClassKind::Interface)
        {
            self.args(args);
        }
        self.object_body(
            &object.methods,
            |_| {},
            |this, method| {
                this.put("override ");
                this.function(method);
            },
        );
    }

    fn matching(&mut self, choice: &Match) {
        let Match {
            subject,
            binder,
            arms,
            otherwise,
        } = choice;
        let variable = match subject {
            Expr::Var(name) => name,
            _ => binder,
        };
        let arm = |this: &mut Self, value: &Expr| {
            this.aliasing(binder, variable, |this| this.operand(value))
        };
        match (subject, &arms[..], otherwise) {
            (Expr::Var(_), [Arm { pattern, value }], Some(otherwise)) if !choice.is_switch() => {
                let test = |this: &mut Self| {
                    this.expr(subject);
                    this.put(if *pattern == Pattern::NotNull {
                        " != "
                    } else {
                        " "
                    });
                    this.pattern(pattern);
                };
                return self.conditional(test, |this| arm(this, value), otherwise);
            }
            _ if variable != binder || choice.is_switch() => self.put("when ("),
            _ => self.out().put_all(&["when (val ", binder, " = "]),
        }
        self.expr(subject);
        self.put(")");
        self.out().open();
        let mut cases: Vec<_> = arms
            .iter()
            .map(|arm| (Some(&arm.pattern), &arm.value))
            .collect();
        cases.extend(otherwise.iter().map(|value| (None, value)));
        // `when` can test for null, but not for its absence.
        if let [(Some(Pattern::NotNull), value), (_, if_null)] = &mut cases[..] {
            std::mem::swap(value, if_null);
        }
        for (pattern, value) in cases {
            self.out().new_line();
            match pattern {
                Some(pattern) => self.pattern(pattern),
                None => self.put("else"),
            }
            self.put(" -> ");
            arm(self, value);
        }
        self.out().close();
    }
}

impl Kotlin<'_> {
    fn import(&mut self, function: &Function) {
        if let Some(package) = function
            .host
            .as_ref()
            .filter(|package| !self.is_imported_by_default(package))
        {
            self.state.import_all(package);
        }
    }

    /// Prints with a variable as the innermost receiver, spelled as given.
    pub(super) fn with_receiver(
        &mut self,
        receiver: Option<(&Name, String)>,
        print: impl FnOnce(&mut Self),
    ) {
        let Some((name, spelling)) = receiver else {
            return print(self);
        };
        let outer = self.state.implicit.replace(name.clone());
        self.state.renamed.push((name.clone(), spelling));
        self.state.receivers += 1;
        print(self);
        self.state.receivers -= 1;
        self.state.renamed.pop();
        self.state.implicit = outer;
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match pattern {
            Pattern::NotNull => self.put("null"),
            Pattern::EnumConstant { class, index } => self.enum_constant(class, *index),
            Pattern::Type(ty) | Pattern::Record(ty, _) => {
                self.put("is ");
                self.ty(ty);
            }
        }
    }

    fn reference(&mut self, reference: Reference<'_>) {
        let types = &self.state.types;
        let name = match reference {
            Reference::Constructor(class) => {
                let outer = types.class(class).and_then(|class| class.outer.as_deref());
                return self
                    .out()
                    .put_all(&[outer.unwrap_or_default(), "::", class]);
            }
            Reference::Function(name) => {
                if let Some(host) = types
                    .function(name)
                    .and_then(|function| function.host.as_ref())
                {
                    self.out().put_all(&[host, ".Companion"]);
                }
                name
            }
            Reference::Bound(receiver, name) => {
                self.expr(receiver);
                name
            }
            Reference::Unbound(ty, name) | Reference::Property(ty, name) => {
                self.expanded_type(ty);
                name
            }
        };
        let name = self
            .state
            .types
            .callee(name)
            .map_or(name.as_str(), Function::source_name);
        self.out().put_all(&["::", name]);
    }
}
