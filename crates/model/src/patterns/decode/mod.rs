//! Bytes become a problem. Each chunk adds a class and refines an arm; the first also picks the
//! subject and the edits. A step that would leave the problem ill formed is skipped.

mod classes;
mod edits;
mod split;

use super::model::{Arm, Pattern, Problem, Ty};
use super::rules::Rules;
use crate::choice::{Choice, Chunk, Input};
use crate::dialect::Dialect;

/// Stands in for the chunks that a short input lacks.
const PADDING: &[u8] = b"#t\x00#t\x01#t\x02";

impl Problem {
    pub fn decode(input: &Input, dialect: &Dialect) -> Problem {
        let padding = Input::from_bytes(PADDING).chunks;
        let chunks: Vec<&Chunk> = input
            .chunks
            .iter()
            .chain(padding.iter().skip(input.chunks.len()))
            .collect();
        let mut decoder = Decoder {
            rules: Rules::of(dialect),
            problem: Problem {
                classes: Vec::new(),
                subject: Ty::Top,
                variable_bound: Ty::Top,
                arms: vec![Arm::plain(Pattern::Any)],
                statement: false,
            },
            class_keys: Vec::new(),
        };
        let first = chunks[0].choice();
        decoder.declare_classes(&chunks);
        decoder.pick_subject(first.at("subject"));
        for chunk in &chunks {
            decoder.refine(chunk.choice().at("refine"));
        }
        decoder.edit(first.at("edit"));
        decoder.problem
    }
}

struct Decoder {
    rules: &'static Rules,
    problem: Problem,
    /// Picks go by these, so that a new class changes only the picks that it wins.
    class_keys: Vec<u64>,
}

impl Decoder {
    /// The classes with a weight above zero, in the order to try them.
    fn ranked_classes(&self, choice: Choice, weight: impl Fn(usize) -> u32) -> Vec<usize> {
        let classes = self.problem.class_ids().filter(|&class| weight(class) > 0);
        choice
            .ranked(classes, |&class| (self.class_keys[class], weight(class)))
            .collect()
    }

    /// Takes the first candidate that is legal, and says whether there was one.
    fn adopt(
        &mut self,
        candidates: impl IntoIterator<Item = Problem>,
        is_legal: impl Fn(&Problem, &Rules) -> bool,
    ) -> bool {
        let legal = candidates.into_iter().find(|it| is_legal(it, self.rules));
        legal.map(|problem| self.problem = problem).is_some()
    }
}
