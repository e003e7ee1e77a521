//! The program tree that every language shares.
//!
//! Things refer to each other by name, so removing one renumbers nothing. Findings store this
//! tree as JSON: add variants and defaulted fields, but rename and remove nothing.

mod code;
mod declaration;
#[cfg(test)]
pub mod parse;
mod ty;
mod walk;

pub use code::{Annotation, BinaryOp, Block, Constant, Expr, Site, Stmt};
pub use declaration::{Class, ClassKind, Field, Function, Param, Program};
pub use ty::{Name, Ty, TypeParam, Variance};
