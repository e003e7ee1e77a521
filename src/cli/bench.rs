//! `misjudge bench`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::bench::{Options, Results, measure};
use compilers::toolchain::{self, CompilerSpec};

#[derive(clap::Args)]
pub struct Arguments {
    /// kotlin, groovy, java, scala or ecj, with an optional @VERSION or @PATH
    compiler: CompilerSpec,
    /// CPU seconds that each side runs before it is measured
    #[arg(long, value_name = "SECONDS", default_value_t = 120)]
    warm_up: u64,
    /// How many programs each side is measured on
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..))]
    programs: u64,
    /// Leave out the stock compiler, warm and cold
    #[arg(long)]
    no_stock: bool,
    /// Only count the programs that the checker had to repair, which needs no compiler
    #[arg(long, conflicts_with = "json")]
    repairs: bool,
    /// Print the CPU milliseconds per program as a JSON line
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let toolchain = toolchain::resolve(&arguments.compiler)?;
    if arguments.repairs {
        let recipe = crate::engine::recipe(&toolchain, Default::default())?;
        return print_repairs(crate::bench::repairs(&recipe, arguments.programs));
    }
    let options = Options {
        warm_up: Duration::from_secs(arguments.warm_up),
        programs: arguments.programs,
        with_stock: !arguments.no_stock,
    };
    let results = measure(&toolchain, &options)?;
    let mut out = io::stdout();
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&results)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let Results {
        fuzzer,
        fuzzer_outside_jvm,
        bare,
        warm_stock,
        cold_stock,
        lines_per_program,
        repairs,
    } = results;
    writeln!(
        out,
        "{} on JDK {}, CPU time per program of {lines_per_program:.0} lines",
        toolchain.label(),
        toolchain.host.version
    )?;
    writeln!(
        out,
        "fuzzer        {fuzzer:9.2} ms  ({fuzzer_outside_jvm:.2} ms of it outside the JVM)"
    )?;
    writeln!(
        out,
        "bare compile  {bare:9.2} ms  the fuzzer adds {:.0}%",
        (fuzzer / bare - 1.0) * 100.0
    )?;
    for (name, time) in [("warm stock", warm_stock), ("cold stock", cold_stock)] {
        if let Some(time) = time {
            writeln!(
                out,
                "{name:13} {time:9.2} ms  the fuzzer is {:.1} times as fast",
                time / fuzzer
            )?;
        }
    }
    print_repairs(repairs)
}

fn print_repairs(shares: BTreeMap<String, f64>) -> Result<ExitCode> {
    let mut out = io::stdout();
    let mut shares = Vec::from_iter(shares);
    shares.sort_by(|one, other| other.1.total_cmp(&one.1));
    writeln!(
        out,
        "repaired      {:9.2} %   of the programs",
        100.0 * shares.iter().fold(0.0, |sum, it| sum + it.1)
    )?;
    for (cause, share) in shares {
        writeln!(out, "{:23.2} %   {cause}", 100.0 * share)?;
    }
    Ok(ExitCode::SUCCESS)
}
