//! Whether one case forbids a later one, after JLS 14.11.1 and 14.30.3.

use super::model::{Pattern, Problem, Role, Ty};
use super::rules::Rules;

/// Ordered so that `min` is "and" and `max` is "or".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    Unsure,
    Yes,
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

impl Problem {
    /// The first case that an earlier one surely forbids, or else one that it may.
    pub(super) fn dominated_case(&self, rules: &Rules) -> (Truth, Option<&Pattern>) {
        let mut worst = (Truth::No, None);
        let whole_arms = self
            .arms
            .iter()
            .flat_map(|arm| arm.alternatives.iter().map(|_| arm.alternatives.len() == 1));
        for (index, (later, is_whole_arm)) in self.cases().zip(whole_arms).enumerate() {
            let earlier = self.cases().take(index);
            for (earlier, _) in earlier.filter(|(_, role)| *role == Role::Plain) {
                let truth = if rules.constants_are_labels {
                    self.label_forbids(earlier, later, rules)
                } else {
                    // Warnings are about arms, and another alternative may keep this one alive.
                    let most = if is_whole_arm {
                        Truth::Yes
                    } else {
                        Truth::Unsure
                    };
                    most.min(self.dominates(earlier, later.0, &self.subject, rules))
                };
                if truth > worst.0 {
                    worst = (truth, Some(later.0));
                }
            }
        }
        worst
    }

    fn label_forbids(&self, earlier: &Pattern, later: (&Pattern, Role), rules: &Rules) -> Truth {
        let takes_all = |pattern| self.is_unconditional(pattern, &self.subject);
        match (earlier, later) {
            (Pattern::Any, (later, _)) => (!matches!(later, Pattern::Constant(..))).into(),
            (_, (later, Role::Plain)) if takes_all(earlier) && takes_all(later) => Truth::Yes,
            (_, (Pattern::Any, _)) => Truth::No,
            // The previews of the feature disagreed on this.
            (_, (Pattern::Null, _)) if takes_all(earlier) => Truth::Unsure,
            (_, (later, _)) => self.dominates(earlier, later, &self.subject, rules),
        }
    }

    pub(super) fn dominates(
        &self,
        earlier: &Pattern,
        later: &Pattern,
        ty: &Ty,
        rules: &Rules,
    ) -> Truth {
        match (earlier, later) {
            _ if earlier == later => Truth::Yes,
            // Java's `var` has the component's type, so it need not dominate a wider test.
            (Pattern::Any, Pattern::Test(tested)) if !self.erases_below(tested, ty) => {
                Truth::Unsure
            }
            (Pattern::Any, _) => Truth::Yes,
            // Only in Java does a test take a component that is null.
            (Pattern::Test(tested), Pattern::Any) => {
                (rules.constants_are_labels && self.erases_below(ty, tested)).into()
            }
            (Pattern::Test(tested), Pattern::Test(narrower)) => {
                self.erases_below(narrower, tested).into()
            }
            (Pattern::Test(tested), Pattern::Constant(class, _) | Pattern::Record(class, _)) => {
                self.erases_below(&Ty::class(*class, None), tested).into()
            }
            (Pattern::Record(record, these), Pattern::Record(other, those)) if record == other => {
                let Some(types) = self.component_types(ty, *record) else {
                    return Truth::Unsure;
                };
                let each = these.iter().zip(those).zip(&types);
                let each = each.map(|((this, that), ty)| self.dominates(this, that, ty, rules));
                each.min().unwrap_or(Truth::Yes)
            }
            _ => Truth::No,
        }
    }
}
