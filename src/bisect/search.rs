//! Chooses which releases to probe. Releases are indices, oldest first.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Bad,
    Good,
    /// It fails in another way, as where it lacks a feature. Its neighbours mostly do too.
    Other,
    CannotRun,
}

/// The answer of each release, or `None` where it was not probed.
///
/// `lines[i]` names the minor line of release `i`. The search probes the oldest release that runs
/// and the newest of each line, then narrows every change of answer until only releases that
/// cannot run lie across it. A change that is undone between two probes is found only if
/// `exhaustive`. No release is probed twice, and `known_bad` not at all.
pub fn search<Line: PartialEq>(
    lines: &[Line],
    known_bad: usize,
    exhaustive: bool,
    probe: impl FnMut(usize) -> Answer,
) -> Vec<Option<Answer>> {
    let mut search = Search {
        answers: vec![None; lines.len()],
        probe,
    };
    search.answers[known_bad] = Some(Answer::Bad);
    if exhaustive {
        for release in 0..lines.len() {
            search.answer(release);
        }
    }
    search.probe_until_one_runs(0..lines.len());
    let mut start = 0;
    for line in lines.chunk_by(|a, b| a == b) {
        search.probe_until_one_runs((start..start + line.len()).rev());
        start += line.len();
    }
    while let Some(release) = search.middle_of_a_change() {
        search.answer(release);
    }
    search.answers
}

/// The releases that ran, each with whether it is bad.
pub fn decided(answers: &[Option<Answer>]) -> Vec<(usize, bool)> {
    let decide = |(release, answer): (usize, &Option<Answer>)| match answer {
        Some(Answer::Bad) => Some((release, true)),
        Some(Answer::Good) => Some((release, false)),
        Some(Answer::Other | Answer::CannotRun) | None => None,
    };
    answers.iter().enumerate().filter_map(decide).collect()
}

struct Search<Probe> {
    answers: Vec<Option<Answer>>,
    probe: Probe,
}

impl<Probe: FnMut(usize) -> Answer> Search<Probe> {
    fn answer(&mut self, release: usize) -> Answer {
        *self.answers[release].get_or_insert_with(|| (self.probe)(release))
    }

    fn probe_until_one_runs(&mut self, mut releases: impl Iterator<Item = usize>) {
        releases.any(|release| self.answer(release) != Answer::CannotRun);
    }

    fn middle_of_a_change(&self) -> Option<usize> {
        let answers = self.answers.iter().copied().enumerate();
        let ran =
            Vec::from_iter(answers.filter(|it| it.1.is_some_and(|it| it != Answer::CannotRun)));
        let mut changes = ran.windows(2).filter(|pair| pair[0].1 != pair[1].1);
        changes.find_map(|pair| {
            let open: Vec<usize> = (pair[0].0..pair[1].0)
                .filter(|&release| self.answers[release].is_none())
                .collect();
            open.get(open.len() / 2).copied()
        })
    }
}
