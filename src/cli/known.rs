//! `misjudge known`: the known-bug lists.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

use crate::dialect::shares_bugs;
use crate::report;
use crate::triage::finding::Known;
use crate::triage::grade::{Grade, grade};
use crate::triage::known::{built_in, users_list};
use crate::triage::store::{self, FINDING_FILE, Store};
use compilers::toolchain::{Compiler, CompilerSpec};
use model::oracle::Symptom;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
    /// The list to use instead of your own, which is MISJUDGE_KNOWN or among your settings
    #[arg(long, global = true, value_name = "DIR")]
    list: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Mark a finding as known, and copy it into your list
    Add {
        /// A finding's folder
        finding: PathBuf,
        /// The bug's page in the compiler's tracker
        #[arg(long, value_name = "URL", value_parser = parse_link)]
        link: Option<String>,
        /// Why the compiler is wrong, or anything else to remember
        #[arg(long, value_name = "TEXT")]
        note: Option<String>,
    },
    /// Show the built-in known bugs and your own
    List {
        /// kotlin, groovy, java, scala or ecj; by default all
        compiler: Option<CompilerSpec>,
        /// Print a line of JSON for each bug
        #[arg(long)]
        json: bool,
    },
    /// Delete an entry from your list
    Remove { id: String },
}

#[derive(Serialize)]
struct JsonLine<'a> {
    id: &'a str,
    list: &'a str,
    compiler: &'a CompilerSpec,
    symptom: Symptom,
    signature: &'a str,
    title: String,
    grade: Grade,
    #[serde(flatten)]
    known: Known,
}

fn parse_link(text: &str) -> Result<String> {
    ensure!(report::is_web_link(text), "expected an http or https URL");
    Ok(text.to_owned())
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let folder = &arguments.list.clone().map_or_else(users_list, Ok)?;
    match &arguments.action {
        Action::Add {
            finding,
            link,
            note,
        } => {
            let (link, note) = (link.clone(), note.clone());
            add(folder, finding, Known { link, note })?;
        }
        Action::List { compiler, json } => {
            list(folder, compiler.as_ref().map(|it| it.compiler), *json)?;
        }
        Action::Remove { id } => remove(folder, id)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn add(list: &Path, folder: &Path, given: Known) -> Result<()> {
    let mut record = store::read(folder)?;
    let entry = Store::at(list).folder_of(&record.finding.id);
    let is_listed = entry.join(FINDING_FILE).exists();
    let listed = store::read(&entry).ok();
    if let Some(listed) = &listed {
        ensure!(
            shares_bugs(&listed.finding.compiler, &record.finding.compiler)
                && listed.finding.shape.is_same_bug(&record.finding.shape),
            "{} is another bug; rename the finding's folder",
            entry.display()
        );
        record.add_forms_of(listed);
    }
    let earlier = [
        listed.and_then(|it| it.finding.known),
        record.finding.known.take(),
    ];
    let known = earlier.into_iter().flatten().fold(given, |new, old| Known {
        link: new.link.or(old.link),
        note: new.note.or(old.note),
    });
    record.finding.known = Some(known);
    if is_listed {
        store::write_sources(&entry, &record)?;
    } else {
        store::create(&entry, &record)?;
    }
    for folder in [&entry, folder] {
        store::update(folder, &record.finding)?;
        if folder.join(report::MARKDOWN_FILE).exists() {
            report::write_finding(folder, &record)?;
        }
    }
    let done = if is_listed { "Updated" } else { "Added" };
    Ok(writeln!(io::stdout(), "{done} {}", entry.display())?)
}

fn list(folder: &Path, compiler: Option<Compiler>, json: bool) -> Result<()> {
    let mut out = io::stdout().lock();
    for (list, records) in [
        ("built-in", built_in()),
        ("user", &Store::at(folder).load()?),
    ] {
        let findings = records.iter().map(|record| &record.finding);
        for finding in findings.filter(|it| compiler.is_none_or(|c| c == it.compiler.compiler)) {
            let line = JsonLine {
                id: &finding.id,
                list,
                compiler: &finding.compiler,
                symptom: finding.symptom,
                signature: &finding.signature,
                title: crate::triage::title::title(finding),
                grade: grade(finding).0,
                known: finding.known.clone().unwrap_or_default(),
            };
            if json {
                writeln!(out, "{}", serde_json::to_string(&line)?)?;
                continue;
            }
            writeln!(out, "{} ({list}, found on {})", line.id, line.compiler)?;
            let details = [Some(line.title), line.known.link, line.known.note];
            for detail in details.iter().flatten().flat_map(|it| it.lines()) {
                writeln!(out, "  {detail}")?;
            }
        }
    }
    Ok(())
}

fn remove(list: &Path, id: &str) -> Result<()> {
    let entry = Store::at(list).folder_of(id);
    let is_bare_name = Path::new(id).file_name().is_some_and(|name| name == id);
    if !is_bare_name || !entry.join(FINDING_FILE).exists() {
        if built_in().iter().any(|record| record.finding.id == id) {
            bail!("{id} is built in; `misjudge fuzz --no-known` ignores the lists");
        }
        bail!("{} has no entry {id}", list.display());
    }
    fs::remove_dir_all(&entry).with_context(|| format!("cannot remove {}", entry.display()))?;
    Ok(writeln!(io::stdout(), "Removed {}", entry.display())?)
}
