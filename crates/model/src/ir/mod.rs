//! The program tree that every language shares.
//!
//! Things refer to each other by name, so removing one renumbers nothing. Findings store this
//! tree as JSON: add variants and defaulted fields freely, and put any other change in `upgrade`.

mod code;
mod declaration;
pub mod idiom;
mod ids;
mod modifiers;

pub mod parse;
mod queries;
mod ty;
mod upgrade;
mod walk;

pub use code::{
    Annotation, Arg, Arm, BinaryOp, Block, Constant, Expr, Filling, Function, IdiomUse, Lambda,
    LambdaStyle, Match, Object, Operator, Param, Passing, Pattern, Stmt, Visibility,
};
pub use declaration::{
    Alias, Class, ClassKind, ENTRY, ENUM_CONSTANTS, Field, Library, Program, Storage,
};
pub use idiom::Idiom;
pub use ids::{NodeId, NodeIds};
pub use modifiers::Modifiers;
pub use ty::{Name, Ty, TypeParam, Variance};
pub use upgrade::upgrade;
pub use walk::{Node, NodeMut, Tree};
