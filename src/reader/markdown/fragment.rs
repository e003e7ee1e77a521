//! Adds what authors leave out of a report's code. Lines keep their numbers.

use super::declarations;
use crate::pattern::pattern;
use subject::source::{Language, SourceFile};

const GROOVY_PACKAGE: (&str, &str) = (
    "groovy.transform",
    "Canonical CompileDynamic CompileStatic Field Immutable TupleConstructor TypeChecked",
);
const JDK_PACKAGES: [(&str, &str); 5] = [
    (
        "java.util",
        "ArrayList Arrays Collection Collections Comparator Deque HashMap HashSet Iterator \
         LinkedList List Map Objects Optional Queue Set TreeMap TreeSet",
    ),
    (
        "java.util.function",
        "BiConsumer BiFunction BinaryOperator Consumer Function IntFunction Predicate Supplier \
         UnaryOperator",
    ),
    ("java.util.stream", "Collector Collectors IntStream Stream"),
    ("java.util.concurrent", "Callable CompletableFuture Future"),
    ("java.io", "Closeable IOException Serializable"),
];

/// Returns a sentence on what it added.
pub fn complete(file: &mut SourceFile) -> Option<String> {
    match Language::of_file(&file.name)? {
        Language::Java => add_imports(&mut file.text, &JDK_PACKAGES),
        Language::Groovy => {
            let is_implicit = |package| matches!(package, "java.util" | "java.io");
            let jdk = JDK_PACKAGES.into_iter().filter(|it| !is_implicit(it.0));
            add_imports(&mut file.text, &Vec::from_iter(jdk.chain([GROOVY_PACKAGE])))
        }
        Language::Scala => wrap_statements(&mut file.text),
        Language::Kotlin => None,
    }
}

/// An import on demand shadows nothing, so a program that was complete keeps its meaning.
fn add_imports(text: &mut String, packages: &[(&str, &str)]) -> Option<String> {
    if pattern!(r"(?m)^\s*import ").is_match(text) {
        return None;
    }
    let code = pattern!(r#"//.*|(?s:/\*.*?\*/)|"[^"\n]*"|\.\w+"#).replace_all(text, " ");
    let declared = pattern!(r"\b(?:class|interface|enum|record|trait) +(\w+)");
    let is_missing = |name: &str| {
        pattern!(r"\w+")
            .find_iter(&code)
            .any(|it| it.as_str() == name)
            && declared.captures_iter(&code).all(|it| &it[1] != name)
    };
    let imports: String = packages
        .iter()
        .filter(|(_, names)| names.split_whitespace().any(is_missing))
        .map(|(package, _)| format!("import {package}.*; "))
        .collect();
    if imports.is_empty() {
        return None;
    }
    match pattern!(r"(?m)^\s*package [\w.]+(;?)").captures(text) {
        Some(found) => {
            let line = format!(
                "{} {}",
                if found[1].is_empty() { ";" } else { "" },
                imports.trim_end()
            );
            text.insert_str(found.get_match().end(), &line);
        }
        None => text.insert_str(start(text), &imports),
    }
    Some(format!("adding `{}`", imports.trim_end()))
}

/// A worksheet may have statements where a source file may not.
fn wrap_statements(text: &mut String) -> Option<String> {
    let statement = pattern!(r#"(?m)(?:\A|[\w)\]}"]\n)\n*([A-Za-z]\w*)(?:[(\[.]| match\b)"#);
    let is_keyword = |word: &str| matches!(word, "extension" | "private" | "protected" | "given");
    let is_script = statement.captures_iter(text).any(|it| !is_keyword(&it[1]))
        && !pattern!(r#"(?m)^package |@main|""""#).is_match(text)
        && !declarations(text).contains("Script");
    is_script.then(|| {
        let at = start(text);
        // The line of the fence is free.
        text.insert_str(at.saturating_sub(1), "object Script {");
        *text += "def main(arguments: Array[String]): Unit = ()\n}\n";
        "the code has statements, so it is put in an object".to_owned()
    })
}

fn start(text: &str) -> usize {
    text.len() - text.trim_start_matches('\n').len()
}
