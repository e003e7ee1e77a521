//! A process gets one JVM, so these checks share one compiler, in order. They use javac, which
//! starts fastest.

use super::*;
use crate::toolchain::{self, Compiler};
use subject::source::Language;

const GENERIC_CALL: &str = "class Main { <T> T id(T t) { return t; } String s = id(\"a\"); }";

#[test]
fn warm_compiler_reports_facts_and_coverage() -> Result<()> {
    let toolchain = toolchain::resolve(&Compiler::Java.into())?;
    let options = Options {
        coverage: true,
        time_limit: Duration::from_secs(30),
    };
    let mut compiler = WarmCompiler::start(&toolchain, &options)?;
    compiler.self_check(Entry::Fast)?;
    assert!(compiler.has_fast_entry()?);
    assert!(WarmCompiler::start(&toolchain, &options).is_err());

    entries_agree(&mut compiler)?;
    classes_do_not_outlive_their_program(&mut compiler)?;
    coverage_follows_the_program(&mut compiler)?;
    a_path_stays_within_the_program(&mut compiler);
    an_overflow_is_a_crash(&mut compiler)?;
    runs_are_apart_and_bounded(&mut compiler)
}

fn program(text: &str) -> [SourceFile; 1] {
    [SourceFile::main(Language::Java, text.to_owned())]
}

fn entries_agree(compiler: &mut WarmCompiler) -> Result<()> {
    let files = program("class Main {\n    Größe field = \"\\t\";\n}");
    let fast = compiler.compile(&files, Entry::Fast)?;
    let [error] = &fast.diagnostics[..] else {
        panic!("{fast:?}");
    };
    assert_eq!(error.code, "compiler.err.cant.resolve.location");
    assert_eq!(error.line, 2);
    assert!(error.message.contains("Größe"), "{error:?}");
    for entry in [Entry::Stock, Entry::StockFrontEnd] {
        let stock = compiler.compile(&files, entry)?;
        assert_eq!(stock.verdict, fast.verdict);
        assert_eq!(stock.diagnostics, fast.diagnostics);
    }
    Ok(())
}

fn classes_do_not_outlive_their_program(compiler: &mut WarmCompiler) -> Result<()> {
    for (text, expected) in [
        ("class A { int x; } class B { int y = new A().x; }", true),
        ("class B { A a; }", false),
        ("class A { } class B { int y = new A().x; }", false),
        ("interface A { } class B implements A { }", true),
        ("interface A extends B { } interface B extends A { }", false),
        ("class B { Object root; }", true),
        ("interface A extends A, Runnable { }", false),
        ("class B { Runnable task; }", true),
        ("class B { misjudge.Probes harness; }", false),
    ] {
        let outcome = compiler.compile(&program(text), Entry::Fast)?;
        assert_eq!(outcome.verdict == Verdict::Accepted, expected, "{text}");
    }
    Ok(())
}

fn coverage_follows_the_program(compiler: &mut WarmCompiler) -> Result<()> {
    let mut counters = vec![0; compiler.probe_count()];
    let mut hits = |text| -> Result<Vec<u8>> {
        compiler.take_coverage(&mut counters)?;
        compiler.compile(&program(text), Entry::Fast)?;
        compiler.take_coverage(&mut counters)?;
        Ok(counters.clone())
    };
    let count = |hits: &[u8]| hits.iter().filter(|&&hit| hit == 1).count();
    hits(GENERIC_CALL)?;
    let generic = hits(GENERIC_CALL)?;
    let empty = hits("class Main { }")?;
    assert!(count(&empty) > 0 && count(&generic) > count(&empty) + 200);
    assert!(hits(GENERIC_CALL)? == generic);

    compiler.take_coverage(&mut counters)?;
    assert_eq!(count(&counters), 0);
    assert!(compiler.take_coverage(&mut counters[1..]).is_err());
    Ok(())
}

fn a_path_stays_within_the_program(compiler: &mut WarmCompiler) {
    let [mut file] = program("");
    file.name = "../Main.java".to_owned();
    let error = compiler.compile(&[file], Entry::Stock).unwrap_err();
    assert!(error.to_string().contains("not a path within the program"));
}

fn an_overflow_is_a_crash(compiler: &mut WarmCompiler) -> Result<()> {
    let (open, close) = ("(".repeat(200_000), ")".repeat(200_000));
    let files = program(&format!("class Main {{ int x = {open}1{close}; }}"));
    for entry in [Entry::Fast, Entry::Stock] {
        let outcome = compiler.compile(&files, entry)?;
        assert_eq!(outcome.verdict, Verdict::Crashed);
        let trace = outcome.trace.context("a crash has a trace")?;
        assert_eq!(trace.exception, "java.lang.StackOverflowError");
        let mut frames = trace.frames.iter();
        assert!(frames.any(|frame| frame.class.ends_with("JavacParser")));
    }
    compiler.self_check(Entry::Fast)
}

fn runs_are_apart_and_bounded(compiler: &mut WarmCompiler) -> Result<()> {
    let mut run = |code: &str| {
        let text = format!(
            "class Run {{ static int count; public static void main(String[] args) {{ {code} }} }}"
        );
        let outcome = compiler.perform(&program(&text), &Task::Run(Vec::new()), Entry::Fast)?;
        let execution = outcome.execution.context("it compiles")?;
        anyhow::Ok((execution.output, execution.ending.map(|it| it.exception)))
    };
    for _ in 0..2 {
        assert_eq!(run("System.out.println(++count);")?, ("1\n".into(), None));
    }
    let (_, thrown) = run("Object one = 1; String text = (String) one;")?;
    assert_eq!(thrown.as_deref(), Some("java.lang.ClassCastException"));
    let (output, ending) =
        run("while (true) try { System.out.println(count++); } catch (Exception e) {}")?;
    assert!(output.len() < 100_000 && ending.is_some_and(|it| it.ends_with("EndlessOutput")));
    assert!(!compiler.is_spent());
    Ok(())
}
