use std::collections::BTreeMap;

use super::*;
use crate::edit::apply;
use subject::source::SourceFile;

const DRAWS: usize = 300;

/// Each mutant that the operator gives, with the words for its change.
fn mutants(language: Language, operator: Operator, text: &str) -> BTreeMap<String, String> {
    let files = vec![SourceFile::main(language, text.to_owned())];
    let (tree, rng) = (&Tree::parse(&Program { files }), &mut Rng::with_seed(0));
    let mutations = (0..DRAWS).filter_map(|_| {
        operator(&mut Draw {
            tree,
            language,
            rng,
        })
    });
    mutations
        .map(|it| (apply(text, &it.edits), it.what))
        .collect()
}

#[track_caller]
fn offers(language: Language, operator: Operator, before: &str, after: &str) {
    let all = mutants(language, operator, before);
    assert!(all.contains_key(after), "{all:#?}");
}

#[test]
fn a_bound_is_removed_in_each_language() {
    for (language, before, after, bound) in [
        (
            Language::Kotlin,
            "class A<T : B<T>?>",
            "class A<T>",
            ": B<T>?",
        ),
        (
            Language::Scala,
            "class A[T <: B[T]]",
            "class A[T]",
            "<: B[T]",
        ),
        (
            Language::Java,
            "class A<T extends B<T>> {}",
            "class A<T> {}",
            "extends B<T>",
        ),
        (
            Language::Groovy,
            "class A<S, T extends B> {}",
            "class A<S, T> {}",
            "extends B",
        ),
    ] {
        let what = &mutants(language, types::bound, before)[after];
        assert_eq!(*what, format!("the bound `{bound}` is removed"));
    }
}

#[test]
fn types_change() {
    offers(
        Language::Kotlin,
        types::bound,
        "class A<T>",
        "class A<T : Any>",
    );
    offers(
        Language::Kotlin,
        types::variance,
        "class A<out T>",
        "class A<in T>",
    );
    offers(
        Language::Scala,
        types::variance,
        "class A[+T]",
        "class A[T]",
    );
    offers(
        Language::Groovy,
        types::variance,
        "A<? super B> a",
        "A<? extends B> a",
    );
    offers(
        Language::Kotlin,
        types::nullability,
        "val a: A<B>? = b",
        "val a: A<B> = b",
    );
    offers(
        Language::Kotlin,
        types::omit,
        "val a: A<B> = b",
        "val a = b",
    );
    offers(Language::Groovy, types::omit, "A<B> a = b", "def a = b");
    offers(
        Language::Groovy,
        types::simplify,
        "new A<B<C>>()",
        "new A<>()",
    );
    offers(
        Language::Groovy,
        types::replace_everywhere,
        "B a = (B) b",
        "String a = (String) b",
    );
}

#[test]
fn declarations_and_expressions_change() {
    offers(
        Language::Java,
        declarations::remove_modifier,
        "final class A {}",
        "class A {}",
    );
    offers(
        Language::Java,
        declarations::change_modifier,
        "@B class A {}",
        "@B final class A {}",
    );
    offers(
        Language::Kotlin,
        declarations::remove_annotation,
        "@a.B(1) class A",
        "class A",
    );
    offers(
        Language::Kotlin,
        expressions::operator,
        "val a = b && c",
        "val a = b || c",
    );
    offers(
        Language::Scala,
        expressions::literal,
        "val a = 1",
        "val a = 1L",
    );
    offers(
        Language::Kotlin,
        expressions::stub,
        "val a = f(b)",
        "val a = f(TODO())",
    );
}

#[test]
fn imports_keep_their_names() {
    let text = "import a.B;\nimport static C;\nclass A {}";
    assert!(mutants(Language::Java, types::replace_name, text).is_empty());
    assert!(mutants(Language::Java, declarations::remove_modifier, text).is_empty());
}

#[test]
fn no_operator_panics_on_a_file_that_is_cut_short() {
    let text = "@Ä(1) class Ö<out T : B<? extends T>>[U <: V] { val ü: T? = new A<>(\"é\") }";
    for language in Language::ALL {
        for (end, _) in text.char_indices().skip(1) {
            let files = vec![SourceFile::main(language, text[..end].to_owned())];
            let (tree, rng) = (&Tree::parse(&Program { files }), &mut Rng::with_seed(0));
            for operator in OPERATORS.iter().cycle().take(5 * OPERATOR_COUNT) {
                operator(&mut Draw {
                    tree,
                    language,
                    rng,
                })
                .map(|it| apply(&tree.text, &it.edits));
            }
        }
    }
}
