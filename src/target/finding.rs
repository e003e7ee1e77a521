//! Confirms and prints what a `cargo fuzz` target found.

use std::fs;

use anyhow::{Context, Result};

use crate::jvm::stock_command;
use crate::oracle::Symptom;
use crate::toolchain::Toolchain;
use crate::triage::shrink::Shrunk;

const MOST_FRAMES: usize = 25;

/// Runs the compiler's own command line on the reduced program.
pub fn stock_compiler_fails(toolchain: &Toolchain, shrunk: &Shrunk) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join(&shrunk.source.name);
    fs::write(&file, &shrunk.source.text)?;
    let output = stock_command(toolchain, &[file], folder.path())
        .output()
        .context("cannot run the stock compiler")?;
    Ok(!output.status.success())
}

pub fn describe(toolchain: &Toolchain, shrunk: &Shrunk) -> String {
    let Shrunk {
        signature,
        source,
        outcome,
        unreduced_lines,
        ..
    } = shrunk;
    let (spec, failure) = (toolchain.spec(), &signature.failure);
    let behaviour = match failure.symptom {
        Symptom::WronglyRejected => "rejects",
        Symptom::Crash => "crashes on",
        Symptom::Slow => "takes too long over",
    };
    let mut lines = vec![
        format!(
            "\n==== {} {behaviour} this well-typed program (reduced from {unreduced_lines} lines) ====\n",
            toolchain.label()
        ),
        source.text.clone(),
    ];
    lines.extend(
        outcome
            .errors()
            .map(|error| format!("{}:{}: {}", source.name, error.line, error.message)),
    );
    if let Some(trace) = &outcome.trace {
        let exception = if trace.exception.is_empty() {
            "timeout"
        } else {
            &trace.exception
        };
        lines.push(format!("== Java Exception: {exception}: {}", trace.message));
        let frames = trace.frames.iter().take(MOST_FRAMES);
        lines.extend(frames.map(|frame| {
            format!(
                "\tat {}.{}({}:{})",
                frame.class, frame.method, frame.file, frame.line
            )
        }));
    }
    lines.extend([
        format!("DEDUP_TOKEN: {} {}\n", failure.symptom, failure.code),
        format!("To reproduce, save the program as {0} and run:\n    misjudge check {spec} {0}", source.name),
        format!("To store it with a report, give the artifact that is named below to:\n    misjudge reduce {spec} ARTIFACT --out FOLDER"),
        "To fuzz past it, run:\n    misjudge known add FOLDER\n\n".to_owned(),
    ]);
    lines.join("\n")
}
