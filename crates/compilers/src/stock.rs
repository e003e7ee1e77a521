//! Builds a program with a compiler's own command line, and runs it with `java`.
//!
//! Not for a process with a JVM of its own: waiting for a child installs a SIGCHLD handler.

use std::ffi::OsString;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use wait_timeout::ChildExt;

use crate::jvm::allow_stored_flags;
use crate::jvm::{class_path, stock_command};
use crate::toolchain::{Compiler, Toolchain};
use crate::user_source::write_files;
use subject::source::{SourceFile, stages};

const TIME_TO_BUILD: Duration = Duration::from_secs(600);
/// Of each stream.
pub const MOST_OUTPUT_BYTES: u64 = 1 << 20;

pub struct Ended {
    /// `None` if it was stopped at the time limit, or by a signal.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Build {
    /// With the classes of all stages on its class path.
    toolchain: Toolchain,
    folder: TempDir,
    /// The run that failed, or else the last.
    pub compiler: Ended,
}

impl Build {
    pub fn of(toolchain: &Toolchain, sources: &[SourceFile]) -> Result<Self> {
        let flags = toolchain.flags_to_add(sources);
        allow_stored_flags(toolchain.compiler, &flags)?;
        let mut build = Self {
            toolchain: toolchain.clone().with_options(&flags),
            folder: tempfile::tempdir()?,
            compiler: Ended {
                status: Some(0),
                stdout: String::new(),
                stderr: String::new(),
            },
        };
        for (number, stage) in stages(sources).iter().enumerate() {
            if build.has_succeeded() {
                build.add(stage, build.folder.path().join(number.to_string()))?;
            }
        }
        Ok(build)
    }

    fn add(&mut self, stage: &[SourceFile], out: PathBuf) -> Result<()> {
        let files = write_files(stage, &out)?;
        let only_reads_java = matches!(self.toolchain.compiler, Compiler::Kotlin | Compiler::Scala);
        let is_left =
            |file: &&PathBuf| only_reads_java && file.extension() == Some("java".as_ref());
        let java: Vec<&PathBuf> = files.iter().filter(is_left).collect();
        if java.len() < files.len() {
            let mut command = stock_command(&self.toolchain, &files, &out);
            self.compiler = finish(&mut command, TIME_TO_BUILD)?;
        }
        self.toolchain.class_path.insert(0, out.clone());
        if !java.is_empty() && self.has_succeeded() {
            let mut javac = self.tool("javac");
            javac
                .args(["-encoding", "UTF-8", "-cp"])
                .arg(self.class_path());
            self.compiler = finish(javac.arg("-d").arg(out).args(java), TIME_TO_BUILD)?;
        }
        Ok(())
    }

    fn class_path(&self) -> OsString {
        class_path(self.toolchain.class_path.iter().chain(&self.toolchain.jars))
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
        let mut java = self.tool("java");
        java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"])
            .arg(self.class_path())
            .args(
                self.toolchain
                    .flags
                    .iter()
                    .find(|it| *it == "--enable-preview"),
            )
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
