use std::collections::BTreeSet;

use expect_test::expect;

use super::model::{Arm, Class, Kind, Parameter, Parent, Pattern, Role, Ty};
use super::rules::Rules;
use super::traits::Trait;
use super::witness::Value;
use super::{Misjudgement, Problem, supports};
use crate::choice::{Input, seeded_bytes};
use crate::dialect::Dialect;
use subject::outcome::{Diagnostic, Outcome, Severity, Verdict};

fn dialect(name: &str) -> &'static Dialect {
    Dialect::all().iter().find(|it| it.name == name).unwrap()
}

fn dialects() -> impl Iterator<Item = &'static Dialect> {
    Dialect::all().iter().filter(|dialect| supports(dialect))
}

fn decode(bytes: &[u8], dialect: &Dialect) -> Problem {
    Problem::decode(&Input::from_bytes(bytes), dialect)
}

fn seeded(count: u64) -> impl Iterator<Item = (&'static Dialect, Problem)> {
    let each = move |dialect| {
        (0..count).map(move |index| (dialect, decode(&seeded_bytes(7, index), dialect)))
    };
    dialects().flat_map(each)
}

fn text(problem: &Problem, dialect: &Dialect) -> String {
    problem.sources(dialect, None).remove(0).text
}

/// The values down to `depth`, with records left empty below it. Nothing if there are too many.
fn values(problem: &Problem, ty: &Ty, depth: usize) -> Option<Vec<Value>> {
    let mut all = Vec::new();
    for shape in problem.shapes(ty) {
        let mut tuples = vec![Vec::new()];
        for field in problem.field_types(&shape).iter().filter(|_| depth > 0) {
            let choices = values(problem, field, depth - 1)?;
            (tuples.len() * choices.len() < 2_000).then_some(())?;
            let extended = |tuple: &Vec<Value>| {
                let choices = choices.iter().cloned();
                choices
                    .map(|value| [tuple.clone(), vec![value]].concat())
                    .collect::<Vec<_>>()
            };
            tuples = tuples.iter().flat_map(extended).collect();
        }
        all.extend(tuples.into_iter().map(|it| shape.clone().with_fields(it)));
    }
    Some(all)
}

fn matches(problem: &Problem, pattern: &Pattern, value: &Value) -> bool {
    let fields = match value {
        Value::Instance(_, _, fields) => &fields[..],
        _ => &[],
    };
    let mut components = pattern.components().iter().zip(fields);
    problem.admits(pattern, value) && components.all(|(it, field)| matches(problem, it, field))
}

fn is_matched(problem: &Problem, value: &Value) -> bool {
    let mut cases = problem.cases();
    cases.any(|(pattern, role)| role != Role::Guarded && matches(problem, pattern, value))
}

#[test]
fn proofs_and_missed_values_agree_with_enumeration() {
    let (mut proven, mut missed) = (0, 0);
    for (dialect, problem) in seeded(100) {
        let source = text(&problem, dialect);
        let is_proven = problem.is_proven_exhaustive(Rules::of(dialect));
        let witness = problem.missed();
        if let Some(witness) = &witness {
            assert!(
                !is_proven && !is_matched(&problem, &witness.value),
                "{source}"
            );
        }
        let depth = problem.sites().iter().map(|site| site.path.len()).max();
        let subject = problem
            .subject
            .replace(&Ty::Variable, &problem.variable_bound);
        let Some(values) = values(&problem, &subject, depth.unwrap()) else {
            continue;
        };
        let has_gap = values.iter().any(|value| !is_matched(&problem, value));
        assert!(!(is_proven && has_gap), "{source}");
        // A generic record may have no value for some argument, which enumeration cannot tell.
        if has_gap && !problem.traits().contains(&Trait::GenericClass) {
            assert!(witness.is_some(), "{source}");
            missed += 1;
        }
        proven += usize::from(is_proven);
    }
    assert!(
        proven > 120 && missed > 40,
        "{proven} proven, {missed} missed"
    );
}

#[test]
fn any_input_gives_a_well_formed_problem_that_can_be_stored() {
    let short = (0..40).flat_map(|length| {
        let bytes = seeded_bytes(3, length as u64);
        dialects().map(move |dialect| (dialect, decode(&bytes[..length * 3], dialect)))
    });
    for (dialect, problem) in seeded(30).chain(short) {
        let source = text(&problem, dialect);
        assert!(problem.is_well_formed(Rules::of(dialect)), "{source}");
        let json = serde_json::to_string(&problem).unwrap();
        assert_eq!(serde_json::from_str::<Problem>(&json).unwrap(), problem);
        let config = bincode::config::standard();
        let bytes = bincode::serde::encode_to_vec(&problem, config).unwrap();
        let decoded: (Problem, _) = bincode::serde::decode_from_slice(&bytes, config).unwrap();
        assert_eq!(decoded.0, problem);
    }
}

#[test]
fn most_changed_bytes_leave_most_lines_alone() {
    let java = dialect("java");
    let lines = |bytes: &[u8]| -> BTreeSet<String> {
        text(&decode(bytes, java), java)
            .lines()
            .map(String::from)
            .collect()
    };
    let small_changes = (0..50).filter(|&index| {
        let mut bytes = seeded_bytes(5, index);
        let before = lines(&bytes);
        bytes[index as usize % 7 * 32 + 3 + index as usize % 29] ^= 0x80;
        before.difference(&lines(&bytes)).count() <= 3
    });
    assert!(small_changes.count() >= 30);
}

#[test]
fn reduction_keeps_a_gap_and_ends_small() {
    for (dialect, mut problem) in seeded(12).filter(|(_, it)| it.missed().is_some()) {
        loop {
            let smaller = problem.smaller(dialect);
            for candidate in &smaller {
                let source = text(candidate, dialect);
                assert!(candidate.is_well_formed(Rules::of(dialect)), "{source}");
                assert!(candidate.size() < problem.size(), "{source}");
            }
            match smaller.into_iter().find(|it| it.missed().is_some()) {
                Some(next) => problem = next,
                None => break,
            }
        }
        let source = text(&problem, dialect);
        assert!(
            problem.classes.len() <= 3 && problem.arms.len() == 1,
            "{source}"
        );
    }
}

fn class(kind: Kind, parents: &[usize]) -> Class {
    let parent = |&class| Parent {
        class,
        argument: None,
    };
    Class {
        parents: parents.iter().map(parent).collect(),
        ..Class::new(kind)
    }
}

fn record(fields: &[Ty]) -> Class {
    Class {
        fields: fields.to_vec(),
        ..Class::new(Kind::Record)
    }
}

fn generic(class: Class, bound: Ty) -> Class {
    Class {
        parameter: Some(Parameter {
            covariant: false,
            bound,
        }),
        ..class
    }
}

/// A subclass of the generic class 0.
fn passing(kind: Kind, argument: Ty) -> Class {
    Class {
        parents: vec![Parent {
            class: 0,
            argument: Some(argument),
        }],
        ..Class::new(kind)
    }
}

fn ty(class: usize) -> Ty {
    Ty::class(class, None)
}

fn test(class: usize) -> Pattern {
    Pattern::Test(ty(class))
}

fn problem(classes: &[Class], subject: Ty, cases: &[Pattern]) -> Problem {
    Problem {
        classes: classes.to_vec(),
        subject,
        variable_bound: Ty::Top,
        arms: cases.iter().cloned().map(Arm::plain).collect(),
        statement: false,
    }
}

/// `A` is `B` or `C`.
fn either(cases: &[Pattern]) -> Problem {
    let leaf = class(Kind::Final, &[0]);
    problem(
        &[class(Kind::SealedInterface, &[]), leaf.clone(), leaf],
        ty(0),
        cases,
    )
}

/// The same, as each component of the record `D`.
fn tuples<const N: usize>(rows: &[[Pattern; N]]) -> Problem {
    let cases: Vec<_> = rows
        .iter()
        .map(|row| Pattern::Record(3, row.to_vec()))
        .collect();
    either(&cases).edited(|it| {
        it.classes.push(record(&vec![ty(0); N]));
        it.subject = ty(3);
    })
}

/// `A<T>` is `B`, an `A<String>`, or `C`, an `A<Boolean>`.
fn indexed(argument: Ty, cases: &[Pattern]) -> Problem {
    let classes = [
        generic(Class::new(Kind::SealedInterface), Ty::Top),
        passing(Kind::Final, Ty::Text),
        passing(Kind::Final, Ty::Boolean),
    ];
    problem(&classes, Ty::class(0, Some(argument)), cases)
}

/// The judgement of an outcome with one diagnostic, or with none if `code` is empty.
fn judged(problem: &Problem, name: &str, severity: Severity, code: &str) -> String {
    assert!(problem.is_well_formed(Rules::of(dialect(name))));
    let diagnostic = Diagnostic {
        file: String::new(),
        severity,
        code: code.into(),
        line: 1,
        message: String::new(),
    };
    let outcome = Outcome {
        verdict: match severity {
            Severity::Error => Verdict::Rejected,
            Severity::Warning => Verdict::Accepted,
        },
        diagnostics: Vec::from_iter((!code.is_empty()).then_some(diagnostic)),
        trace: None,
        cpu_micros: 0,
        execution: None,
    };
    match problem.judge(dialect(name), &outcome) {
        None => "fine".into(),
        Some(Misjudgement::Accepted(code)) => format!("accepted: {code}"),
        Some(Misjudgement::Rejected(code)) => format!("rejected: {code}"),
        Some(Misjudgement::Misreported(code)) => format!("misreported: {code}"),
    }
}

const GAP: &str = "accepted: missing-case-unreported";
const DOMINATED: &str = "accepted: dominated-case-unreported";

fn if_silent(problem: &Problem, name: &str) -> String {
    judged(problem, name, Severity::Warning, "")
}

/// Neither silence nor a report of a gap is a finding.
fn is_unclaimed(problem: &Problem, name: &str) -> bool {
    let rules = Rules::of(dialect(name));
    if_silent(problem, name) == "fine"
        && judged(problem, name, rules.gap, rules.gap_codes[0]) == "fine"
}

#[test]
fn each_language_must_report_a_gap_and_only_a_gap() {
    for dialect in dialects() {
        let (name, rules) = (dialect.name, Rules::of(dialect));
        let (partial, whole) = (either(&[test(1)]), either(&[test(1), test(2)]));
        let guarded = whole.edited(|it| it.arms[1].role = Role::Guarded);
        assert_eq!(if_silent(&partial, name), GAP);
        assert_eq!(if_silent(&guarded, name), GAP);
        assert_eq!(if_silent(&whole, name), "fine");
        assert_eq!(
            judged(&partial, name, rules.gap, rules.gap_codes[0]),
            "fine"
        );
        let unexpected = match rules.gap {
            Severity::Error => "rejected: exhaustive-match-rejected",
            Severity::Warning => "misreported: exhaustive-match-warned",
        };
        assert_eq!(
            judged(&whole, name, rules.gap, rules.gap_codes[0]),
            unexpected
        );
    }
}

#[test]
fn only_java_must_exclude_a_subclass_by_its_argument() {
    let fixed = indexed(Ty::Text, &[test(1)]);
    assert!(fixed.is_valid(dialect("java")));
    assert!(
        ["kotlin", "scala", "scala2"]
            .iter()
            .all(|name| is_unclaimed(&fixed, name))
    );
    assert!(is_unclaimed(&indexed(Ty::Text.below(), &[test(1)]), "java"));
    assert_eq!(if_silent(&indexed(Ty::Variable, &[test(1)]), "java"), GAP);
}

#[test]
fn a_java_proof_uses_each_arm_once() {
    let (any, b, c) = (|| Pattern::Any, || test(1), || test(2));
    let narrowed_once = tuples(&[[any(), b()], [b(), any()], [c(), c()]]);
    assert!(narrowed_once.is_valid(dialect("java")));
    let circular = tuples(&[
        [b(), c(), any()],
        [any(), b(), c()],
        [c(), any(), b()],
        [b(), b(), b()],
        [c(), c(), c()],
    ]);
    assert!(is_unclaimed(&circular, "java"));
    assert!(circular.is_proven_exhaustive(Rules::of(dialect("scala"))));
}

#[test]
fn dominance_takes_one_earlier_arm() {
    let hidden = either(&[test(0), test(1)]);
    assert_eq!(if_silent(&hidden, "java"), DOMINATED);
    assert_eq!(if_silent(&hidden, "scala"), DOMINATED);
    assert_eq!(if_silent(&hidden, "kotlin"), "fine");
    assert!(either(&[test(1), test(2), test(0)]).is_valid(dialect("java")));
    assert_eq!(
        if_silent(&either(&[test(0), Pattern::Any]), "java"),
        DOMINATED
    );

    let shared = either(&[test(1), test(2)]).edited(|it| it.arms[1].alternatives.push(test(1)));
    assert_eq!(if_silent(&shared, "scala"), "fine");
    // In Scala, a null component reaches the second arm.
    let wildcard = tuples(&[[test(0)], [Pattern::Any]]);
    assert_eq!(if_silent(&wildcard, "java"), DOMINATED);
    assert_eq!(if_silent(&wildcard, "scala"), "fine");
}

#[test]
fn a_dead_arm_warning_needs_a_dead_arm() {
    let warned = |it: &Problem| judged(it, "kotlin", Severity::Warning, "REDUNDANT_ELSE_IN_WHEN");
    assert_eq!(
        warned(&either(&[test(1), Pattern::Any])),
        "misreported: live-case-warned"
    );
    assert_eq!(warned(&either(&[test(1), test(2), Pattern::Any])), "fine");
}

#[test]
fn a_java_statement_over_constants_may_have_gaps() {
    let partial = problem(
        &[Class::new(Kind::Enum(2))],
        ty(0),
        &[Pattern::Constant(0, 0)],
    );
    let statement = partial.edited(|it| it.statement = true);
    assert_eq!(if_silent(&partial, "java"), GAP);
    assert_eq!(if_silent(&statement, "kotlin"), GAP);
    assert!(statement.is_valid(dialect("java")));
}

#[test]
fn a_kotlin_statement_may_have_gaps_once_its_subject_is_cast() {
    let cases = [Pattern::NegatedTest(ty(1)), test(2)];
    let statement = either(&cases).edited(|it| it.statement = true);
    assert_eq!(if_silent(&statement, "kotlin"), GAP);
    let cast = statement.edited(|it| it.arms[0].role = Role::EarlyReturn);
    assert_eq!(if_silent(&cast, "kotlin"), "fine");
    let expression = cast.edited(|it| it.statement = false);
    assert_eq!(if_silent(&expression, "kotlin"), GAP);
}

#[test]
fn patterns_that_a_language_cannot_type_are_ill_formed() {
    let is_legal = |it: &Problem, name| it.is_well_formed(Rules::of(dialect(name)));
    let constant = indexed(Ty::star(), &[Pattern::Constant(1, 0)])
        .edited(|it| it.classes[1].kind = Kind::Enum(1));
    assert!(!is_legal(&constant, "java") && is_legal(&constant, "scala"));

    let refining = indexed(Ty::Variable, &[Pattern::Record(1, Vec::new())])
        .edited(|it| it.classes[1] = generic(passing(Kind::Record, Ty::Text), Ty::Top));
    assert!(!is_legal(&refining, "java") && is_legal(&refining, "scala"));

    let existential = tuples(&[[test(1)]]).edited(|it| {
        it.classes[3] = generic(record(&[Ty::Parameter]), ty(0));
        it.subject = Ty::class(3, Some(ty(0).below()));
    });
    assert!(!is_legal(&existential, "scala2") && is_legal(&existential, "scala"));
    let starred = existential
        .edited(|it| (it.subject, it.arms) = (it.starred(3), vec![Arm::plain(Pattern::Any)]));
    assert!(!is_legal(&starred, "scala2") && is_legal(&starred, "scala"));
}

#[test]
fn an_exploit_passes_the_missed_value() {
    let problem =
        indexed(Ty::Variable, &[test(1), test(2)]).edited(|it| it.arms[1].role = Role::Guarded);
    let exploits = ["java", "kotlin", "scala"].map(|name| {
        let (sources, main) = problem.exploit(dialect(name)).unwrap();
        format!("{}// {main}\n", sources[0].text)
    });
    expect![[r#"
        sealed interface A<T> permits B, C {}
        final class B implements A<String> {}
        final class C implements A<Boolean> {}

        class Main {
            static <V> int test(A<V> x, int n) {
                return switch (x) {
                    case B v0 -> 0;
                    case C v0 when n == 1 -> 1;
                };
            }

            public static void main(String[] args) {
                Main.<Boolean>test(new C(), -1);
            }
        }
        // Main
        sealed interface A<T>
        class B : A<String>
        class C : A<Boolean>

        fun <V> test(x: A<V>, n: Int): Int {
            return when (x) {
                is B -> 0
                is C if n == 1 -> 1
            }
        }

        fun main() {
            test<Boolean>(C(), -1)
        }
        // MainKt
        sealed trait A[T]
        final class B extends A[String]
        final class C extends A[Boolean]

        object Main {
          def test[V](x: A[V], n: Int): Int = x match {
            case _: B => 0
            case _: C if n == 1 => 1
          }

          def main(args: Array[String]): Unit = test[Boolean](new C(), -1)
        }
        // Main
    "#]]
    .assert_eq(&exploits.concat());
    assert_eq!(
        problem.reason(dialect("java")),
        "No case matches `new C()`. Some value reaches each case."
    );
    assert_eq!(problem.match_line(dialect("java"), Some("p")), 9);
    assert_eq!(problem.match_line(dialect("kotlin"), None), 6);
    let names: Vec<_> = problem.traits().into_iter().map(Trait::name).collect();
    assert_eq!(
        names,
        ["generic-class", "fixed-argument", "type-variable", "guard"]
    );
    expect!["Algebraic data type; Inheritance; Parameterized class; Parameterized function; Parameterized type; Pattern matching; Sealed class"].assert_eq(&problem.study_features(dialect("scala")).join("; "));
}

#[test]
fn a_stored_problem_that_names_a_missing_class_is_refused() {
    for (dialect, problem) in seeded(20) {
        assert!(problem.is_intact(dialect));
        let missing = Ty::class(problem.classes.len(), None);
        let (mut subject, mut arm, mut cycle) = (problem.clone(), problem.clone(), problem);
        subject.subject = missing.clone();
        arm.arms
            .push(Arm::plain(Pattern::Record(0, vec![Pattern::Test(missing)])));
        cycle.classes.push(Class {
            parents: vec![Parent {
                class: cycle.classes.len(),
                argument: None,
            }],
            ..Class::new(Kind::Open)
        });
        assert!(![subject, arm, cycle].iter().any(|it| it.is_intact(dialect)));
    }
}
