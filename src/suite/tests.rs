use std::fs;

use super::embedded::programs_in;
use super::find::find;
use compilers::toolchain::Compiler;
use subject::source::Language;

fn texts(text: &str, language: Language) -> Vec<(usize, Vec<(String, String)>)> {
    let plain = |(line, files): (usize, Vec<subject::source::SourceFile>)| {
        (
            line,
            files.into_iter().map(|it| (it.name, it.text)).collect(),
        )
    };
    programs_in(text, language).into_iter().map(plain).collect()
}

fn file(name: &str, text: &str) -> (String, String) {
    (name.into(), text.into())
}

#[test]
fn groovys_scripts_come_out_of_their_strings() {
    let test = "void f() {\n  assertScript '''\n    if (a)\n      b('\\\\n')\n  '''\n  shouldFail(Error, \"int \\$x\")\n  shouldFail { 'no' }\n}";
    assert_eq!(
        texts(test, Language::Groovy),
        [
            (2, vec![file("Script.groovy", "if (a)\n  b('\\n')\n")]),
            (6, vec![file("Script.groovy", "int $x")])
        ]
    );
}

#[test]
fn ecjs_files_come_out_of_their_strings_unless_a_part_is_computed() {
    let test = r#"runConformTest(new String[] { "X.java", "class X {\n" + // comment
        "}", "p/Y.java", """
            class Y {}
            """ }, "output");
        runNegativeTest(new String[] { "Z.java", "class " + name + " {}" });"#;
    assert_eq!(
        texts(test, Language::Java),
        [(
            1,
            vec![
                file("X.java", "class X {\n}"),
                file("p/Y.java", "class Y {}\n")
            ]
        )]
    );
}

#[test]
fn a_tree_gives_a_seed_for_each_test_and_names_what_it_cannot_read() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("my tests");
    let files: [(&str, &[u8]); 7] = [
        (
            "a.scala",
            b"\xef\xbb\xbf//> using options -Werror -source:future\r\nobject Test\r\n",
        ),
        ("b.scala", b"object Test"),
        ("binary.scala", b"\xff\0"),
        ("b.check", b"no source"),
        ("staged/Lib_1.scala", b"def f = 1"),
        ("staged/Use_2.scala", b"val v = f"),
        (".hidden/c.scala", b"object Test"),
    ];
    for (name, content) in files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), content).unwrap();
    }
    let described = find(&root, Compiler::Scala)
        .unwrap()
        .into_iter()
        .map(|found| match found {
            Ok(it) => format!(
                "{} {:?} {:?}",
                it.name,
                it.flags,
                Vec::from_iter(it.files.iter().map(|it| (&it.name, &it.text)))
            ),
            Err((name, _)) => format!("{name} cannot be read"),
        });
    assert_eq!(
        Vec::from_iter(described),
        [
            "my tests/binary.scala cannot be read",
            r#"my tests/a.scala ["-source:future"] [("Main.scala", "object Test\n")]"#,
            r#"my tests/b.scala [] [("Main.scala", "object Test")]"#,
            r#"my tests/staged/Lib_1.scala [] [("stage-1/Lib_1.scala", "def f = 1"), ("stage-2/Use_2.scala", "val v = f")]"#,
        ]
    );
    assert!(find(&root, Compiler::Kotlin).is_err_and(|it| it.to_string().contains("holds no .kt")));
}
