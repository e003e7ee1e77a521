//! What holds for all of one program.

use crate::choice::Weights;
use crate::dialect::{Dialect, Features};
use crate::ir::Idiom;
use std::sync::Arc;
/// The language, and the features that this one program may have.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub dialect: &'a Dialect,
    pub features: Features,
    pub idioms: &'a [Arc<Idiom>],
    pub weights: &'a Weights,
    pub is_runnable: bool,
}
