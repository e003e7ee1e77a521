//! Picks mutation operators by Metropolis-Hastings, on their success so far.

use fastrand::Rng;

/// The share of the geometric distribution over ranks that lies past the last operator.
const TAIL: f64 = 0.05;

pub struct Chooser {
    /// For each operator, the worth of its mutants and their number.
    records: Vec<(f64, u32)>,
    current: usize,
    /// The geometric distribution's parameter. Zero makes the choice uniform.
    p: f64,
}

impl Chooser {
    pub fn guided(operators: usize) -> Self {
        Self {
            p: 1.0 - TAIL.powf(1.0 / operators as f64),
            ..Self::uniform(operators)
        }
    }

    pub fn uniform(operators: usize) -> Self {
        Self {
            // Each starts with one perfect mutant, so that all get a try.
            records: vec![(1.0, 1); operators],
            current: 0,
            p: 0.0,
        }
    }

    /// A move down the ranking by k places is accepted with probability (1-p)^k.
    pub fn choose(&mut self, rng: &mut Rng) -> usize {
        let proposed = rng.usize(..self.records.len());
        let places_down = self.rank(proposed).saturating_sub(self.rank(self.current));
        if rng.f64() < (1.0 - self.p).powi(places_down as i32) {
            self.current = proposed;
        }
        self.current
    }

    /// `worth` is from 0 to 1.
    pub fn record(&mut self, operator: usize, worth: f64) {
        let (total, count) = &mut self.records[operator];
        *total += worth;
        *count += 1;
    }

    fn rank(&self, operator: usize) -> usize {
        let mean = |&(total, count): &(f64, u32)| total / f64::from(count);
        let own = mean(&self.records[operator]);
        self.records.iter().filter(|it| mean(it) > own).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DRAWS: usize = 40_000;

    /// The share of each of four operators, of which a later one is a better one.
    fn shares(mut chooser: Chooser) -> [f64; 4] {
        let (mut rng, mut shares) = (Rng::with_seed(1), [0.0; 4]);
        for _ in 0..DRAWS {
            let operator = chooser.choose(&mut rng);
            chooser.record(operator, operator as f64 / 4.0);
            shares[operator] += 1.0 / DRAWS as f64;
        }
        shares
    }

    #[test]
    fn each_place_down_the_ranking_is_chosen_less_by_one_factor() {
        let chooser = Chooser::guided(4);
        let factor = 1.0 - chooser.p;
        for pair in shares(chooser).windows(2) {
            assert!((pair[0] / pair[1] - factor).abs() < 0.05, "{pair:?}");
        }
    }

    #[test]
    fn the_uniform_choice_ignores_success() {
        for share in shares(Chooser::uniform(4)) {
            assert!((share - 0.25).abs() < 0.02, "{share}");
        }
    }
}
