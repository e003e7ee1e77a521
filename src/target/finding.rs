//! Confirms and prints what a `cargo fuzz` target found.

use std::path::PathBuf;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::dialect::ReadsDialect;
use crate::engine::literal::Literal;
use crate::files::write_atomically;
use crate::triage::raw::ReducedFailure;
use crate::triage::signature::Signature;
use compilers::jvm::stock_command;
use compilers::toolchain::Toolchain;
use compilers::user_source::write_files;
use model::case::{Case, Claim};
use model::oracle::Symptom;
use subject::source::SourceFile;

const MOST_FRAMES: usize = 25;

/// Runs the compiler's own command line on the reduced program.
pub fn stock_compiler_fails(toolchain: &Toolchain, shrunk: &ReducedFailure) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let files = write_files(&shrunk.sources, folder.path())?;
    let options = shrunk.claim.run().map_or(&[][..], |run| &run.level.options);
    let output = stock_command(
        &toolchain
            .clone()
            .with_options(options)
            .with_options(&toolchain.flags_to_add(&shrunk.sources)),
        &files,
        folder.path(),
    )
    .output()
    .context("cannot run the stock compiler")?;
    Ok(!output.status.success())
}

/// Writes the reduced program as a literal input, beside libFuzzer's own artifact.
pub fn pin(
    toolchain: &Toolchain,
    shrunk: &ReducedFailure,
    artifact_prefix: &str,
) -> Result<PathBuf> {
    let ReducedFailure {
        program,
        claim,
        sources,
        ..
    } = shrunk.clone();
    let case = Case::pinned(toolchain.dialect(), program, claim, sources);
    let mut literal = Literal::of(&[case], &shrunk.input, toolchain);
    literal.signature = Some(shrunk.signature.clone());
    let bytes = literal.to_bytes();
    let path = PathBuf::from(format!(
        "{artifact_prefix}pinned-{}",
        hex::encode(&Sha256::digest(&bytes)[..20])
    ));
    write_atomically(&path, &bytes)?;
    Ok(path)
}

pub fn describe(toolchain: &Toolchain, shrunk: &ReducedFailure) -> String {
    let ReducedFailure {
        signature,
        sources,
        outcome,
        unreduced_lines,
        ..
    } = shrunk;
    let (source, java_files) = (&sources[0], &sources[1..]);
    let (spec, failure) = (toolchain.spec(), &signature.failure);
    let behaviour = match failure.symptom {
        Symptom::WronglyRejected => "rejects",
        Symptom::Crash => "crashes on",
        Symptom::Slow => "takes too long over",
        Symptom::WronglyAccepted => "misses the fault in",
        Symptom::MisleadingReport => "misreports",
        Symptom::Miscompiled => "miscompiles",
    };
    let (kind, reason) = match &shrunk.claim {
        Claim::WellTyped => ("well-typed program", None),
        Claim::Reported(_) => ("program", None),
        Claim::Seeded(seeded) => {
            let pair = seeded.pair().map(|it| {
                format!(
                    "\nIt accepts this, which differs by the rewrite `{}`:\n{}",
                    it.rewrite,
                    listing(&it.other)
                )
            });
            (
                "program",
                Some(format!(
                    "Its seed is {}.{}",
                    seeded.seed,
                    pair.unwrap_or_default()
                )),
            )
        }
        Claim::Fault(fault) => (
            "ill-typed program",
            Some(format!("Line {}: {}", fault.line, fault.reason)),
        ),
        Claim::Run(run) => (
            "well-typed program",
            Some(format!(
                "With {}, it must print:\n{}",
                run.level, run.output
            )),
        ),
        Claim::Match(problem) => ("match", Some(problem.reason(toolchain.dialect()))),
        Claim::Growth { curve, .. } => (
            "well-typed program",
            curve.as_ref().map(ToString::to_string),
        ),
    };
    let mut lines = vec![
        format!(
            "\n==== {} {behaviour} this {kind} (reduced from {unreduced_lines} lines) ====\n",
            toolchain.label()
        ),
        listing(sources),
    ];
    lines.extend(reason);
    lines.extend(
        outcome
            .errors()
            .map(|error| format!("{}:{}: {}", source.name, error.line, error.message)),
    );
    let execution = outcome.execution.as_ref();
    lines.extend(execution.map(|it| format!("It prints:\n{}", it.output)));
    if let Some(trace) = outcome
        .trace
        .as_ref()
        .or(execution.and_then(|it| it.ending.as_ref()))
    {
        let exception = if trace.exception.is_empty() {
            "timeout"
        } else {
            &trace.exception
        };
        lines.push(format!("{exception}: {}", trace.message));
        let frames = trace.frames.iter().take(MOST_FRAMES);
        lines.extend(frames.map(|frame| format!("\tat {frame}")));
    }
    lines.extend([
        format!("DEDUP_TOKEN: {} {}\n", failure.symptom, failure.code),
        format!("To reproduce, save the program as {0} and run:\n    misjudge check {spec} {0}{1}", source.name, java_files.iter().map(|file| format!(" --with {}", file.name)).collect::<String>()),
        format!("To store it with a report, give an artifact that is named below to:\n    misjudge reduce {spec} ARTIFACT --out FOLDER"),
        "To fuzz past it, run:\n    misjudge known add FOLDER\n".to_owned(),
        crash_state(toolchain, signature),
    ]);
    lines.join("\n")
}

/// ClusterFuzz tells bugs apart by the first three frames after this heading. A wrong verdict has no
/// frames, and a crash's own vary with its callers, so these are made from the signature.
fn crash_state(toolchain: &Toolchain, signature: &Signature) -> String {
    let root = signature.root.as_deref().unwrap_or(signature);
    let symptom = root.failure.symptom;
    let mut frames: Vec<String> = root.failure.code.split(" < ").map(Into::into).collect();
    if !root.failure.identifies_bug() {
        frames.push(format!("needs {}", root.topics().join(" ")));
    }
    frames.push(format!("{} {symptom}", toolchain.compiler));
    let frames = frames.iter().map(|frame| {
        let name = frame.replace(|it: char| !it.is_ascii_alphanumeric() && it != '.', "_");
        format!("\tat {name}(signature)\n")
    });
    format!(
        "== Java Exception: {symptom}\n{}",
        frames.collect::<String>()
    )
}

/// The main file, then each Java file under its name.
pub fn listing(sources: &[SourceFile]) -> String {
    let java_files = sources[1..]
        .iter()
        .map(|file| format!("\n// {}\n{}", file.name, file.text));
    std::iter::once(sources[0].text.clone())
        .chain(java_files)
        .collect()
}
