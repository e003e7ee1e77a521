//! The two programs that any working compiler tells apart.

use subject::source::{Language, SourceFile};

pub fn well_typed(language: Language) -> SourceFile {
    assignment(language, "param")
}

pub fn ill_typed(language: Language) -> SourceFile {
    assignment(language, "\"text\"")
}

/// Has no call and no inference, so that a compiler with a real typing bug still passes.
fn assignment(language: Language, value: &str) -> SourceFile {
    let text = match language {
        Language::Kotlin => format!("class A {{ fun f(param: A) {{ val a: A = {value} }} }}\n"),
        Language::Groovy => format!(
            "@groovy.transform.CompileStatic\nclass A {{ void f(A param) {{ A a = {value} }} }}\n"
        ),
        Language::Java => format!("class A {{ void f(A param) {{ A a = {value}; }} }}\n"),
        Language::Scala => {
            format!("class A {{ def f(param: A): Unit = {{ val a: A = {value} }} }}\n")
        }
    };
    SourceFile::main(language, text)
}
