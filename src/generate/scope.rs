//! What a piece of code can see.

use std::cell::RefCell;

use super::pick::Picker;
use super::rules::RuleUses;
use crate::dialect::Dialect;
use crate::ir::{Function, Name, Program, Ty, TypeParam};
use crate::types::Types;

#[derive(Clone)]
pub struct Local {
    pub name: Name,
    pub ty: Ty,
    pub mutable: bool,
}

#[derive(Clone)]
pub struct Scope<'a> {
    pub picker: Picker<'a>,
    pub functions: &'a [Function],
    /// The function being built. It does not call itself, which would be the easy way to any
    /// value of its result type.
    pub function: Option<&'a Name>,
    pub this: Option<Ty>,
    pub locals: Vec<Local>,
    pub uses: &'a RefCell<RuleUses>,
}

impl<'a> Scope<'a> {
    pub fn new(
        dialect: &'a Dialect,
        program: &'a Program,
        params: &[TypeParam],
        uses: &'a RefCell<RuleUses>,
    ) -> Self {
        Self {
            picker: Picker::new(Types::new(dialect, &program.classes).with(params)),
            functions: &program.functions,
            function: None,
            this: None,
            locals: Vec::new(),
            uses,
        }
    }

    pub fn types(&self) -> &Types<'a> {
        &self.picker.types
    }

    pub fn declare(&mut self, name: &Name, ty: &Ty, mutable: bool) {
        if !self.picker.favoured.contains(ty) {
            self.picker.favoured.push(ty.clone());
        }
        self.locals.push(Local {
            name: name.clone(),
            ty: ty.clone(),
            mutable,
        });
    }
}
