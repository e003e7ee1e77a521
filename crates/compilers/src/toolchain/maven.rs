//! Runs Maven, so that the user's mirrors, proxies and credentials apply to our downloads.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish};
use walkdir::WalkDir;

use super::inventory::has_hash;
use super::jar::{is_whole, name_of};
use super::{cache_dir, host_jdk};
use subject::note;

const COPY_DEPENDENCIES: &[&str] = &[
    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
    "--update-snapshots",
    "-DoutputDirectory=jars",
];

/// Reads only the POMs of the local repository.
const LIST_DEPENDENCIES: &[&str] = &[
    "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:collect",
    "--offline",
    "-DoutputFile=list",
];

/// Where `mvn install`, Gradle's `publishToMavenLocal` and sbt's `publishM2` put a build.
const OWN_BUILDS: &str = "  <repositories><repository>
    <id>own-builds</id><url>file://${user.home}/.m2/repository</url>
  </repository></repositories>
";

const SOURCES_ALONE: &str = "<classifier>sources</classifier><exclusions><exclusion>\
    <groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>";

/// A range that no release is in: Maven fetches the list of versions to learn that, and no jar.
pub const NO_VERSION: &str = "[0,0.0.1]";

pub struct Artifact {
    pub group: String,
    pub name: String,
    pub version: String,
    /// Stands for its jar of sources alone.
    pub is_sources: bool,
}

impl Artifact {
    pub fn new(group: &str, name: &str, version: &str) -> Self {
        Self {
            group: group.to_owned(),
            name: name.to_owned(),
            version: version.to_owned(),
            is_sources: false,
        }
    }

    pub fn jar_name(&self) -> String {
        let classifier = if self.is_sources { "-sources" } else { "" };
        format!("{}-{}{classifier}.jar", self.name, self.version)
    }

    /// Of all its versions, within a repository.
    fn folder(&self) -> String {
        format!("{}/{}", self.group.replace('.', "/"), self.name)
    }

    /// A snapshot or a nightly, which Maven Central does not have.
    fn is_unpublished(&self) -> bool {
        let words = ["SNAPSHOT", "NIGHTLY", "-dev", "-bin-"];
        words.iter().any(|word| self.version.contains(word))
    }
}

impl fmt::Display for Artifact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.group, self.name, self.version)
    }
}

pub fn find_maven() -> Result<PathBuf> {
    which::which("mvn")
        .ok()
        .context("Maven is needed to fetch jars, and `mvn` is not on PATH")
}

/// Sole use of our local Maven repository, which is not safe for two Mavens at once.
pub struct Maven {
    program: PathBuf,
    repository: PathBuf,
    project: PathBuf,
    log: PathBuf,
    lock: File,
    task: String,
}

impl Maven {
    /// Waits for other users of the cache. `task` is shown as progress.
    pub fn acquire(task: &str) -> Result<Self> {
        let program = find_maven()?;
        let folder = cache_dir()?.join("maven");
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| lock(&folder.join("lock")))
            .with_context(|| format!("cannot write to {}", folder.display()))?;
        Ok(Self {
            program,
            repository: folder.join("repository"),
            project: folder.join("project"),
            log: folder.join("last-run.log"),
            lock,
            task: task.to_owned(),
        })
    }

    /// A scratch folder with the jars of `artifacts` and of all that they need at run time.
    pub fn fetch(&self, artifacts: &[Artifact]) -> Result<PathBuf> {
        match self.run(COPY_DEPENDENCIES, artifacts)? {
            None => Ok(self.project.join("jars")),
            Some(error) if artifacts.iter().any(|wanted| is_absent(wanted, &error)) => {
                let advice = match artifacts.iter().any(Artifact::is_unpublished) {
                    true => {
                        "; for a snapshot or a nightly, install it in ~/.m2/repository, \
                        or add its repository to ~/.m2/settings.xml"
                    }
                    false => "",
                };
                bail!("the Maven repository has no such version{advice}")
            }
            Some(error) => bail!("{}", self.explain(&error)),
        }
    }

    /// Every published version of `artifacts`, which must ask for `NO_VERSION`.
    pub fn versions(&self, artifacts: &[Artifact]) -> Result<Vec<String>> {
        let error = self.run(COPY_DEPENDENCIES, artifacts)?.unwrap_or_default();
        let mut versions = Vec::new();
        for artifact in artifacts {
            let listed = listed_versions(&self.repository.join(artifact.folder()));
            if listed.is_empty() {
                bail!("{}", self.explain(&error));
            }
            versions.extend(listed);
        }
        Ok(versions)
    }

    /// Whether the local repository has the artifact's POM.
    pub fn has_pom(artifact: &Artifact) -> bool {
        let jar = [
            artifact.folder(),
            artifact.version.clone(),
            artifact.jar_name(),
        ]
        .join("/");
        let pom = Path::new("maven/repository")
            .join(jar)
            .with_extension("pom");
        cache_dir().is_ok_and(|cache| cache.join(pom).exists())
    }

    /// The names of the jars that `fetch` would give. It fetches nothing.
    pub fn jar_names(&self, artifacts: &[Artifact]) -> Result<Vec<String>> {
        if let Some(error) = self.run(LIST_DEPENDENCIES, artifacts)? {
            bail!("{}", self.explain(&error));
        }
        let name = |line: &str| match line.split(':').collect::<Vec<_>>()[..] {
            [_, name, "jar", version, _] => Some(format!("{name}-{version}.jar")),
            [_, name, "jar", form, version, _] => Some(format!("{name}-{version}-{form}.jar")),
            _ => None,
        };
        let list = fs::read_to_string(self.project.join("list"))?;
        Ok(list.split_whitespace().filter_map(name).collect())
    }

    /// Maven trusts whatever its local repository holds. So this deletes the files there that are
    /// cut short, and the jars that differ from `hashes`, which has names and their SHA-256.
    pub fn forget_damaged(&self, hashes: &[(&str, &str)]) -> Result<()> {
        for entry in WalkDir::new(&self.repository).into_iter().flatten() {
            let (path, name) = (entry.path(), name_of(entry.path()));
            let is_damaged = match (path.extension(), hashes.iter().find(|it| it.0 == name)) {
                _ if !entry.file_type().is_file() => false,
                (_, Some((_, sha256))) => !has_hash(path, sha256),
                (Some(kind), _) if kind == "jar" => !is_whole(path),
                // Maven would carry on, without the dependencies.
                (Some(kind), _) if kind == "pom" => {
                    !String::from_utf8_lossy(&fs::read(path)?).contains("</project>")
                }
                _ => false,
            };
            if is_damaged {
                fs::remove_file(path)
                    .with_context(|| format!("cannot delete {}", path.display()))?;
            }
        }
        Ok(())
    }

    /// Maven would keep its copy of a build that was installed again under the same version.
    pub fn forget_own_builds(&self) -> Result<()> {
        let entries = WalkDir::new(&self.repository).into_iter().flatten();
        let notes = entries.filter(|it| it.file_name() == "_remote.repositories");
        for note in Vec::from_iter(notes) {
            if fs::read_to_string(note.path())?.contains(">own-builds=") {
                fs::remove_dir_all(note.path().with_file_name(""))?;
            }
        }
        Ok(())
    }

    pub fn forget_downloads(&self) -> Result<()> {
        Ok(fs::remove_dir_all(&self.repository)?)
    }

    /// Gives Maven's error if the build fails.
    fn run(&self, goal: &[&str], artifacts: &[Artifact]) -> Result<Option<String>> {
        if self.project.exists() {
            fs::remove_dir_all(&self.project)?;
        }
        // `.mvn` ends Maven's search of the parent folders for a project's settings.
        fs::create_dir_all(self.project.join(".mvn"))?;
        fs::write(self.project.join("pom.xml"), pom(artifacts))?;
        let (output, output_writer) = io::pipe()?;
        let mut child = Command::new(&self.program)
            .args(["--batch-mode", "-DincludeScope=runtime"])
            .args(goal)
            .arg(format!("-Dmaven.repo.local={}", self.repository.display()))
            .current_dir(&self.project)
            .env("JAVA_HOME", host_jdk()?.home)
            .env("MAVEN_OPTS", jvm_options())
            // Maven shares the lock, so that it holds even if we are killed and Maven runs on.
            .stdin(self.lock.try_clone()?)
            .stdout(output_writer.try_clone()?)
            .stderr(output_writer)
            .spawn()
            .with_context(|| format!("cannot run {}", self.program.display()))?;
        let error = self.follow(BufReader::new(output));
        let status = child.wait()?;
        let mut error = error?;
        if error.is_empty() {
            error = status.to_string();
        }
        Ok((!status.success()).then_some(error))
    }

    /// Logs Maven's output, shows its downloads, and gives its error without the advice after it.
    fn follow(&self, output: impl BufRead) -> Result<String> {
        let mut log = File::create(&self.log)?;
        let progress = ProgressBar::new_spinner()
            .with_message(self.task.clone())
            .with_finish(ProgressFinish::AndClear);
        if progress.is_hidden() {
            note!("{}", self.task);
        }
        progress.enable_steady_tick(Duration::from_millis(100));
        let mut errors = Vec::new();
        for line in output.split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_end();
            writeln!(log, "{line}")?;
            if let Some((_, error)) = line.split_once("[ERROR] ") {
                errors.push(error.trim().to_owned());
            } else if line.contains("Downloading from") {
                let file = line.rsplit('/').next().unwrap_or_default();
                progress.set_message(format!("{}: {file}", self.task));
            }
        }
        let errors = errors.join(" ");
        let error = errors.split("-> [Help 1]").next().unwrap_or_default();
        Ok(error.trim_end().to_owned())
    }

    fn explain(&self, error: &str) -> String {
        let cause = error.rsplit(": ").next().unwrap_or(error);
        format!("Maven failed ({cause}); see {}", self.log.display())
    }
}

/// The user's options come last, and so win. A run is too short for the optimising JIT to pay.
fn jvm_options() -> OsString {
    let mut options = OsString::from("-XX:TieredStopAtLevel=1 ");
    options.push(env::var_os("MAVEN_OPTS").unwrap_or_default());
    options
}

fn lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    let file = options.read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            note!("Waiting for another download into the cache");
            file.lock()?;
        }
        Err(TryLockError::Error(error)) => return Err(error),
    }
    Ok(file)
}

fn is_absent(artifact: &Artifact, error: &str) -> bool {
    let Artifact {
        group,
        name,
        version,
        ..
    } = artifact;
    error.contains(&format!(
        "Could not find artifact {group}:{name}:jar:{version}"
    ))
}

/// The versions in the `maven-metadata-REPOSITORY.xml` files of an artifact's folder.
fn listed_versions(folder: &Path) -> Vec<String> {
    let mut versions = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().display().to_string();
        if name.starts_with("maven-metadata-")
            && name.ends_with(".xml")
            && let Ok(text) = fs::read_to_string(entry.path())
            && let Ok(metadata) = roxmltree::Document::parse(&text)
        {
            let listed = metadata
                .descendants()
                .filter(|node| node.has_tag_name("version"));
            versions.extend(listed.filter_map(|node| node.text()).map(str::to_owned));
        }
    }
    versions
}

fn pom(artifacts: &[Artifact]) -> String {
    let dependency = |artifact: &Artifact| {
        format!(
            "    <dependency><groupId>{}</groupId><artifactId>{}</artifactId>\
             <version>{}</version>{}</dependency>\n",
            artifact.group,
            artifact.name,
            artifact.version,
            if artifact.is_sources {
                SOURCES_ALONE
            } else {
                ""
            }
        )
    };
    let dependencies: String = artifacts.iter().map(dependency).collect();
    let repositories = match artifacts.iter().any(Artifact::is_unpublished) {
        true => OWN_BUILDS,
        false => "",
    };
    format!(
        "<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>misjudge</groupId>
  <artifactId>toolchain</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
{repositories}  <dependencies>
{dependencies}  </dependencies>
</project>
"
    )
}
