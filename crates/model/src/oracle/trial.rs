//! Puts a claim to a compiler, which may take more than one compile.

use core::time::Duration;

use super::answer::{Answer, Compile};
use super::behaviour::is_beyond_the_jvm;
use super::seeded::ask_seeded;
use super::seeded::has_verdict;
use super::{Behaviour, Failure, STEEP, Symptom, judge, needs_no_comparison};
use crate::case::{Basis, Seeded};
use crate::case::{Case, Claim, Oracle, Run};
use crate::dialect::Dialect;
use crate::growth::{Family, Measured};
use subject::outcome::Outcome;
use subject::source::SourceFile;
use subject::task::{Expected, Task};

/// `sources` is the program that the claim is about, as it was printed or stored.
pub fn ask<E>(
    claim: &Claim,
    dialect: &Dialect,
    sources: &[SourceFile],
    compile: &mut Compile<'_, E>,
) -> Result<Option<Answer>, E> {
    if let Claim::Seeded(seeded) = claim {
        return ask_seeded(seeded, sources, compile);
    }
    let Claim::Growth { family, .. } = claim else {
        let outcome = compile(sources, &claim.task(dialect))?;
        return Ok(outcome.map(|outcome| Answer {
            failure: judge(claim, dialect, &outcome).filter(|it| !is_beyond_the_jvm(it, sources)),
            outcome,
            measured: None,
        }));
    };
    climb(family, claim, dialect, compile)
}

fn climb<E>(
    family: &Family,
    claim: &Claim,
    dialect: &Dialect,
    compile: &mut Compile<'_, E>,
) -> Result<Option<Answer>, E> {
    let mut last = None;
    let measured = family.measure(dialect, &mut |sources| {
        let outcome = compile(sources, &Task::Check(Expected::Accepted))
            .map_err(Some)?
            .ok_or(None)?;
        let time = Duration::from_micros(outcome.cpu_micros);
        Ok((last.insert(outcome).clone(), time))
    });
    let (measured, Some(outcome)) = (
        measured
            .map(Some)
            .or_else(|stop: Option<E>| stop.map_or(Ok(None), Err))?,
        last,
    ) else {
        return Ok(None);
    };
    let (failure, measured) = match measured {
        None => return Ok(None),
        Some(Measured::Fine) => (None, None),
        Some(Measured::Failed { family, outcome }) => (
            judge(claim, dialect, &outcome),
            Some(Claim::Growth {
                family,
                curve: None,
            }),
        ),
        Some(Measured::Steep { family, curve }) => {
            let failure = Failure {
                symptom: Symptom::Slow,
                code: STEEP.into(),
            };
            (
                Some(failure),
                Some(Claim::Growth {
                    family,
                    curve: Some(curve),
                }),
            )
        }
    };
    Ok(Some(Answer {
        outcome,
        failure,
        measured,
    }))
}

/// What a compiler did with a case.
pub struct Trial {
    /// The case that the failure is about: the one tried, its mended twin, or a larger member.
    pub case: Case,
    pub outcome: Outcome,
    pub failure: Option<Failure>,
}

/// As [`ask`], but for a case with counterparts only a difference from one of them counts.
pub fn try_case<E>(
    mut case: Case,
    sources: &[SourceFile],
    compile: &mut Compile<'_, E>,
) -> Result<Option<Trial>, E> {
    let (counterparts, is_compared) = (
        std::mem::take(&mut case.counterparts),
        matches!(case.oracle, Oracle::Emi | Oracle::Dol),
    );
    let Some(own) = try_alone(case, sources, compile)? else {
        return Ok(None);
    };
    if !is_compared || needs_no_comparison(&own.outcome) {
        return Ok(Some(own));
    }
    for counterpart in counterparts {
        let sources = counterpart.sources();
        let Some(other) = try_alone(counterpart, &sources, compile)? else {
            // The run that spent the JVM never ended.
            return Ok(Some(own));
        };
        if Behaviour::of(&own.outcome) != Behaviour::of(&other.outcome) {
            return Ok(Some(blame(own, other)));
        }
    }
    Ok(Some(Trial {
        failure: None,
        ..own
    }))
}

/// Of two that differ, at least one differs from the interpreter too.
fn blame(own: Trial, other: Trial) -> Trial {
    let (mut wrong, right) = if own.failure.is_some() {
        (own, other)
    } else {
        (other, own)
    };
    if let (Claim::Run(run), Claim::Run(another)) = (&mut wrong.case.claim, right.case.claim) {
        run.disagreement = Some(if run.level == another.level {
            "It behaves otherwise than a variant that differs only in code that does not run."
                .to_owned()
        } else {
            format!("It behaves otherwise with {}.", another.level)
        });
    }
    wrong
}

/// An edit that mends the fault may also take away the valid code that an error comes from.
const TWINS_ASKED: usize = 6;

/// An error away from the fault counts only if the fault causes it.
fn try_alone<E>(
    mut case: Case,
    sources: &[SourceFile],
    compile: &mut Compile<'_, E>,
) -> Result<Option<Trial>, E> {
    let Some(Answer {
        outcome,
        mut failure,
        measured,
    }) = ask(&case.claim, case.dialect, sources, compile)?
    else {
        return Ok(None);
    };
    if let Some(claim) = measured {
        if let Some(pair) = case.claim.seeded().and_then(Seeded::pair) {
            case.text = Some(pair.other.clone());
        }
        case.claim = claim;
    }
    // A crash needs no second program.
    if let Claim::Seeded(seeded) = &mut case.claim
        && seeded.expected().is_some()
        && !has_verdict(&outcome)
    {
        seeded.basis = Basis::FrontEnd;
    }
    // What the front end gets wrong has nothing to do with running. Stages always take the back end.
    if matches!(case.claim, Claim::Run(_))
        && case.claim.traits().is_empty()
        && !case.program.is_staged
        && outcome.execution.is_none()
    {
        let valid = Case {
            claim: Claim::WellTyped,
            ..case.clone()
        };
        if let Some(trial) = try_alone(valid, sources, compile)?.filter(|it| it.failure.is_some()) {
            return Ok(Some(trial));
        }
    }
    if failure.as_ref().is_some_and(Failure::is_misplaced) {
        let line = |number: u32| {
            sources[0]
                .text
                .lines()
                .nth((number as usize).checked_sub(1)?)
        };
        let blamed: Vec<&str> = outcome
            .errors()
            .filter_map(|error| line(error.line))
            .collect();
        let twins = case.mended(|text| blamed.iter().all(|line| text.contains(line.trim())));
        let mut twins = twins.take(TWINS_ASKED).peekable();
        failure = failure.filter(|_| twins.peek().is_some());
        for twin in twins {
            // The error may be from a later phase than those that a valid program is put to.
            let built = Case {
                claim: Claim::Run(Run::default()),
                ..twin.clone()
            };
            for twin in [twin, built] {
                let sources = twin.sources();
                let trial = try_alone(twin, &sources, compile)?;
                if trial.as_ref().is_none_or(|trial| trial.failure.is_some()) {
                    return Ok(trial);
                }
            }
        }
    }
    Ok(Some(Trial {
        case,
        outcome,
        failure,
    }))
}
