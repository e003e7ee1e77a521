//! The compiler's own source files.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;

use super::jar::{Jar, name_of};
use super::{Compiler, Depth, Origin, Slot, Toolchain};

#[derive(Default)]
pub struct SourceJars {
    jars: Vec<Jar>,
    /// By a file's name: each jar that has one, and its path there.
    entries: HashMap<String, Vec<(usize, String)>>,
}

impl SourceJars {
    /// A release's are fetched. A build has them in its folder, or has none.
    pub fn of(toolchain: &Toolchain) -> Result<Self> {
        let paths: Vec<PathBuf> = match toolchain.spec().origin {
            _ if toolchain.compiler == Compiler::Java => {
                vec![toolchain.host.home.join("lib/src.zip")]
            }
            Origin::Folder(folder) => {
                let files = folder.read_dir()?.flatten().map(|it| it.path());
                files
                    .filter(|it| name_of(it).ends_with("-sources.jar"))
                    .collect()
            }
            _ => Slot::of_sources(toolchain.compiler, &toolchain.version)?.install(Depth::Size)?,
        };
        let mut sources = Self::default();
        for (index, path) in paths.iter().enumerate() {
            let jar = Jar::open(path)?;
            for entry in jar.entries() {
                let namesakes = sources.entries.entry(name_of(entry.as_ref())).or_default();
                namesakes.push((index, entry));
            }
            sources.jars.push(jar);
        }
        Ok(sources)
    }

    /// `file` is in its package's folder, which Kotlin and Scala need not keep to.
    pub fn text(&mut self, file: &str) -> Option<String> {
        let namesakes = self.entries.get(&name_of(file.as_ref()))?;
        let in_package = namesakes.iter().find(|(_, entry)| entry.ends_with(file));
        let (jar, entry) = in_package.or(namesakes.first().filter(|_| namesakes.len() == 1))?;
        self.jars[*jar].text(entry)
    }
}
