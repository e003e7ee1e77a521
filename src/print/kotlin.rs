//! Kotlin.

use super::code::{Syntax, val_or_var};
use super::writer::Writer;
use crate::ir::{
    Annotation, Block, Class, ClassKind, Field, Function, Name, Ty, TypeParam, Variance,
};
use crate::types::Types;

pub struct Kotlin<'a> {
    pub out: &'a mut Writer,
    pub types: Types<'a>,
}

impl Syntax for Kotlin<'_> {
    const TYPE_BRACKETS: [&'static str; 2] = ["<", ">"];
    const TOP: &'static str = "Any?";

    fn out(&mut self) -> &mut Writer {
        self.out
    }

    fn stub(&mut self, ty: &Ty) {
        self.put("null as ");
        self.ty(ty);
    }

    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        self.callee(None, class, type_args.shown().map_or(&[], Vec::as_slice));
    }

    fn class(&mut self, class: &Class) {
        let keywords = match class.kind {
            ClassKind::Final => "class ",
            ClassKind::Open => "open class ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Interface => "interface ",
        };
        self.out.put_all(&[keywords, &class.name]);
        self.bracketed(&class.type_params, Self::type_param);
        if class.constructor_fields().next().is_some() {
            self.parenthesized(class.constructor_fields(), Self::field);
        }
        if !class.supertypes.is_empty() {
            self.put(" : ");
        }
        let superclass = self.types.superclass(class);
        self.list(&class.supertypes, |this, parent| {
            this.ty(parent);
            if Some(parent) == superclass {
                this.args(&class.super_args);
            }
        });
        if class.methods.is_empty() && class.constructor_fields().count() == class.fields.len() {
            return;
        }
        self.out.open();
        for field in class
            .fields
            .iter()
            .filter(|field| field.initializer.is_some())
        {
            self.out.new_line();
            self.field(field);
        }
        for method in &class.methods {
            self.out.new_line();
            self.modifiers(class, method);
            self.function(method);
        }
        self.out.close();
    }

    fn function(&mut self, function: &Function) {
        self.put("fun ");
        if !function.type_params.is_empty() {
            self.bracketed(&function.type_params, Self::type_param);
            self.put(" ");
        }
        self.put(&function.name);
        self.parenthesized(&function.params, |this, param| {
            this.typed_name(&param.name, Some(&param.ty))
        });
        self.typed_name(
            "",
            Some(&function.result).filter(|result| **result != Ty::Unit),
        );
        match &function.body {
            Some(Block {
                statements,
                result: Some(result),
            }) if statements.is_empty() => self.initializer(result),
            Some(body) => self.block(&body.statements, body.result.as_ref(), "return "),
            None => {}
        }
    }
}

impl Kotlin<'_> {
    fn modifiers(&mut self, class: &Class, method: &Function) {
        if method.body.is_none() && class.kind != ClassKind::Interface {
            self.put("abstract ");
        }
        let overrides_it = |other: &Class| {
            other.name != class.name
                && other.methods.iter().any(|own| own.name == method.name)
                && self.types.inherits(other, &class.name)
        };
        if self.types.overrides(class, &method.name) {
            self.put("override ");
        } else if method.body.is_some() && self.types.classes.iter().any(overrides_it) {
            self.put("open ");
        }
    }

    fn field(&mut self, field: &Field) {
        self.put(val_or_var(field.mutable));
        self.typed_name(&field.name, Some(&field.ty));
        if let Some(value) = &field.initializer {
            self.initializer(value);
        }
    }

    fn type_param(&mut self, param: &TypeParam) {
        let variance = match param.variance {
            Variance::Invariant => "",
            Variance::Out => "out ",
            Variance::In => "in ",
        };
        self.out.put_all(&[variance, &param.name]);
        if param.bound != Ty::Top {
            self.put(" : ");
            self.ty(&param.bound);
        }
    }
}
