//! Puts any text into Markdown so that it stays text.

/// For the middle of a line.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in one_line(text).chars() {
        if "\\`*_[]<>#|&~$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub fn span(text: &str) -> String {
    let ticks = "`".repeat(longest_backtick_run(text) + 1);
    let padding = if text.contains('`') || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{ticks}{padding}{}{padding}{ticks}", one_line(text))
}

/// A sentence of ours, in which backticks enclose code.
pub fn prose(text: &str) -> String {
    let mut rendered = String::new();
    for (index, part) in text.split('`').enumerate() {
        let is_code = index % 2 == 1;
        // Two spans that touch would read as one longer delimiter.
        if is_code && rendered.ends_with('`') {
            rendered.push(' ');
        }
        rendered += &if is_code { span(part) } else { escape(part) };
    }
    rendered
}

pub fn fenced(text: &str, language: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(text).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

pub fn link(text: &str) -> String {
    if is_web_link(text) {
        format!("<{text}>")
    } else {
        span(text)
    }
}

pub fn is_web_link(text: &str) -> bool {
    let rest = text
        .strip_prefix("https://")
        .or_else(|| text.strip_prefix("http://"));
    let is_plain = |c: char| !c.is_whitespace() && !c.is_control() && !"<>\"`".contains(c);
    rest.is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_plain))
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}
