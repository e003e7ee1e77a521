//! Which sizes to time, and when their times are steep. `docs/growth.md` gives the method.

use super::curve::Curve;
use super::decode::MOST_STEPS;

pub const FIRST_SIZE: usize = 5;
const LONGEST_STRIDE: usize = 9;
const LONGEST_RATIO: f64 = 1.6;

/// A slow compile has this much excess time, and this many times what an empty program takes.
const SLOW_MILLIS: f64 = 300.0;
const SLOW_TIMES_EMPTY: f64 = 3.0;
/// From half the size to the whole. Quadratic growth has 4, and Java's nested inference up to 18.
const STEEP_FACTOR: f64 = 32.0;
/// How often a size must be slow and steep.
const READINGS: usize = 3;
/// In multiples of a slow compile: what the next may take at worst, and where to give up.
const AIM: f64 = 1.5;
const GIVE_UP: f64 = 4.0;

/// Less than this may hide in the noise.
const UNSEEN_MILLIS: f64 = 4.0;
/// The work that an exponential compiler repeats is taken to be this small, which is the worst case.
const UNIT_MILLIS: f64 = 0.001;

pub struct Climb<T> {
    /// Compiles a size and gives its CPU milliseconds.
    time: T,
    pub curve: Curve,
}

impl<E, T: FnMut(usize) -> Result<u64, E>> Climb<T> {
    pub fn new(time: T) -> Self {
        let curve = Curve::default();
        Self { time, curve }
    }

    /// The size at which the times are steep, if any is. The climb does not jump over `suspect`.
    pub fn run(&mut self, suspect: usize, largest: usize) -> Result<Option<usize>, E> {
        self.warm_up()?;
        let mut size = FIRST_SIZE;
        loop {
            self.read(size)?;
            if self.is_slow(size) && self.proves_steep(size)? {
                return Ok(Some(size));
            }
            if size >= largest || self.is_too_slow_to_go_on(size)? {
                return Ok(None);
            }
            let limit = if size < suspect { suspect } else { largest };
            size = self.next_size(size).min(limit).min(largest);
        }
    }

    fn read(&mut self, size: usize) -> Result<(), E> {
        self.curve.record(size, (self.time)(size)?);
        Ok(())
    }

    /// While a JVM speeds up, falling times would hide the growth from `next_size`.
    fn warm_up(&mut self) -> Result<(), E> {
        self.read(0)?;
        let mut before = f64::INFINITY;
        while self.curve.millis(0) > SLOW_MILLIS / 2.0 && self.curve.millis(0) < 0.9 * before {
            before = self.curve.millis(0);
            self.read(0)?;
        }
        Ok(())
    }

    fn slow_millis(&self) -> f64 {
        SLOW_MILLIS.max(SLOW_TIMES_EMPTY * self.curve.millis(0))
    }

    fn is_slow(&self, size: usize) -> bool {
        self.curve.excess(size) >= self.slow_millis()
    }

    fn proves_steep(&mut self, size: usize) -> Result<bool, E> {
        let half = size.div_ceil(2);
        let is_steep = |climb: &Self| {
            let curve = &climb.curve;
            climb.is_slow(size) && curve.excess(size) >= STEEP_FACTOR * curve.excess(half)
        };
        for _ in 1..READINGS {
            self.read(0)?;
            self.read(half)?;
            if !is_steep(self) {
                return Ok(false);
            }
            self.read(size)?;
            if !is_steep(self) {
                return Ok(false);
            }
        }
        // A slow spell of the machine or the JIT that began midway would show here.
        let control = (self.time)(half)? as f64 - self.curve.millis(0);
        Ok(self.curve.excess(size) >= STEEP_FACTOR / 4.0 * control)
    }

    fn is_too_slow_to_go_on(&mut self, size: usize) -> Result<bool, E> {
        let is_too_slow = |climb: &Self| climb.curve.excess(size) >= GIVE_UP * climb.slow_millis();
        if is_too_slow(self) {
            // The first use of a construct loads classes.
            self.read(size)?;
        }
        Ok(is_too_slow(self))
    }

    /// Takes whatever linear growth does not explain for the start of an exponential.
    fn next_size(&self, size: usize) -> usize {
        let previous = self.curve.largest_size_up_to(size * 2 / 3);
        let excess = self.curve.excess(size);
        let linear = self.curve.excess(previous) * size as f64 / previous.max(1) as f64;
        let unexplained = (excess - linear).max(UNSEEN_MILLIS);
        let aim = AIM * self.slow_millis().max(excess);
        let ratio = (aim / UNIT_MILLIS).ln() / (unexplained / UNIT_MILLIS).ln();
        let next = (size as f64 * ratio.min(LONGEST_RATIO)).round() as usize;
        // A size that is slow without being steep is likely polynomial, and dear to creep along.
        let shortest = if self.is_slow(size) { size / 8 } else { 0 };
        next.clamp(size + shortest.max(1), size + LONGEST_STRIDE)
    }
}

// Half a size must hold every step, or a step's fixed cost would pass for growth.
const _: () = assert!(FIRST_SIZE.div_ceil(2) >= MOST_STEPS);
