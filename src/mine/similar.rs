//! The fixed bugs that a report resembles.

use std::collections::HashSet;

use super::Fix;
use crate::isolate::Suspect;
use crate::triage::finding::Resemblance;
use subject::source::{Language, SourceFile};
use syntax::lexer::{Kind, lex};

const MOST_SHOWN: usize = 3;
const TOKENS_PER_SHINGLE: usize = 4;
/// For a fix that changed a method which `isolate` suspects.
const SAME_PLACE: f64 = 0.2;
const LEAST_SCORE: f64 = 0.35;

pub fn similar(fixes: &[Fix], files: &[SourceFile], suspects: &[Suspect]) -> Vec<Resemblance> {
    let language = Language::of_file(&files[0].name).unwrap_or(Language::Java);
    let text: String = files.iter().map(|file| &*file.text).collect();
    let own = shingles(&text, language);
    let score = |fix: &Fix| {
        let theirs = shingles(&fix.sample, language);
        // Between Jaccard's index and containment, since a test holds more than a reduced program.
        let mean_size = ((own.len() * theirs.len()) as f64).sqrt().max(1.0);
        let is_same_place = fix.changed.iter().any(|changed| {
            let is_it = |it: &Suspect| {
                it.method.split('$').any(|it| it == changed.method)
                    && changed.file.ends_with(&it.file)
            };
            suspects.iter().any(is_it)
        });
        own.intersection(&theirs).count() as f64 / mean_size + SAME_PLACE * f64::from(is_same_place)
    };
    let mut scored: Vec<(f64, &Fix)> = fixes.iter().map(|fix| (score(fix), fix)).collect();
    scored.retain(|it| it.0 >= LEAST_SCORE);
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let resemblance = |(score, fix): (f64, &Fix)| Resemblance {
        ticket: fix.ticket.clone(),
        commit: fix.commit.clone(),
        title: fix.title.clone(),
        score,
    };
    scored
        .into_iter()
        .take(MOST_SHOWN)
        .map(resemblance)
        .collect()
}

/// Runs of tokens, without the names that an author chooses.
fn shingles(text: &str, language: Language) -> HashSet<String> {
    const KEYWORDS: &str = "abstract as case class def enum extends final fun given implements \
        implicit in inline inner instanceof interface is match new null object opaque out override \
        record return sealed static super switch this trait type using val var when with";
    let word = |token: syntax::lexer::Token| match (token.kind, &text[token.span]) {
        (Kind::Word, word) if KEYWORDS.split_whitespace().any(|it| it == word) => word,
        (Kind::Word, word) if word.starts_with(char::is_uppercase) => "T",
        (Kind::Word, _) => "x",
        (Kind::Number | Kind::Text, _) => "0",
        (_, sign) => sign,
    };
    // Groovy's and ecj's tests hold their programs in strings.
    let unquoted = text.replace("\'\'\'", "   ").replace("\"\"\"", "   ");
    let words: Vec<&str> = lex(&unquoted, language)
        .tokens
        .into_iter()
        .map(word)
        .collect();
    words
        .windows(TOKENS_PER_SHINGLE)
        .map(|it| it.join(" "))
        .collect()
}
