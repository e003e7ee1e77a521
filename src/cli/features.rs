//! `misjudge features`, and the flags that choose what programs are made of.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::dialect::{Dialect, Feature};
use crate::generate::Focus;
use crate::toolchain::{self, CompilerSpec, Toolchain};

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this compiler's language [default: all]
    compiler: Option<CompilerSpec>,
    /// Print a JSON line for each feature
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Ingredients {
    /// Use just these optional features, in every program; add `others` to let inputs pick more
    #[arg(long, value_name = "NAME,...")]
    features: Option<Focus>,
    /// Also call this library: a jar, a folder of jars or classes, or a Maven group:artifact:version
    #[arg(long = "library", value_name = "LIBRARY")]
    libraries: Vec<String>,
}

impl Ingredients {
    pub fn is_empty(&self) -> bool {
        self.features.is_none() && self.libraries.is_empty()
    }

    pub fn resolve(&self, compiler: &CompilerSpec) -> Result<(Toolchain, Focus)> {
        let toolchain = toolchain::resolve(compiler)?.with_libraries(&self.libraries)?;
        let (focus, dialect) = (self.features.unwrap_or_default(), toolchain.dialect());
        for feature in focus.always.iter() {
            ensure!(
                dialect.has(feature),
                "{} has no feature `{}`; `misjudge features` lists them",
                dialect.name,
                feature.name()
            );
        }
        Ok((toolchain, focus))
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let dialects: Vec<&Dialect> = match &arguments.compiler {
        Some(compiler) => vec![compiler.dialect()],
        None => Dialect::all().iter().collect(),
    };
    let mut out = io::stdout().lock();
    if !arguments.json {
        let columns: String = dialects
            .iter()
            .map(|dialect| format!("{:<8}", dialect.name))
            .collect();
        writeln!(out, "{:<19}{columns}what it adds", "feature")?;
    }
    for feature in Feature::all() {
        let (name, summary) = (feature.name(), feature.summary());
        if arguments.json {
            let languages: Vec<&str> = dialects
                .iter()
                .filter(|it| it.has(feature))
                .map(|it| it.name)
                .collect();
            writeln!(
                out,
                "{}",
                json!({"feature": name, "languages": languages, "summary": summary})
            )?;
        } else {
            let marks: String = dialects
                .iter()
                .map(|it| format!("{:<8}", if it.has(feature) { "yes" } else { "-" }))
                .collect();
            writeln!(out, "{name:<19}{marks}{summary}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
