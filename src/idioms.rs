//! The files of idioms: those built in, or else those in the folder `MISJUDGE_IDIOMS`.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use compilers::toolchain::{Compiler, Toolchain, Version};
use compilers::user_source::read_text;
use include_dir::{Dir, include_dir};
use model::dialect::{Dialect, Feature};
use model::generate::Focus;
use model::idioms::IdiomFile;
use model::ir::Idiom;
use subject::spelling::did_you_mean;

use crate::dialect::ReadsDialect;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/idioms");

pub fn built_in(dialect: &Dialect) -> Vec<IdiomFile> {
    let files = BUILT_IN
        .get_dir(dialect.language.name())
        .into_iter()
        .flat_map(Dir::files);
    let parse = |file: &include_dir::File<'_>| {
        IdiomFile::parse(
            &file.path().to_string_lossy(),
            file.contents_utf8().unwrap_or_default(),
            dialect,
        )
    };
    files
        .map(|file| parse(file).expect("the tests open every built-in idiom"))
        .collect()
}

fn in_folder(folder: &Path, dialect: &Dialect) -> Result<Vec<IdiomFile>> {
    fs::read_dir(folder)
        .with_context(|| format!("cannot read MISJUDGE_IDIOMS, {}", folder.display()))?;
    let mut paths: Vec<_> = fs::read_dir(folder.join(dialect.language.name()))
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path())
        .collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "toml"));
    paths.sort();
    paths
        .iter()
        .map(|path| IdiomFile::parse(&path.to_string_lossy(), &read_text(path)?, dialect))
        .collect()
}

/// Those that some release of the dialect takes.
pub fn of_dialect(dialect: &Dialect) -> Result<Vec<IdiomFile>> {
    let files = match env::var_os("MISJUDGE_IDIOMS") {
        Some(folder) => in_folder(folder.as_ref(), dialect)?,
        None => built_in(dialect),
    };
    // The two Scalas share a folder.
    Ok(keeping(files, |it| {
        !dialect.scala.weak_inference || it.since.is_none()
    }))
}

pub fn of_release(toolchain: &Toolchain) -> Result<Vec<IdiomFile>> {
    let level = toolchain.language_level();
    let release = Version::new(&level.map_or(toolchain.version.clone(), |it| it.to_string()));
    let takes = |idiom: &Idiom| {
        let is_new_enough = idiom.since.iter().all(|it| {
            !release.is_numbered() || Version::new(it).minor_line() <= release.minor_line()
        });
        // ecj has previews only at the newest level that it knows, and takes one level alone.
        is_new_enough && (toolchain.compiler != Compiler::Ecj || idiom.flags.is_empty())
    };
    Ok(keeping(of_dialect(toolchain.dialect())?, takes))
}

fn keeping(mut files: Vec<IdiomFile>, is_kept: impl Fn(&Idiom) -> bool) -> Vec<IdiomFile> {
    files.retain_mut(|file| {
        file.idioms.retain(|it| is_kept(it));
        !file.idioms.is_empty()
    });
    files
}

/// Fails, saying why, unless the compiler has every feature that is asked for.
pub fn check_focus(focus: &Focus, toolchain: &Toolchain) -> Result<()> {
    let (dialect, usable) = (toolchain.dialect(), of_release(toolchain)?);
    let lacking = |name: &str| format!("{} has no feature `{name}`", dialect.name);
    if let Some(feature) = focus.always.iter().find(|it| !dialect.has(*it)) {
        bail!(
            "{}; `misjudge features` lists them",
            lacking(feature.name())
        );
    }
    let Some(name) = focus
        .idioms
        .iter()
        .find(|name| usable.iter().all(|it| it.name != **name))
    else {
        return Ok(());
    };
    if let Some(file) = of_dialect(dialect)?.iter().find(|it| it.name == *name) {
        let since = file
            .idioms
            .iter()
            .filter_map(|it| it.since.as_deref())
            .min_by_key(|it| Version::new(it));
        let flags = file
            .idioms
            .iter()
            .find(|it| !it.flags.is_empty())
            .map(|it| it.flags.join(" "));
        let needs = since
            .map(|it| format!("{} {it}", dialect.name))
            .into_iter()
            .chain(flags);
        bail!(
            "{} cannot have the feature `{name}`, which needs {}",
            toolchain.label(),
            Vec::from_iter(needs).join(" and ")
        );
    }
    let names = Feature::all()
        .map(|it| it.name())
        .chain(usable.iter().map(|it| it.name.as_str()));
    bail!(
        "{}{}; `misjudge features` lists them",
        lacking(name),
        did_you_mean(name, names)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use subject::source::Language;

    /// A wildcard in a type argument would there be a new type variable.
    #[test]
    fn no_scala_pattern_spells_out_a_type_argument() {
        let pattern = regex::Regex::new(r"case (given |[\w$]+: )[^=<\n]*").unwrap();
        let files = of_dialect(Dialect::of(Language::Scala)).unwrap();
        let mut patterns = 0;
        for idiom in files.iter().flat_map(|it| &it.idioms) {
            for found in pattern.find_iter(&idiom.code).map(|it| it.as_str()) {
                patterns += 1;
                let mut names = idiom.signature.type_params.iter().map(|it| &it.name);
                assert!(
                    !names.any(|it| found.contains(&format!("${it}"))),
                    "{}: {found}",
                    idiom.name
                );
            }
        }
        assert!(patterns > 5);
    }
}
