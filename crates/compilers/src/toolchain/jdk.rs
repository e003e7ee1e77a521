//! Finds the JDKs on this machine and chooses among them.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Version;

const OLDEST_HOST: u32 = 17;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jdk {
    pub home: PathBuf,
    /// The feature release, such as 17.
    pub feature: u32,
    pub version: String,
}

impl Jdk {
    /// Fails unless `home` is a full JDK that is new enough for the harness.
    pub fn at(home: &Path) -> Result<Self> {
        let shown = home.display();
        ensure!(home.is_dir(), "there is no JDK at {shown}");
        ensure!(
            home.join("bin/javac").is_file(),
            "{shown} has no bin/javac, so it is not the home of a JDK"
        );
        let release = fs::read_to_string(home.join("release"))
            .with_context(|| format!("cannot read the `release` file of the JDK at {shown}"))?;
        let version = release
            .lines()
            .find_map(|line| line.strip_prefix("JAVA_VERSION="))
            .with_context(|| format!("the JDK at {shown} does not state its version"))?
            .trim_matches('"');
        let feature = u32::try_from(Version::new(version).minor_line().0)?;
        ensure!(
            feature >= OLDEST_HOST,
            "the JDK at {shown} is {version}, and misjudge needs {OLDEST_HOST} or newer"
        );
        Ok(Self {
            home: fs::canonicalize(home)?,
            feature,
            version: version.to_owned(),
        })
    }
}

fn path_variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name).filter(|value| !value.is_empty());
    value.map(PathBuf::from)
}

fn forced() -> Result<Option<Jdk>> {
    path_variable("MISJUDGE_JDK")
        .map(|home| Jdk::at(&home).context("MISJUDGE_JDK is unusable"))
        .transpose()
}

fn home_of_java_on_path() -> Option<PathBuf> {
    let java = fs::canonicalize(which::which("java").ok()?).ok()?;
    Some(java.parent()?.parent()?.to_owned())
}

/// The JDKs that the environment points at, the most explicit first.
fn preferred() -> impl Iterator<Item = Jdk> {
    let homes = [
        path_variable("MISJUDGE_JDK"),
        path_variable("JAVA_HOME"),
        home_of_java_on_path(),
    ];
    homes.into_iter().filter_map(|home| Jdk::at(&home?).ok())
}

/// The folders in which installers put JDKs.
fn install_places() -> Vec<PathBuf> {
    if let Some(places) = env::var_os("MISJUDGE_JDK_DIRS") {
        return env::split_paths(&places).collect();
    }
    let system = [
        "/usr/lib/jvm",
        "/usr/lib64/jvm",
        "/usr/java",
        "/opt/java",
        "/Library/Java/JavaVirtualMachines",
    ];
    let personal = [
        ".sdkman/candidates/java",
        ".jdks",
        ".gradle/jdks",
        ".asdf/installs/java",
        "Library/Java/JavaVirtualMachines",
    ];
    let mut places = Vec::from(system.map(PathBuf::from));
    if let Some(home) = dirs::home_dir() {
        places.extend(personal.map(|place| home.join(place)));
    }
    places
}

/// Every JDK that can host the harness, oldest first.
pub fn installed_jdks() -> Vec<Jdk> {
    let in_places = install_places()
        .into_iter()
        .flat_map(|place| fs::read_dir(place).into_iter().flatten().flatten())
        .flat_map(|entry| [entry.path(), entry.path().join("Contents/Home")])
        .filter_map(|home| Jdk::at(&home).ok());
    let mut jdks: Vec<Jdk> = preferred().chain(in_places).collect();
    jdks.sort_by_key(|jdk| (Version::new(&jdk.version), jdk.home.clone()));
    jdks.dedup();
    jdks
}

fn none_found(oldest: u32) -> String {
    format!("found no JDK {oldest} or newer; install one, or set MISJUDGE_JDK to its home")
}

/// The JDK that hosts a compiler with no needs of its own.
pub fn host_jdk() -> Result<Jdk> {
    host_within(OLDEST_HOST, u32::MAX)
}

/// `oldest` is a requirement. `newest` is a wish: without such a JDK, the nearest gets a try.
pub fn host_within(oldest: u32, newest: u32) -> Result<Jdk> {
    if let Some(jdk) = forced()? {
        ensure!(
            jdk.feature >= oldest,
            "it needs JDK {oldest} or newer, and MISJUDGE_JDK is {}",
            jdk.version
        );
        return Ok(jdk);
    }
    let suits = |jdk: &Jdk| (oldest..=newest).contains(&jdk.feature);
    preferred()
        .find(suits)
        .or_else(|| installed_jdks().into_iter().rfind(suits))
        .or_else(|| {
            installed_jdks()
                .into_iter()
                .find(|jdk| jdk.feature >= oldest)
        })
        .with_context(|| none_found(oldest.max(OLDEST_HOST)))
}

/// `feature`, or the newest that can be chosen if all are older.
pub fn nearest_available(feature: u32) -> u32 {
    for_default_javac().map_or(0, |newest| feature.min(newest.feature))
}

pub fn for_default_javac() -> Result<Jdk> {
    forced()?
        .or_else(|| installed_jdks().pop())
        .with_context(|| none_found(OLDEST_HOST))
}

/// The JDK of exactly that version, or else the newest that it abbreviates, as `21` does `21.0.4`.
pub fn with_version(version: &str) -> Result<Jdk> {
    let jdks = installed_jdks();
    ensure!(!jdks.is_empty(), none_found(OLDEST_HOST));
    let abbreviates = |jdk: &&Jdk| {
        let rest = jdk.version.strip_prefix(version);
        rest.is_some_and(|rest| rest.starts_with(['.', '-', '+']))
    };
    let exact = jdks.iter().rfind(|jdk| jdk.version == version);
    let chosen = exact.or(jdks.iter().rfind(abbreviates));
    chosen.cloned().with_context(|| {
        let found: Vec<&str> = jdks.iter().map(|jdk| jdk.version.as_str()).collect();
        let found = found.join(", ");
        format!("found no JDK {version}, only {found}; give its home as java@PATH")
    })
}
