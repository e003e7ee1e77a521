//! `misjudge index-reach`, which only `ci/refresh-reach.sh` needs.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use indicatif::ProgressIterator;

use super::probed;
use crate::engine::{Decoder, oracles};
use crate::search::{Survey, numbered_input};
use compilers::jvm::probed_methods;
use compilers::toolchain::{self, CompilerSpec};
use model::case::Oracle;
use model::generate::Focus;

#[derive(clap::Args)]
pub struct Arguments {
    compiler: CompilerSpec,
    #[arg(long, value_name = "N")]
    inputs: u32,
}

pub fn run(Arguments { compiler, inputs }: &Arguments) -> Result<ExitCode> {
    let toolchain = toolchain::resolve(compiler)?;
    let decoder = Decoder::new(&toolchain, Focus::default(), oracles(&toolchain, None)?)?;
    let mut compiler = probed::start(&toolchain)?;
    let mut survey = Survey::new(*inputs);
    for number in (0..*inputs).progress() {
        let cases = decoder.cases(&numbered_input(number));
        if cases[0].oracle.cost() > Oracle::Run.cost() {
            continue;
        }
        let is_right = probed::replay(&mut compiler, cases)?;
        let probes = compiler.take_edges();
        // What the release gets wrong can show no regression.
        if is_right {
            survey.note(number, probes);
        }
    }
    let index = survey.into_index(&probed_methods(&toolchain, None)?);
    io::stdout().write_all(index.to_text().as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
