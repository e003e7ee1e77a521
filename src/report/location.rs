//! What `misjudge isolate` has stored beside a finding, in a report's words.

use std::path::Path;

use serde::Serialize;

use crate::isolate::{Isolation, Suspect, Witness};

#[derive(Serialize)]
pub struct Location {
    closest: Witness,
    basis: String,
    suspects: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    place: String,
    score: String,
}

impl Location {
    pub fn of(folder: &Path) -> Option<Self> {
        let isolation = Isolation::load(folder)?;
        let row = |suspect: &Suspect| Row {
            name: suspect.short_name(),
            place: suspect.place(),
            score: format!("{:.3}", suspect.score),
        };
        Some(Self {
            basis: format!(
                "These methods best tell the programs that fail ({}) from like ones that pass ({}). The lines are those of {}.",
                isolation.failing,
                isolation.witnesses,
                isolation.compiler.replace('@', " ")
            ),
            suspects: isolation.suspects.iter().map(row).collect(),
            closest: isolation.closest,
        })
    }
}
