//! Scala 3, written with braces.

use super::code::Syntax;
use super::writer::Writer;
use crate::ir::{
    Annotation, Block, Class, ClassKind, Field, Function, Name, Ty, TypeParam, Variance,
};
use crate::types::Types;

pub struct Scala<'a> {
    pub out: &'a mut Writer,
    pub types: Types<'a>,
}

impl Syntax for Scala<'_> {
    const TYPE_BRACKETS: [&'static str; 2] = ["[", "]"];
    const TOP: &'static str = "Any";

    fn out(&mut self) -> &mut Writer {
        self.out
    }

    fn stub(&mut self, ty: &Ty) {
        self.put("null.asInstanceOf");
        self.type_args(std::slice::from_ref(ty));
    }

    fn constructor_name(&mut self, class: &Name, type_args: &Annotation<Vec<Ty>>) {
        self.put("new ");
        self.callee(None, class, type_args.shown().map_or(&[], Vec::as_slice));
    }

    fn class(&mut self, class: &Class) {
        let keywords = match class.kind {
            ClassKind::Final => "final class ",
            ClassKind::Open => "class ",
            ClassKind::Abstract => "abstract class ",
            ClassKind::Interface => "trait ",
        };
        self.out.put_all(&[keywords, &class.name]);
        self.bracketed(&class.type_params, Self::type_param);
        if class.constructor_fields().next().is_some() {
            self.parenthesized(class.constructor_fields(), Self::field);
        }
        for (index, parent) in class.supertypes.iter().enumerate() {
            self.put(if index == 0 { " extends " } else { " with " });
            self.ty(parent);
            if index == 0 && !class.super_args.is_empty() {
                self.args(&class.super_args);
            }
        }
        let body_fields: Vec<&Field> = class
            .fields
            .iter()
            .filter(|field| field.initializer.is_some())
            .collect();
        if body_fields.is_empty() && class.methods.is_empty() {
            return;
        }
        self.out.open();
        for field in body_fields {
            self.out.new_line();
            self.field(field);
        }
        for method in &class.methods {
            self.out
                .line(&[if self.types.overrides(class, &method.name) {
                    "override "
                } else {
                    ""
                }]);
            self.function(method);
        }
        self.out.close();
    }

    fn function(&mut self, function: &Function) {
        self.out.put_all(&["def ", &function.name]);
        self.bracketed(&function.type_params, Self::type_param);
        self.parenthesized(&function.params, |this, param| {
            this.typed_name(&param.name, Some(&param.ty))
        });
        self.typed_name("", Some(&function.result));
        match &function.body {
            Some(Block {
                statements,
                result: Some(result),
            }) if statements.is_empty() => self.initializer(result),
            Some(body) => {
                self.put(" =");
                self.block(&body.statements, body.result.as_ref(), "");
            }
            None => {}
        }
    }
}

impl Scala<'_> {
    fn field(&mut self, field: &Field) {
        self.local(
            &field.name,
            field.mutable,
            &Annotation::written(field.ty.clone()),
        );
        field
            .initializer
            .iter()
            .for_each(|value| self.initializer(value));
    }

    fn type_param(&mut self, param: &TypeParam) {
        match param.variance {
            Variance::Invariant => {}
            Variance::Out => self.put("+"),
            Variance::In => self.put("-"),
        }
        self.put(&param.name);
        if param.bound != Ty::Top {
            self.put(" <: ");
            self.ty(&param.bound);
        }
    }
}
