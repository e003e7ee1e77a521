use expect_test::expect;
use subject::source::Language;

use super::*;

const GOOD: &str = "summary = 'x'\n\n[code.held]\nsignature = '<T>(expected a: T): T'\ntext = '''\nrun {\n    $a as $T\n}'''\n";

fn read(text: &str) -> Result<IdiomFile> {
    IdiomFile::parse("kotlin/held.toml", text, Dialect::of(Language::Kotlin))
}

#[test]
fn a_malformed_idiom_is_refused_with_its_file_and_line() {
    let edits = [
        ("$a as", "$b as"),
        ("$a as", "$a + $a as"),
        ("a: T)", "a: Missing)"),
        ("): T'", "): T T'"),
        ("text =", "txet ="),
        ("'x'", "x"),
        ("a: T)", "a)"),
        ("\ntext", "\ngives = 'b'\ntext"),
    ];
    let errors = edits.map(|(old, new)| read(&GOOD.replace(old, new)).unwrap_err().to_string());
    expect![[r#"
        kotlin/held.toml:3: held: the signature has no `b`; `$$` is a dollar
        kotlin/held.toml:3: held: `$a` must stand once, not 2 times
        kotlin/held.toml:3: held: neither the file nor the language has a class `Missing` with 0 type parameters
        kotlin/held.toml:3: held: expected the end at `T`
        kotlin/held.toml:5: unknown field `txet`, expected one of `signature`, `text`, `declarations`, `java`, `since`, `flags`, `study`, `gives`, `fault`, `older_level`, `joint`
        kotlin/held.toml:1: string values must be quoted, expected literal string
        kotlin/held.toml:3: held: the statements `$a` need a line of their own
        kotlin/held.toml:3: held: `gives` names no hole `b`"#]].assert_eq(&errors.join("\n"));
    assert!(
        read(&"#".repeat(MAX_BYTES + 1))
            .unwrap_err()
            .to_string()
            .contains("limit")
    );
}

#[test]
fn no_hole_sees_the_variables_of_another() {
    let with =
        |text| format!("summary = 'x'\n[code.f]\nsignature = '(body, a: Int)'\ntext = \"{text}\"");
    assert!(read(&with("run {\\n$body\\n}\\nprint($a)")).is_ok());
    let error = read(&with("run {\\n$body\\nrun { print($a) }\\n}")).unwrap_err();
    assert!(
        error.to_string().contains("would see the variables"),
        "{error}"
    );
}

#[test]
fn a_local_class_gets_no_variant_parameter() {
    use crate::ir::{Program, Ty, TypeParam, Variance};
    let program = Program::default();
    let types = crate::types::Types::new(Dialect::of(Language::Kotlin), &program);
    let takes = |text: &str, variance| {
        let param = TypeParam {
            variance,
            ..TypeParam::named("X")
        };
        let idiom = &read(text).unwrap().idioms[0];
        (types.with(&[param])).suits_idiom(idiom, &[Ty::Var("X".into())])
    };
    let with_class = GOOD.replace("run {", "run { class Held(val item: $T)");
    assert!(takes(GOOD, Variance::Out) && takes(&with_class, Variance::Invariant));
    assert!(!takes(&with_class, Variance::Out));
}

#[test]
fn a_file_saved_on_windows_is_the_same() {
    let saved = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
    assert_eq!(read(&saved).unwrap().idioms, read(GOOD).unwrap().idioms);
}

#[test]
fn what_stands_in_a_declaration_is_closed() {
    let text = "summary = 'x'\n[code.f]\nsignature = '<T, U>(a: T, b: U)'\ntext = 'f$id($b)'\ndeclarations = 'val f$id = $a'";
    let signature = &read(text).unwrap().idioms[0].signature;
    assert_eq!(
        signature.demands,
        [("T".into(), crate::ir::idiom::Demand::Closed)]
    );
}
