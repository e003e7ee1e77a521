//! The shortest ways to say nothing in each language.

use subject::source::Language;

pub struct Filler {
    /// Stands in for any statements, whatever they return.
    pub body: &'static str,
    /// Stand in for an expression. The first fits most types.
    pub values: &'static [&'static str],
    /// Stand in for a type. The first is above all others.
    pub types: &'static [&'static str],
}

impl Filler {
    pub fn of(language: Language) -> Self {
        match language {
            Language::Kotlin => Self {
                body: "TODO()",
                values: &["TODO()", "0", "null", "true"],
                types: &["Any", "Int"],
            },
            Language::Scala => Self {
                body: "???",
                values: &["???", "0"],
                types: &["Any", "Int"],
            },
            Language::Java => Self {
                body: "throw null;",
                values: &["null", "0", "true"],
                types: &["Object", "int", "void"],
            },
            // A method may end without a result.
            Language::Groovy => Self {
                body: "",
                values: &["null", "0"],
                types: &["Object", "def"],
            },
        }
    }
}
