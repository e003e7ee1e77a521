//! The passes, with judges that read the text. `tests/all/reduce.rs` uses real compilers.

use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use expect_test::{Expect, expect};

use super::judge::Observation;
use super::passes::{COSMETIC, LIKELY, Level, SINGLE, slice};
use super::{DEFAULT_ORDER, Judge, Pass, Watcher, reduce};
use crate::edit::{Change, apply};
use crate::lexer::lex;
use crate::program::Program;
use crate::program::language_of;
use crate::tree::{Role, Tree, parses};

use subject::source::{Language, SourceFile};

/// Wants some parts in the text, and records what it is asked.
#[derive(Clone, Default)]
struct Wanting {
    parts: &'static [&'static str],
    /// A shortcut that wants these instead.
    hasty_parts: Option<&'static [&'static str]>,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Judge for Wanting {
    fn learn(&mut self, _: &Program) -> Result<()> {
        Ok(())
    }

    fn bug(&self) -> String {
        self.parts.join(" and ")
    }

    fn observe(&mut self, program: &Program) -> Result<Observation> {
        let text = program.joined();
        let parts = self.hasty_parts.unwrap_or(self.parts);
        let shows_bug = parts.iter().all(|part| text.contains(part));
        self.asked.lock().unwrap().push(text);
        Ok(Observation {
            shows_bug,
            blamed_line: None,
        })
    }

    fn confirm(&mut self, program: &Program) -> Result<Option<String>> {
        let text = program.joined();
        Ok(self
            .parts
            .iter()
            .find(|part| !text.contains(**part))
            .map(|part| format!("{part} is gone")))
    }

    fn another(&self) -> Box<dyn Judge> {
        Box::new(self.clone())
    }

    fn drop_shortcuts(&mut self) -> bool {
        self.asked.lock().unwrap().clear();
        self.hasty_parts.take().is_some()
    }
}

struct Unwatched;

impl Watcher for Unwatched {
    fn begins(&mut self, _: &'static str) {}
    fn tried(&mut self, _: usize) {}
    fn improved(&mut self, _: &Program) -> Result<()> {
        Ok(())
    }
    fn wants_to_stop(&self) -> bool {
        false
    }
}

fn program(language: Language, text: &str) -> Program {
    Program {
        files: vec![SourceFile::main(language, text.to_owned())],
    }
}

fn sample(name: &str) -> Program {
    let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../benches/reduce/inputs");
    let root = inputs.join(name);
    let read = |entry: walkdir::DirEntry| SourceFile {
        name: entry
            .path()
            .strip_prefix(&root)
            .unwrap()
            .to_str()
            .filter(|it| !it.is_empty())
            .unwrap_or(name)
            .to_owned(),
        text: std::fs::read_to_string(entry.path()).unwrap(),
    };
    let entries = walkdir::WalkDir::new(&root)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    Program::within_limits(entries.filter(|it| it.path().is_file()).map(read).collect()).unwrap()
}

fn samples() -> [Program; 4] {
    [
        sample("Events.kt"),
        sample("Routes.java"),
        sample("Logs.groovy"),
        sample("Machine.scala"),
    ]
}

/// The result, and every candidate.
fn run(
    input: &Program,
    order: &[Pass],
    parts: &'static [&'static str],
    jobs: usize,
) -> (String, Vec<String>) {
    let judge = Wanting {
        parts,
        ..Wanting::default()
    };
    let mut judges: Vec<_> = (0..jobs).map(|_| judge.another()).collect();
    let result = reduce(input, order, &mut judges, &mut Unwatched).unwrap();
    (result.to_string(), judge.asked.lock().unwrap().clone())
}

fn candidates(tree: &Tree) -> Vec<Change> {
    let transformations = LIKELY.iter().chain(&SINGLE).chain(&COSMETIC);
    transformations.flat_map(|changes| changes(tree)).collect()
}

#[track_caller]
fn proposes(language: Language, before: &str, after: &str) {
    let tree = Tree::parse(&program(language, before));
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let proposed: Vec<String> = candidates(&tree)
        .iter()
        .map(|change| apply(&tree.text, change))
        .collect();
    assert!(
        proposed
            .iter()
            .any(|text| squeezed(text) == squeezed(after)),
        "{after} is not among {proposed:#?}"
    );
}

#[test]
fn kotlin_transformations() {
    for (before, after) in [
        ("fun f(): Int = g(1) + 2", "fun f(): Int = TODO()"),
        (
            "fun f(a: Int, b: Int) = b\nval v = f(1, 2) + f(b = 3, a = 4)",
            "fun f(b: Int) = b\nval v = f(2) + f(b = 3)",
        ),
        (
            "class A<T, U>(val p: T)\nval v: A<Int, Long>? = null",
            "class A<U>(val p: Any)\nval v: A<Long>? = null",
        ),
        (
            "class A : B {\n override fun f() {}\n}",
            "class A { fun f() {} }",
        ),
        (
            "typealias L<T> = List<T>\nval v: L<Int> = g()",
            "val v: List<Int> = g()",
        ),
        ("fun f(a: Int) = a + 1\nval v = f(7)", "val v = 7 + 1"),
        ("val v = a ?: b", "val v = b"),
        ("@Marked private fun f() {}", "private fun f() {}"),
        ("fun f(größe: Int) = \"$größe\"", "fun f(a: Int) = \"$a\""),
    ] {
        proposes(Language::Kotlin, before, after);
    }
}

#[test]
fn java_transformations() {
    for (before, after) in [
        (
            "class A { int f() { g(); return 1; } }",
            "class A { int f() { throw null; } }",
        ),
        (
            "class A { void f() { int x = g(); h(x); } }",
            "class A { void f() { h(g()); } }",
        ),
        (
            "class A { void f() { try { g(); } finally { h(); } } }",
            "class A { void f() { g(); } }",
        ),
        (
            "class A { void f() { while (c) { g(); } } }",
            "class A { void f() { g(); } }",
        ),
        (
            "class A { <T, U> void f() { this.<A, B>f(); } }",
            "class A { <U> void f() { this.<B>f(); } }",
        ),
        (
            "class A extends B { @Override void f() {} }",
            "class A { void f() {} }",
        ),
        (
            "class A { String s = \"text\"; }",
            "class A { String s = \"\"; }",
        ),
        ("import a.B;\nclass A {} // note", "import a.B; class A {}"),
        ("import a.B;\nclass A { B b; }", "class A { a.B b; }"),
        (
            "import static a.B.c;\nclass A { int i = c; }",
            "class A { int i = a.B.c; }",
        ),
    ] {
        proposes(Language::Java, before, after);
    }
}

#[test]
fn groovy_and_scala_transformations() {
    for (language, before, after) in [
        (
            Language::Groovy,
            "for (String s : all) { g(s) }",
            "for (String s : null) { g(s) }",
        ),
        (
            Language::Groovy,
            "def f() {\n X y = g()\n h(y)\n}",
            "def f() { h(g()) }",
        ),
        (
            Language::Groovy,
            "def f(a, b) { b }\nf(1, 2)",
            "def f(b) { b }\nf(2)",
        ),
        (Language::Scala, "def f: Int = g(1)", "def f: Int = ???"),
        (
            Language::Scala,
            "class A[T, U]\nval v = new A[Int, Long]",
            "class A[T]\nval v = new A[Int]",
        ),
        (
            Language::Scala,
            "type L[T] = List[T]\nval v: L[Int] = Nil",
            "val v: List[Int] = Nil",
        ),
        (Language::Scala, "val v = if a then b else c", "val v = c"),
    ] {
        proposes(language, before, after);
    }
}

#[test]
fn unwrapping_keeps_scalas_indentation_valid() {
    let tree = Tree::parse(&program(
        Language::Scala,
        "def f =\n  while c do\n    g()\n    h()\n  i()\n",
    ));
    let mut proposed = candidates(&tree)
        .into_iter()
        .map(|change| apply(&tree.text, &change));
    assert!(proposed.any(|text| text == "def f =\n  g()\n  h()\n  i()\n"));
}

#[track_caller]
fn slices(level: Level, expected: Expect) {
    let text = "import a.Used\nimport a.Idle\nclass Other\nclass Box {\n    fun size(): Int { return Other().hashCode() }\n    fun idle() {}\n}\n\
                fun main() {\n    val box = Box()\n    val spare = 1\n    crash(box.size(), Used)\n    println(spare)\n}\n";
    let tree = Tree::parse(&program(Language::Kotlin, text));
    let seed = tree
        .ids()
        .find(|&id| tree.is_item(id) && tree.source(id).starts_with("crash"));
    expected.assert_eq(&slice(&tree, &[seed.unwrap()], level).to_string());
}

#[test]
fn a_slice_keeps_what_its_seed_needs_at_each_level() {
    slices(
        Level::Statements,
        expect![[r#"
        import a.Used
        class Box {
            fun size(): Int { TODO() }
        }
        fun main() {
            val box = Box()
            crash(box.size(), Used)
            TODO()
        }
    "#]],
    );
    slices(
        Level::Functions,
        expect![[r#"
        import a.Used
        class Box {
            fun size(): Int { TODO() }
        }
        fun main() {
            val box = Box()
            val spare = 1
            crash(box.size(), Used)
            println(spare)
        }
    "#]],
    );
    slices(
        Level::Classes,
        expect![[r#"
        import a.Used
        class Other
        class Box {
            fun size(): Int { return Other().hashCode() }
            fun idle() {}
        }
        fun main() {
            val box = Box()
            val spare = 1
            crash(box.size(), Used)
            println(spare)
        }
    "#]],
    );
}

#[test]
fn each_kind_of_pass_reduces_alone() {
    let input = sample("Routes.java");
    for pass in [Pass::Slice, Pass::Hdd, Pass::Pardis, Pass::Tokens] {
        let (result, _) = run(&input, &[pass], &["Math.hypot"], 1);
        assert!(
            result.contains("Math.hypot") && result.lines().count() < 12,
            "{pass:?}: {result}"
        );
    }
}

#[test]
fn candidates_parse_and_none_is_tried_twice() {
    let input = sample("Events.kt");
    let (result, mut asked) = run(
        &input,
        DEFAULT_ORDER,
        &["else fallback", "\"published\""],
        1,
    );
    expect![[r#"
        "published"
        if (0) else fallback
    "#]]
    .assert_eq(&result);
    assert!(asked.iter().all(|text| parses(text, Language::Kotlin)));
    let count = asked.len();
    asked.sort();
    asked.dedup();
    assert_eq!(asked.len(), count);
}

#[test]
fn details_are_not_tried_in_code_that_one_step_removes() {
    let arguments: Vec<String> = (0..100).map(|index| format!("a{index}")).collect();
    let text = format!("val v = outer(crash(), {})\n", arguments.join(", "));
    let input = program(Language::Kotlin, &text);
    let (result, asked) = run(&input, DEFAULT_ORDER, &["crash()"], 1);
    assert_eq!(result, "crash()\n");
    assert!(asked.len() < 30, "{asked:#?}");
}

#[test]
fn a_misleading_shortcut_costs_only_the_last_steps() {
    let input = sample("Routes.java");
    let judge = Wanting {
        parts: &["Math.hypot"],
        hasty_parts: Some(&["hypot"]),
        ..Wanting::default()
    };
    let result = reduce(
        &input,
        DEFAULT_ORDER,
        &mut [judge.another()],
        &mut Unwatched,
    )
    .unwrap();
    assert!(result.joined().contains("Math.hypot") && result.lines() < 4);
    let asked_since = judge.asked.lock().unwrap();
    assert!(!asked_since.is_empty() && asked_since.iter().all(|text| text.len() < 500));
}

#[test]
fn the_number_of_jobs_does_not_change_the_result() {
    let input = sample("Machine.scala");
    let parts = &["ArithmeticException", "zipWithIndex"];
    assert_eq!(
        run(&input, DEFAULT_ORDER, parts, 1).0,
        run(&input, DEFAULT_ORDER, parts, 3).0
    );
}

#[test]
fn a_file_that_does_not_parse_is_reduced() {
    let text = sample("Routes.java")
        .joined()
        .replace("last = leg.mode();", "last = ) # (leg;");
    let broken = program(Language::Java, &text);
    assert!(!parses(&text, Language::Java));
    // The error costs only the statements around it their real tree.
    assert!(Tree::parse(&broken).all(Role::TypeParameters).count() > 0);
    assert_eq!(run(&broken, DEFAULT_ORDER, &[") # ("], 1).0, ") # (\n");
}

#[test]
fn a_project_loses_its_files_and_merges_the_rest() {
    let input = sample("jobs");
    let (result, _) = run(
        &input,
        DEFAULT_ORDER,
        &["UncheckedIOException(", "putIfAbsent"],
        1,
    );
    assert!(!result.contains("// ") && result.len() < 120, "{result}");
}

#[test]
fn tries_grow_far_slower_than_the_input() {
    let tries = |functions: usize| {
        let body = |index| {
            if index == functions / 3 {
                "crash()"
            } else {
                "g()"
            }
        };
        let text: String = (0..functions)
            .map(|index| format!("fun f{index}() {{\n    {}\n}}\n", body(index)))
            .collect();
        run(
            &program(Language::Kotlin, &text),
            DEFAULT_ORDER,
            &["crash"],
            1,
        )
        .1
        .len()
    };
    assert!(tries(3000) < 2 * tries(300));
}

#[test]
fn long_chains_and_deep_nests_do_not_overflow_the_stack() {
    let chain = format!("val v = crash{}", " + 1".repeat(5000));
    let nest = format!("v = {}crash{} #", "{(".repeat(499), ")}".repeat(499));
    for (language, text) in [(Language::Scala, chain), (Language::Groovy, nest)] {
        let tree = Tree::parse(&program(language, &text));
        assert!(tree.ids().len() > 100);
    }
}

/// Parts of real code, damaged at random.
#[test]
fn any_text_has_a_sound_tree_and_sound_edits() {
    const JUNK: [&str; 16] = [
        "\"", "'", "\"\"\"", "${", "}", "(", "]", "/*", "//", "\\", "é", "`", "\n", "for (a :",
        ",", "𝒳",
    ];
    let samples = samples();
    for index in 0..400 {
        let mut random = fastrand::Rng::with_seed(index);
        let mut below = |bound: usize| random.usize(..bound);
        let mut files = Vec::new();
        for _ in 0..2 {
            let file = &samples[below(4)].files[0];
            let mut pieces: Vec<&str> = file.text.split_inclusive([' ', '(', '.']).collect();
            let start = below(pieces.len() - 120);
            pieces = pieces[start..start + 120].to_vec();
            for _ in 0..below(5) {
                pieces[below(120)] = JUNK[below(JUNK.len())];
            }
            files.push(SourceFile {
                name: file.name.clone(),
                text: pieces.concat(),
            });
        }
        for file in &files {
            let lexed = lex(&file.text, language_of(file));
            let mut spans: Vec<_> = lexed
                .tokens
                .into_iter()
                .map(|token| token.span)
                .chain(lexed.comments)
                .collect();
            spans.sort_by_key(|span| span.start);
            let covered: String = spans
                .into_iter()
                .flat_map(|span| file.text[span].split_whitespace())
                .collect();
            assert_eq!(covered, file.text.split_whitespace().collect::<String>());
        }
        let tree = Tree::parse(&Program { files });
        for id in tree.ids() {
            let (inner, outer) = (tree.span(id), tree.span(tree[id].parent));
            assert!(
                outer.start <= inner.start && inner.end <= outer.end,
                "{}",
                tree.text
            );
            if tree.is_item(id) && id % 7 == 0 {
                assert!(
                    slice(&tree, &[id], Level::Statements)
                        .joined()
                        .contains(tree.source(id))
                );
            }
        }
        let changes = candidates(&tree);
        for edits in changes.iter().chain([&changes.concat()]) {
            assert_eq!(apply(&tree.text, edits).matches('\0').count(), 1);
        }
    }
}
