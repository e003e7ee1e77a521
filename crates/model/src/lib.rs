//! Typed programs whose verdict we know: the tree, its checker and interpreter, the generator, the
//! printers, and the mutators and reducers of trees.
//!
//! It is pure: no JVM, files, clock or global randomness. `docs/architecture.md` has the layers.

pub mod case;
pub mod check;
pub mod choice;
pub mod dialect;
pub mod eval;
pub mod features;
pub mod generate;
pub mod growth;
pub mod idioms;
pub mod ir;
pub mod library;
pub mod mutate;
pub mod oracle;
pub mod patterns;
pub mod print;
pub mod reduce;
pub mod types;
