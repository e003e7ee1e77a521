//! Names a crash by its exception and the compiler's topmost frames.

use std::collections::HashMap;

use crate::outcome::{Frame, Trace};

/// Code that fails on its caller's behalf.
const LIBRARIES: [&str; 7] = [
    "java.",
    "javax.",
    "jdk.internal.",
    "sun.",
    "kotlin.",
    "scala.",
    "groovy.lang.",
];
/// Words in the names of methods that exist to throw, and so say little alone.
const THROWERS: [&str; 8] = [
    "error",
    "fail",
    "assert",
    "throw",
    "abort",
    "unreachable",
    "shouldnot",
    "unsupported",
];
const MOST_FRAMES: usize = 3;
/// A stack overflow may strike anywhere above its cycle.
const FRAMES_ABOVE_CYCLE: usize = 100;

pub fn identity(trace: &Trace) -> String {
    let is_compilers = |frame: &&Frame| {
        !LIBRARIES
            .iter()
            .any(|library| frame.class.starts_with(library))
    };
    let frames: Vec<&Frame> = trace.frames.iter().filter(is_compilers).collect();
    if trace.exception.is_empty() {
        // A long recursion may be caught in any of its methods.
        let class = frames
            .first()
            .and_then(|frame| frame.class.rsplit('.').next()?.split('$').next());
        return class.map_or("timeout".into(), |class| format!("timeout in {class}"));
    }
    let (exception, places) = match trace.exception.rsplit('.').next().unwrap_or_default() {
        // Scala 3 catches an overflow, and throws its own error with the same frames.
        "StackOverflowError" | "RecursionOverflow" => ("StackOverflowError", cycle(&frames)),
        other => (other, top(&frames)),
    };
    if places.is_empty() {
        exception.to_owned()
    } else {
        format!("{exception} at {}", places.join(" < "))
    }
}

/// The frames down to the first that is not a mere thrower. Going deeper would split one bug by
/// its callers.
fn top(frames: &[&Frame]) -> Vec<String> {
    let mut places = Vec::new();
    for frame in frames.iter().take(MOST_FRAMES) {
        let place = place(frame);
        let is_thrower = THROWERS
            .iter()
            .any(|word| place.to_lowercase().contains(word));
        places.push(place);
        if !is_thrower {
            break;
        }
    }
    places
}

/// The first few, by name, of the methods that recur; so it does not matter where the cycle broke.
fn cycle(frames: &[&Frame]) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for frame in frames.iter().skip(FRAMES_ABOVE_CYCLE.min(frames.len() / 4)) {
        *counts.entry(place(frame)).or_default() += 1;
    }
    let mut recurring: Vec<String> = counts
        .into_iter()
        .filter(|(_, count)| *count >= 3)
        .map(|(place, _)| place)
        .collect();
    recurring.sort();
    recurring.truncate(MOST_FRAMES);
    recurring
}

/// Without the package, and without the numbers that lambdas get in each build.
fn place(frame: &Frame) -> String {
    let class = frame.class.rsplit('.').next().unwrap_or_default();
    format!("{class}.{}", frame.method).replace(|c: char| c.is_ascii_digit(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn identify(exception: &str, places: &[&str]) -> String {
        let frame = |place: &&str| {
            let (class, method) = place.rsplit_once('.').unwrap();
            Frame {
                class: class.into(),
                method: method.into(),
                file: String::new(),
                line: 1,
            }
        };
        identity(&Trace {
            exception: exception.into(),
            message: String::new(),
            frames: places.iter().map(frame).collect(),
        })
    }

    #[test]
    fn library_frames_and_callers_do_not_count() {
        let frames = [
            "java.util.ArrayList.get",
            "org.c.Infer.lambda$solve$12",
            "org.c.Attr.visit",
        ];
        assert_eq!(
            identify("java.lang.IndexOutOfBoundsException", &frames),
            "IndexOutOfBoundsException at Infer.lambda$solve$"
        );
    }

    #[test]
    fn a_thrower_is_told_apart_by_its_caller() {
        let frames = [
            "org.c.Assert.error",
            "org.c.Assert.check",
            "org.c.Attr.visit",
            "org.c.Main.run",
        ];
        assert_eq!(
            identify("AssertionError", &frames),
            "AssertionError at Assert.error < Assert.check < Attr.visit"
        );
    }

    #[test]
    fn a_cycle_is_the_same_wherever_it_breaks() {
        let overflow = |exception: &str, leaf: &'static str, start: usize| {
            let cycle = ["c.T.sub", "c.T.args", "c.T.bound"]
                .into_iter()
                .cycle()
                .skip(start)
                .take(500);
            identify(
                exception,
                &std::iter::once(leaf).chain(cycle).collect::<Vec<_>>(),
            )
        };
        let plain = "java.lang.StackOverflowError";
        let first = overflow(plain, "c.A.hash", 0);
        assert_eq!(first, "StackOverflowError at T.args < T.bound < T.sub");
        assert_eq!(overflow(plain, "c.B.equals", 2), first);
        assert_eq!(overflow("dotc.core.RecursionOverflow", "c.C.get", 1), first);
    }
}
