//! Finds configurations whose programs lie far apart, within the ranges that a history suggests.
//! The method is HiCOND (Chen et al., ASE 2019): a particle swarm.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::History;
use super::history::knobs;
use super::profile::{Configuration, Profile, weights};
use model::choice::{Input, seeded_bytes};
use model::generate::{Recipe, generate};

// The usual constricted swarm (Clerc and Kennedy, 2002).
const INERTIA: f64 = 0.73;
const PULL: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Effort {
    /// At least two.
    pub configurations: usize,
    pub rounds: usize,
    /// Generated to place one configuration.
    pub programs: u64,
    pub seed: u64,
}

/// A configuration, and where its programs lie.
#[derive(Clone)]
struct Point {
    /// For each knob, 0 at its default and 1 at its reach.
    position: Vec<f64>,
    /// For each knob, the share of programs that have it.
    shares: Vec<f64>,
}

struct Particle {
    position: Vec<f64>,
    velocity: Vec<f64>,
}

struct Space<'a> {
    reaches: BTreeMap<String, f64>,
    recipe: &'a Recipe,
    /// The same for every configuration, so that distances are not noise.
    inputs: Vec<Input>,
}

impl Space<'_> {
    fn configuration(&self, position: &[f64]) -> Configuration {
        let factor =
            |reach: f64, along: f64| (100.0 * (1.0 + (reach - 1.0) * along)).round() / 100.0;
        let knobs = self.reaches.iter().zip(position);
        knobs
            .map(|((name, &reach), &along)| (name.clone(), factor(reach, along)))
            .collect()
    }

    fn point(&self, position: &[f64]) -> Point {
        let weights = weights(&self.configuration(position));
        let mut shares: BTreeMap<String, f64> = BTreeMap::new();
        for input in &self.inputs {
            let input = Input {
                weights: weights.clone(),
                ..input.clone()
            };
            let (_, rules) = generate(&input, self.recipe);
            for knob in knobs(&rules, self.recipe.features(&input)) {
                *shares.entry(knob).or_default() += 1.0 / self.inputs.len() as f64;
            }
        }
        Point {
            position: position.to_vec(),
            shares: self
                .reaches
                .keys()
                .map(|knob| shares.remove(knob).unwrap_or(0.0))
                .collect(),
        }
    }
}

/// The Manhattan distance from `point` to the nearest of the `best` but the one at `own`.
fn fitness(point: &Point, own: usize, best: &[Point]) -> f64 {
    let distance = |other: &Point| -> f64 {
        point
            .shares
            .iter()
            .zip(&other.shares)
            .map(|(one, other)| (one - other).abs())
            .sum()
    };
    let others = best.iter().enumerate().filter(|(index, _)| *index != own);
    others
        .map(|(_, other)| distance(other))
        .fold(f64::INFINITY, f64::min)
}

/// `report` gets the mean fitness at the start and after each round.
pub fn tune(
    history: &History,
    recipe: &Recipe,
    effort: Effort,
    mut report: impl FnMut(f64),
) -> Profile {
    let space = Space {
        reaches: history.reaches(),
        recipe,
        inputs: (0..effort.programs)
            .map(|index| Input::from_bytes(&seeded_bytes(effort.seed, index)))
            .collect(),
    };
    let mut rng = Rng::with_seed(effort.seed);
    let mut draw =
        |least: f64| -> Vec<f64> { space.reaches.keys().map(|_| least + rng.f64()).collect() };
    let mut swarm: Vec<Particle> = (0..effort.configurations)
        .map(|_| Particle {
            position: draw(0.0),
            velocity: draw(-0.5),
        })
        .collect();
    let mut best: Vec<Point> = swarm.iter().map(|it| space.point(&it.position)).collect();
    let fitnesses = |best: &[Point]| -> Vec<f64> {
        (0..best.len())
            .map(|own| fitness(&best[own], own, best))
            .collect()
    };
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    report(mean(fitnesses(&best)));
    for _ in 0..effort.rounds {
        let ranked = fitnesses(&best).into_iter().zip(&best);
        let (_, leader) = ranked
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .expect("there are two or more");
        let leader = leader.position.clone();
        for (own, particle) in swarm.iter_mut().enumerate() {
            particle.fly(&best[own].position, &leader, &mut rng);
            let point = space.point(&particle.position);
            if fitness(&point, own, &best) > fitness(&best[own], own, &best) {
                best[own] = point;
            }
        }
        report(mean(fitnesses(&best)));
    }
    Profile {
        version: Profile::FORMAT_VERSION,
        language: recipe.dialect.name.to_owned(),
        configurations: best
            .iter()
            .map(|it| space.configuration(&it.position))
            .collect(),
    }
}

impl Particle {
    fn fly(&mut self, own_best: &[f64], leader: &[f64], rng: &mut Rng) {
        for (knob, (position, velocity)) in
            self.position.iter_mut().zip(&mut self.velocity).enumerate()
        {
            let pull =
                rng.f64() * (own_best[knob] - *position) + rng.f64() * (leader[knob] - *position);
            *velocity = INERTIA * *velocity + PULL * pull;
            *position = (*position + *velocity).clamp(0.0, 1.0);
        }
    }
}
