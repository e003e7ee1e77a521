//! Picks a compiler's jars out of a user's folder: a plain one, a build's output or a distribution.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::build::Build;
use super::jar::{Jar, jars_in, name_of};
use super::{Compiler, catalog};

/// Where the jars are, from the root of a distribution, of Homebrew's and of Kotlin's `dist`.
const PLACES: [&str; 3] = ["lib", "libexec/lib", "kotlinc/lib"];

/// Jars that lie beside the real ones, and could be taken for them.
const OTHER_FORMS: [&str; 7] = [
    "sources",
    "javadoc",
    "groovydoc",
    "tests",
    "js",
    "raw",
    "grooid",
];

pub struct Layout {
    /// Absolute. The jars may lie elsewhere, if manifests point at them.
    pub folder: PathBuf,
    /// In the order of a class path.
    pub jars: Vec<PathBuf>,
    pub build: Build,
}

impl Layout {
    pub fn read(compiler: Compiler, root: &Path) -> Result<Self> {
        let below = PLACES.iter().map(|place| root.join(place));
        let folders = [root.to_owned()]
            .into_iter()
            .chain(below.filter(|it| it.is_dir()));
        let mut seen = Vec::new();
        for folder in folders {
            let mut jars = class_path_in(&folder)?;
            let build = Build::find(compiler, &mut jars);
            if let Some(build) =
                build.with_context(|| format!("cannot use {}", folder.display()))?
            {
                let jars: Vec<_> = jars.into_iter().map(|jar| jar.path).collect();
                ensure_library(compiler, &folder, &jars)?;
                let folder = fs::canonicalize(folder)?;
                return Ok(Self {
                    folder,
                    jars,
                    build,
                });
            }
            seen.extend(jars);
        }
        let root = root.display();
        ensure!(!seen.is_empty(), "{root} holds no jars");
        for other in Compiler::ALL {
            let mut markers = catalog::marker_classes(other).iter();
            ensure!(
                !markers.any(|marker| seen.iter().any(|jar| jar.has(marker))),
                "{root} holds the jars of {other}, not of {compiler}"
            );
        }
        bail!("no jar in {root} holds the {compiler} compiler")
    }
}

fn class_path_in(folder: &Path) -> Result<Vec<Jar>> {
    let mut listed = jars_in(folder)?;
    listed.retain(|jar| !is_other_form(jar));
    let mut jars = Vec::new();
    for jar in of_distribution(&listed)?.unwrap_or(listed) {
        add(&jar, &mut jars)?;
    }
    Ok(jars)
}

/// A distribution has one jar whose manifest lists all that the compiler needs. The rest are
/// plug-ins and tools, with their own copies of the compiler's libraries.
fn of_distribution(jars: &[PathBuf]) -> Result<Option<Vec<PathBuf>>> {
    let find = |name: &str| jars.iter().find(|jar| jar.ends_with(name));
    let kotlin = find("kotlin-preloader.jar").and(find("kotlin-compiler.jar"));
    let Some(start) = kotlin.or(find("with_compiler.jar").and(find("scala.jar"))) else {
        return Ok(None);
    };
    let listed = Jar::open(start)?.class_path()?;
    // Scala's `lib` is of no use without the `maven2` beside it.
    if let Some(absent) = listed.iter().find(|jar| !jar.exists()) {
        let (start, absent) = (start.display(), absent.display());
        bail!("{start} points at {absent}, which is missing");
    }
    Ok(Some(kotlin.into_iter().cloned().chain(listed).collect()))
}

fn is_other_form(jar: &Path) -> bool {
    let name = name_of(jar);
    let last = name.trim_end_matches(".jar").rsplit_once('-');
    last.is_some_and(|(_, form)| OTHER_FORMS.contains(&form))
}

/// Adds the jar and then those that it points at, as the JVM would. We must know them all, to
/// probe them and to notice a rebuild.
fn add(path: &Path, jars: &mut Vec<Jar>) -> Result<()> {
    let is_same = |other: &Jar| fs::canonicalize(&other.path).ok() == fs::canonicalize(path).ok();
    if jars.iter().any(is_same) {
        return Ok(());
    }
    // A link keeps its name, by which a standard library is known.
    let folder = fs::canonicalize(path.with_file_name(""))?;
    let mut jar = Jar::open(&folder.join(name_of(path)))?;
    let further = jar.class_path()?;
    jars.push(jar);
    for path in further.iter().filter(|path| path.is_file()) {
        add(path, jars)?;
    }
    Ok(())
}

fn ensure_library(compiler: Compiler, folder: &Path, jars: &[PathBuf]) -> Result<()> {
    if let Some(library) = catalog::standard_library(compiler) {
        ensure!(
            jars.iter().any(|jar| name_of(jar).starts_with(library)),
            "{} lacks {library}*.jar, the standard library",
            folder.display()
        );
    }
    Ok(())
}
