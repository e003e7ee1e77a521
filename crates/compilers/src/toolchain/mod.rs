//! Finds or fetches a compiler, and a JDK to run it on.

mod build;
mod cache;
mod catalog;
mod compiler;
mod home;
mod inventory;
mod jar;
mod java_level;
mod jdk;
mod layout;
mod libraries;
mod maven;
mod peers;
mod pins;
mod plain_flags;
mod releases;
mod source_jars;
mod spec;
mod version;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use jar::Jar;
use layout::Layout;

pub use cache::Slot;
pub use compiler::Compiler;
pub use home::cache_dir;
pub use inventory::Depth;
pub use jdk::{Jdk, host_jdk, installed_jdks};
pub use libraries::resolve_libraries;
pub use maven::find_maven;
pub use pins::default_version;
pub use plain_flags::sort_flags;
pub use releases::releases;
pub use source_jars::SourceJars;
pub use spec::{CompilerSpec, Origin};
pub use version::Version;

/// A compiler that is on disk and ready to start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toolchain {
    pub compiler: Compiler,
    pub version: String,
    /// What `folder` gives.
    pub folder: PathBuf,
    /// In the order of a class path; empty for javac, which is part of `host`.
    pub jars: Vec<PathBuf>,
    pub host: Jdk,
    /// The newest Java that this build of ecj knows.
    pub newest_java: Option<u32>,
    /// Jars and class folders that programs may use, beside the language's own library.
    pub class_path: Vec<PathBuf>,
    /// What the user named for the class path, with paths made absolute.
    pub libraries: Vec<String>,
    /// Further options for the compiler.
    pub flags: Vec<String>,
}

const FIRST_JAVA_WITH_PATTERNS: u32 = 21;

impl Toolchain {
    /// Whether it reads all the patterns and guards that our matches have.
    pub fn has_patterns(&self) -> bool {
        let version = Version::new(&self.version);
        match self.compiler {
            Compiler::Java | Compiler::Ecj => {
                self.host.feature >= FIRST_JAVA_WITH_PATTERNS
                    && self.language_level() >= Some(FIRST_JAVA_WITH_PATTERNS)
            }
            Compiler::Kotlin => !version.is_numbered() || version.minor_line() >= (2, 2),
            Compiler::Scala => true,
            Compiler::Groovy => false,
        }
    }

    /// A name for people, such as `groovy@4.0.0`. A build in a folder has the version that its
    /// jars state, so only `spec` tells it from the release.
    pub fn label(&self) -> String {
        format!("{}@{}", self.compiler, self.version)
    }

    /// All that decides a verdict, such as `ecj@3.39.0 on JDK 25.0.3, reading Java 22`.
    pub fn describe(&self) -> String {
        let mut text = format!("{} on JDK {}", self.label(), self.host.version);
        text.extend(
            self.language_level()
                .map(|it| format!(", reading Java {it}")),
        );
        if !self.flags.is_empty() {
            text += &format!(", with {}", self.flags.join(" "));
        }
        text
    }

    /// Scala 2 and Scala 3 share a name, but are separate compilers of different dialects.
    pub fn is_scala_2(&self) -> bool {
        self.compiler.is_scala_2(&Version::new(&self.version))
    }

    /// Puts jars, folders and Maven coordinates on the class path.
    pub fn with_libraries(self, libraries: &[String]) -> Result<Self> {
        let absolute = |name: &String| {
            fs::canonicalize(name)
                .map_or_else(|_| name.clone(), |path| path.to_string_lossy().into_owned())
        };
        Ok(Self {
            class_path: resolve_libraries(libraries)?,
            libraries: libraries.iter().map(absolute).collect(),
            ..self
        })
    }

    pub fn with_options(mut self, options: &[String]) -> Self {
        self.flags.extend_from_slice(options);
        self
    }

    /// The absolute folder of the jars, or the JDK's home for javac.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether one of its jars has a file of this name. It opens them all.
    pub fn has_file(&self, name: &str) -> Result<bool> {
        let jars = self.jars.iter().map(|jar| Jar::open(jar));
        Ok(jars
            .collect::<Result<Vec<_>>>()?
            .iter()
            .any(|jar| jar.has(name)))
    }

    /// Resolves to this compiler again, from any working folder.
    pub fn spec(&self) -> CompilerSpec {
        let is_release = Slot::of_release(self.compiler, &self.version)
            .is_ok_and(|it| fs::canonicalize(it.folder).is_ok_and(|it| it == self.folder));
        let origin = if is_release {
            Origin::Release(self.version.clone())
        } else {
            Origin::Folder(self.folder().to_owned())
        };
        CompilerSpec {
            compiler: self.compiler,
            origin,
        }
    }
}

/// Fetches the compiler if need be, and picks a JDK that it runs on.
pub fn resolve(spec: &CompilerSpec) -> Result<Toolchain> {
    if let Some(slot) = slot_of(spec)? {
        slot.install(Depth::Size)?;
    }
    resolve_installed(spec)
}

/// As `resolve`, for what is on disk already.
pub fn resolve_installed(spec: &CompilerSpec) -> Result<Toolchain> {
    match (slot_of(spec)?, &spec.origin) {
        (Some(slot), _) => from_jars(spec.compiler, &slot.folder, release_of(spec)),
        (None, Origin::Folder(folder)) if spec.compiler != Compiler::Java => {
            from_jars(spec.compiler, folder, None)
        }
        (None, origin) => resolve_javac(origin),
    }
}

/// `None` for a folder and for javac, which are not in the cache.
pub fn slot_of(spec: &CompilerSpec) -> Result<Option<Slot>> {
    let Some(version) = release_of(spec) else {
        return Ok(None);
    };
    ensure_supported(spec.compiler, version)?;
    Slot::of_release(spec.compiler, version).map(Some)
}

fn release_of(spec: &CompilerSpec) -> Option<&str> {
    let default = default_version(spec.compiler)?;
    match &spec.origin {
        Origin::Default => Some(default),
        Origin::Release(version) => Some(version),
        Origin::Folder(_) => None,
    }
}

fn resolve_javac(origin: &Origin) -> Result<Toolchain> {
    let host = match origin {
        Origin::Default => jdk::for_default_javac()?,
        Origin::Release(version) => jdk::with_version(version)?,
        Origin::Folder(home) => Jdk::at(home)?,
    };
    Ok(Toolchain {
        compiler: Compiler::Java,
        version: host.version.clone(),
        folder: host.home.clone(),
        jars: Vec::new(),
        host,
        newest_java: None,
        class_path: Vec::new(),
        libraries: Vec::new(),
        flags: Vec::new(),
    })
}

fn from_jars(compiler: Compiler, folder: &Path, release: Option<&str>) -> Result<Toolchain> {
    let Layout {
        folder,
        jars,
        build,
    } = Layout::read(compiler, folder)?;
    let version = release.map(str::to_owned).or(build.version);
    let newest_jdk = version.as_ref().map_or(u32::MAX, |version| {
        catalog::newest_jdk(compiler, &Version::new(version))
    });
    let version = version.unwrap_or_else(|| "unknown".to_owned());
    ensure_supported(compiler, &version)?;
    // ecj reads no newer Java than its JDK's, so it gets a JDK that does not hold it back.
    let wanted = build.newest_java.map_or(0, jdk::nearest_available);
    let host = jdk::host_within(build.oldest_jdk.max(wanted), newest_jdk)
        .with_context(|| format!("cannot run {compiler}@{version}"))?;
    Ok(Toolchain {
        compiler,
        version,
        folder,
        jars,
        host,
        newest_java: build.newest_java,
        class_path: Vec::new(),
        libraries: Vec::new(),
        flags: Vec::new(),
    })
}

fn ensure_supported(compiler: Compiler, version: &str) -> Result<()> {
    let parsed = Version::new(version);
    ensure!(
        !compiler.is_scala_2(&parsed) || parsed.minor_line() == (2, 13),
        "cannot run scala@{version}: of Scala 2, only 2.13 is supported"
    );
    Ok(())
}

/// The jars of ASM, with which the harness instruments a compiler.
pub fn support_jars() -> Result<Vec<PathBuf>> {
    Slot::of_support()?.install(Depth::Size)
}

/// The releases in the cache with their folders, oldest first; for javac, the JDKs found.
pub fn installed_releases(compiler: Compiler) -> Result<Vec<(String, PathBuf)>> {
    if compiler == Compiler::Java {
        let jdks = installed_jdks().into_iter();
        return Ok(jdks.map(|jdk| (jdk.version, jdk.home)).collect());
    }
    let with_folder = |version: String| {
        let slot = Slot::of_release(compiler, &version)?;
        Ok((version, slot.folder))
    };
    let versions = cache::folders_in(compiler.name())?;
    versions.into_iter().map(with_folder).collect()
}
