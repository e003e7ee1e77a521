//! The order of version numbers.

/// Ordered as they come about: `2.0.0-dev-9`, `2.0.0-RC1-bin-SNAPSHOT`, `2.0.0-RC1`,
/// `2.0.0-SNAPSHOT`, `2.0.0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Without trailing zeros, so that `25` equals `25.0.0`.
    numbers: Vec<u64>,
    stage: Stage,
    /// The 2 of `RC2`.
    round: u64,
    maturity: Maturity,
    /// Such as a build's number or date.
    rest: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Development,
    Alpha,
    Beta,
    Milestone,
    Candidate,
    Final,
}

/// Whether it is the release or preview that it names, or a build on the way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Maturity {
    Nightly,
    Snapshot,
    Published,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Number(u64),
    Word(String),
}

impl Version {
    pub fn new(text: &str) -> Self {
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (numbers, qualifier) = text.split_at(end.unwrap_or(text.len()));
        let mut numbers: Vec<u64> = numbers.split('.').map_while(|n| n.parse().ok()).collect();
        while numbers.last() == Some(&0) {
            numbers.pop();
        }
        let parts = parts(&qualifier.to_ascii_lowercase());
        let (stage, round, rest) = match (preview(parts.first()), &parts[..]) {
            (Some(stage), [_, Part::Number(round), rest @ ..]) => (stage, *round, rest),
            (Some(stage), all) => (stage, 0, &all[1..]),
            (None, all) if all.is_empty() || all.iter().any(is_snapshot) => (Stage::Final, 0, all),
            (None, all) => (Stage::Development, 0, all),
        };
        let maturity = match rest {
            [] => Maturity::Published,
            _ if rest.iter().any(is_snapshot) => Maturity::Snapshot,
            _ => Maturity::Nightly,
        };
        Self {
            numbers,
            stage,
            round,
            maturity,
            rest: rest.to_vec(),
        }
    }

    pub fn is_stable(&self) -> bool {
        self.stage == Stage::Final && self.maturity == Maturity::Published
    }

    pub fn is_numbered(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn major(&self) -> u64 {
        self.minor_line().0
    }

    /// The first two numbers, which the releases of one line share.
    pub fn minor_line(&self) -> (u64, u64) {
        (self.number(0), self.number(1))
    }

    pub fn number(&self, index: usize) -> u64 {
        self.numbers.get(index).copied().unwrap_or(0)
    }
}

/// `rc1-bin` is `rc`, 1 and `bin`.
fn parts(qualifier: &str) -> Vec<Part> {
    let part = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        text.parse()
            .map_or_else(|_| Part::Word(text.into_owned()), Part::Number)
    };
    let words = qualifier.split(['-', '.', '_', '+']).map(str::as_bytes);
    words
        .flat_map(|word| word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()))
        .map(part)
        .collect()
}

fn preview(part: Option<&Part>) -> Option<Stage> {
    let Part::Word(word) = part? else { return None };
    match word.as_str() {
        "alpha" => Some(Stage::Alpha),
        "beta" => Some(Stage::Beta),
        "m" => Some(Stage::Milestone),
        "rc" => Some(Stage::Candidate),
        _ => None,
    }
}

/// `qualifier` is Eclipse's word for it.
fn is_snapshot(part: &Part) -> bool {
    matches!(part, Part::Word(word) if word == "snapshot" || word == "qualifier")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_by_number_with_builds_and_previews_first() {
        for history in [
            "1.9.25 2.0.0-Beta1 2.0.0-RC 2.0.0-RC2 2.0.0 2.0.9 2.0.10 2.1 10",
            "2.5.10 2.5.20-dev-999 2.5.20-dev-1234 2.5.20-Beta1-56 2.5.20-Beta1 2.5.20 \
             2.5.255-SNAPSHOT 2.6.0-dev-1",
            "3.9.0 3.9.1-RC1-bin-SNAPSHOT-git-abc 3.9.1-RC1 3.9.1 \
             3.10.0-RC1-bin-20261130-fedcba-NIGHTLY 3.10.0-RC1-bin-20261201-abcdef-NIGHTLY \
             3.10.0-RC1-bin-SNAPSHOT 3.10.0-RC1 3.10.0-RC2 3.10.0-RC10 3.10.0",
            "6.0.1 6.1.0-alpha-2 6.1.0-alpha-10 6.1.0-beta-1 6.1.0-rc-1 6.1.0-SNAPSHOT 6.1.0",
            "3.47.0 3.48.0.qualifier 3.48.0",
            "2.13.18 2.13.19-bin-abc 2.13.19-M1 2.13.19-bin-SNAPSHOT 2.13.19",
        ] {
            let names: Vec<&str> = history.split(' ').collect();
            for pair in names.windows(2) {
                assert!(Version::new(pair[0]) < Version::new(pair[1]), "{pair:?}");
            }
            for name in names {
                let is_plain = name.chars().all(|c| c == '.' || c.is_ascii_digit());
                assert_eq!(Version::new(name).is_stable(), is_plain, "{name}");
            }
        }
        assert_eq!(Version::new("25"), Version::new("25.0.0"));
        assert_eq!(Version::new("4.0.0-rc-1").minor_line(), (4, 0));
    }
}
