use std::collections::BTreeSet;

use crate::case::{Case, Claim, Oracle};
use crate::check::{FaultKind, Faults, Judgement, check, check_allowing};
use crate::choice::{Input, seeded_bytes};
use crate::dialect::Dialect;
use crate::generate::{Focus, Recipe};

fn cases(recipe: &Recipe, oracle: Oracle, inputs: u64) -> impl Iterator<Item = Case> {
    (0..inputs).flat_map(move |index| {
        Case::decode(&Input::from_bytes(&seeded_bytes(11, index)), recipe, oracle)
    })
}

#[test]
fn every_kind_of_fault_is_injected_where_it_applies_and_nowhere_else() {
    let mut all = BTreeSet::new();
    for dialect in Dialect::all() {
        let focus: Focus =
            "references,sam-conversion,wildcards,extensions,flow-typing,nullable-types,others"
                .into();
        let recipe = Recipe {
            focus,
            ..Recipe::without_library(dialect)
        };
        for case in cases(&recipe, Oracle::IllTyped, 250) {
            let Claim::Fault(fault) = &case.claim else {
                panic!("no fault in {}", case.sources()[0].text);
            };
            assert!(
                fault.kind.applies_to(dialect),
                "{dialect:?} {:?}",
                fault.kind
            );
            assert!(fault.covers(fault.line));
            assert_ne!(
                check(&case.program, dialect).judgement(),
                Judgement::WellTyped
            );
            all.insert(fault.kind);
        }
    }
    // These recipes have no idioms.
    let kinds = FaultKind::all().filter(|it| *it != FaultKind::Idiom);
    assert_eq!(all, kinds.collect());
}

#[test]
fn no_valid_program_is_proved_wrong() {
    for dialect in Dialect::all() {
        for case in cases(&Recipe::without_library(dialect), Oracle::Inferred, 80) {
            let fault = check_allowing(&case.program, dialect, Faults::One).fault;
            assert!(fault.is_none(), "{fault:?}\n{}", case.sources()[0].text);
        }
    }
}

#[test]
fn an_enumeration_has_both_verdicts_and_the_empty_input_has_a_fault() {
    for dialect in Dialect::all() {
        let recipe = Recipe::without_library(dialect);
        let (valid, faulty): (Vec<_>, Vec<_>) = cases(&recipe, Oracle::Enumeration, 15)
            .partition(|case| case.claim == Claim::WellTyped);
        assert!(
            valid.len() > 5 && faulty.len() > 30,
            "{} {}",
            valid.len(),
            faulty.len()
        );
        let twins = Case::decode(&Input::default(), &recipe, Oracle::Twins);
        assert!(matches!(
            [&twins[0].claim, &twins[1].claim],
            [Claim::Fault(_), Claim::WellTyped]
        ));
    }
}

#[test]
fn no_fault_is_put_to_an_older_level() {
    let dialect = Dialect::of(subject::source::Language::Kotlin);
    let file = "summary = 'old'\n[option.old]\nflags = ['-old']\nolder_level = true";
    let recipe = Recipe {
        idioms: [crate::idioms::IdiomFile::parse("old.toml", file, dialect).unwrap()].into(),
        focus: "old".into(),
        ..Recipe::without_library(dialect)
    };
    let has_flags = |oracle| cases(&recipe, oracle, 10).any(|it| !it.program.flags().is_empty());
    assert!(has_flags(Oracle::Inferred) && !has_flags(Oracle::IllTyped));
}
