//! Tries a pass's changes, and accumulates those that keep the bug.

use anyhow::Result;

use super::search::Search;
use crate::edit::{Change, Edit, apply};
use crate::lexer::Span;
use crate::tree::Tree;

pub struct Draft<'a, 's> {
    search: &'a mut Search<'s>,
    tree: &'a Tree,
    kept: Vec<Edit>,
}

impl<'a, 's> Draft<'a, 's> {
    /// `tree` is that of the search's best program.
    pub fn new(search: &'a mut Search<'s>, tree: &'a Tree) -> Self {
        let kept = Vec::new();
        Self { search, tree, kept }
    }

    pub fn is_gone(&self, span: Span) -> bool {
        is_covered(&self.kept, &Edit::delete(span))
    }

    /// Keeps the first change that helps, and gives its index.
    pub fn first(&mut self, changes: &[Change]) -> Result<Option<usize>> {
        self.first_ready(changes, &[])
    }

    /// As `first`, but passes over a change while any of its `obstacles` is still there.
    fn first_ready(
        &mut self,
        changes: &[Change],
        obstacles: &[Vec<Span>],
    ) -> Result<Option<usize>> {
        let Self { search, tree, kept } = self;
        let bytes: usize = search.best().files.iter().map(|file| file.text.len()).sum();
        let least_gain = (bytes as f64 * search.judge.least_share) as usize;
        let candidates = changes
            .iter()
            .enumerate()
            .filter(|(_, change)| gain(change) >= least_gain)
            // A change's first edit is its purpose; the others adapt the code around it.
            .filter(|(_, change)| change.first().is_some_and(|edit| !is_covered(kept, edit)))
            .filter(|(index, _)| {
                let mut spans = obstacles.get(*index).into_iter().flatten();
                spans.all(|span| is_covered(kept, &Edit::delete(span.clone())))
            })
            .map(|(index, change)| {
                let text = apply(&tree.text, kept.iter().chain(change));
                (index, tree.program.with_texts(&text))
            });
        let found = search.first_kept(candidates)?;
        if let Some(index) = found {
            kept.extend_from_slice(&changes[index]);
        }
        Ok(found)
    }

    pub fn each(&mut self, changes: &[Change]) -> Result<()> {
        self.each_ready(changes, &[])
    }

    pub fn each_ready(
        &mut self,
        mut changes: &[Change],
        mut obstacles: &[Vec<Span>],
    ) -> Result<()> {
        while let Some(index) = self.first_ready(changes, obstacles)? {
            changes = &changes[index + 1..];
            obstacles = obstacles.get(index + 1..).unwrap_or_default();
        }
        Ok(())
    }

    /// Delta debugging: all changes at once, then by halves, by quarters, and at last one by one.
    pub fn in_groups(&mut self, mut changes: Vec<Change>) -> Result<()> {
        let mut group = changes.len();
        while group > 0 && !self.search.is_over() {
            let groups: Vec<Change> = changes.chunks(group).map(<[Change]>::concat).collect();
            self.each(&groups)?;
            changes.retain(|change| {
                change
                    .first()
                    .is_some_and(|edit| !is_covered(&self.kept, edit))
            });
            group = if group == 1 {
                0
            } else {
                group.div_ceil(2).min(changes.len())
            };
        }
        Ok(())
    }
}

/// In bytes. Edits that overlap count twice, which only costs a try.
fn gain(change: &Change) -> usize {
    let removed: usize = change.iter().map(|edit| edit.span.len()).sum();
    removed.saturating_sub(change.iter().map(|edit| edit.text.len()).sum())
}

fn is_covered(kept: &[Edit], edit: &Edit) -> bool {
    kept.iter().any(|earlier| earlier.covers(edit))
}
