//! Where fetched and built files are kept.

use anyhow::{Context, Result};
use std::path::PathBuf;
use std::{env, fs};

/// Absolute, and created if need be.
pub fn cache_dir() -> Result<PathBuf> {
    let folder = env::var_os("MISJUDGE_CACHE")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("misjudge")))
        .context("this user has no cache folder; set MISJUDGE_CACHE to one")?;
    fs::create_dir_all(&folder)
        .and_then(|()| fs::canonicalize(&folder))
        .with_context(|| format!("cannot create the cache folder {}", folder.display()))
}
