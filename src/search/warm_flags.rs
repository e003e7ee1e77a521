//! Keeps a search to the sets of flags that the compiler is warm for.
//!
//! Each other set makes it load its library anew, which costs as much as ten or twenty programs.

use std::collections::VecDeque;

use super::pool::Kind;
use crate::seed::Seed;

/// The harness keeps twelve states, and a set of flags may need two.
const MOST_WARM: usize = 4;
const MUTANTS_PER_CHANGE: u32 = 150;
/// The first program with a set of flags is the parent of so many more.
const TURNS_OF_NEWCOMER: u32 = 25;

#[derive(Default)]
pub struct WarmFlags {
    /// The last used comes first.
    sets: VecDeque<Vec<String>>,
    since_change: u32,
    newcomer: Option<(Seed, Kind)>,
    turns: u32,
}

impl WarmFlags {
    pub fn newcomer(&mut self) -> Option<(Seed, Kind)> {
        self.turns = self.turns.checked_sub(1)?;
        self.newcomer.clone()
    }

    /// Whether to compile this mutant, of a parent of that kind.
    pub fn admits(&mut self, mutant: &Seed, kind: Kind, is_forced: bool) -> bool {
        match self.sets.iter().position(|it| *it == mutant.flags) {
            Some(index) => {
                self.sets.remove(index);
                self.since_change += 1;
            }
            None if self.sets.len() < MOST_WARM => {}
            None if is_forced || self.since_change >= MUTANTS_PER_CHANGE => {
                self.sets.pop_back();
                let kind = if kind == Kind::Rejected {
                    kind
                } else {
                    Kind::AcceptedMutant
                };
                (self.newcomer, self.turns, self.since_change) =
                    (Some((mutant.clone(), kind)), TURNS_OF_NEWCOMER, 0);
            }
            None => return false,
        }
        self.sets.push_front(mutant.flags.clone());
        true
    }
}

#[test]
fn a_further_set_of_flags_waits_its_turn_and_then_gets_several() {
    let seed = |flag: usize| Seed {
        name: String::new(),
        files: Vec::new(),
        flags: vec![flag.to_string()],
    };
    let mut warm = WarmFlags::default();
    assert!((0..MOST_WARM).all(|it| warm.admits(&seed(it), Kind::AcceptedSeed, false)));
    for _ in 0..MUTANTS_PER_CHANGE {
        assert!(!warm.admits(&seed(9), Kind::AcceptedSeed, false) && warm.newcomer().is_none());
        assert!(warm.admits(&seed(0), Kind::AcceptedSeed, false));
    }
    assert!(warm.admits(&seed(9), Kind::AcceptedSeed, false));
    assert_eq!(warm.newcomer().unwrap().0, seed(9));
    assert!(
        warm.admits(&seed(0), Kind::AcceptedSeed, false)
            && !warm.admits(&seed(1), Kind::AcceptedSeed, false)
    );
}
