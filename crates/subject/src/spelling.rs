//! Guesses at a mistyped name.

const LEAST_SIMILARITY: f64 = 0.75;

/// The end of an error's sentence, which is empty if no name is near.
pub fn did_you_mean<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let scored = names
        .into_iter()
        .map(|name| (strsim::jaro(&typed.to_lowercase(), name), name));
    let best = scored
        .filter(|it| it.0 >= LEAST_SIMILARITY)
        .max_by(|one, other| one.0.total_cmp(&other.0));
    best.map(|(_, name)| format!(" (did you mean `{name}`?)"))
        .unwrap_or_default()
}
