//! The header of a jtreg test.

use std::path::Path;

use anyhow::Result;

use super::{Reader, Subject, words};
use crate::pattern::pattern;
use subject::source::{Language, SourceFile, is_inner_path, without_sole_stage};
use subject::task::Expected;

/// They describe or run the test, and do not bear on a compile.
const NO_EFFECT: [&str; 8] = [
    "test", "bug", "summary", "author", "comment", "key", "run", "requires",
];

struct Compile {
    must_fail: bool,
    flags: Vec<String>,
    files: Vec<String>,
}

/// Each tag's name, with any `/options`, and its words.
fn tags(text: &str) -> Vec<(&str, Vec<String>)> {
    let mut comments = pattern!(r"(?s)/\*(.*?)\*/")
        .captures_iter(text)
        .filter_map(|it| it.get(1));
    let is_header =
        |it: &regex::Match<'_>| pattern!(r"(?m)^[\s*]*@(test|compile)\b").is_match(it.as_str());
    let header = comments.find(is_header).map_or("", |it| it.as_str());
    let tag = |text| {
        let name = str::split_whitespace(text).next()?;
        let rest = str::trim_start(text)[name.len()..]
            .lines()
            .map(|it| it.trim_start_matches([' ', '\t', '*']));
        Some((name, words(&Vec::from_iter(rest).join(" "))))
    };
    pattern!(r"(?m)^[\s*]*@")
        .split(header)
        .skip(1)
        .filter_map(tag)
        .collect()
}

fn compiles(text: &str) -> Vec<Compile> {
    let compile = |(name, mut words): (&str, Vec<String>)| {
        let name = if name == "run" && !words.is_empty() {
            words.remove(0)
        } else {
            name.to_owned()
        };
        // The level is the JDK's own unless a flag says otherwise.
        while let Some(index) = words.iter().position(|it| it == "${jdk.version}") {
            words.drain(index.saturating_sub(1)..=index);
        }
        let (files, flags) = words.into_iter().partition(|it| it.ends_with(".java"));
        let must_fail = name.split('/').any(|it| it == "fail");
        name.starts_with("compile").then_some(Compile {
            must_fail,
            flags,
            files,
        })
    };
    tags(text).into_iter().filter_map(compile).collect()
}

/// Reads the files beside `path` that its `@compile` tags name.
pub fn add_named_files(path: &Path, reader: Reader, subject: &mut Subject) -> Result<()> {
    if reader.language() != Language::Java {
        return Ok(());
    }
    for name in compiles(&subject.files[0].text)
        .into_iter()
        .flat_map(|it| it.files)
    {
        let beside = path.with_file_name(&name);
        if is_inner_path(&name)
            && beside.is_file()
            && subject.files.iter().all(|it| it.name != name)
        {
            let text = reader.read_file(&beside, Language::Java)?.text;
            subject.files.push(SourceFile { name, text });
        }
    }
    Ok(())
}

pub fn apply(subject: &mut Subject) {
    let Some(test) = subject
        .files
        .iter()
        .find(|it| !tags(&it.text).is_empty())
        .cloned()
    else {
        return;
    };
    for (name, _) in tags(&test.text) {
        let name = name.split('/').next().unwrap_or_default();
        if name == "enablePreview" {
            subject.flags.push("--enable-preview".into());
        } else if name != "compile" && !NO_EFFECT.contains(&name) {
            subject.notes.push(format!(
                "the tag `@{name}` is not understood, and has no effect"
            ));
        }
    }
    let mut stages: Vec<Compile> = Vec::new();
    for compile in compiles(&test.text) {
        let is_again = |name: &String| stages.iter().any(|it| it.files.contains(name));
        if compile.files.iter().all(is_again) || stages.last().is_some_and(|it| it.must_fail) {
            let words = [compile.flags, compile.files].concat().join(" ");
            subject
                .notes
                .push(format!("the further `@compile {words}` is left out"));
        } else {
            stages.push(compile);
        }
    }
    let Some(last) = stages.last() else { return };
    subject.flags.extend(last.flags.clone());
    subject.expected = Some(match last.must_fail {
        true => (Expected::Rejected, "@compile/fail".into()),
        false => (Expected::Accepted, "@compile".into()),
    });
    for name in stages.iter().flat_map(|it| &it.files) {
        if subject.files.len() > 1 && !subject.files.iter().any(|it| it.name.ends_with(name)) {
            subject
                .notes
                .push(format!("`@compile` names {name}, which is not there"));
        }
    }
    let staged = |file: SourceFile| {
        let is_named = |name: &String| Path::new(&file.name).ends_with(name);
        let stage = stages.iter().position(|it| it.files.iter().any(is_named));
        file.in_stage(stage.unwrap_or(0) as u32 + 1)
    };
    // A program that we have written keeps its stages, and its header.
    if subject.files.iter().all(|it| it.place().0 == 0) {
        subject.files = without_sole_stage(subject.files.drain(..).map(staged).collect());
    }
}
