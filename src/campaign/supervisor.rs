//! Starts workers, replaces those that end, and keeps the campaign's totals.

use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::changed::Changed;
use super::event::Event;
use super::filing::{Deadline, Filed, Filer, Pending};
use super::progress::{Display, Notice};
use super::protocol::{Assignment, Message};
use super::summary::{Build, Summary};
use super::worker_process::WorkerProcess;
use super::{CampaignFolder, Options, Triage, corpus};
use crate::coverage::exit_now;
use crate::dialect::{ReadsDialect, shares_bugs};
use crate::engine::describe_start;
use crate::search::{History, ReachIndex};
use crate::triage::ancestor;
use crate::triage::known::KnownBugs;
use compilers::jvm::Trust;
use compilers::jvm::{ProbedMethod, favours_quick_jit, probed_methods};
use compilers::toolchain::{CompilerSpec, Toolchain};
use model::choice::Key;
use model::oracle::Failure;

const TICK: Duration = Duration::from_millis(100);
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// Beyond the time limits that a worker keeps itself; only a frozen JVM takes this long.
const SILENCE: Duration = Duration::from_secs(300);
/// For a hang that the filer is reducing.
const TIME_TO_REDUCE_AT_END: Duration = Duration::from_secs(60);
/// Workers that may die in a row before they are ready.
const FALSE_STARTS: u32 = 3;
/// Each new worker decodes them all, so as to skip their programs.
const MOST_FATAL_INPUTS: usize = 256;

pub struct Ended {
    pub summary: Summary,
    /// In this run, rather than in the earlier ones that it resumed.
    pub new_findings: usize,
    pub was_interrupted: bool,
}

pub fn run(
    toolchain: &Toolchain,
    options: &Options,
    announce: &mut dyn FnMut(Notice<'_>),
) -> Result<Ended> {
    let folder = CampaignFolder::at(&options.out);
    let _lock = folder.lock()?;
    let mut summary = resume(&folder, toolchain, options.baseline.as_ref())?;
    let history = folder
        .load_history()
        .context("cannot resume (remove the file to go on without it)")?;
    let language = toolchain.compiler.language();
    corpus::unpack_corpus(language, &folder.corpus())?;
    folder.share_out_pending(options.jobs)?;
    folder.save_seeds(options.seeds.as_ref())?;
    summary.seeds = options.seeds.as_ref().map(|it| it.totals.clone());
    let mut assignment = Assignment {
        toolchain: toolchain.clone(),
        witness: options.witness.clone(),
        trust: Trust::granted(),
        weights: options.weights,
        filed: Vec::new(),
        focus: options.focus.clone(),
        oracles: options.oracles,
        peers: options.peers.clone(),
        baseline: options.baseline.clone(),
        ancestor: match (&options.baseline, options.triage) {
            (Some(_), _) | (_, Triage::None) => None,
            _ => ancestor::release_of(toolchain)?,
        },
        aims: options.aims,
        opening: Vec::new(),
        is_short: (options.budget_per_worker()).is_some_and(|it| favours_quick_jit(language, it)),
        dictionary: corpus::unpack_dictionary(language, &folder.work())?,
        folder,
        job: 0,
        seed: options.seed,
        blind: options.blind,
        search: options.search.clone(),
        triage: options.triage,
        time_limit: options.time_limit,
        known: if options.uses_known_bugs {
            KnownBugs::load(toolchain.compiler)?
        } else {
            KnownBugs::default()
        },
        fatal_inputs: Vec::new(),
    };
    let deadline = Deadline::default();
    let mut filer = Filer::open(&assignment, deadline.clone())?;
    summary.findings = filer
        .findings
        .iter()
        .filter(|record| record.finding.known.is_none())
        .count();
    summary.flaky = filer.flaky.len();
    let stored = filer
        .findings
        .iter()
        .chain(&filer.flaky)
        .map(|it| it.finding.shape.failure.clone());
    assignment
        .filed
        .extend(stored.filter(Failure::identifies_bug));
    let changed = (options.baseline.as_ref()).map(|it| probed_methods(toolchain, Some(it)));
    let mut changed = changed.transpose()?;
    let aimed_at = changed.as_ref().filter(|_| options.aims && !options.blind);
    let opening = aimed_at.map(|it| ReachIndex::of(toolchain.compiler).towards_changes(it));
    assignment.opening = opening.unwrap_or_default();
    if let Some(methods) = &mut changed {
        methods.retain(ProbedMethod::is_changed);
    }
    summary.changed = None;
    summary.save(&options.out)?;

    let (events, inbox) = mpsc::channel();
    forward_interrupts(events.clone())?;
    let (leads, leads_for_filer) = mpsc::channel();
    let filed = events.clone();
    thread::spawn(move || {
        leads_for_filer.iter().try_for_each(|(lead, seconds)| {
            filed.send(Event::Filed(filer.file(lead, seconds))).ok()
        })
    });

    let mut supervisor = Supervisor {
        options,
        assignment,
        display: Display::new(&summary),
        before: summary.clone(),
        summary,
        history: history.unwrap_or_default(),
        workers: (0..options.jobs).map(|_| None).collect(),
        edges: HashSet::new(),
        changed,
        started: None,
        is_stopping: false,
        was_interrupted: false,
        false_starts: 0,
        open_leads: 0,
        deadline,
        events,
        leads,
        announce,
    };
    supervisor.supervise(&inbox)?;
    let Supervisor {
        summary,
        before,
        was_interrupted,
        ..
    } = supervisor;
    Ok(Ended {
        new_findings: summary.findings - before.findings,
        summary,
        was_interrupted,
    })
}

fn resume(
    folder: &CampaignFolder,
    toolchain: &Toolchain,
    baseline: Option<&Toolchain>,
) -> Result<Summary> {
    let compiler = CompilerSpec::release(toolchain.compiler, &toolchain.version);
    let earlier = Summary::load(folder.path())
        .context("cannot resume (remove the file to keep all but the totals)")?;
    let mut summary = earlier.unwrap_or_else(|| Summary::new(compiler.clone()));
    ensure!(
        shares_bugs(&summary.compiler, &compiler),
        "{} holds a campaign on {}; give another --out",
        folder.path().display(),
        summary.compiler
    );
    summary.turn_to(Build::of(toolchain)?, baseline.map(Build::of).transpose()?);
    Ok(Summary {
        compiler,
        ..summary
    })
}

/// The first Ctrl-C stops the campaign in order. Any later one ends the process.
fn forward_interrupts(events: Sender<Event>) -> Result<()> {
    let mut first = Some(events);
    let on_signal = move || {
        if first
            .take()
            .is_none_or(|events| events.send(Event::Interrupted).is_err())
        {
            exit_now(130);
        }
    };
    ctrlc::set_handler(on_signal).context("cannot handle Ctrl-C")
}

struct Supervisor<'a> {
    options: &'a Options,
    assignment: Assignment,
    display: Display,
    before: Summary,
    summary: Summary,
    history: History,
    workers: Vec<Option<WorkerProcess>>,
    edges: HashSet<u32>,
    changed: Option<Vec<ProbedMethod>>,
    /// When the first worker was ready.
    started: Option<Instant>,
    is_stopping: bool,
    was_interrupted: bool,
    false_starts: u32,
    open_leads: usize,
    deadline: Deadline,
    events: Sender<Event>,
    leads: Sender<(Pending, f64)>,
    announce: &'a mut dyn FnMut(Notice<'_>),
}

impl Supervisor<'_> {
    fn supervise(&mut self, inbox: &Receiver<Event>) -> Result<()> {
        self.display.wait_for(&self.assignment.toolchain.label());
        let dialect = self.assignment.toolchain.dialect();
        for lead in self.assignment.folder.leads().waiting(dialect) {
            self.pass_on(Pending::Left(lead))?;
        }
        for job in 0..self.options.jobs {
            self.start_worker(job)?;
        }
        // A replacement does not open again.
        self.assignment.opening.clear();
        let mut saved_at = Instant::now();
        while self.workers.iter().any(Option::is_some) || self.open_leads > 0 {
            if let Ok(event) = inbox.recv_timeout(TICK) {
                self.handle(event)?;
            }
            self.keep_time();
            if self.started.is_some() && saved_at.elapsed() > SAVE_EVERY {
                saved_at = Instant::now();
                self.save()?;
                self.display.update(&self.summary);
            }
        }
        self.display.finish(&self.summary);
        self.save()
    }

    fn save(&mut self) -> Result<()> {
        if let Some(largest) = self
            .workers
            .iter()
            .flatten()
            .map(|worker| worker.megabytes)
            .max()
        {
            self.summary.sample(largest);
        }
        self.summary.changed = self.changed.as_ref().map(|it| Changed::of(it, &self.edges));
        self.assignment.folder.save_history(&self.history)?;
        self.summary.save(&self.options.out)
    }

    fn keep_time(&mut self) {
        let patience = SILENCE + self.options.time_limit.saturating_mul(20);
        self.workers
            .iter_mut()
            .flatten()
            .filter(|worker| worker.heard_at.elapsed() > patience)
            .for_each(WorkerProcess::kill);
        let Some(elapsed) = self
            .started
            .filter(|_| !self.is_stopping)
            .map(|started| started.elapsed())
        else {
            return;
        };
        self.summary
            .advance_to(self.before.seconds + elapsed.as_secs_f64());
        let programs = self.summary.counts.programs - self.before.counts.programs;
        let cpu_seconds = self.summary.counts.cpu_seconds - self.before.counts.cpu_seconds;
        if self.options.time.is_some_and(|time| elapsed >= time)
            || self
                .options
                .cpu_time
                .is_some_and(|time| cpu_seconds >= time.as_secs_f64())
            || self.options.programs.is_some_and(|most| programs >= most)
        {
            self.stop();
        }
    }

    fn stop(&mut self) {
        self.is_stopping = true;
        let grace = if self.was_interrupted {
            Duration::ZERO
        } else {
            TIME_TO_REDUCE_AT_END
        };
        self.deadline.set(Instant::now() + grace);
        for worker in self.workers.iter_mut().flatten() {
            if worker.is_ready {
                worker.ask_to_stop()
            } else {
                worker.kill()
            }
        }
    }

    fn start_worker(&mut self, job: usize) -> Result<()> {
        // A replacement, or a resumed campaign, must not repeat the inputs of its forerunner.
        let seed = (
            (self.options.seed, job),
            (self.before.counts.programs, self.summary.restarts),
        )
            .key();
        let share = self.assignment.opening.iter().skip(job);
        let assignment = Assignment {
            job,
            seed,
            opening: share.step_by(self.options.jobs).copied().collect(),
            ..self.assignment.clone()
        };
        self.workers[job] = Some(WorkerProcess::spawn(&assignment, self.events.clone())?);
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Heard(job, message) => self.hear(job, message)?,
            Event::Gone(job) => self.replace(job)?,
            Event::Filed(filed) => self.note(filed?),
            Event::Interrupted => {
                self.display
                    .say("Finishing what has been found; press Ctrl-C again to leave at once.");
                self.was_interrupted = true;
                self.stop();
            }
        }
        Ok(())
    }

    fn hear(&mut self, job: usize, message: Message) -> Result<()> {
        let worker = self.workers[job]
            .as_mut()
            .expect("a worker is heard before it is gone");
        worker.heard_at = Instant::now();
        match message {
            Message::Ready {
                probes,
                has_fast_entry,
            } => {
                if self.started.is_none() {
                    self.display
                        .say(&describe_start(&self.assignment.toolchain, has_fast_entry));
                }
                worker.is_ready = true;
                self.false_starts = 0;
                self.summary.probes = probes;
                self.started.get_or_insert_with(Instant::now);
            }
            Message::Compiling(input) => worker.input = Some(input),
            Message::Progress {
                counts,
                history,
                new_edges,
                megabytes,
            } => {
                worker.megabytes = megabytes;
                self.summary.add(*counts);
                self.history.add(history);
                self.edges.extend(new_edges);
                self.summary.edges = self.summary.edges.max(self.edges.len());
            }
            Message::Examined {
                known: Some(id), ..
            } => *self.summary.hits.entry(id).or_default() += 1,
            Message::Examined {
                shrunk,
                known: None,
            } => {
                let failure = &shrunk.signature.failure;
                if failure.identifies_bug() && !self.assignment.filed.contains(failure) {
                    self.assignment.filed.push(failure.clone());
                }
                let lead = self.assignment.folder.leads().keep(*shrunk)?;
                self.pass_on(Pending::Fresh(lead))?
            }
            Message::Unreduced(shrunk) => self.pass_on(Pending::Unreduced(shrunk))?,
            Message::Leaving { spent } => {
                worker.has_left = true;
                worker.input.take_if(|_| !spent);
            }
            Message::Failed(reason) => bail!("{}: {reason}", self.assignment.toolchain.label()),
        }
        Ok(())
    }

    fn replace(&mut self, job: usize) -> Result<()> {
        let mut gone = self.workers[job].take().expect("a worker goes once");
        if let Some(input) = gone.input.take() {
            let fatal = &mut self.assignment.fatal_inputs;
            fatal.push(input.clone());
            fatal.drain(..fatal.len().saturating_sub(MOST_FATAL_INPUTS));
            if !gone.has_left {
                let lead = self.assignment.folder.leads().keep_suspect(input)?;
                self.pass_on(Pending::Fresh(lead))?;
            }
        }
        if self.is_stopping {
            return Ok(());
        }
        self.false_starts += u32::from(!gone.is_ready);
        let logs = self.assignment.folder.work();
        ensure!(
            self.false_starts < FALSE_STARTS * self.options.jobs as u32,
            "the workers die as they start; see the logs in {}",
            logs.display()
        );
        self.summary.restarts += 1;
        self.start_worker(job)
    }

    fn pass_on(&mut self, lead: Pending) -> Result<()> {
        self.open_leads += 1;
        self.leads
            .send((lead, self.summary.seconds))
            .ok()
            .context("the filer has stopped")
    }

    fn note(&mut self, filed: Filed) {
        self.open_leads -= 1;
        match filed {
            Filed::New {
                id,
                folder,
                signature,
            } => {
                self.summary.findings += 1;
                self.display
                    .say(&format!("New finding {}: {signature}", folder.display()));
                self.display.suspend(|| {
                    (self.announce)(Notice {
                        id: &id,
                        folder: &folder,
                        signature: &signature,
                    })
                });
                self.summary.hits.insert(id, 1);
            }
            Filed::Repeat { id } => *self.summary.hits.entry(id).or_default() += 1,
            Filed::Flaky => self.summary.flaky += 1,
            Filed::Nothing => {}
        }
    }
}
