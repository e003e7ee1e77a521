//! Finds the earlier failure, or the known bug, that runs the same rare code as a new one.

use anyhow::Result;
use model::oracle::Symptom;
use subject::source::SourceFile;
use subject::task::{Expected, Task};

use super::{Engine, compile_with};
use crate::triage::footprint::{Footprint, Footprints, Kin};
use crate::triage::raw::ReducedFailure;

impl Engine {
    /// Also remembers the failure, for those that come later.
    pub(super) fn kin_of(&mut self, shrunk: &ReducedFailure) -> Result<Option<Kin>> {
        let shape = &shrunk.signature;
        let is_form = |it: &_| shape.is_form_of(it);
        let forms = (self.known).live_forms(is_form, &mut compile_with(&mut self.compiler))?;
        if let Some((kin, _)) = forms.into_iter().next() {
            return Ok(Some(kin));
        }
        // Crashes have their frames, and wrong code comes from parts that have no probes.
        let is_verdict = matches!(
            shape.failure.symptom,
            Symptom::WronglyRejected | Symptom::WronglyAccepted
        );
        if !is_verdict || !shrunk.is_reduced || shrunk.claim.seeded().is_some() {
            return Ok(None);
        }
        let is_wanted = |it: &_| Footprints::may_be_kin(shape, it) && !self.footprints.has(it);
        let known = self
            .known
            .live_forms(is_wanted, &mut compile_with(&mut self.compiler))?;
        for (kin, sources) in known {
            if let Some(footprint) = self.footprint(&sources)? {
                self.footprints.add(kin, footprint);
            }
        }
        let Some(footprint) = self.footprint(&shrunk.sources)? else {
            return Ok(None);
        };
        let kin = self.footprints.kin_of(shape, &footprint).cloned();
        // Kin of kin would drift from bug to bug.
        if kin.is_none() {
            self.footprints.add(
                Kin {
                    shape: shape.clone(),
                    known: None,
                },
                footprint,
            );
        }
        Ok(kin)
    }

    fn footprint(&mut self, sources: &[SourceFile]) -> Result<Option<Footprint>> {
        self.discard_coverage()?;
        if compile_with(&mut self.compiler)(sources, &Task::Check(Expected::Accepted))?.is_none() {
            return Ok(None);
        }
        let mut coverage = vec![0; self.compiler.probe_count()];
        self.compiler.take_coverage(&mut coverage)?;
        Ok(Some(Footprint::of(&coverage)))
    }
}
