//! The compilers to ask for a second opinion.

use anyhow::Result;

use super::{Compiler, CompilerSpec, Origin, Toolchain, Version, resolve, sort_flags};

/// Each costs the start of a JVM.
const MOST_PEERS: usize = 4;

impl Toolchain {
    /// Other compilers that may get right what this one gets wrong, the likeliest first.
    /// A build's own release differs from it the least; the default release is
    /// the likeliest to have a fix, and the oldest one installed to lack a regression.
    pub fn peers(&self) -> Vec<CompilerSpec> {
        let compiler = self.compiler;
        let mut all = Vec::from_iter(self.own_release());
        let installed = super::installed_releases(compiler).unwrap_or_default();
        let mut others: Vec<CompilerSpec> = installed
            .into_iter()
            .filter(|(version, folder)| {
                folder != self.folder()
                    && compiler.is_scala_2(&Version::new(version)) == self.is_scala_2()
            })
            .map(|(version, home)| match compiler {
                Compiler::Java => CompilerSpec {
                    compiler,
                    origin: Origin::Folder(home),
                },
                _ => CompilerSpec::release(compiler, &version),
            })
            .collect();
        let default = super::default_version(compiler).filter(|_| !self.is_scala_2());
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
            if spec != self.spec() && !distinct.contains(&spec) {
                distinct.push(spec);
            }
        }
        distinct.truncate(MOST_PEERS);
        distinct
    }

    /// For a build in a folder, the release of the version that it states.
    pub fn own_release(&self) -> Option<CompilerSpec> {
        let compiler = self.compiler;
        if compiler == Compiler::Java {
            let mut jdks = super::installed_jdks().into_iter();
            let twin =
                jdks.find(|jdk| jdk.version == self.version && jdk.home != self.host.home)?;
            return Some(CompilerSpec {
                compiler,
                origin: Origin::Folder(twin.home),
            });
        }
        let is_build = matches!(self.spec().origin, Origin::Folder(_));
        (is_build && Version::new(&self.version).is_stable())
            .then(|| CompilerSpec::release(compiler, &self.version))
    }

    /// Another compiler with this one's libraries, and those of its flags that the other knows.
    pub fn counterpart(&self, spec: &CompilerSpec) -> Result<Self> {
        Ok(Self {
            class_path: self.class_path.clone(),
            libraries: self.libraries.clone(),
            flags: match spec.compiler == self.compiler {
                true => self.flags.clone(),
                false => sort_flags(spec.compiler, &self.flags).0,
            },
            ..resolve(spec)?
        })
    }
}
