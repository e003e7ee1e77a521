//! Why a finding's program is valid, worked out from its tree.

mod conformance;
mod facts;
mod locate;

use serde::Serialize;

use crate::check::{Judgement, check};
use crate::dialect::Dialect;
use crate::mutate::erase::restore_all;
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
}

impl Validity {
    pub fn of(record: &Record, blamed_line: Option<usize>) -> Self {
        let tree = &record.finding.tree;
        let language = record.finding.compiler.compiler.language();
        if print(tree, language) != record.source.text {
            return Self::doubting("the stored tree no longer prints as this source".into());
        }
        let judgement = check(tree, Dialect::of(language)).judgement();
        if judgement != Judgement::WellTyped {
            return Self::doubting(format!("misjudge's type checker now says {judgement}"));
        }
        let mut facts = blamed_line.map_or_else(Vec::new, |it| facts::on_line(tree, language, it));
        facts.truncate(MOST_FACTS);
        let mut twin = tree.clone();
        restore_all(&mut twin);
        Self {
            doubt: None,
            line: blamed_line,
            facts,
            twin: Some(print(&twin, language)).filter(|twin| *twin != record.source.text),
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
