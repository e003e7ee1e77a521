//! Scala CLI's `//> using` lines, which we read in every language.

use super::{Subject, words};
use crate::pattern::pattern;

pub fn apply(subject: &mut Subject) {
    let directive = pattern!(r"(?m)^[ \t]*(?://> *using[ \t]+(\S+)|// *scalac:)(.*)$");
    let mut files = std::mem::take(&mut subject.files);
    for file in &mut files {
        for found in directive.captures_iter(&file.text) {
            let values = found[2].split(" //").next().unwrap_or_default();
            let values = words(values)
                .into_iter()
                .map(|it| it.trim_end_matches(',').to_owned());
            let key = found.get(1).map_or("options", |it| it.as_str());
            if !obey(key, values.filter(|it| !it.is_empty()).collect(), subject) {
                let note = format!("`{}` is not understood, and has no effect", found[0].trim());
                subject.notes.push(note);
            }
        }
        file.text = directive.replace_all(&file.text, "").into_owned();
    }
    subject.files = files;
}

fn obey(key: &str, values: Vec<String>, subject: &mut Subject) -> bool {
    match key {
        "options" | "option" | "scalacOptions" | "scalacOption" => {
            // Each file of a test may repeat them, and a compiler may refuse a repeated flag.
            if !values.is_empty() && !subject.flags.windows(values.len()).any(|it| it == values) {
                subject.flags.extend(values);
            }
        }
        "scala" => subject.release = values.into_iter().next(),
        "dep" | "deps" | "dependency" | "dependencies" | "lib" | "libs" => {
            subject.dependencies.extend(values)
        }
        _ => return false,
    }
    true
}
