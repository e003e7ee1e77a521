//! Splits any text into the tokens of one of the four languages. It never fails.

use std::ops::Range;

use subject::source::Language;

pub type Span = Range<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    /// A string or a character, with its interpolations.
    Text,
    Open,
    Close,
    Sign,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Default)]
pub struct Lexed {
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
}

/// None starts with `>`, which may close a list of type arguments.
const LONG_SIGNS: [&str; 19] = [
    "???", "...", "->", "=>", "<-", "<:", "::", "?:", "?.", "==", "!=", "!!", "&&", "||", "++",
    "--", "+=", "-=", "..",
];

pub fn is_word_character(char: char) -> bool {
    char.is_alphanumeric() || char == '_'
}

pub fn lex(text: &str, language: Language) -> Lexed {
    let mut lexed = Lexed::default();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if first.is_whitespace() {
            at += first.len_utf8();
        } else if let Some(length) = comment_length(rest, language) {
            lexed.comments.push(at..at + length);
            at += length;
        } else {
            let follows_word = text[..at].ends_with(is_word_character);
            let (kind, length) = token(rest, first, language, follows_word);
            let span = at..at + length;
            lexed.tokens.push(Token { kind, span });
            at += length;
        }
    }
    lexed
}

/// For each bracket, the index of its partner.
pub fn partners(tokens: &[Token], text: &str) -> Vec<Option<usize>> {
    let mut partners = vec![None; tokens.len()];
    let mut open: Vec<usize> = Vec::new();
    let sign = |index: usize| &text[tokens[index].span.clone()];
    for (index, token) in tokens.iter().enumerate() {
        let fits = |start: &mut usize| {
            matches!(
                (sign(*start), sign(index)),
                ("(", ")") | ("[", "]") | ("{", "}")
            )
        };
        if token.kind == Kind::Open {
            open.push(index);
        } else if let Some(start) = open.pop_if(fits) {
            (partners[start], partners[index]) = (Some(index), Some(start));
        }
    }
    partners
}

fn token(rest: &str, first: char, language: Language, follows_word: bool) -> (Kind, usize) {
    let run = |belongs: fn(char) -> bool| rest.find(|char| !belongs(char)).unwrap_or(rest.len());
    let quoted = match first {
        '"' | '\'' => quoted_length(rest, language, follows_word).map(|n| (Kind::Text, n)),
        '`' => rest[1..]
            .find(['`', '\n'])
            .filter(|end| rest[1 + end..].starts_with('`'))
            .map(|end| (Kind::Word, end + 2)),
        _ => None,
    };
    quoted.unwrap_or_else(|| match first {
        '(' | '[' | '{' => (Kind::Open, 1),
        ')' | ']' | '}' => (Kind::Close, 1),
        '0'..='9' => (Kind::Number, number_length(rest)),
        _ if is_word_character(first) || first == '$' => {
            (Kind::Word, run(|c| is_word_character(c) || c == '$'))
        }
        _ => {
            let long = LONG_SIGNS.iter().find(|sign| rest.starts_with(**sign));
            (Kind::Sign, long.map_or(first.len_utf8(), |sign| sign.len()))
        }
    })
}

fn number_length(rest: &str) -> usize {
    let is_point = |at: usize| rest[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    let ends =
        |&(at, char): &(usize, char)| !(is_word_character(char) || char == '.' && is_point(at));
    rest.char_indices()
        .find(ends)
        .map_or(rest.len(), |(at, _)| at)
}

fn comment_length(rest: &str, language: Language) -> Option<usize> {
    if rest.starts_with("//") {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    rest.strip_prefix("/*")?;
    let nests = matches!(language, Language::Kotlin | Language::Scala);
    let (bytes, mut at, mut depth) = (rest.as_bytes(), 2, 1);
    while at < bytes.len() && depth > 0 {
        match bytes[at..] {
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            [b'/', b'*', ..] if nests => (at, depth) = (at + 2, depth + 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// `None` where the quote is not closed, or is Scala's sign for quoted code.
fn quoted_length(rest: &str, language: Language, follows_word: bool) -> Option<usize> {
    let bytes = rest.as_bytes();
    let is_double = bytes[0] == b'"';
    if !is_double && language != Language::Groovy {
        let start: Vec<(usize, char)> = rest.char_indices().take(8).collect();
        let is_escape = start.get(1)?.1 == '\\';
        let mut ends = if is_escape {
            start.get(3..)?
        } else {
            start.get(2..3)?
        }
        .iter();
        return ends.find(|(_, char)| *char == '\'').map(|(at, _)| at + 1);
    }
    let is_long = bytes.starts_with(&[bytes[0]; 3]);
    let quote = &bytes[..if is_long { 3 } else { 1 }];
    let escapes = !is_long || matches!(language, Language::Java | Language::Groovy);
    let interpolates = match language {
        Language::Java => false,
        Language::Scala => follows_word,
        Language::Kotlin | Language::Groovy => is_double,
    };
    let (mut at, mut depth) = (quote.len(), 0);
    while at < bytes.len() {
        match bytes[at..] {
            [b'\n', ..] if !is_long => return None,
            [b'\\', ..] if escapes => at += 1,
            [b'$', b'{', ..] if interpolates => (at, depth) = (at + 1, depth + 1),
            [b'{', ..] if depth > 0 => depth += 1,
            [b'}', ..] if depth > 0 => depth -= 1,
            _ if depth == 0 && bytes[at..].starts_with(quote) => return Some(at + quote.len()),
            _ => {}
        }
        at += 1;
    }
    None
}
