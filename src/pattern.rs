//! Regular expressions that are compiled on their first use.

macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("a test uses it"));
        &*PATTERN
    }};
}
pub(crate) use pattern;
