//! A coverage-guided fuzzer that finds typing bugs in the JVM compilers.
//!
//! `docs/architecture.md` explains the modules. The public API is only what the `misjudge`
//! binary and the targets in `fuzz/` need.

mod bisect;
mod cli;
mod jvm;
mod outcome;
mod remote;
mod source;
mod toolchain;
mod user_source;

pub use cli::run_command_line;
