//! `misjudge features --check`: holds each idiom to its signature, on a real compiler.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use compilers::jvm::{Entry, Options};
use compilers::remote::{QUICK_JVM, RemoteCompiler};
use compilers::toolchain::{self, CompilerSpec};
use model::case::samples::sample;
use model::ir::Idiom;
use model::ir::idiom::IdiomKind;
use model::oracle::ask;
use subject::note;

use crate::dialect::ReadsDialect;
use crate::idioms;

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Prints the idioms that the compiler disagrees with. The status is 1 if there are any.
pub fn check(spec: &CompilerSpec) -> Result<ExitCode> {
    let toolchain = toolchain::resolve(spec)?;
    let (files, dialect) = (idioms::of_release(&toolchain)?, toolchain.dialect());
    let all: Vec<Arc<Idiom>> = files.iter().flat_map(|it| &it.idioms).cloned().collect();
    let options = Options::unprobed(TIME_LIMIT);
    let mut compiler =
        RemoteCompiler::start_with(&toolchain, &options, Entry::Fast, &QUICK_JVM[..1])?;
    let mut complaint = |idioms: &[Arc<Idiom>], is_staged| -> Result<Option<String>> {
        let Some(mut case) = sample(idioms, &all, dialect) else {
            return Ok(Some("no type suits its signature".into()));
        };
        case.program.is_staged = is_staged;
        let sources = case.sources();
        let answer = ask(&case.claim, dialect, &sources, &mut |sources, task| {
            compiler.perform(sources, task).map(Some)
        })
        .with_context(|| format!("cannot check {}", idioms[0].name))?;
        let answer = answer.context("the compiler gave no answer")?;
        let line = |number: u32| {
            sources[0]
                .text
                .lines()
                .nth((number as usize).wrapping_sub(1))
                .unwrap_or_default()
                .trim()
        };
        let error = answer.outcome.errors().next().map(|it| {
            format!(
                "\n    {}\n    {}",
                line(it.line),
                it.message.replace('\n', "\n    ")
            )
        });
        Ok(answer.failure.map(|failure| {
            format!(
                "{failure}{}",
                error.unwrap_or_else(|| format!(
                    "\n    {}",
                    sources[0].text.trim_end().replace('\n', "\n    ")
                ))
            )
        }))
    };
    let mut failed = 0;
    // Those of one file share a compile, unless it fails. Two ways to write a type would hide each other.
    let is_shared = |it: &Idiom| it.fault.is_none() && it.kind == IdiomKind::Code;
    for file in &files {
        let (shared, alone): (Vec<_>, Vec<_>) =
            file.idioms.iter().cloned().partition(|it| is_shared(it));
        let apart = Vec::from_iter(shared.iter().filter(|it| !it.is_joint).cloned());
        let mut tries = Vec::new();
        for (batch, is_staged) in [(shared, false), (apart, true)] {
            if !batch.is_empty() && tries.is_empty() && complaint(&batch, is_staged)?.is_some() {
                tries.extend(batch.into_iter().map(|it| (it, is_staged)));
            }
        }
        for (idiom, is_staged) in tries
            .into_iter()
            .chain(alone.into_iter().map(|it| (it, false)))
        {
            if let Some(complaint) = complaint(std::slice::from_ref(&idiom), is_staged)? {
                failed += 1;
                let how = if is_staged {
                    ", compiled apart from its declarations"
                } else {
                    ""
                };
                writeln!(io::stdout(), "{}{how}: {complaint}", idiom.name)?;
            }
        }
    }
    note!(
        "{} disagrees with {failed} of {} idioms",
        toolchain.label(),
        all.len()
    );
    Ok(ExitCode::from(u8::from(failed > 0)))
}
