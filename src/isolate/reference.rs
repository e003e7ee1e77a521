//! Finds a compiler that does with the failing program as it should.

use anyhow::Result;

use super::Settings;
use super::lab::Traced;
use crate::toolchain::{self, Compiler, CompilerSpec, Origin, Toolchain, Version};

/// Each costs the start of a JVM.
const MOST_CANDIDATES: usize = 4;

/// The likeliest first. A build's own release differs from it the least; the default release is
/// the likeliest to have a fix, and the oldest one installed to lack a regression.
pub fn candidates(suspect: &Toolchain) -> Vec<CompilerSpec> {
    let compiler = suspect.compiler;
    let mut all = Vec::from_iter(own_release(suspect));
    let installed = toolchain::installed_releases(compiler).unwrap_or_default();
    let mut others: Vec<CompilerSpec> = installed
        .into_iter()
        .filter(|(version, folder)| {
            folder != suspect.folder()
                && compiler.is_scala_2(&Version::new(version)) == suspect.is_scala_2()
        })
        .map(|(version, home)| match compiler {
            Compiler::Java => CompilerSpec {
                compiler,
                origin: Origin::Folder(home),
            },
            _ => CompilerSpec::release(compiler, &version),
        })
        .collect();
    let default = toolchain::default_version(compiler).filter(|_| !suspect.is_scala_2());
    all.extend(default.map(|version| CompilerSpec::release(compiler, version)));
    all.extend(others.pop());
    all.extend(others.into_iter().next());
    all.extend(match compiler {
        Compiler::Java => Some(Compiler::Ecj.into()),
        Compiler::Ecj => Some(Compiler::Java.into()),
        _ => None::<CompilerSpec>,
    });
    let mut distinct: Vec<CompilerSpec> = Vec::new();
    for spec in all {
        if spec != suspect.spec() && !distinct.contains(&spec) {
            distinct.push(spec);
        }
    }
    distinct.truncate(MOST_CANDIDATES);
    distinct
}

/// For a build in a folder, the release of the version that it states.
pub fn own_release(suspect: &Toolchain) -> Option<CompilerSpec> {
    let compiler = suspect.compiler;
    if compiler == Compiler::Java {
        let mut jdks = toolchain::installed_jdks().into_iter();
        let twin =
            jdks.find(|jdk| jdk.version == suspect.version && jdk.home != suspect.host.home)?;
        return Some(CompilerSpec {
            compiler,
            origin: Origin::Folder(twin.home),
        });
    }
    let is_build = matches!(suspect.spec().origin, Origin::Folder(_));
    (is_build && Version::new(&suspect.version).is_stable())
        .then(|| CompilerSpec::release(compiler, &suspect.version))
}

/// With the suspect's class path, and its flags if they are for the same compiler.
pub fn start(spec: &CompilerSpec, suspect: &Toolchain, settings: &Settings) -> Result<Traced> {
    let is_same = spec.compiler == suspect.compiler;
    let toolchain = Toolchain {
        class_path: suspect.class_path.clone(),
        flags: if is_same {
            suspect.flags.clone()
        } else {
            Vec::new()
        },
        ..toolchain::resolve(spec)?
    };
    Traced::start(&toolchain, settings.time_limit)
}
