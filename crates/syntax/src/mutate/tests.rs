use std::collections::BTreeSet;

use super::*;
use subject::source::{Language, SourceFile};

fn program(language: Language, text: &str) -> Program {
    Program {
        files: vec![SourceFile::main(language, text.to_owned())],
    }
}

fn mutants(name: &str, program: &Program, material: &Material<'_>) -> BTreeSet<String> {
    let (mutator, mut rng) = (
        MUTATORS.iter().find(|it| it.name == name).unwrap(),
        Rng::with_seed(1),
    );
    let mutants = (0..60).filter_map(|_| mutator.mutate(program, material, &mut rng));
    mutants.map(|it| it.files[0].text.clone()).collect()
}

const SAMPLES: [(Language, &str); 4] = [
    (
        Language::Scala,
        "trait Shape[T]\nclass Box[T](val item: T) extends Shape[T]:\n  def put(a: Int, b: Int): List[Int] =\n    val c: Int = a + 1\n    List(b, c)\n",
    ),
    (
        Language::Kotlin,
        "interface Shape<T>\nclass Box<T>(val item: T) : Shape<T> {\n    fun put(a: Int, b: Int): List<Int> {\n        val c: Int = a + 1\n        return listOf(b, c)\n    }\n}\n",
    ),
    (
        Language::Java,
        "interface Shape<T> {}\nclass Box<T> implements Shape<T> {\n    List<Integer> put(int a, int b) {\n        int c = a + 1;\n        return List.of(b, c);\n    }\n}\n",
    ),
    (
        Language::Groovy,
        "interface Shape<T> {}\nclass Box<T> implements Shape<T> {\n    List<Integer> put(int a, int b) {\n        int c = a + 1\n        return List.of(b, c)\n    }\n}\n",
    ),
];

#[test]
fn each_mutator_changes_a_program_of_each_language_and_keeps_it_parsed() {
    let wrapper = Wrapper {
        code: format!("id({})", Wrapper::VALUE),
        ..Wrapper::default()
    };
    for (language, text) in SAMPLES {
        let sample = program(language, text);
        assert!(parses(text, language));
        let material = Material {
            turn: 0,
            donor: Some(&sample),
            wrapper: Some(&wrapper),
        };
        for mutator in &MUTATORS {
            let mutants = mutants(mutator.name, &sample, &material);
            assert!(!mutants.is_empty(), "{} in {language:?}", mutator.name);
            assert!(mutants.iter().all(|it| it != text && parses(it, language)));
        }
    }
}

#[test]
fn a_spliced_expression_brings_its_classes_under_free_names() {
    let target = program(Language::Kotlin, "class Cell\nval v: Any = 1\n");
    let donor = program(
        Language::Kotlin,
        "class Cell<T>(val t: T)\nfun f(s: String) = Cell(s)\n",
    );
    let material = Material {
        donor: Some(&donor),
        ..Material::default()
    };
    let wanted = "class Cell\nval v: Any = Cell2((null as String))\nclass Cell2<T>(val t: T)\n";
    assert_eq!(
        Vec::from_iter(mutants("splice-expression", &target, &material)),
        [wanted]
    );
}

#[test]
fn a_skeleton_is_filled_in_every_way_once() {
    let sample = program(Language::Kotlin, "fun f(a: Int, b: Int, c: Int) = a - b\n");
    let fill = |turn| {
        mutants(
            "skeleton",
            &sample,
            &Material {
                turn,
                ..Material::default()
            },
        )
        .pop_first()
    };
    let all: Vec<String> = (0..20).map_while(fill).collect();
    assert_eq!((all.len(), BTreeSet::from_iter(&all).len()), (8, 8));
}

#[test]
fn a_wrapper_gets_the_declared_type_and_its_declarations() {
    let wrapper = Wrapper {
        code: format!("id[{}]({})", Wrapper::TYPE, Wrapper::VALUE),
        declarations: vec!["def id[T](t: T) = t".into()],
        imports: vec!["import scala.util.Try".into()],
        ..Wrapper::default()
    };
    let sample = program(Language::Scala, "package p\nval v: Long = 1\n");
    let material = Material {
        wrapper: Some(&wrapper),
        ..Material::default()
    };
    let wanted =
        "package p\nimport scala.util.Try\nval v: Long = id[Long](1)\ndef id[T](t: T) = t\n";
    assert_eq!(
        Vec::from_iter(mutants("wrap", &sample, &material)),
        [wanted]
    );
}
