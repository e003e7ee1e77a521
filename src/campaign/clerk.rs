//! Files what workers find: merges repeats, confirms the rest, and stores them. It is the only
//! writer of a campaign's findings.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::CampaignFolder;
use crate::case::{Case, Mode};
use crate::choice::Input;
use crate::oracle::{Symptom, judge};
use crate::outcome::Outcome;
use crate::remote::RemoteCompiler;
use crate::source::SourceFile;
use crate::toolchain::Toolchain;
use crate::triage::confirm::start_stock;
use crate::triage::finding::{Record, Variant};
use crate::triage::known::KnownBugs;
use crate::triage::shrink::{Raw, Shrunk};

pub enum Lead {
    Reduced(Box<Shrunk>),
    /// A worker died with this input in hand, perhaps by no fault of the input.
    Suspect(Vec<u8>),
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

pub struct Clerk {
    toolchain: Toolchain,
    time_limit: Duration,
    folder: CampaignFolder,
    known: KnownBugs,
    pub findings: Vec<Record>,
    pub flaky: Vec<Record>,
    /// The process that confirmed the last finding. It will do for variants.
    stock: Option<RemoteCompiler>,
}

impl Clerk {
    pub fn open(
        toolchain: &Toolchain,
        time_limit: Duration,
        folder: &CampaignFolder,
        known: &KnownBugs,
    ) -> Result<Self> {
        Ok(Self {
            toolchain: toolchain.clone(),
            time_limit,
            folder: folder.clone(),
            known: known.clone(),
            findings: folder.findings().load()?,
            flaky: folder.flaky().load()?,
            stock: None,
        })
    }

    pub fn file(&mut self, lead: Lead, campaign_seconds: f64) -> Result<Filed> {
        match lead {
            Lead::Reduced(shrunk) => self.file_reduced(*shrunk, campaign_seconds),
            Lead::Suspect(input) => self.file_suspect(input, campaign_seconds),
        }
    }

    fn file_reduced(&mut self, shrunk: Shrunk, campaign_seconds: f64) -> Result<Filed> {
        let signature = &shrunk.signature;
        let explains = |record: &&Record| {
            record
                .finding
                .shapes()
                .any(|shape| shape.explains(signature))
        };
        if let Some(record) = self.findings.iter().find(explains) {
            return Ok(Filed::Repeat {
                id: record.finding.id.clone(),
            });
        }
        if self
            .flaky
            .iter()
            .any(|record| record.finding.shape == *signature)
        {
            return Ok(Filed::Nothing);
        }
        let same_bug = self.findings.iter().position(|record| {
            record
                .finding
                .shapes()
                .any(|shape| shape.is_same_bug(signature))
        });
        if same_bug.is_none() {
            self.stock = None;
        }
        let outcome = self.stock_outcome(&shrunk.source)?;
        if !signature.failure.is_shown_by(shrunk.expected, &outcome) {
            let seen = shrunk.outcome.clone();
            let mut record = Record::new(&self.toolchain, shrunk, seen, campaign_seconds);
            self.folder.flaky().add(&mut record)?;
            self.flaky.push(record);
            return Ok(Filed::Flaky);
        }
        if let Some(index) = same_bug {
            // Read again, for what a user may have added since.
            let store = self.folder.findings();
            let record = &mut self.findings[index];
            if let Ok(current) = crate::triage::store::read(&store.folder_of(&record.finding.id)) {
                *record = current;
            }
            record.finding.variants.push(Variant {
                shape: shrunk.signature,
                source: shrunk.source.text,
                tree: shrunk.program,
            });
            store.update(&record.finding)?;
            return Ok(Filed::Repeat {
                id: record.finding.id.clone(),
            });
        }
        let mut record = Record::new(&self.toolchain, shrunk, outcome, campaign_seconds);
        let folder = self.folder.findings().add(&mut record)?;
        let filed = Filed::New {
            id: record.finding.id.clone(),
            folder,
            signature: record.finding.signature.clone(),
        };
        self.findings.push(record);
        Ok(filed)
    }

    /// Only a crash or a hang can have ended a worker. Other failures it finds again by itself.
    fn file_suspect(&mut self, input: Vec<u8>, campaign_seconds: f64) -> Result<Filed> {
        let case = Case::decode(
            &Input::from_bytes(&input),
            self.toolchain.compiler.language(),
            Mode::Inferred,
        );
        let outcome = self.stock_outcome(&case.source())?;
        let failure = judge(case.expected, &outcome)
            .filter(|failure| failure.symptom != Symptom::WronglyRejected);
        let Some(failure) = failure else {
            return Ok(Filed::Nothing);
        };
        let shrunk = Raw {
            case,
            input,
            failure,
            outcome,
        }
        .unreduced();
        match self.known.explain(&shrunk.signature, &mut |_| Ok(None))? {
            Some(id) => Ok(Filed::Repeat { id: id.to_owned() }),
            None => self.file_reduced(shrunk, campaign_seconds),
        }
    }

    fn stock_outcome(&mut self, source: &SourceFile) -> Result<Outcome> {
        let stock = match self.stock.take() {
            Some(stock) => stock,
            None => start_stock(&self.toolchain, self.time_limit)?,
        };
        self.stock
            .insert(stock)
            .compile(std::slice::from_ref(source))
    }
}
