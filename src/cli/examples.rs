//! The examples under each command's `--help`.

use clap::Command;

/// Each goes to every command that it names.
const EXAMPLES: &[&str] = &[
    "fuzz kotlin --time 600 --jobs 2",
    "fuzz groovy@4.0.0 --time 60 --out campaign",
    "fuzz scala --features lambdas,overloads,others",
    "fuzz kotlin@dist/kotlinc/lib --baseline kotlin@2.5.0 --time 600 --out campaign",
    "fuzz scala --seeds ../scala3/tests/pos --time 3600",
    "seeds scala ../scala3/tests/pos --out fuzz/corpus/scala_typer",
    "tune campaign older-campaign --out profile.json",
    "coverage groovy campaign",
    "coverage kotlin fuzz/corpus/kotlin_typer",
    "generate java --count 100 --mode ill-typed --out programs",
    "pin kotlin fuzz/artifacts/kotlin_typer campaign/corpus --out pinned",
    "features kotlin",
    "features --faults",
    "investigate kotlin report.md --out finding",
    "investigate scala stages --expect accepted --out finding --bugs mined -- -Yexplicit-nulls",
    "mine scala ../scala3 --out mined",
    "check scala Unused.scala -- -Wunused:imports -Werror",
    "reduce kotlin Crash.kt --out Small.kt",
    "reduce groovy fuzz/artifacts/groovy_typer/crash-0a1b --out finding",
    "bisect groovy campaign/findings/ID",
    "bisect groovy campaign",
    "bisect kotlin Main.kt --expect accepted",
    "isolate groovy@4.0.0 campaign/findings/ID",
    "isolate kotlin Main.kt --expect rejected --by class --top 5",
    "report campaign",
    "report campaign/findings/ID --fetch",
    "replay kotlin@dist/kotlinc/lib campaign",
    "known add campaign/findings/ID --link https://example.org/issue/1",
    "known list groovy",
    "known remove ID",
    "merge campaign/findings/ID campaign/findings/OTHER",
    "split campaign/findings/ID 2",
    "waive campaign/findings/ID --reason deliberate",
    "check kotlin Main.kt Other.kt",
    "check groovy Main.groovy --with Base.java --json",
    "check scala Macro.scala --run-code",
    "diff java ecj Main.java",
    "toolchain list scala",
    "toolchain install kotlin groovy@4.0.0",
    "toolchain path ecj",
    "doctor",
    "bench kotlin --warm-up 60",
    "completions bash",
];

/// Gives examples to the subcommands of `parent`, which a user reaches by typing `path`.
pub fn attach(parent: Command, path: &[&str]) -> Command {
    parent.mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let path = [path, &[&name]].concat();
        let lines: String = EXAMPLES
            .iter()
            .filter(|example| example.split(' ').take(path.len()).eq(path.iter().copied()))
            .map(|example| format!("\n  misjudge {example}"))
            .collect();
        attach(command.after_help(format!("Examples:{lines}")), &path)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::command_line;

    #[test]
    fn every_example_parses() {
        for example in EXAMPLES {
            let words = ["misjudge"].into_iter().chain(example.split(' '));
            let parsed = command_line().try_get_matches_from(words);
            assert!(parsed.is_ok(), "{example}: {}", parsed.unwrap_err());
        }
    }

    #[test]
    fn every_command_has_one() {
        let mut parents = vec![command_line()];
        while let Some(parent) = parents.pop() {
            for command in parent.get_subcommands().filter(|it| !it.is_hide_set()) {
                let help = command.get_after_help().unwrap().to_string();
                assert!(help.contains("misjudge "), "{}", command.get_name());
                parents.push(command.clone());
            }
        }
    }
}
