//! Draws that are addressed by their place in the program, not by the order of asking.

/// Something that names a question or a candidate, the same on every machine.
pub trait Key {
    fn key(&self) -> u64;
}

impl Key for usize {
    fn key(&self) -> u64 {
        *self as u64
    }
}

impl Key for u64 {
    fn key(&self) -> u64 {
        *self
    }
}

impl Key for str {
    fn key(&self) -> u64 {
        self.bytes().fold(0x51, |key: u64, byte| {
            key.wrapping_mul(0x1_0000_01b3) ^ u64::from(byte)
        })
    }
}

impl Key for smol_str::SmolStr {
    fn key(&self) -> u64 {
        self.as_str().key()
    }
}

impl<K: Key + ?Sized> Key for &K {
    fn key(&self) -> u64 {
        (**self).key()
    }
}

impl<A: Key, B: Key> Key for (A, B) {
    fn key(&self) -> u64 {
        mix(self.0.key()).wrapping_add(self.1.key())
    }
}

/// The SplitMix64 step.
pub(super) fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

pub const PAYLOAD_BYTES: usize = 29;
pub const MOST_REDRAWS: usize = 16;
/// A redraw hits one in this many sites, which is about one in a chunk.
const SITES_PER_REDRAW: u64 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub payload: [u8; PAYLOAD_BYTES],
    /// Each selects some sites, whose parts are all drawn anew. Its lowest bit is their kind.
    pub redraws: Vec<u8>,
}

/// A place whose whole subtree can be redrawn, and nothing else.
#[derive(Clone, Copy)]
pub enum Site {
    Expression,
    Type,
}

/// One question to a chunk. Its path selects one byte of the payload, and that byte answers.
///
/// Nothing is consumed, so a changed answer leaves its siblings' answers as they were, and the
/// bytes never run out. Ask each question at a path of its own, through [`Choice::at`].
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    answers: &'a Answers,
    path: u64,
}

impl<'a> Choice<'a> {
    pub(super) fn new(answers: &'a Answers) -> Self {
        Self { answers, path: 0 }
    }

    pub fn at(self, step: impl Key) -> Self {
        Self {
            path: mix(self.path.rotate_left(1) ^ step.key()),
            ..self
        }
    }

    /// Another path, if one of the chunk's redraws selects this one.
    pub fn at_site(self, site: Site) -> Self {
        let redraws = self.answers.redraws.iter().map(|&salt| u64::from(salt));
        redraws
            .filter(|salt| salt % 2 == site as u64)
            .fold(self, |choice, salt| {
                if mix(choice.path ^ mix(salt)).is_multiple_of(SITES_PER_REDRAW) {
                    choice.at(("redraw", salt))
                } else {
                    choice
                }
            })
    }

    fn bits(self) -> u64 {
        let byte = self.answers.payload[(self.path % PAYLOAD_BYTES as u64) as usize];
        mix(self.path ^ u64::from(byte))
    }

    pub fn percent(self, chance: u64) -> bool {
        self.bits() % 100 < chance
    }

    /// One of a fixed list. Repeat an entry to favour it.
    pub fn among<T: Clone>(self, options: &[T]) -> T {
        options[(self.bits() % options.len() as u64) as usize].clone()
    }

    /// An index into a list that may be longer than one byte can tell apart.
    pub fn below(self, count: usize) -> Option<usize> {
        let bits = self.bits() ^ self.at("high").bits();
        bits.checked_rem(count as u64).map(|index| index as usize)
    }

    pub fn one_of<T>(self, options: &[T]) -> Option<&T> {
        self.below(options.len()).map(|index| &options[index])
    }

    /// The candidates in the order to try them; `describe` gives each one's key and weight.
    ///
    /// This is weighted rendezvous hashing: a candidate's rank depends on its own key alone, so
    /// adding one never reorders the others.
    pub fn ranked<T, K: Key>(
        self,
        candidates: impl IntoIterator<Item = T>,
        describe: impl Fn(&T) -> (K, u32),
    ) -> impl Iterator<Item = T> {
        let bits = self.bits();
        let score = |candidate: T| {
            let (key, weight) = describe(&candidate);
            (waiting_time(mix(bits ^ key.key())) / weight, candidate)
        };
        let mut scored: Vec<(u32, T)> = candidates.into_iter().map(score).collect();
        // Most callers stop at the first or second, so a full sort would be wasted.
        std::iter::from_fn(move || {
            let best = (0..scored.len()).min_by_key(|&index| scored[index].0)?;
            Some(scored.swap_remove(best).1)
        })
    }
}

/// Roughly `-log2(uniform)` in fixed point; floats could differ between machines.
fn waiting_time(uniform: u64) -> u32 {
    let uniform = uniform | 1 << 24;
    let whole = uniform.leading_zeros();
    let fraction = (!(uniform << whole << 1) >> 40) as u32;
    whole << 24 | fraction
}

#[cfg(test)]
mod tests {
    use super::*;

    static PAYLOAD: Answers = Answers {
        payload: [7; PAYLOAD_BYTES],
        redraws: Vec::new(),
    };

    #[test]
    fn a_new_candidate_does_not_reorder_the_others() {
        for path in 0..200usize {
            let choice = Choice::new(&PAYLOAD).at(path);
            let order = |count: usize| choice.ranked(0..count, |&n| (n, 1 + n as u32 % 3));
            let without_new: Vec<_> = order(9).filter(|&n| n != 8).collect();
            assert_eq!(without_new, order(8).collect::<Vec<_>>());
        }
    }

    #[test]
    fn weights_set_the_odds() {
        let heavy_wins = (0..10_000usize).filter(|&path| {
            let choice = Choice::new(&PAYLOAD).at(path);
            choice.ranked([1usize, 3], |&n| (n, n as u32)).next() == Some(3)
        });
        assert!((7_100..7_900).contains(&heavy_wins.count()));
    }
}
