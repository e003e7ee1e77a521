//! Shares time among ways to spend it, by what each has yielded of late.

use fastrand::Rng;

/// After this many seconds, a gain counts half.
const HALF_LIFE: f64 = 120.0;
/// Yield moves a share by at most this factor, since new edges are only a sign of bugs.
const MOST_LEVERAGE: f64 = 2.0;
/// Each way starts as if it had been tried once, for so many seconds.
const FIRST_COST: f64 = 0.05;

#[derive(Clone, Copy)]
struct Way {
    weight: f64,
    tries: f64,
    seconds: f64,
    gain: f64,
}

pub struct Shares(Vec<Way>);

impl Shares {
    /// A way without weight is never picked.
    pub fn new(weights: impl IntoIterator<Item = f64>) -> Self {
        let way = |weight| Way {
            weight,
            tries: 1.0,
            seconds: FIRST_COST,
            gain: 0.0,
        };
        Self(weights.into_iter().map(way).collect())
    }

    /// A way that costs more is picked less often, so that the shares are of time.
    pub fn pick(&self, rng: &mut Rng) -> usize {
        let total = |part: fn(&Way) -> f64| self.0.iter().map(part).sum::<f64>();
        let usual = (total(|it| it.gain) + 1.0) / total(|it| it.seconds);
        let wait = |way: &Way| {
            // A second at the usual rate steadies a way that has hardly been tried.
            let leverage = (way.gain + usual) / (way.seconds + 1.0) / usual;
            let share = way.weight * leverage.clamp(1.0 / MOST_LEVERAGE, MOST_LEVERAGE);
            (f64::EPSILON - (1.0 - rng.f64()).ln()) * way.seconds / way.tries / share
        };
        let waits = self.0.iter().map(wait).enumerate();
        waits
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map_or(0, |it| it.0)
    }

    pub fn credit(&mut self, index: usize, seconds: f64, gain: f64) {
        let kept = 0.5_f64.powf(seconds / HALF_LIFE);
        for way in &mut self.0 {
            way.tries = 1.0 + (way.tries - 1.0) * kept;
            way.seconds = FIRST_COST + (way.seconds - FIRST_COST) * kept;
            way.gain *= kept;
        }
        let way = &mut self.0[index];
        way.tries += 1.0;
        way.seconds += seconds;
        way.gain += gain;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share_of_time(weights: [f64; 2], costs: [f64; 2], gains: [f64; 2]) -> f64 {
        let (mut shares, mut rng, mut spent) = (Shares::new(weights), Rng::with_seed(1), [0.0; 2]);
        for _ in 0..20_000 {
            let way = shares.pick(&mut rng);
            shares.credit(way, costs[way], gains[way] * costs[way]);
            spent[way] += costs[way];
        }
        spent[0] / (spent[0] + spent[1])
    }

    #[test]
    fn time_follows_weight_and_yield_but_not_cost() {
        let near = |share: f64, wanted: f64| assert!((share - wanted).abs() < 0.06, "{share}");
        near(share_of_time([1.0, 1.0], [0.5, 0.01], [1.0, 1.0]), 0.5);
        near(share_of_time([1.0, 3.0], [0.1, 0.1], [0.0, 0.0]), 0.25);
        near(share_of_time([1.0, 1.0], [0.1, 0.1], [9.0, 0.0]), 0.73);
        assert_eq!(share_of_time([0.0, 1.0], [0.1, 0.1], [9.0, 0.0]), 0.0);
    }
}
