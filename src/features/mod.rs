//! Says what a finished program is made of.

mod constructs;
mod study;

pub use constructs::{Construct, Constructs, constructs};
pub use study::study_features;
