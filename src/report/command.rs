//! The shell commands that reproduce a finding with the stock compiler.

use crate::triage::finding::{Finding, Record};
use crate::triage::title::{release_name, tool_name};
use compilers::toolchain::Compiler;
use model::ir::ENTRY;
use model::oracle::Symptom;
use model::print::RUNNER;
use subject::source::{SourceFile, stages};

/// A line for each stage. A user's flags and names may hold anything, so they are quoted.
pub fn users_command(record: &Record) -> String {
    let (finding, stages) = (&record.finding, stages(&record.sources()));
    let compiler = finding.compiler.compiler;
    let mut start = vec![tool_name(compiler).to_owned()];
    if compiler == Compiler::Ecj {
        start = vec![
            "java".into(),
            "-jar".into(),
            format!("ecj-{}.jar", release_name(&finding.compiler)),
        ];
        let has_level = finding
            .flags
            .iter()
            .any(|it| it == "--release" || it.get(1..).is_some_and(|it| it.parse::<f32>().is_ok()));
        start.extend(
            finding
                .discovery
                .level
                .filter(|_| !has_level)
                .map(|it| format!("-{it}")),
        );
    }
    // After an error, javac keeps a crash to itself and only exits with 4.
    let hides_crash = compiler == Compiler::Java
        && finding.symptom == Symptom::Crash
        && finding.outcome.errors().next().is_some();
    start.extend(hides_crash.then(|| "-XDdev".into()));
    let line = |(number, files): (usize, &Vec<SourceFile>)| {
        let mut words = start.clone();
        let earlier = Vec::from_iter((0..number).map(|it| format!("out{it}"))).join(":");
        words.extend(
            (number > 0)
                .then(|| ["-classpath".into(), earlier])
                .into_iter()
                .flatten(),
        );
        words.extend(
            (stages.len() > 1)
                .then(|| ["-d".into(), format!("out{number}")])
                .into_iter()
                .flatten(),
        );
        words.extend(
            (compiler == Compiler::Groovy && files.iter().any(SourceFile::is_java))
                .then(|| "-j".into()),
        );
        words.extend(
            finding
                .own_flags()
                .into_iter()
                .filter(|it| !finding.flags.contains(it)),
        );
        words.extend(
            finding
                .flags
                .iter()
                .chain(files.iter().map(|it| &it.name))
                .cloned(),
        );
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    };
    let folders = Vec::from_iter((0..stages.len()).map(|it| format!("out{it}"))).join(" ");
    let mkdir = (stages.len() > 1).then(|| format!("mkdir {folders}"));
    Vec::from_iter(mkdir.into_iter().chain(stages.iter().enumerate().map(line))).join("\n")
}

pub fn command(finding: &Finding) -> String {
    let joint =
        (finding.compiler.compiler == Compiler::Groovy && !finding.with.is_empty()).then_some("-j");
    let files = std::iter::once(&finding.program)
        .chain(&finding.with)
        .map(String::as_str);
    let (run, own) = (finding.claim.run(), finding.own_flags());
    let options = run
        .iter()
        .flat_map(|run| &run.level.options)
        .chain(&own)
        .map(|it| {
            if it.contains('<') {
                format!("'{it}'")
            } else {
                it.clone()
            }
        });
    let file = options
        .chain(joint.into_iter().chain(files).map(str::to_owned))
        .collect::<Vec<_>>()
        .join(" ");
    let compile = match finding.compiler.compiler {
        Compiler::Ecj => {
            let version = release_name(&finding.compiler);
            // ecj refuses a second level.
            let flags = finding.flags.iter().filter(|_| !file.starts_with("-1"));
            let flags: String = flags.map(|it| format!("{it} ")).collect();
            format!("java -jar ecj-{version}.jar {flags}{file}")
        }
        compiler => format!("{} {file}", tool_name(compiler)),
    };
    let launcher = match finding.compiler.compiler {
        _ if finding.outcome.execution.is_none() => return compile,
        Compiler::Kotlin => "kotlin",
        Compiler::Groovy => "java -cp \".:$GROOVY_HOME/lib/*\"",
        Compiler::Scala => "java -cp \".:$SCALA_HOME/lib/*\"",
        Compiler::Java | Compiler::Ecj => "java",
    };
    // The JVM verifies a class before it finds that there is no main method in it.
    let has_main = finding.tree.functions.iter().any(|it| it.name == ENTRY);
    let is_runnable = has_main
        && finding
            .outcome
            .execution
            .as_ref()
            .is_some_and(|it| !it.is_unlinked);
    if is_runnable {
        format!("{compile} && {launcher} {RUNNER}")
    } else {
        let first = if has_main {
            format!("{launcher} {RUNNER}; ")
        } else {
            String::new()
        };
        format!("{compile} && {first}for it in *.class; do {launcher} \"${{it%.class}}\"; done")
    }
}
