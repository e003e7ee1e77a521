//! What other compilers, and other releases, say of a finding's program.

use std::time::Duration;

use anyhow::Result;

use super::confirm::start_stock;
use super::finding::{Opinion, Record};
use crate::check::{Judgement, check};
use crate::dialect::Dialect;
use crate::oracle::judge;
use crate::print::print;
use crate::source::{Language, SourceFile};
use crate::toolchain::{self, Compiler, CompilerSpec, Version};

/// Adds the opinions that `records` lack, starting each compiler once. Only with `fetch` does it
/// install one.
pub fn gather(records: &mut [Record], fetch: bool, time_limit: Duration) -> Result<()> {
    for witness in witnesses(records, fetch)? {
        let language = witness.compiler.language();
        let lacks = |record: &&mut Record| {
            let finding = &record.finding;
            let is_its_own = finding.compiler == witness && finding.discovery.build.is_none();
            !is_its_own
                && finding
                    .evidence
                    .iter()
                    .all(|opinion| opinion.compiler != witness)
        };
        let questions = records
            .iter_mut()
            .filter(lacks)
            .filter_map(|record| Some((in_language(record, language)?, record)));
        let questions: Vec<_> = questions.collect();
        if questions.is_empty() {
            continue;
        }
        eprintln!("Asking {witness}");
        let ask = || -> Result<()> {
            let mut compiler = start_stock(&toolchain::resolve(&witness)?, time_limit)?;
            for (source, Record { finding, .. }) in questions {
                let outcome = compiler.compile(&[source])?;
                let detail = judge(finding.expected, &outcome).map(|failure| failure.code);
                finding.evidence.push(Opinion {
                    compiler: witness.clone(),
                    verdict: outcome.verdict,
                    detail,
                });
            }
            Ok(())
        };
        if let Err(error) = ask() {
            eprintln!("misjudge: no evidence from {witness}: {error:#}");
        }
    }
    Ok(())
}

/// Each compiler's default release; and of the findings' own compiler, the installed releases next
/// to their own, the oldest and the newest.
fn witnesses(records: &[Record], fetch: bool) -> Result<Vec<CompilerSpec>> {
    let mut witnesses = Vec::new();
    for compiler in Compiler::ALL {
        let installed: Vec<String> = toolchain::installed_releases(compiler)?
            .into_iter()
            .map(|(version, _)| version)
            .collect();
        let default = toolchain::default_version(compiler).or(installed.last().map(String::as_str));
        let mut versions: Vec<&str> = default
            .into_iter()
            .filter(|default| fetch || installed.iter().any(|it| it == default))
            .collect();
        let own = records
            .iter()
            .map(|record| &record.finding.compiler)
            .filter(|spec| spec.compiler == compiler);
        for version in own.filter_map(CompilerSpec::version) {
            let before = installed
                .iter()
                .rfind(|other| Version::new(other) < version);
            let after = installed.iter().find(|other| Version::new(other) > version);
            versions.extend(
                [installed.first(), before, after, installed.last()]
                    .into_iter()
                    .flatten()
                    .map(String::as_str),
            );
        }
        versions.sort_by_key(|version| Version::new(version));
        versions.dedup();
        witnesses.extend(
            versions
                .into_iter()
                .map(|version| CompilerSpec::release(compiler, version)),
        );
    }
    Ok(witnesses)
}

/// `None` if the program is not certainly well typed in that language.
fn in_language(record: &Record, language: Language) -> Option<SourceFile> {
    let Record {
        finding, source, ..
    } = record;
    if language == finding.compiler.compiler.language() {
        return Some(source.clone());
    }
    let is_valid = check(&finding.tree, Dialect::of(language)).judgement() == Judgement::WellTyped;
    is_valid.then(|| SourceFile::main(language, print(&finding.tree, language)))
}
