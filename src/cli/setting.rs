//! The flags by which a command takes a user's program, and what is expected of it.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use super::consent::Consent;
use crate::reader::{Reader, Subject};
use compilers::jvm::{NeedsCode, Trust};
use compilers::toolchain::{self, CompilerSpec, Origin, Toolchain};
use compilers::user_source::read_text;
use model::case::Expectation;
use subject::note;
use subject::task::Expected;

#[derive(clap::Args)]
pub struct Libraries {
    /// A jar, a folder of jars or classes, or a Maven group:artifact:version; may be repeated
    #[arg(long = "library", value_name = "LIBRARY")]
    pub names: Vec<String>,
}

#[derive(clap::Args)]
pub struct Setting {
    /// Jars and class folders, separated by `:`; `DIR/*` stands for the jars in DIR
    #[arg(long, value_name = "PATHS", visible_alias = "class-path")]
    classpath: Vec<String>,
    #[command(flatten)]
    pub consent: Consent,
    /// Options for the compiler
    #[arg(last = true, value_name = "FLAGS")]
    flags: Vec<String>,
}

impl Setting {
    pub fn is_empty(&self) -> bool {
        self.classpath.is_empty() && self.flags.is_empty()
    }

    pub fn reader(&self, spec: &CompilerSpec) -> Result<Reader> {
        Reader::new(spec.compiler, &mut self.flags.clone())
    }

    /// Reads the subject, and gives the compiler that it is put to.
    pub fn open(
        &self,
        spec: &CompilerSpec,
        path: &Path,
        libraries: &[String],
    ) -> Result<(Subject, Toolchain)> {
        let subject = read(self.reader(spec)?, spec, path)?;
        let toolchain = self.toolchain(spec, &subject, libraries)?;
        note!("Compiling with {}", toolchain.describe());
        Ok((subject, toolchain))
    }

    pub fn toolchain(
        &self,
        spec: &CompilerSpec,
        subject: &Subject,
        libraries: &[String],
    ) -> Result<Toolchain> {
        let mut own = self.flags.clone();
        Reader::new(spec.compiler, &mut own)?;
        let mut refused = subject.refused_flags.clone();
        refused.retain(|flag| !own.contains(flag));
        if !refused.is_empty() {
            bail!(
                "a directive asks for `{}`, which may load code or write files; if you trust it, give it after `--`",
                refused.join(" ")
            );
        }
        let is_given = !subject.flags.is_empty()
            && own
                .windows(subject.flags.len())
                .any(|it| it == subject.flags);
        let flags = [if is_given { &[][..] } else { &subject.flags }, &own].concat();

        let toolchain = toolchain::resolve(spec)?;
        let mut libraries = libraries.to_vec();
        if libraries.is_empty() && self.classpath.is_empty() {
            libraries = dependencies(subject, &toolchain)?;
        }
        let mut toolchain = toolchain.with_libraries(&libraries)?.with_options(&flags);
        for entry in class_path(self.classpath.iter().flat_map(env::split_paths))? {
            toolchain
                .libraries
                .push(entry.to_string_lossy().into_owned());
            toolchain.class_path.push(entry);
        }
        Ok(toolchain)
    }
}

/// Tells the user of all that the subject asks for and does not get.
pub fn read(reader: Reader, spec: &CompilerSpec, path: &Path) -> Result<Subject> {
    let subject = reader.read(path)?;
    for note in &subject.notes {
        note!("{}: {note}", path.display());
    }
    if let Some(version) = subject
        .release
        .as_ref()
        .filter(|_| spec.origin == Origin::Default)
    {
        note!(
            "{}: it is meant for {}@{version}",
            path.display(),
            spec.compiler
        );
    }
    let stages = subject::source::stages(&subject.files).len();
    if stages > 1 {
        note!("{}: compiling it in {stages} stages", path.display());
    }
    Ok(subject)
}

/// In Scala CLI's form, `::` before a name asks for the build of this Scala.
fn dependencies(subject: &Subject, toolchain: &Toolchain) -> Result<Vec<String>> {
    let suffix = if toolchain.is_scala_2() { "2.13" } else { "3" };
    let coordinates = |text: &String| {
        let parts: Vec<&str> = text.split(':').filter(|it| !it.is_empty()).collect();
        match parts[..] {
            _ if text.contains('/') => bail!("`{text}` is not group:artifact:version"),
            [group, name, version] if text.contains("::") => {
                Ok(format!("{group}:{name}_{suffix}:{version}"))
            }
            [_, _, _] => Ok(text.clone()),
            _ => bail!("`{text}` is not group:artifact:version"),
        }
    };
    let all: Vec<String> = subject
        .dependencies
        .iter()
        .map(coordinates)
        .collect::<Result<_>>()?;
    if !all.is_empty() && Trust::granted() != Trust::Everything {
        bail!(
            "a directive asks for {}; give it with --library, or give --run-code if you trust the report",
            all.join(" and ")
        );
    }
    Ok(all)
}

/// Absolute paths, with `DIR/*` expanded as the JVM does. A compiler would skip a mistyped entry.
fn class_path(entries: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in entries.filter(|entry| !entry.as_os_str().is_empty()) {
        let missing = || format!("cannot find {} of the class path", entry.display());
        if entry.ends_with("*") {
            let folder = fs::canonicalize(entry.with_file_name(".")).with_context(missing)?;
            let files = fs::read_dir(folder)
                .with_context(missing)?
                .map(|file| Ok(file?.path()));
            let mut jars: Vec<PathBuf> = files.collect::<Result<_>>()?;
            jars.retain(|file| file.extension().is_some_and(|extension| extension == "jar"));
            jars.sort();
            paths.extend(jars);
        } else {
            paths.push(fs::canonicalize(&entry).with_context(missing)?);
        }
    }
    Ok(paths)
}

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Expectations {
    /// What a correct compiler does with the program; a crash, a hang and classes that do not verify do without
    #[arg(long)]
    expect: Option<Outcome>,
    /// A correct compiler accepts it, and gives no diagnostic with this code or text
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    expect_no_warning: Option<String>,
    /// A correct compiler gives a diagnostic with this code or text
    #[arg(long, value_name = "TEXT", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    expect_warning: Option<String>,
    /// The program prints what this file holds; needs --run-code
    #[arg(long, value_name = "FILE")]
    expect_output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Outcome {
    Accepted,
    Rejected,
    /// Its main method ends without an exception; needs --run-code
    Runs,
}

impl Expectations {
    pub fn given(&self) -> Result<Option<Expectation>> {
        let output = self.expect_output.as_deref().map(read_text).transpose()?;
        let expectation = match (self.expect, &self.expect_no_warning, &self.expect_warning) {
            (Some(Outcome::Accepted), ..) => Expectation::Accepted,
            (Some(Outcome::Rejected), ..) => Expectation::Rejected,
            (_, Some(text), _) => Expectation::NoWarning(text.clone()),
            (.., Some(text)) => Expectation::Warning(text.clone()),
            (None, ..) if output.is_none() => return Ok(None),
            _ if Trust::granted() != Trust::Everything => bail!(NeedsCode("the program".into())),
            _ => Expectation::Runs(output),
        };
        Ok(Some(expectation))
    }

    /// The user's word, or else the report's.
    pub fn of(&self, subject: &Subject) -> Result<Option<Expectation>> {
        let stated = || {
            let (expected, words) = subject.expected.as_ref()?;
            let verdict = if *expected == Expected::Accepted {
                "accepted"
            } else {
                "rejected"
            };
            note!("The report says `{words}`, so the program must be {verdict}");
            Some(Expectation::from(*expected))
        };
        Ok(self.given()?.or_else(stated))
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    const DAY: f64 = 86_400.0;
    let seconds: f64 = text.parse().ok().context("expected a number of seconds")?;
    ensure!(
        seconds > 0.0 && seconds <= DAY,
        "expected more than 0 and at most {DAY} seconds"
    );
    Ok(Duration::from_secs_f64(seconds))
}
