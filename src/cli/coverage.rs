//! `misjudge coverage`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use indicatif::ProgressIterator;

use super::features::{Ingredients, OracleChoice};
use super::pin::{inputs_at, read_input};
use super::probed;
use crate::campaign::CampaignFolder;
use crate::engine::Decoder;
use crate::report::{COVERAGE_PAGE, Coverage, LCOV_FILE};
use compilers::jvm::{Trust, probed_methods};
use compilers::toolchain::{CompilerSpec, SourceJars};
use subject::note;

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// A campaign or a corpus, which gets coverage.html and lcov.info
    dir: PathBuf,
    #[command(flatten)]
    ingredients: Ingredients,
    #[command(flatten)]
    oracles: OracleChoice,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    Trust::Libraries.grant();
    let dir = &arguments.dir;
    let corpus = Some(CampaignFolder::at(dir).corpus()).filter(|it| it.is_dir());
    let mut inputs = inputs_at(corpus.as_ref().unwrap_or(dir))?;
    inputs.retain(|it| !it.ends_with(COVERAGE_PAGE) && !it.ends_with(LCOV_FILE));
    ensure!(
        dir.is_dir() && !inputs.is_empty(),
        "{} is no campaign, and no folder of inputs",
        dir.display()
    );
    let (toolchain, focus) = arguments.ingredients.resolve(&arguments.compiler)?;
    let decoder = Decoder::new(&toolchain, focus, arguments.oracles.resolve(&toolchain)?)?;
    let mut compiler = probed::start(&toolchain)?;
    let mut programs = 0;
    for input in inputs.iter().progress() {
        let cases = decoder.cases(&read_input(input)?);
        programs += cases.len();
        probed::replay(&mut compiler, cases)?;
    }
    let coverage = Coverage {
        compiler: toolchain.label(),
        programs,
        methods: probed_methods(&toolchain, None)?,
        edges: compiler.take_edges(),
    };
    let mut sources = SourceJars::of(&toolchain)
        .inspect_err(|error| note!("The page will have no source text: {error:#}"))
        .unwrap_or_default();
    coverage.write(dir, &mut sources)?;
    let probes: usize = coverage.methods.iter().map(|it| it.probes.len()).sum();
    let (hit, page) = (coverage.edges.len(), dir.join(COVERAGE_PAGE));
    writeln!(
        io::stdout(),
        "{programs} programs hit {hit} of {probes} probes; see {}",
        page.display()
    )?;
    Ok(ExitCode::SUCCESS)
}
