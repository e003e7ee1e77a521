//! `misjudge seeds`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::consent::Consent;
use crate::engine::DEFAULT_TIME_LIMIT_SECONDS;
use crate::engine::literal::of_seed;
use crate::files::write_atomically;
use crate::suite;
use compilers::toolchain::{self, CompilerSpec};
use compilers::user_source::create_folder;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// Test folders, source trees, files, or folders that `misjudge mine` wrote
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Add the usable ones to this corpus, as literal inputs
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Compilers that sort at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    #[command(flatten)]
    consent: Consent,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    arguments.consent.apply();
    compilers::jvm::Trust::Libraries.grant();
    let toolchain = toolchain::resolve(&arguments.compiler)?;
    let time_limit = Duration::from_secs(DEFAULT_TIME_LIMIT_SECONDS);
    let sorting = suite::sort(
        &arguments.paths,
        &toolchain,
        time_limit,
        arguments.jobs.into(),
    )?;
    if let Some(out) = &arguments.out {
        create_folder(out)?;
        for seed in sorting
            .usable
            .accepted
            .iter()
            .chain(&sorting.usable.rejected)
        {
            let bytes = of_seed(seed, &toolchain);
            let path = out.join(format!(
                "seed-{}",
                hex::encode(&Sha256::digest(&bytes)[..16])
            ));
            write_atomically(&path, &bytes)?;
        }
    }
    write!(io::stdout(), "{}", sorting.set_aside)?;
    Ok(ExitCode::SUCCESS)
}
