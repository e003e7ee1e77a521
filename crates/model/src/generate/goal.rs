//! What a rule is asked for, and what it gives.

use crate::ir::{Expr, Name, Ty};
/// What an expression must be.
#[derive(Clone, Copy)]
pub struct Goal<'t> {
    /// The expression has this type or a subtype. It is never primitive.
    pub ty: &'t Ty,
    /// Levels of nesting left. It goes below zero only for constructors' arguments.
    pub depth: i8,
    pub role: Role,
    /// A member's receiver may be null.
    pub may_be_safe: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// An initializer, a result, or what is assigned.
    Outermost,
    /// An argument.
    Part,
    /// One of several values, of which the others can say what type is expected.
    Branch,
    /// Or an operand. It has no expected type to hold the branches of a conditional together.
    Receiver,
}

impl<'t> Goal<'t> {
    pub fn outermost(ty: &'t Ty) -> Self {
        Self {
            ty: ty.boxed(),
            depth: 2,
            role: Role::Outermost,
            may_be_safe: false,
        }
    }

    pub fn shallow(ty: &'t Ty) -> Self {
        Self {
            depth: 0,
            ..Self::outermost(ty)
        }
    }

    pub fn branch<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            role: Role::Branch,
            ..self.part(ty)
        }
    }

    pub fn part<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            ty: ty.boxed(),
            depth: self.depth - 1,
            role: Role::Part,
            may_be_safe: false,
        }
    }

    pub fn receiver<'u>(self, ty: &'u Ty) -> Goal<'u> {
        Goal {
            role: Role::Receiver,
            ..self.part(ty)
        }
    }
}

/// Where a statement goes.
#[derive(Clone, Copy)]
pub struct Slot<'n> {
    /// Free for a variable, and as a prefix for nested ones.
    pub name: &'n Name,
    pub depth: u8,
}

pub struct Typed {
    pub expr: Expr,
    /// The expression's type, or a supertype of it.
    pub ty: Ty,
}
