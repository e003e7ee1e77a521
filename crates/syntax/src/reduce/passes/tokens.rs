//! Deletes lines, brackets and short runs of tokens. It needs no tree, so it also suits a file
//! that does not parse.

use anyhow::Result;

use super::unwrap::classes_to_bodies;
use crate::edit::{Change, Edit};
use crate::program::FILE_BREAK;
use crate::reduce::draft::Draft;
use crate::reduce::search::Search;
use crate::tree::Tree;

const LONGEST_RUN: usize = 4;

pub fn run(search: &mut Search) -> Result<()> {
    let tree = &Tree::parse(search.best());
    let mut draft = Draft::new(search, tree);
    draft.each(&classes_to_bodies(tree))?;
    draft.each(&brackets(tree))?;
    draft.in_groups(lines(tree))?;
    let tree = &Tree::parse(search.best());
    Draft::new(search, tree).each(&runs(tree))
}

fn brackets(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, partner) in tree.partners.iter().enumerate() {
        if let Some(partner) = partner.filter(|&partner| partner > index) {
            let [open, close] = [index, partner].map(|index| tree.tokens[index].span.clone());
            changes.push(vec![Edit::delete(open.start..close.end)]);
            changes.push(vec![Edit::delete(open.end..close.start)]);
            changes.push(vec![Edit::delete(open), Edit::delete(close)]);
        }
    }
    changes
}

fn lines(tree: &Tree) -> Vec<Change> {
    let mut start = 0;
    let mut changes = Vec::new();
    for line in tree.text.split(['\n', FILE_BREAK]) {
        if !line.trim().is_empty() {
            changes.push(vec![Edit::delete(start..start + line.len())]);
        }
        start += line.len() + 1;
    }
    changes
}

fn runs(tree: &Tree) -> Vec<Change> {
    let mut changes = Vec::new();
    for length in (1..=LONGEST_RUN).rev() {
        for (first, run) in tree.tokens.windows(length).enumerate() {
            let indices = first..first + length;
            let mut partners = tree.partners[indices.clone()].iter().flatten();
            if partners.all(|partner| indices.contains(partner)) {
                changes.push(vec![Edit::delete(
                    run[0].span.start..run[length - 1].span.end,
                )]);
            }
        }
    }
    changes
}
