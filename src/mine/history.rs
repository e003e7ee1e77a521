//! Reads a clone's history with `git`.

use crate::pattern::pattern;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// A pull request is one commit, with all that it changed.
#[derive(Default)]
pub struct Commit {
    pub id: String,
    pub parent: String,
    pub date: String,
    pub message: String,
    pub paths: Vec<String>,
    pub new_paths: Vec<String>,
}

#[derive(Default)]
pub struct Change {
    pub path: String,
    pub methods: Vec<String>,
    pub added: String,
}

/// The lines by which git heads a hunk: Scala's and Kotlin's functions, then Java's methods.
const METHOD_START: &str = "^[ \t]*(([a-z]+(\\[[A-Za-z]*\\])? )*(def|fun) .*)$\n\
    !^[ \t]*(catch|do|else|for|if|new|return|switch|throw|while|case|assert)[ (]\n\
    ^(\t| {4}){0,2}(([][A-Za-z_0-9<>?,.]+ +)+[A-Za-z_][A-Za-z_0-9]* *\\([^;=]*)$";

fn git(clone: &Path, arguments: &[&str]) -> Result<String> {
    let mut command = Command::new("git");
    command
        .arg("-C")
        .arg(clone)
        .args(["-c", "core.quotePath=false", "--literal-pathspecs"]);
    let output = command.args(arguments).output().context("cannot run git")?;
    let error = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "git cannot read {}: {}",
        clone.display(),
        error.trim()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Those of the main line, newest first.
pub fn commits(clone: &Path) -> Result<Vec<Commit>> {
    let options = "log --first-parent --diff-merges=first-parent --name-status --no-renames \
        --no-show-signature --format=%x00%H%x00%P%x00%cs%x00%B%x00";
    let log = git(clone, &Vec::from_iter(options.split(' ')))?;
    let fields: Vec<&str> = log.split('\0').skip(1).collect();
    let commit = |fields: &[&str]| {
        let changes = || fields[4].lines().filter_map(|line| line.split_once('\t'));
        Commit {
            id: fields[0].to_owned(),
            parent: fields[1].split(' ').next().unwrap_or_default().to_owned(),
            date: fields[2].to_owned(),
            message: fields[3].to_owned(),
            paths: changes()
                .filter(|it| it.0 != "D")
                .map(|it| it.1.to_owned())
                .collect(),
            new_paths: changes()
                .filter(|it| it.0 == "A")
                .map(|it| it.1.to_owned())
                .collect(),
        }
    };
    Ok(fields
        .chunks_exact(5)
        .map(commit)
        .filter(|it| !it.parent.is_empty())
        .collect())
}

pub fn changes(
    clone: &Path,
    commit: &Commit,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Change>> {
    let mut attributes = NamedTempFile::new()?;
    writeln!(attributes, "* diff=misjudge")?;
    let settings = [
        format!("core.attributesFile={}", attributes.path().display()),
        format!("diff.misjudge.xfuncname={METHOD_START}"),
        // A project's own attributes may choose these.
        format!("diff.java.xfuncname={METHOD_START}"),
    ];
    let mut arguments: Vec<&str> = settings.iter().flat_map(|it| ["-c", it]).collect();
    arguments.extend(["diff-tree", "-p", "-U0", &commit.parent, &commit.id, "--"]);
    arguments.extend(
        commit
            .paths
            .iter()
            .map(String::as_str)
            .filter(|it| is_wanted(it)),
    );
    Ok(parse_patch(&git(clone, &arguments)?))
}

fn parse_patch(patch: &str) -> Vec<Change> {
    let name = pattern!(r"(?:def +|fun +(?:<[^(]*> *)?(?:[^ (]+\.)?)([^ (\[:]+)|(\w+) *\(");
    let mut changes: Vec<Change> = Vec::new();
    for line in patch.lines() {
        match (line.strip_prefix("+++ b/"), changes.last_mut()) {
            (Some(path), _) => changes.push(Change {
                path: path.trim_end().to_owned(),
                ..Change::default()
            }),
            (None, Some(change)) if line.starts_with("@@ ") => {
                let found = line
                    .splitn(3, "@@")
                    .nth(2)
                    .and_then(|head| name.captures(head));
                let method = found
                    .and_then(|it| it.get(1).or(it.get(2)))
                    .map(|it| it.as_str().to_owned());
                change
                    .methods
                    .extend(method.filter(|it| !change.methods.contains(it)));
            }
            (None, Some(change)) if line.starts_with('+') => {
                change.added.extend([&line[1..], "\n"])
            }
            _ => {}
        }
    }
    changes
}
