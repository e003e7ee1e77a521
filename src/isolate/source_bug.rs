//! A bug that a user's source shows. A reference compiler judges its mutants, or else the way in
//! which the program fails.

use anyhow::Result;
use fastrand::Rng;

use super::lab::{Lab, Role, Run};
use super::search::Bug;
use model::case::Expectation;
use model::oracle::{Behaviour, Failure, Symptom, judge_reported};
use subject::outcome::{Outcome, Verdict};
use subject::source::{Language, SourceFile};
use subject::task::Task;
use syntax::mutate::small;
use syntax::program::Program;

#[derive(Clone)]
pub struct SourceBug {
    pub language: Language,
    pub expectation: Expectation,
    pub task: Task,
    /// What the suspect did with the failing program.
    pub wrong: Outcome,
    /// What the reference did with it.
    pub right: Option<Outcome>,
}

impl SourceBug {
    fn judge(&self, outcome: &Outcome) -> Option<Failure> {
        match &self.expectation {
            // A mutant rightly prints something else, so the reference judges that.
            Expectation::Runs(_) => judge_reported(&Expectation::Runs(None), &[], outcome),
            expectation => judge_reported(expectation, &[], outcome),
        }
    }

    /// `right` is the reference's outcome, if there is a reference.
    fn role(&self, found: &Outcome, right: Option<&Outcome>) -> Option<Role> {
        if found.execution.as_ref().is_some_and(|it| it.lacks_main) {
            return None;
        }
        let runs_otherwise = matches!(self.task, Task::Run(_))
            && right.is_some_and(|right| Behaviour::of(right) != Behaviour::of(found));
        let fails_alike = match self.judge(&self.wrong) {
            None => runs_otherwise,
            Some(failure) => self.repeats(&failure, found, right.is_some()),
        };
        if fails_alike && right.is_none_or(|right| self.is_like_original(right)) {
            return Some(Role::Failing);
        }
        let is_sound =
            judge_reported(&Expectation::Accepted, &[], found).is_none() && !runs_otherwise;
        let is_warned_falsely =
            matches!(self.expectation, Expectation::NoWarning(_)) && fails_alike;
        match (found.verdict, right) {
            (Verdict::Accepted, _) if !is_sound || is_warned_falsely => None,
            (Verdict::Accepted, None) => Some(Role::Witness),
            (Verdict::Accepted, Some(right)) => {
                (right.verdict == Verdict::Accepted).then_some(Role::Witness)
            }
            (Verdict::Rejected, Some(right)) => {
                (errors(found) == errors(right)).then_some(Role::Control)
            }
            // An error on another line is none of this bug's, and goes through the same printers.
            (Verdict::Rejected, None) => {
                let is_old = |line| self.wrong.errors().any(|error| error.line == line);
                found
                    .errors()
                    .all(|error| !is_old(error.line))
                    .then_some(Role::Control)
            }
            _ => None,
        }
    }

    /// With no reference to say that a mutant is valid, its errors must be the very same.
    fn repeats(&self, failure: &Failure, found: &Outcome, is_vouched_for: bool) -> bool {
        let messages = |outcome: &Outcome| -> Vec<String> {
            outcome.errors().map(|it| it.message.clone()).collect()
        };
        let needs_same_errors = failure.symptom == Symptom::WronglyRejected && !is_vouched_for;
        failure.is_shown_by(self.judge(found).as_ref(), found)
            && (!needs_same_errors || messages(found) == messages(&self.wrong))
    }

    /// Whether the reference accepts it, or rejects it for no new reason.
    fn is_like_original(&self, right: &Outcome) -> bool {
        self.right.as_ref().is_none_or(|original| {
            let is_old = |code| original.errors().any(|error| error.code == code);
            right.verdict == original.verdict
                && self.judge(right).is_none()
                && right.errors().all(|error| is_old(&*error.code))
        })
    }

    /// The line of the first error of whichever compiler rejects the program.
    pub fn blamed_line(&self) -> Option<usize> {
        let outcomes = self.right.iter().chain([&self.wrong]);
        let mut lines = outcomes
            .flat_map(Outcome::errors)
            .map(|it| it.line as usize);
        lines.find(|&line| line > 0)
    }
}

fn errors(outcome: &Outcome) -> Vec<(&str, u32)> {
    outcome.errors().map(|it| (&*it.code, it.line)).collect()
}

impl Bug for SourceBug {
    type Program = Program;

    fn operators(&self) -> usize {
        small::OPERATOR_COUNT
    }

    fn mutate(
        &self,
        program: &Program,
        operator: usize,
        rng: &mut Rng,
    ) -> Option<(Program, String)> {
        small::mutate(program, self.language, operator, rng)
    }

    fn sources(&self, program: &Program) -> Vec<SourceFile> {
        program.files.clone()
    }

    fn may_be_in_printer(&self) -> bool {
        self.wrong
            .trace
            .as_ref()
            .is_some_and(|it| !it.frames.is_empty())
    }

    fn task(&self, _: &Program) -> Task {
        self.task.clone()
    }

    fn run(&self, lab: &mut Lab, program: &Program, wants_control: bool) -> Result<Option<Run>> {
        let reference = lab.reference.as_mut();
        let reference = reference.map(|it| it.perform(&program.files, &self.task, lab.entry));
        let (right, reference) = reference.transpose()?.unzip();
        let is_merely_broken =
            |right: &Outcome| right.verdict != Verdict::Accepted && !self.is_like_original(right);
        if !wants_control && right.as_ref().is_some_and(is_merely_broken) {
            return Ok(None);
        }
        let (found, suspect) = lab.suspect.perform(&program.files, &self.task, lab.entry)?;
        Ok(self
            .role(&found, right.as_ref())
            .map(|role| Run::new(role, suspect, reference)))
    }
}
