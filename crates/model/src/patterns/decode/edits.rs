//! Turns an exhaustive split into a near miss, or into another way to say the same.

use super::super::hierarchy::Site;
use super::super::model::{Arm, Pattern, Problem, Role, Ty};
use super::Decoder;
use crate::choice::Choice;

/// How many sites an edit tries before it gives up.
const TRIES: usize = 4;

struct Edit {
    name: &'static str,
    percent: u64,
    apply: fn(&Decoder, &Site, Choice) -> Option<Problem>,
}

const fn edit(
    name: &'static str,
    percent: u64,
    apply: fn(&Decoder, &Site, Choice) -> Option<Problem>,
) -> Edit {
    Edit {
        name,
        percent,
        apply,
    }
}

const EDITS: &[Edit] = &[
    edit("generalise", 30, generalise),
    edit("generalise again", 15, generalise),
    edit("spell out", 30, spell_out),
    edit("narrow", 15, narrow),
    edit("retarget", 10, retarget),
    edit("drop", 28, drop_arm),
    edit("duplicate", 6, duplicate),
    edit("guarded copy", 10, guarded_copy),
    edit("guard", 8, guard),
    edit("negate", 15, negate),
    edit("null", 8, add_null),
    edit("default", 6, add_default),
    edit("reorder", 25, reorder),
    edit("merge", 20, merge),
    edit("return early", 18, return_early),
];

impl Decoder {
    pub(super) fn edit(&mut self, choice: Choice) {
        for edit in EDITS {
            let choice = choice.at(edit.name);
            if choice.percent(edit.percent) {
                let sites = self.ranked_sites(choice.at("site"));
                let edited = sites
                    .iter()
                    .filter_map(|site| (edit.apply)(self, site, choice.at("how")));
                self.adopt(
                    edited.take(TRIES).collect::<Vec<_>>(),
                    Problem::has_legal_arms,
                );
            }
        }
    }
}

/// The wider arm goes last, where it is least likely to hide another.
fn generalise(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let problem = &decoder.problem;
    let class = site.pattern.class_id();
    let above = |id| {
        class
            .is_some_and(|class| problem.inherits(class, id))
            .into()
    };
    let wider = match decoder.ranked_classes(choice, above).first() {
        _ if !site.path.is_empty() && choice.at("any").percent(50) => Pattern::Any,
        _ if choice.at("top").percent(8) => Pattern::Test(Ty::Top),
        ancestor => Pattern::Test(problem.starred(*ancestor?)),
    };
    let mut edited = problem.with_pattern(site, wider);
    edited.arms[site.arm..].rotate_left(1);
    (*site.pattern != Pattern::Any).then_some(edited)
}

/// Writes the type that a wildcard or a star stands for, or lets a test take null.
fn spell_out(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    let problem = &decoder.problem;
    let tested = match (site.pattern, problem.widened(&site.ty)) {
        (Pattern::Any, Ty::Class(class, _)) => problem.starred(*class),
        (Pattern::Any, ty) => ty.clone(),
        (Pattern::Test(Ty::Class(class, Some(_))), _) => {
            Ty::class(*class, Some(problem.solved_argument(&site.ty, *class)))
        }
        (Pattern::Test(ty), _) if problem.admits_null(&site.ty) => ty.clone().nullable(),
        _ => return None,
    };
    Some(problem.with_pattern(site, Pattern::Test(tested)))
}

fn narrow(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let part = choice.one_of(&decoder.parts(site, choice))?.clone();
    Some(decoder.problem.with_pattern(site, part))
}

/// Tests for any class that shares a value with the site's type, which may be unrelated to it.
fn retarget(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let problem = &decoder.problem;
    let class = site.ty.without_null().class_id()?;
    let overlaps = |other| {
        let mut heirs = problem.class_ids();
        heirs
            .any(|heir| problem.inherits(heir, class) && problem.inherits(heir, other))
            .into()
    };
    let other = *decoder.ranked_classes(choice, overlaps).first()?;
    Some(problem.with_pattern(site, Pattern::Test(problem.starred(other))))
}

fn drop_arm(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    Some(decoder.problem.edited(|it| drop(it.arms.remove(site.arm))))
}

fn duplicate(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let place = choice.below(decoder.problem.arms.len() + 1)?;
    Some(
        decoder
            .problem
            .edited(|it| it.arms.insert(place, it.arms[site.arm].clone())),
    )
}

fn guarded_copy(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    Some(decoder.problem.edited(|it| {
        it.arms.insert(site.arm, it.arms[site.arm].clone());
        it.arms[site.arm].role = Role::Guarded;
    }))
}

fn guard(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    Some(
        decoder
            .problem
            .edited(|it| it.arms[site.arm].role = Role::Guarded),
    )
}

/// Replaces an arm by the negation of another's test.
fn negate(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let problem = &decoder.problem;
    let negated = Pattern::NegatedTest(problem.starred(site.pattern.class_id()?));
    let place = choice.below(problem.arms.len())?;
    let edited = || problem.edited(|it| it.arms[place] = Arm::plain(negated));
    decoder.rules.arms_are_conditions.then(edited)
}

fn add_null(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    Some(
        decoder
            .problem
            .edited(|it| it.arms.insert(site.arm, Arm::plain(Pattern::Null))),
    )
}

fn add_default(decoder: &Decoder, _: &Site, _: Choice) -> Option<Problem> {
    Some(
        decoder
            .problem
            .edited(|it| it.arms.push(Arm::plain(Pattern::Any))),
    )
}

fn reorder(decoder: &Decoder, site: &Site, choice: Choice) -> Option<Problem> {
    let other = choice.below(decoder.problem.arms.len())?;
    Some(decoder.problem.edited(|it| it.arms.swap(site.arm, other)))
}

fn merge(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    let previous = site.arm.checked_sub(1)?;
    Some(decoder.problem.edited(|it| {
        let merged = it.arms.remove(site.arm);
        it.arms[previous].alternatives.extend(merged.alternatives);
    }))
}

fn return_early(decoder: &Decoder, site: &Site, _: Choice) -> Option<Problem> {
    let edited = || {
        decoder.problem.edited(|it| {
            it.arms[..=site.arm].rotate_right(1);
            it.arms[0].role = Role::EarlyReturn;
        })
    };
    decoder.rules.arms_are_conditions.then(edited)
}
