//! Judges with a warm compiler.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use super::RUNS_OF_INPUT;
use super::bug::{Bug, Sign};
use super::host::Host;
use super::witness::{Witness, find_witness};
use compilers::jvm::{Entry, Goal, Job, unless_needs_code};
use compilers::toolchain::Toolchain;
use model::case::Expectation;
use subject::note;
use subject::outcome::{Outcome, Severity, Verdict};
use syntax::program::Program;
use syntax::reduce::{Judge, Observation};

/// Once a candidate has hung, others get this many times as long as the last good one took.
const SLOWDOWN: u32 = 5;
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(2);

/// What the user asks to keep.
#[derive(Clone)]
pub enum Keep {
    /// Or classes that do not verify.
    Crash,
    Hang,
    Diagnostic(String),
    /// The way in which the compiler falls short of this.
    Unmet(Expectation),
}

#[derive(Clone)]
pub struct CompilerJudge {
    keep: Keep,
    suspect: Host,
    witness: Option<Witness>,
    /// The diagnostic blames an import that the input cannot do without.
    blames_needed_import: bool,
    /// Known once the judge has seen the input.
    bug: Option<Bug>,
    blamed_line: Option<usize>,
    /// How long the last candidate that showed the bug took.
    usual_time: Option<Duration>,
    /// The cheapest way into the compilers that shows the bug.
    entry: Entry,
}

impl Keep {
    fn expectation(&self) -> Expectation {
        match self {
            Self::Crash | Self::Hang => Expectation::AnyVerdict,
            Self::Diagnostic(text) => Expectation::NoWarning(text.clone()),
            Self::Unmet(expectation) => expectation.clone(),
        }
    }
}

impl CompilerJudge {
    pub fn new(
        suspect: Toolchain,
        keep: Keep,
        witness: Option<Toolchain>,
        time_limit: Duration,
    ) -> Self {
        Self {
            suspect: Host::new(suspect, time_limit),
            witness: witness.map(|it| Witness::new(Host::new(it, time_limit), keep.expectation())),
            keep,
            blames_needed_import: false,
            bug: None,
            blamed_line: None,
            usual_time: None,
            entry: Entry::Stock,
        }
    }

    fn learnt(&self) -> &Bug {
        self.bug.as_ref().expect("`learn` comes first")
    }

    fn learn_bug(&mut self, input: &Program) -> Result<Outcome> {
        let expectation = self.keep.expectation();
        let goal = Job::of(&expectation.task(), Entry::Stock).goal;
        let outcome = self.suspect.compile(&input.files, Entry::Stock, goal)?;
        let found = Sign::of(&expectation, &input.files, &outcome);
        let sign = match &self.keep {
            Keep::Crash => found.filter(|it| matches!(it, Sign::Crash(_) | Sign::Unlinked(_))),
            Keep::Hang => Some(Sign::Hang),
            Keep::Diagnostic(text) => Some(Sign::Diagnostic(text.clone())),
            Keep::Unmet(_) => found,
        };
        self.bug = sign.and_then(|sign| Bug::shown_by(sign, &outcome));
        let advice = match (&self.keep, outcome.verdict) {
            _ if self.bug.is_some() => return Ok(outcome),
            (Keep::Crash, Verdict::Rejected) => {
                ". To keep an error, give --diagnostic or --accepted-by"
            }
            (Keep::Crash, Verdict::Accepted) => ". If that is wrong, give --expect or --diagnostic",
            (Keep::Crash, Verdict::TimedOut) => {
                ". Give --hang to keep that, or a higher --time-limit"
            }
            _ => "",
        };
        bail!(
            "the input does not show the bug: {}{advice}",
            self.suspect.describe(&outcome)
        )
    }

    /// What speaks against the bug's being in a program on which the suspect gave `outcome`.
    fn objection(
        &mut self,
        program: &Program,
        outcome: &Outcome,
        entry: Entry,
    ) -> Result<Option<String>> {
        if !self.learnt().is_in(outcome) {
            return Ok(Some(self.suspect.describe(outcome)));
        }
        if self.blames_needed_import && !self.needs_blamed_import(program, outcome, entry)? {
            return Ok(Some("the import is really unused".into()));
        }
        let way = (entry, self.learnt().sign.goal());
        match &mut self.witness {
            Some(witness) => witness.objection(&program.files, way, outcome),
            None => Ok(None),
        }
    }

    /// The compiler is its own witness here: without a line that is in use, it finds a new error.
    fn needs_blamed_import(
        &mut self,
        program: &Program,
        outcome: &Outcome,
        entry: Entry,
    ) -> Result<bool> {
        let Some(blamed) = self.learnt().sign.diagnostic(outcome) else {
            return Ok(false);
        };
        let mut files = program.files.clone();
        let index = files.iter().position(|it| it.base_name() == blamed.file);
        let file = &mut files[index.unwrap_or(0)];
        let mut lines: Vec<&str> = file.text.lines().collect();
        let line = lines.get_mut((blamed.line as usize).wrapping_sub(1));
        let Some(line) = line.filter(|it| it.trim_start().starts_with("import ")) else {
            return Ok(false);
        };
        *line = "";
        file.text = lines.join("\n");
        let without = self.suspect.compile(&files, entry, Goal::Verdict)?;
        let is_new = |code: &String| outcome.errors().all(|old| old.code != *code);
        Ok(without
            .errors()
            .any(|error| error.line > 0 && is_new(&error.code)))
    }

    fn ask(&mut self, program: &Program, entry: Entry) -> Result<(Outcome, Option<String>)> {
        let goal = self.learnt().sign.goal();
        let outcome = self.suspect.compile(&program.files, entry, goal)?;
        let objection = self.objection(program, &outcome, entry)?;
        Ok((outcome, objection))
    }

    /// A warning on a program that compiles may be false, and a smaller program may deserve it.
    fn seek_evidence(&mut self, input: &Program, outcome: &Outcome) -> Result<()> {
        let sign = self.learnt().sign.clone();
        let is_warning = sign
            .diagnostic(outcome)
            .is_some_and(|it| it.severity == Severity::Warning);
        if matches!(sign, Sign::Diagnostic(_)) {
            self.blames_needed_import = self.needs_blamed_import(input, outcome, Entry::Stock)?;
        }
        let is_asked_for =
            matches!(self.keep, Keep::Unmet(_)) && matches!(sign, Sign::Diagnostic(_));
        if self.witness.is_some()
            || self.blames_needed_import
            || !(sign.needs_witness() || is_warning || is_asked_for)
        {
            return Ok(());
        }
        let (expectation, limit) = (self.keep.expectation(), self.suspect.time_limit);
        let found = find_witness(&self.suspect.toolchain, &input.files, &expectation, limit);
        self.witness = found.map(|it| Witness::new(Host::new(it, limit), expectation));
        if self.witness.is_none() {
            let lack = "no compiler that was tried gets the program right";
            ensure!(
                !sign.needs_witness(),
                "{lack}, so nothing tells the bug from a right result; name one with --witness"
            );
            note!("As {lack}, the result may deserve its diagnostic");
        }
        Ok(())
    }
}

impl Judge for CompilerJudge {
    fn learn(&mut self, input: &Program) -> Result<()> {
        let outcome = self.learn_bug(input)?;
        self.seek_evidence(input, &outcome)?;
        if let Some(objection) = self.objection(input, &outcome, Entry::Stock)? {
            bail!("the input does not show the bug: {objection}");
        }
        let is_crash = matches!(self.learnt().sign, Sign::Crash(_));
        let fast = (!is_crash || self.suspect.survives_crashes()).then_some(Entry::Fast);
        let mut runs = 1;
        for entry in fast.into_iter().chain([Entry::StockFrontEnd]) {
            if self.ask(input, entry)?.1.is_none() {
                (self.entry, runs) = (entry, runs + 1);
                break;
            }
            // It may have failed by chance, so the count starts anew.
            runs = 0;
        }
        let first = self.suspect.describe(&outcome);
        for _ in runs..RUNS_OF_INPUT {
            if let Some(later) = self.ask(input, self.entry)?.1 {
                bail!("the input shows the bug only sometimes: first {first}, and later {later}");
            }
        }
        self.blamed_line = self.learnt().blamed_line(&outcome);
        Ok(())
    }

    fn bug(&self) -> String {
        let sign = match &self.learnt().sign {
            Sign::Crash(place) => format!("the crash {place}"),
            Sign::Hang => format!("a compile of over {} s", self.suspect.time_limit.as_secs()),
            Sign::Diagnostic(text) => format!("the diagnostic `{text}`"),
            Sign::Unlinked(error) => format!("classes that fail with {error}"),
            Sign::Acceptance => "the acceptance".to_owned(),
            Sign::Silence(text) => format!("the lack of `{text}`"),
            Sign::Run(Some(exception)) => format!("a run that throws {exception}"),
            Sign::Run(None) => "the wrong output".to_owned(),
        };
        let verb = match self.keep.expectation() {
            Expectation::Accepted => "accepts",
            Expectation::Rejected => "rejects",
            _ => "gets right",
        };
        match &self.witness {
            Some(it) => format!(
                "{sign} on a program that {} {verb}",
                it.host.toolchain.label()
            ),
            None if self.blames_needed_import => format!("{sign} on an import that is in use"),
            None => sign,
        }
    }

    fn observe(&mut self, program: &Program) -> Result<Observation> {
        let started = Instant::now();
        // Taking an error away may let the compiler reach a macro.
        let Some((outcome, objection)) = unless_needs_code(self.ask(program, self.entry))? else {
            return Ok(Observation {
                shows_bug: false,
                blamed_line: None,
            });
        };
        if objection.is_none() {
            self.usual_time = Some(started.elapsed());
        } else if outcome.verdict == Verdict::TimedOut
            && !self.learnt().is_in(&outcome)
            && let Some(usual) = self.usual_time
        {
            self.suspect.hurry((usual * SLOWDOWN).max(LEAST_TIME_LIMIT));
        }
        Ok(Observation {
            shows_bug: objection.is_none(),
            blamed_line: self.learnt().blamed_line(&outcome),
        })
    }

    fn confirm(&mut self, program: &Program) -> Result<Option<String>> {
        Ok(self.ask(program, Entry::Stock)?.1)
    }

    fn another(&self) -> Box<dyn Judge> {
        Box::new(self.clone())
    }

    fn blamed_line_of_input(&self) -> Option<usize> {
        self.blamed_line
    }

    fn drop_shortcuts(&mut self) -> bool {
        std::mem::replace(&mut self.entry, Entry::Stock) != Entry::Stock
    }
}
