//! One printer per language.

mod calls;
mod code;
mod java;
mod kotlin;
mod layout;
mod names;
mod scala;
mod state;
#[cfg(test)]
mod tests;
mod writer;

use crate::dialect::Dialect;
use crate::ir::{Flavor, Program, Ty};
use crate::source::{Language, SourceFile};
use crate::types::Types;
use code::Syntax;
use java::Java;
use kotlin::Kotlin;
pub use layout::Layout;
use names::TypeSyntax;
use scala::Scala;
use state::State;

/// The program's main file.
pub fn print(program: &Program, dialect: &Dialect) -> String {
    main_file(State::new(Types::new(dialect, program)), None)
}

/// The main file, then a Java file for each class that is declared in Java.
pub fn sources(program: &Program, dialect: &Dialect, package: Option<&str>) -> Vec<SourceFile> {
    let types = Types::new(dialect, program);
    let foreign = program
        .classes
        .iter()
        .filter(|class| class.flavor == Flavor::Java);
    let java_files = foreign.map(|class| {
        let mut java = Java::new(State::new(types.clone()), false);
        java.class(class);
        SourceFile {
            name: format!("{}.java", class.name),
            text: java.state.finish(package, ";"),
        }
    });
    let main = SourceFile::main(
        dialect.language,
        main_file(State::new(types.clone()), package),
    );
    std::iter::once(main).chain(java_files).collect()
}

/// As `sources`, with a `main` that calls the function `entry`. Also gives the main class.
pub fn runnable_sources(
    program: &Program,
    dialect: &Dialect,
    entry: &str,
) -> (Vec<SourceFile>, String) {
    let host = if dialect.top_level_functions {
        ""
    } else {
        "Main."
    };
    let (main, class) = match dialect.language {
        Language::Kotlin => (format!("fun main() = {entry}()"), "MainKt"),
        Language::Scala => (
            format!("object Run {{\n    def main(args: Array[String]): Unit = {host}{entry}()\n}}"),
            "Run",
        ),
        Language::Groovy | Language::Java => (
            format!(
                "class Run {{\n    public static void main(String[] args) {{ {host}{entry}(); }}\n}}"
            ),
            "Run",
        ),
    };
    let mut files = sources(program, dialect, None);
    files[0].text += &format!("\n{main}\n");
    (files, class.to_owned())
}

fn main_file(state: State<'_>, package: Option<&str>) -> String {
    let language = state.types.dialect.language;
    match language {
        Language::Kotlin => Kotlin { state }.file(package),
        Language::Groovy | Language::Java => {
            Java::new(state, language == Language::Groovy).file(package)
        }
        Language::Scala => Scala { state }.file(package),
    }
}

pub fn print_type(ty: &Ty, types: &Types<'_>) -> String {
    let (language, state) = (types.dialect.language, State::new(types.clone()));
    match language {
        Language::Kotlin => Kotlin { state }.text_of(ty),
        Language::Groovy | Language::Java => {
            Java::new(state, language == Language::Groovy).text_of(ty)
        }
        Language::Scala => Scala { state }.text_of(ty),
    }
}
