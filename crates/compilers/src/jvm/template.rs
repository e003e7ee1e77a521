//! Makes a diagnostic's code out of its message, for compilers that give none.

use std::collections::HashSet;

use subject::source::SourceFile;

const HOLE: &str = "_";
const STATIC_CHECKER_PREFIX: &str = "[Static type checking] - ";

/// Words of the messages that a program may well contain too, as keywords or names.
const WORDING: &str = "a abstract an and annotation any argument arguments array as assign at be \
    bound by call case cast catch class closure constructor declared default do else enum \
    expression extends field final find for found from function generic if implement implements \
    import in inner instance interface is it key lambda match member method name new no non not \
    number object of on one operator or override package parameter parameters private property \
    protected public record reference result return sealed static super switch the this throw to \
    trait try type types use val value var variable while with";

const BUILT_IN_TYPES: &str = "boolean byte char def double float int long null short void";

/// The first sentence of `message`, with `_` for each run of names, types and quoted code.
pub fn template(message: &str, files: &[SourceFile]) -> String {
    let names: HashSet<&str> = files
        .iter()
        .flat_map(|file| file.text.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    let line = message.lines().next().unwrap_or_default();
    let line = line.strip_prefix(STATIC_CHECKER_PREFIX).unwrap_or(line);
    let mut parts: Vec<&str> = Vec::new();
    for token in tokens(line) {
        let word = token.trim_end_matches([':', ',', ';', '.', '!', '?']);
        let is_wording = is_wording(word, parts.is_empty(), &names);
        let part = if is_wording { word } else { HOLE };
        if is_wording || parts.last() != Some(&HOLE) {
            parts.push(part);
        }
        if token.ends_with('.') && !token.ends_with("..") {
            break;
        }
    }
    parts.join(" ")
}

fn is_wording(word: &str, is_first: bool, names: &HashSet<&str>) -> bool {
    let is_in = |list: &str| list.split(' ').any(|each| each.eq_ignore_ascii_case(word));
    let mut letters = word.chars();
    let is_plain = letters
        .next()
        .is_some_and(|c| c.is_ascii_lowercase() || (is_first && c.is_ascii_uppercase()))
        && letters.all(|c| c.is_ascii_lowercase() || c == '-' || c == '\'');
    is_plain && !is_in(BUILT_IN_TYPES) && (!names.contains(word) || is_in(WORDING))
}

/// Splits at spaces, except inside brackets or quotes.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let mut quote = None;
    let mut previous = ' ';
    line.split(move |c| {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (Some(_), _) => {}
            (None, '\'' | '"' | '`') if previous == ' ' => quote = Some(c),
            (None, '(' | '[' | '{' | '<') => depth += 1,
            (None, '>') if previous == '-' => {}
            (None, ')' | ']' | '}' | '>') => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = c;
        c == ' ' && depth == 0 && quote.is_none()
    })
    .filter(|token| !token.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use subject::source::Language;

    fn check(program: &str, message: &str, expected: &str) {
        let files = [SourceFile::main(Language::Groovy, program.to_owned())];
        assert_eq!(template(message, &files), expected);
    }

    #[test]
    fn types_of_any_shape_leave_the_same_code() {
        for types in ["int", "A", "p.Box<? extends A, B>[]", "(A or B)"] {
            check(
                "",
                &format!("[Static type checking] - Cannot assign {types} to: {types}"),
                "Cannot assign _ to _",
            );
        }
    }

    #[test]
    fn advice_after_the_first_sentence_is_dropped() {
        check(
            "",
            "Cannot find matching method A#f(int, B). Please check the declared type.",
            "Cannot find matching method _",
        );
    }

    #[test]
    fn names_go_but_wording_that_is_also_a_name_stays() {
        check(
            "final variable = 1; final apple = 2",
            "The variable apple is declared final but is reassigned",
            "The variable _ is declared final but is reassigned",
        );
    }

    #[test]
    fn an_apostrophe_opens_no_quote() {
        check(
            "",
            "Can't have an abstract method in 'class one' here",
            "Can't have an abstract method in _ here",
        );
    }
}
