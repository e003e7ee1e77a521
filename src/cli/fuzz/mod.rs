//! `misjudge fuzz`.

mod arguments;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use crate::campaign::summary::Summary;
use crate::campaign::{self, CampaignFolder, Notice};
use crate::report;
use crate::triage::evidence;
use crate::triage::grade::{Grade, grade};
use crate::triage::store::update_evidence;
use subject::note;

pub use arguments::Arguments;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let policy = arguments.policy()?;
    let (toolchain, options) = arguments::resolve(arguments)?;
    // A reader that has gone is no reason to stop: everything is in the folder too.
    let print = |line| drop(arguments.json.then(|| writeln!(io::stdout(), "{line}")));
    let mut announce = |notice: Notice| {
        print(json!({
            "event": "finding",
            "id": notice.id,
            "folder": notice.folder.to_string_lossy(),
            "signature": notice.signature,
        }));
    };
    let ended = campaign::run(&toolchain, &options, &mut announce)?;
    if let Some(line) = ended.summary.counts.seeded.describe() {
        note!("{line}");
    }
    for (result, programs) in &ended.summary.counts.votes {
        note!("Votes {result}: {programs}");
    }
    if !arguments.no_evidence && !ended.was_interrupted {
        // Gathering may be interrupted, or fail.
        report::write_all(&options.out)?;
        let store = CampaignFolder::at(&options.out).findings();
        let mut records = store.load()?;
        evidence::gather(&mut records, false, options.time_limit)?;
        for record in records {
            update_evidence(&store.folder_of(&record.finding.id), record.finding)?;
        }
    }
    report::write_all(&options.out)?;
    conclude(&ended.summary, &options.out)?;
    let mut summary = serde_json::to_value(&ended.summary)?;
    summary["event"] = "summary".into();
    let mut news = ended.new_findings;
    if let Some(changed) = &ended.summary.changed {
        note!(
            "Changed methods: {} reached of {}",
            changed.reached,
            changed.methods
        );
    }
    if let Some(baseline) = &options.baseline {
        news = report::compare_builds(
            &options.out,
            [&toolchain, baseline],
            &policy,
            options.time_limit,
        )?;
        summary["regressions"] = news.into();
    }
    print(summary);
    Ok(ExitCode::from(u8::from(news > 0)))
}

/// Says what the campaign holds, and what to open first.
fn conclude(summary: &Summary, out: &Path) -> Result<()> {
    let mut records = CampaignFolder::at(out).findings().load()?;
    records.retain(|it| it.finding.known.is_none());
    let counts = &summary.counts;
    note!(
        "Compiled {} programs; {} failed, and {} of those were not looked at",
        counts.programs,
        counts.failures,
        counts.failures.saturating_sub(counts.reduced)
    );
    let repeats = summary
        .hits
        .values()
        .sum::<u64>()
        .saturating_sub(records.len() as u64);
    if repeats > 0 {
        note!("Repeats: {repeats} reduced programs showed a known bug or an earlier finding again");
    }
    let Some(best) = records.iter().min_by_key(|it| grade(&it.finding).0) else {
        return Ok(());
    };
    let count = |wanted| {
        records
            .iter()
            .filter(|it| grade(&it.finding).0 == wanted)
            .count()
    };
    note!(
        "Findings: {}",
        Grade::ALL
            .map(|it| format!("{} {it}", count(it)))
            .join(", ")
    );
    let first = CampaignFolder::at(out)
        .findings()
        .folder_of(&best.finding.id)
        .join(report::MARKDOWN_FILE);
    note!(
        "Start with {}, or see all in {}",
        first.display(),
        out.join(report::PAGE_FILE).display()
    );
    Ok(())
}
