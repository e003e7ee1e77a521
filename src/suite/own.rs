//! The seeds of a campaign that was given none.

use super::sorting::{Kind, Reason, Sorting};
use crate::dialect::ReadsDialect;
use crate::seed::Seed;
use crate::triage::known::built_in;
use compilers::toolchain::Toolchain;
use model::oracle::Symptom;
use subject::source::own_flags;

/// The built-in known bugs of the language. They are sorted by their stored verdicts, so that a
/// campaign starts at once.
pub fn known_bugs(toolchain: &Toolchain) -> Sorting {
    let mut sorting = Sorting::default();
    for record in built_in()
        .iter()
        .filter(|it| it.finding.compiler.dialect().name == toolchain.dialect().name)
    {
        let (finding, sources) = (&record.finding, record.sources());
        let is_own = finding.compiler.compiler == toolchain.compiler;
        let kind = match finding.symptom {
            Symptom::Crash | Symptom::Miscompiled if is_own => {
                Kind::SetAside(Reason::Crashes, finding.signature.clone())
            }
            Symptom::Slow if is_own => Kind::SetAside(Reason::TooSlow, finding.signature.clone()),
            Symptom::MisleadingReport => Kind::Rejected,
            Symptom::WronglyRejected if is_own => Kind::Rejected,
            Symptom::WronglyAccepted if !is_own => Kind::Rejected,
            _ => Kind::Accepted,
        };
        let flags = own_flags(&sources);
        if let Some(seed) = Seed::of_sources(&format!("known/{}", finding.id), sources, &flags) {
            sorting.add(seed, kind);
        }
    }
    sorting.crashing.clear();
    sorting
}
