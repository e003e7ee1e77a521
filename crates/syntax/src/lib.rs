//! Source text that we did not generate: its syntax trees, and the edits that reduce it.
//!
//! It knows neither the typed tree nor the JVM.

pub mod edit;
pub mod filler;
pub mod lexer;
mod limits;
pub mod program;
pub mod reduce;
pub mod tree;
