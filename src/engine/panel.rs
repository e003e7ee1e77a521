//! Randomised differential testing: other compilers build the same program, and all vote.

use std::time::Duration;

use anyhow::Result;

use crate::dialect::ReadsDialect;
use compilers::remote::RemoteCompiler;
use compilers::toolchain::Toolchain;
use model::case::{Case, Claim};
use model::dialect::Dialect;
use model::oracle::{Behaviour, Tally, Trial, needs_no_comparison};

struct Peer {
    label: String,
    dialect: &'static Dialect,
    compiler: RemoteCompiler,
}

#[derive(Default)]
pub struct Panel(Vec<Peer>);

impl Panel {
    pub fn start(peers: &[Toolchain], time_limit: Duration) -> Result<Self> {
        let start = |toolchain: &Toolchain| {
            Ok(Peer {
                label: toolchain.label(),
                dialect: toolchain.dialect(),
                compiler: RemoteCompiler::start_fast(toolchain, time_limit)?,
            })
        };
        peers.iter().map(start).collect::<Result<_>>().map(Self)
    }

    /// Keeps the trial's failure only if the vote casts doubt on this compiler. Gives the results,
    /// in words that a summary can count.
    pub fn vote(&mut self, case: &Case, trial: &mut Trial) -> Result<Vec<String>> {
        if needs_no_comparison(&trial.outcome) {
            return Ok(Vec::new());
        }
        let mut outcomes = vec![("this compiler", trial.outcome.clone())];
        for Peer {
            label,
            dialect,
            compiler,
        } in &mut self.0
        {
            if let Some(case) = case.in_dialect(dialect) {
                outcomes.push((
                    label,
                    compiler.perform(&case.sources(), &case.claim.task(dialect))?,
                ));
            }
        }
        // A peer that does not compile the program abstains.
        let (voters, votes): (Vec<&str>, Vec<_>) = outcomes
            .iter()
            .filter_map(|(label, it)| Some((*label, Behaviour::of(it)?)))
            .unzip();
        let tally = Tally::of(&votes);
        let names = |group: &[usize]| {
            group
                .iter()
                .map(|it| voters[*it])
                .collect::<Vec<_>>()
                .join(" and ")
        };
        let (results, doubt) = match tally.majority() {
            _ if voters.len() < 2 => (vec!["alone".to_owned()], None),
            _ if tally.is_unanimous() => (vec!["unanimous".to_owned()], None),
            Some(majority) => (
                tally
                    .minority()
                    .iter()
                    .map(|it| format!("against {}", voters[*it]))
                    .collect(),
                (!majority.contains(&0)).then(|| format!("It is outvoted by {}.", names(majority))),
            ),
            None => (
                vec!["no majority".to_owned()],
                Some(format!(
                    "There is no majority with {}, so misjudge's interpreter decides.",
                    voters[1..].join(" and ")
                )),
            ),
        };
        trial.failure.take_if(|_| doubt.is_none());
        if let Claim::Run(run) = &mut trial.case.claim {
            run.disagreement = doubt;
        }
        Ok(results)
    }
}
