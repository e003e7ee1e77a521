//! Lists and reads jars.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use zip::ZipArchive;

pub struct Jar {
    pub path: PathBuf,
    archive: ZipArchive<BufReader<File>>,
}

impl Jar {
    pub fn open(path: &Path) -> Result<Self> {
        let open = || anyhow::Ok(ZipArchive::new(BufReader::new(File::open(path)?))?);
        Ok(Self {
            archive: open().with_context(|| format!("cannot read the jar {}", path.display()))?,
            path: path.to_owned(),
        })
    }

    pub fn entries(&self) -> Vec<String> {
        self.archive
            .file_names()
            .flatten()
            .map(Into::into)
            .collect()
    }

    pub fn has(&self, entry: &str) -> bool {
        self.archive.index_for_name(entry).is_some()
    }

    pub fn bytes(&mut self, entry: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut read = || anyhow::Ok(self.archive.by_name(entry)?.read_to_end(&mut bytes)?);
        read().with_context(|| format!("cannot read the jar {}", self.path.display()))?;
        Ok(bytes)
    }

    pub fn text(&mut self, entry: &str) -> Option<String> {
        let text = String::from_utf8_lossy(&self.bytes(entry).ok()?).replace("\r\n", "\n");
        Some(text)
    }

    /// The value of a main attribute of the manifest.
    pub fn attribute(&mut self, name: &str) -> Option<String> {
        let manifest = self.text("META-INF/MANIFEST.MF")?.replace("\n ", "");
        let mut main = manifest.lines().take_while(|line| !line.is_empty());
        let value = main.find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))?;
        Some(value.trim().to_owned())
    }

    /// What the manifest adds to a class path, whether or not it exists.
    pub fn class_path(&mut self) -> Result<Vec<PathBuf>> {
        // The JVM starts from where a link leads.
        let place = fs::canonicalize(&self.path)?;
        let resolve = |url: &str| {
            let path = percent_decode_str(url.strip_prefix("file:").unwrap_or(url));
            place.with_file_name(&*path.decode_utf8_lossy())
        };
        let urls = self.attribute("Class-Path").unwrap_or_default();
        Ok(urls.split_whitespace().map(resolve).collect())
    }
}

/// Sorted and absolute. A jar that is a link keeps its place in `folder`.
pub fn jars_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || -> io::Result<Vec<PathBuf>> {
        fs::read_dir(fs::canonicalize(folder)?)?
            .map(|entry| Ok(entry?.path()))
            .collect()
    };
    let mut jars =
        list().with_context(|| format!("cannot read the jar folder {}", folder.display()))?;
    jars.retain(|path| path.extension().is_some_and(|extension| extension == "jar"));
    jars.sort();
    Ok(jars)
}

pub fn name_of(jar: &Path) -> String {
    jar.file_name().unwrap_or_default().display().to_string()
}

/// Whether the file ends as a zip does, which is far cheaper to learn than its entries.
pub fn is_whole(jar: &Path) -> bool {
    const RECORD: usize = 22;
    let tail = || -> io::Result<Vec<u8>> {
        let (mut file, mut tail) = (File::open(jar)?, Vec::new());
        let longest = RECORD as u64 + u64::from(u16::MAX);
        let start = file.metadata()?.len().saturating_sub(longest);
        file.seek(SeekFrom::Start(start))?;
        file.read_to_end(&mut tail)?;
        Ok(tail)
    };
    // The last record ends with the length of the comment that follows it.
    let is_last_record = |(comment, record): (usize, &[u8])| {
        record.starts_with(b"PK\x05\x06")
            && usize::from(u16::from_le_bytes([record[20], record[21]])) == comment
    };
    tail().is_ok_and(|tail| tail.windows(RECORD).rev().enumerate().any(is_last_record))
}
