use arbitrary::Unstructured;
use sha2::{Digest, Sha512};

use super::ranges::{BadRange, bad_ranges};
use super::search::{Answer, search};

/// Searches a history such as `"ggB xbg"`: good, bad, other or cannot run, with a space between minor
/// lines and a capital for the release known to be bad. Gives the ranges and the number of probes.
fn run(history: &str, exhaustive: bool) -> (Vec<BadRange<usize>>, usize) {
    let numbered = history.split(' ').enumerate();
    let (lines, letters): (Vec<usize>, Vec<char>) = numbered
        .flat_map(|(line, letters)| letters.chars().map(move |letter| (line, letter)))
        .unzip();
    let known_bad = letters.iter().position(|&letter| letter == 'B').unwrap();
    let mut probed = vec![known_bad];
    let answers = search(&lines, known_bad, exhaustive, |release| {
        assert!(!probed.contains(&release), "{history}: {release} again");
        probed.push(release);
        match letters[release] {
            'g' => Answer::Good,
            'b' => Answer::Bad,
            'o' => Answer::Other,
            _ => Answer::CannotRun,
        }
    });
    (bad_ranges(&answers), probed.len() - 1)
}

fn spans(history: &str, exhaustive: bool) -> Vec<(usize, usize)> {
    let ranges = run(history, exhaustive).0.into_iter();
    ranges.map(|it| (it.oldest_bad, it.newest_bad)).collect()
}

#[test]
fn skipped_releases_widen_both_boundaries() {
    let expected = BadRange {
        last_good: Some(1),
        skipped_before: vec![2, 3],
        oldest_bad: 4,
        newest_bad: 7,
        skipped_after: vec![8],
        first_fixed: Some(9),
    };
    assert_eq!(run("ggxxbB xbxgg", false).0, [expected]);
}

#[test]
fn a_bug_in_every_release_that_runs_has_no_boundary() {
    let expected = BadRange {
        last_good: None,
        skipped_before: vec![0, 1],
        oldest_bad: 2,
        newest_bad: 5,
        skipped_after: vec![6],
        first_fixed: None,
    };
    assert_eq!(run("xx bB bbx", false).0, [expected]);
}

#[test]
fn lines_that_lack_a_feature_cost_one_probe_each() {
    let (ranges, probes) = run("oooooo oooooo oooooo ogbB", false);
    assert_eq!((ranges[0].last_good, ranges[0].oldest_bad), (Some(19), 20));
    assert!(probes <= 7, "{probes}");
}

#[test]
fn finds_a_bug_that_comes_back_in_another_line() {
    assert_eq!(spans("bBgg gggg gbbb gg", false), [(0, 1), (9, 11)]);
}

#[test]
fn only_an_exhaustive_search_sees_a_change_undone_between_probes() {
    assert_eq!(spans("Bg gbgg", false), [(0, 0)]);
    assert_eq!(spans("Bg gbgg", true), [(0, 0), (3, 3)]);
}

#[test]
fn a_long_line_takes_a_logarithmic_number_of_probes() {
    let history = ["g".repeat(300), "b".repeat(200), "g".repeat(500)].join("b");
    let (ranges, probes) = run(&history.replacen("bb", "bB", 1), false);
    assert_eq!((ranges[0].oldest_bad, ranges[0].newest_bad), (300, 501));
    assert!(probes <= 22, "{probes}");
}

/// `is_bad` gets a release and the known bad one. A quarter of the releases cannot run.
fn random_history(seed: u32, is_bad: impl Fn(usize, usize) -> bool) -> String {
    let bytes = [0, 1].map(|half| Sha512::digest(format!("{seed}/{half}")));
    let bytes = bytes.concat();
    let mut random = Unstructured::new(&bytes);
    let length = random.int_in_range(1..=50).unwrap();
    let known_bad = random.choose_index(length).unwrap();
    let mut history = String::new();
    for release in 0..length {
        if release > 0 && random.ratio(1, 6).unwrap() {
            history.push(' ');
        }
        history.push(match random.ratio(1, 4).unwrap() {
            _ if release == known_bad => 'B',
            true => 'x',
            false if is_bad(release, known_bad) => 'b',
            false => 'g',
        });
    }
    history
}

#[test]
fn one_run_of_bad_releases_is_found_exactly() {
    for seed in 0..2000 {
        let (before, after) = (seed as usize % 13, seed as usize % 17);
        let history = random_history(seed, |release, known_bad| {
            release + before >= known_bad && release <= known_bad + after
        });
        assert_eq!(run(&history, false).0, run(&history, true).0, "{history}");
    }
}

#[test]
fn every_boundary_reported_is_true_however_the_bug_comes_and_goes() {
    for seed in 0..2000 {
        let period = 1 + seed as usize % 7;
        let history = random_history(seed, |release, _| (release / period).is_multiple_of(2));
        let letters: Vec<char> = history.replace(' ', "").to_lowercase().chars().collect();
        let ranges = run(&history, false).0;
        assert!(!ranges.is_empty(), "{history}");
        for range in ranges {
            let range = range.map(|release| letters[release]);
            let mut good = range.last_good.iter().chain(&range.first_fixed);
            let mut skipped = range.skipped_before.iter().chain(&range.skipped_after);
            assert_eq!(
                (range.oldest_bad, range.newest_bad),
                ('b', 'b'),
                "{history}"
            );
            assert!(good.all(|&letter| letter == 'g'), "{history}");
            assert!(skipped.all(|&letter| letter == 'x'), "{history}");
        }
    }
}
