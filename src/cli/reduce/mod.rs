//! `misjudge reduce`.

mod finding;
mod progress;
mod source;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};

pub use self::finding::case_of_finding;
pub use self::progress::{Progress, describe_size};
use super::features::{Ingredients, OracleChoice};
use super::setting::Setting;
use crate::engine::DEFAULT_TIME_LIMIT_SECONDS;
use crate::reader::is_markdown;
use crate::triage::store::FINDING_FILE;
use compilers::toolchain::CompilerSpec;
use subject::source::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// A source file, a project's folder, a report in Markdown, a finding's folder, or an artifact of `cargo fuzz`
    path: PathBuf,
    /// A new folder for the result; for one source file, also a new file with its extension
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    #[command(flatten)]
    ingredients: Ingredients,
    #[command(flatten)]
    oracles: OracleChoice,
    /// Seconds after which the best program so far is kept
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    time: u64,
    /// CPU seconds after which one compile counts as a hang
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIME_LIMIT_SECONDS, value_parser = clap::value_parser!(u64).range(1..=3600))]
    time_limit: u64,
    #[command(flatten)]
    setting: Setting,
    /// Print the result as a JSON line, instead of the reduced source
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "For source files and projects")]
    source: source::Options,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.setting.consent.apply();
    if is_source(&arguments.path) {
        ensure!(
            !arguments.ingredients.has_features() && arguments.oracles.is_empty(),
            "--oracles and --features are for decoding an artifact"
        );
        return source::run(arguments);
    }
    ensure!(
        !arguments.source.has_any()? && arguments.setting.is_empty(),
        "{} is neither a source file nor a project, so only --out, --time, --time-limit, --run-code, --json, --oracles, --features and --library apply",
        arguments.path.display()
    );
    finding::run(arguments)
}

fn is_source(path: &Path) -> bool {
    if path.is_dir() {
        return !path.join(FINDING_FILE).exists();
    }
    // A script is refused as source, rather than decoded as a fuzzer's bytes.
    let name = path.to_string_lossy();
    Language::of_file(&name).is_some()
        || is_markdown(path)
        || [".kts", ".sc", ".gradle"]
            .iter()
            .any(|end| name.ends_with(end))
}
