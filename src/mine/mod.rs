//! Lists the fixed typing bugs in a clone of a compiler, by the method of Chaliasos et al.
//! (OOPSLA 2021): a fix is a change to the type checker that names a ticket and has a test.

mod features;
mod history;
mod layout;
mod similar;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use compilers::toolchain::Compiler;
pub use features::is_generated;
use history::{Change, Commit};
use layout::Layout;
pub use similar::similar;

pub const FILE: &str = "bugs.jsonl";
/// A larger commit is a feature, a merge of branches or a sweep.
const MOST_FILES: usize = 100;
const MOST_SAMPLE_BYTES: usize = 4_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Fix {
    pub ticket: String,
    pub commit: String,
    pub date: String,
    pub title: String,
    /// The paths of the tests that it adds or changes.
    pub tests: Vec<String>,
    pub changed: Vec<Changed>,
    pub features: BTreeSet<String>,
    /// The start of what it adds to its tests.
    pub sample: String,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Changed {
    pub file: String,
    /// The nearest one that starts above a changed line.
    pub method: String,
}

/// Newest first. A commit that fixes several tickets gives a fix for each.
pub fn mine(
    compiler: Compiler,
    clone: &Path,
    progress: &indicatif::ProgressBar,
) -> Result<Vec<Fix>> {
    let layout = Layout::of(compiler);
    let is_fix = |commit: &Commit| {
        let has = |fits: fn(&Layout, &str) -> bool| commit.paths.iter().any(|it| fits(&layout, it));
        commit.paths.len() <= MOST_FILES
            && has(Layout::is_checker)
            && has(Layout::is_test)
            && !layout.tickets(commit).is_empty()
    };
    progress.set_message("Reading the history");
    let mut commits = history::commits(clone)?;
    let has_checker = commits
        .iter()
        .flat_map(|it| &it.paths)
        .any(|it| layout.is_checker(it));
    ensure!(
        has_checker,
        "the history of {} never changes the type checker of {compiler}",
        clone.display()
    );
    commits.retain(is_fix);
    let mut fixes = Vec::new();
    for (index, commit) in commits.iter().enumerate() {
        progress.set_message(format!("Reading fix {index} of {}", commits.len()));
        let changes = history::changes(clone, commit, |it| {
            layout.is_checker(it) || layout.is_test(it)
        })?;
        fixes.extend(fixes_of(commit, &changes, &layout, compiler));
    }
    Ok(fixes)
}

fn fixes_of(commit: &Commit, changes: &[Change], layout: &Layout, compiler: Compiler) -> Vec<Fix> {
    let (tests, sources): (Vec<&Change>, Vec<&Change>) =
        changes.iter().partition(|it| layout.is_test(&it.path));
    let changed: Vec<Changed> = sources
        .iter()
        .flat_map(|change| {
            change.methods.iter().map(|method| Changed {
                file: change.path.clone(),
                method: method.clone(),
            })
        })
        .collect();
    let fix = |ticket: String| {
        // Of several tickets' tests, each takes those that have its number.
        let number = ticket.rsplit(['#', '-']).next().unwrap_or_default();
        let has_own = tests.iter().any(|it| it.path.contains(number));
        let own: Vec<_> = tests
            .iter()
            .filter(|it| !has_own || it.path.contains(number))
            .collect();
        let mut sample: String = own.iter().map(|it| &*it.added).collect();
        let features = features::in_text(&sample, compiler.language());
        let end =
            (0..=MOST_SAMPLE_BYTES.min(sample.len())).rfind(|&at| sample.is_char_boundary(at));
        sample.truncate(end.unwrap_or(0));
        Fix {
            commit: commit.id.clone(),
            date: commit.date.clone(),
            title: commit.message.lines().next().unwrap_or_default().to_owned(),
            tests: own.iter().map(|it| it.path.clone()).collect(),
            changed: changed.clone(),
            features,
            sample,
            ticket,
        }
    };
    layout.tickets(commit).into_iter().map(fix).collect()
}

pub fn load(folder: &Path) -> Result<Vec<Fix>> {
    let path = folder.join(FILE);
    let read = || -> Result<Vec<Fix>> {
        let text = fs::read_to_string(&path)?;
        let fixes =
            serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}')).into_iter();
        Ok(fixes.collect::<Result<_, _>>()?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
