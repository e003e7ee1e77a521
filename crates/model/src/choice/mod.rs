//! The input layout: bytes become labelled chunks, and a chunk answers questions.
//!
//! A small change of bytes must make a small change of program, or coverage cannot guide us.

mod chunk;
mod draw;
mod input;
mod seeded;
mod weights;

pub use chunk::{Chunk, ChunkKind, unmarked};
pub use draw::{Choice, Key, MOST_REDRAWS, Site};
pub use input::Input;
pub use seeded::seeded_bytes;
pub use weights::{Knob, Weights};
