//! The two programs that any working compiler tells apart.

use crate::source::{Language, SourceFile};

pub fn well_typed(language: Language) -> SourceFile {
    let value = match language {
        Language::Kotlin => "A()",
        Language::Groovy | Language::Java | Language::Scala => "new A()",
    };
    assignment(language, value)
}

pub fn ill_typed(language: Language) -> SourceFile {
    assignment(language, "\"text\"")
}

/// Kept trivial, so that a compiler with a real typing bug still passes.
fn assignment(language: Language, value: &str) -> SourceFile {
    let text = match language {
        Language::Kotlin => format!("class A\nval a: A = {value}\n"),
        Language::Groovy => format!(
            "class A {{}}\n@groovy.transform.CompileStatic class Main {{ void f() {{ A a = {value} }} }}\n"
        ),
        Language::Java => format!("class A {{}}\nclass Main {{ A a = {value}; }}\n"),
        Language::Scala => format!("class A\nobject Main {{ val a: A = {value} }}\n"),
    };
    SourceFile::main(language, text)
}
