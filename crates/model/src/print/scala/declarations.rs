//! Classes and their members.

use super::Scala;
use super::code::method_name;
use crate::ir::{
    Class, ClassKind, ENUM_CONSTANTS, Field, Function, Modifiers, Name, Param, Passing, Storage, Ty,
};
use crate::print::calls;
use crate::print::code::{Syntax, val_or_var};
use crate::print::names::TypeSyntax;
use crate::print::state::Level;
use crate::print::state::MAIN;
use crate::print::state::modifier;

impl<'a> Scala<'a> {
    pub(super) fn declarations(&mut self) {
        let program = self.state.types.program;
        let is_implicit = |function: &Function| function.is(Modifiers::GIVEN);
        if !self.is_scala_3()
            && (!program.aliases.is_empty() || program.functions.iter().any(is_implicit))
        {
            self.out().put_all(&["import ", MAIN, "._"]);
        }
        for class in self.state.classes_in(None) {
            self.out().paragraph();
            self.class(class);
        }
        if self.is_scala_3() {
            self.top_level(|this| this.out().paragraph());
        } else if !self.state.aliases().is_empty() || self.state.functions_in(None).next().is_some()
        {
            self.out().paragraph();
            let holder = self.state.holder();
            self.out().put_all(&["object ", holder]);
            self.out().open();
            self.top_level(|this| this.out().new_line());
            self.out().close();
        }
    }

    fn top_level(&mut self, separate: fn(&mut Self)) {
        for alias in self.state.aliases() {
            separate(self);
            self.out().put_all(&["type ", &alias.name]);
            self.type_params(&alias.type_params);
            self.put(" = ");
            self.spanning(alias, Level::Declaration, |this| {
                this.without_aliases(|this| this.ty(&alias.body))
            });
        }
        for function in self.state.functions_in(None) {
            separate(self);
            self.function(function);
        }
    }

    fn class(&mut self, class: &'a Class) {
        self.spanning(class, Level::Declaration, |this| this.class_text(class));
    }

    fn class_text(&mut self, class: &'a Class) {
        let outer = self.state.class.replace(class);
        self.class_header(class);
        let types = &self.state.types;
        let has_members = class.is(Modifiers::ENUM | Modifiers::TYPE_MEMBERS)
            || !class.methods.is_empty()
            || class.constructor_fields().count() != class.fields.len()
            || class
                .supertypes
                .iter()
                .any(|parent| types.has_modifier(parent, Modifiers::TYPE_MEMBERS))
            || types.secondary_constructors(&class.name).next().is_some();
        if has_members {
            self.out().open();
            self.members(class);
            self.out().close();
        }
        self.state.class = outer;
        self.companion(&class.name);
    }

    fn class_header(&mut self, class: &Class) {
        let keywords = match class.kind {
            _ if class.is(Modifiers::RECORD) => "final case class ",
            _ if class.is(Modifiers::SINGLETON) => "object ",
            _ if class.is(Modifiers::ENUM) => "enum ",
            ClassKind::Final => "final class ",
            ClassKind::Open => "class ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Interface => "trait ",
        };
        self.out().put_all(&[
            if class.is(Modifiers::SEALED) {
                "sealed "
            } else {
                ""
            },
            keywords,
            &class.name,
        ]);
        if !class.is(Modifiers::TYPE_MEMBERS) {
            self.type_params(&class.type_params);
        }
        if class.constructor_fields().next().is_some() {
            self.parenthesized(class.constructor_fields(), Self::field);
        }
        for (index, parent) in class.supertypes.iter().enumerate() {
            self.put(if index == 0 { " extends " } else { " with " });
            self.parent(
                parent,
                &calls::unnamed(if index == 0 { &class.super_args } else { &[] }),
            );
        }
    }

    pub(super) fn parent(&mut self, parent: &Ty, args: &[calls::Written<'_>]) {
        match parent.class_name().filter(|_| {
            self.state
                .types
                .has_modifier(parent, Modifiers::TYPE_MEMBERS)
        }) {
            Some(name) => self.class_path(name),
            None => self.without_aliases(|this| this.ty(parent)),
        }
        if !args.is_empty() {
            self.argument_list(args);
        }
    }

    /// Gives a parent's type members their types.
    pub(super) fn type_definitions(&mut self, parent: &Ty) {
        let holder = self
            .state
            .types
            .own_class(parent)
            .filter(|class| class.is(Modifiers::TYPE_MEMBERS));
        let Some(class) = holder else {
            return;
        };
        for (param, arg) in class.type_params.iter().zip(parent.args()) {
            self.out().new_line();
            self.without_aliases(|this| this.type_member(class, param, arg));
        }
    }

    fn members(&mut self, class: &'a Class) {
        if class.is(Modifiers::ENUM) {
            self.out().line(&["case ", &ENUM_CONSTANTS.join(", ")]);
        }
        if class.is(Modifiers::TYPE_MEMBERS) {
            class
                .type_params
                .iter()
                .for_each(|it| self.out().line(&["type ", &class.name, &it.name]));
        }
        class
            .supertypes
            .iter()
            .for_each(|parent| self.type_definitions(parent));
        for constructor in self.state.types.secondary_constructors(&class.name) {
            self.out().line(&["def this"]);
            self.spanning(constructor, Level::Member, |this| {
                this.parenthesized(&constructor.params, Self::param);
                this.put(" = this");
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
            let overrides = self.state.types.overrides(class, &method.name);
            self.out().line(&[
                if overrides { "override " } else { "" },
                if method.is_final { "final " } else { "" },
                modifier(method.visibility),
            ]);
            self.function(method);
        }
    }

    fn companion(&mut self, name: &'a Name) {
        if self.state.classes_in(Some(name)).next().is_none()
            && self.state.functions_in(Some(name)).next().is_none()
        {
            return;
        }
        self.out().line(&["object ", name]);
        self.out().open();
        for class in self.state.classes_in(Some(name)) {
            self.out().new_line();
            self.class(class);
        }
        for function in self.state.functions_in(Some(name)) {
            self.out().new_line();
            self.function(function);
        }
        self.out().close();
    }

    fn field(&mut self, field: &Field) {
        self.spanning(field, Level::Member, |this| this.field_text(field));
    }

    fn field_text(&mut self, field: &Field) {
        let keyword = match field.storage {
            Storage::Getter => "def ",
            Storage::Lazy => "lazy val ",
            Storage::Plain | Storage::Delegate => val_or_var(field.mutable),
        };
        self.out().put_all(&[modifier(field.visibility), keyword]);
        self.typed_name(&field.name, Some(&field.ty));
        field
            .initializer
            .iter()
            .for_each(|value| self.initializer(value));
    }

    pub(super) fn function(&mut self, function: &Function) {
        self.spanning(function, Level::Member, |this| this.function_text(function));
    }

    fn function_text(&mut self, function: &Function) {
        let givens = function
            .params
            .iter()
            .filter(|param| param.passing == Passing::Given)
            .count();
        let (mut params, givens) = function.params.split_at(function.params.len() - givens);
        let name = method_name(function);
        if function.is(Modifiers::EXTENSION)
            && let [receiver, others @ ..] = params
        {
            self.put("extension ");
            self.type_params(&function.type_params);
            self.parenthesized([receiver], Self::param);
            self.out().put_all(&[" def ", name]);
            params = others;
        } else {
            self.put(match function.modifiers {
                Modifiers::GIVEN if self.is_scala_3() => "given ",
                Modifiers::GIVEN => "implicit def ",
                Modifiers::INLINE => "inline def ",
                _ => "def ",
            });
            self.put_name(name);
            self.type_params(&function.type_params);
        }
        if !function.is(Modifiers::GIVEN) {
            self.parenthesized(params, Self::param);
        }
        for given in givens {
            self.put(if self.is_scala_3() {
                "(using "
            } else {
                "(implicit "
            });
            self.param(given);
            self.put(")");
        }
        if function.is(Modifiers::GIVEN)
            && self
                .state
                .types
                .has_modifier(&function.result, Modifiers::TYPE_MEMBERS)
        {
            // A refinement would be read as the given's body.
            self.put(": ");
            self.parenthesized([&function.result], Self::ty);
        } else {
            self.typed_name(
                "",
                Some(&function.result).filter(|_| !function.infers_result),
            );
        }
        match function
            .body
            .as_ref()
            .map(|body| (&body.statements[..], &body.result))
        {
            Some(([], Some(result))) => self.initializer(result),
            Some((statements, result)) => {
                self.put(" =");
                self.block(statements, result.as_ref(), "");
            }
            None => {}
        }
    }

    fn param(&mut self, param: &Param) {
        self.out().put_all(&[
            &param.name,
            if param.passing == Passing::ByName {
                ": => "
            } else {
                ": "
            },
        ]);
        if param.passing == Passing::Varargs {
            self.atomic_type(&param.ty);
            self.put("*");
        } else {
            self.declared_type(&param.ty);
        }
        param
            .default
            .iter()
            .for_each(|value| self.initializer(value));
    }
}
