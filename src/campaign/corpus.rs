//! Each target's seed corpus and dictionary, embedded so that an installed binary has them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

use crate::engine::target_name;
use crate::files::write_atomically;
use compilers::user_source::create_folder;
use subject::source::Language;

static CORPORA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/corpus");
static DICTIONARIES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dictionaries");

/// Adds the language's seeds to the corpus in `folder`.
pub fn unpack_corpus(language: Language, folder: &Path) -> Result<()> {
    create_folder(folder)?;
    let seeds = CORPORA
        .get_dir(target_name(language))
        .into_iter()
        .flat_map(Dir::files);
    for seed in seeds {
        let path = folder.join(seed.path().file_name().unwrap_or_default());
        fs::write(&path, seed.contents())
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

pub fn unpack_dictionary(language: Language, folder: &Path) -> Result<PathBuf> {
    let name = format!("{}.dict", target_name(language));
    let dictionary = DICTIONARIES
        .get_file(&name)
        .context("this build lacks its dictionaries")?;
    write_atomically(&folder.join(&name), dictionary.contents())?;
    Ok(folder.join(name))
}
