//! `misjudge features`, and the flags that choose what programs are made of.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use crate::dialect::ReadsDialect;
use crate::engine;
use crate::idioms;
use anyhow::bail;
use compilers::toolchain::{self, CompilerSpec, Toolchain};
use model::case::Oracles;
use model::case::{Demands, Oracle};
use model::check::FaultKind;
use model::dialect::{Dialect, Feature};
use model::generate::Focus;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this compiler's language [default: all]
    compiler: Option<CompilerSpec>,
    /// List the kinds of fault in ill-typed programs instead
    #[arg(long)]
    faults: bool,
    /// Compile each idiom, alone and nested in others, and print those that the compiler disagrees with
    #[arg(long, requires = "compiler", conflicts_with_all = ["faults", "json"])]
    check: bool,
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
    pub libraries: Vec<String>,
}

#[derive(clap::Args)]
pub struct OracleChoice {
    /// Use just these of inferred, annotated, ill-typed, twins, enumeration, matches, growth, verified, run, emi, dol, rdt, staged, mutants and rewrites [default: all but rdt]
    #[arg(long, value_name = "NAME,...")]
    oracles: Option<Oracles>,
}

impl OracleChoice {
    pub fn is_empty(&self) -> bool {
        self.oracles.is_none()
    }

    pub fn resolve(&self, toolchain: &Toolchain) -> Result<Oracles> {
        engine::oracles(toolchain, self.oracles)
    }
}

impl Ingredients {
    /// Fails, saying why, if none of these oracles can give its programs a feature that is asked for.
    pub fn check_demands(&self, toolchain: &Toolchain, oracles: &[Oracle]) -> Result<()> {
        let Some(focus) = &self.features else {
            return Ok(());
        };
        let recipe = &engine::recipe(toolchain, focus.clone())?;
        let demands = Vec::from_iter(oracles.iter().map(|it| Demands::of(recipe, *it)));
        let features = focus.always.iter().map(|it| -> &str { it.name() });
        let mut named = features.chain(focus.idioms.iter().map(|it| it.as_str()));
        // Their programs are not made of features.
        let has_own_model = |it: &Oracle| {
            matches!(
                it,
                Oracle::Matches | Oracle::Growth | Oracle::Mutants | Oracle::Rewrites
            )
        };
        let Some(name) = named.find(|name| {
            !oracles.iter().all(has_own_model)
                && demands.iter().all(|it| it.names().all(|it| it != *name))
        }) else {
            return Ok(());
        };
        let suits = |it: &Oracle| Demands::of(recipe, *it).names().any(|it| it == name);
        match [Oracle::Inferred, Oracle::IllTyped].into_iter().find(suits) {
            Some(Oracle::IllTyped) => {
                bail!("the feature `{name}` only makes faults, so it needs `ill-typed` programs")
            }
            Some(_) => bail!(
                "the feature `{name}` cannot be in programs that have a fault or go through the back end, so it needs `inferred` ones"
            ),
            None => {
                bail!("the feature `{name}` cannot be in one program with a library or with stages")
            }
        }
    }

    pub fn has_features(&self) -> bool {
        self.features.is_some()
    }

    pub fn resolve(&self, compiler: &CompilerSpec) -> Result<(Toolchain, Focus)> {
        let toolchain = toolchain::resolve(compiler)?.with_libraries(&self.libraries)?;
        let focus = self.features.clone().unwrap_or_default();
        idioms::check_focus(&focus, &toolchain)?;
        Ok((toolchain, focus))
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    if let Some(compiler) = arguments.compiler.as_ref().filter(|_| arguments.check) {
        return super::idioms::check(compiler);
    }
    let dialects: Vec<&Dialect> = match &arguments.compiler {
        Some(compiler) => vec![compiler.dialect()],
        None => Dialect::all().iter().collect(),
    };
    let has =
        |test: &dyn Fn(&Dialect) -> bool| dialects.iter().map(|it| test(it)).collect::<Vec<_>>();
    let (key, heading, rows): (_, _, Vec<_>) = if arguments.faults {
        let subjects = ["X".to_owned(), "Y".to_owned()];
        let row = |kind: FaultKind| {
            (
                kind.name().to_owned(),
                has(&|it| kind.applies_to(it)),
                kind.sentence(&subjects),
            )
        };
        (
            "fault",
            "what is wrong",
            FaultKind::all().map(row).collect(),
        )
    } else {
        let row = |feature: Feature| {
            (
                feature.name().to_owned(),
                has(&|it| it.has(feature)),
                feature.summary().to_owned(),
            )
        };
        (
            "feature",
            "what it adds",
            Feature::all()
                .map(row)
                .chain(idiom_rows(&dialects)?)
                .collect(),
        )
    };
    let width = rows
        .iter()
        .map(|(name, ..)| name.len() + 1)
        .max()
        .unwrap_or_default();
    let mut out = io::stdout().lock();
    if !arguments.json {
        let columns: String = dialects
            .iter()
            .map(|dialect| format!("{:<8}", dialect.name))
            .collect();
        writeln!(out, "{key:<width$}{columns}{heading}")?;
    }
    for (name, marks, summary) in rows {
        if arguments.json {
            let having = dialects.iter().zip(marks).filter(|(_, has)| *has);
            let languages: Vec<&str> = having.map(|(dialect, _)| dialect.name).collect();
            writeln!(
                out,
                "{}",
                json!({key: name, "languages": languages, "summary": summary})
            )?;
        } else {
            let marks: String = marks
                .iter()
                .map(|has| format!("{:<8}", if *has { "yes" } else { "-" }))
                .collect();
            writeln!(out, "{name:<width$}{marks}{summary}")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Files of one name share a row, if they have one summary.
fn idiom_rows(dialects: &[&Dialect]) -> Result<impl Iterator<Item = (String, Vec<bool>, String)>> {
    let mut rows = BTreeMap::new();
    for (column, dialect) in dialects.iter().enumerate() {
        for file in idioms::of_dialect(dialect)? {
            rows.entry((file.name.to_string(), file.summary))
                .or_insert_with(|| vec![false; dialects.len()])[column] = true;
        }
    }
    Ok(rows
        .into_iter()
        .map(|((name, summary), marks)| (name, marks, summary)))
}
