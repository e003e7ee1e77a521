//! Chooses the places to slice from.

use anyhow::Result;

use super::slice::{Level, slice};
use crate::reduce::search::Search;
use crate::tree::{Id, Role, Tree};

const FINEST_FIRST: [Level; 3] = [Level::Statements, Level::Functions, Level::Classes];

/// Slices from the line that the compiler blames. Most crashes name no line, so then it bisects
/// the declarations and statements, from the outside in, for the one whose slice keeps the bug.
pub fn run(search: &mut Search) -> Result<()> {
    let tree = &Tree::parse(search.best());
    let blamed = search
        .judge
        .blamed_line
        .map_or(Vec::new(), |line| items_on(tree, line));
    if !blamed.is_empty() {
        let slices = FINEST_FIRST
            .iter()
            .map(|&level| ((), slice(tree, &blamed, level)));
        search.first_kept(slices)?;
    }
    let tree = &Tree::parse(search.best());
    let mut seeds = tree[Tree::ROOT].children.clone();
    let mut levels = &FINEST_FIRST[..];
    while !search.is_over() {
        if let [only] = seeds[..] {
            seeds = suspects_in(tree, only);
            if seeds.len() == 1 {
                continue;
            }
        }
        if seeds.is_empty() {
            break;
        }
        let (front, back) = seeds.split_at(middle(tree, &seeds));
        let slices = levels.iter().enumerate().flat_map(|(coarseness, &level)| {
            let halves = [back, front].into_iter();
            halves.map(move |half| ((coarseness, half), slice(tree, half, level)))
        });
        match search.first_kept(slices)? {
            Some((coarseness, half)) => (levels, seeds) = (&levels[coarseness..], half.to_vec()),
            // Either half may need the whole of the other, but perhaps not the whole of its parts.
            None => {
                let parts = seeds.iter().flat_map(|&seed| suspects_in(tree, seed));
                seeds = parts.collect();
            }
        }
    }
    Ok(())
}

fn suspects_in(tree: &Tree, id: Id) -> Vec<Id> {
    let mut items = tree.nearest(id, |id| tree.is_item(id));
    items.retain(|&item| !matches!(tree[item].role, Role::Import | Role::Package));
    items
}

/// Splits two or more nodes into parts of about equal size.
fn middle(tree: &Tree, nodes: &[Id]) -> usize {
    let sizes = nodes.iter().map(|&id| tree.tokens_in(&tree[id].span).len());
    let half = sizes.clone().sum::<usize>() / 2;
    let mut total = 0;
    let front = sizes.take_while(|size| {
        total += size;
        total - size / 2 <= half
    });
    front.count().clamp(1, nodes.len() - 1)
}

/// In each file, the smallest item around the whole line. A diagnostic does not name its file.
fn items_on(tree: &Tree, line: usize) -> Vec<Id> {
    let in_file = |file: Id| {
        let mut lines = tree.source(file).split_inclusive('\n');
        let before = lines.by_ref().take(line.saturating_sub(1));
        let start = tree[file].span.start + before.map(str::len).sum::<usize>();
        let first = tree.tokens[tree.tokens_in(&(start..start + lines.next()?.len()))].first()?;
        let mut items = tree[file]
            .descendants
            .clone()
            .filter(|&id| tree.is_item(id));
        items.rfind(|&id| tree[id].span.contains(&first.span.start))
    };
    tree.all(Role::File).filter_map(in_file).collect()
}
