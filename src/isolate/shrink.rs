//! Cuts a long file down first, so that most mutations land on code that matters to the bug.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use anyhow::Result;

use super::lab::{Lab, Role};
use super::search::Bug;
use super::source_bug::SourceBug;
use compilers::jvm::unless_needs_code;
use syntax::program::Program;
use syntax::reduce::{Judge, Observation, Pass, Watcher};

/// A program of this size is left as it is.
const FEW_TOKENS: usize = 120;
const MOST_TRIES: usize = 120;

/// The reducer owns its judges, so the lab goes in and comes back out.
pub fn shrink(
    lab: Lab,
    bug: &SourceBug,
    program: Program,
    deadline: Instant,
) -> Result<(Lab, Program)> {
    if program.size().tokens <= FEW_TOKENS {
        return Ok((lab, program));
    }
    let lab = Arc::new(Mutex::new(lab));
    let judge = LabJudge {
        lab: lab.clone(),
        bug: bug.clone(),
    };
    let mut limits = Limits {
        tries: 0,
        is_small: false,
        deadline,
    };
    let passes = [Pass::Files, Pass::Slice, Pass::Pardis];
    let shrunk = syntax::reduce::reduce(&program, &passes, &mut [Box::new(judge)], &mut limits)?;
    let lab = Arc::into_inner(lab).expect("the judge is gone");
    Ok((lab.into_inner().expect("a judge does not panic"), shrunk))
}

#[derive(Clone)]
struct LabJudge {
    lab: Arc<Mutex<Lab>>,
    bug: SourceBug,
}

impl Judge for LabJudge {
    fn learn(&mut self, _: &Program) -> Result<()> {
        Ok(())
    }

    fn bug(&self) -> String {
        "the bug to isolate".into()
    }

    fn observe(&mut self, program: &Program) -> Result<Observation> {
        let mut lab = self.lab.lock().expect("a judge does not panic");
        let run = unless_needs_code(self.bug.run(&mut lab, program, false))?.flatten();
        Ok(Observation {
            shows_bug: run.is_some_and(|run| run.role == Role::Failing),
            blamed_line: None,
        })
    }

    /// The search runs the result again, and says so if the bug is gone.
    fn confirm(&mut self, _: &Program) -> Result<Option<String>> {
        Ok(None)
    }

    fn another(&self) -> Box<dyn Judge> {
        Box::new(self.clone())
    }

    fn blamed_line_of_input(&self) -> Option<usize> {
        self.bug.blamed_line()
    }
}

struct Limits {
    tries: usize,
    is_small: bool,
    deadline: Instant,
}

impl Watcher for Limits {
    fn tried(&mut self, candidates: usize) {
        self.tries += candidates;
    }

    fn improved(&mut self, best: &Program) -> Result<()> {
        self.is_small = best.size().tokens <= FEW_TOKENS / 2;
        Ok(())
    }

    fn wants_to_stop(&self) -> bool {
        self.is_small || self.tries >= MOST_TRIES || Instant::now() >= self.deadline
    }
}
