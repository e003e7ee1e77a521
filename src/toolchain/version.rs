//! The order of version numbers.

/// Ordered by its numbers, with `2.0.0-RC1` before `2.0.0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Without trailing zeros, so that `25` equals `25.0.0`.
    numbers: Vec<u64>,
    is_stable: bool,
    qualifier: String,
}

impl Version {
    pub fn new(text: &str) -> Self {
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (numbers, qualifier) = text.split_at(end.unwrap_or(text.len()));
        let mut numbers: Vec<u64> = numbers.split('.').map_while(|n| n.parse().ok()).collect();
        while numbers.last() == Some(&0) {
            numbers.pop();
        }
        Self {
            numbers,
            is_stable: qualifier.is_empty(),
            qualifier: qualifier.to_ascii_lowercase(),
        }
    }

    pub fn is_stable(&self) -> bool {
        self.is_stable
    }

    pub fn is_numbered(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn major(&self) -> u64 {
        self.minor_line().0
    }

    /// The first two numbers, which the releases of one line share.
    pub fn minor_line(&self) -> (u64, u64) {
        let number = |index: usize| self.numbers.get(index).copied().unwrap_or(0);
        (number(0), number(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orders_by_number_with_previews_first() {
        let ordered = [
            "1.9.25",
            "2.0.0-Beta1",
            "2.0.0-RC1",
            "2.0.0",
            "2.0.9",
            "2.0.10",
            "2.1",
            "10",
        ];
        assert!(ordered.map(Version::new).is_sorted_by(|a, b| a < b));
        assert_eq!(Version::new("25"), Version::new("25.0.0"));
        assert_eq!(Version::new("4.0.0-rc-1").minor_line(), (4, 0));
    }
}
