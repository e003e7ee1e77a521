//! Pattern matches whose exhaustiveness and redundancy we know. See `docs/patterns.md`.
//!
//! Each claim has its own evidence: a value from `witness` shows a gap or a live case, and a
//! derivation in `covering` shows that there is no gap. With neither, we claim nothing.

mod covering;
mod decode;
mod dominance;
mod hierarchy;
mod judge;
mod model;
mod print;
mod rules;
mod shrink;
#[cfg(test)]
mod tests;
mod traits;
mod well_formed;
mod witness;

pub use judge::Misjudgement;
pub use model::Problem;

use crate::dialect::Dialect;

/// Whether the dialect's compilers check matches. [`Problem`]'s methods take no other dialect.
pub fn supports(dialect: &Dialect) -> bool {
    rules::Rules::find(dialect).is_some()
}
