//! Asks a compiler about each seed, once for each build and text.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};

use super::find::find;
use super::sorting::{Kind, Reason, Sorting};
use crate::pattern::pattern;
use crate::seed::Seed;
use compilers::jvm::{Entry, NeedsCode, Options, QUICK_JIT, Trust, toolchain_key};
use compilers::remote::RemoteCompiler;
use compilers::toolchain::{Toolchain, cache_dir};
use compilers::user_source::create_folder;
use model::oracle::{judge_valid, lacks_syntax, reports_own_overflow};
use subject::note;
use subject::outcome::Verdict;

/// A seed may take this part of the time limit, since its mutants must stay far from a hang.
const PART_OF_TIME_LIMIT: u32 = 4;
const LOG_EVERY: Duration = Duration::from_secs(10);

/// Only a path that holds no seed at all, or a compiler that does not start, is an error.
pub fn sort(
    paths: &[PathBuf],
    toolchain: &Toolchain,
    time_limit: Duration,
    jobs: usize,
) -> Result<Sorting> {
    let (mut sorting, mut seeds) = (Sorting::default(), Vec::new());
    for path in paths {
        for found in find(path, toolchain.compiler)? {
            match found {
                Ok(seed) => seeds.push((digest(&seed), seed)),
                Err((name, error)) => {
                    sorting.put_aside(&name, Reason::Unreadable, &format!("{error:#}"))
                }
            }
        }
    }
    let cache = Mutex::new(Cache::open(toolchain, time_limit)?);
    let lock = || cache.lock().expect("nothing panics with it");
    let mut unsorted: Vec<_> = seeds
        .iter()
        .filter(|it| !lock().kinds.contains_key(&it.0))
        .collect();
    // A compiler keeps a state for each of a few sets of flags.
    unsorted.sort_by_key(|(digest, seed)| (&seed.flags, digest));
    unsorted.dedup_by_key(|it| &it.0);
    let style = ProgressStyle::with_template("Sorting seeds {bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(unsorted.len() as u64).with_style(style);
    let (threads, total, waiting) = (
        jobs.min(unsorted.len()),
        unsorted.len(),
        Mutex::new(unsorted.into_iter()),
    );
    let next = || waiting.lock().expect("nothing panics with it").next();
    let work = |number: usize| -> Result<()> {
        let options = Options::unprobed(time_limit);
        let mut compiler =
            RemoteCompiler::start_with(toolchain, &options, Entry::Fast, &[QUICK_JIT])?;
        let mut logged_at = Instant::now();
        while let Some((digest, seed)) = next() {
            let kind = by_text(seed).unwrap_or_else(|| by_compiler(seed, &mut compiler));
            lock().add(digest, kind)?;
            bar.inc(1);
            if number == 0 && bar.is_hidden() && logged_at.elapsed() > LOG_EVERY {
                logged_at = Instant::now();
                note!("Sorted {} of {total} seeds", bar.position());
            }
        }
        Ok(())
    };
    thread::scope(|scope| {
        let running = Vec::from_iter((0..threads).map(|number| scope.spawn(move || work(number))));
        running
            .into_iter()
            .try_for_each(|it| it.join().expect("sorting does not panic"))
    })?;
    bar.finish_and_clear();
    for (digest, seed) in seeds {
        sorting.add(seed, lock().kinds[&digest].clone());
    }
    note!("Seeds: {}", sorting.totals);
    Ok(sorting)
}

/// Each seed that the guard stops costs a JVM, so the plain cases are not put to it.
fn by_text(seed: &Seed) -> Option<Kind> {
    let find = |sign: &regex::Regex| {
        seed.files
            .iter()
            .find_map(|it| sign.find(&it.text))
            .map(|it| it.as_str().to_owned())
    };
    let code = find(pattern!(r"(?m)^\s*@(groovy\.\w+\.)?(ASTTest|Grab)\b"))
        .filter(|_| Trust::granted() != Trust::Everything);
    let suppression = || {
        find(pattern!(
            r#"Suppress\([^)]*"(INVISIBLE|UNRESOLVED|UNSUPPORTED|NOTHING_TO_OVERRIDE|TYPE_MISMATCH|WRONG|ILLEGAL|CONFLICTING|NON_|ABSTRACT|RESERVED)\w*"#
        ))
    };
    let code = code.map(|it| Kind::SetAside(Reason::NeedsCode, it.trim().to_owned()));
    code.or_else(|| suppression().map(|it| Kind::SetAside(Reason::SuppressesErrors, it)))
}

fn by_compiler(seed: &Seed, compiler: &mut RemoteCompiler) -> Kind {
    let longest = (compiler.time_limit() / PART_OF_TIME_LIMIT).as_micros() as u64;
    let mut outcome = compiler.compile(&seed.sources());
    // The first use of a feature loads its classes.
    if outcome
        .as_ref()
        .is_ok_and(|it| it.cpu_micros > longest && it.trace.is_none())
    {
        outcome = compiler.compile(&seed.sources());
    }
    let outcome = match outcome {
        Ok(outcome) => outcome,
        Err(error) if error.is::<NeedsCode>() => {
            return Kind::SetAside(Reason::NeedsCode, error.to_string());
        }
        Err(error) => return Kind::SetAside(Reason::Unreadable, format!("{error:#}")),
    };
    let code = judge_valid(&outcome).map(|it| it.code).unwrap_or_default();
    match outcome.verdict {
        _ if reports_own_overflow(&outcome) => Kind::SetAside(
            Reason::TooSlow,
            "it overflows the stack, and says so".into(),
        ),
        Verdict::Crashed => Kind::SetAside(Reason::Crashes, code),
        Verdict::TimedOut => Kind::SetAside(Reason::TooSlow, code),
        _ if outcome.cpu_micros > longest => Kind::SetAside(
            Reason::TooSlow,
            format!("{} ms", outcome.cpu_micros / 1_000),
        ),
        Verdict::Accepted => Kind::Accepted,
        Verdict::Rejected if lacks_syntax(&outcome) => Kind::Unparsed,
        Verdict::Rejected => Kind::Rejected,
    }
}

fn digest(seed: &Seed) -> String {
    let parts = seed
        .files
        .iter()
        .flat_map(|it| [&it.name, &it.text])
        .chain(&seed.flags);
    hex::encode(
        &parts
            .fold(Sha256::new(), |key, it| {
                key.chain_update(it).chain_update([0])
            })
            .finalize()[..12],
    )
}

/// A line is added for each seed as it is sorted, so an interrupted run loses nothing.
struct Cache {
    kinds: HashMap<String, Kind>,
    file: File,
    path: PathBuf,
}

impl Cache {
    fn open(toolchain: &Toolchain, time_limit: Duration) -> Result<Self> {
        let setting = (
            env!("CARGO_PKG_VERSION"),
            &toolchain.flags,
            &toolchain.class_path,
            Trust::granted(),
            time_limit,
        );
        let key = toolchain_key(toolchain)?
            .chain_update(serde_json::to_vec(&setting)?)
            .finalize();
        let folder = cache_dir()?.join("seeds");
        let path = folder.join(format!(
            "{}-{}.jsonl",
            toolchain.compiler,
            hex::encode(&key[..12])
        ));
        create_folder(&folder)?;
        let file = File::options().create(true).append(true).open(&path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        let text = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let kinds = text
            .split(|it| *it == b'\n')
            .filter_map(|line| serde_json::from_slice(line).ok())
            .collect();
        Ok(Self { kinds, file, path })
    }

    fn add(&mut self, digest: &str, kind: Kind) -> Result<()> {
        // The line end comes first, to close a line that a killed run left open.
        let line = format!("\n{}", serde_json::to_string(&(digest, &kind))?);
        // Its cause may pass, as a full disk does.
        let is_lasting = !matches!(kind, Kind::SetAside(Reason::Unreadable, _));
        self.kinds.insert(digest.to_owned(), kind);
        if !is_lasting {
            return Ok(());
        }
        self.file
            .write_all(line.as_bytes())
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}
