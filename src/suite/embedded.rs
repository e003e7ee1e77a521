//! Takes the programs of Groovy's and ecj's tests out of their strings.

use crate::pattern::pattern;
use subject::source::{Language, SourceFile};
use syntax::lexer::{Kind, Token, lex};

/// Groovy's test cases import these for their scripts.
const IMPORTS: &str = "import groovy.transform.*\nimport groovy.transform.stc.*\n";
/// Between the call and its script there may be a bracket, a shell and an exception's class.
const MOST_TOKENS_BEFORE_SCRIPT: usize = 6;

/// Each program with the line where it starts. There are none unless the file is such a test.
pub fn programs_in(text: &str, language: Language) -> Vec<(usize, Vec<SourceFile>)> {
    let tokens = || lex(text, language).tokens;
    let found = match language {
        Language::Groovy if pattern!(r"assertScript|shouldFail|shouldCompile").is_match(text) => {
            scripts(text, &tokens())
        }
        Language::Java if pattern!(r"\brun\w*Test\w*\s*\(|testFiles").is_match(text) => {
            file_lists(text, &tokens())
        }
        _ => Vec::new(),
    };
    let (mut line, mut counted) = (1, 0);
    let numbered = |(at, files)| {
        line += text[std::mem::replace(&mut counted, at)..at]
            .matches('\n')
            .count();
        (line, files)
    };
    found.into_iter().map(numbered).collect()
}

fn scripts(text: &str, tokens: &[Token]) -> Vec<(usize, Vec<SourceFile>)> {
    let script = |call: usize| {
        let name = &text[tokens[call].span.clone()];
        let is_call = ["assertScript", "shouldFail", "shouldCompile"]
            .iter()
            .any(|it| name.starts_with(it));
        let mut ahead = tokens[call..]
            .iter()
            .take(MOST_TOKENS_BEFORE_SCRIPT)
            .take_while(|it| &text[it.span.clone()] != "{");
        let mut script = unquoted(
            &text[ahead
                .find(|it| is_call && it.kind == Kind::Text)?
                .span
                .clone()],
        );
        if script.contains('@') && !script.starts_with("package ") {
            script.insert_str(0, IMPORTS);
        }
        Some((
            tokens[call].span.start,
            vec![SourceFile {
                name: "Script.groovy".into(),
                text: script,
            }],
        ))
    };
    (0..tokens.len()).filter_map(script).collect()
}

/// `{ "X.java", "text" + "more", "Y.java", ... }`
fn file_lists(text: &str, tokens: &[Token]) -> Vec<(usize, Vec<SourceFile>)> {
    let word = |index: usize| tokens.get(index).map_or("", |it| &text[it.span.clone()]);
    let is_string = |index: usize| word(index).len() > 1 && word(index).starts_with('"');
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (start, mut files) = (tokens[at].span.start, Vec::new());
        while is_string(at)
            && word(at).ends_with(".java\"")
            && word(at + 1) == ","
            && is_string(at + 2)
        {
            let mut file = SourceFile {
                name: unquoted(word(at)),
                text: String::new(),
            };
            at += 1;
            while is_string(at + 1) && (file.text.is_empty() || word(at) == "+") {
                file.text += &unquoted(word(at + 1));
                at += 2;
            }
            files.push(file);
            at += usize::from(word(at) == ",");
        }
        // Any other end means that a part is computed.
        if !files.is_empty() && word(at) == "}" {
            found.push((start, files));
        }
        at += 1;
    }
    found
}

/// A block of text also loses its margin.
fn unquoted(literal: &str) -> String {
    let is_block = literal.len() >= 6 && ["\"\"\"", "'''"].iter().any(|it| literal.starts_with(it));
    let quote = if is_block { 3 } else { 1 };
    let inside = literal
        .get(quote..literal.len() - quote)
        .unwrap_or_default();
    let escape = |found: &regex::Captures<'_>| match &found[1] {
        "n" => "\n".to_owned(),
        "t" => "\t".to_owned(),
        "r" | "\n" => String::new(),
        "s" => " ".to_owned(),
        other => other.to_owned(),
    };
    let text = pattern!(r#"\\([ntrs\n\\'"$])"#).replace_all(inside, escape);
    if !is_block {
        return text.into_owned();
    }
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = text
        .lines()
        .skip(1)
        .filter(|it| !it.trim().is_empty())
        .map(indent)
        .min()
        .unwrap_or(0);
    let lines = text.lines().map(|it| &it[margin.min(indent(it))..]);
    Vec::from_iter(lines).join("\n").trim().to_owned() + "\n"
}
