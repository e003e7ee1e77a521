//! The seeds of a campaign that was given none.

use super::sorting::{Kind, Reason, Sorting};
use crate::dialect::ReadsDialect;
use crate::idioms;
use crate::seed::Seed;
use crate::triage::known::built_in;
use anyhow::Result;
use compilers::toolchain::Toolchain;
use model::case::samples::single_uses;
use model::oracle::Symptom;
use subject::source::SourceFile;

const SHARE_OF_SKETCHES: f64 = 0.58;

/// The built-in known bugs of the language, and uses of each idiom. They are sorted by the
/// verdicts that we know, so that a campaign starts at once.
pub fn own_seeds(toolchain: &Toolchain) -> Result<Sorting> {
    let mut sorting = Sorting::default();
    add_known_bugs(&mut sorting, toolchain);
    add_idioms(&mut sorting, toolchain)?;
    sorting.crashing.clear();
    sorting.usable.add_sketches(toolchain, SHARE_OF_SKETCHES);
    Ok(sorting)
}

/// No test suite of an older release has today's features, and these do.
fn add_idioms(sorting: &mut Sorting, toolchain: &Toolchain) -> Result<()> {
    let files = idioms::of_release(toolchain)?;
    let all = Vec::from_iter(files.iter().flat_map(|it| &it.idioms).cloned());
    for idiom in &all {
        let kind = if idiom.fault.is_some() {
            Kind::Rejected
        } else {
            Kind::Accepted
        };
        for case in single_uses(idiom, &all, toolchain.dialect()) {
            add(
                sorting,
                &format!("idioms/{}", idiom.name),
                case.sources(),
                kind.clone(),
            );
        }
    }
    Ok(())
}

fn add(sorting: &mut Sorting, name: &str, sources: Vec<SourceFile>, kind: Kind) {
    if let Some(seed) = Seed::named(name, sources) {
        sorting.add(seed, kind);
    }
}

fn add_known_bugs(sorting: &mut Sorting, toolchain: &Toolchain) {
    for record in built_in()
        .iter()
        .filter(|it| it.finding.compiler.dialect().name == toolchain.dialect().name)
    {
        let finding = &record.finding;
        let is_own = finding.compiler.compiler == toolchain.compiler;
        let kind = match finding.symptom {
            Symptom::Crash | Symptom::Miscompiled if is_own => {
                Kind::SetAside(Reason::Crashes, finding.signature.clone())
            }
            // A family that is slow in one compiler mostly is in the other too.
            Symptom::Slow => Kind::SetAside(Reason::TooSlow, finding.signature.clone()),
            Symptom::MisleadingReport => Kind::Rejected,
            Symptom::WronglyRejected if is_own => Kind::Rejected,
            Symptom::WronglyAccepted if !is_own => Kind::Rejected,
            _ => Kind::Accepted,
        };
        add(
            sorting,
            &format!("known/{}", finding.id),
            record.sources(),
            kind,
        );
    }
}
