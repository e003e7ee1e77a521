//! Reduces a finding or a fuzzer's input, as a typed tree.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::Arguments;
use crate::case::{Case, Mode};
use crate::check::{Judgement, check};
use crate::choice::Input;
use crate::engine::recipe;
use crate::jvm::{Entry, Options};
use crate::oracle::judge;
use crate::remote::RemoteCompiler;
use crate::report;
use crate::source::SourceFile;
use crate::toolchain::{self, CompilerSpec, Toolchain};
use crate::triage::confirm::stock_outcome;
use crate::triage::finding::Record;
use crate::triage::shrink::{Raw, Shrinker};
use crate::triage::store::{self, FINDING_FILE};

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { path, out, .. } = arguments;
    let is_free =
        !out.exists() || fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_free,
        "{} already exists; give a new --out",
        out.display()
    );

    let (toolchain, case, input) = load(arguments)?;
    let time_limit = Duration::from_secs(arguments.time_limit);
    let mut compiler = RemoteCompiler::start(
        &toolchain,
        &Options {
            coverage: false,
            time_limit,
        },
        Entry::Fast,
    )?;
    let outcome = compiler.compile(&case.sources())?;
    let failure = judge(case.expected, &outcome);
    let failure = failure.with_context(|| {
        format!(
            "{} accepts the program in {}, as it should",
            toolchain.label(),
            path.display()
        )
    })?;
    eprintln!(
        "Reducing, and keeping {}: {}",
        failure.symptom, failure.code
    );
    let mut compile = |sources: &[SourceFile]| compiler.compile(sources).map(Some);
    let mut shrunk = Shrinker::new(Duration::from_secs(arguments.time)).shrink(
        Raw {
            case,
            input,
            failure,
            outcome,
        },
        &mut compile,
    )?;

    let stock = stock_outcome(&toolchain, &shrunk.sources, time_limit)?;
    ensure!(
        shrunk.confirm(stock),
        "the stock compiler does not confirm `{}`",
        shrunk.signature
    );
    let mut record = Record::new(&toolchain, shrunk, 0.0);
    if let Some(twin) = record.annotated_twin() {
        record.finding.annotated_verdict =
            Some(stock_outcome(&toolchain, &twin, time_limit)?.verdict);
    }
    store::create(out, &record)?;
    report::write_finding(out, &store::read(out)?)?;

    let Record {
        finding, source, ..
    } = &record;
    let (before, lines, seconds) = (
        finding.discovery.unreduced_lines,
        source.text.lines().count(),
        finding.discovery.reduction_seconds,
    );
    eprintln!(
        "Reduced {before} lines to {lines} in {seconds:.1} s, and stored them in {}",
        out.display()
    );
    if arguments.json {
        let folder = out.to_string_lossy();
        let line = json!({"folder": folder, "signature": finding.signature, "unreduced_lines": before, "lines": lines, "seconds": seconds});
        writeln!(io::stdout(), "{line}")?;
    } else {
        write!(io::stdout(), "{}", source.text)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn load(arguments: &Arguments) -> Result<(Toolchain, Case, Vec<u8>)> {
    let Arguments {
        compiler,
        path,
        ingredients,
        ..
    } = arguments;
    if path.is_dir() {
        return load_finding(path, compiler);
    }
    if path.ends_with(FINDING_FILE) {
        return load_finding(&path.with_file_name("."), compiler);
    }
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take(Input::MAX_BYTES as u64).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    let (toolchain, focus) = ingredients.resolve(compiler)?;
    let case = Case::decode(
        &Input::from_bytes(&bytes),
        &recipe(&toolchain, focus)?,
        Mode::Inferred,
    );
    Ok((toolchain, case, bytes))
}

/// Starts from the stored tree, so it does not matter what the generator now makes of the input.
fn load_finding(folder: &Path, compiler: &CompilerSpec) -> Result<(Toolchain, Case, Vec<u8>)> {
    let Record { finding, input, .. } = store::read(folder)?;
    let toolchain = toolchain::resolve(compiler)?.with_libraries(&finding.libraries)?;
    let dialect = toolchain.dialect();
    let judgement = check(&finding.tree, dialect).judgement();
    ensure!(
        judgement == Judgement::WellTyped,
        "the program in {} is no valid {} ({judgement})",
        folder.display(),
        dialect.name
    );
    Ok((
        toolchain,
        Case {
            dialect,
            program: finding.tree,
            expected: finding.expected,
            rules: Default::default(),
        },
        input,
    ))
}
