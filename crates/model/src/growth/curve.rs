//! CPU time by size.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Curve {
    /// By rising size, each with the least time that was seen.
    points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Point {
    size: usize,
    cpu_millis: u64,
}

impl Curve {
    pub(super) fn record(&mut self, size: usize, cpu_millis: u64) {
        match self.points.binary_search_by_key(&size, |point| point.size) {
            Ok(at) => self.points[at].cpu_millis = self.points[at].cpu_millis.min(cpu_millis),
            Err(at) => self.points.insert(at, Point { size, cpu_millis }),
        }
    }

    /// Noise only adds time, and a smaller program is no more work. So this is the least time at
    /// this size or above.
    pub(super) fn millis(&self, size: usize) -> f64 {
        let points = self.points.iter().filter(|point| point.size >= size);
        points.map(|it| it.cpu_millis).min().unwrap_or(0) as f64
    }

    pub(super) fn largest_size_up_to(&self, limit: usize) -> usize {
        let sizes = self.points.iter().map(|point| point.size);
        sizes.filter(|&size| size <= limit).max().unwrap_or(0)
    }

    /// The time beyond what any program takes.
    pub(super) fn excess(&self, size: usize) -> f64 {
        self.millis(size) - self.millis(0)
    }
}

impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A size that took longer than a larger one shows the JVM's warm-up, not the program.
        let is_clean = |point: &&Point| point.cpu_millis as f64 == self.millis(point.size);
        let points: Vec<_> = self.points.iter().filter(is_clean).collect();
        f.write_str("The compiler's CPU time is")?;
        for (index, Point { size, cpu_millis }) in points.iter().enumerate() {
            let before = match index {
                0 => "",
                _ if index + 1 == points.len() => " and",
                _ => ",",
            };
            write!(f, "{before} {cpu_millis} ms at size {size}")?;
        }
        f.write_str(", while the source grows linearly.")
    }
}
