//! Reduces the text of the idioms that a failure needs, which is opaque to the tree's reducer.
//!
//! A crash, or a class that the JVM refuses, is a bug whatever the program. So the reducer for
//! text may go on from there, and leads the idioms that meet one bug to one program.

use anyhow::Result;
use model::case::Basis;
use model::dialect::Dialect;
use model::oracle::{Symptom, try_case};

use super::{Engine, compile_with};
use crate::seed::Seed;
use crate::triage::raw::{RawFailure, ReducedFailure};
use crate::triage::signature::Signature;

impl Engine {
    /// `None` if the failure needs no idiom, or rests on our claim about the program.
    pub(super) fn without_idioms(
        &mut self,
        shrunk: &ReducedFailure,
        dialect: &'static Dialect,
    ) -> Result<Option<ReducedFailure>> {
        let shape = &shrunk.signature;
        let needs_no_claim = matches!(
            shape.failure.symptom,
            Symptom::Crash | Symptom::Slow | Symptom::Miscompiled
        );
        let Some(idiom) = shape
            .idioms
            .first()
            .filter(|_| shrunk.is_reduced && needs_no_claim)
        else {
            return Ok(None);
        };
        if let Some((_, earlier)) = self.idiom_texts.iter().find(|it| it.0.explains(shape)) {
            return Ok(Some(earlier.clone()));
        }
        let Some(seed) = Seed::named(&format!("idioms/{idiom}"), shrunk.sources.clone()) else {
            return Ok(None);
        };
        let mut compile = compile_with(&mut self.compiler);
        for basis in [Basis::FrontEnd, Basis::Classes] {
            let case = seed.case(basis, dialect);
            let sources = case.sources();
            let raw = try_case(case, &sources, &mut compile)?
                .and_then(|it| RawFailure::of(it, &shrunk.input));
            if let Some(raw) = raw.filter(|it| it.failure == shape.failure) {
                let text = self.reducer.shrink(raw, &mut compile)?.shrunk;
                let mut text = ReducedFailure {
                    unreduced_lines: shrunk.unreduced_lines,
                    seconds: shrunk.seconds + text.seconds,
                    ..text
                };
                // Generated programs are recognised by that, and steered away from it.
                text.signature.root = Some(Box::new(Signature {
                    root: None,
                    ..shape.clone()
                }));
                self.idiom_texts.push((shape.clone(), text.clone()));
                return Ok(Some(text));
            }
        }
        Ok(None)
    }
}
