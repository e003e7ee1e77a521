//! Source text that we did not generate: its syntax trees, and the edits that mutate, rewrite and
//! reduce it.
//!
//! It knows neither the typed tree nor the JVM.

pub mod edit;
pub mod filler;
pub mod indent;
pub mod keywords;
pub mod lexer;
mod limits;
pub mod mutate;
pub mod program;
pub mod reduce;
pub mod rewrite;
pub mod tree;
