//! Splits source text into coloured tokens. One lexer does for the four languages.

use serde::Serialize;

const KEYWORDS: &str = "abstract as case class def else enum extends false final for fun if \
    implements import in interface is match new null object open out override package private \
    protected public return sealed static super this throw trait true val var void when where \
    while with";

#[derive(Debug, Serialize)]
pub struct Token<'a> {
    /// A class of the page's style sheet.
    kind: Option<&'static str>,
    text: &'a str,
}

pub fn lines(source: &str) -> Vec<Vec<Token<'_>>> {
    source.lines().map(tokens).collect()
}

fn tokens(mut rest: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let start = first.len_utf8();
        let run = |continues: fn(char) -> bool| {
            let length = rest[start..].find(|c| !continues(c));
            length.map_or(rest.len(), |length| start + length)
        };
        let (kind, end) = match first {
            '/' if rest.starts_with("//") => (Some("comment"), rest.len()),
            '"' => (Some("literal"), rest.len().min(run(|c| c != '"') + 1)),
            '@' => (Some("comment"), run(|c| is_in_word(c) || c == '.')),
            '0'..='9' => (Some("literal"), run(|c| is_in_word(c) || c == '.')),
            _ if first.is_uppercase() => (Some("type"), run(is_in_word)),
            _ if is_in_word(first) => {
                let word = &rest[..run(is_in_word)];
                let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == word);
                (is_keyword.then_some("keyword"), word.len())
            }
            _ => (None, start),
        };
        let (text, after) = rest.split_at(end);
        tokens.push(Token { kind, text });
        rest = after;
    }
    tokens
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_words_and_loses_no_text() {
        let line = "val é: A<Int> = f(1.5, \"if\") → \"open // é";
        let tokens = tokens(line);
        assert_eq!(tokens.iter().map(|it| it.text).collect::<String>(), line);
        let coloured = tokens
            .iter()
            .filter_map(|it| Some(format!("{}:{}", it.kind?, it.text)));
        assert_eq!(
            coloured.collect::<Vec<_>>().join(" "),
            "keyword:val type:A type:Int literal:1.5 literal:\"if\" literal:\"open // é"
        );
    }
}
