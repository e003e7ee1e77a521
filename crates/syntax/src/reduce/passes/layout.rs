//! Tidies the white space that deletions leave behind.

use anyhow::Result;

use crate::lexer::{Kind, lex};
use crate::program::{Program, language_of};
use crate::reduce::search::Search;
use subject::source::{Language, SourceFile};

const INDENT: &str = "    ";
const MAX_INDENTS: usize = 20;

pub fn run(search: &mut Search) -> Result<()> {
    for keeps_indents in [false, true] {
        let files = search.best().files.iter().map(|file| SourceFile {
            name: file.name.clone(),
            text: tidied(&file.text, language_of(file), keeps_indents),
        });
        if search.insist(Program {
            files: files.collect(),
        })? {
            break;
        }
    }
    Ok(())
}

/// Indents by brackets. Indentation is syntax in Scala, so there it only closes the gaps.
fn tidied(text: &str, language: Language, keeps_indents: bool) -> String {
    let lexed = lex(text, language);
    let comments = lexed.comments.into_iter().map(|span| (Kind::Sign, span));
    let mut pieces: Vec<_> = lexed
        .tokens
        .into_iter()
        .map(|token| (token.kind, token.span))
        .chain(comments)
        .collect();
    pieces.sort_by_key(|(_, span)| span.start);
    let (mut tidy, mut end, mut previous) = (String::new(), 0, "");
    let (mut depth, mut open_angles, mut columns) = (0_usize, 0, Vec::new());
    for (kind, span) in pieces {
        let (gap, piece) = (&text[end..span.start], &text[span.clone()]);
        depth = depth.saturating_sub(usize::from(kind == Kind::Close));
        let closes_angle = piece == ">" && open_angles > 0;
        open_angles += i32::from(piece == "<" && gap.is_empty()) - i32::from(closes_angle);
        let continues = language != Language::Scala && matches!(previous, ":" | "=");
        let hugs = closes_angle
            || matches!(previous, "(" | "[" | ".")
            || matches!(piece, ")" | "]" | "," | ";") && !previous.starts_with("//")
            || (previous, piece) == ("{", "}");
        if previous.is_empty() || gap.contains('\n') && !hugs && !continues {
            let indent = gap.rsplit('\n').next().unwrap_or_default();
            columns.retain(|&column| column < indent.len());
            let levels = if language == Language::Scala {
                columns.len()
            } else {
                depth
            };
            columns.push(indent.len());
            tidy += if previous.is_empty() { "" } else { "\n" };
            tidy += &if keeps_indents {
                indent.to_owned()
            } else {
                INDENT.repeat(levels.min(MAX_INDENTS))
            };
        } else if !gap.is_empty() && !hugs {
            tidy.push(' ');
        }
        tidy += piece;
        depth += usize::from(kind == Kind::Open);
        (end, previous) = (span.end, piece);
    }
    tidy + "\n"
}
