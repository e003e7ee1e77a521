//! One printer per language.

mod code;
mod java;
mod kotlin;
mod scala;
#[cfg(test)]
mod tests;
mod writer;

use crate::dialect::Dialect;
use crate::ir::{Program, Ty};
use crate::source::Language;
use crate::types::Types;
use code::Syntax;
use writer::Writer;

pub fn print(program: &Program, language: Language) -> String {
    print_in_package(program, language, None)
}

pub fn print_in_package(program: &Program, language: Language, package: Option<&str>) -> String {
    let mut writer = Writer::default();
    if let Some(package) = package {
        writer.line(&[
            "package ",
            package,
            if language == Language::Java { ";" } else { "" },
        ]);
    }
    let types = Types::new(Dialect::of(language), &program.classes);
    match language {
        Language::Kotlin => kotlin::Kotlin {
            out: &mut writer,
            types,
        }
        .program(program),
        Language::Groovy => java::Java {
            out: &mut writer,
            types,
            groovy: true,
        }
        .program(program),
        Language::Java => java::Java {
            out: &mut writer,
            types,
            groovy: false,
        }
        .program(program),
        Language::Scala => scala::Scala {
            out: &mut writer,
            types,
        }
        .program(program),
    }
    writer.finish()
}

pub fn print_type(ty: &Ty, language: Language) -> String {
    let mut writer = Writer::default();
    let (out, types) = (&mut writer, Types::new(Dialect::of(language), &[]));
    let groovy = language == Language::Groovy;
    match language {
        Language::Kotlin => kotlin::Kotlin { out, types }.ty(ty),
        Language::Groovy | Language::Java => java::Java { out, types, groovy }.ty(ty),
        Language::Scala => scala::Scala { out, types }.ty(ty),
    }
    writer.finish().trim_end().to_owned()
}
