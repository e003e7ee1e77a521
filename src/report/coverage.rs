//! What some programs reach of a type checker, as a page and in lcov's format.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::templates;
use crate::files::write_atomically;
use compilers::jvm::ProbedMethod;
use compilers::toolchain::SourceJars;

pub const COVERAGE_PAGE: &str = "coverage.html";
pub const LCOV_FILE: &str = "lcov.info";

pub struct Coverage {
    pub compiler: String,
    pub programs: usize,
    pub methods: Vec<ProbedMethod>,
    pub edges: BTreeSet<usize>,
}

/// A package, a class or a method.
#[derive(Default, Serialize)]
struct Part {
    name: String,
    probes: usize,
    hit: usize,
    /// Those that miss the most come first.
    parts: Vec<Part>,
    /// Of a method: each line that has a missed probe, with its text if that is known.
    missed: Vec<(u32, String)>,
}

#[derive(Serialize)]
struct Page {
    programs: usize,
    whole: Part,
}

impl Part {
    fn of(name: &str, mut parts: Vec<Part>) -> Self {
        parts.sort_by_key(|it| std::cmp::Reverse(it.probes - it.hit));
        Self {
            name: name.to_owned(),
            probes: parts.iter().map(|it| it.probes).sum(),
            hit: parts.iter().map(|it| it.hit).sum(),
            parts,
            missed: Vec::new(),
        }
    }
}

impl Coverage {
    pub fn write(&self, folder: &Path, sources: &mut SourceJars) -> Result<()> {
        write_atomically(&folder.join(LCOV_FILE), self.lcov()?.as_bytes())?;
        let page = Page {
            programs: self.programs,
            whole: self.tree(sources),
        };
        let page = templates::render(COVERAGE_PAGE, &page)?;
        write_atomically(&folder.join(COVERAGE_PAGE), page.as_bytes())
    }

    fn by_file(&self) -> BTreeMap<&str, Vec<&ProbedMethod>> {
        let mut files: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for method in &self.methods {
            files.entry(&method.file).or_default().push(method);
        }
        files
    }

    /// Each probe's line, and whether it was hit.
    fn probes(&self, method: &ProbedMethod) -> Vec<(u32, bool)> {
        let hits = method.probes.clone().map(|it| self.edges.contains(&it));
        method.lines.iter().copied().zip(hits).collect()
    }

    fn tree(&self, sources: &mut SourceJars) -> Part {
        let mut packages: BTreeMap<&str, BTreeMap<&str, Vec<Part>>> = BTreeMap::new();
        for (file, methods) in self.by_file() {
            let text = sources.text(file).unwrap_or_default();
            let lines: Vec<&str> = text.lines().map(str::trim).collect();
            let with_text = |line: u32| {
                (
                    line,
                    lines
                        .get(line as usize - 1)
                        .copied()
                        .unwrap_or_default()
                        .to_owned(),
                )
            };
            for method in methods {
                let probes = self.probes(method);
                let missed = probes.iter().filter(|(line, is_hit)| !is_hit && *line > 0);
                let missed: BTreeSet<u32> = missed.map(|it| it.0).collect();
                let (package, class) = method.class.rsplit_once('.').unwrap_or_default();
                packages
                    .entry(package)
                    .or_default()
                    .entry(class)
                    .or_default()
                    .push(Part {
                        name: method
                            .signature
                            .split('(')
                            .next()
                            .unwrap_or_default()
                            .to_owned(),
                        probes: probes.len(),
                        hit: probes.iter().filter(|it| it.1).count(),
                        parts: Vec::new(),
                        missed: missed.into_iter().map(with_text).collect(),
                    });
            }
        }
        let packages = packages.into_iter().map(|(package, classes)| {
            let classes = classes
                .into_iter()
                .map(|(class, methods)| Part::of(class, methods));
            Part::of(package, classes.collect())
        });
        Part::of(&self.compiler, packages.collect())
    }

    /// A probe is a branch, and a line counts as run if any of its probes was hit.
    fn lcov(&self) -> Result<String, fmt::Error> {
        let mut out = String::new();
        for (file, methods) in self.by_file() {
            writeln!(out, "SF:{file}")?;
            let (mut lines, mut functions, mut branches) =
                (BTreeMap::new(), Vec::new(), Vec::new());
            for (block, method) in methods.into_iter().enumerate() {
                let mut probes = self.probes(method);
                let is_run = probes.iter().any(|it| it.1);
                probes.retain(|(line, _)| *line > 0);
                let Some((first, _)) = probes.iter().min() else {
                    continue;
                };
                writeln!(
                    out,
                    "FN:{first},{0}\nFNDA:{1},{0}",
                    method.name(),
                    u8::from(is_run)
                )?;
                functions.push(is_run);
                for (branch, (line, is_hit)) in probes.into_iter().enumerate() {
                    writeln!(out, "BRDA:{line},{block},{branch},{}", u8::from(is_hit))?;
                    branches.push(is_hit);
                    *lines.entry(line).or_default() |= is_hit;
                }
            }
            for (line, is_hit) in &lines {
                writeln!(out, "DA:{line},{}", u8::from(*is_hit))?;
            }
            for (kind, hits) in [
                ("FN", functions),
                ("BR", branches),
                ("L", lines.into_values().collect()),
            ] {
                let hit = hits.iter().filter(|it| **it).count();
                writeln!(out, "{kind}F:{}\n{kind}H:{hit}", hits.len())?;
            }
            writeln!(out, "end_of_record")?;
        }
        Ok(out)
    }
}
