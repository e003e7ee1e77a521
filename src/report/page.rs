//! The HTML page of a campaign or a folder of findings.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;

use super::content::Content;
use super::plot::Plot;
use super::rank::ranked_groups;
use super::releases::{Observation, observations, order};
use super::{Collection, MARKDOWN_FILE, templates};
use crate::campaign::summary::Summary;
use crate::triage::finding::{Known, Record};
use crate::triage::known;
use crate::triage::store::Store;
use crate::triage::title::{release_name, title, tool_name};
use ::similar::TextDiff;
use compilers::toolchain::CompilerSpec;
use model::oracle::Symptom;

#[derive(Serialize)]
struct Page<'a> {
    name: String,
    summary: Option<&'a Summary>,
    flaky: usize,
    symptoms: BTreeSet<Symptom>,
    features: BTreeSet<String>,
    sections: Vec<Section<'a>>,
    listed_bugs: Vec<ListedBug<'a>>,
    columns: Vec<Columns>,
    plots: Vec<Plot>,
}

#[derive(Serialize)]
struct Section<'a> {
    status: &'static str,
    count: usize,
    groups: Vec<Vec<Card<'a>>>,
}

#[derive(Serialize)]
struct Card<'a> {
    number: usize,
    content: Content<'a>,
    markdown: String,
    /// The text of that file.
    report: String,
    features: Vec<String>,
    lines: usize,
    /// From the accepted program that is nearly this one.
    diff: Option<String>,
    hits: Option<u64>,
    /// Its row in the table of releases.
    cells: Vec<Option<Observation>>,
}

/// A bug that the campaign met and did not store, because a known-bug list has it.
#[derive(Serialize)]
struct ListedBug<'a> {
    id: &'a str,
    hits: u64,
    title: String,
    known: Known,
}

/// One compiler's part of the table of releases.
#[derive(Serialize)]
struct Columns {
    compiler: &'static str,
    releases: Vec<String>,
}

pub fn render(collection: &Collection) -> Result<String> {
    let (records, summary) = (&collection.records, collection.summary.as_ref());
    let releases = observed_releases(records);
    let mut numbers = 1..;
    let sections = [("new", false), ("known", true)].map(|(status, is_known)| {
        let belongs = |record: &&Record| record.finding.known.is_some() == is_known;
        let members: Vec<&Record> = records.iter().filter(belongs).collect();
        let groups = ranked_groups(&members).into_iter().map(|group| {
            let numbered = group.into_iter().zip(&mut numbers);
            numbered
                .map(|(record, number)| card(collection, record, number, &releases))
                .collect()
        });
        anyhow::Ok(Section {
            status,
            count: members.len(),
            groups: groups.collect::<Result<_>>()?,
        })
    });
    let absolute = std::path::absolute(&collection.dir)?;
    let page = Page {
        name: absolute
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string(),
        summary,
        flaky: collection.flaky,
        symptoms: records.iter().map(|it| it.finding.symptom).collect(),
        features: records
            .iter()
            .flat_map(|it| it.finding.shape.topics())
            .collect(),
        sections: sections.into_iter().collect::<Result<_>>()?,
        listed_bugs: summary.map_or_else(Vec::new, |it| listed_bugs(it, records)),
        columns: columns(&releases),
        plots: summary.map_or_else(Vec::new, plots),
    };
    templates::render("page.html", &page)
}

fn card<'a>(
    collection: &Collection,
    record: &'a Record,
    number: usize,
    releases: &[CompilerSpec],
) -> Result<Card<'a>> {
    let observed = observations(&record.finding);
    let cell = |release| {
        observed
            .iter()
            .find(|it| order(&it.release) == order(release))
    };
    let markdown = collection.relative_folder(record).join(MARKDOWN_FILE);
    let summary = collection.summary.as_ref();
    let content = Content::of(record, &collection.folder_of(record));
    Ok(Card {
        number,
        report: content.markdown()?,
        features: record.finding.shape.topics(),
        lines: record.source.text.lines().count(),
        diff: content.accepted_twin().map(|it| {
            TextDiff::from_lines(it, &record.source.text)
                .unified_diff()
                .context_radius(2)
                .to_string()
        }),
        content,
        markdown: markdown.display().to_string(),
        hits: summary.and_then(|it| it.hits.get(&record.finding.id).copied()),
        cells: releases.iter().map(|it| cell(it).cloned()).collect(),
    })
}

fn observed_releases(records: &[Record]) -> Vec<CompilerSpec> {
    let observed = records.iter().flat_map(|it| observations(&it.finding));
    let mut releases: Vec<_> = observed.map(|it| it.release).collect();
    releases.sort_by_key(order);
    releases.dedup_by_key(|it| order(it));
    releases
}

fn columns(releases: &[CompilerSpec]) -> Vec<Columns> {
    releases
        .chunk_by(|a, b| a.compiler == b.compiler)
        .map(|releases| Columns {
            compiler: tool_name(releases[0].compiler),
            releases: releases.iter().map(release_name).collect(),
        })
        .collect()
}

fn listed_bugs<'a>(summary: &'a Summary, stored: &[Record]) -> Vec<ListedBug<'a>> {
    let users = known::users_list().and_then(|list| Store::at(list).load());
    let users = users.unwrap_or_default();
    summary
        .hits
        .iter()
        .filter(|(id, _)| stored.iter().all(|it| it.finding.id != **id))
        .filter_map(|(id, &hits)| {
            let finding = &users
                .iter()
                .chain(known::built_in())
                .find(|it| it.finding.id == *id)?
                .finding;
            Some(ListedBug {
                id,
                hits,
                title: title(finding),
                known: finding.known.clone().unwrap_or_default(),
            })
        })
        .collect()
}

fn plots(summary: &Summary) -> Vec<Plot> {
    if summary.timeline.len() < 2 {
        return Vec::new();
    }
    vec![
        Plot::of("Edges covered", &summary.timeline, |it| it.edges),
        Plot::of("New findings", &summary.timeline, |it| it.findings),
    ]
}
