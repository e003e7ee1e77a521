//! The compilers under test: on disk, warm in a JVM, in a child process, and on the command line.
//!
//! It reports facts, and knows nothing of claims or findings.

pub mod jvm;
pub mod remote;
pub mod stock;
pub mod toolchain;
pub mod user_source;
