//! A row of the tables: a piece of program, with its text in each dialect that has it.
//!
//! | In a text | Stands for |
//! |---|---|
//! | `$inner`, `$type` | The text and the type of the level below |
//! | `$n`, `$p` | This level's number and the previous one |
//! | `text ⇒ type` | A level whose type is not that of the level below |
//! | `«A»` | An annotation, which a family writes or omits |
//! | `⟦, x$n⟧` | A repetition for each level |

use crate::dialect::{Dialect, Feature};
use subject::source::Language;

pub struct Row {
    /// Stored in findings, so it never changes.
    pub name: &'static str,
    /// The study's names for what every text of this row shows.
    pub features: &'static [&'static str],
    /// The step only takes an `A`, so it cannot alternate with one that changes the type.
    pub needs_plain_type: bool,
    /// The steps of which this is a variation, for the reducer to try. They may be of any shape.
    pub plainer: &'static [&'static str],
    java: Option<&'static str>,
    groovy: Option<&'static str>,
    kotlin: Option<&'static str>,
    scala_2: Option<&'static str>,
    scala_3: Option<&'static str>,
}

pub const fn row(name: &'static str, features: &'static [&'static str]) -> Row {
    Row {
        name,
        features,
        needs_plain_type: false,
        plainer: &[],
        java: None,
        groovy: None,
        kotlin: None,
        scala_2: None,
        scala_3: None,
    }
}

impl Row {
    pub const fn on_plain_type(mut self) -> Self {
        self.needs_plain_type = true;
        self
    }

    pub const fn varies(mut self, plainer: &'static [&'static str]) -> Self {
        self.plainer = plainer;
        self
    }

    pub const fn everywhere(self, text: &'static str) -> Self {
        self.java_and_groovy(text).kotlin(text).scala(text)
    }

    pub const fn java_and_groovy(self, text: &'static str) -> Self {
        self.java(text).groovy(text)
    }

    pub const fn java(mut self, text: &'static str) -> Self {
        self.java = Some(text);
        self
    }

    pub const fn groovy(mut self, text: &'static str) -> Self {
        self.groovy = Some(text);
        self
    }

    pub const fn kotlin(mut self, text: &'static str) -> Self {
        self.kotlin = Some(text);
        self
    }

    pub const fn scala(mut self, text: &'static str) -> Self {
        self.scala_2 = Some(text);
        self.scala_3(text)
    }

    pub const fn scala_3(mut self, text: &'static str) -> Self {
        self.scala_3 = Some(text);
        self
    }

    pub fn text(&self, dialect: &Dialect) -> Option<&'static str> {
        match dialect.language {
            Language::Java => self.java,
            Language::Groovy => self.groovy,
            Language::Kotlin => self.kotlin,
            Language::Scala if dialect.has(Feature::Unions) => self.scala_3,
            Language::Scala => self.scala_2,
        }
    }

    pub fn changes_type(&self, dialect: &Dialect) -> bool {
        self.text(dialect).is_some_and(|text| text.contains('⇒'))
    }

    pub fn has_annotations(&self, dialect: &Dialect) -> bool {
        self.text(dialect).is_some_and(|text| text.contains('«'))
    }
}

/// The rows that a dialect has.
pub fn available(rows: &'static [Row], dialect: &Dialect) -> impl Iterator<Item = &'static Row> {
    rows.iter().filter(|row| row.text(dialect).is_some())
}
