//! Stages that are named as in Scala's test suites: `A_1.scala`, `B_2.scala`.

use std::collections::BTreeSet;

use crate::pattern::pattern;
use subject::source::SourceFile;

/// Files without a number come first. A name such as `UTF_8.java` makes no stage, since the
/// numbers must run from 0 or 1 without a gap.
pub fn by_suffix(files: &mut Vec<SourceFile>) {
    let number = |file: &SourceFile| -> Option<u32> {
        pattern!(r"_(\d{1,2})(?:/|\.\w+$)").captures(&file.name)?[1]
            .parse()
            .ok()
    };
    let numbers: BTreeSet<u32> = files.iter().filter_map(number).collect();
    let Some((&first, &last)) = numbers.first().zip(numbers.last()) else {
        return;
    };
    let is_series = first <= 1 && last > first && (last - first) as usize + 1 == numbers.len();
    if is_series && files.iter().all(|file| file.place().0 == 0) {
        let staged = |file: SourceFile| match number(&file) {
            Some(number) => file.in_stage(number + 1 - first),
            None => file,
        };
        *files = files.drain(..).map(staged).collect();
    }
}
