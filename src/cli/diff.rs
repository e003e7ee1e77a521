//! `misjudge diff`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;

use super::setting::parse_seconds;
use super::setting::{Libraries, Setting};
use compilers::jvm::levels;
use compilers::stock::{Build, MOST_OUTPUT_BYTES};
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::oracle::Tally;
use subject::level::Level;
use subject::note;
use subject::source::SourceFile;

const LINES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(override_usage = "misjudge diff [OPTIONS] <COMPILER>... <PATH> [-- <FLAGS>...]")]
pub struct Arguments {
    /// The compilers that vote, such as `java ecj java@17`, and last a program with a main method.
    /// It is run, with your rights.
    // One list, since clap allows no flag between a list and a further operand.
    #[arg(required = true, value_name = "OPERAND")]
    operands: Vec<String>,
    /// Each compiler also votes under each set of options that must not change behaviour
    #[arg(long)]
    levels: bool,
    /// The class to run [default: the one with a main method]
    #[arg(long, value_name = "CLASS")]
    main: Option<String>,
    /// Seconds after which a run is stopped
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    libraries: Libraries,
    #[command(flatten)]
    setting: Setting,
    /// Print a JSON line for each compiler, and then the result
    #[arg(long)]
    json: bool,
}

#[derive(PartialEq, Serialize)]
struct Vote {
    /// How it ended, in words.
    ending: String,
    output: String,
}

struct Ballot {
    voter: String,
    vote: Vote,
    /// Compilers and the JVM word these as they like, so they do not count.
    messages: String,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.setting.consent.apply();
    let mut voters = Vec::new();
    let (file, compilers) = arguments.operands.split_last().context("name a file")?;
    for compiler in compilers {
        let spec: CompilerSpec = compiler.parse()?;
        let (subject, toolchain) =
            arguments
                .setting
                .open(&spec, Path::new(file), &arguments.libraries.names)?;
        // Whether a user's program means the same when it is dynamic, only the user knows.
        let others = levels(&toolchain)
            .into_iter()
            .filter(|it| arguments.levels && !it.is_dynamic);
        for level in [Level::default()].into_iter().chain(others) {
            let name = [vec![toolchain.spec().to_string()], level.options.clone()]
                .concat()
                .join(" ");
            voters.push((
                name,
                toolchain.clone().with_options(&level.options),
                subject.files.clone(),
            ));
        }
    }
    ensure!(
        voters.len() > 1,
        "a vote takes two compilers, or one with --levels"
    );
    let ballots = voters
        .into_iter()
        .map(|(name, toolchain, files)| ballot(name, &toolchain, &files, arguments));
    let ballots: Vec<Ballot> = ballots.collect::<Result<_>>()?;
    let tally = Tally::of(&ballots.iter().map(|it| &it.vote).collect::<Vec<_>>());
    let text = if arguments.json {
        as_json(&ballots, &tally)
    } else {
        as_text(&ballots, &tally)
    };
    writeln!(io::stdout(), "{}", text.join("\n"))?;
    Ok(ExitCode::from(u8::from(!tally.is_unanimous())))
}

fn ballot(
    voter: String,
    toolchain: &Toolchain,
    files: &[SourceFile],
    arguments: &Arguments,
) -> Result<Ballot> {
    note!("Asking {voter}");
    let build = Build::of(toolchain, files)?;
    if !build.has_succeeded() {
        let vote = Vote {
            ending: "does not compile".into(),
            output: String::new(),
        };
        return Ok(Ballot {
            voter,
            vote,
            messages: build.compiler.stderr + &build.compiler.stdout,
        });
    }
    let main = arguments
        .main
        .clone()
        .map_or_else(|| build.main_class(), Ok)?;
    let ended = build.run(&main, arguments.time_limit)?;
    let mut lines = ended.stderr.lines();
    let thrown = lines.find_map(|line| {
        line.strip_prefix("Exception in thread \"main\" ")?
            .split(':')
            .next()
    });
    ensure!(
        !ended.stderr.contains("Could not find or load main class"),
        "the program has no class {main}"
    );
    let mut output = ended.stdout;
    let is_cut_off = output.len() as u64 >= MOST_OUTPUT_BYTES;
    let ending = match (ended.status.filter(|_| !is_cut_off), thrown) {
        (None, _) => {
            // How far it got, and so which limit it met, is a matter of speed.
            output.clear();
            "does not end within the limits of time and output".to_owned()
        }
        (Some(_), Some(exception)) => format!("throws {exception}"),
        (Some(status), None) => format!("exits with {status}"),
    };
    Ok(Ballot {
        voter,
        vote: Vote { ending, output },
        messages: ended.stderr,
    })
}

fn result(tally: &Tally) -> &'static str {
    match tally.majority() {
        _ if tally.is_unanimous() => "unanimous",
        Some(_) => "majority",
        None => "no-majority",
    }
}

fn names<'b>(ballots: &'b [Ballot], voters: &[usize]) -> Vec<&'b str> {
    voters
        .iter()
        .map(|it| ballots[*it].voter.as_str())
        .collect()
}

fn as_json(ballots: &[Ballot], tally: &Tally) -> Vec<String> {
    let line = |Ballot {
                    voter,
                    vote,
                    messages,
                }: &Ballot| {
        json!({"compiler": voter, "ending": vote.ending, "output": vote.output, "messages": messages})
    };
    let last = json!({"result": result(tally), "minority": names(ballots, &tally.minority())});
    ballots
        .iter()
        .map(line)
        .chain([last])
        .map(|it| it.to_string())
        .collect()
}

fn as_text(ballots: &[Ballot], tally: &Tally) -> Vec<String> {
    let outputs = || {
        tally
            .groups
            .iter()
            .map(|group| ballots[group[0]].vote.output.lines())
    };
    let shared = |other| {
        outputs()
            .map(|it| {
                it.zip(Clone::clone(&other))
                    .take_while(|(one, other)| one == other)
                    .count()
            })
            .min()
    };
    let skipped = outputs()
        .next()
        .filter(|_| !tally.is_unanimous())
        .and_then(shared)
        .unwrap_or(0);
    let mut lines = Vec::new();
    for group in &tally.groups {
        let Ballot { vote, messages, .. } = &ballots[group[0]];
        lines.push(format!(
            "{}: {}",
            names(ballots, group).join(", "),
            vote.ending
        ));
        let numbered = vote.output.lines().zip(1..).skip(skipped).take(LINES_SHOWN);
        lines.extend(numbered.map(|(line, number)| format!("{number:>5} | {line}")));
        lines.extend(
            messages
                .lines()
                .take(LINES_SHOWN)
                .map(|line| format!("      ! {line}")),
        );
    }
    lines.push(match tally.majority() {
        _ if tally.is_unanimous() => "All agree.".to_owned(),
        Some(_) => format!(
            "In the minority: {}.",
            names(ballots, &tally.minority()).join(", ")
        ),
        None => "There is no majority.".to_owned(),
    });
    lines
}
