//! Seeded properties of decoding.

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::check::check;
use crate::choice::seeded_bytes;
use crate::generate::rule_names;

fn decode(bytes: &[u8], language: Language) -> Case {
    Case::decode(&Input::from_bytes(bytes), language, Mode::Inferred)
}

fn percentile(mut values: Vec<usize>, percent: usize) -> usize {
    values.sort_unstable();
    values[values.len() * percent / 100]
}

#[test]
fn the_checker_accepts_what_the_generator_makes() {
    for language in Language::ALL {
        for index in 0..5_000 {
            let case = decode(&seeded_bytes(1, index), language);
            let judgement = check(&case.program, Dialect::of(language)).judgement();
            assert_eq!(judgement, Judgement::WellTyped, "{}", case.source().text);
        }
    }
}

#[test]
fn any_bytes_decode() {
    let mut inputs: Vec<Vec<u8>> = (0..=255).map(|byte| vec![byte; 700]).collect();
    inputs.extend((0..300).map(|length| {
        seeded_bytes(2, length)
            .into_iter()
            .step_by(3)
            .take(length as usize)
            .collect()
    }));
    inputs.extend((0..100).map(|seed| {
        (0..40)
            .flat_map(|index| seeded_bytes(seed, index))
            .collect()
    }));
    for language in Language::ALL {
        for bytes in &inputs {
            let lines = decode(bytes, language).source().text.lines().count();
            assert!((1..400).contains(&lines), "{lines} lines");
        }
    }
}

#[test]
fn programs_are_small_and_every_rule_fires() {
    for language in Language::ALL {
        let cases: Vec<Case> = (0..1_000)
            .map(|index| decode(&seeded_bytes(3, index), language))
            .collect();
        let lines: Vec<usize> = cases
            .iter()
            .map(|case| case.source().text.lines().count())
            .collect();
        let (short, median, long) = (
            percentile(lines.clone(), 10),
            percentile(lines.clone(), 50),
            percentile(lines, 75),
        );
        println!(
            "{language:?}: {short} lines at the 10th percentile, {median} at the median, {long} at the 75th"
        );
        assert!(short >= 10 && long <= 80);
        let fired: BTreeSet<&str> = cases
            .iter()
            .flat_map(|case| case.rules.iter().copied())
            .collect();
        assert_eq!(fired, rule_names().collect());
    }
}

fn percent_surviving(before: &str, after: &str) -> usize {
    let mut left: HashMap<&str, usize> = HashMap::new();
    after
        .lines()
        .for_each(|line| *left.entry(line).or_default() += 1);
    let telling: Vec<&str> = before
        .lines()
        .filter(|line| !matches!(line.trim(), "" | "}"))
        .collect();
    let mut survives = |line: &&&str| {
        left.get_mut(**line)
            .filter(|count| **count > 0)
            .map(|count| *count -= 1)
            .is_some()
    };
    100 * telling.iter().filter(&mut survives).count() / telling.len()
}

/// Leaves out changes that alter nothing, blank lines and lone braces, which would flatter it.
#[test]
fn most_lines_survive_one_changed_byte() {
    for language in Language::ALL {
        let tries = 3_000;
        let shares: Vec<usize> = (0..tries)
            .filter_map(|index| {
                let mut bytes = seeded_bytes(4, index);
                let before = decode(&bytes, language).source().text;
                let noise = seeded_bytes(5, index);
                let at = usize::from(u16::from_le_bytes([noise[1], noise[2]])) % bytes.len();
                bytes[at] ^= noise[3].max(1);
                let after = decode(&bytes, language).source().text;
                (after != before).then(|| percent_surviving(&before, &after))
            })
            .collect();
        let (changed, median) = (shares.len(), percentile(shares, 50));
        println!(
            "{language:?}: {changed} of {tries} changes alter the program; a median of {median}% of lines survive"
        );
        assert!(median >= 80 && changed > tries as usize / 4);
    }
}
