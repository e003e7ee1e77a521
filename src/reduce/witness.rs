//! A compiler that gets the input right, and so tells the bug from its mere symptom.

use std::time::Duration;

use anyhow::Result;

use super::bug::Errors;
use super::host::Host;
use compilers::jvm::{Entry, Goal, Job};
use compilers::toolchain::Toolchain;
use model::case::Expectation;
use model::oracle::{Behaviour, judge_reported};
use subject::note;
use subject::outcome::Outcome;
use subject::source::SourceFile;

#[derive(Clone)]
pub struct Witness {
    pub host: Host,
    expectation: Expectation,
    /// Its errors on the input, once it has seen that.
    errors: Option<Errors>,
}

impl Witness {
    pub fn new(host: Host, expectation: Expectation) -> Self {
        Self {
            host,
            expectation,
            errors: None,
        }
    }

    /// What it does with a program on which the suspect gave `suspects`, unless that is right.
    pub fn objection(
        &mut self,
        files: &[SourceFile],
        (entry, goal): (Entry, Goal),
        suspects: &Outcome,
    ) -> Result<Option<String>> {
        let outcome = self.host.compile(files, entry, goal)?;
        let errors = self.errors.get_or_insert_with(|| Errors::of(&outcome));
        let is_right = errors.cover(&outcome)
            && judge_reported(&self.expectation, files, &outcome).is_none()
            && (goal != Goal::Run || Behaviour::of(&outcome) != Behaviour::of(suspects));
        // A smaller program rightly prints less.
        if let Expectation::Runs(output) = &mut self.expectation {
            *output = None;
        }
        Ok((!is_right).then(|| self.host.describe(&outcome)))
    }
}

/// The first of the suspect's peers that meets the expectation.
pub fn find_witness(
    suspect: &Toolchain,
    files: &[SourceFile],
    expectation: &Expectation,
    time_limit: Duration,
) -> Option<Toolchain> {
    let goal = Job::of(&expectation.task(), Entry::Stock).goal;
    suspect.peers().iter().find_map(|spec| {
        note!("Trying {spec} as the witness");
        let mut host = Host::new(suspect.counterpart(spec).ok()?, time_limit);
        let outcome = host.compile(files, Entry::Stock, goal).ok()?;
        judge_reported(expectation, files, &outcome)
            .is_none()
            .then_some(host.toolchain)
    })
}
