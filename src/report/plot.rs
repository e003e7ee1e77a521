//! The geometry of a plot of a count against a campaign's time.

use serde::Serialize;

use crate::campaign::summary::Sample;

const MOST_TICKS: f64 = 5.0;

/// Positions are percentages of the plot's area, from its top left.
#[derive(Serialize)]
pub struct Plot {
    title: &'static str,
    /// A polyline's points.
    points: String,
    time_unit: &'static str,
    time_ticks: Vec<Tick>,
    count_ticks: Vec<Tick>,
}

#[derive(Serialize)]
struct Tick {
    at: f64,
    value: u64,
}

impl Plot {
    pub fn of(title: &'static str, timeline: &[Sample], count: fn(&Sample) -> usize) -> Self {
        let seconds = timeline.iter().map(|it| it.seconds).fold(1.0, f64::max);
        let (time_unit, unit) = match seconds {
            ..600.0 => ("seconds", 1.0),
            ..36_000.0 => ("minutes", 60.0),
            _ => ("hours", 3600.0),
        };
        let most = timeline.iter().map(count).max().unwrap_or(0).max(1) as f64;
        let top = (most / step(most)).ceil() * step(most);
        let points: Vec<String> = timeline
            .iter()
            .map(|sample| {
                let x = 100.0 * sample.seconds / seconds;
                let y = 100.0 - 100.0 * count(sample) as f64 / top;
                format!("{x:.2},{y:.2}")
            })
            .collect();
        Self {
            title,
            points: points.join(" "),
            time_unit,
            time_ticks: ticks(seconds / unit, step(seconds / unit)),
            count_ticks: ticks(top, step(most)),
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that gives few enough ticks.
fn step(range: f64) -> f64 {
    let least = (range / MOST_TICKS).max(1.0);
    let power = 10_f64.powf(least.log10().floor());
    let round = [power, 2.0 * power, 5.0 * power];
    round
        .into_iter()
        .find(|&it| it >= least)
        .unwrap_or(10.0 * power)
}

fn ticks(range: f64, step: f64) -> Vec<Tick> {
    let tick = |index: u32| Tick {
        at: (10_000.0 * f64::from(index) * step / range).round() / 100.0,
        value: (f64::from(index) * step) as u64,
    };
    (0..=(range / step) as u32).map(tick).collect()
}
