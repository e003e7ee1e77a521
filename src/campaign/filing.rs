//! Files what workers find: merges repeats, confirms the rest, and stores them. It is the only
//! writer of a campaign's findings.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::pending::{Kept, Lead};
use super::protocol::Assignment;
use crate::dialect::ReadsDialect;
use crate::engine::Decoder;
use crate::engine::literal::pinned;
use crate::triage::baseline::Baseline;
use crate::triage::confirm::ask_stock;
use crate::triage::finding::{Known, Record, Variant};
use crate::triage::raw::{RawFailure, ReducedFailure};
use crate::triage::reduce::Reducer;
use crate::triage::signature::Signature;
use crate::triage::{fatal, store};
use compilers::jvm::unless_needs_code;
use compilers::remote::RemoteCompiler;
use model::oracle::try_case;
use subject::note;

/// For one hang, each of whose steps costs a JVM.
const REDUCTION_PATIENCE: Duration = Duration::from_secs(180);
/// Further forms of a bug are only counted.
const MOST_VARIANTS: usize = 200;

/// When the filer must stop reducing, once the campaign is ending.
#[derive(Clone, Default)]
pub struct Deadline(Arc<Mutex<Option<Instant>>>);

impl Deadline {
    pub fn set(&self, instant: Instant) {
        *self.0.lock().expect("nothing panics with it") = Some(instant);
    }

    fn has_passed(&self) -> bool {
        let deadline = self.0.lock().expect("nothing panics with it");
        deadline.is_some_and(|it| it <= Instant::now())
    }
}

pub enum Pending {
    Fresh(Kept),
    /// By an earlier run, which may have ended because it could not file this.
    Left(Kept),
    /// To be stored with no question asked.
    Unreduced(Box<ReducedFailure>),
}

pub enum Filed {
    New {
        id: String,
        folder: PathBuf,
        signature: String,
    },
    /// Of a finding or a known bug.
    Repeat {
        id: String,
    },
    Flaky,
    Nothing,
}

pub struct Filer {
    assignment: Assignment,
    deadline: Deadline,
    pub findings: Vec<Record>,
    pub flaky: Vec<Record>,
    /// The process that confirmed the last finding. It will do for variants.
    stock: Option<RemoteCompiler>,
}

impl Filer {
    pub fn open(assignment: &Assignment, deadline: Deadline) -> Result<Self> {
        Ok(Self {
            assignment: assignment.clone(),
            deadline,
            findings: assignment.folder.findings().load()?,
            flaky: assignment.folder.flaky().load()?,
            stock: None,
        })
    }

    pub fn file(&mut self, lead: Pending, campaign_seconds: f64) -> Result<Filed> {
        match lead {
            // A mutant may come to need its own code run, and then says nothing.
            Pending::Fresh(kept) => kept.hand_to(|lead| {
                let filed = match lead {
                    Lead::Reduced(shrunk) => self.file_reduced(*shrunk, campaign_seconds),
                    Lead::Suspect(input) => self.file_suspect(input, campaign_seconds),
                };
                Ok(unless_needs_code(filed)?.unwrap_or(Filed::Nothing))
            }),
            Pending::Left(kept) => {
                let path = kept.path.clone();
                let filed = self.file(Pending::Fresh(kept), campaign_seconds);
                Ok(filed.unwrap_or_else(|error| {
                    note!("misjudge: skipping {}: {error:#}", path.display());
                    Filed::Nothing
                }))
            }
            Pending::Unreduced(shrunk) => {
                let mut record = Record::new(&self.assignment.toolchain, *shrunk, campaign_seconds);
                self.assignment.folder.unreduced().add(&mut record)?;
                Ok(Filed::Nothing)
            }
        }
    }

    fn file_reduced(&mut self, mut shrunk: ReducedFailure, campaign_seconds: f64) -> Result<Filed> {
        if let Some(filed) = self.recognise(&shrunk.signature) {
            return Ok(filed);
        }
        if self.same_bug(&shrunk).is_none() {
            self.stock = None;
        }
        let dialect = self.assignment.toolchain.dialect();
        let stock = ask_stock(self.stock()?, &shrunk.claim, dialect, &shrunk.sources)?;
        if !shrunk.confirm(stock) {
            let mut record = Record::new(&self.assignment.toolchain, shrunk, campaign_seconds);
            self.assignment.folder.flaky().add(&mut record)?;
            self.flaky.push(record);
            return Ok(Filed::Flaky);
        }
        if !shrunk.is_reduced && self.recognise(&shrunk.signature).is_none() {
            shrunk = self.reduce(shrunk)?;
        }
        // Confirmation may have changed the signature.
        if let Some(filed) = self.recognise(&shrunk.signature) {
            return Ok(filed);
        }
        if let Some(index) = self.same_bug(&shrunk) {
            return self.add_variant(index, shrunk);
        }
        let form_of = shrunk.kin.as_ref().and_then(|it| it.known.clone());
        let mut record = Record::new(&self.assignment.toolchain, shrunk, campaign_seconds);
        record.finding.known = form_of.as_ref().map(|_| Known::default());
        record.finding.form_of = form_of;
        if let Some(twin) = record.annotated_twin() {
            record.finding.annotated_verdict = Some(self.stock()?.compile(&twin)?.verdict);
        }
        let folder = self.assignment.folder.findings().add(&mut record)?;
        let id = record.finding.id.clone();
        let filed = match record.finding.form_of {
            Some(_) => Filed::Repeat { id },
            None => Filed::New {
                id,
                folder,
                signature: record.finding.signature.clone(),
            },
        };
        self.findings.push(record);
        Ok(filed)
    }

    /// Takes over from a worker that could not outlive the failure.
    fn reduce(&mut self, shrunk: ReducedFailure) -> Result<ReducedFailure> {
        let Assignment {
            toolchain,
            baseline,
            time_limit,
            ..
        } = &self.assignment;
        let Some(raw) = shrunk.reopened(toolchain.dialect()) else {
            return Ok(shrunk);
        };
        let deadline = self.deadline.clone();
        let mut reducer = Reducer::new(Arc::new(move |taken| {
            taken <= REDUCTION_PATIENCE && !deadline.has_passed()
        }));
        reducer.baseline = Baseline::start(baseline.as_ref(), *time_limit)?;
        Ok(fatal::reduce(raw, &mut reducer, self.stock()?)?.unwrap_or(shrunk))
    }

    /// What to say of a signature that adds nothing to the stored ones.
    fn recognise(&self, signature: &Signature) -> Option<Filed> {
        let mut findings = self.findings.iter().map(|record| &record.finding);
        match findings.find(|finding| finding.shapes().any(|shape| shape.explains(signature))) {
            Some(finding) => Some(Filed::Repeat {
                id: finding.id.clone(),
            }),
            None => self
                .flaky
                .iter()
                .any(|record| record.finding.shape == *signature)
                .then_some(Filed::Nothing),
        }
    }

    fn same_bug(&self, shrunk: &ReducedFailure) -> Option<usize> {
        let (findings, kin) = (
            || self.findings.iter().map(|it| &it.finding),
            shrunk.kin.as_ref(),
        );
        // What is taken for a known bug's form draws in no failure that is not.
        let with_shape = |wanted: &Signature| {
            findings().position(|it| {
                it.form_of.is_none() && it.shapes().any(|shape| shape.is_same_bug(wanted))
            })
        };
        let form_of = |known: &String| findings().position(|it| it.form_of.as_ref() == Some(known));
        with_shape(&shrunk.signature)
            .or_else(|| with_shape(&kin?.shape))
            .or_else(|| form_of(kin?.known.as_ref()?))
    }

    fn add_variant(&mut self, index: usize, shrunk: ReducedFailure) -> Result<Filed> {
        let findings = self.assignment.folder.findings();
        let record = &mut self.findings[index];
        let id = record.finding.id.clone();
        if record.finding.variants.len() >= MOST_VARIANTS {
            return Ok(Filed::Repeat { id });
        }
        // Read again, for what a user may have added since. One that the user removed stays gone.
        if let Ok(current) = store::read(&findings.folder_of(&id)) {
            *record = current;
            record.finding.variants.push(Variant::new(
                shrunk.signature,
                shrunk.claim,
                shrunk.program,
                shrunk.sources,
            ));
            findings.update(&record.finding)?;
        }
        Ok(Filed::Repeat { id })
    }

    /// Only a crash or a hang can have ended a worker. Other failures it finds again by itself.
    fn file_suspect(&mut self, input: Vec<u8>, campaign_seconds: f64) -> Result<Filed> {
        let Assignment {
            toolchain,
            focus,
            oracles,
            ..
        } = &self.assignment;
        let decoder = Decoder::new(toolchain, focus.clone(), *oracles)?;
        for case in decoder.cases(&input) {
            let (sources, stock) = (case.sources(), self.stock()?);
            let trial = try_case(case, &sources, &mut |sources, task| {
                unless_needs_code(stock.perform(sources, task))
            })?;
            let raw = trial.and_then(|trial| RawFailure::of(trial, &input));
            let Some(shrunk) = raw
                .filter(|raw| raw.outcome.trace.is_some())
                .map(|raw| pinned(raw, &decoder.toolchain).unreduced())
            else {
                continue;
            };
            return match self
                .assignment
                .known
                .explain(&shrunk.signature, &mut |_, _| Ok(None))?
            {
                Some(id) => Ok(Filed::Repeat { id: id.to_owned() }),
                None => self.file_reduced(shrunk, campaign_seconds),
            };
        }
        Ok(Filed::Nothing)
    }

    fn stock(&mut self) -> Result<&mut RemoteCompiler> {
        let stock = match self.stock.take() {
            Some(stock) => stock,
            None => {
                RemoteCompiler::start_stock(&self.assignment.toolchain, self.assignment.time_limit)?
            }
        };
        Ok(self.stock.insert(stock))
    }
}
