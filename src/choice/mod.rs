//! The input layout: bytes become labelled chunks, and a chunk answers questions.
//!
//! A small change of bytes must make a small change of program, or coverage cannot guide us.

mod chunk;
mod draw;
mod seeded;

pub use chunk::{Chunk, ChunkKind, Input};
pub use draw::{Choice, Key};
pub use seeded::seeded_bytes;
