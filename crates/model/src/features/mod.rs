//! Says what a finished program is made of.

mod constructs;
mod erasure;
mod study;

pub use constructs::{Construct, Constructs, constructs, idiom_names};
pub use erasure::{Annotations, annotations};
pub use study::{StudyFeatures, library_calls, study_features};
