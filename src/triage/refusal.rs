//! What the JVM says of a class that it refuses, without the names and numbers of one program.

use subject::outcome::Outcome;

fn message(outcome: &Outcome) -> Option<&str> {
    Some(&outcome.execution.as_ref()?.ending.as_ref()?.message)
}

/// The start of the message, which names the rule that is broken.
pub fn rule(outcome: &Outcome) -> Option<String> {
    let is_plain =
        |word: &&str| word.len() > 1 && word[1..].bytes().all(|it| it.is_ascii_lowercase());
    let words = message(outcome)?
        .lines()
        .next()?
        .split(' ')
        .take(3)
        .filter(|it| it.is_ascii())
        .take_while(is_plain);
    Some(Vec::from_iter(words).join("-").to_lowercase())
}

/// The verifier's "Reason" line, which says what it found and what it wanted.
pub fn reason(outcome: &Outcome) -> Option<String> {
    reason_in(message(outcome)?)
}

fn reason_in(message: &str) -> Option<String> {
    let mut lines = message.lines().skip_while(|it| it.trim() != "Reason:");
    let words = lines.nth(1)?.split_whitespace().filter_map(|word| {
        let letters = word.replace(|it: char| !it.is_ascii_alphabetic(), "");
        match letters.as_str() {
            _ if word.starts_with('\'') => Some("class".to_owned()),
            "integer" | "long" | "float" | "double" => Some("primitive".to_owned()),
            "" => None,
            _ => Some(letters),
        }
    });
    Some(Vec::from_iter(words).join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_keeps_kinds_of_type_and_drops_names_and_places() {
        let of = |found: &str, slot: u8| {
            reason_in(&format!(
                "Bad\n  Reason:\n    Type {found} (current frame, locals[{slot}]) is not assignable\n  Bytecode:"
            ))
        };
        assert_eq!(of("'a/B'", 1), of("'[LC;'", 12));
        assert_eq!(of("uninitialized 5", 0), of("uninitialized 31", 0));
        assert_ne!(of("uninitializedThis", 0), of("'A'", 0));
        assert_eq!(reason_in("Illegal field modifiers in class A: 0x52"), None);
    }
}
