//! Classes and their members.

use super::Java;
use super::code::method_name;
use crate::ir::{
    Arg, Class, ClassKind, ENUM_CONSTANTS, Field, Function, Modifiers, Param, Passing, Storage,
    Visibility,
};
use crate::print::calls;
use crate::print::code::Syntax;
use crate::print::names::TypeSyntax;
use crate::print::runner::COMPILE_STATIC;
use crate::print::state::Level;
use crate::print::state::modifier;

impl<'a> Java<'a> {
    pub(super) fn declarations(&mut self) {
        self.state
            .classes_in(None)
            .for_each(|class| self.class(class));
        if self.state.functions_in(None).next().is_none() {
            return;
        }
        self.out().paragraph();
        self.compile_statically();
        let holder = self.state.holder();
        self.out().put_all(&["class ", holder]);
        self.out().open();
        self.state
            .functions_in(None)
            .for_each(|function| self.static_function(function));
        self.out().close();
    }

    fn compile_statically(&mut self) {
        if self.groovy {
            self.put(COMPILE_STATIC);
            self.out().new_line();
        }
    }

    pub fn class(&mut self, class: &'a Class) {
        self.spanning(class, Level::Declaration, |this| this.class_text(class));
    }

    fn class_text(&mut self, class: &'a Class) {
        if class.outer.is_some() {
            self.out().new_line()
        } else {
            self.out().paragraph()
        }
        let host = Some(&class.name);
        let has_code = !(class.fields.is_empty() && class.super_args.is_empty())
            || class
                .methods
                .iter()
                .any(|method| method.body.is_some() || class.kind != ClassKind::Interface)
            || self.state.hosts_functions(class);
        if has_code {
            self.compile_statically();
        }
        self.class_header(class);
        self.out().open();
        if class.is(Modifiers::ENUM) {
            self.out().line(&[&ENUM_CONSTANTS.join(", "), ";"]);
        }
        if !class.is(Modifiers::RECORD) {
            class.declared_fields().iter().for_each(|field| {
                self.spanning(field, Level::Member, |this| this.field(class, field))
            });
            self.constructors(class);
        }
        for method in &class.methods {
            self.out().new_line();
            let overrides = self.state.types.overrides(class, &method.name);
            self.spanning(method, Level::Member, |this| {
                this.method(method, overrides, Some(class))
            });
        }
        self.state
            .functions_in(host)
            .for_each(|function| self.static_function(function));
        self.state
            .classes_in(host)
            .for_each(|nested| self.class(nested));
        self.out().close();
    }

    fn class_header(&mut self, class: &Class) {
        let types = &self.state.types;
        let is_interface = class.kind == ClassKind::Interface;
        let has_sealed_parent = class
            .supertypes
            .iter()
            .any(|parent| types.has_modifier(parent, Modifiers::SEALED));
        let extended = match is_interface {
            true if class.is(Modifiers::TRAIT) => 0,
            true => class.supertypes.len(),
            false => usize::from(types.superclass(class).is_some()),
        };
        let modifiers = [
            (class.is(Modifiers::SINGLETON), "@Singleton "),
            (class.is(Modifiers::JAVA), "public "),
            (
                class.outer.is_some() && !class.is(Modifiers::INNER),
                "static ",
            ),
            (class.is(Modifiers::SEALED), "sealed "),
            (
                has_sealed_parent && !class.is(Modifiers::SEALED) && class.kind != ClassKind::Final,
                "non-sealed ",
            ),
        ];
        modifiers
            .iter()
            .filter(|(is_there, _)| *is_there)
            .for_each(|(_, word)| self.put(word));
        let keywords = match class.kind {
            _ if class.is(Modifiers::RECORD) => "record ",
            _ if class.is(Modifiers::ENUM) => "enum ",
            _ if class.is(Modifiers::TRAIT) => "trait ",
            ClassKind::Interface => "interface ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Open => "class ",
            ClassKind::Final => "final class ",
        };
        self.out().put_all(&[keywords, &class.name]);
        self.type_params(&class.type_params[class.outer_params()..]);
        if class.is(Modifiers::RECORD) {
            self.parameters_for(class);
        }
        let (extends, implements) = class.supertypes.split_at(extended);
        for (keyword, parents) in [(" extends ", extends), (" implements ", implements)] {
            if !parents.is_empty() {
                self.put(keyword);
                self.list(parents, Self::ty);
            }
        }
    }

    fn field(&mut self, class: &Class, field: &Field) {
        let access = if class.is(Modifiers::JAVA) {
            "public "
        } else {
            modifier(field.visibility)
        };
        let storage = match field.storage {
            Storage::Delegate => "@Delegate final ",
            Storage::Lazy => "@Lazy ",
            Storage::Plain if !field.mutable => "final ",
            Storage::Plain | Storage::Getter => "",
        };
        self.out().line(&[access, storage]);
        if field.storage == Storage::Getter {
            let (initial, rest) = field.name.split_at(1);
            self.variable(&field.ty, &format!("get{}{rest}()", initial.to_uppercase()));
            return self.block(&[], field.initializer.as_ref(), "return ");
        }
        self.variable(&field.ty, &field.name);
        field
            .initializer
            .iter()
            .for_each(|value| self.initializer(value));
        self.end_statement();
    }

    fn parameters_for(&mut self, class: &Class) {
        self.parenthesized(class.declared_parameters(), |this, field| {
            this.variable(&field.ty, &field.name)
        });
    }

    fn constructors(&mut self, class: &'a Class) {
        let steps = usize::from(!class.super_args.is_empty()) + class.declared_parameters().count();
        let secondary: Vec<&Function> = self
            .state
            .types
            .secondary_constructors(&class.name)
            .collect();
        if steps == 0 && secondary.is_empty() {
            return;
        }
        self.out().line(&[
            if class.is(Modifiers::JAVA) {
                "public "
            } else {
                ""
            },
            &class.name,
        ]);
        self.parameters_for(class);
        self.out().open_inline_if(steps == 1);
        if !class.super_args.is_empty() {
            self.forward("super", &calls::unnamed(&class.super_args));
        }
        for field in class.declared_parameters() {
            self.out().line(&["this.", &field.name, " = ", &field.name]);
            self.end_statement();
        }
        self.out().close();
        for constructor in secondary {
            self.out().line(&[&class.name]);
            self.spanning(constructor, Level::Member, |this| {
                this.parenthesized(&constructor.params, Self::param);
                this.forwarding_body("this", constructor.forwarded_args());
            });
        }
    }

    fn forward(&mut self, keyword: &str, args: &[calls::Written<'_>]) {
        self.out().line(&[keyword]);
        self.argument_list(args);
        self.end_statement();
    }

    pub(super) fn forwarding_body(&mut self, keyword: &str, args: &[Arg]) {
        self.out().open_inline_if(true);
        self.forward(keyword, &calls::written(args));
        self.out().close();
    }

    pub(super) fn method(&mut self, method: &Function, overrides: bool, owner: Option<&Class>) {
        let in_interface = owner
            .is_some_and(|class| class.kind == ClassKind::Interface && !class.is(Modifiers::TRAIT));
        let modifiers = [
            if overrides { "@Override " } else { "" },
            match method.visibility {
                Visibility::Public if !self.groovy && !in_interface => "public ",
                other => modifier(other),
            },
            match (&method.body, in_interface) {
                (None, false) => "abstract ",
                (Some(_), true) => "default ",
                _ if method.is_final => "final ",
                _ => "",
            },
        ];
        self.out().put_all(&modifiers);
        self.function(method);
    }

    fn static_function(&mut self, function: &Function) {
        self.out().line(&["static "]);
        self.spanning(function, Level::Member, |this| this.function(function));
    }

    fn function(&mut self, function: &Function) {
        if !function.type_params.is_empty() {
            // Groovy's grammar wants a modifier before type parameters.
            if self.groovy && self.out().line_is_blank() {
                self.put("public ");
            }
            self.type_params(&function.type_params);
            self.put(" ");
        }
        self.variable(&function.result, method_name(function));
        self.parenthesized(&function.params, Self::param);
        match &function.body {
            Some(body) => self.block(&body.statements, body.result.as_ref(), "return "),
            None => self.end_statement(),
        }
    }

    fn param(&mut self, param: &Param) {
        self.declared_type(&param.ty);
        self.out().put_all(&[
            if param.passing == Passing::Varargs {
                "... "
            } else {
                " "
            },
            &param.name,
        ]);
        param
            .default
            .iter()
            .for_each(|value| self.initializer(value));
    }
}
