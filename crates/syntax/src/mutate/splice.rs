//! Puts a piece of another program into this one.

use super::borrow::Loan;
use super::change::{Change, is_movable};
use super::draw::Draw;
use super::places::{is_value, is_whole_type, operand};
use crate::tree::{Id, Role, Tree};

const LARGEST_PIECE: usize = 800;

pub fn any(draw: &mut Draw<'_>, donor: &Tree) -> Option<Change> {
    draw.pick([expression, ty, item])?(draw, donor)
}

pub fn expression(draw: &mut Draw<'_>, donor: &Tree) -> Option<Change> {
    let (tree, language) = (draw.tree, draw.language);
    let site = site(draw, |id| is_value(tree, id))?;
    let piece = piece(draw, donor, |id| {
        is_value(donor, id) && !donor[id].children.is_empty()
    })?;
    let mut loan = Loan::new(draw, donor, site);
    let code = operand(&loan.take(piece)?, language, tree, site);
    Some(loan.settle(Change::replacing(tree.span(site), &code)))
}

pub fn ty(draw: &mut Draw<'_>, donor: &Tree) -> Option<Change> {
    let tree = draw.tree;
    let site = site(draw, |id| is_whole_type(tree, id))?;
    let piece = piece(draw, donor, |id| {
        is_whole_type(donor, id) && !donor[id].children.is_empty()
    })?;
    let is_everywhere = draw.rng.u8(..3) == 0;
    let mut loan = Loan::new(draw, donor, site);
    let code = loan.take(piece)?;
    // A type seldom can change in one place alone.
    let is_site = |&id: &Id| {
        id == site
            || is_everywhere && is_whole_type(tree, id) && tree.source(id) == tree.source(site)
    };
    let edits = tree
        .ids()
        .filter(is_site)
        .flat_map(|id| Change::replacing(tree.span(id), &code).edits);
    Some(loan.settle(Change::of(edits.collect())))
}

/// A declaration or a statement, mostly into the kind of place that it came from.
pub fn item(draw: &mut Draw<'_>, donor: &Tree) -> Option<Change> {
    let tree = draw.tree;
    let site = site(draw, |id| {
        is_movable(tree, id) && tree[tree[id].parent].role != Role::File
    })?;
    let goes_anywhere = draw.rng.bool();
    let piece = piece(draw, donor, |id| {
        let is_at_home = donor[donor[id].parent].role == tree[tree[site].parent].role;
        is_movable(donor, id) && (is_at_home || goes_anywhere && donor[id].role.declares())
    })?;
    let mut loan = Loan::new(draw, donor, site);
    let code = loan.take(piece)?;
    Some(loan.settle(Change::before_item(tree, site, &code)?))
}

fn site(draw: &mut Draw<'_>, fits: impl Fn(Id) -> bool) -> Option<Id> {
    let (tree, language) = (draw.tree, draw.language);
    draw.node(|id| tree[id].language == language && fits(id))
}

fn piece(draw: &mut Draw<'_>, donor: &Tree, fits: impl Fn(Id) -> bool) -> Option<Id> {
    let language = draw.language;
    draw.pick(donor.ids().filter(|&id| {
        donor[id].language == language && donor[id].span.len() <= LARGEST_PIECE && fits(id)
    }))
}
