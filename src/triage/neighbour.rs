//! Finds the nearest program that a compiler gets right, beside one that it gets wrong.

use anyhow::Result;
use compilers::remote::RemoteCompiler;
use model::case::{Case, Claim};
use model::mutate::erase::keep_certain;
use model::oracle::Symptom;
use model::reduce::neighbours;
use subject::source::SourceFile;
use syntax::rewrite::REWRITES;

use super::confirm::ask_stock;
use super::finding::{Finding, Neighbour, Record};
use crate::dialect::ReadsDialect;

/// Reduction stopped because every smaller program behaves, so the first nearly always does.
const MOST_TRIED: usize = 4;

pub fn is_wanted(finding: &Finding) -> bool {
    let is_quick = matches!(
        finding.symptom,
        Symptom::WronglyRejected | Symptom::WronglyAccepted | Symptom::Crash
    );
    is_quick
        && finding.neighbour.is_none()
        && matches!(finding.claim, Claim::WellTyped | Claim::Fault(_))
}

/// An equivalent program comes first, since its verdict proves the bug.
pub fn find(record: &Record, stock: &mut RemoteCompiler) -> Result<Option<Neighbour>> {
    let Finding { tree, claim, .. } = &record.finding;
    let (dialect, own) = (record.finding.compiler.dialect(), record.sources());
    let Some(faults) = claim.faults() else {
        return Ok(None);
    };
    let mut behaves = |claim: &Claim, sources: &[SourceFile]| {
        anyhow::Ok(ask_stock(stock, claim, dialect, sources)?.failure.is_none())
    };
    // The release may have been rebuilt, or the source edited.
    if behaves(claim, &own)? {
        return Ok(None);
    }
    let program = syntax::program::Program { files: own.clone() };
    // A fault's lines would move, and a later release's grammar may differ from ours.
    for rewrite in REWRITES
        .iter()
        .filter(|it| it.keeps_rejection && *claim == Claim::WellTyped)
    {
        if let Some(other) = rewrite
            .apply(&program)
            .filter(|it| it.files[1..] == own[1..])
            && behaves(claim, &other.files)?
        {
            return Ok(Some(Neighbour {
                source: other.files[0].text.clone(),
                rewrite: Some(rewrite.difference.to_owned()),
            }));
        }
    }
    let proved = neighbours(tree, dialect).into_iter().filter_map(|mut it| {
        keep_certain(&mut it, dialect, faults).then(|| Case::of_tree(it, dialect, faults))?
    });
    let has_same_fault = |it: &Case| match (&it.claim, claim) {
        (Claim::Fault(theirs), Claim::Fault(mine)) => theirs.kind == mine.kind,
        _ => true,
    };
    let others = proved
        .filter(has_same_fault)
        .map(|it| (it.sources(), it.claim));
    for (sources, claim) in others
        .filter(|(it, _)| it[0] != own[0] && it[1..] == own[1..])
        .take(MOST_TRIED)
    {
        if behaves(&claim, &sources)? {
            return Ok(Some(Neighbour {
                source: sources[0].text.clone(),
                rewrite: None,
            }));
        }
    }
    Ok(None)
}
