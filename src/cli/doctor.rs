//! `misjudge doctor`: what this machine has and lacks. It fetches nothing.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::toolchain::{self, Compiler};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of JSON for each item
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Item {
    item: &'static str,
    found: bool,
    /// Whether misjudge cannot run without it.
    required: bool,
    detail: String,
}

impl Item {
    fn optional(item: &'static str, state: Result<String>) -> Self {
        Self {
            item,
            found: state.is_ok(),
            required: false,
            detail: state.unwrap_or_else(|error| format!("{error:#}")),
        }
    }

    fn required(item: &'static str, state: Result<String>) -> Self {
        Self {
            required: true,
            ..Self::optional(item, state)
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let items = examine();
    let mut out = io::stdout().lock();
    for item in &items {
        if arguments.json {
            writeln!(out, "{}", serde_json::to_string(item)?)?;
        } else {
            let state = match (item.found, item.required) {
                (true, _) => "ok",
                (false, true) => "MISSING",
                (false, false) => "absent",
            };
            writeln!(out, "{state:<8} {:<11} {}", item.item, item.detail)?;
        }
    }
    let missing = items.iter().filter(|item| item.required && !item.found);
    let missing: Vec<&str> = missing.map(|item| item.item).collect();
    ensure!(
        missing.is_empty(),
        "cannot run without: {}",
        missing.join(", ")
    );
    Ok(ExitCode::SUCCESS)
}

fn examine() -> Vec<Item> {
    let asm = Item::optional("asm", support_jars());
    // Fuzzing any compiler takes ASM, so without it Maven must be there to fetch it.
    let maven = Item {
        required: !asm.found,
        ..Item::optional("maven", maven())
    };
    let mut items = vec![
        Item::required("jdk", jdks()),
        Item::required("cache", writable_cache()),
        maven,
        asm,
    ];
    items.extend(Compiler::ALL.map(|each| Item::optional(each.name(), default_release(each))));
    items.push(Item::optional(
        "c++",
        program(
            &["c++", "g++", "clang++", "cl"],
            "needed only to build misjudge or its fuzz targets",
        ),
    ));
    items.push(Item::optional(
        "cargo-fuzz",
        program(
            &["cargo-fuzz"],
            "needed only for `cargo fuzz`; run `cargo install cargo-fuzz`",
        ),
    ));
    items
}

fn jdks() -> Result<String> {
    let host = toolchain::host_jdk()?;
    let mut detail = format!("{} at {}", host.version, host.home.display());
    for other in toolchain::installed_jdks() {
        if other != host {
            detail += &format!("; also {} at {}", other.version, other.home.display());
        }
    }
    Ok(detail)
}

fn writable_cache() -> Result<String> {
    let folder = toolchain::cache_dir()?;
    tempfile::tempfile_in(&folder)
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(folder.display().to_string())
}

fn maven() -> Result<String> {
    Ok(toolchain::find_maven()?.display().to_string())
}

fn support_jars() -> Result<String> {
    ensure!(toolchain::has_support_jars()?, "fetched on first use");
    Ok("installed".to_owned())
}

fn default_release(compiler: Compiler) -> Result<String> {
    if let Some(version) = toolchain::default_version(compiler) {
        let installed = toolchain::installed_releases(compiler)?;
        ensure!(
            installed.iter().any(|(other, _)| other == version),
            "{version} is fetched on first use"
        );
    }
    let toolchain = toolchain::resolve(&compiler.into())?;
    let (version, jdk) = (toolchain.version, toolchain.host.version);
    Ok(format!("{version} on JDK {jdk}"))
}

fn program(names: &[&str], purpose: &'static str) -> Result<String> {
    let path = names.iter().find_map(|name| which::which(name).ok());
    Ok(path.context(purpose)?.display().to_string())
}
