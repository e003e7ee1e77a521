//! Moves code between depths of indentation, which Scala reads.

/// The white space that starts the line around `at`.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[start_of_line(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn starts_line(text: &str, at: usize) -> bool {
    text[start_of_line(text, at)..at].trim().is_empty()
}

fn start_of_line(text: &str, at: usize) -> usize {
    text[..at].rfind(['\n', '\0']).map_or(0, |it| it + 1)
}

/// The first line stays as it is.
pub fn reindent(code: &str, from: &str, to: &str) -> String {
    code.replace(&format!("\n{from}"), &format!("\n{to}"))
}
