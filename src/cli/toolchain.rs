//! `misjudge toolchain`: lists, fetches and locates compilers.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use compilers::toolchain::{self, Compiler, CompilerSpec, Depth, Origin, Slot, Version};

#[derive(clap::Subcommand)]
pub enum Action {
    /// Show the default and installed releases; for one compiler, every stable release
    List {
        /// kotlin, groovy, java, scala or ecj
        compiler: Option<Compiler>,
        /// Print a line of JSON for each release
        #[arg(long)]
        json: bool,
    },
    /// Fetch what fuzzing with these compilers needs, so that it works offline; repair damaged jars
    Install {
        /// Compilers, each with an optional @VERSION [default: all five, and repair the whole cache]
        #[arg(value_name = "COMPILER")]
        compilers: Vec<CompilerSpec>,
    },
    /// Print a compiler's folder of jars (for java, the JDK's home), fetching it if need be
    Path {
        /// A compiler, with an optional @VERSION [default: the cache's own folder]
        compiler: Option<CompilerSpec>,
    },
}

#[derive(Serialize)]
struct Release {
    compiler: Compiler,
    version: String,
    default: bool,
    /// Present when the release is installed.
    path: Option<PathBuf>,
}

pub fn run(action: &Action) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    match action {
        Action::List { compiler, json } => list(&mut out, *compiler, *json)?,
        Action::Install { compilers } if compilers.is_empty() => {
            for slot in Slot::all()? {
                slot.install(Depth::Content)?;
            }
            install(&mut out, &Compiler::ALL.map(CompilerSpec::from))?;
        }
        Action::Install { compilers } => install(&mut out, compilers)?,
        Action::Path { compiler } => {
            let folder = match compiler {
                Some(spec) => toolchain::resolve(spec)?.folder().to_owned(),
                None => toolchain::cache_dir()?,
            };
            writeln!(out, "{}", folder.display())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn install(out: &mut impl Write, specs: &[CompilerSpec]) -> Result<()> {
    let mut toolchains = Vec::new();
    for spec in specs {
        if let Some(slot) = toolchain::slot_of(spec)? {
            slot.install(Depth::Content)?;
        }
        toolchains.push(toolchain::resolve_installed(spec)?);
    }
    Slot::of_support()?.install(Depth::Content)?;
    for toolchain in toolchains {
        let (label, folder) = (toolchain.label(), toolchain.folder().display());
        let jdk = &toolchain.host.version;
        writeln!(out, "{label} is in {folder} and runs on JDK {jdk}")?;
    }
    Ok(())
}

fn list(out: &mut impl Write, only: Option<Compiler>, json: bool) -> Result<()> {
    let compilers = only
        .as_ref()
        .map_or(&Compiler::ALL[..], std::slice::from_ref);
    for &compiler in compilers {
        for release in releases_of(compiler, only.is_some())? {
            if json {
                writeln!(out, "{}", serde_json::to_string(&release)?)?;
                continue;
            }
            let label = format!("{compiler}@{}", release.version);
            let default = if release.default { "default" } else { "" };
            let place = release.path.map(|path| path.display().to_string());
            let place = place.as_deref().unwrap_or("not installed");
            writeln!(out, "{label:<18} {default:<8} {place}")?;
        }
    }
    Ok(())
}

fn releases_of(compiler: Compiler, with_published: bool) -> Result<Vec<Release>> {
    let installed = toolchain::installed_releases(compiler)?;
    let default = match toolchain::default_version(compiler) {
        Some(pinned) => Some(pinned.to_owned()),
        None => toolchain::resolve(&compiler.into())
            .ok()
            .map(|javac| javac.version),
    };
    let mut versions: Vec<String> = default.iter().cloned().collect();
    versions.extend(installed.iter().map(|(version, _)| version.clone()));
    if with_published {
        for spec in toolchain::releases(compiler)? {
            if let Origin::Release(version) = spec.origin {
                versions.push(version);
            }
        }
    }
    versions.sort_by_key(|version| Version::new(version));
    versions.dedup();
    let describe = |version: String| Release {
        compiler,
        default: default.as_ref() == Some(&version),
        path: installed
            .iter()
            .rfind(|(other, _)| *other == version)
            .map(|(_, path)| path.clone()),
        version,
    };
    Ok(versions.into_iter().map(describe).collect())
}
