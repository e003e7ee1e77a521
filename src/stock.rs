//! Builds a program with a compiler's own command line, and runs it with `java`.
//!
//! Not for a process with a JVM of its own: waiting for a child installs a SIGCHLD handler.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use wait_timeout::ChildExt;

use crate::jvm::{class_path, stock_command};
use crate::source::SourceFile;
use crate::toolchain::Toolchain;
use crate::user_source::write_files;

const TIME_TO_BUILD: Duration = Duration::from_secs(600);
/// Of each stream.
pub const MOST_OUTPUT_BYTES: u64 = 1 << 20;

pub struct Ended {
    /// `None` if it was stopped at the time limit, or by a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Build<'t> {
    toolchain: &'t Toolchain,
    folder: TempDir,
    pub compiler: Ended,
}

impl<'t> Build<'t> {
    pub fn of(toolchain: &'t Toolchain, sources: &[SourceFile]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let files = write_files(sources, folder.path())?;
        let compiler = finish(
            &mut stock_command(toolchain, &files, folder.path()),
            TIME_TO_BUILD,
        )?;
        Ok(Self {
            toolchain,
            folder,
            compiler,
        })
    }

    pub fn has_succeeded(&self) -> bool {
        self.compiler.status == Some(0)
    }

    /// The one class with a static `main`.
    pub fn main_class(&self) -> Result<String> {
        let files = walkdir::WalkDir::new(self.folder.path())
            .into_iter()
            .flatten();
        let classes = files
            .map(walkdir::DirEntry::into_path)
            .filter(|it| it.extension().is_some_and(|it| it == "class"));
        let listing = finish(self.tool("javap").args(classes), TIME_TO_BUILD)?.stdout;
        let (mut class, mut found) = ("", Vec::new());
        for line in listing.lines() {
            let mut words = line
                .split([' ', '<'])
                .skip_while(|it| !["class", "interface"].contains(it));
            class = words.nth(1).unwrap_or(class);
            if line.contains(" static ") && line.contains(" main(") && !found.contains(&class) {
                found.push(class);
            }
        }
        match found[..] {
            [only] => Ok(only.to_owned()),
            [] => bail!("the program has no static main method; name its class with --main"),
            _ => bail!(
                "{} each have a main method; choose one with --main",
                found.join(" and ")
            ),
        }
    }

    pub fn run(&self, main: &str, limit: Duration) -> Result<Ended> {
        let own = self.folder.path().to_owned();
        let entries: Vec<&PathBuf> = [&own]
            .into_iter()
            .chain(&self.toolchain.jars)
            .chain(&self.toolchain.class_path)
            .collect();
        let mut java = self.tool("java");
        java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"])
            .arg(class_path(entries))
            .arg(main);
        finish(&mut java, limit)
    }

    fn tool(&self, name: &str) -> Command {
        Command::new(self.toolchain.host.home.join("bin").join(name))
    }
}

fn finish(command: &mut Command, limit: Duration) -> Result<Ended> {
    let piped = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = piped
        .spawn()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let streams: [Option<Box<dyn Read + Send>>; 2] = [
        child.stdout.take().map(|it| Box::new(it) as _),
        child.stderr.take().map(|it| Box::new(it) as _),
    ];
    let [stdout, stderr] = streams.map(|stream| {
        thread::spawn(|| {
            let mut bytes = Vec::new();
            stream
                .map(|it| it.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes))
                .transpose()?;
            anyhow::Ok(String::from_utf8_lossy(&bytes).into_owned())
        })
    });
    let status = child.wait_timeout(limit)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let text = |reader: thread::JoinHandle<_>| reader.join().expect("reading does not panic");
    Ok(Ended {
        status: status.and_then(|it| it.code()),
        stdout: text(stdout)?,
        stderr: text(stderr)?,
    })
}
