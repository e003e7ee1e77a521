//! Reads a source file that a user gives us.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::source::{Language, SourceFile};

const MAX_MEBIBYTES: u64 = 4;
const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub fn read_source(path: &Path, language: Language) -> Result<SourceFile> {
    let text = read_text(path)?;
    // Compilers skip, or treat as Java, a file with another extension.
    let extension = language.extension();
    ensure!(
        path.extension()
            .is_some_and(|actual| actual.eq_ignore_ascii_case(extension)),
        "{} is not a .{extension} file",
        path.display()
    );
    let stem = path.file_stem().unwrap_or_default();
    Ok(SourceFile {
        name: format!("{}.{extension}", stem.display()),
        text,
    })
}

/// The file's text with `\n` for line ends and no byte-order mark, which javac and groovyc reject.
pub fn read_text(path: &Path) -> Result<String> {
    let shown = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {shown}"))?;
    ensure!(
        bytes.len() as u64 <= MAX_BYTES,
        "{shown} is over the limit of {MAX_MEBIBYTES} MiB"
    );
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("{shown} is not UTF-8 text at line {line}; save it as UTF-8")
    })?;
    ensure!(
        !text.contains('\0'),
        "{shown} holds NUL bytes, so it is binary or UTF-16, not UTF-8 text"
    );
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Writes a program's files into a folder, and gives their paths.
pub fn write_files(files: &[SourceFile], folder: &Path) -> Result<Vec<PathBuf>> {
    let write = |file: &SourceFile| {
        let path = folder.join(&file.name);
        std::fs::write(&path, &file.text)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    };
    files.iter().map(write).collect()
}
