//! Refuses a program that is beyond the reducer's limits.

use anyhow::{Result, bail, ensure};

use crate::lexer::{Kind, lex};
use crate::program::{Program, language_of};
use subject::source::SourceFile;

const MAX_NESTING: usize = 1_000;

impl Program {
    pub fn within_limits(files: Vec<SourceFile>) -> Result<Self> {
        let has_text = files.iter().any(|file| !file.text.trim().is_empty());
        ensure!(has_text, "{} is empty", files[0].name);
        files.iter().try_for_each(check_nesting)?;
        Ok(Self { files })
    }
}

fn check_nesting(file: &SourceFile) -> Result<()> {
    let mut depth = 0_usize;
    for token in lex(&file.text, language_of(file)).tokens {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            let (name, line) = (&file.name, file.text[..token.span.end].lines().count());
            bail!("{name} nests brackets deeper than the limit of {MAX_NESTING}, at line {line}");
        }
    }
    Ok(())
}
