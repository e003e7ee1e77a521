//! Reads a file of idioms: one feature, with its forms. `docs/idioms.md` describes the format.

#[cfg(test)]
mod tests;
mod validate;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};
use serde::Deserialize;
use toml::Spanned;

use crate::dialect::Dialect;
use crate::ir::idiom::{IdiomKind, Signature};
use crate::ir::{Class, ClassKind, Idiom, Name, Ty, parse};

pub const MAX_BYTES: usize = 1 << 16;

/// One optional feature.
#[derive(Clone, Debug)]
pub struct IdiomFile {
    pub name: Name,
    pub summary: String,
    /// As those of a built-in feature.
    pub odds: u64,
    pub idioms: Vec<Arc<Idiom>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    summary: String,
    odds: Option<u8>,
    #[serde(default)]
    crash_only: bool,
    since: Option<String>,
    #[serde(default)]
    flags: Vec<String>,
    #[serde(default)]
    imports: Vec<String>,
    #[serde(default)]
    study: Vec<String>,
    declarations: Option<Spanned<String>>,
    #[serde(default)]
    java: BTreeMap<Name, String>,
    #[serde(default)]
    class: BTreeMap<Name, Spanned<Form>>,
    #[serde(default, rename = "type")]
    types: BTreeMap<Name, Spanned<Form>>,
    #[serde(default)]
    code: BTreeMap<Name, Spanned<Form>>,
    #[serde(default)]
    option: BTreeMap<Name, Spanned<Form>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Form {
    signature: String,
    text: String,
    declarations: Option<String>,
    java: BTreeMap<Name, String>,
    since: Option<String>,
    flags: Vec<String>,
    study: Vec<String>,
    gives: Option<Name>,
    fault: Option<String>,
    older_level: bool,
    joint: bool,
}

impl IdiomFile {
    /// The file's name is the feature's. An error starts with `path` and the line.
    pub fn parse(path: &str, text: &str, dialect: &Dialect) -> Result<Self> {
        let at = |offset: usize, message: &str| {
            let line = 1 + text.bytes().take(offset).filter(|it| *it == b'\n').count();
            anyhow!("{path}:{line}: {message}")
        };
        ensure!(
            text.len() <= MAX_BYTES,
            "{path} is larger than the limit of {MAX_BYTES} bytes"
        );
        let file: File = toml::from_str(text)
            .map_err(|error| at(error.span().map_or(0, |it| it.start), error.message()))?;
        let name = path
            .rsplit('/')
            .next()
            .unwrap_or(path)
            .trim_end_matches(".toml");
        validate::feature_name(name).map_err(|message| at(0, &message))?;
        if let Some(shared) = &file.declarations {
            validate::plain(shared.get_ref())
                .map_err(|message| at(shared.span().start, &message))?;
        }
        let tables = [
            (IdiomKind::Class, &file.class),
            (IdiomKind::Type, &file.types),
            (IdiomKind::Code, &file.code),
            (IdiomKind::Flags, &file.option),
        ];
        let mut idioms: Vec<Arc<Idiom>> = Vec::new();
        for (kind, table) in tables {
            for (form_name, form) in table {
                let idiom = file
                    .idiom(name, (kind, form_name, form.get_ref()), dialect)
                    .and_then(|it| validate::idiom(it, &idioms, dialect));
                idioms.push(
                    idiom
                        .map_err(|message| {
                            at(form.span().start, &format!("{form_name}: {message}"))
                        })?
                        .into(),
                );
            }
        }
        ensure!(
            !idioms.is_empty(),
            at(0, "it has no class, type, code or option")
        );
        Ok(Self {
            name: name.into(),
            summary: file.summary,
            odds: file.odds.unwrap_or(1).into(),
            idioms,
        })
    }
}

impl File {
    fn idiom(
        &self,
        feature: &str,
        (kind, name, form): (IdiomKind, &Name, &Form),
        dialect: &Dialect,
    ) -> Result<Idiom, String> {
        let mut signature = match kind {
            IdiomKind::Class => {
                let (class, type_params) = parse::class_header(&form.signature)?;
                let result = Ty::Class(class, type_params.iter().map(|it| it.ty()).collect());
                Signature {
                    type_params,
                    result,
                    ..Signature::default()
                }
            }
            _ => parse::signature(&form.signature)?,
        };
        self.qualify_classes(&mut signature, feature);
        let shared = self.declarations.iter().map(Spanned::get_ref);
        Ok(Idiom {
            name: format!("{feature}/{name}").into(),
            dialect: dialect.name.into(),
            kind: if form.older_level {
                IdiomKind::OlderLevel
            } else {
                kind
            },
            signature,
            code: lines(&form.text),
            declarations: shared
                .chain(&form.declarations)
                .map(|it| lines(it))
                .collect(),
            java: self
                .java
                .iter()
                .chain(&form.java)
                .map(|(class, text)| (class.clone(), lines(text)))
                .collect(),
            imports: self.imports.clone(),
            flags: [&self.flags[..], &form.flags].concat(),
            since: form.since.clone().or(self.since.clone()),
            gives: form.gives.clone(),
            fault: form.fault.clone(),
            is_joint: form.joint,
            is_crash_only: self.crash_only,
            study: [&self.study[..], &form.study].concat(),
        })
    }

    /// A qualified name makes the file's classes those of a library.
    fn qualify_classes(&self, signature: &mut Signature, feature: &str) {
        let headers = self
            .class
            .values()
            .filter_map(|it| parse::class_header(&it.get_ref().signature).ok());
        let own: Vec<Name> = headers.map(|(name, _)| name).collect();
        let mut qualify = |ty: &mut Ty| {
            if let Ty::Class(name, _) = ty
                && own.contains(name)
            {
                *name = format!("{feature}.{name}").into();
            }
        };
        for hole in &mut signature.holes {
            hole.ty.walk(&mut qualify);
            hole.binders
                .iter_mut()
                .for_each(|it| it.ty.walk(&mut qualify));
        }
        signature.result.walk(&mut qualify);
    }
}

/// Without the line ends of Windows, or space at the end.
fn lines(text: &str) -> String {
    Vec::from_iter(text.trim().lines().map(str::trim_end)).join("\n")
}

/// The class that an idiom writes, if it is of that kind.
pub fn class_of(idiom: &Arc<Idiom>) -> Option<Class> {
    let name = idiom
        .signature
        .result
        .class_name()
        .filter(|_| idiom.kind == IdiomKind::Class)?;
    Some(Class {
        type_params: idiom.signature.type_params.clone(),
        idiom: Some(idiom.clone()),
        ..Class::new(name.clone(), ClassKind::Final)
    })
}
