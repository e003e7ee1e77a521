//! Reads a bug report as people write it: a file, a folder or Markdown, with the directives of
//! the compilers' own tools. `docs/subjects.md` lists the forms.

mod folder;
mod jtreg;
mod kotlin;
mod markdown;
mod staging;
#[cfg(test)]
mod tests;
mod using;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use compilers::toolchain::{Compiler, sort_flags};
use compilers::user_source::read_encoded;
pub use folder::visible_entries;
use subject::source::{Language, SourceFile, is_inner_path};
use subject::task::Expected;

/// A user's program, and what its report says of it.
#[derive(Debug, Default)]
pub struct Subject {
    /// The main file comes first. Directives are blanked out, so lines keep their numbers.
    pub files: Vec<SourceFile>,
    /// From directives. All are plain ones.
    pub flags: Vec<String>,
    /// Flags of directives that could load code or write files.
    pub refused_flags: Vec<String>,
    /// Maven coordinates that directives ask for.
    pub dependencies: Vec<String>,
    /// The right verdict, and the words that say so.
    pub expected: Option<(Expected, String)>,
    /// The one that a directive names.
    pub release: Option<String>,
    /// The numbers that may be releases of the compiler, in the order of their mention.
    pub versions: Vec<String>,
    /// What the report quotes of the compiler's output.
    pub quoted_output: String,
    /// A sentence for each part that was not understood or not used.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Reader {
    pub compiler: Compiler,
    pub encoding: &'static Encoding,
    /// Whether a folder's files of every language count, as a script may use them all.
    pub takes_all_languages: bool,
}

impl Reader {
    /// Takes `-encoding NAME` out of `flags`, since the compiler gets the text as UTF-8.
    pub fn new(compiler: Compiler, flags: &mut Vec<String>) -> Result<Self> {
        let mut encoding = UTF_8;
        while let Some(name) = take_encoding(flags) {
            encoding = Encoding::for_label_no_replacement(name.as_bytes())
                .with_context(|| format!("there is no encoding `{name}`"))?;
        }
        Ok(Self {
            compiler,
            encoding,
            takes_all_languages: false,
        })
    }

    pub fn read(self, path: &Path) -> Result<Subject> {
        let mut subject = Subject::default();
        if path.is_dir() {
            subject.files = folder::read(path, self)?;
        } else if is_markdown(path) {
            let text = read_encoded(path, self.encoding)?;
            markdown::read(&text, self.compiler, &mut subject);
        } else {
            subject.files = vec![self.read_file(path, self.language())?];
            jtreg::add_named_files(path, self, &mut subject)?;
        }
        self.interpret(subject)
            .with_context(|| format!("cannot use {}", path.display()))
    }

    /// What `read` makes of a folder with these files.
    pub fn read_files(self, files: Vec<SourceFile>) -> Result<Subject> {
        self.interpret(Subject {
            files,
            ..Subject::default()
        })
    }

    /// What `read` makes of a Markdown file with this text.
    #[cfg(any(test, fuzzing))]
    pub fn read_markdown(self, text: &str) -> Result<Subject> {
        let mut subject = Subject::default();
        markdown::read(text, self.compiler, &mut subject);
        self.interpret(subject)
    }

    pub fn read_file(self, path: &Path, language: Language) -> Result<SourceFile> {
        let text = read_encoded(path, self.encoding)?;
        // Compilers skip, or treat as Java, a file with another extension.
        let extension = language.extension();
        ensure!(
            Language::of_file(&path.to_string_lossy()) == Some(language),
            "{} is not a .{extension} file",
            path.display()
        );
        let stem = path.file_stem().unwrap_or_default();
        Ok(SourceFile {
            name: format!("{}.{extension}", stem.display()),
            text,
        })
    }

    fn language(self) -> Language {
        self.compiler.language()
    }

    pub fn reads(self, name: &str) -> bool {
        Language::of_file(name).is_some_and(|it| {
            self.takes_all_languages || it == self.language() || it == Language::Java
        })
    }

    fn interpret(self, mut subject: Subject) -> Result<Subject> {
        if self.language() == Language::Kotlin {
            kotlin::apply(&mut subject)?;
        }
        if self.language() == Language::Java {
            jtreg::apply(&mut subject);
        }
        using::apply(&mut subject);
        staging::by_suffix(&mut subject.files);

        let mut words = std::mem::take(&mut subject.flags);
        while let Some(name) = take_encoding(&mut words) {
            if Encoding::for_label(name.as_bytes()) != Some(self.encoding) {
                let note =
                    format!("the encoding {name} counts only if you give `-- -encoding {name}`");
                subject.notes.push(note);
            }
        }
        (subject.flags, subject.refused_flags) = sort_flags(self.compiler, &words);
        self.put_main_first(&mut subject.files)?;
        Ok(subject)
    }

    fn put_main_first(self, files: &mut [SourceFile]) -> Result<()> {
        let mut names = std::collections::HashSet::new();
        for SourceFile { name, .. } in files.iter() {
            ensure!(
                is_inner_path(name),
                "`{name}` is not a path within the program"
            );
            ensure!(self.reads(name), "{} cannot compile {name}", self.compiler);
            ensure!(
                names.insert(name),
                "two files of one program are named {name}"
            );
        }
        let is_own = |file: &SourceFile| Language::of_file(&file.name) == Some(self.language());
        let Some(main) = files.iter().position(is_own) else {
            bail!("it holds no .{} file or code", self.language().extension());
        };
        files[..=main].rotate_right(1);
        Ok(())
    }
}

pub fn is_markdown(path: &Path) -> bool {
    let is = |name| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    is("md") || is("markdown")
}

fn take_encoding(flags: &mut Vec<String>) -> Option<String> {
    let value = |flag: &String| {
        let rest = flag.trim_start_matches('-').strip_prefix("encoding")?;
        flag.starts_with('-')
            .then(|| rest.trim_start_matches([':', '=']).to_owned())
    };
    let index = flags.iter().position(|flag| value(flag).is_some())?;
    let joined = value(&flags.remove(index)).filter(|it| !it.is_empty());
    joined.or_else(|| {
        Some(if index < flags.len() {
            flags.remove(index)
        } else {
            String::new()
        })
    })
}

/// As a shell would, or at spaces if the quotes do not match.
fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap_or_else(|| line.split_whitespace().map(Into::into).collect())
}
