//! Source text on its way to a compiler.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Kotlin,
    Groovy,
    Java,
    Scala,
}

impl Language {
    pub const ALL: [Language; 4] = [Self::Kotlin, Self::Groovy, Self::Java, Self::Scala];

    pub fn name(self) -> &'static str {
        match self {
            Self::Kotlin => "kotlin",
            Self::Groovy => "groovy",
            Self::Java => "java",
            Self::Scala => "scala",
        }
    }

    /// By a file's extension.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        let fits = |language: &Self| extension.eq_ignore_ascii_case(language.extension());
        Self::ALL.into_iter().find(fits)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Kotlin => "kt",
            other => other.name(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SourceFile {
    /// A file name with its extension, such as `Main.kt`, or a path within a project.
    pub name: String,
    pub text: String,
}

/// Files in the folders `stage-1`, `stage-2` and so on are compiled in that order, each stage
/// against the classes of those before it.
const STAGE: &str = "stage-";

impl SourceFile {
    /// The single file of a generated program.
    pub fn main(language: Language, text: String) -> Self {
        Self {
            name: format!("Main.{}", language.extension()),
            text,
        }
    }

    pub fn in_stage(self, stage: u32) -> Self {
        Self {
            name: format!("{STAGE}{stage}/{}", self.name),
            ..self
        }
    }

    /// Its stage, which is 0 outside of any, and its name within that.
    pub fn place(&self) -> (u32, &str) {
        let staged = self
            .name
            .strip_prefix(STAGE)
            .and_then(|it| it.split_once('/'));
        let staged = staged.and_then(|(number, name)| {
            Some((number.parse().ok().filter(|it| *it < 10_000)?, name))
        });
        staged.unwrap_or((0, &self.name))
    }

    pub fn base_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_java(&self) -> bool {
        self.name.ends_with(".java")
    }
}

/// Starts the line that gives a program its flags, as in Scala CLI.
const FLAGS: &str = "//> using options ";

/// The first line of a main file that needs these flags. It is empty without any.
pub fn flags_line(flags: &[String]) -> String {
    let quoted = |flag: &String| match flag.contains([' ', '\'', '\\', '#']) {
        true => format!("{flag:?}"),
        false => flag.clone(),
    };
    match flags {
        [] => String::new(),
        _ => format!(
            "{FLAGS}{}\n",
            Vec::from_iter(flags.iter().map(quoted)).join(" ")
        ),
    }
}

/// The flags that a program of ours asks for. They go wherever its source does.
pub fn own_flags(files: &[SourceFile]) -> Vec<String> {
    let line = files
        .first()
        .and_then(|it| it.text.strip_prefix(FLAGS)?.lines().next());
    line.unwrap_or_default()
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// Whether a name leads nowhere outside the program's own folder.
pub fn is_inner_path(name: &str) -> bool {
    name.split('/').all(|part| !["", ".", ".."].contains(&part))
}

pub fn stages(files: &[SourceFile]) -> Vec<Vec<SourceFile>> {
    let mut stages: BTreeMap<u32, Vec<SourceFile>> = BTreeMap::new();
    for file in files {
        stages.entry(file.place().0).or_default().push(file.clone());
    }
    stages.into_values().collect()
}

/// A stage that is the only one needs no folder.
pub fn without_sole_stage(mut files: Vec<SourceFile>) -> Vec<SourceFile> {
    if files.iter().all(|it| it.place().0 == files[0].place().0) {
        for file in &mut files {
            file.name = file.place().1.to_owned();
        }
    }
    files
}
