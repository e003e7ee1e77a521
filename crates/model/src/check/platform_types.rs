//! Finds out whether a declaration's code may hold a value of a platform type.
//!
//! Until it has met Java, each type means just what it says, and a fault of nullability is certain.

use super::Checker;
use crate::ir::{Function, Library, Modifiers, Node, Program, Tree, Ty};

impl Checker<'_> {
    /// At the start of a function's body.
    pub(super) fn start_apart_from_java(&mut self, function: &Function) {
        self.types.is_apart_from_java = true;
        if let Some(class) = self.class {
            self.meet_type(&class.own_type());
        }
        if self.may_meet_java() {
            function.visit(&mut |node| {
                if let Node::Ty(ty) = node {
                    self.meet_type(ty)
                }
            });
        }
    }

    pub(super) fn meet_type(&mut self, ty: &Ty) {
        if self.may_meet_java() && self.types.touches_java(ty) {
            self.types.is_apart_from_java = false;
        }
    }

    /// An inferred result may be a platform type that its own body met.
    pub(super) fn meet_callee(&mut self, callee: &Function) {
        if self.may_meet_java() && (callee.origin.is_some() || callee.infers_result) {
            self.types.is_apart_from_java = false;
        }
    }

    /// We do not know what an idiom's text calls.
    pub(super) fn meet_idiom(&mut self) {
        self.types.is_apart_from_java &= !self.has_java;
    }

    fn may_meet_java(&self) -> bool {
        self.types.dialect.function_types && self.types.is_apart_from_java && self.has_java
    }
}

pub(super) fn has_java(program: &Program) -> bool {
    let Library { classes, functions } = &*program.library;
    !classes.is_empty()
        || !functions.is_empty()
        || program.classes.iter().any(|it| it.is(Modifiers::JAVA))
        || program.used_idioms().any(|it| !it.java.is_empty())
}
