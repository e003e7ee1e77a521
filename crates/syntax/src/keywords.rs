//! The keywords that stand for a part of a compiler.

use crate::lexer::lex;
use crate::program::language_of;
use subject::source::SourceFile;

#[rustfmt::skip]
const TELLING: [&str; 36] = [
    "assert", "by", "companion", "context", "data", "default", "enum", "export", "extension", "finally",
    "for", "given", "init", "inline", "inner", "instanceof", "interface", "lazy", "match", "opaque",
    "private", "protected", "record", "reified", "static", "super", "suspend", "switch", "tailrec",
    "trait", "try", "type", "value", "vararg", "when", "->",
];

pub fn of(files: &[SourceFile]) -> impl Iterator<Item = String> {
    let in_file = |file: &SourceFile| {
        let tokens = lex(&file.text, language_of(file)).tokens.into_iter();
        Vec::from_iter(tokens.filter_map(|it| {
            TELLING
                .into_iter()
                .find(|word| *word == &file.text[it.span.clone()])
        }))
    };
    files.iter().flat_map(in_file).map(str::to_owned)
}
