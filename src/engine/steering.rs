//! Keeps programs away from the known bugs that a build trips over, since each hides whatever else
//! its program would show.

use anyhow::Result;
use model::case::{Case, Claim};
use model::choice::Key;
use model::features::{Piece, class_pieces, constructs, idiom_names, pieces};
use model::ir::NodeId;
use model::oracle::Symptom;
use model::print::Layout;

use crate::triage::known::KnownBugs;
use crate::triage::raw::RawFailure;
use crate::triage::reduce::Compile;
use crate::triage::signature::Signature;

/// Below this share of failing programs, known bugs hide too little to be worth avoiding.
const LEAST_FAILURE_RATE: f64 = 0.04;
const LEAST_FAILURES: u64 = 8;
/// A trigger is avoided while it fails this often.
const LEAST_HIT_RATE: f64 = 0.03;
/// A class cannot give way, so its trigger costs the whole program.
const LEAST_HIT_RATE_OF_CLASS: f64 = 0.1;
/// A trigger starts as if it had passed so many times.
const PRIOR_USES: f64 = 8.0;
/// One program in this many keeps its triggers.
const RARITY: u64 = 50;
/// What holds a trigger gives way from the inside out, in so many rounds.
const ROUNDS: usize = 3;

/// A form of a known bug, and how the code that has all its constructs has fared.
struct Trigger {
    shape: Signature,
    /// That of the listed form, which may have been reduced further as text. `None` for a form that
    /// this build has shown.
    listed: Option<Signature>,
    /// It stands in a class's signatures, and not in code.
    is_of_class: bool,
    uses: f64,
    hits: f64,
}

impl Trigger {
    /// One for code and one for classes, unless the form needs nothing that they could lack.
    fn of(form: &Signature, listed: Option<&Signature>) -> Vec<Self> {
        let shape = (form.forms().find(|it| it.traits.is_empty()))
            .filter(|it| it.needed().next().is_some() || !it.idioms.is_empty());
        let trigger = |is_of_class| {
            Some(Self {
                shape: shape?.clone(),
                listed: listed.cloned(),
                is_of_class,
                uses: 0.0,
                hits: f64::from(listed.is_none() && !is_of_class),
            })
        };
        [false, true].into_iter().filter_map(trigger).collect()
    }

    fn is_avoided(&self) -> bool {
        let least = match self.is_of_class {
            true => LEAST_HIT_RATE_OF_CLASS,
            false => LEAST_HIT_RATE,
        };
        self.hits >= least * (self.uses + PRIOR_USES)
    }

    fn is_in(&self, piece: &Piece) -> bool {
        self.shape.is_within(&piece.constructs, &piece.idioms)
    }

    fn suits(&self, claim: &Claim) -> bool {
        let failure = &self.shape.failure;
        match (claim, failure.symptom) {
            (Claim::Fault(_), _) if self.is_of_class => false,
            (Claim::Fault(fault), Symptom::WronglyAccepted) => failure.code == fault.kind.name(),
            (Claim::WellTyped | Claim::Run(_), Symptom::WronglyRejected | Symptom::Crash)
            | (Claim::Run(_), Symptom::Miscompiled) => true,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Steering {
    triggers: Vec<Trigger>,
    programs: u64,
    failures: u64,
    is_on: bool,
}

impl Steering {
    pub fn new(known: &KnownBugs) -> Self {
        let triggers = known.shapes().flat_map(|it| Trigger::of(it, Some(it)));
        Self {
            triggers: triggers.collect(),
            ..Self::default()
        }
    }

    /// Takes a reduced program that a live known bug explains for a further form of it.
    pub fn add_form(&mut self, shape: &Signature) {
        let has_it = |it: &Trigger| {
            it.shape.failure == shape.failure
                && it.shape.is_within(&shape.constructs, &shape.idioms)
        };
        if self.is_on && !self.triggers.iter().any(has_it) {
            self.triggers.extend(Trigger::of(shape, None));
        }
    }

    /// The case without the code that would meet a known bug. `None` if that is all of it.
    pub fn steer(&self, mut case: Case) -> Option<Case> {
        let (of_classes, avoided): (Vec<_>, Vec<_>) = self
            .triggers
            .iter()
            .filter(|it| it.is_avoided() && it.suits(&case.claim))
            .partition(|it| it.is_of_class);
        if avoided.is_empty() && of_classes.is_empty()
            || case.text.is_some()
            || case.sources()[0].text.as_str().key().is_multiple_of(RARITY)
        {
            return Some(case);
        }
        if !of_classes.is_empty() && !having_any(&of_classes, classes(&case)).is_empty() {
            return None;
        }
        for round in 1..=ROUNDS {
            let risky = having_any(&avoided, parts(&case));
            if risky.is_empty() {
                break;
            }
            let gone = if round == ROUNDS {
                risky.iter().map(|it| it.id).collect()
            } else {
                innermost(&risky)
            };
            case = case.without(&gone)?;
        }
        Some(case)
    }

    /// Learns from a compile. Only a bug that the build still has can become a trigger.
    pub fn note(
        &mut self,
        case: &Case,
        raw: Option<&RawFailure>,
        known: &mut KnownBugs,
        compile: Compile<'_, '_>,
    ) -> Result<()> {
        if case.claim.faults().is_none() || self.triggers.is_empty() {
            return Ok(());
        }
        self.programs += 1;
        self.failures += u64::from(raw.is_some());
        self.is_on |= self.failures >= LEAST_FAILURES
            && self.failures as f64 >= LEAST_FAILURE_RATE * self.programs as f64;
        if !self.is_on {
            return Ok(());
        }
        let parts = parts(case);
        let classes = classes(case);
        let blamed = raw
            .map(|it| blamed_or_its_class(it, &parts, &classes))
            .unwrap_or_default();
        let mut suspects = Vec::new();
        for (index, trigger) in self
            .triggers
            .iter_mut()
            .enumerate()
            .filter(|(_, it)| it.suits(&case.claim))
        {
            let parts = if trigger.is_of_class {
                &classes
            } else {
                &parts
            };
            let having = Vec::from_iter(parts.iter().filter(|it| trigger.is_in(it)));
            trigger.uses += f64::from(!having.is_empty());
            if having.iter().any(|it| blamed.contains(&it.id)) {
                suspects.push(index);
            }
        }
        let Some(RawFailure { failure, .. }) = raw else {
            return Ok(());
        };
        // A wrong verdict has other codes in other places.
        suspects.retain(|&it| {
            let own = &self.triggers[it].shape.failure;
            own == failure || own.symptom == failure.symptom && !failure.identifies_bug()
        });
        // A trigger that is avoided already explains it, and the others stay clear of blame.
        if suspects.iter().any(|&it| self.triggers[it].is_avoided()) {
            suspects.retain(|&it| self.triggers[it].is_avoided());
        }
        for index in suspects {
            let is_live = match &self.triggers[index].listed {
                Some(form) => known.is_live(form, compile)?,
                None => true,
            };
            self.triggers[index].hits += f64::from(is_live);
        }
        Ok(())
    }

    /// What is left of a valid program without the code that it failed on, which may hide more.
    pub fn rest_of(&self, raw: &RawFailure) -> Option<Case> {
        if raw.case.claim != Claim::WellTyped {
            return None;
        }
        let parts = parts(&raw.case);
        let gone = if raw.failure.symptom == Symptom::WronglyRejected {
            blamed(raw, &parts)
        } else {
            let triggers = self
                .triggers
                .iter()
                .filter(|it| it.shape.failure == raw.failure && !it.is_of_class);
            innermost(&having_any(&Vec::from_iter(triggers), parts))
        };
        let rest = raw.case.without(Some(&gone).filter(|it| !it.is_empty())?)?;
        Some(Case {
            rules: Default::default(),
            ..rest
        })
    }
}

fn having_any(triggers: &[&Trigger], mut parts: Vec<Piece>) -> Vec<Piece> {
    parts.retain(|it| triggers.iter().any(|trigger| trigger.is_in(it)));
    parts
}

fn innermost(parts: &[Piece]) -> Vec<NodeId> {
    let holds_none = |it: &&Piece| !parts.iter().any(|part| it.holds(part));
    parts.iter().filter(holds_none).map(|it| it.id).collect()
}

/// A program with a fault has been cut down to one piece already.
fn parts(case: &Case) -> Vec<Piece> {
    let Case {
        program,
        dialect,
        claim,
        ..
    } = case;
    match claim {
        Claim::Fault(_) => vec![Piece {
            id: NodeId::OUTSIDE,
            last: NodeId::OUTSIDE,
            constructs: constructs(program, dialect),
            idioms: idiom_names(program),
        }],
        _ => pieces(program, dialect),
    }
}

/// No trigger of a class suits a program with a fault.
fn classes(case: &Case) -> Vec<Piece> {
    match case.claim {
        Claim::Fault(_) => Vec::new(),
        _ => class_pieces(&case.program, case.dialect),
    }
}

/// An error outside of code is that of the class around, or of any class if it has no place.
fn blamed_or_its_class(raw: &RawFailure, parts: &[Piece], classes: &[Piece]) -> Vec<NodeId> {
    [parts, classes]
        .into_iter()
        .map(|it| blamed(raw, it))
        .find(|it| !it.is_empty())
        .unwrap_or_else(|| classes.iter().map(|it| it.id).collect())
}

/// Those on the line of the first error. A failure with no line may come from any.
fn blamed(raw: &RawFailure, parts: &[Piece]) -> Vec<NodeId> {
    let all = parts.iter().map(|it| it.id);
    match raw
        .outcome
        .errors()
        .next()
        .filter(|_| raw.failure.symptom == Symptom::WronglyRejected)
    {
        Some(error) => {
            let layout = Layout::of(&raw.case.program, raw.case.dialect, None);
            all.filter(|id| layout.covers(*id, error.line)).collect()
        }
        None => all.collect(),
    }
}
