//! `misjudge doctor`: what this machine has and lacks. It fetches nothing.

use std::env;
use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Serialize;

use compilers::jvm::{Entry, Options, WarmCompiler};
use compilers::toolchain::{self, Compiler, CompilerSpec, Depth, Slot, Toolchain};
use subject::note;

const REPAIR: &str = "`misjudge toolchain install` fetches it again";

#[derive(clap::Args)]
pub struct Arguments {
    /// Also start these compilers, each with an optional @VERSION or @PATH, and say whether
    /// fuzzing takes the fast path
    #[arg(value_name = "COMPILER")]
    compilers: Vec<CompilerSpec>,
    /// Print a line of JSON for each item
    #[arg(long)]
    json: bool,
    /// A process gets one JVM, so each compiler starts in a child
    #[arg(long, hide = true)]
    start: Option<CompilerSpec>,
}

#[derive(Serialize)]
struct Item {
    item: String,
    found: bool,
    /// Whether its lack makes `doctor` fail.
    required: bool,
    damaged: bool,
    /// Of a compiler that was started.
    #[serde(skip_serializing_if = "Option::is_none")]
    fast: Option<bool>,
    detail: String,
}

impl Item {
    fn optional(item: &str, state: Result<String>) -> Self {
        Self {
            item: item.to_owned(),
            found: state.is_ok(),
            required: false,
            damaged: false,
            fast: None,
            detail: state.unwrap_or_else(|error| format!("{error:#}")),
        }
    }

    fn required(item: &str, state: Result<String>) -> Self {
        Self {
            required: true,
            ..Self::optional(item, state)
        }
    }

    /// `None` unless the slot is installed and damaged.
    fn damaged(item: &str, slot: &Slot, depth: Depth) -> Option<Self> {
        let damage = slot.is_installed().then(|| slot.damage(depth))?;
        let damage = damage.unwrap_or_else(|error| Some(format!("{error:#}")))?;
        Some(Self {
            damaged: true,
            ..Self::required(item, Err(anyhow!("{damage}; {REPAIR}")))
        })
    }

    fn state(&self) -> &'static str {
        match (self.found, self.required) {
            _ if self.damaged => "DAMAGED",
            _ if self.fast == Some(false) => "slow",
            (true, _) => "ok",
            (false, true) => "MISSING",
            (false, false) => "absent",
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut out = io::stdout().lock();
    if let Some(spec) = &arguments.start {
        let answer = start_here(spec).map_err(|error| format!("{error:#}"));
        writeln!(out, "\n{}", serde_json::to_string(&answer)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut lacking = Vec::new();
    let named = arguments.compilers.iter().map(named);
    for item in examine().into_iter().chain(named) {
        if arguments.json {
            writeln!(out, "{}", serde_json::to_string(&item)?)?;
        } else {
            writeln!(out, "{:<8} {:<11} {}", item.state(), item.item, item.detail)?;
        }
        if item.required && !item.found && !lacking.contains(&item.item) {
            lacking.push(item.item);
        }
    }
    ensure!(
        lacking.is_empty(),
        "cannot run without: {}",
        lacking.join(", ")
    );
    if arguments.compilers.is_empty() && !arguments.json {
        note!("`misjudge doctor COMPILER` starts that compiler, and says if it has the fast path");
    }
    Ok(ExitCode::SUCCESS)
}

fn examine() -> Vec<Item> {
    let support = Slot::of_support().ok();
    let asm = with_jars("asm", support.as_ref(), || Ok("installed".to_owned()));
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
    let mut examined = Vec::from_iter(support.map(|slot| slot.folder));
    for compiler in Compiler::ALL {
        let slot = toolchain::slot_of(&compiler.into()).ok().flatten();
        let describe = || Ok(describe(&toolchain::resolve_installed(&compiler.into())?));
        items.push(with_jars(compiler.name(), slot.as_ref(), describe));
        examined.extend(slot.map(|slot| slot.folder));
    }
    // Bisections leave gigabytes, which are too many to read.
    let others = Slot::all().unwrap_or_default().into_iter();
    let others = others.filter(|slot| !examined.contains(&slot.folder));
    items.extend(others.filter_map(|slot| Item::damaged(&slot.label, &slot, Depth::Size)));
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

/// Asks for the `state` only if the jars, where there are any in the cache, are there and whole.
fn with_jars(item: &str, slot: Option<&Slot>, state: impl FnOnce() -> Result<String>) -> Item {
    let damaged = slot.and_then(|slot| Item::damaged(item, slot, Depth::Content));
    let absent = slot.filter(|slot| !slot.is_installed());
    damaged.unwrap_or_else(|| {
        let state = absent.map_or_else(state, |slot| {
            bail!("{} is fetched on first use", slot.label)
        });
        Item::optional(item, state)
    })
}

fn named(spec: &CompilerSpec) -> Item {
    let (name, mut fast) = (spec.to_string(), None);
    let slot = match toolchain::slot_of(spec) {
        Ok(slot) => slot,
        Err(error) => return Item::required(&name, Err(error)),
    };
    let item = with_jars(&name, slot.as_ref(), || {
        let toolchain = toolchain::resolve_installed(spec)?;
        let compiler = describe(&toolchain);
        let has_fast_entry = start_in_child(spec).context(format!("cannot run {compiler}"))?;
        fast = Some(has_fast_entry);
        if has_fast_entry {
            return Ok(format!("{compiler}, fast path"));
        }
        let reason = WarmCompiler::fallback_reason(&toolchain)?;
        Ok(format!("{compiler}, slow path: {reason}"))
    });
    Item {
        required: true,
        fast,
        ..item
    }
}

/// Gives whether it has the fast entry.
fn start_in_child(spec: &CompilerSpec) -> Result<bool> {
    let output = Command::new(env::current_exe()?)
        .args(["doctor", "--start", &spec.to_string()])
        .stderr(Stdio::inherit())
        .output()?;
    // A JVM may print before the answer.
    let stdout = String::from_utf8_lossy(&output.stdout);
    let answer = serde_json::from_str::<Result<bool, String>>(stdout.lines().last().unwrap_or(""));
    let ended = |_| Err(format!("its process ended with {}", output.status));
    answer.unwrap_or_else(ended).map_err(anyhow::Error::msg)
}

fn start_here(spec: &CompilerSpec) -> Result<bool> {
    let options = Options::unprobed(Duration::from_secs(60));
    let mut compiler = WarmCompiler::start(&toolchain::resolve_installed(spec)?, &options)?;
    compiler.self_check(Entry::Fast)?;
    compiler.has_fast_entry()
}

fn describe(toolchain: &Toolchain) -> String {
    format!("{} on JDK {}", toolchain.version, toolchain.host.version)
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

fn program(names: &[&str], purpose: &'static str) -> Result<String> {
    let path = names.iter().find_map(|name| which::which(name).ok());
    Ok(path.context(purpose)?.display().to_string())
}
