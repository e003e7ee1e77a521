//! Keeps the best program so far on disk.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::files::write_source;
use subject::source::{Language, SourceFile};
use syntax::program::{Program, language_of};

pub struct Output {
    path: PathBuf,
    is_file: bool,
    /// Goes before the first file's text.
    pub header: String,
    saved: Vec<SourceFile>,
}

impl Output {
    /// Writes nothing yet. `path` is a file if it has a source extension, and else a folder.
    pub fn new(path: &Path, input_path: &Path, input: &Program) -> Result<Self> {
        let shown = path.display();
        let language = Language::of_file(&path.to_string_lossy()).filter(|_| !path.is_dir());
        ensure_fresh(path, input_path)?;
        if let Some(language) = language {
            ensure!(
                !input_path.is_dir() && input.files.len() == 1,
                "a project needs a folder for --out, not {shown}"
            );
            ensure!(
                language == language_of(&input.files[0]),
                "{shown} has the extension of another language"
            );
        }
        Ok(Self {
            path: path::absolute(path)?,
            is_file: language.is_some(),
            header: String::new(),
            saved: Vec::new(),
        })
    }

    pub fn with_header(&self, program: &Program) -> Program {
        let mut program = program.clone();
        let text = &mut program.files[0].text;
        *text = self.header.clone() + text.trim_start_matches('\n');
        program
    }

    pub fn save(&mut self, program: &Program) -> Result<()> {
        let program = &self.with_header(program);
        let saved: HashSet<&SourceFile> = self.saved.iter().collect();
        for file in program.files.iter().filter(|file| !saved.contains(file)) {
            write_source(&self.path_of(file), file)?;
        }
        let names: HashSet<&str> = program.files.iter().map(|file| &*file.name).collect();
        for file in self
            .saved
            .iter()
            .filter(|file| !names.contains(&*file.name))
        {
            remove_source(&self.path, file)?;
        }
        self.saved = program.files.clone();
        Ok(())
    }

    /// The program under the name that it has on disk, if that is another.
    pub fn as_saved(&self, program: &Program) -> Option<Program> {
        let name = self.path.file_name()?.to_string_lossy().into_owned();
        let SourceFile {
            name: own_name,
            text,
        } = program.files[0].clone();
        (self.is_file && name != own_name).then(|| Program {
            files: vec![SourceFile { name, text }],
        })
    }

    fn path_of(&self, file: &SourceFile) -> PathBuf {
        if self.is_file {
            self.path.clone()
        } else {
            self.path.join(&file.name)
        }
    }
}

pub fn ensure_empty(out: &Path) -> Result<()> {
    ensure!(
        !out.exists() || fs::read_dir(out).is_ok_and(|mut entries| entries.next().is_none()),
        "{} already exists; give a new --out",
        out.display()
    );
    Ok(())
}

/// Refuses an `--out` that holds something, or that would change the input.
pub fn ensure_fresh(out: &Path, input: &Path) -> Result<()> {
    ensure_empty(out)?;
    let shown = out.display();
    let absolute = path::absolute(out)?;
    let existing = absolute
        .ancestors()
        .find_map(|it| fs::canonicalize(it).ok());
    ensure!(
        existing
            .zip(fs::canonicalize(input).ok())
            .is_none_or(|(out, input)| !out.starts_with(input)),
        "{shown} is inside the input, which must not change; give another --out"
    );
    Ok(())
}

/// Also removes the folders below `root` that held nothing else.
pub fn remove_source(root: &Path, file: &SourceFile) -> Result<()> {
    let path = root.join(&file.name);
    fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    for folder in path.ancestors().skip(1).take_while(|&it| it != root) {
        // It fails, as it should, on a folder that still holds something.
        let _ = fs::remove_dir(folder);
    }
    Ok(())
}
