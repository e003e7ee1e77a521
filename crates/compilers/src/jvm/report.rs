//! Reads the JSON of `harness/core/Report.java`.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::internal_error;
use super::template::template;
use subject::outcome::{Diagnostic, Execution, Outcome, Trace, Verdict};
use subject::source::SourceFile;

#[derive(Deserialize)]
struct Report {
    verdict: Verdict,
    diagnostics: Vec<Diagnostic>,
    trace: Option<Trace>,
    cpu_micros: u64,
    execution: Option<Execution>,
}

pub fn read(json: &[u8], files: &[SourceFile]) -> Result<Outcome> {
    let report: Report =
        serde_json::from_slice(json).context("cannot read the harness's report")?;
    let (mut diagnostics, mut trace, mut verdict) = (Vec::new(), report.trace, report.verdict);
    for found in report.diagnostics {
        match internal_error::behind(&found, files) {
            Some(error) if trace.is_none() => (verdict, trace) = (Verdict::Crashed, Some(error)),
            Some(_) => {}
            None => diagnostics.push(complete(found, files)),
        }
    }
    Ok(Outcome {
        verdict,
        diagnostics,
        trace,
        cpu_micros: report.cpu_micros,
        execution: report.execution.filter(|_| verdict == Verdict::Accepted),
    })
}

fn complete(mut diagnostic: Diagnostic, files: &[SourceFile]) -> Diagnostic {
    if diagnostic.code.is_empty() {
        diagnostic.code = template(&diagnostic.message, files);
    }
    let main = files.iter().find(|file| !file.is_java()).or(files.first());
    let file = std::mem::take(&mut diagnostic.file);
    if main.is_some_and(|main| main.base_name() == file) {
        return diagnostic;
    }
    if file.ends_with(".java") {
        // Its line must not pass for a line of the main file.
        diagnostic.message = format!("{file}:{}: {}", diagnostic.line, diagnostic.message);
        diagnostic.line = 0;
    } else if files.iter().any(|it| it.base_name() == file) {
        diagnostic.file = file;
    }
    diagnostic
}
