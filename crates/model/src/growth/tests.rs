use std::convert::Infallible;

use super::helpers::HELPERS;
use super::row::available;
use super::shapes::{SHAPES, all_steps};
use super::*;
use crate::choice::seeded_bytes;
use subject::source::Language;

fn family(steps: &[&str], size: usize) -> Family {
    Family {
        steps: steps.iter().map(|&step| step.to_owned()).collect(),
        setting: None,
        writes_types: false,
        size,
    }
}

fn java() -> &'static Dialect {
    Dialect::of(Language::Java)
}

fn text(family: &Family, dialect: &Dialect) -> String {
    family.sources(dialect, None).remove(0).text
}

fn seeded(count: u64) -> impl Iterator<Item = (Family, &'static Dialect)> {
    (0..count).flat_map(|index| {
        let input = Input::from_bytes(&seeded_bytes(5, index));
        let dialects = Dialect::all().iter();
        dialects.map(move |dialect| (Family::decode(&input, dialect), dialect))
    })
}

#[test]
fn steps_take_turns_and_bring_their_declarations() {
    let family = family(&["wrapping-call", "generic-call"], 3);
    let family = Family {
        setting: Some("with-target".to_owned()),
        ..family
    };
    expect_test::expect![[r#"
        package p1;

        class Main {
            interface Base {}
            static class A implements Base {}
            static class Box<T> { T value; Box(T value) { this.value = value; } }
            static <T> T id(T value) { return value; }
            static <T> Box<T> box(T value) { return new Box<T>(value); }

            static Box<Box<A>> test(A x, boolean c) {
                return box(id(box(x)));
            }
        }
    "#]]
    .assert_eq(&family.sources(java(), Some("p1"))[0].text);
}

#[test]
fn annotations_are_written_or_omitted() {
    let omitted = family(&["generic-call", "lambda"], 2);
    let written = Family {
        writes_types: true,
        ..omitted.clone()
    };
    assert!(text(&omitted, java()).contains("plainly((v2) -> id(x))"));
    assert!(text(&written, java()).contains("plainly((A v2) -> Main.<A>id(x))"));
    let infers = |it: &Family| {
        it.study_features(java())
            .contains(&"Type argument inference")
    };
    assert!(infers(&omitted) && !infers(&written));
    assert!(written.traits().is_superset(&omitted.traits()));
    assert_ne!(written.traits(), omitted.traits());
}

#[test]
fn the_stored_form_stays_readable() {
    let stored = r#"{"steps":["lambda"],"setting":null,"writes_types":false,"size":12}"#;
    let read: Family = serde_json::from_str(stored).unwrap();
    assert_eq!(read, family(&["lambda"], 12));
}

#[test]
fn a_step_that_the_dialect_lacks_is_passed_over() {
    let printed = text(&family(&["by-name-argument", "generic-call"], 2), java());
    assert!(printed.contains("= id(id(x));"), "{printed}");
    assert!(text(&family(&["union"], 2), java()).contains("= x;"));
}

#[test]
fn the_empty_input_is_a_family() {
    for dialect in Dialect::all() {
        assert!(!Family::decode(&Input::default(), dialect).steps.is_empty());
    }
}

#[test]
fn the_tables_are_consistent() {
    let mut names = HashSet::new();
    for (_, step) in all_steps() {
        assert!(names.insert(step.name), "{} is repeated", step.name);
    }
    for plainer in all_steps().flat_map(|(_, step)| step.plainer) {
        assert!(names.contains(plainer), "{plainer} is no step");
    }
    for shape in SHAPES {
        for dialect in Dialect::all() {
            if available(shape.steps, dialect).next().is_some() {
                assert!(
                    shape
                        .seed
                        .text(dialect)
                        .and(shape.settings[0].text(dialect))
                        .is_some()
                );
            }
        }
    }
    let mut settings = SHAPES.iter().flat_map(|shape| shape.settings);
    assert!(settings.all(|setting| !names.contains(setting.name)));
}

#[test]
fn a_helper_mentions_only_earlier_ones() {
    for dialect in Dialect::all() {
        let helpers: Vec<_> = available(HELPERS, dialect).collect();
        for (at, helper) in helpers.iter().enumerate() {
            let text = helper.text(dialect).unwrap();
            for word in text.split(|letter: char| !letter.is_alphanumeric()) {
                assert!(helpers[at + 1..].iter().all(|it| it.name != word), "{text}");
            }
        }
    }
}

#[test]
fn inputs_reach_every_step() {
    let reached: HashSet<_> = seeded(600).flat_map(|(family, _)| family.steps).collect();
    for (_, step) in all_steps() {
        assert!(reached.contains(step.name), "{}", step.name);
    }
}

#[test]
fn sources_grow_linearly() {
    for (family, dialect) in seeded(200) {
        // Multiples of every count of steps, at which the added levels' numbers have two digits.
        let [small, middle, large] = [12, 18, 24].map(|it| text(&family.with_size(it), dialect));
        assert!(small.len() < middle.len(), "{family:?}");
        assert_eq!(
            large.len() - middle.len(),
            middle.len() - small.len(),
            "{family:?}"
        );
        assert!(small.is_ascii() && !small.contains('$'), "{small}");
    }
}

#[test]
fn simpler_families_end_at_one_plain_step() {
    for (mut family, dialect) in seeded(100) {
        let mut seen = HashSet::new();
        while let Some(simpler) = family.simpler(dialect).pop() {
            assert!(seen.insert(simpler.clone()), "{family:?} is in a cycle");
            assert!(Plan::of(&simpler, dialect).is_coherent());
            family = simpler;
        }
        assert_eq!(family.traits().len(), 1, "{family:?}");
    }
}

#[test]
fn a_variation_reduces_to_a_step_of_another_shape() {
    let simpler = family(&["nested-flat-map"], 9).simpler(java());
    let expected = ["lambda", "generic-supplier", "generic-lambda"];
    assert_eq!(simpler, expected.map(|step| family(&[step], 9)));
}

/// What `measure` did with a modelled compiler.
struct Run {
    measured: Measured,
    millis: Vec<f64>,
}

fn outcome(verdict: Verdict) -> Outcome {
    Outcome {
        verdict,
        diagnostics: Vec::new(),
        trace: None,
        cpu_micros: 0,
        execution: None,
    }
}

/// `model` gives the milliseconds from the size and the number of earlier compiles.
fn run_from(size: usize, model: impl Fn(f64, usize) -> f64) -> Run {
    let mut millis = Vec::new();
    let mut compile = |files: &[SourceFile]| {
        let size = files[0].text.matches("id(").count().saturating_sub(1);
        let time = model(size as f64, millis.len());
        millis.push(time);
        Ok::<_, Infallible>(match time {
            ..10_000.0 => (
                outcome(Verdict::Accepted),
                Duration::from_secs_f64(time / 1e3),
            ),
            _ => (outcome(Verdict::TimedOut), Duration::from_secs(10)),
        })
    };
    let Ok(measured) = family(&["generic-call"], size).measure(java(), &mut compile);
    Run { measured, millis }
}

fn run(model: impl Fn(f64, usize) -> f64) -> Run {
    run_from(FIRST_SIZE, model)
}

fn steep_size(run: &Run) -> usize {
    match &run.measured {
        Measured::Steep { family, .. } => family.size,
        other => panic!("{other:?} after {:?}", run.millis),
    }
}

/// From 1 to 1.5 mostly, and 6 now and then.
fn noise(seed: u64, compiles: usize) -> f64 {
    match seeded_bytes(seed, compiles as u64)[2] {
        ..8 => 6.0,
        byte => 1.0 + f64::from(byte) / 512.0,
    }
}

/// A stock compiler in a new process.
fn cold(compiles: usize) -> f64 {
    250.0 + 4000.0 / (1.0 + compiles as f64).powi(2)
}

#[test]
fn a_linear_compiler_takes_a_handful_of_compiles() {
    let run = run(|size, _| 20.0 + size / 2.0);
    assert_eq!(run.measured, Measured::Fine);
    assert!(run.millis.len() <= 7, "{:?}", run.millis);
}

#[test]
fn polynomials_up_to_the_fourth_power_are_fine() {
    for power in 1..=4 {
        for at_twenty in [10.0, 300.0, 1000.0, 5000.0] {
            let run = run(|size, _| 20.0 + at_twenty * (size / 20.0).powi(power));
            assert_eq!(run.measured, Measured::Fine, "{power} {at_twenty}");
        }
    }
}

#[test]
fn fast_growth_that_stays_quick_is_fine() {
    let run = run(|size, _| 20.0 + 200.0 * (size - 36.0).exp2());
    assert_eq!(run.measured, Measured::Fine);
}

#[test]
fn exponentials_are_found_at_a_small_cost() {
    for base in [1.5_f64, 2.0, 3.0, 4.0] {
        for unit in [0.001, 0.01, 0.1] {
            let model = |size: f64, _| 20.0 + size / 2.0 + unit * base.powf(size);
            let run = run(model);
            assert!(model(steep_size(&run) as f64, 0) > 300.0);
            let total: f64 = run.millis.iter().sum();
            assert!(total < 4000.0, "{base} {unit} {:?}", run.millis);
        }
    }
}

#[test]
fn noise_neither_makes_nor_hides_a_finding() {
    let mut found = 0;
    for seed in 0..100 {
        let quadratic = run(|size, compiles| (60.0 + size * size / 2.0) * noise(seed, compiles));
        assert_eq!(quadratic.measured, Measured::Fine, "{:?}", quadratic.millis);
        let doubling = run(|size, compiles| (20.0 + size.exp2() / 50.0) * noise(seed, compiles));
        found += usize::from(matches!(doubling.measured, Measured::Steep { .. }));
    }
    assert!(found >= 95, "{found}");
}

#[test]
fn a_slow_spell_is_no_finding() {
    for start in 0..12 {
        for length in [1, 2, 3, 100] {
            let factor = |compiles| match (start..start + length).contains(&compiles) {
                true => 20.0,
                false => 1.0,
            };
            let run = run(|size, compiles| (20.0 + size / 2.0) * factor(compiles));
            assert_eq!(run.measured, Measured::Fine, "{:?}", run.millis);
        }
    }
}

#[test]
fn a_cold_compiler_gives_the_same_answers() {
    let linear = run(|size, compiles| cold(compiles) * (1.0 + size / 50.0));
    assert_eq!(linear.measured, Measured::Fine);
    let suspect = steep_size(&run(|size, _| 20.0 + size.exp2() / 500.0));
    let confirming = run_from(suspect, |size, compiles| {
        cold(compiles) + size.exp2() / 500.0
    });
    assert!(steep_size(&confirming) >= suspect);
}

#[test]
fn a_failure_has_its_size() {
    let run = run(|size, _| if size < 12.0 { 20.0 } else { 20_000.0 });
    let expected = Measured::Failed {
        family: family(&["generic-call"], 13),
        outcome: outcome(Verdict::TimedOut),
    };
    assert_eq!(run.measured, expected);
}

#[test]
fn the_callers_error_ends_the_climb() {
    let measured = family(&["lambda"], 5).measure(java(), &mut |_| Err("no JVM"));
    assert_eq!(measured, Err("no JVM"));
}

#[test]
fn a_curve_reads_as_a_sentence_without_the_warm_up() {
    let mut curve = Curve::default();
    for (size, millis) in [(0, 20), (5, 90), (16, 700), (8, 25), (16, 650), (16, 900)] {
        curve.record(size, millis);
    }
    assert_eq!(
        curve.to_string(),
        "The compiler's CPU time is 20 ms at size 0, 25 ms at size 8 and 650 ms at size 16, \
         while the source grows linearly."
    );
}

#[test]
fn a_stored_family_of_a_size_that_we_never_make_is_refused() {
    for dialect in Dialect::all() {
        let family = Family::decode(&Input::from_bytes(&seeded_bytes(1, 0)), dialect);
        assert!(family.is_intact(dialect));
        assert!(!family.with_size(0).is_intact(dialect));
        assert!(!family.with_size(usize::MAX).is_intact(dialect));
    }
}
