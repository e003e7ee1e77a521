//! Picks a family by an input's bytes.

use super::plan::Plan;
use super::row::available;
use super::shapes::all_steps;
use crate::choice::{Choice, Input};
use crate::dialect::Dialect;

pub const MOST_STEPS: usize = 3;

pub fn plan<'a>(input: &Input, dialect: &'a Dialect) -> Plan<'a> {
    match input.chunks.last() {
        Some(chunk) => draw(chunk.choice().at("growth"), dialect),
        None => plan(&Input::from_bytes(&[0]), dialect),
    }
}

fn draw<'a>(choice: Choice<'_>, dialect: &'a Dialect) -> Plan<'a> {
    let steps = all_steps().filter(|(_, step)| step.text(dialect).is_some());
    let (shape, first) = choice
        .at("first")
        .ranked(steps, |(_, step)| (step.name, 1))
        .next()
        .expect("every dialect has steps");
    let setting = choice
        .at("setting")
        .ranked(available(shape.settings, dialect), |it| (it.name, 1))
        .next()
        .expect("a shape with steps has a setting");
    let mut plan = Plan {
        dialect,
        shape,
        steps: vec![first],
        setting,
        writes_types: choice.at("writes types").percent(30),
    };
    let count = choice.at("count").among(&[1, 2, 2, MOST_STEPS]);
    let others = available(shape.steps, dialect);
    for step in choice.at("others").ranked(others, |it| (it.name, 1)) {
        plan.steps.push(step);
        if plan.steps.len() > count || !plan.is_coherent() {
            plan.steps.pop();
        }
    }
    plan
}
