//! Adds the best of several new statements, after RemGen (Tu et al., ISSRE 2022).

use std::collections::HashMap;

use super::Search;
use model::choice::{ChunkKind, Input};
use model::generate::{RuleUses, generate};

const CANDIDATES: usize = 6;

#[derive(Clone, Copy)]
pub enum Score {
    /// The paper's: the sum of the squared uses of each rule.
    Squares,
    /// Rewards rules, and pairs of rules, that few earlier snippets had.
    Rare,
}

/// How many snippets had each pair of rules. A rule alone is paired with itself.
#[derive(Default)]
pub struct Rarity(HashMap<(&'static str, &'static str), u32>);

impl Rarity {
    pub fn score(&self, score: Score, snippet: &RuleUses) -> f64 {
        match score {
            Score::Squares => snippet.values().map(|&uses| f64::from(uses).powi(2)).sum(),
            Score::Rare => {
                let seen = |pair| self.0.get(&pair).copied().unwrap_or(0);
                pairs(snippet)
                    .map(|pair| 1.0 / f64::from(1 + seen(pair)))
                    .sum()
            }
        }
    }

    pub fn note(&mut self, snippet: &RuleUses) {
        pairs(snippet).for_each(|pair| *self.0.entry(pair).or_default() += 1);
    }
}

fn pairs(snippet: &RuleUses) -> impl Iterator<Item = (&'static str, &'static str)> {
    snippet.keys().flat_map(|&first| {
        snippet
            .range(first..)
            .map(move |(&second, _)| (first, second))
    })
}

/// Each candidate is generated in place, so it draws on the variables and types in scope there.
pub fn splice_best(search: &mut Search, input: &mut Input, score: Score) {
    search.make_room(input, ChunkKind::Statement);
    let (_, before) = generate(input, &search.recipe);
    let candidates = (0..CANDIDATES).map(|_| {
        let mut longer = input.clone();
        longer.chunks.push(search.new_chunk(ChunkKind::Statement));
        let longer = Input::from_bytes(&longer.to_bytes());
        let (_, mut snippet) = generate(&longer, &search.recipe);
        snippet.retain(|rule, uses| {
            *uses = uses.saturating_sub(before.get(rule).copied().unwrap_or(0));
            *uses > 0
        });
        (search.rarity.score(score, &snippet), snippet, longer)
    });
    if let Some((_, snippet, best)) = candidates.max_by(|one, other| one.0.total_cmp(&other.0)) {
        search.rarity.note(&snippet);
        *input = best;
    }
}
