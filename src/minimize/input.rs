//! Reads a user's file or project, and refuses what is beyond the limits.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::program::{Program, language_by_name};
use super::syntax::{Kind, lex};
use crate::source::{Language, SourceFile};
use crate::user_source::{read_source, read_text};

const MAX_FILES: usize = 10_000;
const MAX_MEBIBYTES: usize = 64;
const MAX_NESTING: usize = 1_000;

/// The first of `languages` is the compiler's own. A folder's other files are left out.
pub fn load(path: &Path, languages: &[Language]) -> Result<Program> {
    if !path.is_dir() {
        let file = read_source(path, languages[0])?;
        check_nesting(path, &file.text, languages[0])?;
        ensure!(!file.text.trim().is_empty(), "{} is empty", path.display());
        return Ok(Program { files: vec![file] });
    }
    let (shown, mut files, mut bytes) = (path.display(), Vec::new(), 0);
    let walk = WalkDir::new(path)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter();
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name())) {
        let entry = entry.with_context(|| format!("cannot read {shown}"))?;
        let name = entry
            .path()
            .strip_prefix(path)?
            .to_string_lossy()
            .into_owned();
        let language = language_by_name(&name).filter(|language| languages.contains(language));
        let Some(language) = language.filter(|_| entry.file_type().is_file()) else {
            continue;
        };
        let text = read_text(entry.path())?;
        check_nesting(entry.path(), &text, language)?;
        bytes += text.len();
        files.push(SourceFile { name, text });
        ensure!(
            files.len() <= MAX_FILES,
            "{shown} is over the limit of {MAX_FILES} source files"
        );
        ensure!(
            bytes <= MAX_MEBIBYTES << 20,
            "{shown} is over the limit of {MAX_MEBIBYTES} MiB of source"
        );
    }
    let has_own = files
        .iter()
        .any(|file| language_by_name(&file.name) == Some(languages[0]));
    ensure!(
        has_own,
        "{shown} holds no .{} file",
        languages[0].extension()
    );
    Ok(Program { files })
}

fn check_nesting(path: &Path, text: &str, language: Language) -> Result<()> {
    let mut depth = 0_usize;
    for token in lex(text, language).tokens {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            let line = text[..token.span.end].lines().count();
            bail!(
                "{} nests brackets deeper than the limit of {MAX_NESTING}, at line {line}",
                path.display()
            );
        }
    }
    Ok(())
}

/// Absolute paths, with `DIR/*` expanded as the JVM does. A compiler would skip a mistyped entry.
pub fn class_path(entries: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in entries.filter(|entry| !entry.as_os_str().is_empty()) {
        let missing = || format!("cannot find {} of the class path", entry.display());
        if entry.ends_with("*") {
            let folder = dunce::canonicalize(entry.with_file_name(".")).with_context(missing)?;
            let files = fs::read_dir(folder)
                .with_context(missing)?
                .map(|file| Ok(file?.path()));
            let mut jars: Vec<PathBuf> = files.collect::<Result<_>>()?;
            jars.retain(|file| file.extension().is_some_and(|extension| extension == "jar"));
            jars.sort();
            paths.extend(jars);
        } else {
            paths.push(dunce::canonicalize(&entry).with_context(missing)?);
        }
    }
    Ok(paths)
}
