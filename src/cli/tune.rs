//! `misjudge tune`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use crate::campaign::CampaignFolder;
use crate::campaign::summary::Summary;
use crate::dialect::ReadsDialect;
use crate::engine::recipe;
use crate::files::write_json;
use crate::search::{Effort, History, tune};
use compilers::toolchain::{self, CompilerSpec};
use model::generate::Focus;
use subject::note;

const PROGRAMS_PER_CONFIGURATION: u64 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders of campaigns in one language, best on older releases
    #[arg(value_name = "CAMPAIGN", required = true)]
    campaigns: Vec<PathBuf>,
    /// Where the profile goes
    #[arg(long, value_name = "FILE", default_value = "profile.json")]
    out: PathBuf,
    /// How many configurations it holds
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(2..=100))]
    configurations: u16,
    /// Rounds of the search for them
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u16).range(..=10_000))]
    rounds: u16,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let out = &arguments.out;
    ensure!(
        !out.exists(),
        "{} already exists; give another --out",
        out.display()
    );
    let (compiler, mut history) = read(&arguments.campaigns[0])?;
    for campaign in &arguments.campaigns[1..] {
        let (other, more) = read(campaign)?;
        let (language, others) = (compiler.dialect().name, other.dialect().name);
        ensure!(
            language == others,
            "{} is a campaign in {others}, and the first is in {language}",
            campaign.display()
        );
        history.add(more);
    }
    let (passed, kinds) = (history.passed(), history.kinds_of_failure());
    ensure!(
        passed > 0 && kinds > 0,
        "tuning needs valid programs that passed and some that failed; fuzz for longer, or an older release"
    );
    note!("Tuning on {passed} passing programs and {kinds} kinds of failure");
    let recipe = recipe(&toolchain::resolve(&compiler)?, Focus::default())?;
    let effort = Effort {
        configurations: arguments.configurations.into(),
        rounds: arguments.rounds.into(),
        programs: PROGRAMS_PER_CONFIGURATION,
        seed: arguments.seed,
    };
    let (bar, mut distances) = (
        ProgressBar::new(u64::from(arguments.rounds) + 1),
        Vec::new(),
    );
    let profile = tune(&history, &recipe, effort, |distance| {
        distances.push(distance);
        bar.inc(1);
    });
    bar.finish_and_clear();
    write_json(out, &profile)?;
    note!(
        "Wrote {}. A configuration's mean distance to its nearest went from {:.2} to {:.2}.",
        out.display(),
        distances[0],
        distances[effort.rounds]
    );
    Ok(ExitCode::SUCCESS)
}

fn read(campaign: &Path) -> Result<(CompilerSpec, History)> {
    let name = campaign.display();
    let summary = Summary::load(campaign)?.with_context(|| format!("{name} holds no campaign"))?;
    let history = CampaignFolder::at(campaign).load_history()?;
    let history = history
        .with_context(|| format!("{name} has no history.json; resume the campaign to start one"))?;
    Ok((summary.compiler, history))
}
