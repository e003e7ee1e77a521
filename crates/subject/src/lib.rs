//! What a compiler is given, and what it answers. Every other crate speaks in these terms.

pub mod level;
mod note;
pub mod outcome;
pub mod reduction;
pub mod source;
pub mod spelling;
pub mod task;
