//! Starts the compilers, and makes sure that the program shows a bug that can be isolated.

use std::thread;

use anyhow::{Context, Result, bail, ensure};

use super::Settings;
use super::lab::{Lab, Traced};
use super::source_bug::SourceBug;
use super::tree_bug::{Exposure, TreeBug, try_on};
use compilers::jvm::Entry;
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::case::{Case, Expectation};
use model::oracle::{Symptom, Trial, judge_reported};
use subject::note;
use subject::outcome::{Outcome, Verdict};
use subject::task::{Expected, Task};
use syntax::program::Program;

const NO_HANGS: &str = "a slow compile cannot be isolated, as each failing variant would cost a JVM; `misjudge check` shows where it was working";

pub fn for_source(
    toolchain: &Toolchain,
    program: &Program,
    expectation: &Expectation,
    settings: &Settings,
) -> Result<(Lab, SourceBug)> {
    let candidates = match (&settings.reference, expectation) {
        (Some(spec), _) => vec![spec.clone()],
        (None, Expectation::AnyVerdict) => Vec::from_iter(toolchain.own_release()),
        (None, _) => toolchain.peers(),
    };
    let (mut suspect, references) = start(toolchain, &candidates, settings)?;
    let (label, files) = (toolchain.label(), &program.files);
    let judge = |outcome: &Outcome| judge_reported(expectation, files, outcome);
    let (fast, _) = suspect.compile(files, Entry::Fast)?;
    ensure!(
        fast.verdict != Verdict::TimedOut,
        "{label} times out on the program: {NO_HANGS}"
    );
    let (stock, _) = match judge(&fast).is_none() || fast.verdict == Verdict::Accepted {
        true => suspect.perform(files, &expectation.task(), Entry::Stock)?,
        false => suspect.compile(files, Entry::StockFrontEnd)?,
    };
    let done = if stock.verdict == Verdict::Accepted {
        "accepts"
    } else {
        "rejects"
    };
    let symptom = match (judge(&stock), expectation) {
        (Some(failure), _) => failure.symptom,
        (None, Expectation::AnyVerdict) => {
            bail!(
                "{label} {done} the program and does not crash; if that is wrong, say so with --expect"
            )
        }
        (None, _) => bail!("{label} {done} the program, as expected, so it shows no bug"),
    };
    ensure!(
        symptom != Symptom::Slow,
        "{label} times out on the program: {NO_HANGS}"
    );
    let task = match symptom {
        Symptom::Miscompiled => expectation.task(),
        _ => Task::Check(Expected::Accepted),
    };
    let (mut entry, wrong) = match judge(&fast).is_some_and(|it| it.symptom == symptom) {
        true => (Entry::Fast, fast),
        false => (Entry::Stock, stock),
    };
    let mut right = None;
    let reference = first_behaving(references, settings, |reference| {
        // Only a late phase may have the diagnostic that is expected.
        let entries: &[Entry] = match (entry, symptom) {
            (Entry::Fast, Symptom::WronglyAccepted) => &[Entry::Fast, Entry::Stock],
            _ => &[entry],
        };
        for &tried in entries {
            let (outcome, _) = reference.perform(files, &task, tried)?;
            if judge(&outcome).is_none() {
                (entry, right) = (tried, Some(outcome));
                break;
            }
        }
        Ok(right.is_some())
    })?;
    ensure!(
        reference.is_some() || symptom != Symptom::WronglyAccepted,
        "no compiler that was tried rejects the program, so nothing can tell a witness from a failing variant; name one that does with --reference"
    );
    ensure!(
        reference.is_some() || !matches!(task, Task::Run(_)),
        "no compiler that was tried runs the program right; name one with --reference"
    );
    let bug = SourceBug {
        language: toolchain.compiler.language(),
        expectation: expectation.clone(),
        task,
        wrong,
        right,
    };
    Ok((
        Lab {
            suspect,
            reference,
            entry,
        },
        bug,
    ))
}

/// `fixed` is a release that is known to behave.
pub fn for_case(
    toolchain: &Toolchain,
    case: &Case,
    fixed: Option<&CompilerSpec>,
    settings: &Settings,
) -> Result<(Lab, TreeBug)> {
    let candidates: Vec<CompilerSpec> = match &settings.reference {
        Some(spec) => vec![spec.clone()],
        None => toolchain
            .own_release()
            .into_iter()
            .chain(fixed.cloned())
            .collect(),
    };
    let (mut suspect, references) = start(toolchain, &candidates, settings)?;
    let fast = try_on(&mut suspect, case, Entry::Fast)?.0.failure;
    let Trial {
        failure: stock,
        outcome,
        ..
    } = try_on(&mut suspect, case, Entry::Stock)?.0;
    let stock = stock.with_context(|| {
        format!(
            "{} does with the program as it should, so it shows no bug",
            toolchain.label()
        )
    })?;
    ensure!(stock.symptom != Symptom::Slow, NO_HANGS);
    let (entry, failure) = match fast {
        Some(fast) if fast.symptom == stock.symptom => (Entry::Fast, fast),
        _ => (Entry::Stock, stock),
    };
    let reference = first_behaving(references, settings, |reference| {
        Ok(try_on(reference, case, entry)?.0.failure.is_none())
    })?;
    let bug = TreeBug {
        failure,
        expected: case.expected(),
        exposure: outcome
            .execution
            .filter(|it| !it.is_unlinked)
            .and_then(|_| Exposure::of(case)),
        has_tree: case.claim.faults().is_some(),
    };
    Ok((
        Lab {
            suspect,
            reference,
            entry,
        },
        bug,
    ))
}

type Started<'a> = (&'a CompilerSpec, Result<Traced>);

/// The first candidate starts beside the suspect, and each other one when it is asked for.
fn start<'a>(
    toolchain: &'a Toolchain,
    candidates: &'a [CompilerSpec],
    settings: &'a Settings,
) -> Result<(Traced, impl Iterator<Item = Started<'a>>)> {
    let candidates = if settings.has_reference {
        candidates
    } else {
        &[]
    };
    let mut references = candidates.iter().map(|spec| {
        (
            spec,
            toolchain
                .counterpart(spec)
                .and_then(|it| Traced::start(&it, settings.time_limit)),
        )
    });
    let (suspect, first) = thread::scope(|scope| {
        let first = scope.spawn(|| references.next());
        let suspect = Traced::start(toolchain, settings.time_limit);
        (suspect, first.join().expect("starting does not panic"))
    });
    Ok((suspect?, first.into_iter().chain(references)))
}

fn first_behaving<'a>(
    references: impl Iterator<Item = Started<'a>>,
    settings: &Settings,
    mut behaves: impl FnMut(&mut Traced) -> Result<bool>,
) -> Result<Option<Traced>> {
    for (spec, started) in references {
        let tested = started.and_then(|mut reference| {
            ensure!(behaves(&mut reference)?, "it gets the program wrong too");
            Ok(reference)
        });
        match tested.with_context(|| format!("{spec} cannot be the reference")) {
            Ok(reference) => return Ok(Some(reference)),
            Err(error) if settings.reference.is_some() => return Err(error),
            Err(error) => note!("{error:#}"),
        }
        if settings.is_half_over() {
            break;
        }
    }
    Ok(None)
}
