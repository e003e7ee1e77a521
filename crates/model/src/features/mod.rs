//! Says what a finished program is made of.

mod constructs;
mod erasure;
mod pieces;
mod shown;
mod study;

pub use constructs::{Construct, Constructs, constructs, idiom_names};
pub use erasure::{Annotations, annotations};
pub use pieces::{Piece, class_pieces, pieces};
pub use shown::shows;
pub use study::{StudyFeatures, library_calls, study_features};
