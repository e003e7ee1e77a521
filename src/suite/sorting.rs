//! What becomes of each seed.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::seed::{Seed, Sorted};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Accepted,
    Rejected,
    /// Rejected for its syntax, as all its mutants would be.
    Unparsed,
    /// With the details.
    SetAside(Reason, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NeedsCode,
    TooSlow,
    Crashes,
    Unreadable,
    /// A compiler may do anything with such a program.
    SuppressesErrors,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub accepted: usize,
    pub rejected: usize,
    pub set_aside: usize,
    pub reasons: BTreeMap<Reason, usize>,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            accepted,
            rejected,
            set_aside,
            reasons,
        } = self;
        write!(
            f,
            "{accepted} accepted, {rejected} rejected, {set_aside} set aside"
        )?;
        let reasons = Vec::from_iter(
            reasons
                .iter()
                .map(|(reason, count)| format!("{count} {reason}")),
        );
        match reasons.is_empty() {
            true => Ok(()),
            false => write!(f, " ({})", reasons.join(", ")),
        }
    }
}

#[derive(Clone, Default)]
pub struct Sorting {
    pub usable: Sorted,
    /// Under a baseline, these may be regressions.
    pub crashing: Vec<Seed>,
    pub totals: Totals,
    /// A line for each seed that is set aside: its name, the reason and the details, between tabs.
    pub set_aside: String,
}

impl Sorting {
    pub fn add(&mut self, seed: Seed, kind: Kind) {
        match kind {
            Kind::Accepted => {
                self.totals.accepted += 1;
                self.usable.accepted.push(seed);
            }
            Kind::Rejected | Kind::Unparsed => {
                self.totals.rejected += 1;
                self.usable
                    .rejected
                    .extend((kind == Kind::Rejected).then_some(seed));
            }
            Kind::SetAside(reason, details) => {
                self.put_aside(&seed.name, reason, &details);
                self.crashing
                    .extend((reason == Reason::Crashes).then_some(seed));
            }
        }
    }

    pub fn put_aside(&mut self, name: &str, reason: Reason, details: &str) {
        self.totals.set_aside += 1;
        *self.totals.reasons.entry(reason).or_default() += 1;
        let [name, details] = [name, details].map(|it| it.replace(char::is_control, " "));
        self.set_aside += &format!("{name}\t{reason}\t{details}\n");
    }
}
