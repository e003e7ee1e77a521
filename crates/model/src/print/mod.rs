//! One printer per language.

mod calls;
mod code;
mod java;
mod kotlin;
mod layout;
mod names;
mod runner;
mod scala;
mod state;
#[cfg(test)]
mod tests;
mod writer;

use crate::dialect::Dialect;
use crate::ir::{Modifiers, Program, Ty};
use crate::types::Types;
use code::Syntax;
use java::Java;
use kotlin::Kotlin;
pub use layout::Layout;
use names::TypeSyntax;
pub use runner::{RUNNER, without_static_compilation};
use scala::Scala;
use state::Part;
use state::State;
use std::collections::BTreeMap;
use subject::source::{Language, SourceFile};

/// The program's main file.
pub fn print(program: &Program, dialect: &Dialect) -> String {
    main_file(State::new(Types::new(dialect, program)), None)
}

/// The main file, then the first stage if there is one, and a Java file for each class that is declared in Java.
pub fn sources(program: &Program, dialect: &Dialect, package: Option<&str>) -> Vec<SourceFile> {
    let types = Types::new(dialect, program);
    let foreign = program
        .classes
        .iter()
        .filter(|class| class.is(Modifiers::JAVA));
    let java_files = foreign.map(|class| {
        let mut java = Java::new(State::new(types.clone()), false);
        (java.state.is_foreign, java.state.part) = (true, Part::Base);
        java.class(class);
        SourceFile {
            name: format!("{}.java", class.name),
            text: java.state.finish("", package, ";"),
        }
    });
    let main = SourceFile::main(
        dialect.language,
        main_file(State::new(types.clone()), package),
    );
    let of_idioms: BTreeMap<_, _> = program
        .used_idioms()
        .flat_map(|it| &it.java)
        .cloned()
        .collect();
    let clause = package
        .map(|it| format!("package {it};\n\n"))
        .unwrap_or_default();
    let of_idioms = of_idioms.into_iter().map(|(class, text)| SourceFile {
        name: format!("{class}.java"),
        text: format!("{clause}{text}\n"),
    });
    let others = java_files.chain(of_idioms);
    let mut state = State::new(types.clone());
    if std::mem::replace(&mut state.part, Part::Base) == Part::Whole {
        return std::iter::once(main).chain(others).collect();
    }
    let base = SourceFile {
        name: format!("Base.{}", dialect.language.extension()),
        text: main_file(state, package),
    };
    let first_stage = std::iter::once(base).chain(others).map(|it| it.in_stage(1));
    std::iter::once(main.in_stage(2))
        .chain(first_stage)
        .collect()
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
