//! Changes to a well-typed program whose effect on the verdict is known.

pub mod equivalent;
pub mod erase;
pub mod exploit;
pub mod faults;
mod focus;
pub mod near;
pub mod runnable;
mod values;
