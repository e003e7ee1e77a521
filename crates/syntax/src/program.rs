//! The files that are being reduced.

use std::fmt;

use serde::Serialize;

use crate::lexer::lex;
use subject::source::{Language, SourceFile, without_sole_stage};

/// Joins the files into one text, so that an edit may span several. No source holds it.
pub const FILE_BREAK: char = '\0';

/// Each file's name is its path within the project.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    pub files: Vec<SourceFile>,
}

/// Ordered by its fields in turn. Every step of a reduction lowers it, so reduction ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Size {
    pub tokens: usize,
    pub files: usize,
    /// Without white space.
    pub characters: usize,
}

impl Program {
    pub fn joined(&self) -> String {
        let texts: Vec<&str> = self.files.iter().map(|file| &*file.text).collect();
        texts.join(&FILE_BREAK.to_string())
    }

    /// These files with the texts in `joined`, less those that are now blank.
    pub fn with_texts(&self, joined: &str) -> Self {
        let texts = self.files.iter().zip(joined.split(FILE_BREAK));
        let files = texts
            .filter(|(_, text)| !text.trim().is_empty())
            .map(|(file, text)| SourceFile {
                name: file.name.clone(),
                text: text.to_owned(),
            });
        Self {
            files: without_sole_stage(files.collect()),
        }
    }

    pub fn size(&self) -> Size {
        let tokens = |file: &SourceFile| lex(&file.text, language_of(file)).tokens.len();
        let characters = self.files.iter().flat_map(|file| file.text.chars());
        Size {
            tokens: self.files.iter().map(tokens).sum(),
            files: self.files.len(),
            characters: characters.filter(|char| !char.is_whitespace()).count(),
        }
    }

    pub fn lines(&self) -> usize {
        let lines = |file: &SourceFile| file.text.trim_start_matches('\n').lines().count();
        self.files.iter().map(lines).sum()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for file in &self.files {
            if self.files.len() > 1 {
                writeln!(f, "// {}", file.name)?;
            }
            writeln!(f, "{}", file.text.trim_start_matches('\n').trim_end())?;
        }
        Ok(())
    }
}

pub fn language_of(file: &SourceFile) -> Language {
    Language::of_file(&file.name).expect("only source files are loaded")
}
