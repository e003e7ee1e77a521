//! Why a finding's program is valid, worked out from its tree.

mod conformance;
mod facts;
mod locate;

use serde::Serialize;

use crate::check::{Judgement, check};
use crate::outcome::Verdict;
use crate::print::print;
use crate::triage::finding::Record;

const MOST_FACTS: usize = 8;

#[derive(Default, Serialize)]
pub struct Validity {
    /// Why nothing is claimed, if so.
    doubt: Option<String>,
    line: Option<usize>,
    /// Sentences about the blamed line, with code between backticks.
    facts: Vec<String>,
    /// The program with its omitted types written out; none if it omits none.
    twin: Option<String>,
    is_twin_accepted: bool,
}

impl Validity {
    pub fn of(record: &Record, blamed_line: Option<usize>) -> Self {
        let tree = &record.finding.tree;
        let dialect = record.finding.compiler.dialect();
        if print(tree, dialect) != record.source.text {
            return Self::doubting("the stored tree no longer prints as this source".into());
        }
        let judgement = check(tree, dialect).judgement();
        if judgement != Judgement::WellTyped {
            return Self::doubting(format!("misjudge's type checker now says {judgement}"));
        }
        let mut facts = blamed_line.map_or_else(Vec::new, |it| facts::on_line(tree, dialect, it));
        facts.truncate(MOST_FACTS);
        Self {
            doubt: None,
            line: blamed_line,
            facts,
            twin: record
                .annotated_twin()
                .map(|mut sources| sources.remove(0).text),
            is_twin_accepted: record.finding.annotated_verdict == Some(Verdict::Accepted),
        }
    }

    fn doubting(doubt: String) -> Self {
        Self {
            doubt: Some(doubt),
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests;
