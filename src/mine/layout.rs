//! Where each project keeps its type checker and its tests, and how it names a ticket.

use std::collections::BTreeSet;

use regex::Regex;

use super::history::Commit;
use compilers::toolchain::Compiler;

pub struct Layout {
    /// With the code that words its errors, since a misleading report is a typing bug too.
    checker: Regex,
    test: Regex,
    /// Each has the ticket's number as its first group.
    in_message: Regex,
    in_new_test: Option<Regex>,
    prefix: &'static str,
}

impl Layout {
    pub fn of(compiler: Compiler) -> Self {
        let closes = r"(?i)\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?|issue)\b[: ]*(?:for )?(?:#|https://github.com/[\w./-]+/issues/|(?:scala/scala3|lampepfl/dotty)#)(\d+)";
        let (checker, test, in_message, in_new_test, prefix) = match compiler {
            Compiler::Scala => (
                r"src/dotty/tools/dotc/(typer|core|transform|cc|inlines|ast|parsing|reporting|printing|config)/.*\.scala$",
                r"^tests/.*\.(scala|java)$",
                closes,
                Some(r"/(?:i|issue)?-?(\d{3,6})(?:[a-z_.-][^/]*)?(?:/[^/]+)?$"),
                "scala/scala3#",
            ),
            Compiler::Groovy => (
                r"src/main/.*groovy/(transform/(stc|sc|trait)/|classgen/(asm/sc/|\w*Verifier)|ast/(GenericsType|tools/)|control/(Resolve|Generics)Visitor).*\.java$",
                r"src/(spec/)?test/.*\.groovy$",
                r"GROOVY-(\d+)",
                None,
                "GROOVY-",
            ),
            Compiler::Kotlin => (
                r"^(compiler/(fir/(resolve|checkers|providers|semantics|cones)|frontend|resolution[^/]*)|core/(descriptors|compiler.common))/.*\.(kt|java)$",
                r"testData/.*[^r]\.kt$",
                r"\bKT-(\d+)",
                None,
                "KT-",
            ),
            Compiler::Java => (
                r"com/sun/tools/javac/(comp|code)/.*\.java$",
                r"(test/langtools|langtools/test)/tools/javac/.*\.java$",
                r"(?m)^(\d{7}): ",
                None,
                "JDK-",
            ),
            Compiler::Ecj => (
                r"jdt/internal/compiler/(lookup|ast|flow)/.*\.java$",
                r"tests/compiler/regression/.*\.java$",
                r"(?i)(?:\b(?:fix(?:e[sd])?|close[sd]?|issue)[: ]*#|eclipse.jdt.core/issues/)(\d+)",
                None,
                "eclipse-jdt/eclipse.jdt.core#",
            ),
        };
        let compile = |text| Regex::new(text).expect("a test compiles each");
        Self {
            checker: compile(checker),
            test: compile(test),
            in_message: compile(in_message),
            in_new_test: in_new_test.map(compile),
            prefix,
        }
    }

    pub fn is_checker(&self, path: &str) -> bool {
        self.checker.is_match(path)
    }

    pub fn is_test(&self, path: &str) -> bool {
        self.test.is_match(path)
    }

    /// Those that the message says it fixes, and those after which a new test is named.
    pub fn tickets(&self, commit: &Commit) -> BTreeSet<String> {
        let new_tests = commit.new_paths.iter().filter(|it| self.is_test(it));
        let of_tests = new_tests.filter_map(|path| self.in_new_test.as_ref()?.captures(path));
        let all = self
            .in_message
            .captures_iter(&commit.message)
            .chain(of_tests);
        all.map(|found| format!("{}{}", self.prefix, &found[1]))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_is_one_that_is_fixed_and_not_the_pull_request() {
        let commit = Commit {
            message: "8301234: Widen (#900)\n\nFixes #12, see #7. GROOVY-5 ^KT-6 Fixed".into(),
            new_paths: vec![
                "tests/pos/i345b.scala".into(),
                "tests/run/i678/A_1.scala".into(),
            ],
            ..Commit::default()
        };
        let tickets =
            Compiler::ALL.map(|it| Vec::from_iter(Layout::of(it).tickets(&commit)).join(" "));
        let scala = "scala/scala3#12 scala/scala3#345 scala/scala3#678";
        assert_eq!(
            tickets,
            [
                "KT-6",
                "GROOVY-5",
                "JDK-8301234",
                scala,
                "eclipse-jdt/eclipse.jdt.core#12"
            ]
        );
    }
}
