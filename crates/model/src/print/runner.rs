//! The class that starts a runnable program, and writes its trace.

use crate::ir::ENTRY;
use crate::types::Types;
use subject::source::Language;

/// The main class.
pub const RUNNER: &str = "Run";
pub const COMPILE_STATIC: &str = "@groovy.transform.CompileStatic";

/// Empty for a program that neither starts nor shows anything.
pub fn source(types: &Types<'_>, shows_values: bool) -> String {
    let dialect = types.dialect;
    let call =
        types
            .function(&ENTRY)
            .map(|entry| match (&entry.host, dialect.top_level_functions) {
                (Some(host), _) => format!("{host}.{ENTRY}()"),
                (None, true) => format!("{ENTRY}()"),
                (None, false) => format!("Main.{ENTRY}()"),
            });
    let main = call.map(|call| match dialect.language {
        Language::Kotlin => format!("@JvmStatic fun main(args: Array<String>) = {call}"),
        Language::Scala => format!("def main(args: Array[String]): Unit = {call}"),
        Language::Groovy | Language::Java => {
            format!("public static void main(String[] args) {{ {call}; }}")
        }
    });
    // As `eval::Value::shown`. Objects have no text that every compiler agrees on.
    let show = shows_values.then_some(match dialect.language {
        Language::Kotlin => {
            r#"fun show(label: Int, x: Any?) = println("$label: " + when (x) { is Number -> x.toDouble(); is String, is Boolean, null -> x; else -> "object" })"#
        }
        Language::Scala => {
            r#"def show(label: Int, x: Any): Unit = println(s"$label: " + (x match { case n: Number => n.doubleValue.toString; case _: String | _: Boolean | null => "" + x; case _ => "object" }))"#
        }
        Language::Groovy | Language::Java => {
            r#"static void show(int label, Object x) { System.out.println("" + label + ": " + (x instanceof Number ? "" + ((Number) x).doubleValue() : x instanceof String || x instanceof Boolean || x == null ? "" + x : "object")); }"#
        }
    });
    let members: Vec<&str> = main.as_deref().into_iter().chain(show).collect();
    let keyword = match dialect.language {
        _ if members.is_empty() => return String::new(),
        Language::Kotlin | Language::Scala => "object",
        Language::Java => "class",
        Language::Groovy => &format!("{COMPILE_STATIC}\nclass"),
    };
    format!(
        "\n{keyword} {RUNNER} {{\n    {}\n}}\n",
        members.join("\n    ")
    )
}

/// Groovy source, to be compiled dynamically.
pub fn without_static_compilation(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.filter(|line| line.trim() != COMPILE_STATIC).collect()
}
