//! The plans that are one change simpler.

use super::plan::Plan;
use super::row::{Row, available};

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
    for (at, &step) in plan.steps.iter().enumerate() {
        let plainer = |step: &&Row| {
            available(plan.shape.steps, plan.dialect).find(|it| Some(it.name) == step.plainer)
        };
        for plainer in std::iter::successors(plainer(&step), plainer) {
            propose(&|it| it.steps[at] = plainer);
        }
    }
    plans.retain(|it| !it.steps.is_empty() && it.is_coherent());
    plans
}
