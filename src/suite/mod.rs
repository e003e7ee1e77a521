//! Real programs as seeds: finds them, and sorts them by what a compiler does with them.

mod embedded;
mod find;
mod own;
mod sort;
mod sorting;
#[cfg(test)]
mod tests;

#[cfg(any(test, fuzzing))]
pub use embedded::programs_in;
pub use own::own_seeds;
pub use sort::sort;
pub use sorting::{Sorting, Totals};
