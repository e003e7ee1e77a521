//! Makes `cargo fuzz run TARGET` work with no flags.
//!
//! A target cannot edit libFuzzer's arguments or the sanitizer's options, so it starts itself
//! again with ours in front. The user's come later, and win.

use std::env;
use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::engine::LIBFUZZER_FLAGS;
use crate::engine::target_name;
use crate::source::Language;

const PREPARED: &str = "MISJUDGE_TARGET_PREPARED";

/// The JVM handles its own faults and never frees much. Stack traces and a quarantine for each of
/// its allocations would cost time and memory.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:handle_abort=0:malloc_context_size=0:quarantine_size_mb=4";

/// Flags that make this process a parent of those that run inputs, or that run none.
const PARENT_FLAGS: [&str; 6] = [
    "-merge=",
    "-set_cover_merge=",
    "-minimize_crash=",
    "-fork=",
    "-jobs=",
    "-help=",
];

#[derive(PartialEq)]
pub enum Role {
    RunsInputs,
    NeedsNoCompiler,
}

pub fn prepare(language: Language) -> Result<Role> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let is_on = |flag: &str| {
        arguments.iter().any(|argument| {
            argument
                .to_string_lossy()
                .strip_prefix(flag)
                .is_some_and(|value| value != "0")
        })
    };
    // `cargo fuzz fmt` sets this.
    if env::var_os("RUST_LIBFUZZER_DEBUG_PATH").is_some() {
        return Ok(Role::NeedsNoCompiler);
    }
    if env::var_os(PREPARED).is_some() {
        return Ok(if PARENT_FLAGS.into_iter().any(is_on) {
            Role::NeedsNoCompiler
        } else {
            Role::RunsInputs
        });
    }

    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let dictionary = checkout
        .join("dictionaries")
        .join(target_name(language))
        .with_extension("dict");
    let seeds = checkout.join("corpus").join(target_name(language));
    let mut command = Command::new(env::current_exe()?);
    command.args(LIBFUZZER_FLAGS).arg("-rss_limit_mb=4096");
    if dictionary.is_file() {
        command.arg(format!("-dict={}", dictionary.display()));
    }
    command.args(&arguments);
    // libFuzzer writes only to the first folder. A merge or a replay must see just the user's.
    let fuzzes = arguments
        .iter()
        .any(|argument| Path::new(argument).is_dir())
        && !is_on("-merge=")
        && !is_on("-set_cover_merge=")
        && !arguments.contains(&"-runs=0".into());
    if fuzzes && seeds.is_dir() {
        command.arg(seeds);
    }
    let users_options = env::var("ASAN_OPTIONS").unwrap_or_default();
    command
        .env(
            "ASAN_OPTIONS",
            format!("{SANITIZER_OPTIONS}:{users_options}"),
        )
        .env(PREPARED, "1")
        .env("LC_ALL", "C.UTF-8");
    Err(command.exec()).context("the target cannot restart itself")
}
