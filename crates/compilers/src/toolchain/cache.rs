//! The folder where fetched jars live.
//!
//! A release's folder appears by one rename, once it is whole and checked, so readers need no
//! lock and an interrupted download leaves nothing that looks installed.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::home::cache_dir;
use super::inventory::{Damage, Depth, Flaw, Inventory, has_hash};
use super::jar::{is_whole, jars_in, name_of};
use super::maven::{Artifact, Maven};
use super::{Compiler, Version, catalog, host_jdk, pins};
use subject::note;

const LIBRARIES: &str = "libraries";

/// The place in the cache of a compiler's release, of ASM or of a library, with its dependencies.
pub struct Slot {
    /// A name for people.
    pub label: String,
    pub folder: PathBuf,
    shelf: String,
    version: String,
    artifacts: Vec<Artifact>,
    inventory: PathBuf,
}

impl Slot {
    pub fn of_release(compiler: Compiler, version: &str) -> Result<Self> {
        let artifacts = vec![catalog::artifact(compiler, version)?];
        Self::new(format!("{compiler}@{version}"), compiler.name(), artifacts)
    }

    /// Of ASM, with which the harness instruments a compiler.
    pub fn of_support() -> Result<Self> {
        let version = pins::support_version();
        let artifacts = catalog::support_artifacts(version).into();
        Self::new(format!("ASM {version}"), catalog::SUPPORT, artifacts)
    }

    pub(super) fn of_sources(compiler: Compiler, version: &str) -> Result<Self> {
        let artifact = Artifact {
            is_sources: true,
            ..catalog::artifact(compiler, version)?
        };
        let label = format!("the sources of {compiler}@{version}");
        Self::new(label, &format!("sources/{compiler}"), vec![artifact])
    }

    pub(super) fn of_library(artifact: Artifact) -> Result<Self> {
        let shelf = format!("{LIBRARIES}/{}/{}", artifact.group, artifact.name);
        Self::new(artifact.to_string(), &shelf, vec![artifact])
    }

    fn new(label: String, shelf: &str, artifacts: Vec<Artifact>) -> Result<Self> {
        let (cache, version) = (cache_dir()?, artifacts[0].version.clone());
        Ok(Self {
            label,
            folder: cache.join(format!("jars/{shelf}/{version}")),
            inventory: cache.join(format!("inventories/{shelf}/{version}.json")),
            shelf: shelf.to_owned(),
            version,
            artifacts,
        })
    }

    /// All that are installed.
    pub fn all() -> Result<Vec<Self>> {
        let mut slots = vec![Self::of_support()?];
        for compiler in Compiler::ALL {
            for version in folders_in(compiler.name())? {
                slots.push(Self::of_release(compiler, &version)?);
            }
        }
        for group in folders_in(LIBRARIES)? {
            for name in folders_in(&format!("{LIBRARIES}/{group}"))? {
                for version in folders_in(&format!("{LIBRARIES}/{group}/{name}"))? {
                    slots.push(Self::of_library(Artifact::new(&group, &name, &version))?);
                }
            }
        }
        slots.retain(Self::is_installed);
        Ok(slots)
    }

    /// It may still be damaged.
    pub fn is_installed(&self) -> bool {
        self.folder.is_dir()
    }

    /// Its jars, which are fetched unless they are there and whole.
    pub fn install(&self, depth: Depth) -> Result<Vec<PathBuf>> {
        let needs_refresh = self.is_snapshot_new_to_this_process();
        if !self.is_installed() {
            self.fetch(depth, false)
                .with_context(|| format!("cannot install {}", self.label))?;
        } else if let Some(damage) = self.damage(depth)? {
            note!("The cache is damaged: {damage}");
            self.fetch(depth, false)
                .with_context(|| format!("{damage}, and {} cannot be fetched again", self.label))?;
        } else if needs_refresh && let Err(error) = self.fetch(depth, true) {
            note!("Using the {} that was fetched last: {error:#}", self.label);
        }
        jars_in(&self.folder)
    }

    /// Names each jar of an installed slot that is not as it was fetched. It fetches nothing.
    pub fn damage(&self, depth: Depth) -> Result<Option<String>> {
        let damage = match Inventory::read(&self.inventory) {
            Some(inventory) => inventory.damage(&self.folder, depth),
            None => self.damage_without_inventory()?,
        };
        let all: Vec<String> = damage.iter().map(Damage::to_string).collect();
        Ok((!all.is_empty()).then(|| all.join(", ")))
    }

    /// Takes the inventory, if the jars prove to be complete.
    fn damage_without_inventory(&self) -> Result<Vec<Damage>> {
        let (jars, pinned) = (jars_in(&self.folder)?, self.pinned());
        let names = if pinned.is_empty() {
            self.names_known_to_maven()
        } else {
            Some(pinned.iter().map(|pin| pin.0.to_owned()).collect())
        };
        let own = || self.artifacts.iter().map(Artifact::jar_name).collect();
        let mut all: Vec<String> = names.clone().unwrap_or_else(own);
        all.extend(jars.iter().map(|jar| name_of(jar)));
        all.sort();
        all.dedup();
        let damage = |name: &String| {
            let jar = self.folder.join(name);
            let flaw = match pinned.iter().find(|pin| pin.0 == name) {
                _ if !jar.exists() => Flaw::Missing,
                _ if !is_whole(&jar) => Flaw::CutShort,
                Some((_, sha256)) if !has_hash(&jar, sha256) => Flaw::Changed,
                _ => return None,
            };
            Some(Damage { jar, flaw })
        };
        let damage: Vec<Damage> = all.iter().filter_map(damage).collect();
        if damage.is_empty() && names.is_some() {
            // A cache that cannot be written is still of use.
            let _ = Inventory::take(&jars)?.write(&self.inventory);
        }
        Ok(damage)
    }

    /// `None` without Maven, or if its local repository has lost the release's POM.
    fn names_known_to_maven(&self) -> Option<Vec<String>> {
        if !self.artifacts.iter().all(Maven::has_pom) {
            return None;
        }
        let maven = Maven::acquire(&format!("Checking {}", self.label)).ok()?;
        maven.jar_names(&self.artifacts).ok()
    }

    fn pinned(&self) -> Vec<(&'static str, &'static str)> {
        pins::hashes(&self.shelf, &self.version)
    }

    /// A snapshot is another build from one run to the next, but must stay one within a run.
    fn is_snapshot_new_to_this_process(&self) -> bool {
        static SEEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
        let mut seen = SEEN.lock().expect("nothing panics with this lock");
        let is_new = self.version.contains("SNAPSHOT") && !seen.contains(&self.folder);
        seen.extend(is_new.then(|| self.folder.clone()));
        is_new
    }

    fn fetch(&self, depth: Depth, is_refresh: bool) -> Result<()> {
        // Maven needs Java too, and has a worse message for its absence.
        host_jdk()?;
        let maven = Maven::acquire(&format!("Fetching {}", self.label))?;
        let former = Inventory::read(&self.inventory);
        let is_sound = |it: &Inventory| it.damage(&self.folder, depth).is_empty();
        // The process that held the lock may have been fetching the same release.
        if !is_refresh && former.as_ref().is_some_and(is_sound) {
            return Ok(());
        }
        let mut hashes: Vec<(&str, &str)> = self.pinned();
        hashes.extend(former.iter().flat_map(Inventory::hashes));
        maven.forget_damaged(&hashes)?;
        maven.forget_own_builds()?;
        let fetched = maven.fetch(&self.artifacts)?;
        let jars = jars_in(&fetched).ok().filter(|jars| !jars.is_empty());
        let jars = jars.context("the repository sent no jars")?;
        let inventory = Inventory::take(&jars)?;
        if let Err(mismatch) = pins::verify(&self.pinned(), &inventory) {
            // Otherwise Maven would hand out the same bad file for ever.
            maven.forget_downloads()?;
            return Err(mismatch);
        }
        for jar in &jars {
            let name = name_of(jar);
            ensure!(is_whole(jar), "the repository sent {name} cut short");
            fs::File::options().append(true).open(jar)?.sync_all()?;
        }
        if former.is_some_and(|former| former == inventory && is_sound(&former)) {
            return Ok(());
        }
        inventory.write(&self.inventory)?;
        replace(&self.folder, &fetched)
            .with_context(|| format!("cannot create {}", self.folder.display()))
    }
}

fn replace(folder: &Path, fetched: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.with_file_name(""))?;
    if !folder.exists() {
        return fs::rename(fetched, folder);
    }
    let former = fetched.with_file_name("former");
    fs::rename(folder, &former)?;
    fs::rename(fetched, folder)?;
    fs::remove_dir_all(former)
}

/// The names of the folders on a shelf, in the order of versions.
pub fn folders_in(shelf: &str) -> Result<Vec<String>> {
    let entries = match fs::read_dir(cache_dir()?.join("jars").join(shelf)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut names = Vec::new();
    for entry in entries {
        let path = entry?.path();
        names.extend(path.is_dir().then(|| name_of(&path)));
    }
    names.sort_by_key(|name| Version::new(name));
    Ok(names)
}
