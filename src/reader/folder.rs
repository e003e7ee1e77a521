//! The source files below a folder.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::Reader;
use compilers::user_source::read_encoded;
use subject::source::SourceFile;

const MAX_FILES: usize = 10_000;
const MAX_MEBIBYTES: usize = 64;

/// Leaves out hidden folders, and the files that the compiler does not read.
pub fn read(path: &Path, reader: Reader) -> Result<Vec<SourceFile>> {
    let (shown, mut files, mut bytes) = (path.display(), Vec::new(), 0);
    for entry in visible_entries(path) {
        let entry = entry.with_context(|| format!("cannot read {shown}"))?;
        let name = entry
            .path()
            .strip_prefix(path)?
            .to_string_lossy()
            .into_owned();
        if !entry.file_type().is_file() || !reader.reads(&name) {
            continue;
        }
        let text = read_encoded(entry.path(), reader.encoding)?;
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
    Ok(files)
}

/// All below `root`, by name, without what is hidden.
pub fn visible_entries(
    root: &Path,
) -> impl Iterator<Item = Result<walkdir::DirEntry, walkdir::Error>> {
    let is_hidden = |name: &OsStr| name.as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    walk.into_iter()
        .filter_entry(move |it| it.depth() == 0 || !is_hidden(it.file_name()))
}
