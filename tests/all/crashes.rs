//! How crashes are read, on compilers with a planted or a known fault.

use crate::common::Run;
use crate::common::findings::Scratch;
use crate::common::plant::planted;
use serde_json::Value;

fn check(scratch: &Scratch, compiler: &str, file: &str) -> Value {
    let mut check = scratch.misjudge(&["check", compiler, file, "--json"]);
    check.json_lines().remove(0)
}

#[test]
fn a_fault_that_scalacs_back_end_catches_is_a_crash() {
    let scratch = Scratch::new();
    let class = "scala.tools.nsc.backend.jvm.BCodeBodyBuilder$PlainBodyBuilder";
    let compiler = planted(
        &scratch.path(""),
        "scala@2.13.18",
        [class, "genConstant", "THROW"],
    );
    scratch.write("A.scala", "class A { def f = 1 }");
    let outcome = check(&scratch, &compiler, "A.scala");
    assert_eq!(outcome["verdict"], "crashed", "{outcome}");
    let message = outcome["trace"]["message"].as_str().unwrap();
    assert!(message.starts_with("Error while emitting"), "{outcome}");
}

#[test]
fn a_fault_while_scalac_writes_a_class_is_a_crash() {
    let scratch = Scratch::new();
    scratch.add_known("found", "scala-parent-with-bottom-argument-crash");
    let outcome = check(&scratch, "scala", "found/Main.scala");
    assert_eq!(outcome["verdict"], "crashed", "{outcome}");
    let message = outcome["trace"]["message"].as_str().unwrap();
    assert!(message.starts_with("unable to write"), "{outcome}");
}

#[test]
fn a_fault_that_ecj_only_warns_of_is_a_crash() {
    let scratch = Scratch::new();
    let class = "org.eclipse.jdt.internal.compiler.codegen.CodeStream";
    let compiler = planted(&scratch.path(""), "ecj", [class, "pop2", "SKIP"]);
    scratch.write("A.java", "class A { void f() { System.nanoTime(); } }");
    let outcome = check(&scratch, &compiler, "A.java");
    assert_eq!(outcome["verdict"], "crashed", "{outcome}");
    let message = outcome["trace"]["message"].as_str().unwrap();
    assert!(message.starts_with("Internal inconsistency"), "{outcome}");
}

#[test]
fn kotlincs_front_end_keeps_the_errors_before_a_crash() {
    let scratch = Scratch::new();
    scratch.add_known("found", "kotlin-jump-from-try-in-finally-condition-crash");
    scratch.write("A.kt", scratch.read("found/Main.kt") + "}\n");
    let mut check = scratch.misjudge(&["check", "kotlin", "A.kt", "--fast", "--json"]);
    let outcome = check.json_lines().remove(0);
    assert_eq!(outcome["verdict"], "crashed", "{outcome}");
    assert_eq!(outcome["diagnostics"][0]["code"], "SYNTAX", "{outcome}");
}
