//! The passes, and the loop that runs them to a fixed point.

mod delta;
mod files;

mod inline;
mod layout;
mod locate;
mod rename;
mod signature;
mod slice;
mod strip;
mod stub;
mod tokens;
mod unwrap;

use anyhow::Result;

#[cfg(test)]
pub(super) use self::slice::{Level, slice};
use super::draft::Draft;
use super::search::Search;
use crate::edit::Change;
use crate::tree::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Pass {
    /// Drop the files that no other file names
    Files,
    /// Keep what the failing place needs
    Slice,
    /// Hierarchical delta debugging
    Hdd,
    /// Delete subtrees, the largest first
    Pardis,
    /// Stub, unwrap, inline, strip and rename
    Transform,
    /// Merge a project's files
    Merge,
    /// Delete lines, brackets and tokens
    Tokens,
}

/// `docs/reducing.md` has the measurements behind this order.
pub const DEFAULT_ORDER: &[Pass] = &[
    Pass::Files,
    Pass::Slice,
    Pass::Pardis,
    Pass::Transform,
    Pass::Merge,
    Pass::Tokens,
];

/// Steps that remove this share of the text come first. Otherwise one pass spends its tries on the
/// details of code that the next removes whole.
const LARGE_STEP: f64 = 0.04;

type Transformation = fn(&Tree) -> Vec<Change>;

/// Most of these succeed, so they are tried in groups.
pub(super) const LIKELY: [Transformation; 4] = [
    strip::comments,
    stub::bodies,
    strip::imports,
    strip::modifiers,
];
pub(super) const SINGLE: [Transformation; 6] = [
    unwrap::changes,
    inline::changes,
    signature::parameters,
    signature::type_parameters,
    strip::supertypes,
    stub::parts,
];
/// These remove no token, and make earlier verdicts useless, so they wait until the end.
pub(super) const COSMETIC: [Transformation; 2] = [stub::literals, rename::changes];

impl Pass {
    fn name(self) -> &'static str {
        match self {
            Self::Files => "dropping files",
            Self::Slice => "slicing",
            Self::Hdd | Self::Pardis => "deleting subtrees",
            Self::Transform => "transforming",
            Self::Merge => "merging files",
            Self::Tokens => "deleting tokens",
        }
    }

    fn run(self, search: &mut Search) -> Result<()> {
        search.judge.watcher.begins(self.name());
        match self {
            Self::Files => files::drop_unused(search),
            Self::Slice => locate::run(search),
            Self::Hdd => delta::by_levels(search),
            Self::Pardis => delta::by_size(search),
            Self::Transform => {
                in_groups(search, &LIKELY)?;
                SINGLE.iter().try_for_each(|changes| {
                    let tree = &Tree::parse(search.best());
                    Draft::new(search, tree).each(&changes(tree))
                })
            }
            Self::Merge => files::merge(search),
            Self::Tokens => tokens::run(search),
        }
    }
}

pub fn run_to_fixed_point(search: &mut Search, order: &[Pass]) -> Result<()> {
    repeat(search, order, LARGE_STEP)?;
    repeat(search, order, 0.0)?;
    if order.contains(&Pass::Transform) {
        search.judge.watcher.begins("renaming");
        in_groups(search, &COSMETIC)?;
    }
    layout::run(search)
}

/// Repeats the passes until none can remove `least_share` of the text in one step.
fn repeat(search: &mut Search, order: &[Pass], least_share: f64) -> Result<()> {
    while !search.is_over() {
        let before = search.size();
        for &pass in order {
            search.judge.least_share = match pass {
                Pass::Hdd | Pass::Pardis | Pass::Transform => least_share,
                // It has many candidates and small gains, so it waits until the others are stuck.
                Pass::Tokens if least_share > 0.0 || search.size() < before => continue,
                Pass::Files | Pass::Slice | Pass::Merge | Pass::Tokens => 0.0,
            };
            if !search.is_over() {
                pass.run(search)?;
            }
        }
        if search.size() == before {
            break;
        }
    }
    Ok(())
}

fn in_groups(search: &mut Search, transformations: &[Transformation]) -> Result<()> {
    transformations.iter().try_for_each(|changes| {
        let tree = &Tree::parse(search.best());
        Draft::new(search, tree).in_groups(changes(tree))
    })
}
