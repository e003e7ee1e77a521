//! Tiny programs from a grammar, in which modifiers, containers and uses meet. Their verdict is
//! open, so they are judged as mutants are. `docs/seeds.md` has the grammar's form.

use std::collections::HashMap;

use fastrand::Rng;
use model::ir::idiom::{Piece, pieces};
use subject::source::{Language, SourceFile};

use crate::seed::Seed;

/// Below this, each rule takes its first alternative, which must lead to an end.
const MOST_DEPTH: usize = 7;

/// Each alternative has a column for each name.
struct Rule {
    names: Vec<&'static str>,
    alternatives: Vec<Vec<&'static str>>,
}

pub struct Grammar {
    rules: Vec<Rule>,
    language: Language,
}

impl Grammar {
    pub fn of(language: Language) -> Self {
        let text = match language {
            Language::Kotlin => include_str!("../../sketches/kotlin.txt"),
            Language::Java => include_str!("../../sketches/java.txt"),
            Language::Scala => include_str!("../../sketches/scala.txt"),
            Language::Groovy => include_str!("../../sketches/groovy.txt"),
        };
        Self::parse(text, language)
    }

    fn parse(text: &'static str, language: Language) -> Self {
        let mut rules: Vec<Rule> = Vec::new();
        for line in text
            .lines()
            .filter(|it| !it.is_empty() && !it.starts_with('#'))
        {
            match (line.strip_prefix("    "), rules.last_mut()) {
                (Some(line), Some(rule)) => {
                    let weighted = line
                        .split_once("* ")
                        .and_then(|(count, rest)| Some((count.parse().ok()?, rest)));
                    let (count, line) = weighted.unwrap_or((1, line));
                    let columns = Vec::from_iter(line.split('~').map(str::trim));
                    rule.alternatives.extend(vec![columns; count]);
                }
                _ => rules.push(Rule {
                    names: line.trim_end_matches(':').split(' ').collect(),
                    alternatives: Vec::new(),
                }),
            }
        }
        Self { rules, language }
    }

    pub fn sketch(&self, rng: &mut Rng) -> Option<Seed> {
        let text = Drawing {
            grammar: self,
            rng,
            columns: HashMap::new(),
            texts: HashMap::new(),
        }
        .draw("program", 0);
        let tidy = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
        let lines = text.split("\\n").filter(|it| !it.trim().is_empty());
        let main = SourceFile::main(self.language, lines.map(tidy).collect());
        Seed::named(&format!("sketches/{}", self.language.name()), vec![main])
    }

    fn rule(&self, name: &str) -> Option<&Rule> {
        self.rules.iter().find(|it| it.names.contains(&name))
    }
}

/// One program under way.
struct Drawing<'a> {
    grammar: &'a Grammar,
    rng: &'a mut Rng,
    /// What was drawn for each name.
    columns: HashMap<&'static str, &'static str>,
    /// What that came to, for the names that keep their text.
    texts: HashMap<&'static str, String>,
}

impl Drawing<'_> {
    fn draw(&mut self, name: &'static str, depth: usize) -> String {
        let is_kept = name.starts_with(char::is_uppercase);
        if let Some(text) = self.texts.get(name).filter(|_| is_kept) {
            return text.clone();
        }
        if !is_kept || !self.columns.contains_key(name) {
            let rule = self.grammar.rule(name).expect("a test draws each rule");
            let most = if depth > MOST_DEPTH {
                1
            } else {
                rule.alternatives.len()
            };
            let alternative = rule.alternatives[self.rng.usize(..most)].iter().copied();
            self.columns.extend(
                rule.names
                    .iter()
                    .copied()
                    .zip(alternative.chain(std::iter::repeat(""))),
            );
        }
        let column = self.columns[name];
        let piece = |piece| match piece {
            Piece::Text(text) => text.to_owned(),
            Piece::Placeholder(inner) => self.draw(inner, depth + 1),
        };
        let text: String = pieces(column).map(piece).collect();
        self.texts.insert(name, text.clone());
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LANGUAGES: [Language; 4] = [
        Language::Kotlin,
        Language::Java,
        Language::Scala,
        Language::Groovy,
    ];

    #[test]
    fn capital_names_keep_their_text_and_go_together() {
        let text = "program:\n    $T $Value\\n$T $digit$digit\nT Value:\n    Int ~ 1\n    2* Unit\ndigit:\n    0\n    1\n";
        let (grammar, rng) = (
            Grammar::parse(text, Language::Kotlin),
            &mut Rng::with_seed(1),
        );
        let texts =
            Vec::from_iter((0..100).map(|_| grammar.sketch(rng).unwrap().files.remove(0).text));
        assert!(
            texts
                .iter()
                .all(|it| it.starts_with("Int 1\nInt ") || it.starts_with("Unit\nUnit "))
        );
        assert!(texts.iter().any(|it| it.ends_with("Int 01\n")));
    }

    #[test]
    fn each_rule_is_defined_and_used() {
        for grammar in LANGUAGES.map(Grammar::of) {
            let columns = grammar
                .rules
                .iter()
                .flat_map(|it| &it.alternatives)
                .flatten();
            let all = Vec::from_iter(columns.flat_map(|it| pieces(it)));
            for piece in &all {
                assert!(
                    !matches!(piece, Piece::Placeholder(name) if grammar.rule(name).is_none()),
                    "{piece:?}"
                );
            }
            for name in grammar.rules.iter().flat_map(|it| &it.names) {
                assert!(
                    *name == "program" || all.contains(&Piece::Placeholder(name)),
                    "{name} is not used"
                );
            }
        }
    }

    #[test]
    fn sketches_are_small_and_varied() {
        for grammar in LANGUAGES.map(Grammar::of) {
            let rng = &mut Rng::with_seed(1);
            let texts: std::collections::HashSet<_> = (0..1000)
                .map(|_| grammar.sketch(rng).unwrap().files.remove(0).text)
                .collect();
            assert!(texts.len() > 950, "{}", texts.len());
            assert!(texts.iter().all(|it| it.len() < 6000));
        }
    }
}
