//! Builds the harness and the instrumented classes into the cache, on first use.

use std::fs;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result};
use sha2::Sha256;

use super::agent::Agent;
use super::cache::{cached, toolchain_key, with_sources};
use super::javac::{DoesNotCompile, compile_java};
use super::probes::{Probes, instrument};
use super::sources::{self, JavaSource};
use super::{WarmCompiler, fast_flags};
use crate::toolchain::{Compiler, Toolchain};

/// The harness names IntelliJ's classes as the embeddable Kotlin compiler has them.
const SHADED_INTELLIJ: &str = "org.jetbrains.kotlin.com.intellij";

/// Beside the drivers' classes: javac's error, if the fast driver does not compile.
const FAST_DRIVER_ERROR: &str = "fast-driver-error";

pub struct Harness {
    pub classes: PathBuf,
    pub probes: Option<Probes>,
    pub agent: Option<Agent>,
}

/// Has no probes.
pub fn build(toolchain: &Toolchain) -> Result<Harness> {
    Ok(Harness {
        classes: build_drivers(toolchain, toolchain_key(toolchain)?)?,
        probes: None,
        agent: None,
    })
}

pub fn build_with_probes(toolchain: &Toolchain, baseline: Option<&Toolchain>) -> Result<Harness> {
    let key = toolchain_key(toolchain)?;
    thread::scope(|scope| {
        let probes = scope.spawn(|| instrument(toolchain, key.clone(), baseline));
        let classes = build_drivers(toolchain, key.clone())?;
        let probes = Some(probes.join().expect("instrumenting does not panic")?);
        Ok(Harness {
            classes,
            probes,
            agent: None,
        })
    })
}

impl WarmCompiler {
    /// Why `has_fast_entry` is false for this toolchain, as a clause. It starts no JVM.
    pub fn fallback_reason(toolchain: &Toolchain) -> Result<String> {
        if !fast_flags::are_honoured(toolchain) {
            let flags = toolchain.flags.join(" ");
            return Ok(format!("the fast driver may not obey `{flags}`"));
        }
        let classes = build_drivers(toolchain, toolchain_key(toolchain)?)?;
        Ok(match fs::read_to_string(classes.join(FAST_DRIVER_ERROR)) {
            Ok(error) => format!("the fast driver does not compile against it ({error})"),
            Err(_) => "the fast driver cannot start on its internals".to_owned(),
        })
    }
}

fn build_drivers(toolchain: &Toolchain, key: Sha256) -> Result<PathBuf> {
    let stock = [sources::CORE, sources::stock_driver(toolchain)].concat();
    let both = [&stock, sources::fast_driver(toolchain)].concat();
    cached("drivers", with_sources(key, &both), |out| {
        let intellij = intellij_package(toolchain)?;
        let compile = |sources: &[JavaSource]| {
            let fitted = |it: &JavaSource| (it.name, it.text.replace(SHADED_INTELLIJ, intellij));
            compile_java(
                &toolchain.host,
                sources.iter().map(fitted),
                &toolchain.jars,
                out,
            )
        };
        compile(&both)
            .or_else(|error| {
                let DoesNotCompile(message) = error.downcast()?;
                fs::write(out.join(FAST_DRIVER_ERROR), message)?;
                compile(&stock)
            })
            .with_context(|| {
                format!(
                    "cannot build the harness for compiler version {} with JDK {}",
                    toolchain.version, toolchain.host.version
                )
            })
    })
}

/// A distribution of Kotlin leaves IntelliJ's classes where they are.
fn intellij_package(toolchain: &Toolchain) -> Result<&'static str> {
    let is_plain = toolchain.compiler == Compiler::Kotlin
        && toolchain.has_file("com/intellij/openapi/Disposable.class")?;
    Ok(if is_plain {
        "com.intellij"
    } else {
        SHADED_INTELLIJ
    })
}
