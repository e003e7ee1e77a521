//! Reads and writes the text files of users.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{Encoding, UTF_8};

use subject::source::SourceFile;

pub const MAX_MEBIBYTES: u64 = 4;
pub const MAX_BYTES: u64 = MAX_MEBIBYTES << 20;

pub fn read_text(path: &Path) -> Result<String> {
    read_encoded(path, UTF_8)
}

pub fn read_encoded(path: &Path, encoding: &'static Encoding) -> Result<String> {
    read_within(path, encoding, MAX_MEBIBYTES)
}

/// The file's text with `\n` for line ends. A byte-order mark overrides `encoding`, and is dropped,
/// as javac and groovyc reject it.
pub fn read_within(path: &Path, encoding: &'static Encoding, mebibytes: u64) -> Result<String> {
    let most = mebibytes << 20;
    let shown = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {shown}"))?;
    ensure!(
        bytes.len() as u64 <= most,
        "{shown} is over the limit of {mebibytes} MiB"
    );
    let (text, encoding, is_malformed) = encoding.decode(&bytes);
    if is_malformed {
        let valid = text.split('\u{fffd}').next().unwrap_or_default();
        let (name, line) = (encoding.name(), valid.split('\n').count());
        bail!(
            "{shown} is not {name} text at line {line}; save it as UTF-8, or give `-- -encoding NAME`"
        );
    }
    ensure!(
        !text.contains('\0'),
        "{shown} holds NUL bytes, so it is binary, or UTF-16 without a byte-order mark"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Writes a program's files into a folder, and gives their paths.
pub fn write_files(files: &[SourceFile], folder: &Path) -> Result<Vec<PathBuf>> {
    let write = |file: &SourceFile| {
        let path = folder.join(&file.name);
        create_folder(path.with_file_name(""))?;
        fs::write(&path, &file.text).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(path)
    };
    files.iter().map(write).collect()
}

pub fn create_folder(path: impl AsRef<Path>) -> Result<()> {
    // With a slash at its end, a file's path names nothing.
    let path = path.as_ref().components().as_path();
    let created = fs::create_dir_all(path).map_err(|error| {
        // The system would say only that something exists.
        match path.ancestors().find(|it| it.is_file()) {
            Some(file) => anyhow!("{} is a file, and no folder", file.display()),
            None => error.into(),
        }
    });
    created.with_context(|| format!("cannot create {}", path.display()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_file_in_the_way_of_a_folder_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for below in ["", "a/b"] {
            let error = super::create_folder(file.path().join(below)).unwrap_err();
            let wanted = format!("{} is a file, and no folder", file.path().display());
            assert_eq!(error.root_cause().to_string(), wanted);
        }
    }
}
