//! Java, and Groovy under `@CompileStatic`, which differ in a few keywords and extras.

mod code;
mod declarations;

use super::names::TypeSyntax;
use super::state::State;
use crate::dialect::BuiltIn;
use crate::ir::{Ty, TypeParam, Variance};

pub struct Java<'a> {
    pub state: State<'a>,
    groovy: bool,
}

impl<'a> Java<'a> {
    pub fn new(mut state: State<'a>, groovy: bool) -> Self {
        state.uses_aliases = false;
        Self { state, groovy }
    }

    fn variable(&mut self, ty: &Ty, name: &str) {
        self.declared_type(ty);
        self.out().put_all(&[" ", name]);
    }
}

impl<'a> TypeSyntax<'a> for Java<'a> {
    const TYPE_BRACKETS: [&'static str; 2] = ["<", ">"];

    fn state(&mut self) -> &mut State<'a> {
        &mut self.state
    }

    fn is_imported_by_default(&self, package: &str) -> bool {
        package == "java.lang" || (self.groovy && ["java.util", "groovy.lang"].contains(&package))
    }

    fn expanded_type(&mut self, ty: &Ty) {
        match ty {
            Ty::Top => self.put("Object"),
            Ty::Unit => self.put("void"),
            Ty::Var(name) => self.put(name),
            Ty::Primitive(inner) => self.put(&inner.to_string().to_lowercase()),
            Ty::Wildcard(..) if ty.is_star() => self.put("?"),
            Ty::Wildcard(variance, bound) => {
                self.put(if *variance == Variance::In {
                    "? super "
                } else {
                    "? extends "
                });
                self.ty(bound);
            }
            Ty::Class(..) if *ty == Ty::INT => self.put("Integer"),
            Ty::Class(_, args) if ty.is_array() => {
                self.list(args, Self::ty);
                self.put("[]");
            }
            Ty::Class(_, args) if self.state.types.built_in(ty) == Some(BuiltIn::Closure) => {
                self.put("Closure");
                self.type_args(&args[args.len().saturating_sub(1)..]);
            }
            Ty::Class(name, args) => self.class_type(name, args),
            // Java has only intersections. The checker lets none of the others through.
            _ => self.separated(" & ", ty.parts(), Self::ty),
        }
    }

    fn type_param(&mut self, param: &TypeParam) {
        self.put(&param.name);
        if param.bound != Ty::Top {
            self.put(" extends ");
            self.ty(&param.bound);
        }
    }
}
