//! The child's side: hosts one warm compiler for as long as the parent's pipe is open.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{process, thread};

use anyhow::{Result, bail};

use super::framing::{receive, send};
use super::process::take_parent_pipes;
use super::protocol::{Reply, Request};
use crate::jvm::{NeedsCode, WarmCompiler};

/// How long an idle child has to tidy up once its parent is gone.
const GRACE: Duration = Duration::from_millis(500);

pub fn serve() -> Result<()> {
    let (from_parent, mut to_parent) = take_parent_pipes()?;
    answer(&listen(from_parent), &mut to_parent).or_else(|error| {
        let reply = match error.downcast() {
            Ok(NeedsCode(what)) => Reply::NeedsCode(what),
            Err(error) => Reply::Failed(format!("{error:#}")),
        };
        send(&mut to_parent, &reply)
    })
}

/// Reads on a thread of its own, to notice the parent's end even in the middle of a compile.
fn listen(mut from_parent: impl Read + Send + 'static) -> Receiver<Request> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(Some(request)) = receive(&mut from_parent)
            && sender.send(request).is_ok()
        {}
        drop(sender);
        thread::sleep(GRACE);
        process::exit(0);
    });
    requests
}

fn answer(requests: &Receiver<Request>, to_parent: &mut impl Write) -> Result<()> {
    let Ok(Request::Start(setup)) = requests.recv() else {
        bail!("the first request must name a compiler");
    };
    setup.trust.grant();
    let mut compiler = match setup.is_traced {
        true => WarmCompiler::start_traced(&setup.toolchain, &setup.options)?,
        false => WarmCompiler::start(&setup.toolchain, &setup.options)?,
    };
    compiler.self_check(setup.entry)?;
    take_edges(&mut compiler)?;
    send(to_parent, &Reply::Ready)?;
    while let Ok(Request::Compile(files, job)) = requests.recv() {
        let outcome = compiler.compile(&files, job)?;
        let is_spent = compiler.is_spent();
        let hits = setup.is_traced.then(|| compiler.take_spectrum(&outcome));
        let hits = hits.transpose()?.unwrap_or_default();
        send(
            to_parent,
            &Reply::Compiled {
                outcome: Box::new(outcome),
                is_spent,
                hits,
                edges: take_edges(&mut compiler)?,
            },
        )?;
    }
    Ok(())
}

fn take_edges(compiler: &mut WarmCompiler) -> Result<Vec<usize>> {
    let mut counters = vec![0; compiler.probe_count()];
    if !counters.is_empty() {
        compiler.take_coverage(&mut counters)?;
    }
    Ok((0..counters.len())
        .filter(|&it| counters[it] != 0)
        .collect())
}
