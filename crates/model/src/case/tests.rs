//! Seeded properties of decoding.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::check::check;
use crate::choice::{Input, seeded_bytes};
use crate::features::{Construct, annotations, constructs};
use crate::generate::{Focus, Recipe, rule_names};
use crate::idioms::IdiomFile;
use crate::ir::{Expr, Node, Stmt, Tree};
use crate::library::Api;
use crate::print::print;
use compilers::{jvm, toolchain};
use subject::source::Language;

const PROGRAMS: u64 = 150;

/// One for each dialect, with its real library.
fn recipes() -> Vec<Recipe> {
    let of = |name: &str| {
        let toolchain = toolchain::resolve(&name.parse().unwrap()).unwrap();
        let dialect = Dialect::of_release(toolchain.compiler.language(), &toolchain.version);
        let json = std::fs::read(jvm::library_model(&toolchain).unwrap()).unwrap();
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../idioms")
            .join(dialect.language.name());
        let read = |file: std::fs::DirEntry| {
            IdiomFile::parse(
                file.path().to_str().unwrap(),
                &std::fs::read_to_string(file.path()).unwrap(),
                dialect,
            )
            .unwrap()
        };
        let mut idioms: Vec<_> = std::fs::read_dir(folder)
            .unwrap()
            .flatten()
            .map(read)
            .collect();
        idioms.sort_by_key(|it| it.name.clone());
        Recipe {
            idioms: idioms.into(),
            api: Api::from_json(&json, dialect).unwrap().into(),
            ..Recipe::without_library(dialect)
        }
    };
    ["kotlin", "groovy", "java", "scala", "scala@2.13.18"]
        .map(of)
        .into()
}

fn decode(bytes: &[u8], recipe: &Recipe) -> Case {
    Case::decode(&Input::from_bytes(bytes), recipe, Oracle::Inferred).remove(0)
}

fn text(case: &Case) -> String {
    print(&case.program, case.dialect)
}

fn percentile(mut values: Vec<usize>, percent: usize) -> usize {
    values.sort_unstable();
    values[values.len() * percent / 100]
}

/// Where every type is written, no inference can hide an error of the generator's as a doubt.
#[test]
fn the_generator_makes_no_type_error_and_few_doubts() {
    for recipe in &recipes() {
        let (programs, mut doubts) = (PROGRAMS, 0);
        for index in 0..programs {
            let input = Input::from_bytes(&seeded_bytes(1, index));
            let case = Case::decode_valid(&input, recipe, Oracle::Annotated);
            // What follows the first repair may only miss a variable that gave way.
            let first = case.repairs.first();
            assert!(
                first.is_none_or(|it| it != "a type error" && !it.starts_with("in a declaration")),
                "{:?} {index}: {first:?}",
                recipe.dialect
            );
            doubts += u64::from(first.is_some());
        }
        assert!(
            doubts < programs / 3,
            "{:?}: {doubts} doubts",
            recipe.dialect
        );
    }
}

#[test]
fn inferred_programs_are_small_well_typed_and_use_every_rule() {
    let mut fired = BTreeSet::new();
    for recipe in &recipes() {
        let cases: Vec<Case> = (0..PROGRAMS)
            .map(|index| decode(&seeded_bytes(3, index), recipe))
            .collect();
        let (mut optional, mut omitted) = (0, 0);
        for case in &cases {
            assert_eq!(
                check(&case.program, case.dialect).judgement(),
                Judgement::WellTyped,
                "{}",
                text(case)
            );
            let counts = annotations(&case.program, case.dialect);
            (optional, omitted) = (optional + counts.optional, omitted + counts.omitted);
            fired.extend(case.rules.keys());
        }
        println!(
            "{:?}: {omitted} of {optional} optional annotations are omitted",
            recipe.dialect
        );
        // Scala 2's inference is trusted with less.
        let least_percent = if recipe.dialect.scala.weak_inference {
            45
        } else {
            50
        };
        assert!(
            100 * omitted >= least_percent * optional,
            "{:?}: {omitted} of {optional}",
            recipe.dialect
        );
        let lines = |has_idioms: bool| -> Vec<usize> {
            let cases = cases
                .iter()
                .filter(|it| it.program.used_idioms().next().is_some() == has_idioms);
            cases.map(|case| text(case).lines().count()).collect()
        };
        assert!(percentile(lines(false), 10) >= 10 && percentile(lines(false), 75) <= 80);
        assert!(percentile(lines(true), 75) <= 160);
    }
    assert_eq!(fired, rule_names().collect::<BTreeSet<&str>>());
}

#[test]
fn a_focus_keeps_other_features_out() {
    let focus = Focus::from("wildcards");
    let recipe = Recipe {
        focus,
        ..Recipe::without_library(Dialect::of(Language::Java))
    };
    let of = |index| {
        constructs(
            &decode(&seeded_bytes(7, index), &recipe).program,
            recipe.dialect,
        )
    };
    let found: BTreeSet<Construct> = (0..100).flat_map(of).collect();
    assert!(found.contains(&Construct::UpperWildcard) && found.contains(&Construct::LowerWildcard));
    assert!(
        found.is_disjoint(
            &[
                Construct::Lambda,
                Construct::Array,
                Construct::Overload,
                Construct::LibraryCall
            ]
            .into()
        )
    );
}

#[test]
fn any_bytes_decode() {
    let mut inputs: Vec<Vec<u8>> = (0..=255).step_by(11).map(|byte| vec![byte; 700]).collect();
    inputs.extend((0..300).step_by(15).map(|length| {
        seeded_bytes(2, length)
            .into_iter()
            .step_by(3)
            .take(length as usize)
            .collect()
    }));
    inputs.extend((0..3).map(|seed| {
        (0..40)
            .flat_map(|index| seeded_bytes(seed, index))
            .collect()
    }));
    for recipe in &recipes() {
        for bytes in &inputs {
            let lines = text(&decode(bytes, recipe)).lines().count();
            assert!((1..600).contains(&lines), "{lines} lines");
        }
    }
}

fn percent_surviving(before: &str, after: &str) -> usize {
    let mut left: HashMap<&str, usize> = HashMap::new();
    after
        .lines()
        .for_each(|line| *left.entry(line).or_default() += 1);
    let telling: Vec<&str> = before
        .lines()
        .filter(|line| !matches!(line.trim(), "" | "}"))
        .collect();
    let mut survives = |line: &&&str| {
        left.get_mut(**line)
            .filter(|count| **count > 0)
            .map(|count| *count -= 1)
            .is_some()
    };
    100 * telling.iter().filter(&mut survives).count() / telling.len()
}

/// The median share of lines that survive one changed byte. It leaves out changes that alter
/// nothing, blank lines and lone braces, which would flatter it.
fn median_survival(recipe: &Recipe, tries: u64) -> usize {
    let share = |index| {
        // Ten changes to each input save decoding it again.
        let bytes = seeded_bytes(4, index);
        let before = text(&decode(&bytes, recipe));
        (0..10).filter_map(move |change| {
            let (mut bytes, noise) = (bytes.clone(), seeded_bytes(5, 10 * index + change));
            let at = usize::from(u16::from_le_bytes([noise[2], noise[3]])) % bytes.len();
            bytes[at] ^= noise[4].max(1);
            let after = text(&decode(&bytes, recipe));
            (after != before).then(|| percent_surviving(&before, &after))
        })
    };
    let shares: Vec<usize> = (0..tries / 10).flat_map(share).collect();
    let (changed, median) = (shares.len(), percentile(shares, 50));
    println!(
        "{:?}: {changed} of {tries} changes alter the program; a median of {median}% of lines survive",
        recipe.dialect
    );
    assert!(changed > tries as usize / 4);
    median
}

#[test]
fn most_lines_survive_one_changed_byte() {
    for recipe in &recipes() {
        assert!(median_survival(recipe, 150) >= 80);
    }
}

#[test]
fn runnable_programs_end_and_their_variants_print_the_same() {
    for recipe in &recipes() {
        let (mut lines, mut variants) = (Vec::new(), 0);
        for index in 0..20 {
            let input = Input::from_bytes(&seeded_bytes(3, index));
            let case = Case::decode(&input, recipe, Oracle::Emi).remove(0);
            for each in std::iter::once(&case).chain(&case.counterparts) {
                let proved = Case::restore(&each.program, &case.claim, case.dialect);
                assert_eq!(
                    proved.map(|it| it.claim).as_ref(),
                    Some(&case.claim),
                    "{}",
                    text(each)
                );
            }
            variants += case.counterparts.len();
            lines.push(case.claim.run().unwrap().output.lines().count());
        }
        assert!(
            percentile(lines, 50) > 8 && variants > 20,
            "{:?}",
            recipe.dialect
        );
    }
}

#[test]
fn each_feature_that_is_named_is_in_four_of_five_programs() {
    for recipe in &recipes()[..4] {
        let built_in = recipe.dialect.features.iter().map(|it| it.name());
        for name in built_in.chain(recipe.idioms.iter().map(|it| it.name.as_str())) {
            let recipe = Recipe {
                focus: Focus::from(name),
                ..recipe.clone()
            };
            let can_have = |it: &Oracle| Demands::of(&recipe, *it).names().eq([name]);
            let oracle = [Oracle::Inferred, Oracle::IllTyped]
                .into_iter()
                .find(can_have)
                .expect(name);
            let has_it = |index: &u64| {
                let cases = Case::decode(
                    &Input::from_bytes(&seeded_bytes(8, *index)),
                    &recipe,
                    oracle,
                );
                Demands::of(&recipe, oracle).unmet(&cases[0]).is_empty()
            };
            assert_eq!(
                (0..5).filter(has_it).take(4).count(),
                4,
                "{:?} {name}",
                recipe.dialect
            );
        }
    }
}

#[test]
fn inferred_variables_are_read_and_few_conditions_are_literals() {
    let recipe = Recipe::without_library(Dialect::of(Language::Kotlin));
    let (mut locals, mut unread, mut conditions, mut literals) = (0, 0, 0, 0);
    for index in 0..PROGRAMS {
        let program = decode(&seeded_bytes(9, index), &recipe).program;
        program.visit(&mut |node| match node {
            Node::Stmt(Stmt::Let {
                name,
                ty,
                value: Expr::Call { .. } | Expr::If { .. },
                ..
            }) if ty.omitted => {
                locals += 1;
                unread += usize::from(program.exprs().all(|it| *it != Expr::Var(name.clone())));
            }
            Node::Stmt(Stmt::If { condition, .. }) => {
                conditions += 1;
                literals += usize::from(matches!(condition, Expr::Constant(_)));
            }
            Node::Expr(Expr::If { condition, .. }) => {
                conditions += 1;
                literals += usize::from(matches!(**condition, Expr::Constant(_)));
            }
            _ => {}
        });
    }
    println!("{unread} of {locals} are not read, and {literals} of {conditions} are literals");
    assert!(20 * unread < locals && 8 * literals < conditions);
}

#[test]
fn a_staged_program_has_its_clients_in_a_later_file_until_they_are_joined() {
    for recipe in &recipes() {
        let mut case = Case::decode(
            &Input::from_bytes(&seeded_bytes(3, 1)),
            recipe,
            Oracle::Staged,
        )
        .remove(0);
        let files = case.sources();
        assert_eq!([files[0].place().0, files[1].place().0], [2, 1]);
        assert!(files[0].text.contains(" test(") && !files[1].text.contains(" test("));
        case.program.is_staged = false;
        assert_eq!(case.sources().len(), files.len() - 1);
    }
}

#[test]
fn overloads_stay_in_one_stage() {
    let text = "fun f(x: Top) { g() } fun g as f() {} fun client() { g() }";
    let mut program = crate::ir::parse::parse(text);
    program.is_staged = true;
    let clients = program.clients();
    assert!(clients.len() == 1 && clients[0].name == "client");
}

#[test]
fn an_idiom_that_leaves_the_verdict_open_gives_no_claim_of_one() {
    let dialect = Dialect::of(Language::Kotlin);
    let text = "summary = 'x'\ncrash_only = true\n[code.wrap]\nsignature = '<T>(a: T): T'\ntext = 'wild($a)'";
    let idioms = [IdiomFile::parse("wild.toml", text, dialect).unwrap()].into();
    let recipe = Recipe {
        idioms,
        focus: Focus::from("wild"),
        ..Recipe::without_library(dialect)
    };
    let of =
        |oracle| Case::decode(&Input::from_bytes(&seeded_bytes(3, 1)), &recipe, oracle).remove(0);
    let open = of(Oracle::Inferred);
    assert!(
        open.sources()[0].text.contains("wild(")
            && open.claim.seeded().unwrap().expected().is_none()
    );
    assert!(!of(Oracle::IllTyped).sources()[0].text.contains("wild("));
}
