//! The valid programs next to a faulty one.

use std::collections::HashMap;

use super::{Case, Claim, Oracle};
use crate::features::constructs;
use crate::ir::Program;
use crate::print::{print, sources};
use crate::reduce::{mend, retype};

impl Case {
    /// Those that are one edit from this faulty one, and whose source is `wanted`.
    pub fn mended(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Self> {
        let dialect = self.dialect;
        let twins = mend(&self.program, dialect).filter(move |it| wanted(&print(it, dialect)));
        twins.map(|twin| self.twin(twin))
    }

    /// The one that loses the fewest constructs, and then changes the fewest words. A compiler
    /// that accepts it and rejects this program has seen the fault, not something beside it.
    pub fn nearest_twin(&self) -> Option<Self> {
        let (faulty, dialect) = (&self.program, self.dialect);
        let text = |program: &Program| -> String {
            let files = sources(program, dialect, None).into_iter();
            files.map(|file| file.text).collect()
        };
        let (own_constructs, own_text) = (constructs(faulty, dialect), text(faulty));
        let distance = |twin: &Program| {
            let lost = own_constructs
                .difference(&constructs(twin, dialect))
                .count();
            (lost, changed_words(&own_text, &text(twin)))
        };
        let twins = mend(faulty, dialect).chain(retype(faulty, dialect));
        twins.min_by_key(distance).map(|twin| self.twin(twin))
    }

    fn twin(&self, program: Program) -> Self {
        Self {
            oracle: Oracle::Twins,
            ..Self::new(self.dialect, program, Claim::WellTyped)
        }
    }
}

fn changed_words(before: &str, after: &str) -> u32 {
    let mut surplus: HashMap<&str, i32> = HashMap::new();
    for (text, sign) in [(before, 1), (after, -1)] {
        for word in text.split(|it: char| !it.is_alphanumeric()) {
            *surplus.entry(word).or_default() += sign;
        }
    }
    surplus.values().map(|it| it.unsigned_abs()).sum()
}
