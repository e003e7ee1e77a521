//! The program tree that every language shares.
//!
//! Things refer to each other by name, so removing one renumbers nothing. Findings store this
//! tree as JSON: add variants and defaulted fields, but rename and remove nothing.

mod code;
mod declaration;

pub mod parse;
mod ty;
mod walk;

pub use code::{
    Annotation, Arm, BinaryOp, Block, Constant, Expr, Lambda, LambdaStyle, Match, Object, Pattern,
    Site, Stmt,
};
pub use declaration::{
    Alias, Class, ClassKind, ENTRY, ENUM_CONSTANTS, Field, Flavor, Form, Function, Library,
    Operator, Param, Passing, Program, Storage, Visibility,
};
pub use ty::{Name, Ty, TypeParam, Variance};
pub use walk::{Node, Tree};
