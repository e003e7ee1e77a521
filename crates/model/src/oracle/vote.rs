//! Counts the votes of several compilers on what one program does.

pub struct Tally {
    /// The voters that agree, by their indices. The largest group comes first.
    pub groups: Vec<Vec<usize>>,
}

impl Tally {
    pub fn of<T: PartialEq>(votes: &[T]) -> Self {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (voter, vote) in votes.iter().enumerate() {
            match groups.iter_mut().find(|group| votes[group[0]] == *vote) {
                Some(group) => group.push(voter),
                None => groups.push(vec![voter]),
            }
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        Self { groups }
    }

    pub fn is_unanimous(&self) -> bool {
        self.groups.len() < 2
    }

    /// More than half of the voters, if so many agree.
    pub fn majority(&self) -> Option<&[usize]> {
        let voters: usize = self.groups.iter().map(Vec::len).sum();
        self.groups
            .first()
            .filter(|largest| 2 * largest.len() > voters)
            .map(Vec::as_slice)
    }

    /// Empty where there is no majority.
    pub fn minority(&self) -> Vec<usize> {
        let others = self.groups.iter().skip(1).flatten().copied();
        others.filter(|_| self.majority().is_some()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minority_takes_more_than_half_against_it() {
        assert_eq!(Tally::of(&["a", "b", "b"]).minority(), [0]);
        assert!(Tally::of(&["a", "a"]).is_unanimous());
        for tie in [&["a", "b"][..], &["a", "b", "c"], &["a", "a", "b", "c"]] {
            let tally = Tally::of(tie);
            assert!(
                !tally.is_unanimous() && tally.majority().is_none() && tally.minority().is_empty()
            );
        }
    }
}
