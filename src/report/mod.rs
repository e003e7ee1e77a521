//! Reports for people: Markdown and a regression test for each finding, and a page for them all.

mod collection;
mod command;
mod comparison;
mod content;
mod coverage;
mod highlight;
mod investigation;
mod location;
mod markdown;
mod page;
mod plot;
mod rank;
mod regression;
mod releases;
mod rules;
mod similar;
mod templates;
mod tracker;

mod validity;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::files::write_atomically;
use crate::triage::finding::Record;
pub use collection::Collection;
pub use comparison::{Policy, compare_builds};
use content::Content;
pub use coverage::{COVERAGE_PAGE, Coverage, LCOV_FILE};
pub use investigation::{Investigation, Step};
pub use markdown::is_web_link;
pub use releases::describe_bisection;

pub const PAGE_FILE: &str = "report.html";
pub const MARKDOWN_FILE: &str = "report.md";
pub const REGRESSION_FOLDER: &str = "regression";

/// Writes every report of a campaign or a folder of findings. Runs no compiler.
pub fn write_all(dir: &Path) -> Result<()> {
    write_collection(&Collection::open(dir)?)
}

pub fn write_collection(collection: &Collection) -> Result<()> {
    for record in &collection.records {
        write_finding(&collection.folder_of(record), record)?;
    }
    let page = page::render(collection)?;
    write_atomically(&collection.dir.join(PAGE_FILE), page.as_bytes())
}

/// Writes the Markdown report and the regression test into a finding's folder.
pub fn write_finding(folder: &Path, record: &Record) -> Result<()> {
    if let Some(placement) = regression::Placement::if_exportable(record) {
        let tests = folder.join(REGRESSION_FOLDER);
        fs::create_dir_all(&tests).with_context(|| format!("cannot create {}", tests.display()))?;
        write_atomically(
            &tests.join(placement.file),
            regression::render(record)?.as_bytes(),
        )?;
    }
    let report = Content::of(record, folder).markdown()?;
    write_atomically(&folder.join(MARKDOWN_FILE), report.as_bytes())
}
