//! Names a crash by its exception and the compiler's topmost frames.

use std::collections::{BTreeSet, HashMap};

use subject::outcome::{Frame, Trace};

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
/// Scala 2's compiler, which shares its library's outermost package.
const SCALA_2: [&str; 3] = [
    "scala.tools.",
    "scala.reflect.internal.",
    "scala.reflect.macros.",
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
/// Two releases crash in one place if they share half of so many methods.
const FRAMES_COMPARED: usize = 4;
/// A stack overflow may strike anywhere above its cycle.
const FRAMES_ABOVE_CYCLE: usize = 100;

fn compilers_frames(trace: &Trace) -> Vec<&Frame> {
    let is_in =
        |packages: &[&str], frame: &Frame| packages.iter().any(|it| frame.class.starts_with(it));
    let frames = trace.frames.iter();
    frames
        .filter(|it| !is_in(&LIBRARIES, it) || is_in(&SCALA_2, it))
        .collect()
}

const OVERFLOW: &str = "StackOverflowError";

fn exception(trace: &Trace) -> &str {
    match trace.is_overflow() {
        true => OVERFLOW,
        false => trace.exception.rsplit('.').next().unwrap_or_default(),
    }
}

pub fn identity(trace: &Trace) -> String {
    let frames = compilers_frames(trace);
    if trace.exception.is_empty() {
        // A long recursion may be caught in any of its methods.
        let class = frames
            .first()
            .and_then(|frame| frame.class.rsplit('.').next()?.split('$').next());
        return class.map_or("timeout".into(), |class| format!("timeout in {class}"));
    }
    let exception = exception(trace);
    let places = match exception {
        OVERFLOW => recurring(&frames, place)
            .into_iter()
            .take(MOST_FRAMES)
            .collect(),
        _ => top(&frames),
    };
    if places.is_empty() {
        exception.to_owned()
    } else {
        format!("{exception} at {}", places.join(" < "))
    }
}

/// Whether two releases' crashes are one, though classes move and some methods get other names.
pub fn is_alike(one: &Trace, other: &Trace) -> bool {
    let methods = |trace: &Trace| -> Vec<String> {
        let frames = compilers_frames(trace);
        if exception(trace) == OVERFLOW {
            return recurring(&frames, method).into_iter().collect();
        }
        let deciding = frames.into_iter().skip_while(|it| is_thrower(it));
        deciding.take(FRAMES_COMPARED).map(method).collect()
    };
    let (mine, theirs) = (methods(one), methods(other));
    let shared = mine.iter().filter(|it| theirs.contains(it)).count();
    exception(one) == exception(other)
        // Memory runs out anywhere.
        && (exception(one) == "OutOfMemoryError"
            || mine.first() == theirs.first()
            || 2 * shared >= mine.len().min(theirs.len()))
}

fn is_thrower(frame: &Frame) -> bool {
    let place = place(frame).to_lowercase();
    THROWERS.iter().any(|word| place.contains(word))
}

/// The first frame that is not a mere thrower, after a few that are. Going deeper would split one
/// bug by its callers.
fn top(frames: &[&Frame]) -> Vec<String> {
    let throwers = frames.iter().take_while(|it| is_thrower(it)).count();
    let shown = frames[..throwers].iter().take(MOST_FRAMES - 1);
    let shown = shown.chain(frames.get(throwers));
    shown.map(|frame| place(frame)).collect()
}

/// Sorted by name, so it does not matter where the cycle broke.
fn recurring(frames: &[&Frame], name: fn(&Frame) -> String) -> BTreeSet<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for frame in frames.iter().skip(FRAMES_ABOVE_CYCLE.min(frames.len() / 4)) {
        *counts.entry(name(frame)).or_default() += 1;
    }
    let recurring = counts.into_iter().filter(|(_, count)| *count >= 3);
    recurring.map(|(name, _)| name).collect()
}

/// The name in the source, without what compilers add for lambdas, defaults and local methods.
fn method(frame: &Frame) -> String {
    let mut parts = frame.method.split('$');
    let own = parts.find(|it| !["", "lambda", "anonfun", "access", "_"].contains(it));
    own.unwrap_or_default().to_owned()
}

/// Without the package, and without the numbers that lambdas get in each build.
fn place(frame: &Frame) -> String {
    let class = frame.class.rsplit('.').next().unwrap_or_default();
    format!("{class}.{}", frame.method).replace(|c: char| c.is_ascii_digit(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trace(exception: &str, places: &[&str]) -> Trace {
        let frame = |place: &&str| {
            let (class, method) = place.rsplit_once('.').unwrap();
            Frame {
                class: class.into(),
                method: method.into(),
                file: String::new(),
                line: 1,
            }
        };
        Trace {
            exception: exception.into(),
            message: String::new(),
            frames: places.iter().map(frame).collect(),
        }
    }

    fn identify(exception: &str, places: &[&str]) -> String {
        identity(&trace(exception, places))
    }

    #[test]
    fn scala_2_is_a_compiler_and_its_aborts_are_told_apart() {
        let frames = [
            "scala.collection.immutable.List.foreach",
            "scala.reflect.internal.Reporting.abort",
            "scala.reflect.internal.Reporting.abort$",
            "scala.reflect.internal.SymbolTable.abort",
            "scala.tools.nsc.typechecker.Typers$Typer.typed1",
            "scala.tools.nsc.Global$Run.compile",
        ];
        assert_eq!(
            identify("scala.reflect.internal.FatalError", &frames),
            "FatalError at Reporting.abort < Reporting.abort$ < Typers$Typer.typed"
        );
    }

    #[test]
    fn a_crash_outlasts_a_renaming_but_is_not_one_elsewhere() {
        let old = trace(
            "NPE",
            &["c.A.lambda$solve$1", "c.A.infer", "c.B.call", "c.B.visit"],
        );
        for (exception, places, is_same) in [
            ("NPE", ["d.Solver.solve", "c.X.x", "c.Y.y", "c.Z.z"], true),
            (
                "NPE",
                ["c.A.resolve", "c.A.infer", "c.B.call", "c.B.visit"],
                true,
            ),
            (
                "NPE",
                ["c.A.cast", "c.A.check", "c.B.field", "c.B.visit"],
                false,
            ),
            (
                "CCE",
                ["c.A.solve", "c.A.infer", "c.B.call", "c.B.visit"],
                false,
            ),
        ] {
            assert_eq!(
                is_alike(&old, &trace(exception, &places)),
                is_same,
                "{places:?}"
            );
        }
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
