//! Refines the arms, while they stay an exhaustive split of the subject's values.

use super::super::dominance::Truth;
use super::super::hierarchy::Site;
use super::super::model::{Arm, Kind, Pattern, Problem, Ty};
use super::Decoder;
use crate::choice::{Choice, Key};

const MOST_ARMS: usize = 12;
const MOST_DEPTH: usize = 3;

/// A pattern's key, which other arms do not affect.
fn key(pattern: &Pattern) -> u64 {
    let own = match pattern {
        Pattern::Boolean(value) => usize::from(*value),
        Pattern::Constant(_, index) => *index,
        _ => 0,
    };
    let head = (pattern.class_id().map_or(0, |class| class + 1), own).key();
    pattern
        .components()
        .iter()
        .fold(head, |outer, inner| (outer, key(inner)).key())
}

impl Decoder {
    pub(super) fn ranked_sites(&self, choice: Choice) -> Vec<Site<'_>> {
        let describe = |site: &Site| {
            let whole = key(&self.problem.arms[site.arm].alternatives[site.alternative]);
            (
                site.path
                    .iter()
                    .fold(whole, |outer, index| (outer, index).key()),
                1,
            )
        };
        choice.ranked(self.problem.sites(), describe).collect()
    }

    pub(super) fn refine(&mut self, choice: Choice) {
        let is_whole = self.problem.arms == [Arm::plain(Pattern::Any)];
        if !is_whole && choice.at("skip").percent(30) {
            return;
        }
        let sites = self.ranked_sites(choice);
        if let Some(refined) = sites.iter().find_map(|site| self.refined(site, choice)) {
            self.problem = refined;
        }
    }

    fn refined(&self, site: &Site, choice: Choice) -> Option<Problem> {
        let (problem, rules) = (&self.problem, self.rules);
        let parts = self.parts(site, choice);
        let is_legal = |pattern| {
            problem.is_legal_site(
                &Site {
                    pattern,
                    ..site.clone()
                },
                rules,
            )
        };
        if parts.is_empty()
            || problem.arms.len() + parts.len() > MOST_ARMS + 1
            || !parts.iter().all(is_legal)
        {
            return None;
        }
        let mut patterns: Vec<Pattern> = problem.cases().map(|(it, _)| it.clone()).collect();
        let wholes = parts
            .iter()
            .map(|part| problem.alternative_with(site, part.clone()));
        let possible: Vec<Pattern> = wholes.filter(|it| problem.is_possible(it, rules)).collect();
        if possible.is_empty() {
            return None;
        }
        patterns.splice(site.arm..=site.arm, possible);
        // Two parents of one class bring it in twice.
        let mut arms: Vec<Arm> = Vec::new();
        for pattern in patterns {
            let hides = |arm: &Arm| {
                problem.dominates(&arm.alternatives[0], &pattern, &problem.subject, rules)
            };
            if pattern == Pattern::Any || arms.iter().all(|arm| hides(arm) == Truth::No) {
                arms.push(Arm::plain(pattern));
            }
        }
        (arms != problem.arms).then(|| problem.edited(|it| it.arms = arms))
    }

    /// Patterns that together take what the site's does; none if it cannot be split.
    pub(super) fn parts(&self, site: &Site, choice: Choice) -> Vec<Pattern> {
        let problem = &self.problem;
        let ty = match site.pattern {
            Pattern::Any => problem.widened(&site.ty),
            Pattern::Test(tested) => tested,
            _ => return Vec::new(),
        };
        let test = |class| Pattern::Test(problem.starred(class));
        let mut parts: Vec<Pattern> = match *ty {
            Ty::Boolean => vec![Pattern::Boolean(true), Pattern::Boolean(false)],
            Ty::Top if choice.at("open").percent(25) => {
                let classes = self.ranked_classes(choice.at("class"), |_| 1);
                vec![test(classes[0]), site.pattern.clone()]
            }
            Ty::Class(class, _) => match problem.kind(class) {
                Kind::Record if site.path.len() < MOST_DEPTH => {
                    let arity = problem.classes[class].fields.len();
                    vec![Pattern::Record(class, vec![Pattern::Any; arity])]
                }
                kind if kind.is_extensible() => {
                    let own = (!kind.is_abstract()).then_some(class);
                    problem.children(class).chain(own).map(test).collect()
                }
                kind => {
                    let indices = 0..kind.constants().unwrap_or(0);
                    indices
                        .map(|index| Pattern::Constant(class, index))
                        .collect()
                }
            },
            _ => Vec::new(),
        };
        if !parts.is_empty() && *site.pattern == Pattern::Any && problem.admits_null(&site.ty) {
            parts.push(Pattern::Null);
        }
        parts
    }
}
