//! Classes and their members.

use super::Kotlin;
use crate::ir::{
    Block, Class, ClassKind, ENUM_CONSTANTS, Field, Function, Modifiers, Param, Passing, Storage,
    Ty, TypeParam,
};
use crate::print::calls;
use crate::print::code::{Syntax, val_or_var};
use crate::print::names::TypeSyntax;
use crate::print::state::Level;
use crate::print::state::modifier;

impl<'a> Kotlin<'a> {
    pub(super) fn declarations(&mut self) {
        for alias in self.state.aliases() {
            self.out().paragraph();
            self.out().put_all(&["typealias ", &alias.name]);
            self.bracketed(&alias.type_params, |this, param| this.put(&param.name));
            self.put(" = ");
            self.spanning(alias, Level::Declaration, |this| {
                this.without_aliases(|this| this.ty(&alias.body))
            });
        }
        for class in self.state.classes_in(None) {
            self.out().paragraph();
            self.class(class);
        }
        for function in self.state.functions_in(None) {
            self.out().paragraph();
            self.function(function);
        }
    }

    fn class(&mut self, class: &'a Class) {
        self.spanning(class, Level::Declaration, |this| this.class_text(class));
    }

    fn class_text(&mut self, class: &'a Class) {
        self.state.receivers += 1;
        self.class_header(class);
        let host = Some(&class.name);
        let has_members = class.is(Modifiers::ENUM)
            || !class.methods.is_empty()
            || class.constructor_fields().count() != class.fields.len()
            || self.state.classes_in(host).next().is_some()
            || self.state.hosts_functions(class);
        if has_members {
            self.out().open();
            self.members(class);
            self.out().close();
        } else if class
            .fields
            .iter()
            .any(|field| field.storage == Storage::Delegate)
        {
            // What follows could be read as part of the delegate.
            self.put(";");
        }
        self.state.receivers -= 1;
    }

    fn class_header(&mut self, class: &Class) {
        let keywords = match class.kind {
            _ if class.is(Modifiers::RECORD) => "data class ",
            _ if class.is(Modifiers::SINGLETON) => "object ",
            _ if class.is(Modifiers::ENUM) => "enum class ",
            _ if class.is(Modifiers::INNER) => "inner class ",
            ClassKind::Interface if class.is(Modifiers::SEALED) => "sealed interface ",
            _ if class.is(Modifiers::SEALED) => "sealed class ",
            _ if class.functional.is_some() => "fun interface ",
            ClassKind::Final => "class ",
            ClassKind::Open => "open class ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Interface => "interface ",
        };
        self.out().put_all(&[keywords, &class.name]);
        let type_params = &class.type_params[class.outer_params()..];
        self.type_params(type_params);
        if class.declared_parameters().next().is_some()
            || self
                .state
                .types
                .secondary_constructors(&class.name)
                .next()
                .is_some()
        {
            self.parenthesized(class.declared_parameters(), Self::field);
        }
        if !class.supertypes.is_empty() {
            self.put(" : ");
        }
        let superclass = self.state.types.superclass(class);
        self.list(&class.supertypes, |this, parent| {
            this.without_aliases(|this| this.ty(parent));
            if Some(parent) == superclass {
                this.argument_list(&calls::unnamed(&class.super_args));
            }
        });
        for delegate in class
            .fields
            .iter()
            .filter(|field| field.storage == Storage::Delegate)
        {
            self.out().put_all(&[" by ", &delegate.name]);
        }
        self.where_clause(type_params);
    }

    fn where_clause(&mut self, params: &[TypeParam]) {
        let several = params
            .iter()
            .filter(|param| matches!(param.bound, Ty::Intersection(_)));
        let bounds = several.flat_map(|param| {
            param
                .bound
                .parts()
                .iter()
                .map(move |bound| (&param.name, bound))
        });
        for (index, (name, bound)) in bounds.enumerate() {
            self.out()
                .put_all(&[if index == 0 { " where " } else { ", " }, name, " : "]);
            self.without_aliases(|this| this.ty(bound));
        }
    }

    fn members(&mut self, class: &'a Class) {
        if class.is(Modifiers::ENUM) {
            self.out().line(&[&ENUM_CONSTANTS.join(", "), ";"]);
        }
        for constructor in self.state.types.secondary_constructors(&class.name) {
            self.out().line(&["constructor"]);
            self.spanning(constructor, Level::Member, |this| {
                this.parenthesized(&constructor.params, Self::param);
                this.put(" : this");
                this.args(constructor.forwarded_args());
            });
        }
        for field in class
            .fields
            .iter()
            .filter(|field| field.initializer.is_some())
        {
            self.out().new_line();
            self.field(field);
        }
        for method in &class.methods {
            self.out().line(&[modifier(method.visibility)]);
            self.modifiers(class, method);
            self.function(method);
        }
        for nested in self.state.classes_in(Some(&class.name)) {
            self.out().new_line();
            self.class(nested);
        }
        if self.state.functions_in(Some(&class.name)).next().is_some() {
            self.out().line(&["companion object"]);
            self.out().open();
            for function in self.state.functions_in(Some(&class.name)) {
                self.out().new_line();
                self.function(function);
            }
            self.out().close();
        }
    }

    fn modifiers(&mut self, class: &Class, method: &Function) {
        let types = self.state.types.clone();
        if method.body.is_none() && class.kind != ClassKind::Interface {
            self.put("abstract ");
        }
        let overrides_it = |other: &Class| {
            other.name != class.name
                && other.methods.iter().any(|own| own.name == method.name)
                && types.inherits(other, &class.name)
        };
        if types.overrides(class, &method.name) {
            self.put(if method.is_final {
                "final override "
            } else {
                "override "
            });
        } else if method.body.is_some()
            && !method.is_final
            && class.kind != ClassKind::Interface
            && types.program.classes.iter().any(overrides_it)
        {
            self.put("open ");
        }
    }

    fn field(&mut self, field: &Field) {
        self.spanning(field, Level::Member, |this| this.field_text(field));
    }

    fn field_text(&mut self, field: &Field) {
        self.out()
            .put_all(&[modifier(field.visibility), val_or_var(field.mutable)]);
        self.typed_name(&field.name, Some(&field.ty));
        let Some(value) = &field.initializer else {
            return;
        };
        match field.storage {
            Storage::Lazy => {
                self.put(" by lazy");
                self.type_args(std::slice::from_ref(&field.ty));
                return self.inline_value(value);
            }
            Storage::Getter => self.put(" get()"),
            Storage::Plain | Storage::Delegate => {}
        }
        self.initializer(value);
    }

    pub(super) fn function(&mut self, function: &Function) {
        self.spanning(function, Level::Member, |this| this.function_text(function));
    }

    fn function_text(&mut self, function: &Function) {
        self.put(if function.operator.is_some() {
            "operator fun "
        } else {
            "fun "
        });
        if !function.type_params.is_empty() {
            self.type_params(&function.type_params);
            self.put(" ");
        }
        let receiver = function
            .params
            .first()
            .filter(|_| function.is(Modifiers::EXTENSION));
        if let Some(receiver) = receiver {
            self.atomic_type(&receiver.ty);
            self.put(".");
        }
        let name = function.source_name();
        self.put_name(name);
        self.parenthesized(
            &function.params[usize::from(receiver.is_some())..],
            Self::param,
        );
        self.typed_name(
            "",
            Some(&function.result).filter(|result| **result != Ty::Unit && !function.infers_result),
        );
        self.where_clause(&function.type_params);
        let receiver = receiver.map(|receiver| (&receiver.name, format!("this@{name}")));
        self.with_receiver(receiver, |this| {
            function.body.iter().for_each(|body| this.body(body))
        });
    }

    pub(super) fn body(&mut self, body: &Block) {
        match (&body.statements[..], &body.result) {
            ([], Some(result)) => self.initializer(result),
            (statements, result) => self.block(statements, result.as_ref(), "return "),
        }
    }

    fn param(&mut self, param: &Param) {
        self.put(if param.passing == Passing::Varargs {
            "vararg "
        } else {
            ""
        });
        self.typed_name(&param.name, Some(&param.ty));
        param
            .default
            .iter()
            .for_each(|value| self.initializer(value));
    }
}
