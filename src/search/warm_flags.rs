//! Keeps a search to the sets of flags that the compiler is warm for.
//!
//! Each other set makes it load its library anew, which costs as much as ten or twenty programs.

use std::collections::VecDeque;

use super::pool::Kind;
use crate::seed::Seed;

/// The harness keeps twelve states, and a set of flags may need two.
const MOST_WARM: usize = 4;
const MUTANTS_PER_CHANGE: u32 = 150;
/// The parent of the first mutant with a set of flags gets so many more.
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

    /// Whether to compile a mutant with these flags.
    pub fn admits(
        &mut self,
        flags: &[String],
        (parent, kind): (Seed, Kind),
        is_forced: bool,
    ) -> bool {
        match self.sets.iter().position(|it| it == flags) {
            Some(index) => {
                self.sets.remove(index);
                self.since_change += 1;
            }
            None if self.sets.len() < MOST_WARM => {}
            None if is_forced || self.since_change >= MUTANTS_PER_CHANGE => {
                self.sets.pop_back();
                self.newcomer = Some((
                    Seed {
                        flags: flags.to_vec(),
                        ..parent
                    },
                    kind,
                ));
                (self.turns, self.since_change) = (TURNS_OF_NEWCOMER, 0);
            }
            None => return false,
        }
        self.sets.push_front(flags.to_vec());
        true
    }
}

#[test]
fn a_further_set_of_flags_waits_its_turn_and_then_gets_several() {
    let admits = |warm: &mut WarmFlags, flag: usize| {
        let parent = Seed {
            name: String::new(),
            files: Vec::new(),
            flags: Vec::new(),
        };
        warm.admits(&[flag.to_string()], (parent, Kind::AcceptedSeed), false)
    };
    let warm = &mut WarmFlags::default();
    assert!((0..MOST_WARM).all(|it| admits(warm, it)));
    for _ in 0..MUTANTS_PER_CHANGE {
        assert!(!admits(warm, 9) && warm.newcomer().is_none() && admits(warm, 0));
    }
    assert!(admits(warm, 9));
    assert_eq!(warm.newcomer().unwrap().0.flags, ["9"]);
    assert!(admits(warm, 0) && !admits(warm, 1));
}
