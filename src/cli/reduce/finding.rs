//! Reduces a finding or a fuzzer's input, as a typed tree.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::Arguments;
use crate::cli::pin::read_input;
use crate::dialect::ReadsDialect;
use crate::engine::Decoder;
use crate::engine::literal::{Literal, pinned};
use crate::reduce::ensure_empty;
use crate::report;
use crate::seed::Seed;
use crate::triage::confirm::ask_stock;
use crate::triage::finding::{Finding, Record};
use crate::triage::raw::RawFailure;
use crate::triage::reduce::Reducer;
use crate::triage::store::{self, FINDING_FILE};
use crate::triage::{exploit, fatal, provenance};
use compilers::jvm::Trust;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::case::Basis;
use model::case::Case;
use model::oracle::try_case;
use subject::note;
use subject::outcome::Verdict;
use subject::source::SourceFile;
use subject::task::Task;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let Arguments { path, out, .. } = arguments;
    ensure_empty(out)?;

    let (toolchain, cases, input) = load(arguments)?;
    let time_limit = Duration::from_secs(arguments.time_limit);
    let mut compiler = RemoteCompiler::start_fast(&toolchain, time_limit)?;
    let mut compile =
        |sources: &[SourceFile], task: &Task| compiler.perform(sources, task).map(Some);
    let mut failures = cases.into_iter().map(|case| {
        let sources = case.sources();
        anyhow::Ok(
            try_case(case, &sources, &mut compile)?.and_then(|trial| RawFailure::of(trial, &input)),
        )
    });
    let raw = failures.find_map(Result::transpose).with_context(|| {
        format!(
            "{} does with the program in {} as it should",
            toolchain.label(),
            path.display()
        )
    })??;
    let raw = pinned(raw, &toolchain);
    note!(
        "Reducing, and keeping {}: {}",
        raw.failure.symptom,
        raw.failure.code
    );
    let patience = Duration::from_secs(arguments.time);
    let mut reducer = Reducer::new(Arc::new(move |taken| taken <= patience));
    let mut stock = RemoteCompiler::start_stock(&toolchain, time_limit)?;
    let mut shrunk = if raw.outcome.verdict == Verdict::TimedOut {
        fatal::reduce(raw.clone(), &mut reducer, &mut stock)?.unwrap_or_else(|| raw.unreduced())
    } else {
        reducer.shrink(raw, &mut compile)?.shrunk
    };
    let answer = ask_stock(
        &mut stock,
        &shrunk.claim,
        toolchain.dialect(),
        &shrunk.sources,
    )?;
    ensure!(
        shrunk.confirm(answer),
        "the stock compiler does not confirm `{}`",
        shrunk.signature
    );
    let mut record = Record::new(&toolchain, shrunk, 0.0);
    if let Some(twin) = record.annotated_twin() {
        record.finding.annotated_verdict = Some(stock.compile(&twin)?.verdict);
    }
    record.finding.exploit = exploit::find(&toolchain, &record)?;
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
    note!(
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

fn load(arguments: &Arguments) -> Result<(Toolchain, Vec<Case>, Vec<u8>)> {
    let Arguments {
        compiler,
        path,
        ingredients,
        oracles,
        ..
    } = arguments;
    if path.is_dir() {
        return load_finding(path, compiler);
    }
    if path.ends_with(FINDING_FILE) {
        return load_finding(&path.with_file_name("."), compiler);
    }
    let bytes = read_input(path)?;
    let (mut toolchain, focus) = ingredients.resolve(compiler)?;
    if !Literal::is_marked(&bytes) {
        Trust::Libraries.grant();
    } else if let Some(Ok(literal)) = Literal::read(&bytes) {
        let libraries = [toolchain.libraries.clone(), literal.libraries].concat();
        toolchain = toolchain.with_libraries(&libraries)?;
    }
    let decoder = Decoder::new(&toolchain, focus, oracles.resolve(&toolchain)?)?;
    let cases = decoder
        .exact_cases(&bytes)
        .with_context(|| format!("cannot use {}", path.display()))?;
    Ok((toolchain, cases, bytes))
}

/// Starts from the stored tree, so it does not matter what the generator now makes of the input.
fn load_finding(folder: &Path, compiler: &CompilerSpec) -> Result<(Toolchain, Vec<Case>, Vec<u8>)> {
    let record = store::read(folder)?;
    let (sources, Record { finding, input, .. }) = (record.sources(), record);
    let toolchain = finding.toolchain(compiler)?;
    // The source may have been edited, so a pair's other program is made anew.
    let seeded = finding
        .claim
        .seeded()
        .filter(|it| !matches!(it.basis, Basis::Witness { .. }))
        .and_then(|claim| {
            let stored = Case::seeded(toolchain.dialect(), claim.clone(), sources);
            Seed::of(&stored)?.case_like(&stored)
        });
    let case = seeded.map_or_else(|| case_of_finding(&finding, &toolchain, folder), Ok)?;
    Ok((toolchain, vec![case], input))
}

pub fn case_of_finding(finding: &Finding, toolchain: &Toolchain, folder: &Path) -> Result<Case> {
    ensure!(
        finding.claim.expectation().is_none(),
        "the finding in {} has no tree; give its source instead",
        folder.display()
    );
    let dialect = toolchain.dialect();
    // A match or a family is a program of one dialect alone.
    let is_at_home =
        finding.claim.faults().is_some() || dialect.name == finding.compiler.dialect().name;
    let case = Case::restore(&finding.tree, &finding.claim, dialect).filter(|_| is_at_home);
    let case = case.with_context(|| {
        format!(
            "the verdict on the program in {} is not certain in {}",
            folder.display(),
            dialect.name
        )
    })?;
    provenance::allow_run(&case.program, &case.claim, &case.sources(), dialect)?;
    Ok(case)
}
