//! The plans that are one change simpler.

use super::plan::Plan;
use super::row::Row;
use super::shapes::{Shape, all_steps};
use crate::dialect::Dialect;

pub fn simpler<'a>(plan: &Plan<'a>) -> Vec<Plan<'a>> {
    let mut plans = Vec::new();
    let mut propose = |change: &dyn Fn(&mut Plan<'a>)| {
        let mut changed = plan.clone();
        change(&mut changed);
        plans.push(changed);
    };
    if plan.steps.len() > 2 {
        for &step in &plan.steps {
            propose(&|it| it.steps = vec![step]);
        }
    }
    for at in 0..plan.steps.len() {
        propose(&|it| {
            it.steps.remove(at);
        });
    }
    propose(&|it| it.setting = &it.shape.settings[0]);
    propose(&|it| it.writes_types = false);
    for (at, step) in plan.steps.iter().enumerate() {
        for (shape, plainer) in plainer_steps(step, plan.dialect) {
            if shape.seed.name == plan.shape.seed.name {
                propose(&|it| it.steps[at] = plainer);
            } else {
                // One slow routine of a compiler shows in several shapes, and is still one bug.
                propose(&|it| {
                    (it.shape, it.steps, it.setting) = (shape, vec![plainer], &shape.settings[0])
                });
            }
        }
    }
    plans.retain(|it| !it.steps.is_empty() && it.is_coherent());
    plans
}

/// Those that this step varies, and those that they vary in turn.
fn plainer_steps(step: &Row, dialect: &Dialect) -> Vec<(&'static Shape, &'static Row)> {
    let mut found = Vec::new();
    for (shape, plainer) in all_steps().filter(|(_, it)| step.plainer.contains(&it.name)) {
        found.extend(plainer_steps(plainer, dialect));
        found.extend(plainer.text(dialect).map(|_| (shape, plainer)));
    }
    found
}
