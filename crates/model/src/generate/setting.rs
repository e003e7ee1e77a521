//! What holds for all of one program.

use crate::choice::Weights;
use crate::dialect::{Dialect, Features};
/// The language, and the features that this one program may have.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub dialect: &'a Dialect,
    pub features: Features,
    pub weights: &'a Weights,
    pub is_runnable: bool,
}
