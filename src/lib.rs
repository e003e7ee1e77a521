//! A coverage-guided fuzzer that finds typing bugs in the JVM compilers.
//!
//! `docs/architecture.md` explains the modules. The public API is only what the `misjudge`
//! binary and the targets in `fuzz/` need.

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod bench;
mod bisect;
#[cfg(feature = "cli")]
mod campaign;
#[cfg(feature = "cli")]
mod cli;
mod coverage;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod decoders;
mod dialect;
mod engine;
mod files;
mod idioms;
#[cfg(feature = "cli")]
mod isolate;
#[cfg(feature = "cli")]
mod mine;
#[cfg(feature = "cli")]
mod pattern;
#[cfg(feature = "cli")]
mod reader;
#[cfg(feature = "cli")]
mod reduce;
#[cfg(feature = "cli")]
mod report;
mod search;
mod seed;
#[cfg(feature = "cli")]
mod suite;
pub mod target;
mod triage;

#[cfg(feature = "cli")]
pub use cli::run_command_line;
